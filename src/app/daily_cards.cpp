#include "app/daily_cards.hpp"

#include "app/home_list.hpp"
#include "view/panel.hpp"
#include "widgets/controls.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

void draw_daily_status(Ui& ui, Rect place, std::string_view title, const GameRecord* played) {
    if (played && played->result.outcome == Outcome::Won) {
        ui.paint.add_to_scene(Role::Area, place, fmt::format("{} won", title));
        if (ItemState* state = ui.mirror_state())
            state->value = count_of(played->result.stars, "star");
        art::draw_stars(ui.paint, place, played->result.stars, ui.theme);
        return;
    }
    const bool revealed = played && played->finished();
    const std::string_view label = revealed                             ? "Revealed"
                                   : played && !played->entries.empty() ? "Continue"
                                                                        : "Play";
    ui.paint.text(
        place, label,
        {revealed ? ui.theme.muted : ui.theme.accent, TextSize::Body, Weight::Bold, Align::Centre});
}

/// Draws a bar for each day of the week, rising as par does.
void draw_week(Ui& ui, Rect area, Date date) {
    const int day = static_cast<int>(std::chrono::weekday{date}.iso_encoding()) - 1;
    ui.paint.text(area.cut_top(2 * unit), "Harder each day", {ui.theme.muted, TextSize::Small});
    for (int index = 0; index < 7; ++index) {
        Rect column = area.column(index, 7, unit / 2);
        const Rgb ink = index == day ? ui.theme.accent : ui.theme.muted;
        ui.paint.scaled_text(column.cut_bottom(2 * unit, 2),
                             std::string_view{"MTWTFSS"}.substr(index, 1), ink);
        ui.paint.fill(column.cut_bottom(column.height * to_float(index + 2) / 8),
                      index == day ? ink : ui.theme.line, 2);
    }
}

}  // namespace

bool draw_challenge_card(Ui& ui, const GameModule& game, const GameRecord* puzzle, Date date,
                         Date today, float height) {
    const Interaction card =
        tile(ui, "challenge", "Play the challenge", {0, height}, {ui.theme.panel, 2 * corner});
    const bool roomy = !ui.compact() && card.rect.width >= 70 * unit;
    Rect inside = card.rect.inset(roomy ? 2.5F * unit : 1.5F * unit);
    const Rect picture = inside.cut_left(std::min(inside.height * 0.82F, inside.width * 0.42F),
                                         (roomy ? 4 : 1.5F) * unit);
    puzzle ? game.views->draw_puzzle(ui, picture, puzzle->code)
           : ui.paint.fill(picture, ui.theme.control, corner);

    inside = inside.centred(inside.width, std::min(inside.height, 24 * unit));
    ui.paint.text(inside.cut_top((roomy ? 4.5F : 3) * unit),
                  date == today ? "Today's challenge" : "The challenge",
                  {ui.theme.text, roomy ? TextSize::Title : TextSize::Body, Weight::Bold});
    Rect foot = inside.cut_bottom(roomy ? 9 * unit : control_height);
    const std::string par =
        puzzle && puzzle->result.par ? fmt::format(" Par is {}.", *puzzle->result.par) : "";
    ui.paint.paragraph(
        inside,
        fmt::format("Copy this picture, a line at a time. The obvious moves will not do.{}", par),
        {ui.theme.muted, roomy ? TextSize::Body : TextSize::Small});
    if (roomy) draw_week(ui, foot.cut_right(17 * unit), date);
    const Rect pill = foot.cut_bottom(control_height).cut_left(std::min(foot.width, 18 * unit));
    if (puzzle && puzzle->finished()) {
        draw_daily_status(ui, pill.centred(pill.width, 4 * unit), "Challenge", puzzle);
    } else {
        ui.paint.fill(pill, ui.theme.accent, corner);
        ui.paint.text(pill, puzzle && !puzzle->entries.empty() ? "Continue" : "Play",
                      {ui.theme.on_accent, TextSize::Body, Weight::Bold, Align::Centre});
    }
    return card.clicked;
}

bool draw_daily_card(Ui& ui, const GameModule& game, const GameRecord* played, float height) {
    const Interaction card = tile(ui, game.key, fmt::format("Play {}", game.title), {0, height},
                                  {ui.theme.panel, 2 * corner});
    const float lift = ui.glide(game.key, card.hovered ? 1.0F : 0.0F);
    Rect inside = card.rect.inset(unit, 1.5F * unit);
    const Rect status = inside.cut_bottom(3 * unit, unit / 2);
    ui.paint.paragraph(inside.cut_bottom(7 * unit), game.tagline,
                       {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    ui.paint.text(inside.cut_bottom(3 * unit, unit / 2).inset(-unit / 2, 0), game.title,
                  {ui.theme.text, TextSize::Small, Weight::Bold, Align::Centre});
    game.views->draw_emblem(
        ui.paint,
        inside.square().inset(inside.shorter_side() * 0.06F).moved({0, -lift * unit / 2}));
    draw_daily_status(ui, status, game.title, played);
    return card.clicked;
}

bool draw_daily_row(Ui& ui, const GameModule& game, const GameRecord* played) {
    const GameRow row = draw_game_row(ui, game, fmt::format("Play {}", game.title), "", 9 * unit);
    draw_daily_status(ui, row.end.centred(row.end.width, 2.75F * unit), game.title, played);
    return row.button.clicked;
}

}  // namespace parlour::ui
