#pragma once

#include <optional>

#include "engine/session.hpp"
#include "games/paint/rules/analysis.hpp"
#include "platform/jobs.hpp"
#include "view/frame_content.hpp"

namespace parlour::ui {

using PaintGame = Session<paint::Rules>;

/// "2 over par". Only a best known can be beaten.
std::string standing(int moves, const paint::Solution& best);

/// "Par" only for what is proven.
Score par_score(const paint::Solution* solution);

/// Keeps the solver at work on one game's positions, in the background.
class Coach {
public:
    /// `on_par` is told each new length of the best solution. The coach must stay where it is made.
    Coach(platform::Jobs& jobs, const PaintGame& game, std::function<void(int)> on_par);

    /// Call every frame. On a provable board it solves the current position, and then those
    /// before the latest `judged_moves`. On a larger one it solves the current position only when a
    /// hint is wanted.
    void update(const PaintGame& game, int judged_moves, bool hint_wanted);

    paint::Analysis& analysis() { return analysis_; }
    const paint::Analysis& analysis() const { return analysis_; }
    /// The best from the white board, once there is one.
    const paint::Solution* par() const { return analysis_.from(start_); }

    /// Whether par may yet improve.
    bool searching() const { return par_.running(); }
    void stop_searching() { par_.cancel(); }
    /// Whether the solver has had its say on a position.
    bool settled(const paint::Board& board) const {
        return analysis_.from(board) && !working_on(board);
    }

private:
    platform::Job solve(const paint::Board& board, double seconds);
    bool working_on(const paint::Board& board) const {
        return position_.running() && position_board_ == board;
    }

    platform::Jobs& jobs_;
    std::function<void(int)> on_par_;
    paint::Board start_;
    paint::Board target_;
    paint::Analysis analysis_;
    bool begun_ = false;  ///< No work is done for a game until it is on show.
    platform::Job par_;
    platform::Job position_;
    paint::Board position_board_;
};

}  // namespace parlour::ui
