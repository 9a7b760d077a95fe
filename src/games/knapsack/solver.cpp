#include "games/knapsack/solver.hpp"

#include <algorithm>
#include <functional>

namespace parlour::knapsack {

// Every ball takes the same room, so swapping one for a dearer one always gains: the most
// valuable balls are best.
Choice best_choice(const Puzzle& puzzle) {
    Choice choice;
    for (int ball = 0; ball < std::ssize(puzzle.values); ++ball) {
        if (puzzle.values[ball] > Decimal{}) choice.push_back(ball);
    }
    std::ranges::sort(choice, std::greater{},
                      [&](int ball) { return std::pair{puzzle.values[ball], -ball}; });
    choice.resize(std::min<std::size_t>(choice.size(), puzzle.capacity));
    std::ranges::sort(choice);
    return choice;
}

}  // namespace parlour::knapsack
