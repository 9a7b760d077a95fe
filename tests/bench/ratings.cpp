#include <fmt/format.h>

#include <array>
#include <utility>
#include "bench/bench.hpp"
#include "games/list.hpp"
#include "support/simulated_players.hpp"

namespace parlour::bench {

bool ratings(const Options& /*options*/) {
    constexpr Range span{700, 1900};
    constexpr int band = 300;
    bool ordered = true;
    for (const GameModule& game : all_games()) {
        if (!testing::is_simulated(game)) continue;
        Random random{1};
        const std::vector<RatedPuzzle> pool = testing::rated_pool(game, span, 240, random);
        fmt::print("{}\n  tries  rating  mean score, by difficulty from {} in bands of {}\n",
                   game.title, span.low, band);
        int weaker = 0;
        for (const int tries : {1, 4, 16, 64}) {
            const int rating = testing::simulated_rating(pool, tries, 400, random);
            ordered &= rating > std::exchange(weaker, rating);
            std::array<double, span.size() / band> scores{};
            std::array<int, scores.size()> counts{};
            for (const RatedPuzzle& puzzle : pool) {
                const auto index = std::clamp<std::int64_t>((puzzle.difficulty - span.low) / band,
                                                            0, scores.size() - 1);
                scores.at(index) += testing::simulated_score(puzzle.game, tries, random);
                ++counts.at(index);
            }
            fmt::print("  {:5}  {:6}", tries, rating);
            for (std::size_t index = 0; index < scores.size(); ++index)
                fmt::print("  {:.2f} of {}", scores.at(index) / counts.at(index), counts.at(index));
            fmt::print("\n");
        }
    }
    return ordered;
}

}  // namespace parlour::bench
