#include "view/practice_cards.hpp"

#include <imgui.h>

#include "base/text.hpp"
#include "view/next_step.hpp"
#include "widgets/controls.hpp"

namespace parlour::ui {

bool draw_link_card(Ui& ui, Id id, std::string_view title, std::string_view line,
                    std::string_view figure) {
    const Interaction card = tile(ui, id, title, {0, 9 * unit}, {ui.theme.panel});
    Rect inside = card.rect.inset(1.5F * unit, 0.75F * unit);
    Rect top = inside.cut_top(2.75F * unit);
    const float width = ui.paint.text_width(figure, TextSize::Body, Weight::Bold);
    ui.paint.text(top.cut_right(width + 2, unit / 2), figure,
                  {ui.theme.accent, TextSize::Body, Weight::Bold, Align::Right});
    ui.paint.text(top, title, {ui.theme.text, TextSize::Body, Weight::Bold});
    ui.paint.paragraph(inside, line, {ui.theme.muted, TextSize::Small});
    return card.clicked;
}

void draw_practice_cards(Ui& ui, const Services& services, const GameModule& game) {
    const Elo elo = services.log.results().ratings().of(game.practice->kind);
    ImGui::TableNextColumn();
    if (draw_link_card(ui, "rated", "Rated puzzles",
                       elo.games == 0 ? "Endless, and matched to you. This is your starting rating."
                                      : fmt::format("Matched to your rating, after {}.",
                                                    count_of(elo.games, "puzzle")),
                       std::to_string(elo.rating)))
        play_rated(services, game);

    const int mistakes = mistake_count(services, game);
    ImGui::TableNextColumn();
    if (!draw_link_card(ui, "retry", "Retry my mistakes",
                        "Play on from just before you went wrong.", std::to_string(mistakes)))
        return;
    mistakes > 0 ? retry_mistake(services, game)
                 : services.request(Announce{"You have no mistakes to retry. A puzzle that you "
                                             "finish short of the best comes back here."});
}

}  // namespace parlour::ui
