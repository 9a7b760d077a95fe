#pragma once

#include "games/paint/rules/rules.hpp"
#include "view/services.hpp"

/// These functions say what to press next on one of Quick Colour's guided levels.
namespace parlour::ui {

struct GuideStep {
    Message message;
    paint::Selection to_swipe;
};

/// Returns the step that selects one line or cell.
GuideStep guide_to_select(const Services& services, const paint::Selection& part);

/// Returns the next step towards a move of `solution`, which is a best finish from `board`. It
/// follows the player, if they have begun on another of its moves that could come first.
GuideStep guide_to_paint(const Services& services, const paint::Board& board,
                         std::span<const paint::Move> solution, const paint::Selection& selected);

}  // namespace parlour::ui
