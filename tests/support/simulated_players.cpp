#include "support/simulated_players.hpp"

#include <algorithm>
#include <numeric>

#include <map>
#include "engine/code.hpp"
#include "games/change/rules/rules.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/paint/solver/analysis.hpp"

namespace parlour::testing {
namespace {

/// Pays from the largest coin down, and now and then holds some back.
std::int64_t try_paying(const change::Puzzle& puzzle, Random& random) {
    std::int64_t coins = 0;
    change::Cents owed = puzzle.amount;
    for (const change::Cents coin : puzzle.coins.values()) {
        std::int64_t count = owed / coin;
        while (coin > 1 && count > 0 && random.between(0, 2) == 0) --count;
        coins += count;
        owed -= count * coin;
    }
    return coins;
}

/// Packs by worth for weight, each misjudged by up to a quarter.
Decimal try_packing(const knapsack::Puzzle& puzzle, Random& random) {
    std::multimap<std::int64_t, knapsack::Ball, std::greater<>> by_appeal;
    for (const knapsack::Ball& ball : puzzle.balls)
        by_appeal.emplace(
            ball.value.millionths * random.between(75, 125) / ball.weight.whole_part(), ball);
    knapsack::Ball sack{{}, {}};
    for (const auto& [appeal, ball] : by_appeal) {
        if (sack.weight + ball.weight <= puzzle.capacity)
            sack = {sack.value + ball.value, sack.weight + ball.weight};
    }
    return sack.value;
}

/// A move in the paint of that cell: any row and column that are all of it, and a cell that stands
/// out from its lines.
paint::Selection peel_in(paint::Cell seen, const std::vector<paint::Cell>& left,
                         const paint::Board& target, Random& random) {
    std::vector<int> other_in_row(target.size().rows);
    std::vector<int> other_in_column(target.size().columns);
    std::vector<paint::Cell> same;
    for (const paint::Cell cell : left) {
        if (target[cell] == target[seen]) {
            same.push_back(cell);
        } else {
            ++other_in_row[cell.row];
            ++other_in_column[cell.column];
        }
    }
    random.shuffle(same);
    paint::Selection where;
    for (const paint::Cell cell : same) {
        if (other_in_row[cell.row] == 0) where.row = cell.row;
        if (other_in_column[cell.column] == 0) where.column = cell.column;
    }
    where.cell = std::ranges::max(same, {}, [&](paint::Cell cell) {
        return where.covers(cell) ? 0
                                  : std::min(other_in_row[cell.row], other_in_column[cell.column]);
    });
    return where;
}

/// Peels the target. For each move it looks at a few cells, and takes the one that gives most
/// lines.
int try_peeling(const paint::Board& target, Random& random) {
    std::vector<paint::Cell> left = target.size().cells();
    const auto painted = [&](paint::Cell cell) {
        return target[cell] != target.palette().ground();
    };
    const auto lines = [](const paint::Selection& where) {
        return (where.row ? 1 : 0) + (where.column ? 1 : 0);
    };
    int moves = 0;
    for (; std::ranges::any_of(left, painted); ++moves) {
        paint::Selection best = peel_in(random.pick(left), left, target, random);
        for (int look = 0; look < 7; ++look)
            best = std::max(
                best, peel_in(random.pick(left), left, target, random),
                [&](const auto& one, const auto& other) { return lines(one) < lines(other); });
        std::erase_if(left, [&](paint::Cell cell) { return best.covers(cell); });
    }
    return moves;
}

/// Right on the first check scores 1, and on the second a half.
double score_by_checks(int tries, const std::function<bool()>& hits) {
    for (int made = 0; made < 2 * tries; ++made) {
        if (hits()) return made < tries ? 1 : 0.5;
    }
    return 0;
}

}  // namespace

double simulated_score(const GameRecord& puzzle, int tries, Random& random) {
    if (const auto coins = decode<change::Rules>(puzzle.code)) {
        const std::int64_t fewest =
            change::coin_count(change::fewest_coins(coins->amount, coins->coins).value());
        return score_by_checks(tries, [&] { return try_paying(*coins, random) == fewest; });
    }
    if (const auto balls = decode<knapsack::Rules>(puzzle.code)) {
        const Decimal best = total_of(knapsack::Rules::solve(*balls).best, *balls).value;
        return score_by_checks(tries, [&] { return try_packing(*balls, random) == best; });
    }
    const paint::Board target = decode<paint::Rules>(puzzle.code).value().target.value();
    Grade best = Grade::Won;
    for (int made = 0; made < tries && best != Grade::Perfect; ++made)
        best =
            std::max(best, grade_by_excess(try_peeling(target, random), puzzle.result.par.value()));
    return (static_cast<int>(best) - 1) / 2.0;
}

std::vector<RatedPuzzle> rated_pool(const GameModule& game, Range ratings, int count,
                                    Random& random) {
    std::vector<RatedPuzzle> pool(count);
    for (int index = 0; index < count; ++index) {
        Random dice{random.next()};
        pool[index] = game.practice->deal_near(
            dice, static_cast<int>(ratings.low + ratings.size() * index / count));
    }
    return pool;
}

int simulated_rating(const std::vector<RatedPuzzle>& pool, int tries, int games, Random& random) {
    Elo elo;
    int total = 0;
    while (elo.games < games) {
        const RatedPuzzle puzzle = nearest_to(elo.rating, [&] { return random.pick(pool); });
        elo = elo.after(puzzle.difficulty, simulated_score(puzzle.game, tries, random));
        if (elo.games > games / 2) total += elo.rating;
    }
    return total / (games - games / 2);
}

}  // namespace parlour::testing
