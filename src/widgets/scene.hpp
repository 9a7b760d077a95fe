#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/numbers.hpp"
#include "widgets/geometry.hpp"

namespace parlour::ui {

enum class Role {
    Button,
    Checkbox,
    Radio,
    Slider,
    Field,
    Group,  ///< A group is a board or a row of choices, and is one Tab stop.
    Area,   ///< An area is a named part of the picture, and may have a value.
    Text,
    Status,  ///< This is the message line.
};

/// A screen reader reads the parts of a screen in this order. `Window` is a dialog or the
/// workbench.
enum class Section { Warning, Heading, Message, Board, Actions, Side, Navigation, Window };

struct ItemState {
    std::string value;  ///< Fields, sliders and some areas have a value.
    bool checked = false;
    bool disabled = false;
    bool focused = false;
    bool truncated = false;  ///< The item's text did not fit.

    // Only the mirror uses the members below.
    std::string detail;    ///< This is spoken after the name, as in "red, should be blue".
    Range range;           ///< Only a slider has a range.
    std::string example;   ///< An empty field shows this placeholder.
    bool digits = false;   ///< The field is for a number.
    bool current = false;  ///< The cursor of the item's group is on it.
    bool heading = false;
    bool live = false;       ///< A screen reader announces any change in the text.
    bool draggable = false;  ///< A finger on the item drags it, and does not scroll.
    bool hidden_from_mirror = false;
};

/// A scene lists what a frame showed, in words and pixels. Tests play and inspect the interface
/// through it, and the browser's mirror is built from it.
struct Scene {
    struct Item {
        Role role = Role::Text;
        std::string name;
        ItemState state;
        Rect pixels;  ///< This is clipped to the part that is on screen.
        Rect unclipped;
        bool on_screen = true;
        std::uint32_t id = 0;
        bool is_tab_stop = false;
        Section section = Section::Board;
        std::uint32_t scroller = 0;

        bool is_control() const { return role < Role::Group; }
    };

    /// A scroller is a list or a board that is seen through a viewport. Its lengths are in pixels.
    struct Scroller {
        std::uint32_t id = 0;
        Rect viewport;
        Point offset;
        Point max_offset;
        std::uint32_t outer = 0;  ///< This is the ID of the enclosing scroller, or 0.
    };

    /// A mirrored scene also has the items that are off screen, and more about each item.
    bool mirrored = false;
    std::vector<Item> items;
    std::vector<Scroller> scrollers;
    /// New items go in this section and this scroller. A scroller of 0 means the top level.
    Section section = Section::Board;
    std::uint32_t scroller = 0;

    void begin_scroller(Scroller area) {
        area.outer = std::exchange(scroller, area.id);
        scrollers.push_back(area);
    }
    /// Forgets the items and scrollers so far, which a dialog has covered. A mirrored scene keeps
    /// the message line, so that it is still spoken.
    void clear_for_dialog();

    /// Returns a line for each item: its role's number, x, y, width and height, and then `checked`,
    /// `disabled`, `focused` and `truncated` as 0 or 1, all with spaces between. The name and the
    /// value follow, each after a tab.
    std::string describe() const;
};

}  // namespace parlour::ui
