#include "games/knapsack/solver/analysis.hpp"

#include <algorithm>

#include <numeric>
#include "games/knapsack/rules/rules.hpp"
#include "games/knapsack/solver/solver.hpp"

namespace parlour::knapsack {
namespace {

/// Returns the next row of the dynamic-programming table, in which `ball` may also be packed.
std::vector<Decimal> row_with(const Ball& ball, const std::vector<Decimal>& above) {
    std::vector<Decimal> row = above;
    for (std::int64_t room = ball.weight.whole_part(); room < std::ssize(row); ++room)
        row[room] = std::max(above[room], above[room - ball.weight.whole_part()] + ball.value);
    return row;
}

/// Returns the best balls to add to a sack.
Choice best_additions(Puzzle puzzle, const Choice& sack) {
    puzzle.capacity = puzzle.capacity - total_of(sack, puzzle).weight;
    for (const int ball : sack) puzzle.balls[ball].value = {};
    return best_choice(puzzle).value();
}

}  // namespace

Decimal best_finish(const Puzzle& puzzle, const Choice& sack) {
    return total_of(sack, puzzle).value + total_of(best_additions(puzzle, sack), puzzle).value;
}

Recap Rules::recap(const Session<Rules>& game, const std::stop_token& /*stop*/) {
    return recap_of_checks(game, [&](const Move& move, const State& after) {
        const int ball = std::get<MoveBall>(move).ball;
        return fmt::format("ball {}, worth {}, {}", ball + 1,
                           dollars(game.puzzle().balls[ball].value),
                           std::ranges::count(after.sack, ball) > 0 ? "packed" : "taken out");
    });
}

ItemHint hint_for(const Puzzle& puzzle, const Choice& sack) {
    const Choice best = best_choice(puzzle).value();
    const Choice additions = best_additions(puzzle, sack);
    const Decimal reach = best_finish(puzzle, sack);
    if (reach < total_of(best, puzzle).value) {
        const int ball = *std::ranges::find_if(
            sack, [&](int packed) { return !std::ranges::binary_search(best, packed); });
        return {fmt::format("Take out ball {}: with what is packed now, the sack can reach only "
                            "{}, which is not "
                            "the best.",
                            ball + 1, dollars(reach)),
                ball, true};
    }
    if (additions.empty()) return {"Press Check: no sack is worth more."};
    const int ball =
        std::ranges::max(additions, {}, [&](int added) { return puzzle.balls[added].value; });
    if (!puzzle.weighted())
        return {fmt::format("Pack ball {}: every ball takes the same room, and it is worth the "
                            "most of those left.",
                            ball + 1),
                ball};
    if (additions.size() == 1)
        return {fmt::format("Pack ball {}: nothing makes better use of the room that is left.",
                            ball + 1),
                ball};
    const Decimal room =
        puzzle.capacity - total_of(sack, puzzle).weight - puzzle.balls[ball].weight;
    return {fmt::format("Pack ball {}: it leaves {} kg, in which other balls can add {}.", ball + 1,
                        to_string(room),
                        dollars(total_of(additions, puzzle).value - puzzle.balls[ball].value)),
            ball};
}

CapacityChart chart_capacities(Puzzle puzzle, int largest_capacity) {
    CapacityChart chart{
        std::vector<Decimal>(largest_capacity + 1), {}, best_choice(puzzle).value()};
    for (const Ball& ball : puzzle.balls) chart.best = row_with(ball, chart.best);
    for (int room = 0; room <= largest_capacity; ++room) {
        puzzle.capacity = Decimal::whole(room);
        const auto worth = [&](Greed greed) {
            return total_of(greedy_choice(puzzle, greed), puzzle).value;
        };
        chart.greedy.push_back(std::max(worth(Greed::ByValue), worth(Greed::ByRatio)));
    }
    return chart;
}

std::int64_t table_step(const Puzzle& puzzle) {
    std::int64_t step = 0;
    for (const Ball& ball : puzzle.balls) step = std::gcd(step, ball.weight.whole_part());
    return std::clamp<std::int64_t>(step, 1, puzzle.capacity.whole_part() + 1);
}

bool has_table(const Puzzle& puzzle) {
    return puzzle.balls.size() <= Table::most_balls &&
           puzzle.capacity.whole_part() / table_step(puzzle) <= Table::last_column;
}

Result<Table> fill_table(const Puzzle& puzzle) {
    const std::int64_t step = table_step(puzzle);
    const auto last = static_cast<int>(puzzle.capacity.whole_part() / step);
    if (!has_table(puzzle)) {
        return fail(
            "The table is drawn for up to {} balls, and a capacity of {} times a number that "
            "divides every weight. A larger one would be too small to read.",
            Table::most_balls, Table::last_column);
    }
    const auto columns_of = [&](const Ball& ball) {
        return (ball.weight.whole_part() + step - 1) / step;
    };
    Table table{static_cast<int>(step),
                {std::vector<Decimal>(last + 1)},
                std::vector<int>(puzzle.balls.size() + 1, last)};
    for (const Ball& ball : puzzle.balls)
        table.best.push_back(
            row_with({ball.value, Decimal::whole(columns_of(ball))}, table.best.back()));
    for (std::size_t row = puzzle.balls.size(); row > 0; --row) {
        const int column = table.column_at[row];
        const bool packed = table.best[row][column] != table.best[row - 1][column];
        table.column_at[row - 1] =
            column - (packed ? static_cast<int>(columns_of(puzzle.balls[row - 1])) : 0);
    }
    return table;
}

}  // namespace parlour::knapsack
