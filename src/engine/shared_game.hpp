#pragma once

#include "engine/game_list.hpp"

/// A shared game is a finished game in a code. The code holds moves and no score, so a score can
/// come only from replaying them.
namespace parlour {

inline constexpr char shared_game_letter = 'V';
/// This limit is in characters.
inline constexpr std::size_t longest_shared_name = 20;

struct SharedGame {
    /// Only its kind, code and entries travel. Its result is not known until it is replayed.
    GameRecord game;
    std::string name;  ///< This is the sender's, and may be empty.
    /// The sender says that the puzzle is this date's daily.
    std::optional<Date> day;
    /// This is true if the game answers one that the receiver sent.
    bool is_reply = false;
    /// This is true if the sender had finished the puzzle before.
    bool is_later_try = false;
};

/// Returns the game's code, or only its puzzle's if it has too many moves for a code.
std::string code_of(const SharedGame& shared);
/// Returns whether the text has the code of a shared game, whether or not that makes sense.
bool is_shared_game(std::string_view text);
/// Reads a code, or a text that has one. It does not check the moves.
Result<SharedGame> read_shared_game(std::string_view text, const GameList& games);

}  // namespace parlour
