#pragma once

#include <cstdint>

#include "base/date.hpp"
#include "engine/game.hpp"

namespace parlour {

/// Says where a puzzle came from, in keys that its game chooses. Stars are kept for each item.
struct PuzzleSource {
    std::string collection;
    std::string item;

    auto operator<=>(const PuzzleSource&) const = default;
    void serialize(auto& archive) { archive(collection, item); }
};

/// This collection holds the puzzles of teachers' sets. An item identifies the set, the student and
/// the puzzle's number.
inline constexpr std::string_view set_collection = "set";
/// These two collections hold "My puzzles" and the pictures that were read from files.
inline constexpr std::string_view my_puzzles_collection = "own";
inline constexpr std::string_view file_collection = "file";

inline bool is_players_own(const PuzzleSource& source) {
    return source.collection == my_puzzles_collection || source.collection == file_collection;
}

/// A header identifies one game, and says where its puzzle came from.
struct GameHeader {
    std::string name;  ///< The name is only for display.
    PuzzleSource source;
    std::optional<Date> daily;  ///< This is set only for a daily puzzle, and is its date.
    std::optional<Date> started;
    std::int64_t id = 0;  ///< The id is zero until the game is first recorded.

    bool operator==(const GameHeader&) const = default;
    void serialize(auto& archive) { archive(name, source, daily, started, id); }
};

/// Summarises a game, finished or not, in the terms that statistics need.
struct GameResult {
    Outcome outcome = Outcome::Playing;
    int moves = 0;    ///< A guess counts as a move.
    int measure = 0;  ///< This is counted in `Kind::unit`.
    std::optional<int> par;
    int stars = 0;
    std::string mode;  ///< This is a key from `Kind::modes`.

    bool operator==(const GameResult&) const = default;
    void serialize(auto& archive) { archive(outcome, moves, measure, par, stars, mode); }
};

/// A game of any kind is stored and passed about in this form. Everything else can be replayed from
/// the puzzle's code and the moves.
struct GameRecord {
    GameHeader header;
    std::string kind;
    std::string code;
    std::string moves;  ///< Spaces separate the moves, and undone moves are included.
    int cursor = 0;     ///< This many moves are played, and the rest are undone.
    bool assisted = false;
    GameResult result;

    bool finished() const { return result.outcome != Outcome::Playing; }
    bool operator==(const GameRecord&) const = default;
    void serialize(auto& archive) { archive(header, kind, code, moves, cursor, assisted, result); }
};

}  // namespace parlour
