#pragma once

#include <optional>

#include "engine/session.hpp"
#include "games/paint/solver/analysis.hpp"
#include "platform/jobs.hpp"
#include "view/frame_content.hpp"

namespace parlour::ui {

using PaintGame = Session<paint::Rules>;

/// Returns a phrase such as "2 over par". `moves` can be below `best` only if that is not proven.
std::string compare_with_par(int moves, int best, bool proven);

/// The label is "Best known" instead of "Par" for a solution that is not proven. `solution` may be
/// null.
Score par_score(const paint::Solution* solution);
/// Returns a sentence that gives the bounds on par, for a solution that is not proven.
std::string par_range_text(const paint::Solution& solution);

/// The coach runs the solver on one game's positions, in background jobs.
class Coach {
public:
    /// `on_par` is called with the length that stars are measured against, once the full search is
    /// over. Callbacks point at the coach, so it must not be moved.
    Coach(platform::Jobs& jobs, Settings& memos, const PaintGame& game,
          std::function<void(int)> on_par);

    /// Call this every frame. If `can_judge`, it solves the current position, and then the
    /// positions before the latest `judged_moves` moves. Where solving is slow, it solves only what
    /// judging or a hint needs.
    void update(const PaintGame& game, int judged_moves, bool hint_wanted);

    paint::Analysis& analysis() { return analysis_; }
    const paint::Analysis& analysis() const { return analysis_; }
    /// Returns whether moves can be judged with proof.
    bool can_judge() const;
    /// Returns the best known solution from the bare board, or null before there is one.
    const paint::Solution* par() const { return analysis_.from(start_); }

    /// Returns whether the search for par is still running.
    bool searching() const { return par_job_.running(); }
    void stop_searching() { par_job_.cancel(); }
    /// Returns whether the solver has a result for this position, and has stopped working on it.
    bool is_analysed(const paint::Board& board) const {
        return analysis_.from(board) && !working_on(board);
    }

private:
    void search_for_par();
    void take_par(const paint::Solution& best);
    void start_solving(const paint::Board& board);
    bool working_on(const paint::Board& board) const {
        return position_job_.running() && position_board_ == board;
    }

    platform::Jobs& jobs_;
    Settings& memos_;
    std::function<void(int)> on_par_;
    paint::Board start_;
    paint::Board target_;
    paint::Analysis analysis_;
    bool started_ = false;  ///< No job starts until the game is on screen.
    bool par_search_finished_ = false;
    platform::Job par_job_;
    platform::Job position_job_;
    paint::Board position_board_;
};

}  // namespace parlour::ui
