#include "games/change/rules/analysis.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/change/rules/fewest.hpp"

namespace parlour::change {
namespace {

std::size_t largest_in(const Way& way) {
    return std::ranges::find_if(way, [](std::int64_t count) { return count > 0; }) - way.begin();
}

std::string fewest_hint(const Puzzle& puzzle, const PerfectPlay& perfect, const Way& tray) {
    const std::optional<std::int64_t> finish = best_finish(puzzle, perfect, tray);
    if (finish != coins_in(perfect.fewest)) {
        // Coins that a best way has no room for are to blame, and there must be one.
        std::size_t index = 0;
        while (tray[index] <= perfect.fewest[index]) ++index;

        return fmt::format(
            "Take back a {}¢ coin: {}", puzzle.coins[index],
            finish ? fmt::format("with this tray you would need {}, and there is a shorter way.",
                                 count_of(*finish, "coin"))
                   : "nothing makes up the rest.");
    }
    const Cents left = puzzle.amount - value_of(tray, puzzle.coins);
    if (left == 0) return "Press Check: no way has fewer coins.";
    const Way rest = *fewest_coins(left, puzzle.coins);
    const Cents coin = puzzle.coins[largest_in(rest)];
    if (coin == left) return fmt::format("Add {}¢: it pays all that is left.", coin);
    return fmt::format("Add {}¢: the other {}¢ then takes only {}.", coin, left - coin,
                       count_of(coins_in(rest) - 1, "coin"));
}

std::string every_way_hint(const Puzzle& puzzle, const std::vector<Way>& found) {
    for (const Way& way : all_ways(puzzle)) {
        if (std::ranges::find(found, way) != found.end()) continue;
        const std::size_t index = largest_in(way);
        const Cents rest = puzzle.amount - way[index] * puzzle.coins[index];
        const std::string start = fmt::format("You are missing a way that starts with {} × {}¢",
                                              way[index], puzzle.coins[index]);
        return rest == 0 ? start + ": they need no other coin."
                         : fmt::format("{}: smaller coins can make the other {}¢.", start, rest);
    }
    return "Press Check: you have them all.";
}

}  // namespace

std::optional<std::int64_t> best_finish(const Puzzle& puzzle, const PerfectPlay& perfect,
                                        const Way& tray) {
    const auto rest = perfect.coins_for.at(puzzle.amount - value_of(tray, puzzle.coins));
    return rest ? std::optional{coins_in(tray) + *rest} : std::nullopt;
}

std::string hint_text(const Puzzle& puzzle, const State& state) {
    const PerfectPlay perfect = Rules::solve(puzzle);
    if (!best_finish(puzzle, perfect, state.tray) && puzzle.goal == Goal::EveryWay)
        return "Take a coin back: no coins make up the rest.";
    return puzzle.goal == Goal::Fewest ? fewest_hint(puzzle, perfect, state.tray)
                                       : every_way_hint(puzzle, state.found);
}

}  // namespace parlour::change
