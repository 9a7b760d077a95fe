#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/game.hpp"
#include "engine/origin.hpp"

/// A game's record lists all that happened in it. Every result is worked out from records.
namespace parlour {

struct Stamp {
    Time time;  ///< Times order the entries. This is zero until the entry is stored.
    Date date;  ///< This is the player's local date.

    auto operator<=>(const Stamp&) const = default;
    void serialize(auto& archive) { archive(time, date); }
};

enum class Act : std::uint8_t {
    Move,
    Undo,
    Redo,
    Hint,
    Judging,
    Answer,  ///< The player was shown the answer.
    /// Help came from outside this game. The player chose the secret, say, or had seen the answer.
    Helped,
    GiveUp,  ///< This is for a game whose rules have no move for giving up.
    End,     ///< The game was scored here, and no later entry changes its result.
};

constexpr bool is_help(Act act) { return act >= Act::Hint && act <= Act::Helped; }

struct Entry {
    Act act = Act::Move;
    std::string move;  ///< Only `Act::Move` has this, in its game's notation.
    Stamp stamp;

    /// Returns whether the same thing happened, whenever that was.
    bool same_as(const Entry& other) const { return act == other.act && move == other.move; }
    bool operator==(const Entry&) const = default;
    void serialize(auto& archive) { archive(act, move, stamp); }
};

/// Writes entries without their stamps, as in "G5 hint G7 end".
std::string format_entries(std::span<const Entry> entries);
/// Takes any word that names no other act for a move, which replaying then checks.
std::vector<Entry> parse_entries(std::string_view text);

bool has_act(std::span<const Entry> entries, Act act);
/// Returns the entries that count towards the result, which are all of them until there is an end.
std::span<const Entry> until_end(std::span<const Entry> entries);
bool is_assisted(std::span<const Entry> entries);
/// Returns the moves that stand at the end, which leaves out all that were undone.
std::vector<Entry> standing_moves(std::span<const Entry> entries);

/// A header identifies one game, and says where its puzzle came from.
struct GameHeader {
    std::string name;  ///< The name is only for display.
    Origin origin;
    /// A daily starts on the day that it is opened, and any other game with its first entry.
    std::optional<Date> started;
    Time opened;
    /// The id is zero until the game is first stored. If a game splits, its branches share the id.
    std::int64_t id = 0;

    bool operator==(const GameHeader&) const = default;
    void serialize(auto& archive) { archive(name, origin, started, opened, id); }
};

/// Summarises a game, finished or not, in the terms that statistics need.
struct GameResult {
    Outcome outcome = Outcome::Playing;
    int moves = 0;    ///< A guess counts as a move.
    int measure = 0;  ///< This is counted in `Kind::unit`.
    std::optional<int> par;
    /// A picture can be won before its par is known, and has no stars until then.
    int stars = 0;
    std::string mode;  ///< This is a key from `Kind::modes`.
    bool assisted = false;

    auto operator<=>(const GameResult&) const = default;
    void serialize(auto& archive) { archive(outcome, moves, measure, par, stars, mode, assisted); }
};

/// A game of any kind is stored and passed about in this form. Entries are only ever added.
struct GameRecord {
    GameHeader header;
    std::string kind;
    std::string code;
    std::vector<Entry> entries;
    /// This is what replaying the entries gives. It is kept, since that can need a long search.
    GameResult result;

    /// Returns the origin if it is of that type, and otherwise null.
    template <class From>
    const From* from() const {
        return std::get_if<From>(&header.origin);
    }
    bool finished() const { return result.outcome != Outcome::Playing; }
    /// Returns whether the game has entries, and is not finished.
    bool half_played() const { return !finished() && !entries.empty(); }
    /// Returns whether both are versions of one game.
    bool same_game_as(const GameRecord& other) const {
        return header.id == other.header.id && code == other.code;
    }
    /// Returns when the game ended, or else the time of its latest entry, or else of its opening.
    Time last_played() const;
    Time latest_stamp() const;
    /// Returns whether the puzzle was dealt at random, so that it repeats another only by chance.
    bool dealt() const;
    /// Returns whether the player has only this one chance at a result, as on a day or in a set.
    bool counts_once() const;
    /// Returns whether the player chose the puzzle or its rules, so that it has all of its
    /// switches.
    bool is_free_play() const { return from<origin::Free>() || from<origin::Picture>(); }

    bool operator==(const GameRecord&) const = default;
    void serialize(auto& archive) { archive(header, kind, code, entries, result); }
};

/// Orders games by `last_played`, and breaks ties in the same way on every device.
bool played_before(const GameRecord& one, const GameRecord& other);

/// Returns the game's name, after its student's if it has one.
std::string shown_name(const GameRecord& game);

/// Returns a new game of the same puzzle, which counts towards neither a day nor a rating.
GameRecord another_try_at(const GameRecord& game);

/// Returns the game with an entry that says that the player knows its secret.
GameRecord helped(GameRecord game);

}  // namespace parlour
