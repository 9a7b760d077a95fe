#include "ui/paint/par_watch.hpp"

#include "ui/paint/coach.hpp"

namespace parlour::ui {

void ParWatch::update(const paint::Board& target) {
    if (target != target_) {
        target_ = target;
        job_ = background_.start<paint::Solution>(
            [target](const std::stop_token& stop, const auto& report) {
                constexpr double seconds_without_proof = 1;
                report(solve_within(paint::Board{target.size()}, target, seconds_without_proof,
                                    stop, report));
            });
    }
    if (std::optional<paint::Solution> found = job_.take()) solution_ = std::move(found);
}

Score ParWatch::score() const { return par_score(solution_ ? &*solution_ : nullptr); }

}  // namespace parlour::ui
