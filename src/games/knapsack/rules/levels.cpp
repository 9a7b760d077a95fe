#include <array>

#include "engine/replay.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/knapsack/solver/solver.hpp"

namespace parlour::knapsack {
namespace {

/// A level chooses its puzzles by these traits. Its puzzles have exactly one best sack.
struct Traits {
    Choice best;
    bool dearest_wins = false;
    bool densest_wins = false;
    bool best_is_full = false;
    bool can_be_full = false;
    bool has_densest = false;
    int runner_up_gap = 0;

    bool greedy_misses() const { return !dearest_wins && !densest_wins; }
};

Traits traits_of(const Puzzle& puzzle) {
    const PerfectPlay perfect = Rules::solve(puzzle);
    const Ball best = total_of(perfect.best, puzzle);
    Traits traits{perfect.best, total_of(perfect.dearest_first, puzzle).value == best.value,
                  total_of(perfect.densest_first, puzzle).value == best.value,
                  best.weight == puzzle.capacity};
    traits.has_densest = std::ranges::binary_search(perfect.best, perfect.densest_first.front());
    std::vector<Decimal> worths;
    for (const Ball& sack : every_sack(puzzle)) {
        traits.can_be_full |= sack.weight == puzzle.capacity;
        if (sack.weight <= puzzle.capacity) worths.push_back(sack.value);
    }
    std::ranges::partial_sort(worths, worths.begin() + 2, std::greater{});
    traits.runner_up_gap = static_cast<int>((worths[0] - worths[1]).whole_part());
    return traits;
}

GameRecord draw_until(Random& random, int balls, int spread, const auto& suits) {
    while (true) {
        const Puzzle puzzle = random_balls(random, balls, spread);
        const Traits traits = traits_of(puzzle);
        if (traits.best.size() >= 2 && traits.runner_up_gap > 0 && suits(traits))
            return unplayed<Rules>(puzzle);
    }
}

GameRecord top_few(Random& random) { return unplayed<Rules>(random_puzzle(random)); }

GameRecord by_weight(Random& random) {
    return draw_until(random, 5, 9,
                      [](const Traits& it) { return it.dearest_wins && it.densest_wins; });
}

GameRecord by_the_kilo(Random& random) {
    return draw_until(random, 5, 9,
                      [](const Traits& it) { return !it.dearest_wins && it.densest_wins; });
}

GameRecord no_gap(Random& random) {
    return draw_until(random, 6, 4, [](const Traits& it) {
        return it.greedy_misses() && it.best_is_full && it.has_densest;
    });
}

GameRecord no_bargain(Random& random) {
    return draw_until(random, 6, 5,
                      [](const Traits& it) { return it.greedy_misses() && !it.has_densest; });
}

GameRecord not_full(Random& random) {
    return draw_until(random, 7, 7, [](const Traits& it) {
        return it.greedy_misses() && !it.best_is_full && it.can_be_full;
    });
}

GameRecord one_price(Random& random) {
    return draw_until(random, 7, 0,
                      [](const Traits& it) { return it.greedy_misses() && it.best_is_full; });
}

GameRecord last_dollar(Random& random) {
    return draw_until(random, 10, 4,
                      [](const Traits& it) { return it.greedy_misses() && it.runner_up_gap == 1; });
}

constexpr std::array level_table{
    DealtLevel{"top-few", "The Top Few",
               "When every ball takes the same room, the dearest are best.", top_few},
    DealtLevel{"weights", "Weights",
               "Now it is weight that fills the sack. Pass over a ball that no longer fits.",
               by_weight},
    DealtLevel{"kilo", "By the Kilo",
               "The dearest ball may be poor value. Compare what each is worth for its weight.",
               by_the_kilo},
    DealtLevel{"gap", "Mind the Gap",
               "Empty room earns nothing. A poorer ball that fills it can win.", no_gap},
    DealtLevel{"bargain", "Leave the Bargain",
               "Even the best ball for its weight may have to stay out.", no_bargain},
    DealtLevel{"spare", "Not Quite Full", "A full sack is not always the best one.", not_full},
    DealtLevel{"price", "One Price",
               "Every ball is worth the same for its weight, so only an exact fit matters.",
               one_price},
    DealtLevel{
        "swap", "The Last Dollar",
        "The next best sack is only $1 less. Before you check, try each swap of one ball for two.",
        last_dollar},
};

}  // namespace

std::vector<Level> levels() { return dealt_levels("knapsack", level_table); }

}  // namespace parlour::knapsack
