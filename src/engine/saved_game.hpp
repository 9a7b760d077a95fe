#pragma once

#include <cstdint>

#include "base/date.hpp"
#include "engine/game.hpp"

namespace parlour {

/// Where a puzzle came from, in keys that its game chooses. Stars are kept for each item.
struct PuzzleSource {
    std::string collection;
    std::string item;

    auto operator<=>(const PuzzleSource&) const = default;
    void serialize(auto& archive) { archive(collection, item); }
};

/// A puzzle of a teacher's set. Its item tells the set, the student and the place in it.
inline constexpr std::string_view set_collection = "set";
/// One of My puzzles, and a picture that was read from a file.
inline constexpr std::string_view own_collection = "own";
inline constexpr std::string_view file_collection = "file";

inline bool is_players_own(const PuzzleSource& source) {
    return source.collection == own_collection || source.collection == file_collection;
}

/// Which game this is, and where it came from.
struct GameHeader {
    std::string name;  ///< Only ever shown.
    PuzzleSource source;
    std::optional<Date> daily;  ///< The date whose puzzle it is.
    std::optional<Date> started;
    std::int64_t id = 0;  ///< Zero until it is first recorded.

    bool operator==(const GameHeader&) const = default;
    void serialize(auto& archive) { archive(name, source, daily, started, id); }
};

/// How a game stands, in the terms that statistics need.
struct GameResult {
    Outcome outcome = Outcome::Playing;
    int moves = 0;    ///< Or guesses.
    int measure = 0;  ///< In the unit of the game's kind.
    std::optional<int> par;
    int stars = 0;
    std::string mode;  ///< A key. Results in different modes are kept apart.

    bool operator==(const GameResult&) const = default;
    void serialize(auto& archive) { archive(outcome, moves, measure, par, stars, mode); }
};

/// Any game at all, as it is stored and passed about: the puzzle's code and a list of moves, from
/// which the rest can be replayed.
struct SavedGame {
    GameHeader header;
    std::string kind;
    std::string code;
    std::string moves;  ///< Undone ones too.
    int cursor = 0;     ///< How many of them are played.
    bool assisted = false;
    GameResult result;

    bool finished() const { return result.outcome != Outcome::Playing; }
    bool operator==(const SavedGame&) const = default;
    void serialize(auto& archive) { archive(header, kind, code, moves, cursor, assisted, result); }
};

}  // namespace parlour
