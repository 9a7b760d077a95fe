// Quick Colour's solver on pictures of more than 20 lines.

#include <algorithm>
#include "bench/bench.hpp"
#include "games/paint/solver/solver.hpp"
#include "os/stopwatch.hpp"
#include "support/boards.hpp"

namespace parlour::bench {
namespace {

using paint::Board;

constexpr double seconds_a_picture = 10;

struct Sprite {
    std::string_view name;
    /// The bound and the best known that version 0.1.0 gave in the same time, in the classic
    /// paints.
    std::string_view released;
};
constexpr std::array sprites{Sprite{"fish", "29 to 50"},    Sprite{"octopus", "24 to 42"},
                             Sprite{"onigiri", "20 to 28"}, Sprite{"scroll-fire", "32 to 68"},
                             Sprite{"sushi", "34 to 45"},   Sprite{"jar", ""}};

/// Adds the time of each 12×12 crop that is proven, and gives how many there are in all.
int time_crops(const Board& sprite, std::vector<double>& times) {
    constexpr paint::Size size{12, 12};
    const paint::Size corners{sprite.size().columns - size.columns + 1,
                              sprite.size().rows - size.rows + 1};
    for (const paint::Cell corner : corners.cells()) {
        Board crop{size, sprite.palette()};
        for (const paint::Cell cell : size.cells())
            crop[cell] = sprite[{corner.row + cell.row, corner.column + cell.column}];
        const os::Stopwatch stopwatch;
        if (solve(crop.cleared(), crop, {[&] { return stopwatch.seconds() > seconds_a_picture; }})
                .proven())
            times.push_back(stopwatch.seconds());
    }
    return corners.columns * corners.rows;
}

/// A row of the table. False if an answer is wrong.
bool report(const Sprite& sprite, const Board& target) {
    const os::Stopwatch stopwatch;
    std::optional<std::pair<int, double>> first;
    const paint::Solution best =
        solve(target.cleared(), target,
              {.should_stop = [&] { return stopwatch.seconds() > seconds_a_picture; },
               .on_progress =
                   [&](const paint::Solution& so_far) {
                       if (!first) first = {so_far.length(), stopwatch.seconds()};
                   }});
    const os::Stopwatch counting;
    const paint::Solution counted =
        solve(target.cleared(), target, {.parallel = false, .effort = paint::Effort::Full});
    fmt::print(
        "| {}, {}×{} | {} | {} in {:.0f} ms | {} to {} | {:.0f}% | {} | {} to {} in {:.1f} s |\n",
        sprite.name, target.size().columns, target.size().rows, target.palette().size(),
        first.value().first, 1000 * first.value().second, best.lower_bound, best.length(),
        100.0 * best.lower_bound / best.length(), target.palette().classic() ? sprite.released : "",
        counted.lower_bound, counted.length(), counting.seconds());
    return painted(target.cleared(), best.moves) == target &&
           painted(target.cleared(), counted.moves) == target &&
           std::max(best.lower_bound, counted.lower_bound) <=
               std::min(best.length(), counted.length());
}

}  // namespace

bool paint_sprites(const Options& options) {
    bool right = true;
    for (const picture::Colours colours : {picture::Colours::Classic, picture::Colours::Own}) {
        int crops = 0;
        std::vector<double> proofs;
        fmt::print(
            "| in {} | paints | first answer | after 10 s | share | version 0.1.0 | for stars "
            "|\n|---|---|---|---|---|---|---|\n",
            colours == picture::Colours::Own ? "its own colours" : "the classic paints");
        for (const Sprite& sprite : sprites) {
            const std::string png =
                read(options.data / "sprites" / fmt::format("{}.png", sprite.name));
            const Board target = fitted(read_source(png, colours).value());
            right &= report(sprite, target);
            if (target.size() == paint::Size{16, 16}) crops += time_crops(target, proofs);
        }
        fmt::print(
            "\nOf the {} crops of 12×12, {} were proven, in a median of {:.1f} s and at most "
            "{:.1f} s.",
            crops, proofs.size(), median(proofs), std::ranges::max(proofs));
        fmt::print("\nThe most memory so far was {} MB.\n\n", peak_megabytes());
    }
    return right;
}

}  // namespace parlour::bench
