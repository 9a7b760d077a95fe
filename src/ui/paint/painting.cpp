#include "ui/paint/painting.hpp"

#include "ui/paint/side.hpp"

namespace parlour::ui {

bool Painting::paint_on(Ui& ui, Rect area, const Guides& guides) {
    if (!game.playing()) easel.select({});
    const paint::Selection before = easel.selection();
    const std::optional<paint::Move> move =
        easel.draw(ui, area, game.state(), game.playing(), guides);
    if (easel.selection() != before) clear_notice();
    if (!move || !accepted(game.play(*move))) return false;
    easel.select({});
    return true;
}

std::vector<Action> Painting::history_actions() {
    const auto restart = [this] {
        game.rewind();
        start_afresh();
    };
    return {
        undo_action(game),
        redo_action(game),
        {"Restart", restart, Action::Side::Left, game.can_undo() ? Look::Plain : Look::Disabled}};
}

void Painting::start_afresh() {
    easel.select({});
    clear_notice();
}

std::optional<Message> Painting::selection_status() const {
    if (easel.selection().empty()) return std::nullopt;
    return Message{fmt::format("Pick a colour to paint {}.", describe(easel.selection()))};
}

Help Painting::help_with(std::string_view first_rule) {
    return {{first_rule, "Select up to one row, one column and one cell.",
             "Click a colour to paint them all, as one move."},
            {{"Arrows, Space", "Move the cursor; select its cell"},
             {"R, C", "Select the cursor's row, or its column"},
             {"1 … 7", "Paint with that colour"},
             {"Esc", "Clear the selection"},
             {"Ctrl+Z, Ctrl+Y", "Undo, redo"}}};
}

void Painting::draw_moves(Ui& ui, Rect& column, const paint::Analysis* analysis) const {
    heading(ui, column, "Your moves");
    if (game.moves().empty()) remark(ui, column, "None yet.");
    for (auto number = static_cast<int>(game.moves().size()); number > 0; --number) {
        const paint::Move& move = game.moves()[number - 1];
        const auto lost =
            analysis ? analysis->strokes_lost(game.states()[number - 1], game.states()[number])
                     : std::nullopt;
        draw_move(ui, cut_move_row(ui, column, move), number, move, lost);
    }
}

}  // namespace parlour::ui
