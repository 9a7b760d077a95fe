#pragma once

#include "engine/daily.hpp"
#include "saves/store_client.hpp"
#include "saves/stored_progress.hpp"

namespace parlour::saves {

/// The log receives every change to a game, and passes it on to the store. It keeps in memory what
/// the screens need to know about past games.
class GameLog {
public:
    GameLog(const GameList& games, const StoredProgress& stored, StoreClient& store,
            platform::Host& host);

    /// Saves a game and returns its id. A new game gets a new id. So does a finished game whose
    /// moves have changed, so that its first result stands.
    std::int64_t record(GameRecord game);
    /// Makes a stored game the current game of its kind, without changing it.
    void resume(const GameRecord& game);
    void erase();
    /// Replaces everything in memory with what the store holds.
    void load(const StoredProgress& stored);

    /// Returns the kind's latest game, which may be finished, or null.
    const GameRecord* current(std::string_view kind) const;
    /// Returns the unfinished game that the current game replaced, or null.
    const GameRecord* previous(std::string_view kind) const;
    /// Returns an unfinished game of the same puzzle if one is in memory, or else `fresh`.
    GameRecord unfinished_or(const GameRecord& fresh) const;

    /// Returns an unfinished game of the item that has moves, or null.
    const GameRecord* half_played(const PuzzleSource& source) const;
    /// Returns a half-played rated game that has not yet changed the rating, or null.
    const GameRecord* undecided_rated_game(std::string_view kind) const;

    /// From now on, any game of this puzzle is assisted.
    void record_answer_seen(const std::string& code) { store_.write(SeenAnswer{code}); }
    /// Asks the store whether the puzzle's answer has been seen, and calls `then` only if it has.
    /// Call this before recording the game.
    [[nodiscard]] platform::Job if_answer_seen(const GameRecord& game,
                                               const std::function<void()>& then);
    /// Asks the store for the matching games, and passes them to `then`, newest first.
    [[nodiscard]] platform::Job look_up(const Filter& filter,
                                        std::function<void(std::vector<GameRecord>)> then);

    const DailyLog& dailies() const { return dailies_; }
    const EloHistory& ratings() const { return ratings_; }
    /// Returns the most stars that the puzzle has been won with.
    int stars(const PuzzleSource& source) const;
    /// Returns the sum of `stars` over a collection.
    int stars_in(std::string_view collection) const;
    /// Returns the recent games of every kind that sets `Kind::remembered`, oldest first.
    std::span<const GameRecord> remembered() const { return remembered_; }
    /// The revision rises with every change, so that a view can cache what it derives from the log.
    int revision() const { return revision_; }

private:
    struct Slot {
        std::optional<GameRecord> current;
        std::optional<GameRecord> previous;
    };

    void make_current(const GameRecord& game);
    void remember(const GameRecord& game);

    const GameList& games_;
    StoreClient& store_;
    platform::Host& host_;
    std::map<std::string, Slot, std::less<>> slots_;
    std::map<std::string, GameRecord> unfinished_;  ///< The key is the puzzle's code.
    DailyLog dailies_;
    EloHistory ratings_;
    std::map<PuzzleSource, int> stars_;
    std::vector<GameRecord> remembered_;
    int revision_ = 1;
};

}  // namespace parlour::saves
