#include <fmt/format.h>

#include <ostream>

#include "cli/commands.hpp"
#include "games/knapsack/solver.hpp"

namespace parlour::cli {

void pack_knapsack(const KnapsackArguments& arguments, Console console) {
    const knapsack::Puzzle puzzle =
        require(knapsack::parse_puzzle(arguments.values, arguments.capacity));
    const knapsack::Choice best = knapsack::best_choice(puzzle);
    const std::string value = to_string(knapsack::value_of(best, puzzle));
    if (!arguments.json) {
        console.out << fmt::format("The best total is {}, from {}.\n", value,
                                   knapsack::describe(best));
        return;
    }
    std::vector<int> numbers;
    for (const int ball : best) numbers.push_back(ball + 1);
    console.out << fmt::format(R"({{"value": {}, "weight": {}, "items": [{}]}})", value,
                               best.size(), fmt::join(numbers, ", "))
                << '\n';
}

}  // namespace parlour::cli
