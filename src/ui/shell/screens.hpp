#pragma once

#include <span>

#include "ui/shell/shell.hpp"

/// The parts of the shell. Each is defined in the file of its name.
namespace parlour::ui {

/// Below this window width the navigation shows only its pictures, and margins tighten.
inline constexpr float roomy_width = 1100;

struct Navigation {
    std::optional<Screen> go_to;
    bool open_help = false;
};
Navigation draw_navigation(Ui& ui, Rect area, std::span<const GameEntry> games, Screen current);

/// Gives the game that was picked, if any.
std::optional<GameId> draw_home(Ui& ui, Rect area, std::span<const GameEntry> games);

void draw_settings_page(Ui& ui, Rect area);

/// The frame that every game shares: title and score, message, board, actions, side column.
void draw_game_frame(Ui& ui, Rect area, GameEntry& game, bool roomy);

/// The rules and keys, over the whole window. False once it has been closed.
bool draw_help_dialog(Ui& ui, Rect window, const GameEntry* game);

/// The three numbered rules, cut from the top of a column.
void draw_rules(Ui& ui, Rect& column, const Help& help, TextSize size);
float rules_height(const Ui& ui, float width, const Help& help, TextSize size);

}  // namespace parlour::ui
