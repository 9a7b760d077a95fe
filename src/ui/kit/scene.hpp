#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/geometry.hpp"

namespace parlour::ui {

/// What a frame showed, in words and pixels. Tests play and inspect the interface through it.
struct Scene {
    enum class Kind {
        Control,  ///< Something to click or type in.
        Area,     ///< A named part of the picture.
        Text,
        CutText,  ///< Text that did not fit.
    };
    struct Item {
        Kind kind = Kind::Text;
        Rect pixels;
        std::string name;
    };

    std::vector<Item> items;

    void clear() { items.clear(); }
    /// One item a line: its kind's number, x, y, width, height and name, separated by spaces.
    std::string describe() const;
};

}  // namespace parlour::ui
