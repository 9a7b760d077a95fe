#pragma once

#include "app/frame_parts.hpp"
#include "app/navigation.hpp"

namespace parlour::ui {

/// A game's frame on a phone: the board has the room, a few actions lie under the thumb, and the
/// rest is in sheets that slide over.
class CompactFrame : FrameParts {
public:
    using FrameParts::FrameParts;

    void draw(Rect area, bool unsaved, Navigation& wanted);
    /// These draw the contents of the sheets, and give false when the sheet should close.
    bool draw_result(const ResultCard& result);
    bool draw_options(Navigation& wanted);

private:
    struct Actions {
        std::vector<Action> at_hand;
        std::vector<Action> others;
    };

    /// Shares them out between a bar of that width and the options.
    Actions arranged(float width) const;
    void draw_heading(Rect bar, bool unsaved, Navigation& wanted) const;
    void draw_bar(Rect bar, const std::vector<Action>& actions);
    void draw_grid(const std::vector<Action>& actions);
};

/// The game, the panel and `wanted` must outlast these.
std::unique_ptr<Dialog> make_result_sheet(const Services& services, const GameModule& game,
                                          const Panel& panel);
std::unique_ptr<Dialog> make_options_sheet(const Services& services, const GameModule& game,
                                           const Panel& panel, Navigation& wanted);

}  // namespace parlour::ui
