#pragma once

#include "app/frame_parts.hpp"
#include "app/navigation.hpp"

namespace parlour::ui {

/// A game's frame on a phone: the board has the room, a few actions lie under the thumb, and the
/// rest is in sheets that slide over.
class CompactFrame : FrameParts {
public:
    using FrameParts::FrameParts;

    void draw(Rect area, bool unsaved, NavigationRequest& wanted);
    /// These draw the contents of the sheets, and give false when the sheet should close.
    bool draw_result(const ResultCard& result);
    bool draw_options(NavigationRequest& wanted);

private:
    struct Actions {
        std::vector<Action> on_bar;
        std::vector<Action> in_options;
    };

    /// Shares them out between a bar of that width and the options.
    Actions split_actions(float width) const;
    void draw_heading(Rect bar, bool unsaved, NavigationRequest& wanted) const;
    void draw_bar(Rect bar, const std::vector<Action>& actions);
    void draw_grid(const std::vector<Action>& actions);
};

/// The game, the panel and `wanted` must outlast these.
std::unique_ptr<Dialog> make_result_sheet(const Services& services, const GameModule& game,
                                          const Panel& panel);
std::unique_ptr<Dialog> make_options_sheet(const Services& services, const GameModule& game,
                                           const Panel& panel, NavigationRequest& wanted);

}  // namespace parlour::ui
