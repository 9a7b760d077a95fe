#include "games/paint/solver/solver.hpp"

#include <future>
#include <limits>

#include "games/paint/solver/annealer.hpp"
#include "games/paint/solver/bounder.hpp"
#include "games/paint/solver/bounds.hpp"
#include "games/paint/solver/lattice.hpp"
#include "games/paint/solver/progress.hpp"

namespace parlour::paint {
namespace {

/// Each round is twice as long as the last, for this many rounds.
constexpr int most_doublings = 6;

/// Runs one round of annealing on each thread, from a new greedy plan or from the best so far.
void anneal_round(SolverProgress& progress, const Annealer& annealer, int round) {
    constexpr std::int64_t first_steps = 50'000;

    const auto anneal_once = [&, best = progress.best_plan()](int thread) {
        Random random{static_cast<std::uint64_t>(2 * round + thread)};
        const bool afresh = round == 0 || (round + thread) % 2 == 0;
        const Plan from = afresh ? annealer.greedy(random, 200) : best;
        return annealer.anneal(from, random, first_steps << std::min(round, most_doublings),
                               progress.control().should_stop);
    };
    std::future<Plan> second;
    if (progress.control().parallel) second = std::async(std::launch::async, anneal_once, 1);
    progress.offer(anneal_once(0));
    if (second.valid()) progress.offer(second.get());
}

int last_round(Effort effort) {
    constexpr std::array rounds{1, 2, 8, std::numeric_limits<int>::max() - 1};
    return rounds.at(static_cast<std::size_t>(effort));
}

void solve_large(SolverProgress& progress) {
    const Annealer annealer{progress.problem()};
    // A solution comes before any bound, so that the first report is already a good one.
    anneal_round(progress, annealer, 0);
    progress.raise_bound(bound_by_counting(progress.problem()));
    if (progress.finished()) return;

    Bounder bounder{progress};
    bounder.prove_within(Lattice::few_blocks);
    for (int round = 1; round <= last_round(progress.control().effort) && !progress.finished();
         ++round) {
        anneal_round(progress, annealer, round);
        if (round == 2 && provable(progress.problem().size()))
            bounder.prove_within(Lattice::most_blocks);
        // Bounds get about a third of the effort.
        for (int turn = 0; turn <= (1 << std::min(round, most_doublings)) / 6; ++turn)
            bounder.take_turn();
        // These proofs need much memory, so the cheaper methods go first.
        if (round == 4) bounder.prove_within(4 * Lattice::few_blocks);
        if (round == 5 || round == 7) bounder.prove_within(Lattice::most_blocks);
    }
}

}  // namespace

Solution solve(const Board& start, const Board& target, const SolverControl& control) {
    SolverProgress progress{{start, target}, control};
    try {
        if (quickly_proven(target.size())) {
            progress.raise_bound(bound_by_counting(progress.problem()));
            if (!progress.best().proven()) prove(progress);
        } else {
            solve_large(progress);
        }
    } catch (const std::bad_alloc&) {
        // With no plan at all, the answer would be every cell by itself, and stars would follow it.
        if (progress.best_plan().empty()) throw;
    }
    return progress.best();
}

bool can_be_painted_in_fewer(const Board& target, int moves, const SolverControl& control) {
    SolverProgress progress{{target.cleared(), target}, control, moves};
    progress.raise_bound(bound_by_counting(progress.problem()));
    // Where there is a shorter game, a few greedy tries often find it.
    Random random{0};
    if (!progress.finished()) progress.offer(Annealer{progress.problem()}.greedy(random, 4));
    if (!progress.finished()) prove(progress);
    return progress.best().length() < moves;
}

}  // namespace parlour::paint
