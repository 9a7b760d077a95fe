#pragma once

#include <optional>

#include "engine/session.hpp"
#include "games/paint/solver/analysis.hpp"
#include "platform/jobs.hpp"
#include "view/frame_content.hpp"

namespace parlour::ui {

using PaintGame = Session<paint::Rules>;

/// "2 over par". Only a best known can be beaten.
std::string standing(int moves, int best, bool proven);

/// "Par" only for what is proven.
Score par_score(const paint::Solution* solution);
/// A sentence, for a solution that is not proven.
std::string par_range(const paint::Solution& solution);

/// Keeps the solver at work on one game's positions, in the background.
class Coach {
public:
    /// `on_par` is told what stars go by, once the solver's whole search is over. The coach must
    /// stay where it is made.
    Coach(platform::Jobs& jobs, const PaintGame& game, std::function<void(int)> on_par);

    /// Call every frame. If it `judges`, it solves the current position, and then those before the
    /// latest `judged_moves`. Where that is slow, it solves nothing that is not wanted.
    void update(const PaintGame& game, int judged_moves, bool hint_wanted);

    paint::Analysis& analysis() { return analysis_; }
    const paint::Analysis& analysis() const { return analysis_; }
    /// Whether moves can be judged with proof.
    bool judges() const;
    /// The best from the bare board, once there is one.
    const paint::Solution* par() const { return analysis_.from(start_); }

    /// Whether par may yet improve.
    bool searching() const { return par_.running(); }
    void stop_searching() { par_.cancel(); }
    /// Whether the solver has had its say on a position.
    bool settled(const paint::Board& board) const {
        return analysis_.from(board) && !working_on(board);
    }

private:
    void search_for_par();
    void take_up(const paint::Board& board);
    bool working_on(const paint::Board& board) const {
        return position_.running() && position_board_ == board;
    }

    platform::Jobs& jobs_;
    std::function<void(int)> on_par_;
    paint::Board start_;
    paint::Board target_;
    paint::Analysis analysis_;
    bool begun_ = false;    ///< No work is done for a game until it is on show.
    bool counted_ = false;  ///< Whether the search for par has run to its end.
    platform::Job par_;
    platform::Job position_;
    paint::Board position_board_;
};

}  // namespace parlour::ui
