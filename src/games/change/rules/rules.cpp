#include "games/change/rules/rules.hpp"

#include <algorithm>

#include "games/change/solver/fewest.hpp"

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
    }
    return state;
}

Result<State> trade_coin(const Puzzle& puzzle, State state, std::size_t index) {
    if (index >= puzzle.coins.size() || owed(puzzle, state) > 0)
        return add_coin(puzzle, state, index);
    for (std::size_t other = puzzle.coins.size(); other-- > 0;) {
        while (other != index && state.tray[other] > 0 && owed(puzzle, state) < puzzle.coins[index])
            --state.tray[other];
    }
    if (owed(puzzle, state) < puzzle.coins[index])
        return fail("No more {}¢ coins fit. Try another coin.", puzzle.coins[index]);
    return add_coin(puzzle, state, index);
}

Result<State> arrange(const Puzzle& puzzle, State state, const Way& tray) {
    const auto countable = [&](std::int64_t count) {
        return Range{0, puzzle.amount}.contains(count);
    };
    if (tray.size() != puzzle.coins.size() || !std::ranges::all_of(tray, countable) ||
        value_of(tray, puzzle.coins) > puzzle.amount)
        return fail("Those coins do not fit on the tray.");
    state.tray = tray;
    return state;
}

Result<State> check(const Puzzle& puzzle, const PerfectPlay& perfect, State state) {
    if (puzzle.goal == Goal::EveryWay) {
        if (state.found.empty())
            return fail("Find at least one way first: pay coins until they make {}¢.",
                        puzzle.amount);
        if (state.found.size() == perfect.ways.size()) state.outcome = Outcome::Won;
    } else {
        if (owed(puzzle, state) > 0)
            return fail("There is still {}¢ to pay. Add coins, then check.", owed(puzzle, state));
        if (coin_count(state.tray) == coin_count(perfect.fewest)) state.outcome = Outcome::Won;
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
        const std::int64_t best = coin_count(*fewest_coins(amount, coins));
        if (best >= 3 && best <= 6 && coin_count(*greedy_way(amount, coins)) > best)
            return {amount, coins};
    }
}

Puzzle random_every_way(Random& random) {
    while (true) {
        const CoinSet coins{{random.between(2, 4), random.between(5, 7), random.between(8, 12)}};
        Puzzle puzzle{random.between(14, 32), coins, Goal::EveryWay};
        const std::vector<Way> ways = all_ways(puzzle);
        if (Range{4, 6}.contains(std::ssize(ways)) &&
            std::ranges::all_of(ways, [](const Way& way) { return coin_count(way) <= 9; }))
            return puzzle;
    }
}

}  // namespace

PerfectPlay Rules::solve(const Puzzle& puzzle) {
    const auto& [amount, coins, goal] = puzzle;
    PerfectPlay perfect{fewest_coins(amount, coins).value(), greedy_way(amount, coins),
                        smallest_counterexample(coins)};
    if (goal == Goal::EveryWay) perfect.ways = all_ways(puzzle);
    for (Cents part = 0; part <= amount; ++part) {
        const std::optional<Way> way = fewest_coins(part, coins);
        perfect.fewest_by_amount.push_back(way ? std::optional{coin_count(*way)} : std::nullopt);
    }
    return perfect;
}

Result<State> Rules::apply(const Puzzle& puzzle, const PerfectPlay& perfect, const State& state,
                           const Move& move) {
    if (const auto* add = std::get_if<AddCoin>(&move)) {
        Result<State> next = add_coin(puzzle, state, add->index);
        if (next && puzzle.goal == Goal::EveryWay && owed(puzzle, *next) == 0)
            next->tray = start(puzzle).tray;
        return next;
    }
    if (const auto* trade = std::get_if<TradeCoin>(&move))
        return trade_coin(puzzle, state, trade->index);
    if (const auto* whole = std::get_if<Arrange>(&move))
        return arrange(puzzle, state, whole->answer);
    if (std::holds_alternative<Check>(move)) return check(puzzle, perfect, state);
    State next = state;
    if (const auto* remove = std::get_if<RemoveCoin>(&move)) {
        if (remove->index >= puzzle.coins.size() || state.tray[remove->index] == 0)
            return fail("That coin is not on the tray.");
        --next.tray[remove->index];
    } else {
        if (puzzle.goal == Goal::Fewest) next.tray = perfect.fewest;
        next.outcome = Outcome::GaveUp;
    }
    return next;
}

Result<void> playable(const Puzzle& puzzle) {
    if (!playable_amounts.contains(puzzle.amount) || puzzle.coins.size() > most_playable_coins)
        return fail("A puzzle has an amount up to {}, and at most {} coins.", playable_amounts.high,
                    most_playable_coins);
    return playable_with(count_playable_ways(puzzle.amount, puzzle.coins), puzzle.goal);
}

Result<void> playable_with(std::int64_t ways, Goal goal) {
    if (ways == 0) return fail("These coins cannot make that amount.");
    if (goal == Goal::EveryWay && ways > most_ways_to_find)
        return fail("Find all is for amounts with at most {} ways.", most_ways_to_find);
    return {};
}

Puzzle random_puzzle(Random& random, Goal goal) {
    return goal == Goal::Fewest ? random_fewest(random) : random_every_way(random);
}

}  // namespace parlour::change
