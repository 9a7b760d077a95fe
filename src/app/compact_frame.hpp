#pragma once

#include "app/frame_parts.hpp"
#include "app/navigation.hpp"

namespace parlour::ui {

/// Draws a game's frame on a phone. The board has most of the room, a few actions are on a bar at
/// the bottom, and everything else is in sheets that slide over the board.
class CompactFrame : FrameParts {
public:
    using FrameParts::FrameParts;

    void draw(Rect area, bool unsaved, NavigationRequest& wanted);
    /// `draw_result` and `draw_options` fill the sheets, and return false when the sheet should
    /// close.
    bool draw_result(const ResultCard& result);
    bool draw_options(NavigationRequest& wanted);

private:
    struct Actions {
        std::vector<Action> on_bar;
        std::vector<Action> in_options;
    };

    /// Divides the actions between a bar of the given width and the options sheet.
    Actions split_actions(float width) const;
    void draw_heading(Rect bar, bool unsaved, NavigationRequest& wanted) const;
    void draw_bar(Rect bar, const std::vector<Action>& actions);
    void draw_grid(const std::vector<Action>& actions);
};

/// `game`, `panel` and `wanted` must outlive the sheets that these functions return.
std::unique_ptr<Dialog> make_result_sheet(const Services& services, const GameModule& game,
                                          const Panel& panel);
std::unique_ptr<Dialog> make_options_sheet(const Services& services, const GameModule& game,
                                           const Panel& panel, NavigationRequest& wanted);

}  // namespace parlour::ui
