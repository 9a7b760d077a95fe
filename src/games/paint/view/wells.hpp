#pragma once

#include <optional>

#include "games/paint/view/board_view.hpp"

namespace parlour::ui {

/// These keys pick the wells, in order.
inline constexpr std::string_view well_keys = "1234567890QWEYUP";
static_assert(well_keys.size() == paint::most_paints);
/// Returns this palette's keys as the help page lists them.
std::string_view well_keys_in_words(const paint::Palette& palette);

struct WellHighlights {
    std::optional<paint::Paint> hinted;
    std::optional<paint::Paint> in_hand;
};

/// This reports which of several parts the pointer acted on in this frame.
template <class T>
struct Pointed {
    T hovered;
    T clicked;
    T held;  ///< This is where the button went down, for as long as it stays down.
};

/// The wells lie within `area` in reading order, with `across` in each row.
struct WellTray {
    Rect area;
    int across = 1;
};

/// Draws a well for each paint: a disc that a click or a key picks.
Pointed<std::optional<paint::Paint>> draw_wells(Ui& ui, WellTray tray,
                                                const paint::Palette& palette, bool usable,
                                                WellHighlights highlights);

}  // namespace parlour::ui
