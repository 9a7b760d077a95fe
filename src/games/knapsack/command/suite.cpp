#include "cli/suite.hpp"

#include <fmt/ranges.h>

#include "games/knapsack/command/commands.hpp"
#include "games/knapsack/solver/solver.hpp"
#include "games/knapsack/teaching/checker.hpp"

namespace parlour::cli {
namespace {

using knapsack::Puzzle;

constexpr DealFlag weighted_flag{"--weighted", "", "Give a program's balls weights"};

/// The handout fixes no layout for the values, and programs read them in both ways.
enum class SackInput { ValuesOnOneLine, ValueOnEachLine, WithWeights };

Puzzle typed_puzzle(std::string_view capacity, std::string_view values,
                    std::string_view weights = "") {
    return knapsack::parse_puzzle(values, weights, capacity).value();
}

std::vector<Puzzle> cases_without_weights(Random& random) {
    // After the handout's example come ties, one ball, and a sack with no room or room to spare.
    std::vector cases{knapsack::handout_puzzle(),
                      typed_puzzle("2", "7 9 7 7"),
                      typed_puzzle("1", "6"),
                      typed_puzzle("0", "4 8 6"),
                      typed_puzzle("3", "9 4 6"),
                      typed_puzzle("5", "8 12 5"),
                      typed_puzzle("2", "9 100 20 11 3")};
    while (cases.size() < 15) cases.push_back(knapsack::random_puzzle(random));
    return cases;
}

std::vector<Puzzle> cases_with_weights(Random& random) {
    // Each sort of greed fails on one of the first two. Then one ball fits exactly, none fits, all
    // fit, and a light ball would be worth taking twice.
    std::vector cases{typed_puzzle("50", "100 60 120", "20 10 30"),
                      typed_puzzle("10", "31 22 23 4", "8 5 5 2"),
                      typed_puzzle("4", "9", "4"),
                      typed_puzzle("2", "8 9", "3 5"),
                      typed_puzzle("20", "6 11 8", "3 7 4"),
                      typed_puzzle("6", "10 7 9", "2 4 5")};
    while (cases.size() < 15) cases.push_back(knapsack::random_weighted_puzzle(random));
    return cases;
}

std::string figures_of(const Puzzle& puzzle, Decimal knapsack::Ball::* figure,
                       std::string_view between) {
    std::vector<std::string> figures;
    figures.reserve(puzzle.balls.size());
    for (const knapsack::Ball& ball : puzzle.balls) figures.push_back(to_string(ball.*figure));
    return fmt::format("{}", fmt::join(figures, between));
}

Verdict run_on_sack(const StudentProgram& program, const Puzzle& puzzle, SackInput layout) {
    std::string input = fmt::format("{} {}\n", puzzle.balls.size(), to_string(puzzle.capacity));
    if (layout == SackInput::WithWeights) {
        for (const auto& [value, weight] : puzzle.balls)
            input += fmt::format("{} {}\n", to_string(value), to_string(weight));
    } else {
        input += figures_of(puzzle, &knapsack::Ball::value,
                            layout == SackInput::ValuesOnOneLine ? " " : "\n") +
                 '\n';
    }
    return run_case(program, input,
                    [&](std::string_view output) { return judge_sack(output, puzzle); });
}

void run_knapsack_suite(const StudentProgram& program, const DealOptions& options, Random random,
                        const ReportCase& report) {
    const bool weighted = options.contains(weighted_flag.flag);
    SackInput layout = weighted ? SackInput::WithWeights : SackInput::ValuesOnOneLine;
    for (const Puzzle& puzzle :
         weighted ? cases_with_weights(random) : cases_without_weights(random)) {
        Verdict verdict = run_on_sack(program, puzzle, layout);
        if (verdict.judged != Judged::Right && puzzle == knapsack::handout_puzzle()) {
            const Verdict again = run_on_sack(program, puzzle, SackInput::ValueOnEachLine);
            if (again.judged == Judged::Right)
                std::tie(verdict, layout) = std::pair{again, SackInput::ValueOnEachLine};
        }
        report(fmt::format(
                   "Capacity {}, values {}{}", to_string(puzzle.capacity),
                   figures_of(puzzle, &knapsack::Ball::value, " "),
                   weighted ? ", weights " + figures_of(puzzle, &knapsack::Ball::weight, " ") : ""),
               verdict);
    }
}

}  // namespace

Suite knapsack_suite() {
    return {.flags = {weighted_flag},
            .help =
                "After --, a command is run on 15 cases. It reads \"n K\" and then the values, or "
                "with\n"
                "--weighted, \"n capacity\" and lines of \"value weight\". It prints the chosen "
                "balls'\n"
                "numbers, and if it likes their total.\n\n"
                "Examples:\n"
                "  parlour check knapsack --weighted -- python3 sack.py\n"
                "  parlour check knapsack --capacity 3 --values 3,5,1,3,2 output.txt",
            .run = run_knapsack_suite};
}

}  // namespace parlour::cli
