#include <fmt/format.h>

#include <set>

#include "bench/bench.hpp"
#include "engine/daily.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/change/solver/analysis.hpp"
#include "games/colour/rules/one_shot.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/knapsack/solver/analysis.hpp"
#include "games/list.hpp"
#include "os/stopwatch.hpp"

namespace parlour::bench {
namespace {

/// This is the measure that rises through the game's week.
int hardness_of(const GameRecord& daily) {
    if (const auto round = decode<colour::OneShot>(daily.code))
        return colour::subtlety_of(round->secrets.front());
    if (const auto shelf = decode<ball::Rules>(daily.code)) return shelf->boxes;
    if (const auto coins = decode<change::Rules>(daily.code)) return difficulty_of(*coins);
    if (const auto balls = decode<knapsack::Rules>(daily.code)) return difficulty_of(*balls);
    return daily.result.par.value();
}

}  // namespace

bool dailies(const Options& /*options*/) {
    constexpr int weeks = 52;
    const Date monday = std::chrono::year{2027} / 1 / 4;
    bool distinct = true;
    fmt::print("{:<20} repeats  median ms  slowest ms  measure, from Monday to Sunday\n", "");
    for (const GameModule& game : all_games()) {
        std::set<std::string> codes;
        std::vector<double> times(7 * std::size_t{weeks});
        std::array<std::set<int>, 7> measures;
        for (int day = 0; day < 7 * weeks; ++day) {
            const os::Stopwatch stopwatch;
            const GameRecord daily = daily_puzzle(game, monday + std::chrono::days{day});
            times[day] = 1000 * stopwatch.seconds();
            codes.insert(daily.code);
            measures.at(day % 7).insert(hardness_of(daily));
        }
        distinct &= codes.size() == times.size();
        fmt::print("{:<20} {:7}  {:9.2f}  {:10.1f} ", game.title, times.size() - codes.size(),
                   median(times), std::ranges::max(times));
        for (const std::set<int>& seen : measures)
            fmt::print(" {}-{}", *seen.begin(), *seen.rbegin());
        fmt::print("\n");
    }
    return distinct;
}

}  // namespace parlour::bench
