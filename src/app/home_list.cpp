#include "app/home_list.hpp"

#include "app/app_settings.hpp"
#include "base/text.hpp"
#include "view/panel.hpp"

namespace parlour::ui {

GameRow draw_game_row(Ui& ui, const GameModule& game, std::string_view name, std::string_view line,
                      float end_width) {
    constexpr float picture = 5 * unit;
    const TextStyle small{ui.theme.muted, TextSize::Small};
    const float words_height =
        line_height(TextSize::Body) +
        ui.paint.paragraph_height(line, ui.room().width - picture - 3.5F * unit - end_width, small);
    const Interaction card =
        tile(ui, game.key, name, {0, std::max(picture, words_height) + 1.5F * unit},
             {ui.theme.panel, 1.5F * corner});
    Rect inside = card.rect.inset(unit, 0);
    game.views->draw_emblem(ui.paint, inside.cut_left(picture, 1.5F * unit).square());
    const Rect end = inside.cut_right(end_width);
    inside = inside.centred(inside.width, words_height);
    ui.paint.text(inside.cut_top(line_height(TextSize::Body)), game.title,
                  {ui.theme.text, TextSize::Body, Weight::Bold});
    ui.paint.paragraph(inside, line, small);
    return {card, end};
}

void draw_each_game(Ui& ui, const GameList& games,
                    const std::function<void(const GameModule&)>& draw_row) {
    const Columns grid{ui, "games", std::vector(ui.room().width > 64 * unit ? 2 : 1, 0.0F)};
    for (const GameModule& game : games) {
        ImGui::TableNextColumn();
        draw_row(game);
    }
}

void draw_continue(Ui& ui, const Services& services, NavigationRequest& wanted) {
    const GameModule* game = services.games.find(ui.settings.text(last_game_key));
    const IdScope scope{"continue"};
    const auto played = [&](const GameModule& one) {
        return std::ranges::any_of(
            one.kinds, [&](const Kind& kind) { return services.log.current(kind.key) != nullptr; });
    };
    if (std::ranges::none_of(services.games, played)) {
        const GameModule& first = services.games[0];
        if (draw_game_row(ui, first, "Start here",
                          "New here? Start with its first level, which takes a minute.")
                .button.clicked)
            wanted.go_to = &first;
        return ui.gap(unit);
    }
    if (!game) return;
    const std::string_view mode = ui.settings.text(mode_key(game->key));
    const GameRecord* saved = services.log.current(mode.empty() ? game->kinds.front().key : mode);
    if (!saved || saved->finished() || saved->result.moves == 0) return;
    heading(ui, "Continue");
    const std::string so_far = count_of(saved->result.moves, "move") + " so far";
    const GameRow row = draw_game_row(
        ui, *game, fmt::format("Continue {}", game->title),
        saved->header.name.empty() ? so_far : fmt::format("{} · {}", shown_name(*saved), so_far));
    ui.paint.outline(row.button.rect, ui.theme.accent, 1.5F * corner, 2);
    if (row.button.clicked) wanted.go_to = game;
    ui.gap(unit);
}

void draw_all_games(Ui& ui, const GameList& games, NavigationRequest& wanted) {
    heading(ui, "All games");
    const IdScope scope{"games"};
    draw_each_game(ui, games, [&](const GameModule& game) {
        if (draw_game_row(ui, game, fmt::format("Go to {}", game.title), game.tagline)
                .button.clicked)
            wanted.go_to = &game;
    });
    ui.gap(unit);
}

void draw_other_links(Ui& ui, const GameList& games, NavigationRequest& wanted) {
    const Columns grid{ui, "places", {0, 0}};
    const auto entry = [&](Id id, std::string_view label) {
        ImGui::TableNextColumn();
        const Interaction card =
            tile(ui, id, fmt::format("Go to {}", label), {0, 6 * unit}, {ui.theme.control});
        ui.paint.text(card.rect, label,
                      {ui.theme.text, TextSize::Small, Weight::Bold, Align::Centre});
        return card.clicked;
    };

    if (entry("class", "Class")) wanted.go_to = Page::Class;
    if (entry("codes", "Codes and seeds")) wanted.popup = Popup::Codes;
    if (const std::string_view label = open_file_label(games);
        !label.empty() && entry("open", label))
        wanted.popup = Popup::OpenFile;
    ui.gap(0);
}

}  // namespace parlour::ui
