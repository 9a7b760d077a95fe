#pragma once

#include <string>
#include <vector>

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

struct ItemState {
    std::string value;  ///< Of a field, a slider or a figure.
    bool checked = false;
    bool disabled = false;
    bool focused = false;
    bool cut = false;  ///< Its words did not fit.
};

/// What a frame showed, in words and pixels. Tests play and inspect the interface through it.
struct Scene {
    struct Item {
        Role role = Role::Text;
        std::string name;
        ItemState state;
        Rect pixels;

        bool is_control() const { return role < Role::Group; }
    };

    std::vector<Item> items;

    /// One item a line: its role's number, x, y, width, height and its four flags as 0 or 1, with
    /// spaces between, and then its name and its value, each after a tab.
    std::string describe() const;
};

}  // namespace parlour::ui
