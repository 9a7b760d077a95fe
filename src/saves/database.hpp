#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "base/settings.hpp"
#include "engine/record.hpp"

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
    bool assisted = false;
    std::int64_t games = 0;

    void serialize(auto& archive) { archive(kind, result, assisted, games); }
};

/// A filter selects games, which are listed with the most recently played first.
struct Filter {
    std::optional<std::string> kind;
    std::optional<std::string> mode;
    std::optional<std::string> unfinished_code;
    std::vector<std::string> codes;  ///< Unless this is empty, a game must have one of these codes.
    bool dailies = false;
    bool rated = false;
    bool won = false;
    /// Selects, for each item of a collection, its last game that has moves, if that game is
    /// unfinished.
    bool half_played_items = false;
    std::int64_t skip = 0;
    /// A negative number means that there is no limit.
    std::int64_t most = -1;

    void serialize(auto& archive) {
        archive(kind, mode, unfinished_code, codes, dailies, rated, won, half_played_items, skip,
                most);
    }
};

/// This is a picture that the player saved under "My puzzles".
struct MyPuzzle {
    std::int64_t id = 0;
    std::string name;
    std::string code;

    void serialize(auto& archive) { archive(id, name, code); }
};

/// Records that a puzzle's answer has been on screen.
struct SeenAnswer {
    std::string code;

    void serialize(auto& archive) { archive(code); }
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
    /// Takes over the revisions that an earlier connection knew, so that `save` does not mistake
    /// this window's games for another window's.
    void adopt_known_rows(const Database& earlier) { known_rows_ = earlier.known_rows_; }
    /// Call this when the window is about to read all its games again.
    void forget_known_rows() { known_rows_.clear(); }

    /// If another window has changed the game since this window read it, `save` stores a second
    /// game instead of overwriting.
    void save(const GameRecord& game);
    /// Deletes the game, unless it has moves or is a daily.
    void drop_unplayed(std::int64_t id);
    void save(const SettingValues& settings);
    void save(const SeenAnswer& answer);
    /// Also erases the results, and the record of which answers were seen.
    void erase_games();
    void save(const MyPuzzle& puzzle);
    void erase_puzzle(std::int64_t id);

    void for_each(const Filter& filter, const std::function<void(const GameRecord&)>& visit);
    std::vector<GameRecord> games(const Filter& filter);
    SettingValues settings();
    std::vector<ResultCount> result_counts();
    /// Returns the most stars that were won on each item of each collection.
    std::map<PuzzleSource, int> best_stars();
    std::vector<MyPuzzle> my_puzzles();
    bool was_seen(const std::string& code);
    std::vector<std::string> seen_codes();

private:
    struct Row {
        std::int64_t id = 0;
        std::int64_t revision = 0;
    };

    explicit Database(std::unique_ptr<SQLite::Database> connection);

    std::unique_ptr<SQLite::Database> connection_;
    /// Maps a game's id to the row that this connection first read or last wrote for it.
    std::map<std::int64_t, Row> known_rows_;
};

/// Returns whether a failure means that the file is damaged.
bool is_damage(const std::exception& failure);

}  // namespace parlour::saves
