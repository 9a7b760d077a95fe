#include "games/paint/view/hinter.hpp"
#include "games/paint/rules/peel.hpp"

namespace parlour::ui {

using paint::HintStep;

void Hinter::ask(const paint::Board& position) {
    if (position_ != position) {
        *this = {};
        position_ = position;
        return;
    }
    step_ = step_ == HintStep::Colour ? HintStep::Lines : HintStep::WholeMove;
    move_selected_ = false;
}

void Hinter::update(const paint::Board& position, const Coach& coach, Easel& easel) {
    if (position_ != position) *this = {};
    if (position_ && !solution_ && coach.is_analysed(position))
        solution_ = *coach.analysis().from(position);
    if (solution_ && step_ == HintStep::WholeMove && !std::exchange(move_selected_, true))
        easel.select(solution_->moves.front().where);
}

void Hinter::after_move(paint::Analysis& analysis) {
    if (solution_) analysis.record_rest(*position_, *solution_);
    *this = {};
}

void Hinter::add_to(Guides& guides, const paint::Selection& selected) const {
    if (!solution_) return;
    const paint::Move& move = solution_->moves.front();
    guides.paint = move.paint;
    if (step_ != HintStep::Colour) guides.lines = {move.where.row, move.where.column};
    guides.preview = step_ == HintStep::WholeMove && selected == move.where;
    if (step_ == HintStep::WholeMove || guides.shown_instead) return;
    guides.shown_instead = guides.target;
    guides.peeled = covered_by(std::span{solution_->moves}.subspan(1), position_->size());
}

std::string Hinter::text(int moves_made, const paint::Solution* par) const {
    if (!solution_) return "Thinking…";
    const bool par_lost = step_ == HintStep::Colour && solution_->proven() && par &&
                          moves_made + solution_->length() > par->length();
    return fmt::format("Hint {} of 3{}. {}{}", static_cast<int>(step_) + 1,
                       solution_->proven() ? "" : ", from the best known finish",
                       hint_text(solution_->moves, *position_, step_),
                       par_lost ? " To make par, undo first." : "");
}

}  // namespace parlour::ui
