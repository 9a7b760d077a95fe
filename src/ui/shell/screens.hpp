#pragma once

#include <span>

#include "ui/shell/shell.hpp"

/// The parts of the shell that keep no state of their own.
namespace parlour::ui {

/// Below this window width the navigation shows only its pictures, and margins tighten.
inline constexpr float roomy_width = 1100;

struct Navigation {
    std::optional<Screen> go_to;
    std::optional<Dialog> dialog;
};
Navigation draw_navigation(Ui& ui, Rect area, std::span<const GameEntry> games, Screen current);

void draw_settings_page(Ui& ui, Rect area);

struct FrameOptions {
    bool roomy = true;
    bool show_rules = false;
    bool offer_last_game = false;
};
struct FrameEvents {
    bool rules_dismissed = false;
    bool bring_back = false;
};
/// The frame that every game shares: title and score, message, board, actions, side column.
FrameEvents draw_game_frame(Ui& ui, Rect area, GameEntry& game, FrameOptions options);

/// The rules and keys, over the whole window. False once it has been closed.
bool draw_help_dialog(Ui& ui, Rect window, const GameEntry* game);

/// A strip across the top. False once it has been dismissed.
bool draw_warning(Ui& ui, Rect strip, std::string_view text);
float warning_height(const Ui& ui, float width, std::string_view text);

/// The three numbered rules, cut from the top of a column.
void draw_rules(Ui& ui, Rect& column, const Help& help, TextSize size);
float rules_height(const Ui& ui, float width, const Help& help, TextSize size);

}  // namespace parlour::ui
