#include "games/paint/view/coach.hpp"
#include "games/paint/rules/jobs.hpp"

namespace parlour::ui {
namespace {

/// These limits apply only to boards that are too large for proof.
constexpr double seconds_for_par = 10;
constexpr double seconds_for_hint = 0.5;

}  // namespace

std::string standing(int moves, const paint::Solution& best) {
    const std::string_view mark = best.proven() ? "par" : "the best known";
    const int over = moves - best.length();
    if (over < 0) return fmt::format("which beats {} by {}", mark, -over);
    return over == 0 ? fmt::format("equal to {}", mark) : fmt::format("{} over {}", over, mark);
}

Score par_score(const paint::Solution* solution) {
    if (!solution) return {"Par", "…"};
    return {solution->proven() ? "Par" : "Best known", std::to_string(solution->length())};
}

Coach::Coach(platform::Jobs& jobs, const PaintGame& game, std::function<void(int)> on_par)
    : jobs_(jobs),
      on_par_(std::move(on_par)),
      start_(game.states().front()),
      target_(*game.puzzle().target) {}

platform::Job Coach::solve(const paint::Board& board, double seconds) {
    return jobs_.start(paint::SolveBoard{board, target_, seconds},
                       [this, board](const paint::Solution& best) {
                           analysis_.record(board, best);
                           if (board == start_) on_par_(par()->length());
                       });
}

void Coach::update(const PaintGame& game, int judged_moves, bool hint_wanted) {
    if (!std::exchange(begun_, true)) par_ = solve(start_, seconds_for_par);
    const auto take_up = [&](const paint::Board& board) {
        if (analysis_.from(board) || (searching() && board == start_) || working_on(board)) return;
        position_board_ = board;
        position_ = solve(board, seconds_for_hint);
    };
    if (!provable(target_.size())) {
        if (hint_wanted) take_up(game.state());
        return;
    }
    for (int back = 0; back <= std::min(judged_moves, game.move_count()) && !position_.running();
         ++back)
        take_up(game.states()[game.move_count() - back]);
}

}  // namespace parlour::ui
