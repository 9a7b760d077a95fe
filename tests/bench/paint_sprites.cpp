// Quick Colour's solver on pictures that are too large to prove.

#include "bench/bench.hpp"
#include "games/paint/rules/files/picture.hpp"
#include "games/paint/rules/solver/solver.hpp"
#include "platform/desktop/stopwatch.hpp"

namespace parlour::bench {

bool paint_sprites(const Options& options) {
    constexpr double seconds = 10;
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
                         {.should_stop = [&] { return stopwatch.seconds() > seconds; },
                          .on_progress =
                              [&](const paint::Solution& so_far) {
                                  if (!first) first = {so_far.length(), stopwatch.seconds()};
                              }});
        fmt::print("| {}, {}×{} | {} | {:.0f} | {} | {} | {:.0f}% |\n", name, target.size().columns,
                   target.size().rows, first.value().first, 1000 * first.value().second,
                   best.length(), best.lower_bound, 100.0 * best.lower_bound / best.length());
        right &= painted(blank, best.moves) == target && best.lower_bound <= best.length();
    }
    fmt::print("\nThe most memory was {} MB.\n", peak_megabytes());
    return right;
}

}  // namespace parlour::bench
