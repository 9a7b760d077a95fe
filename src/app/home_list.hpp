#pragma once

#include "app/navigation.hpp"
#include "view/services.hpp"

/// These functions draw the rows of the home page, which on a phone is also the navigation.
namespace parlour::ui {

struct GameRow {
    Interaction button;
    Rect end;  ///< The caller may draw the game's status in this space on the right.
};

/// Draws a card with a game's emblem, its title and a line of text. `name` is the button's name in
/// the scene.
GameRow draw_game_row(Ui& ui, const GameModule& game, std::string_view name, std::string_view line,
                      float end_width = 0);
/// Calls `draw_row` for each game, in two columns if there is room.
void draw_each_game(Ui& ui, const GameList& games,
                    const std::function<void(const GameModule&)>& draw_row);

/// Draws a row for the last game played, if it is unfinished. A newcomer gets a row for the first
/// game instead.
void draw_continue(Ui& ui, const Services& services, NavigationRequest& wanted);
void draw_all_games(Ui& ui, const GameList& games, NavigationRequest& wanted);
void draw_other_links(Ui& ui, const GameList& games, NavigationRequest& wanted);

}  // namespace parlour::ui
