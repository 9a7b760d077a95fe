#pragma once

#include "app/navigation.hpp"
#include "view/services.hpp"

/// The rows of the home page, which on a phone is a list of them and also the navigation.
namespace parlour::ui {

struct GameRow {
    Interaction button;
    Rect end;  ///< For how the game stands.
};

/// A card with a game's picture, its title and a line under that.
GameRow draw_game_row(Ui& ui, const GameModule& game, std::string_view name, std::string_view line,
                      float end_width = 0);
/// In two columns where there is room.
void draw_each_game(Ui& ui, const GameList& games,
                    const std::function<void(const GameModule&)>& draw_row);

/// The game that was played last, if it is unfinished, or else a newcomer's first.
void draw_continue(Ui& ui, const Services& services, NavigationRequest& wanted);
void draw_all_games(Ui& ui, const GameList& games, NavigationRequest& wanted);
void draw_other_links(Ui& ui, const GameList& games, NavigationRequest& wanted);

}  // namespace parlour::ui
