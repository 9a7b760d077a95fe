#pragma once

#include <functional>

#include "widgets/controls.hpp"
#include "widgets/icons.hpp"
#include "widgets/windows.hpp"

/// These widgets flow at Dear ImGui's cursor, and suit themselves to the room that there is, so
/// that a screen is written once for a phone and a desktop.
namespace parlour::ui {

/// A grid has as many equal columns as fit.
class Grid : Scope {
public:
    Grid(Ui& ui, const char* id, float narrowest, int most_columns);

    /// Moves to the next cell.
    void next() const { ImGui::TableNextColumn(); }
    /// Fills the next cell with a button.
    bool button(Id id, std::string_view label, Look look = Look::Plain) const;

private:
    Ui& ui_;
    Columns columns_;
};

/// A button in a grid needs this much room for a label of two words.
inline constexpr float narrowest_button = 15 * unit;
/// A `list_row` in a grid needs this much room.
inline constexpr float narrowest_row = 36 * unit;

/// Describes something to open, for `list_row` or `picture_tile`.
struct Listing {
    std::string name;  ///< This is the control's name, which tests and screen readers use.
    std::string title;
    std::string line;
    std::function<void(Rect room)> draw_picture;
    std::optional<int> stars;
    std::string stars_for;  ///< The scene says that the stars are on this, or else on the title.
    std::string verb;       ///< A row ends in this, such as "Play", if it has no stars.
    bool highlighted = false;
};

/// Draws a card with a small picture and then the words. Returns true if it is pressed.
bool list_row(Ui& ui, Id id, const Listing& listing);
/// Draws a card with a large picture above the words. Returns true if it is pressed.
bool picture_tile(Ui& ui, Id id, const Listing& listing);

/// Draws a button that shows only an icon.
bool icon_button(Ui& ui, Id id, std::string_view name, Rect place, art::Icon icon, Rgb ink);

/// Rings the control of that name, which must be drawn already, and points an arrow at it.
void point_at(Ui& ui, std::string_view control);

}  // namespace parlour::ui
