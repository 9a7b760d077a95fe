#include "games/change/rules.hpp"

#include "games/change/fewest.hpp"

namespace parlour::change {

Result<State> Rules::apply(const Puzzle& puzzle, const State& state, const Move& move) {
    State next = state;
    const Cents owed = puzzle.amount - value_of(state.tray, puzzle.coins);
    if (const auto* add = std::get_if<AddCoin>(&move)) {
        if (add->index >= puzzle.coins.size()) return fail("There is no such coin.");
        if (puzzle.coins[add->index] > owed) {
            if (owed == 0) return fail("That is paid in full. Press Check, or take a coin back.");
            return fail("That coin is too large: only {}¢ is left to pay.", owed);
        }
        ++next.tray[add->index];
    } else if (const auto* remove = std::get_if<RemoveCoin>(&move)) {
        if (remove->index >= puzzle.coins.size() || state.tray[remove->index] == 0) {
            return fail("That coin is not on the tray.");
        }
        --next.tray[remove->index];
    } else {
        const std::optional<Way> best = fewest_coins(puzzle.amount, puzzle.coins);
        if (!best) return fail("These coins cannot make {}¢.", puzzle.amount);
        if (std::holds_alternative<GiveUp>(move)) {
            next.tray = *best;
            next.outcome = Outcome::GaveUp;
            return next;
        }
        if (owed > 0) return fail("There is still {}¢ to pay. Add coins, then check.", owed);
        ++next.checks;
        if (coins_in(state.tray) == coins_in(*best)) next.outcome = Outcome::Won;
    }
    return next;
}

Puzzle random_puzzle(Random& random) {
    while (true) {
        // Braces fix the order in which the numbers are drawn.
        const CoinSet coins{
            {1, random.between(3, 7), random.between(8, 15), random.between(16, 30)}};
        const Cents amount = random.between(20, 75);
        const std::int64_t best = coins_in(*fewest_coins(amount, coins));
        if (best >= 3 && best <= 6 && coins_in(*greedy_way(amount, coins)) > best) {
            return {amount, coins};
        }
    }
}

}  // namespace parlour::change
