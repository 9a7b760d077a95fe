// Quick Colour's solver in the middle of a game, which is what a hint waits for.

#include <algorithm>
#include <cstdio>

#include "bench/bench.hpp"
#include "games/paint/solver/solver.hpp"
#include "os/stopwatch.hpp"
#include "support/positions.hpp"

namespace parlour::bench {
namespace {

using paint::Problem;

constexpr double most_seconds = 10;

struct Timed {
    Problem position;
    paint::Solution solution;
    double seconds = 0;
};

Timed timed(const Problem& position) {
    const os::Stopwatch stopwatch;
    paint::Solution solution =
        paint::solve(position.start, position.target,
                     {.should_stop = [&] { return stopwatch.seconds() > most_seconds; },
                      .parallel = false,
                      .effort = paint::Effort::Full});
    return {position, std::move(solution), stopwatch.seconds()};
}

/// Changes the start a cell at a time, and keeps each change that makes the search no shorter.
Timed made_harder(Timed hardest, Random& random) {
    constexpr int tries = 40;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Problem position = hardest.position;
        const paint::Cell cell = random.pick(position.size().cells());
        position.start[cell] = position.start[cell] == position.target[cell]
                                   ? position.start.palette().ground()
                                   : position.target[cell];
        Timed changed = timed(position);
        if (changed.solution.nodes >= hardest.solution.nodes) hardest = std::move(changed);
    }
    return hardest;
}

std::vector<Timed> random_positions(int count, int lines, const paint::Palette& palette,
                                    Random& random) {
    std::vector<Timed> all;
    for (int index = 0; index < count; ++index) {
        const int rows = random.between(lines - 14, 12);
        all.push_back(timed(testing::random_position(random, {lines - rows, rows}, palette)));
    }
    return all;
}

/// A row of the table. False if an answer is wrong.
bool report(std::string_view name, const std::vector<Timed>& all) {
    std::vector<double> seconds(all.size());
    std::ranges::transform(all, seconds.begin(), &Timed::seconds);
    const Timed slowest = std::ranges::max(all, {}, &Timed::seconds);
    fmt::print("| {} | {} of {} | {:.0f} | {:.0f} | {:.1f} | {} | {} |\n", name,
               std::ranges::count_if(all, &paint::Solution::proven, &Timed::solution), all.size(),
               1000 * median(seconds), 1000 * slowest.seconds, slowest.seconds / median(seconds),
               slowest.solution.nodes, peak_megabytes());
    std::fflush(stdout);
    return std::ranges::all_of(all, [](const Timed& one) {
        return painted(one.position.start, one.solution.moves) == one.position.target &&
               (one.solution.proven() || one.seconds > most_seconds ||
                !quickly_proven(one.position.size()));
    });
}

}  // namespace

bool paint_positions(const Options& options) {
    constexpr int hardened = 5;
    const auto stripes = [&](const char* name) {
        return testing::board_of(
            read(options.data / "as-saved" / fmt::format("stripes-{}.txt", name)));
    };
    fmt::print(
        "| positions | proven in 10 s | median, ms | slowest, ms | against the median | its nodes "
        "| most "
        "MB so far |\n|---|---|---|---|---|---|---|\n");
    bool right =
        report("the reference data's stripes", {timed({stripes("start"), stripes("target")})});
    const std::array palettes{paint::Palette{}, testing::palette_of(paint::most_paints)};
    for (const paint::Palette& palette : palettes) {
        Random random{1};
        std::vector<Timed> all = random_positions(600, 20, palette, random);
        right &= report(fmt::format("20 lines, up to {} paints", palette.size()), all);
        if (!palette.classic()) continue;
        std::ranges::sort(all, std::greater{}, [](const Timed& one) { return one.solution.nodes; });
        all.resize(hardened);
        for (Timed& one : all) one = made_harder(one, random);
        right &= report("the hardest of those, made harder", all);
    }
    for (const paint::Palette& palette : palettes) {
        Random random{2};
        right &= report(fmt::format("24 lines, up to {} paints", palette.size()),
                        random_positions(40, 24, palette, random));
    }
    return right;
}

}  // namespace parlour::bench
