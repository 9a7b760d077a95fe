#include "games/paint/view/coach.hpp"
#include "games/paint/solver/par_memo.hpp"
#include "games/paint/view/jobs.hpp"

namespace parlour::ui {

std::string compare_with_par(int moves, int best, bool proven) {
    if (moves < best) return fmt::format("which beats the best known by {}", best - moves);
    const std::string_view benchmark = proven ? "par" : "the best known";
    return moves == best ? fmt::format("equal to {}", benchmark)
                         : fmt::format("{} over {}", moves - best, benchmark);
}

Score par_score(const paint::Solution* solution) {
    if (!solution) return {"Par", "…"};
    return {solution->proven() ? "Par" : "Best known", std::to_string(solution->length())};
}

std::string par_range_text(const paint::Solution& solution) {
    return fmt::format("Par is between {} and {}.", solution.lower_bound, solution.length());
}

Coach::Coach(platform::Jobs& jobs, Settings& memos, const PaintGame& game,
             std::function<void(int)> on_par)
    : jobs_(jobs),
      memos_(memos),
      on_par_(std::move(on_par)),
      start_(game.states().front()),
      target_(*game.puzzle().target) {}

void Coach::search_for_par() {
    const std::string memo_name = par_memo_name(target_);
    if (const auto kept = read_par_memo(memos_.text(memo_name), target_)) return take_par(*kept);
    par_job_ = jobs_.start(paint::SolveBoard{start_, target_, paint::Effort::Full},
                           [this, memo_name](const paint::Solution& best) {
                               if (searching()) return analysis_.record(start_, best);
                               if (!quickly_proven(target_.size()))
                                   memos_.set_text(memo_name, to_par_memo(best));
                               take_par(best);
                           });
}

void Coach::take_par(const paint::Solution& best) {
    analysis_.record(start_, best);
    par_search_finished_ = true;
    on_par_(best.length());
}

void Coach::start_solving(const paint::Board& board) {
    if (analysis_.from(board) || (searching() && board == start_) || working_on(board)) return;
    position_board_ = board;
    position_job_ =
        jobs_.start(paint::SolveBoard{board, target_,
                                      can_judge() ? paint::Effort::Fair : paint::Effort::Glance},
                    [this, board](const paint::Solution& best) { analysis_.record(board, best); });
}

bool Coach::can_judge() const {
    return quickly_proven(target_.size()) || (provable(target_.size()) && par() && par()->proven());
}

void Coach::update(const PaintGame& game, int judged_moves, bool hint_wanted) {
    // Stars depend on the full search, so a win restarts a search that was stopped.
    if (!std::exchange(started_, true) ||
        (!game.playing() && !par_search_finished_ && !searching()))
        search_for_par();
    if (!can_judge() || (judged_moves == 0 && !quickly_proven(target_.size()))) {
        if (hint_wanted) start_solving(game.state());
        return;
    }
    for (int back = 0;
         back <= std::min(judged_moves, game.move_count()) && !position_job_.running(); ++back)
        start_solving(game.states()[game.move_count() - back]);
}

}  // namespace parlour::ui
