#include "games/paint/solver/analysis.hpp"

#include <ranges>

#include <cmath>
#include "engine/replay.hpp"
#include "games/paint/rules/generator/challenge.hpp"
#include "games/paint/rules/generator/generator.hpp"

namespace parlour::paint {
namespace {

/// Counts the moves of a player who peels a row and a column of one paint wherever there are any,
/// and spends the single cell at random.
int hasty_peeling_moves(const Board& target, Random& random) {
    std::vector<Cell> left = target.size().cells();
    int moves = 0;
    for (; std::ranges::any_of(
             left, [&](Cell cell) { return target[cell] != target.palette().ground(); });
         ++moves) {
        random.shuffle(left);
        const auto is_whole = [&](const Selection& line, Paint paint) {
            return std::ranges::all_of(
                left, [&](Cell cell) { return !line.covers(cell) || target[cell] == paint; });
        };
        const auto on_a_line = std::ranges::find_if(left, [&](Cell cell) {
            return is_whole({.row = cell.row}, target[cell]) ||
                   is_whole({.column = cell.column}, target[cell]);
        });
        const Paint paint = target[on_a_line == left.end() ? left.front() : *on_a_line];
        Selection where;
        for (const Cell cell : left) {
            if (target[cell] == paint && !where.row && is_whole({.row = cell.row}, paint))
                where.row = cell.row;
            if (target[cell] == paint && !where.column && is_whole({.column = cell.column}, paint))
                where.column = cell.column;
        }
        const auto spare = std::ranges::find_if(
            left, [&](Cell cell) { return target[cell] == paint && !where.covers(cell); });
        if (spare != left.end()) where.cell = *spare;
        std::erase_if(left, [&](Cell cell) { return where.covers(cell); });
    }
    return moves;
}

RatedPuzzle rated_picture(Random& random, int par, bool gentle) {
    const SolverControl one_thread{.parallel = false};
    const Random seed{random.next()};
    const Board picture = challenge_pars.contains(par) && !gentle
                              ? make_challenge(seed, par, one_thread).value().picture
                              : generate(seed, par, one_thread).value();
    RatedPuzzle rated{unplayed<Rules>(puzzle_of(picture)), difficulty_of(picture, par)};
    rated.game.result.par = par;
    return rated;
}

/// A picture with a high par is slow to make, so fewer are tried.
RatedPuzzle deal_picture_near(Random& random, int rating) {
    const int expected_par = (rating - 300) / 105;
    // No picture that beats the greedy player is easy enough for a beginner.
    const bool gentle = rating < 900;
    const auto deal = [&] {
        return rated_picture(
            random,
            static_cast<int>(std::clamp<std::int64_t>(expected_par + random.between(-1, 1),
                                                      par_range.low, challenge_pars.high)),
            gentle);
    };
    return nearest_to(rating, deal, expected_par < 11 ? 12 : 3);
}

/// Keeps the moves before the first that lost ground, where that can be proven.
GameRecord position_before_mistake(const GameRecord& lost) {
    const Session<Rules> played = replay<Rules>(lost).value();
    const Board& target = *played.puzzle().target;
    const auto still_on_par = [&](int moves) {
        return provable(target.size()) && moves + solve(played.states()[moves], target,
                                                        {.parallel = false, .effort = Effort::Fair})
                                                      .length() <=
                                              lost.result.par;
    };
    const int first_lost =
        *std::ranges::partition_point(std::views::iota(1, played.move_count() + 1), still_on_par);
    Session<Rules> game{played.puzzle()};
    for (const Move& move : played.moves().first(first_lost - 1)) game.play(move);
    return record_of(game);
}

}  // namespace

int difficulty_of(const Board& target, int par) {
    constexpr int tries = 32;
    Random random{0};
    int wasted = 0;
    for (int made = 0; made < tries; ++made) wasted += hasty_peeling_moves(target, random) - par;
    // A few pictures waste dozens of moves, and are not so much harder for it.
    return 400 + 35 * par + static_cast<int>(280 * std::log1p(static_cast<double>(wasted) / tries));
}

Practice practice() { return {match_kind, deal_picture_near, position_before_mistake}; }

}  // namespace parlour::paint
