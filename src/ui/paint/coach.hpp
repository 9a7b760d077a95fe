#pragma once

#include <optional>

#include "games/paint/rules/analysis.hpp"
#include "games/session.hpp"
#include "platform/background.hpp"
#include "ui/activity.hpp"

namespace parlour::ui {

using PaintGame = Session<paint::Rules>;

/// Solves on one thread, which leaves a core for drawing. The time limit, and reports of progress,
/// are only for boards too large for proof: a proof is never long in coming.
paint::Solution solve_within(const paint::Board& from, const paint::Board& target, double seconds,
                             const std::stop_token& stop,
                             const std::function<void(const paint::Solution&)>& on_progress);

/// "Par" only for what is proven.
Score par_score(const paint::Solution* solution);

/// Keeps the solver at work on one game's positions, in the background.
class Coach {
public:
    Coach(platform::Background& background, const PaintGame& game);

    /// Call every frame. On a provable board it solves every position of the game, the current one
    /// first. On a larger one it solves the current position only when a hint is wanted.
    void update(const PaintGame& game, bool hint_wanted);

    paint::Analysis& analysis() { return analysis_; }
    const paint::Analysis& analysis() const { return analysis_; }
    /// The best from the white board, once there is one.
    const paint::Solution* par() const { return analysis_.from(start_); }

    /// Whether par may yet improve.
    bool searching() const { return par_.board.has_value(); }
    void stop_searching() { par_ = {}; }
    /// Whether the solver has had its say on a position.
    bool settled(const paint::Board& board) const {
        return analysis_.from(board) && position_.board != board;
    }

private:
    struct Report {
        paint::Solution solution;
        bool final = false;
    };
    struct Task {
        std::optional<paint::Board> board;
        platform::Job<Report> job;
    };

    Task start(const paint::Board& board, double seconds);
    void collect(Task& task);

    platform::Background* background_;
    paint::Board start_;
    paint::Board target_;
    paint::Analysis analysis_;
    bool begun_ = false;  ///< No work is done for a game until it is on show.
    Task par_;
    Task position_;
};

}  // namespace parlour::ui
