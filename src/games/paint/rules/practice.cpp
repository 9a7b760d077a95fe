#include "games/paint/rules/practice.hpp"

#include <ranges>

#include "engine/replay.hpp"
#include "games/paint/rules/generator/challenge.hpp"
#include "games/paint/rules/generator/generator.hpp"
#include "games/paint/rules/generator/quality.hpp"

namespace parlour::paint {
namespace {

constexpr int rating_at_no_moves = 400;
constexpr int rating_a_move = 100;

RatedPuzzle deal_picture_near(Random& random, int rating) {
    const int wanted =
        (rating - rating_at_no_moves + random.between(0, rating_a_move - 1)) / rating_a_move;
    const auto par =
        static_cast<int>(std::clamp<std::int64_t>(wanted, par_range.low, challenge_pars.high));
    const SolverControl one_thread{.parallel = false};
    const Board picture = challenge_pars.contains(par)
                              ? make_challenge(random, par, one_thread).value().picture
                              : generate(random, par, one_thread).value();
    RatedPuzzle rated{unplayed<Rules>(puzzle_of(picture)), difficulty_of(picture, par)};
    rated.game.result.par = par;
    return rated;
}

/// Keeps the moves before the first that lost a stroke, where that can be proven.
SavedGame lost_board(const SavedGame& lost) {
    SavedGame whole = lost;
    whole.cursor = lost.result.moves;
    const Session<Rules> played = replay<Rules>(whole).value();
    const Board& target = *played.puzzle().target;
    const auto still_on_par = [&](int moves) {
        return provable(target.size()) && moves + solve(played.states()[moves], target,
                                                        {.parallel = false, .effort = Effort::Fair})
                                                      .length() <=
                                              lost.result.par;
    };
    const int first_lost =
        *std::ranges::partition_point(std::views::iota(1, played.move_count()), still_on_par);
    Session<Rules> game{played.puzzle()};
    for (const Move& move : played.moves().first(first_lost - 1)) game.play(move);
    return write_down(game, {});
}

}  // namespace

int difficulty_of(const Board& target, int par) {
    constexpr int usual_shortfall = 3;
    return rating_at_no_moves + rating_a_move * par +
           15 * std::min(obvious_moves(target) - par - usual_shortfall, 4);
}

Practice practice() { return {match_kind, deal_picture_near, lost_board}; }

}  // namespace parlour::paint
