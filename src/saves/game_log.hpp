#pragma once

#include "engine/daily.hpp"
#include "saves/store_client.hpp"
#include "saves/stored_progress.hpp"

namespace parlour::saves {

/// Is told of every change to a game, and passes it on to the store. It keeps in memory what the
/// screens need to know of the games so far.
class GameLog {
public:
    GameLog(const GameList& games, const StoredProgress& stored, StoreClient& store,
            platform::Host& host);

    /// Gives the id that the game now has. A new game gets one, and so does a finished game that is
    /// played on differently, so that its result stands.
    std::int64_t record(SavedGame game);
    /// Makes a stored game the current one of its kind, as it is.
    void resume(const SavedGame& game);
    void erase();
    /// Starts again from what the store holds.
    void load(const StoredProgress& stored);

    /// The game under way in one kind, and the unfinished one that it replaced.
    const SavedGame* current(std::string_view kind) const;
    const SavedGame* previous(std::string_view kind) const;
    /// An unfinished game of the same puzzle that is at hand, or else this new one.
    SavedGame unfinished_or(const SavedGame& fresh) const;

    /// An unfinished game with moves: of an item, or of a rated puzzle that has not counted yet.
    const SavedGame* half_played(const PuzzleSource& source) const;
    const SavedGame* undecided_rated_game(std::string_view kind) const;

    /// From now on, any game of this puzzle is assisted.
    void record_answer_seen(const std::string& code) { store_.write(SeenAnswer{code}); }
    /// Calls back, before long, only if the answer to this game's puzzle has been seen. Ask before
    /// recording the game.
    [[nodiscard]] platform::Job if_seen(const SavedGame& game, const std::function<void()>& then);
    /// The games that the store has, the latest first.
    [[nodiscard]] platform::Job look_up(const Filter& filter,
                                        std::function<void(std::vector<SavedGame>)> then);

    const DailyLog& dailies() const { return dailies_; }
    const EloHistory& ratings() const { return ratings_; }
    /// The most that a puzzle has been won with, and the sum of those over a collection.
    int stars(const PuzzleSource& source) const;
    int stars_in(std::string_view collection) const;
    /// The games of the kinds that ask to be remembered, the oldest first.
    std::span<const SavedGame> remembered() const { return remembered_; }
    /// Rises with every change, so that a view can keep what it works out from the log.
    int revision() const { return revision_; }

private:
    struct Slot {
        std::optional<SavedGame> current;
        std::optional<SavedGame> previous;
    };

    void make_current(const SavedGame& game);
    void remember(const SavedGame& game);

    const GameList& games_;
    StoreClient& store_;
    platform::Host& host_;
    std::map<std::string, Slot, std::less<>> slots_;
    std::map<std::string, SavedGame> unfinished_;  ///< By code.
    DailyLog dailies_;
    EloHistory ratings_;
    std::map<PuzzleSource, int> stars_;
    std::vector<SavedGame> remembered_;
    int revision_ = 1;
};

}  // namespace parlour::saves
