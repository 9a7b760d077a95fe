#pragma once

#include "engine/game_list.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

enum class Page { Today, Progress, Settings };
using Screen = std::variant<Page, const GameModule*>;
/// The entries that open a dialog, or a warning.
enum class Tool { OpenFile, Codes, Help, NotSaved };

struct Navigation {
    std::optional<Screen> go_to;
    std::optional<Tool> tool;
};

/// Adds what was clicked to `wanted`.
void draw_navigation(Ui& ui, Rect area, const GameList& games, Screen current, bool unsaved,
                     Navigation& wanted);

}  // namespace parlour::ui
