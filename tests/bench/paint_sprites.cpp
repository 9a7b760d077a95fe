// Quick Colour's solver on pictures that are too large to prove.

#include <algorithm>
#include "bench/bench.hpp"
#include "games/paint/rules/files/picture.hpp"
#include "games/paint/rules/solver/solver.hpp"
#include "platform/desktop/stopwatch.hpp"

namespace parlour::bench {
namespace {

constexpr double seconds_a_picture = 10;

/// Adds the time of each 12×12 crop that is proven, and gives how many there are in all.
int time_crops(const paint::Board& sprite, std::vector<double>& times) {
    constexpr paint::Size size{12, 12};
    const paint::Size corners{sprite.size().columns - size.columns + 1,
                              sprite.size().rows - size.rows + 1};
    for (const paint::Cell corner : corners.cells()) {
        paint::Board crop{size};
        for (const paint::Cell cell : size.cells())
            crop[cell] = sprite[{corner.row + cell.row, corner.column + cell.column}];
        const platform::Stopwatch stopwatch;
        if (paint::solve(paint::Board{size}, crop,
                         {[&] { return stopwatch.seconds() > seconds_a_picture; }})
                .proven())
            times.push_back(stopwatch.seconds());
    }
    return corners.columns * corners.rows;
}

}  // namespace

bool paint_sprites(const Options& options) {
    int crops = 0;
    std::vector<double> proofs;
    bool right = true;
    fmt::print(
        "| sprite | first answer | in ms | best known | bound | share "
        "|\n|---|---|---|---|---|---|\n");
    for (const std::string name : {"fish", "octopus", "onigiri", "scroll-fire", "sushi", "jar"}) {
        const paint::Board target =
            picture::read_board(read(options.data / "sprites" / (name + ".png"))).value();
        const paint::Board blank{target.size()};
        const platform::Stopwatch stopwatch;
        std::optional<std::pair<int, double>> first;
        const paint::Solution best =
            paint::solve(blank, target,
                         {.should_stop = [&] { return stopwatch.seconds() > seconds_a_picture; },
                          .on_progress =
                              [&](const paint::Solution& so_far) {
                                  if (!first) first = {so_far.length(), stopwatch.seconds()};
                              }});
        fmt::print("| {}, {}×{} | {} | {:.0f} | {} | {} | {:.0f}% |\n", name, target.size().columns,
                   target.size().rows, first.value().first, 1000 * first.value().second,
                   best.length(), best.lower_bound, 100.0 * best.lower_bound / best.length());
        right &= painted(blank, best.moves) == target && best.lower_bound <= best.length();
        if (target.size() == paint::Size{16, 16}) crops += time_crops(target, proofs);
    }
    fmt::print(
        "\nOf the {} crops of 12×12, {} were proven, in a median of {:.1f} s and at most {:.1f} s.",
        crops, proofs.size(), median(proofs), std::ranges::max(proofs));
    fmt::print("\nThe most memory was {} MB.\n", peak_megabytes());
    return right;
}

}  // namespace parlour::bench
