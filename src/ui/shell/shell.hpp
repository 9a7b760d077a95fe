#pragma once

#include <array>
#include <variant>

#include "platform/background.hpp"
#include "ui/launch.hpp"
#include "ui/panel.hpp"

namespace parlour::ui {

enum class Page { Home, Settings };
using Screen = std::variant<Page, GameId>;

struct GameEntry {
    GameInfo info;
    Panel panel;
    bool show_rules = true;  ///< Until the player has put them away.
};

/// The window's layout: the navigation, and beside it a page or a game.
class Shell {
public:
    Shell(const Launch& launch, platform::Background& background);

    void draw(Ui& ui, Rect window);

private:
    void take_shortcuts(Ui& ui);
    GameEntry* current_game();

    std::array<GameEntry, catalogue.size()> games_;
    Screen screen_ = Page::Home;
    bool help_open_ = false;
};

}  // namespace parlour::ui
