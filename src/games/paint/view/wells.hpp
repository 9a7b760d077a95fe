#pragma once

#include <optional>

#include "games/paint/view/board_view.hpp"

namespace parlour::ui {

/// These keys pick the wells, in order.
inline constexpr std::string_view well_keys = "1234567890QWEYUP";
static_assert(well_keys.size() == paint::most_paints);
/// Returns this palette's keys as the help page lists them.
std::string_view well_keys_in_words(const paint::Palette& palette);

/// This reports which of several parts the pointer acted on in this frame.
template <class T>
struct Pointed {
    T hovered;
    T clicked;
    T held;  ///< This is where the button went down, for as long as it stays down.
};

/// Returns every paint of the palette, in the order of their wells.
std::vector<paint::Paint> all_paints(const paint::Palette& palette);
/// Returns only the paints that the picture has.
std::vector<paint::Paint> paints_in(const paint::Board& picture);

/// The wells lie within `area` in reading order, with `across` in each row.
struct WellTray {
    std::vector<paint::Paint> paints;
    Rect area;
    int across = 1;
};

/// Draws a well for each of the tray's paints: a disc that a click picks. Every paint of the
/// palette keeps its key, with or without a well. `chosen` gets a ring.
Pointed<std::optional<paint::Paint>> draw_wells(Ui& ui, const WellTray& tray,
                                                const paint::Palette& palette, bool usable,
                                                std::optional<paint::Paint> chosen);

}  // namespace parlour::ui
