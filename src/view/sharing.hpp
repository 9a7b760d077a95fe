#pragma once

#include "engine/shared_game.hpp"
#include "view/services.hpp"

/// A result is shared through a sheet that shows the text first. A friend's game that comes back
/// is kept in a setting, beside the player's own game of its puzzle.
namespace parlour::ui {

inline constexpr std::string_view friend_prefix = "friend.";

/// The setting of this name holds the code of the friend's game.
inline std::string friend_key(const GameRecord& own) {
    return fmt::format("{}{}", friend_prefix, own.header.id);
}

/// Returns the game to play against a friend's, and keeps the friend's code with it. That may be a
/// game that is under way, or even finished. The puzzle's games must have been fetched.
GameRecord take_up(const Services& services, const GameRecord& fresh,
                   const std::string& friends_code);

/// Returns the player's own game as it would be sent, but for the name.
SharedGame as_shared(const Services& services, const GameRecord& own);

/// Returns the name, or else "Your friend".
std::string name_of_sender(const SharedGame& theirs);
/// Returns a sentence that says who did better.
std::string verdict_against(const SharedGame& own, const SharedGame& theirs, const GameList& games);

enum class Sending { First, Back };

std::unique_ptr<Dialog> make_game_sharing(const Services& services, const GameRecord& game,
                                          Sending sending);
/// At least one of the day's games must be finished.
std::unique_ptr<Dialog> make_day_sharing(const Services& services, Date date);
Action send_back_action(const Services& services, const GameRecord& own);

/// Draws the squares from the left of the row, smaller if they would not fit. Returns their width.
float draw_squares(const Ui& ui, Rect row, std::span<const Square> squares);

}  // namespace parlour::ui
