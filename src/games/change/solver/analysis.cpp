#include "games/change/solver/analysis.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/change/solver/fewest.hpp"

namespace parlour::change {
namespace {

std::size_t largest_in(const Way& way) {
    return std::ranges::find_if(way, [](std::int64_t count) { return count > 0; }) - way.begin();
}

ItemHint hint_about_coin(std::size_t coin, std::string words, bool take_back = false) {
    return {std::move(words), static_cast<int>(coin), take_back};
}

/// Returns the index of the largest coin of which `tray` has more than `way`. Such a coin must
/// exist.
std::size_t first_surplus(const Way& tray, const Way& way) {
    return std::ranges::mismatch(tray, way, std::less_equal{}).in1 - tray.begin();
}

ItemHint fewest_hint(const Puzzle& puzzle, const PerfectPlay& perfect, const Way& tray) {
    const std::optional<std::int64_t> finish = best_finish(puzzle, perfect, tray);
    if (finish != coin_count(perfect.fewest)) {
        const std::size_t index = first_surplus(tray, perfect.fewest);
        return hint_about_coin(
            index,
            fmt::format(
                "Take back a {}¢ coin: {}", puzzle.coins[index],
                finish
                    ? fmt::format("with this tray you would need {}, and there is a shorter way.",
                                  count_of(*finish, "coin"))
                    : "nothing makes up the rest."),
            true);
    }
    const Cents left = puzzle.amount - value_of(tray, puzzle.coins);
    if (left == 0) return {"Press Check: no way has fewer coins."};
    const Way rest = *fewest_coins(left, puzzle.coins);
    const std::size_t index = largest_in(rest);
    const Cents coin = puzzle.coins[index];
    if (coin == left)
        return hint_about_coin(index, fmt::format("Add {}¢: it pays all that is left.", coin));
    return hint_about_coin(index, fmt::format("Add {}¢: the other {}¢ then takes only {}.", coin,
                                              left - coin, count_of(coin_count(rest) - 1, "coin")));
}

ItemHint every_way_hint(const Puzzle& puzzle, const PerfectPlay& perfect, const State& state) {
    if (!best_finish(puzzle, perfect, state.tray)) {
        const std::size_t index = first_surplus(state.tray, perfect.ways.front());
        return hint_about_coin(
            index,
            fmt::format("Take back a {}¢ coin: no coins make up the rest.", puzzle.coins[index]),
            true);
    }
    for (const Way& way : perfect.ways) {
        if (std::ranges::find(state.found, way) != state.found.end()) continue;
        const std::size_t index = largest_in(way);
        const Cents rest = puzzle.amount - way[index] * puzzle.coins[index];
        const std::string start = fmt::format("You are missing a way that starts with {} × {}¢",
                                              way[index], puzzle.coins[index]);
        return hint_about_coin(
            index, rest == 0
                       ? start + ": it needs no other coin."
                       : fmt::format("{}: smaller coins can make the other {}¢.", start, rest));
    }
    return {"Press Check: you have them all."};
}

}  // namespace

std::optional<std::int64_t> best_finish(const Puzzle& puzzle, const PerfectPlay& perfect,
                                        const Way& tray) {
    const auto rest = perfect.fewest_by_amount.at(puzzle.amount - value_of(tray, puzzle.coins));
    return rest ? std::optional{coin_count(tray) + *rest} : std::nullopt;
}

std::vector<Cents> owed_along_best_way(const Puzzle& puzzle, const PerfectPlay& perfect) {
    std::vector<Cents> owed{puzzle.amount};
    for (const Cents coin : coins_of(perfect.fewest, puzzle.coins))
        owed.push_back(owed.back() - coin);
    return owed;
}

Recap Rules::recap(const Session<Rules>& game, const std::stop_token& /*stop*/) {
    return recap_of_checks(game, [&](const Move& move, const State& /*after*/) {
        const CoinSet& coins = game.puzzle().coins;
        if (const auto* removed = std::get_if<RemoveCoin>(&move))
            return fmt::format("{}¢ taken back", coins[removed->index]);
        const auto* added = std::get_if<AddCoin>(&move);
        return fmt::format("{}¢ paid",
                           coins[added ? added->index : std::get<TradeCoin>(move).index]);
    });
}

ItemHint hint_for(const Puzzle& puzzle, const State& state) {
    const PerfectPlay perfect = Rules::solve(puzzle);
    return puzzle.goal == Goal::Fewest ? fewest_hint(puzzle, perfect, state.tray)
                                       : every_way_hint(puzzle, perfect, state);
}

}  // namespace parlour::change
