#include "games/change/rules/rules.hpp"

#include <algorithm>

#include "games/change/rules/fewest.hpp"
#include "games/change/rules/ways.hpp"

namespace parlour::change {
namespace {

Cents owed(const Puzzle& puzzle, const State& state) {
    return puzzle.amount - value_of(state.tray, puzzle.coins);
}

Result<State> add_coin(const Puzzle& puzzle, State state, std::size_t index) {
    if (index >= puzzle.coins.size()) return fail("There is no such coin.");
    if (owed(puzzle, state) == 0)
        return fail("That is paid in full. Press Check, or take a coin back.");
    if (puzzle.coins[index] > owed(puzzle, state))
        return fail("That coin is too large: only {}¢ is left to pay.", owed(puzzle, state));
    ++state.tray[index];
    if (puzzle.goal == Goal::EveryWay && owed(puzzle, state) == 0) {
        if (std::ranges::find(state.found, state.tray) == state.found.end())
            state.found.push_back(state.tray);
        state.tray = Way(puzzle.coins.size());
    }
    return state;
}

Result<State> check(const Puzzle& puzzle, State state) {
    if (puzzle.goal == Goal::EveryWay) {
        if (state.found.empty())
            return fail("Find at least one way first: click coins until they make {}¢.",
                        puzzle.amount);
        if (state.found.size() == all_ways(puzzle).size()) state.outcome = Outcome::Won;
    } else {
        if (owed(puzzle, state) > 0)
            return fail("There is still {}¢ to pay. Add coins, then check.", owed(puzzle, state));
        if (coins_in(state.tray) == coins_in(*fewest_coins(puzzle.amount, puzzle.coins)))
            state.outcome = Outcome::Won;
    }
    ++state.checks;
    return state;
}

Puzzle random_fewest(Random& random) {
    while (true) {
        // Braces fix the order in which the numbers are drawn.
        const CoinSet coins{
            {1, random.between(3, 7), random.between(8, 15), random.between(16, 30)}};
        const Cents amount = random.between(20, 75);
        const std::int64_t best = coins_in(*fewest_coins(amount, coins));
        if (best >= 3 && best <= 6 && coins_in(*greedy_way(amount, coins)) > best)
            return {amount, coins};
    }
}

Puzzle random_every_way(Random& random) {
    while (true) {
        const CoinSet coins{{random.between(2, 4), random.between(5, 7), random.between(8, 12)}};
        Puzzle puzzle{random.between(14, 32), coins, Goal::EveryWay};
        const std::vector<Way> ways = all_ways(puzzle);
        if (Range{4, 6}.contains(std::ssize(ways)) &&
            std::ranges::all_of(ways, [](const Way& way) { return coins_in(way) <= 9; }))
            return puzzle;
    }
}

}  // namespace

Result<State> Rules::apply(const Puzzle& puzzle, const State& state, const Move& move) {
    if (const auto* add = std::get_if<AddCoin>(&move)) return add_coin(puzzle, state, add->index);
    if (std::holds_alternative<Check>(move)) return check(puzzle, state);
    State next = state;
    if (const auto* remove = std::get_if<RemoveCoin>(&move)) {
        if (remove->index >= puzzle.coins.size() || state.tray[remove->index] == 0)
            return fail("That coin is not on the tray.");
        --next.tray[remove->index];
    } else {
        if (puzzle.goal == Goal::Fewest)
            next.tray = fewest_coins(puzzle.amount, puzzle.coins).value_or(state.tray);
        next.outcome = Outcome::GaveUp;
    }
    return next;
}

std::vector<Way> all_ways(const Puzzle& puzzle) {
    return WayList::create(puzzle.amount, puzzle.coins)
        .value()
        .slice(0, std::numeric_limits<std::size_t>::max())
        .value();
}

Puzzle random_puzzle(Random& random, Goal goal) {
    return goal == Goal::Fewest ? random_fewest(random) : random_every_way(random);
}

}  // namespace parlour::change
