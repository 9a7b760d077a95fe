#pragma once

#include <vector>

#include "base/settings.hpp"
#include "engine/record.hpp"
#include "games/paint/rules/board.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour::ui {

/// Holds the moves that the player has peeled off one picture. A plan changes no result, so it is
/// kept in the settings, and not in the game's record.
class PeelPlan {
public:
    PeelPlan(Settings& settings, const GameRecord& game, const paint::Board& target);

    /// The last move to be played comes first.
    const std::vector<paint::Move>& moves() const { return moves_; }
    void set(std::vector<paint::Move> moves);
    void keep_first(std::size_t count);

private:
    void save();

    Settings& settings_;
    std::string key_;
    std::vector<paint::Move> moves_;
};

}  // namespace parlour::ui
