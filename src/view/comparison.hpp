#pragma once

#include "engine/shared_game.hpp"
#include "view/screen.hpp"

namespace parlour::ui {

enum class Side { Own, Friends };

/// Draws one side's position after that many of its moves.
using PositionPainter = std::function<void(Ui& ui, Rect area, Side side, int made)>;

/// Plays two finished games of one puzzle side by side, and marks the move at which they parted.
std::unique_ptr<Activity> make_comparison(const Services& services, const GameRecord& own,
                                          const SharedGame& theirs, PositionPainter draw_position);

}  // namespace parlour::ui
