#pragma once

#include "engine/game_list.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

enum class Page { Today, Progress, Settings, Class };
using Screen = std::variant<Page, const GameModule*>;
/// Each of these opens a dialog, except `NotSaved`, which shows a warning.
enum class Popup { OpenFile, Codes, Help, NotSaved, Options };

/// Collects where the player has asked to go. The shell acts on it before the next frame.
struct NavigationRequest {
    std::optional<Screen> go_to;
    std::optional<Popup> popup;
    std::optional<std::string> address;
};

/// Draws the logo and the Progress and Settings buttons in Home's top bar, and cuts their space
/// from `bar`.
void draw_home_bar(Ui& ui, Rect& bar, NavigationRequest& wanted);

/// Adds what was clicked to `wanted`.
void draw_navigation(Ui& ui, Rect area, const GameList& games, Screen current, bool unsaved,
                     NavigationRequest& wanted);

/// Draws a back arrow on the left of a compact screen's top bar and, if `unsaved`, a warning icon
/// on the right, and cuts their space from `bar`. An empty label means no arrow. Returns true if
/// the arrow is pressed.
bool draw_top_bar(Ui& ui, Rect& bar, std::string_view arrow_label, bool unsaved,
                  NavigationRequest& wanted);

/// Returns the label of the entry that opens a file, which is empty if no game opens files.
std::string_view open_file_label(const GameList& games);

}  // namespace parlour::ui
