#pragma once

#include <optional>

#include "games/paint/view/board_view.hpp"

namespace parlour::ui {

/// The keys of the wells, in their order.
inline constexpr std::string_view well_keys = "1234567890QWEYUP";
static_assert(well_keys.size() == paint::most_paints);
/// As a page of help lists them.
std::string_view well_keys_in_words(const paint::Palette& palette);

struct WellHighlights {
    std::optional<paint::Paint> hinted;
    std::optional<paint::Paint> in_hand;
};

template <class T>
struct Pointed {
    T hovered;
    T clicked;
    T held;  ///< Where the button went down, for as long as it stays down.
};

/// Where the wells lie: in reading order, this many to a row.
struct WellTray {
    Rect area;
    int across = 1;
};

/// A disc for each paint, which a click or its key picks.
Pointed<std::optional<paint::Paint>> draw_wells(Ui& ui, WellTray tray,
                                                const paint::Palette& palette, bool usable,
                                                WellHighlights highlights);

}  // namespace parlour::ui
