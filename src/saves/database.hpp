#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "base/settings.hpp"
#include "engine/merge.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's own name.
class Database;
}

namespace parlour::saves {

/// These names are stored and exported. They are in the order of `Outcome`.
inline constexpr std::array outcome_names{"playing", "won", "gave up"};

/// Counts the finished games that had one particular result.
struct ResultCount {
    std::string kind;
    GameResult result;  ///< `result.moves` is not filled in.
    std::int64_t games = 0;

    void serialize(auto& archive) { archive(kind, result, games); }
};

/// A filter selects games, which are listed with the most recently played first.
struct Filter {
    std::optional<std::string> kind;
    std::optional<std::string> mode;
    std::optional<std::string> code;
    std::optional<std::int64_t> id;
    bool won = false;
    bool with_entries = false;
    std::int64_t skip = 0;
    /// A negative number means that there is no limit.
    std::int64_t most = -1;

    void serialize(auto& archive) { archive(kind, mode, code, id, won, with_entries, skip, most); }
};

/// This is a picture that the player saved under "My puzzles".
struct MyPuzzle {
    std::int64_t id = 0;
    std::string name;
    std::string code;

    void serialize(auto& archive) { archive(id, name, code); }
};

/// Records that a puzzle's answer was seen outside any game, as on a printed key.
struct SeenKey {
    std::string code;

    void serialize(auto& archive) { archive(code); }
};

/// Erases all games and results, and which keys were seen.
struct EraseGames {
    std::vector<std::string> kept_kinds;  ///< Drawings are not progress, so they stay.

    void serialize(auto& archive) { archive(kept_kinds); }
};

/// Ids are random, so that windows need not agree on them. They are positive.
constexpr std::int64_t new_id(std::uint64_t random) {
    return static_cast<std::int64_t>(random >> 1 | 1);
}

/// The file is not a database, or is corrupt.
struct Damaged : std::runtime_error {
    using std::runtime_error::runtime_error;
};
/// A later version of Parlour wrote the file.
struct TooNew : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class Journal {
    /// Commits do not wait for the disk. Without shared memory, `Database::open` falls back to
    /// `Rollback`.
    WriteAhead,
    Rollback,  ///< This mode is safe in a network folder.
};

/// Wraps one SQLite connection. Every function throws on failure, and only one thread may use the
/// connection at a time.
class Database {
public:
    static constexpr std::string_view file_name = "parlour.db";

    /// Creates the file, or brings its schema up to date.
    static Database open(const std::filesystem::path& file, Journal journal = Journal::WriteAhead);
    /// Copies a file into memory, and leaves its folder untouched. The copy is empty if there is no
    /// such file.
    static Database copy_of(const std::filesystem::path& file);
    /// Copies every readable row of a damaged file into memory, and leaves its folder untouched.
    static Database rescued_from(const std::filesystem::path& file);
    static Database in_memory();
    /// Loads a file's contents into memory. The bytes are untrusted, and are checked.
    static Database from_bytes(std::string_view bytes);

    Database(Database&& other) noexcept;
    Database& operator=(Database&& other) noexcept;
    ~Database();

    /// Returns a copy in memory.
    Database snapshot() const;
    void write_to(const std::filesystem::path& file) const;
    /// Returns the contents of a database file that needs no write-ahead log beside it.
    std::string as_bytes() const;
    /// Returns whether the file has been deleted or replaced since it was opened.
    bool has_moved() const;

    /// Runs `work` so that either all of its changes are stored, or none.
    void atomically(const std::function<void()>& work);

    /// Merges the game with the stored branches of it. Of the games that have no entries and are
    /// not dailies, only the last of each kind is kept, since nothing happened in the others.
    Merged save(const GameRecord& game);
    /// An empty value removes its setting.
    void save(const SettingValues& settings);
    void save(const SeenKey& key);
    void erase(const EraseGames& games);
    void save(const MyPuzzle& puzzle);
    void erase_puzzle(std::int64_t id);

    void for_each(const Filter& filter, const std::function<void(GameRecord)>& visit);
    std::vector<GameRecord> games(const Filter& filter);
    SettingValues settings();
    std::vector<ResultCount> result_counts();
    /// Returns the games that results follow from, apart from each kind's latest: all dailies,
    /// rated games and tries at sets, the best game of each level and picture, and the latest of
    /// each stage.
    std::vector<GameRecord> games_that_count();
    /// Returns the time of the latest stamp in any game.
    Time latest_stamp();
    std::vector<MyPuzzle> my_puzzles();
    bool was_seen(const std::string& code);
    std::vector<std::string> seen_codes();

private:
    explicit Database(std::unique_ptr<SQLite::Database> connection);

    std::unique_ptr<SQLite::Database> connection_;
};

/// Returns whether a failure means that the file is damaged.
bool is_damage(const std::exception& failure);

}  // namespace parlour::saves
