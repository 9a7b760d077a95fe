#include "games/paint/view/par_watch.hpp"

#include "games/paint/view/coach.hpp"
#include "games/paint/view/jobs.hpp"

namespace parlour::ui {

void ParWatch::update(const paint::Board& target) {
    if (target == target_) return;
    target_ = target;
    job_ = jobs_.start(paint::SolveBoard{target.cleared(), target, paint::Effort::Fair},
                       [this](paint::Solution best) { solution_ = std::move(best); });
}

Score ParWatch::score() const { return par_score(solution_ ? &*solution_ : nullptr); }

}  // namespace parlour::ui
