#include <algorithm>
#include <cstdlib>

#include "base/random.hpp"
#include "bench/bench.hpp"
#include "games/change/solver/count.hpp"
#include "games/knapsack/files/file.hpp"
#include "games/knapsack/solver/solver.hpp"
#include "os/stopwatch.hpp"

namespace parlour::bench {
namespace {

/// The quickest of a few runs, in seconds.
double timed(int runs, const auto& work) {
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < runs; ++run) {
        const os::Stopwatch stopwatch;
        work();
        best = std::min(best, stopwatch.seconds());
    }
    return best;
}

void print_against(std::string_view what, double ours, std::string_view baseline, double theirs) {
    fmt::print("| {} | {:.2f} | {} | {:.2f} | {:.3g} |\n", what, 1000 * ours, baseline,
               1000 * theirs, ours / theirs);
}

constexpr std::string_view comparison_header =
    "| task | ms | baseline | ms | time against baseline |\n|---|---|---|---|---|\n";

change::Count count_by_table(change::Cents amount, const change::CoinSet& coins) {
    std::vector<change::Count> ways(amount + 1);
    ways[0] = 1;
    for (const change::Cents coin : coins.values()) {
        for (change::Cents total = coin; total <= amount; ++total)
            ways[total] += ways[total - coin];
    }
    return ways.back();
}

/// The commands are the benchmark's own, and reach the program and the file through the
/// environment.
bool compare_listing(std::string_view arguments) {
    const std::string file = std::filesystem::temp_directory_path() /
                             fmt::format("parlour-bench-{:x}", Random::unpredictable().next());
    setenv("PARLOUR", PARLOUR_BINARY, 1);
    setenv("LISTING", file.c_str(), 1);
    bool ran = true;
    const auto shell = [&](const std::string& command) {
        ran &= std::system(command.c_str()) == 0;
    };
    const std::string list = fmt::format("\"$PARLOUR\" change {}", arguments);
    shell(list + " > \"$LISTING\"");
    const double ours = timed(5, [&] { shell(list + " | cat > /dev/null"); });
    const double cat = timed(5, [&] { shell("cat \"$LISTING\" | cat > /dev/null"); });
    print_against(fmt::format("`change {}` into a pipe, {} MB", arguments,
                              std::filesystem::file_size(file) / 1'000'000),
                  ours, "`cat`", cat);
    std::filesystem::remove(file);
    return ran;
}

Decimal best_by_table(const knapsack::Puzzle& puzzle) {
    std::vector<Decimal> best(puzzle.capacity.whole_part() + 1);
    for (const knapsack::Ball& ball : puzzle.balls) {
        const std::int64_t weight = ball.weight.whole_part();
        for (std::int64_t room = std::ssize(best) - 1; room >= weight; --room)
            best[room] = std::max(best[room], best[room - weight] + ball.value);
    }
    return best.back();
}

}  // namespace

bool change_maker(const Options& options) {
    bool right = true;
    double slowest = 0;
    const auto rows = read_table(options.data / "change" / "change_counts.tsv");
    for (const auto& row : rows) {
        const change::CoinSet coins = change::parse_coins(row[1], 0).value().usable;
        slowest = std::max(
            slowest, timed(1, [&] {
                right &=
                    change::count_ways(std::stoll(row[0]), coins.values()).value().str() == row[2];
            }));
    }
    const change::CoinSet euros = coins_of(change::Currency::Euro);
    const auto count = [&](change::Cents amount) {
        return change::count_ways(amount, euros.values()).value();
    };
    const change::Count million = count(1'000'000);
    const double table = timed(3, [&] { right &= count_by_table(1'000'000, euros) == million; });

    fmt::print("{}", comparison_header);
    print_against("count for 10^6 in euro coins", timed(5, [&] { count(1'000'000); }),
                  "the textbook table", table);
    print_against("count for 10^18 in euro coins",
                  timed(5, [&] { count(change::amount_range.high); }), "the table, for 10^6",
                  table);
    for (const char* arguments : {"1500", "300 --coins 200,100,50,20,10,5,2,1",
                                  "3500 --coins 200,190,170,150,130,110,90,70,50"})
        right &= compare_listing(arguments);
    fmt::print("\nThe slowest of the {} published counts took {:.0f} ms.\n", rows.size(),
               1000 * slowest);
    return right;
}

bool knapsack_solver(const Options& options) {
    const auto rows = read_table(options.data / "knapsack" / "optima.tsv");
    bool right = true;
    std::vector<std::pair<knapsack::Puzzle, double>> solved;
    for (const auto& row : rows) {
        const std::string bytes = read(options.data / "knapsack" / row[0]);
        knapsack::Puzzle puzzle;
        const double seconds = timed(3, [&] {
            puzzle = knapsack::parse_file(bytes, {}).value().puzzle;
            const Decimal value = total_of(best_choice(puzzle).value(), puzzle).value;
            right &= std::abs((value - parse_decimal(row[3], "", knapsack::largest_number).value())
                                  .millionths) <= 50;
        });
        solved.emplace_back(puzzle, seconds);
    }
    const long megabytes = peak_megabytes();

    double ours = 0;
    double table = 0;
    double slowest = 0;
    int whole = 0;
    for (const auto& [puzzle, seconds] : solved) {
        slowest = std::max(slowest, seconds);
        if (!puzzle.balls.front().weight.is_whole()) continue;
        ++whole;
        ours += seconds;
        table +=
            timed(1, [&, &instance = puzzle] { right &= best_by_table(instance) > Decimal{}; });
    }
    fmt::print("{}", comparison_header);
    print_against(fmt::format("read and solve the {} instances with whole weights", whole), ours,
                  "the textbook table, value only", table);
    fmt::print("\nThe slowest of all {} took {:.0f} ms, in at most {} MB.\n", rows.size(),
               1000 * slowest, megabytes);
    return right;
}

}  // namespace parlour::bench
