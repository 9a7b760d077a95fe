#pragma once

#include "engine/game_list.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

enum class Page { Today, Progress, Settings, Class };
using Screen = std::variant<Page, const GameModule*>;
/// The entries that open a dialog, or a warning.
enum class Popup { OpenFile, Codes, Help, NotSaved, Options };

struct NavigationRequest {
    std::optional<Screen> go_to;
    std::optional<Popup> popup;
    std::optional<std::string> address;
};

/// Cuts the logo and the ways to the other pages from Home's top bar.
void draw_home_bar(Ui& ui, Rect& bar, NavigationRequest& wanted);

/// Adds what was clicked to `wanted`.
void draw_navigation(Ui& ui, Rect area, const GameList& games, Screen current, bool unsaved,
                     NavigationRequest& wanted);

/// Takes an arrow off the left of a compact screen's top bar, and the mark for unsaved games off
/// its right. True if the arrow is pressed. It has none without a name.
bool draw_top_bar(Ui& ui, Rect& bar, std::string_view arrow_label, bool unsaved,
                  NavigationRequest& wanted);

/// The words for opening a file, if any game does that.
std::string_view open_file_label(const GameList& games);

}  // namespace parlour::ui
