// Quick Colour's solver in the middle of a game, which is what a hint waits for.

#include <algorithm>
#include "bench/bench.hpp"
#include "games/paint/rules/solver/solver.hpp"
#include "platform/desktop/stopwatch.hpp"
#include "support/positions.hpp"

namespace parlour::bench {
namespace {

using paint::Problem;

struct Timed {
    Problem position;
    paint::Solution solution;
    double seconds = 0;
};

Timed timed(const Problem& position) {
    const platform::Stopwatch stopwatch;
    paint::Solution solution = paint::solve(position.start, position.target);
    return {position, std::move(solution), stopwatch.seconds()};
}

/// Changes the start a cell at a time, and keeps each change that makes the search no shorter.
Timed made_harder(Timed hardest, Random& random) {
    constexpr int tries = 40;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Problem position = hardest.position;
        const paint::Cell cell = random.pick(position.size().cells());
        position.start[cell] = position.start[cell] == position.target[cell]
                                   ? paint::Paint::White
                                   : position.target[cell];
        Timed changed = timed(position);
        if (changed.solution.nodes >= hardest.solution.nodes) hardest = std::move(changed);
    }
    return hardest;
}

}  // namespace

bool paint_positions(const Options& options) {
    constexpr int count = 600;
    constexpr int hardened = 5;
    Random random{1};
    std::vector<Timed> all;
    std::vector<double> seconds;
    for (int index = 0; index < count; ++index) {
        const int rows = random.between(6, 12);
        all.push_back(timed(testing::random_position(random, {20 - rows, rows})));
        seconds.push_back(all.back().seconds);
    }

    const double usual = median(seconds);
    bool right = true;
    const auto print = [&](std::string_view name, const Timed& one) {
        fmt::print("| {} | {} | {} | {:.0f} | {:.1f} |\n", name, one.solution.length(),
                   one.solution.nodes, 1000 * one.seconds, one.seconds / usual);
    };
    fmt::print("| position | par | nodes | ms | against the median |\n|---|---|---|---|---|\n");
    const auto stripes = [&](const char* name) {
        return testing::board_of(
            read(options.data / "as-saved" / fmt::format("stripes-{}.txt", name)));
    };
    print("the reference data's stripes", timed({stripes("start"), stripes("target")}));
    print(fmt::format("the slowest of {}", count), std::ranges::max(all, {}, &Timed::seconds));

    std::ranges::sort(all, std::greater{}, [](const Timed& one) { return one.solution.nodes; });
    for (int index = 0; index < hardened; ++index) all[index] = made_harder(all[index], random);
    print(fmt::format("the slowest after making {} harder", hardened),
          std::ranges::max(all, {}, &Timed::seconds));
    for (const auto& [position, solution, time] : all)
        right &= solution.proven() && painted(position.start, solution.moves) == position.target;
    fmt::print("\nThe median took {:.0f} ms, and the most memory was {} MB.\n", 1000 * usual,
               peak_megabytes());
    return right;
}

}  // namespace parlour::bench
