#include "games/paint/rules/solver/solver.hpp"

#include <future>

#include "games/paint/rules/solver/annealer.hpp"
#include "games/paint/rules/solver/bounds.hpp"
#include "games/paint/rules/solver/prover.hpp"
#include "games/paint/rules/solver/tiling.hpp"

namespace parlour::paint {
namespace {

/// Each round is twice as long as the last, this many times.
constexpr int most_doublings = 6;

/// One round of annealing, on each thread, from a new greedy plan or from the best so far.
void anneal_round(Progress& progress, const Annealer& annealer, int round) {
    constexpr std::int64_t first_steps = 50'000;

    const auto attempt = [&, best = progress.best_plan()](int thread) {
        Random random{static_cast<std::uint64_t>(2 * round + thread)};
        const bool afresh = round == 0 || (round + thread) % 2 == 0;
        const Plan from = afresh ? annealer.greedy(random, 200) : best;
        return annealer.anneal(from, random, first_steps << std::min(round, most_doublings),
                               progress.control().should_stop);
    };
    std::future<Plan> second;
    if (progress.control().parallel) second = std::async(std::launch::async, attempt, 1);
    progress.offer(attempt(0));
    if (second.valid()) progress.offer(second.get());
}

/// The ways to raise a large board's bound. Those that fall far behind lose their turns.
class Bounder {
public:
    explicit Bounder(Progress& progress)
        : progress_(progress),
          tilings_{Tiling{progress.problem()}, Tiling{transposed(progress.problem())}} {}

    void take_turn() {
        for (std::size_t tries = 0; tries < bounds_.size(); ++tries) {
            const std::size_t way = turn_++ % bounds_.size();
            std::optional<int>& so_far = bounds_.at(way);
            if (so_far && 5 * *so_far < 4 * progress_.best().lower_bound) continue;
            const int bound = way == 0 ? by_a_part() : tilings_.at(way - 1).improve(random_);
            so_far = std::max(so_far.value_or(0), bound);
            return progress_.raise_bound(bound);
        }
    }

private:
    int by_a_part() {
        const SolverControl quiet{progress_.control().should_stop};
        Progress part{hard_part(progress_.problem(), random_), quiet};
        prove(part);
        return part.best().lower_bound;
    }

    Progress& progress_;
    std::array<Tiling, 2> tilings_;
    Random random_{0};
    std::size_t turn_ = 0;
    std::array<std::optional<int>, 3> bounds_;
};

void solve_large(Progress& progress) {
    const Annealer annealer{progress.problem()};
    // A solution comes before any bound, so that the first report is already a good one.
    anneal_round(progress, annealer, 0);
    progress.raise_bound(bound_by_counting(progress.problem()));
    if (progress.finished()) return;

    const bool whole = within_reach_of_proof(progress.problem());
    if (whole) prove(progress);
    Bounder bounder{progress};
    for (int round = 1; !progress.finished(); ++round) {
        anneal_round(progress, annealer, round);
        const int turns = whole ? 0 : std::max(1, (1 << std::min(round, most_doublings)) / 6);
        for (int turn = 0; turn < turns && !progress.finished(); ++turn) bounder.take_turn();
    }
}

}  // namespace

Solution solve(const Board& start, const Board& target, const SolverControl& control) {
    Progress progress{{start, target}, control};
    if (provable(target.size())) {
        progress.raise_bound(bound_by_counting(progress.problem()));
        if (!progress.best().proven()) prove(progress);
    } else {
        solve_large(progress);
    }
    return progress.best();
}

}  // namespace parlour::paint
