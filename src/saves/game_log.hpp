#pragma once

#include <set>

#include "engine/earlier_games.hpp"
#include "engine/results.hpp"
#include "saves/store_client.hpp"
#include "saves/stored_progress.hpp"

namespace parlour::saves {

/// The setting of this name holds who is playing sets in this window, if anybody has said.
inline constexpr std::string_view student_setting = "set.student";

/// The log stamps every entry, and passes each changed record on to the store. It keeps in memory
/// the records that the screens need. A pointer that it returns lasts until its next change.
class GameLog {
public:
    GameLog(const GameList& games, StoredProgress& stored, StoreClient& store, Settings& settings,
            platform::Host& host);

    /// Takes what the store holds in place of what is in memory. Each kind's current game stays
    /// current, with whatever has happened in it elsewhere. Returns true if one of them has split.
    bool load(StoredProgress& stored);
    /// Adds a puzzle's stored games to those in memory, and then calls `then`.
    [[nodiscard]] platform::Job fetch(const std::string& code, std::function<void()> then);
    /// Asks the store for the matching games, and passes them to `then`, newest first.
    [[nodiscard]] platform::Job look_up(const Filter& filter,
                                        std::function<void(std::vector<GameRecord>)> then);

    /// Gives a new game its id, stamps the new entries, and stores the record.
    void record(GameRecord& game);
    /// Makes a recorded game the one on its kind's screen.
    void make_current(const GameRecord& game);
    /// Returns the player's games of the puzzle that are on a screen, or that still count.
    std::vector<GameRecord> games_spoiled_by_key(std::string_view code) const;
    /// Records that the player has seen the answer to a puzzle, outside any game of it.
    void see_key(const std::string& code);
    /// Says who is playing sets, and puts away the tries of anybody else.
    void set_student(std::string_view name);
    void erase();

    /// Returns the game on the kind's screen, which may be finished, or null.
    const GameRecord* current(std::string_view kind) const;
    /// Returns the half-played game that the current game replaced, or null.
    const GameRecord* previous(std::string_view kind) const;
    /// Returns the codes of the current games.
    std::vector<std::string> current_codes() const;
    /// Returns the game to play when `wanted` is opened, which may be one that is under way.
    GameRecord game_to_open(const GameRecord& wanted) const;
    /// Returns the latest game with entries that passes the test, if that game is half played.
    const GameRecord* half_played(const std::function<bool(const GameRecord&)>& test) const;
    /// This is right only once the puzzle's games have been fetched.
    bool answer_seen(const GameRecord& game) const;
    bool belongs_to_another(const GameRecord& game) const;

    /// These include every daily, rated game and try at a set, and each kind's latest games.
    std::span<const GameRecord> records() const { return records_; }
    const Results& results() const;
    /// The revision rises with every change, so that a view can cache what it derives from the log.
    int revision() const { return revision_; }

private:
    struct Slot {
        std::optional<GameRecord> current;
        std::optional<GameRecord> previous;
    };

    Stamp next_stamp();
    Past past_of(const GameRecord& game) const;
    /// Merges a game into those in memory, and brings its kind's slot up to date.
    void take_in(const GameRecord& game);
    /// Returns the version of a game that is furthest on, or null if the game is not in memory.
    const GameRecord* continuation_of(const GameRecord& game) const;
    Slot stored_slot(std::string_view kind) const;
    void put_away_others_tries();
    void changed();

    const GameList& games_;
    StoreClient& store_;
    Settings& settings_;
    platform::Host& host_;
    std::vector<GameRecord> records_;
    std::set<std::string> keys_seen_;
    std::map<std::string, Slot, std::less<>> slots_;
    Time latest_stamp_;
    mutable std::optional<Results> results_;  ///< This is worked out when it is next wanted.
    int revision_ = 1;
};

}  // namespace parlour::saves
