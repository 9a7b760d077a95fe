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
    Group,  ///< A board or a row of choices, which is one stop for the keyboard.
    Area,   ///< A named part of the picture, or a figure.
    Text,
    Status,  ///< The message line.
};

/// The parts of a screen, in the order in which they are read.
enum class Section { Warning, Heading, Message, Board, Actions, Side, Navigation, Window };

struct ItemState {
    std::string value;  ///< Of a field, a slider or a figure.
    bool checked = false;
    bool disabled = false;
    bool focused = false;
    bool cut = false;  ///< Its words did not fit.

    // The rest is only for a mirror.
    std::string detail;    ///< Said after its name: "red, should be blue".
    Range range;           ///< Of a slider.
    std::string example;   ///< For an empty field.
    bool digits = false;   ///< A field for a number.
    bool current = false;  ///< Where its group's cursor is.
    bool heading = false;
    bool live = false;     ///< A change in its words is spoken.
    bool dragged = false;  ///< A finger drags on it, and so does not scroll.
    bool hidden_from_mirror = false;
};

/// What a frame showed, in words and pixels. Tests play and inspect the interface through it.
struct Scene {
    struct Item {
        Role role = Role::Text;
        std::string name;
        ItemState state;
        Rect pixels;  ///< As far as it is in sight.
        Rect whole;
        bool in_sight = true;
        std::uint32_t id = 0;
        bool stop = false;  ///< For Tab.
        Section section = Section::Board;
        std::uint32_t scroller = 0;

        bool is_control() const { return role < Role::Group; }
    };

    /// A list or a board that is seen through a viewport. All is in pixels.
    struct Scroller {
        std::uint32_t id = 0;
        Rect viewport;
        Point offset;
        Point most;
        std::uint32_t outer = 0;  ///< The scroller that it is in.
    };

    /// For a mirror, it also has what is scrolled out of sight, and more about each item.
    bool mirrored = false;
    std::vector<Item> items;
    std::vector<Scroller> scrollers;
    /// Where the next items go.
    Section section = Section::Board;
    std::uint32_t scroller = 0;

    void begin_scroller(Scroller area) {
        area.outer = std::exchange(scroller, area.id);
        scrollers.push_back(area);
    }
    /// Forgets all so far, which a dialog has covered. A mirror goes on speaking the message line.
    void cover();

    /// One item a line: its role's number, x, y, width, height and its four flags as 0 or 1, with
    /// spaces between, and then its name and its value, each after a tab.
    std::string describe() const;
};

}  // namespace parlour::ui
