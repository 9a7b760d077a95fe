#include "engine/replay.hpp"
#include "games/change/solver/analysis.hpp"

namespace parlour::change {
namespace {

RatedPuzzle random_rated(Random& random) {
    const int kinds = random.between(2, 5);
    const int largest = random.between(5 * kinds, 12 * kinds);
    while (true) {
        std::vector<Cents> coins{1, largest};
        for (int coin = 1; coin < kinds; ++coin) coins.push_back(random.between(3, largest - 1));
        const Puzzle puzzle{
            random.between(largest + 1, std::min<int>(5 * largest, playable_amounts.high)),
            CoinSet{coins}};
        if (Range{3, 7}.contains(coin_count(*fewest_coins(puzzle.amount, puzzle.coins))))
            return {unplayed<Rules>(puzzle), difficulty_of(puzzle)};
    }
}

RatedPuzzle deal_coins_near(Random& random, int rating) {
    return nearest_to(rating, [&] { return random_rated(random); });
}

/// Returns a game with the coins of the first tray that was checked, from the largest down to the
/// first wrong one, which is left out.
GameRecord tray_before_mistake(const GameRecord& lost) {
    const Session<Rules> played = replay<Rules>(lost).value();
    Session<Rules> game{played.puzzle(), played.perfect()};
    const Way& tray = first_answer(played).tray;
    for (std::size_t index = 0; index < tray.size(); ++index) {
        for (int copy = 0; copy < tray[index]; ++copy) {
            Way longer = game.state().tray;
            ++longer[index];
            if (best_finish(game.puzzle(), game.perfect(), longer) !=
                coin_count(game.perfect().fewest))
                return record_of(game);
            game.play(AddCoin{index});
        }
    }
    return record_of(game);
}

}  // namespace

int difficulty_of(const Puzzle& puzzle) {
    // Each amount has its fewest coins, and the chance of paying it with so few.
    std::vector<int> fewest(puzzle.amount + 1, std::numeric_limits<int>::max() - 1);
    std::vector<double> chance(puzzle.amount + 1);
    fewest[0] = 0;
    chance[0] = 1;
    for (Cents owed = 1; owed <= puzzle.amount; ++owed) {
        double all = 0;
        for (const Cents coin : puzzle.coins.values()) {
            if (coin > owed) continue;
            const auto appeal = static_cast<double>(coin * coin * coin);
            all += appeal;
            const int coins = fewest[owed - coin] + 1;
            if (coins < fewest[owed]) chance[owed] = 0;
            if (coins <= fewest[owed]) chance[owed] += appeal * chance[owed - coin];
            fewest[owed] = std::min(fewest[owed], coins);
        }
        if (all > 0) chance[owed] /= all;
    }
    return difficulty_by_chance(chance.back());
}

Practice practice() { return {fewest_kind, deal_coins_near, tray_before_mistake}; }

}  // namespace parlour::change
