#include "games/paint/view/hinter.hpp"

#include "games/paint/rules/paint_names.hpp"
#include "games/paint/rules/peel.hpp"

namespace parlour::ui {

void Hinter::ask(const paint::Board& position) {
    if (position_ != position) *this = {};
    position_ = position;
    if (std::exchange(shown_, true) && solution_) step_ = peeled() + 1;
    move_selected_ = false;
}

void Hinter::ask_for_move(const paint::Board& position) {
    ask(position);
    step_ = std::numeric_limits<int>::max();
}

void Hinter::update(const paint::Board& position, const Coach& coach, Easel& easel) {
    if (position_ != position) *this = {};
    if (position_ && !solution_ && coach.is_analysed(position))
        solution_ = *coach.analysis().from(position);
    if (shown_ && solution_ && !std::exchange(move_selected_, true))
        easel.select(is_peeling() ? paint::Selection{} : solution_->moves.front().where);
}

void Hinter::after_move(paint::Analysis& analysis) {
    if (solution_) analysis.record_rest(*position_, *solution_);
    *this = {};
}

void Hinter::add_to(Guides& guides) const {
    if (!shown_ || !solution_) return;
    const std::span moves{solution_->moves};
    if (!is_peeling()) {
        guides.preview = moves.front().paint;
        return;
    }
    guides.shown_instead = guides.target;
    guides.peeled = covered_by(moves.last(peeled()), position_->size());
    guides.outlined = moves.last(peeled() + 1).front().where;
}

Message Hinter::message(int moves_made, const paint::Solution* par) const {
    if (!solution_) return {"Thinking…"};
    const bool par_lost =
        solution_->proven() && par && moves_made + solution_->length() > par->length();
    const bool is_first_or_last = peeled() == 0 || !is_peeling();
    const std::string lead = is_peeling() ? fmt::format("Hint, back from the end: move {}",
                                                        moves_made + solution_->length() - peeled())
                                          : "Hint";
    return {fmt::format("{}{}. {}{}", lead,
                        solution_->proven() || !is_first_or_last ? "" : ", from the best known",
                        hint_text(solution_->moves, position_->palette(), peeled()),
                        par_lost && is_first_or_last ? " To make par, undo first." : ""),
            Tone::Plain,
            is_peeling()
                ? ""
                : "Paint " + name_of(solution_->moves.front().paint, position_->palette())};
}

}  // namespace parlour::ui
