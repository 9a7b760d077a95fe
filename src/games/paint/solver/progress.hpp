#pragma once

#include "games/paint/solver/plan.hpp"
#include "games/paint/solver/solver.hpp"

namespace parlour::paint {

/// This holds the best solution and bound so far, which each part of the solver tries to improve.
class SolverProgress {
public:
    /// If there is a `known_length`, the work is done as soon as it is beaten or proven unbeatable.
    SolverProgress(Problem problem, const SolverControl& control,
                   std::optional<int> known_length = {})
        : problem_(std::move(problem)),
          control_(control),
          known_length_(known_length),
          best_{moves_of({}, problem_)} {}

    const Problem& problem() const { return problem_; }
    const SolverControl& control() const { return control_; }
    const Solution& best() const { return best_; }
    const Plan& best_plan() const { return plan_; }
    /// Only a solution that is shorter than this is of any interest.
    int to_beat() const { return std::min(best_.length(), known_length_.value_or(best_.length())); }
    bool knows_a_length() const { return known_length_.has_value(); }
    bool finished() const {
        return best_.lower_bound >= to_beat() || best_.length() < known_length_ ||
               control_.should_stop();
    }

    void offer(const Plan& plan) {
        std::vector<Move> moves = moves_of(plan, problem_);
        if (moves.size() >= best_.moves.size()) return;
        plan_ = plan;
        best_.moves = std::move(moves);
        control_.on_progress(best_);
    }
    void raise_bound(int lower_bound) {
        if (lower_bound <= best_.lower_bound) return;
        best_.lower_bound = lower_bound;
        control_.on_progress(best_);
    }
    void count_nodes(std::int64_t nodes) { best_.nodes += nodes; }

private:
    Problem problem_;
    const SolverControl& control_;
    std::optional<int> known_length_;
    Plan plan_;
    Solution best_;
};

/// Closes the gap between the best solution and the bound. The problem may have up to
/// `Lattice::most_blocks` blocks. On a board that is not `quickly_proven`, this gives up rather
/// than use much memory.
void prove(SolverProgress& progress);

}  // namespace parlour::paint
