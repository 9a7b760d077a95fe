#include "games/ball/view/shelf_view.hpp"

namespace parlour::ui {

void ShelfView::draw_board(Ui& ui, Rect area) {
    const std::optional<ball::Guess> guess = shelf_.draw(ui, area, game());
    if (!guess) return;
    if (game().playing() && Range{1, game().puzzle().boxes}.contains(guess->box) &&
        !game().state().may_hold(guess->box)) {
        notify(fmt::format("Box {} is already ruled out, so that costs {}. Try a bright one.",
                           guess->box, game().puzzle().priced() ? "nothing" : "no guess"),
               Tone::Problem);
    } else if (play(*guess) && !game().playing()) {
        on_found();
    }
}

Action ShelfView::hint_about_box(std::function<std::pair<int, std::string>()> advise) {
    return hint_action([this, advise = std::move(advise)] {
        const auto [box, reason] = advise();
        notify("Hint: " + reason);
        shelf_.highlight_hint(box);
    });
}

std::vector<KeyHelp> ShelfView::keys() {
    return {{"Arrows, Space", "Choose a box; open it"},
            {"Digits, Enter", "Open a box by its number"},
            {"H", "Hint"}};
}

std::string ShelfView::direction() const {
    return fmt::format("{} than {}.",
                       game().state().answer == ball::Answer::ToTheLeft ? "higher" : "lower",
                       game().moves().back().box);
}

void ShelfView::draw_history(Ui& ui) const {
    heading(ui, "Your guesses");
    if (game().moves().empty()) muted_text(ui, "None yet.");
    for (auto number = game().move_count(); number > 0; --number)
        draw_ball_guess(ui, game(), number, false);
}

void ShelfView::draw_position(Ui& ui, Rect area, const BallGame& shown, int made) const {
    draw_guess_by_guess(ui, area.inset(1.5F * unit, 0), shown, made);
}

}  // namespace parlour::ui
