#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "base/settings.hpp"
#include "engine/saved_game.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's own name.
class Database;
}

namespace parlour::saves {

/// As they are stored and exported, in the order of `Outcome`.
inline constexpr std::array outcome_names{"playing", "won", "gave up"};

/// How many finished games had one result.
struct ResultCount {
    std::string kind;
    GameResult result;  ///< All but `moves`.
    bool assisted = false;
    std::int64_t games = 0;

    void serialize(auto& archive) { archive(kind, result, assisted, games); }
};

/// Which games to list, the most recently played first.
struct Filter {
    std::optional<std::string> kind;
    std::optional<std::string> mode;
    std::optional<std::string> unfinished_code;
    std::vector<std::string> codes;  ///< Any of these, if there are some.
    bool dailies = false;
    bool rated = false;
    bool won = false;
    /// Only the last game with any moves of each item of a collection, where that is unfinished.
    bool half_played_items = false;
    std::int64_t skip = 0;
    std::int64_t most = -1;

    void serialize(auto& archive) {
        archive(kind, mode, unfinished_code, codes, dailies, rated, won, half_played_items, skip,
                most);
    }
};

/// One of "My puzzles".
struct MyPuzzle {
    std::int64_t id = 0;
    std::string name;
    std::string code;

    void serialize(auto& archive) { archive(id, name, code); }
};

/// A puzzle whose answer has been on show.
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
    WriteAhead,  ///< Its commits do not wait for the disk. It needs shared memory, and gives way
                 ///< without.
    Rollback,    ///< For a network folder.
};

/// One connection. Every function throws on failure, and is for one thread at a time.
class Database {
public:
    static constexpr std::string_view file_name = "parlour.db";

    /// Creates the file, or brings its schema up to date.
    static Database open(const std::filesystem::path& file, Journal journal = Journal::WriteAhead);
    /// A copy in memory of a file, whose folder is left as it was. Empty if there is no such file.
    static Database copy_of(const std::filesystem::path& file);
    /// The same for a damaged file, with every row that still reads.
    static Database rescued_from(const std::filesystem::path& file);
    static Database in_memory();
    /// A copy in memory of a file's contents, which may be anything at all.
    static Database from_bytes(std::string_view bytes);

    Database(Database&& other) noexcept;
    Database& operator=(Database&& other) noexcept;
    ~Database();

    /// A copy in memory.
    Database snapshot() const;
    void write_to(const std::filesystem::path& file) const;
    /// The contents of a file that needs no log beside it.
    std::string as_bytes() const;
    /// Whether its file has been deleted or replaced since it was opened.
    bool has_moved() const;
    /// Knows the games that another connection has read or written as its own.
    void adopt_known_rows(const Database& earlier) { known_rows_ = earlier.known_rows_; }
    /// Forgets those, for a window that is about to read all its games again.
    void forget_known_rows() { known_rows_.clear(); }

    /// If another window has changed the game since this one read it, it is stored as a second
    /// game.
    void save(const SavedGame& game);
    /// Forgets a game in which no move was made.
    void drop_unplayed(std::int64_t id);
    void save(const SettingValues& settings);
    void save(const SeenAnswer& answer);
    /// And the answers that were seen in them.
    void erase_games();
    void save(const MyPuzzle& puzzle);
    void erase_puzzle(std::int64_t id);

    void for_each(const Filter& filter, const std::function<void(const SavedGame&)>& visit);
    std::vector<SavedGame> games(const Filter& filter);
    SettingValues settings();
    std::vector<ResultCount> result_counts();
    /// The most stars on each item of each collection.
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
    /// For each game's id, the row that this connection last read or wrote for it.
    std::map<std::int64_t, Row> known_rows_;
};

/// Whether a failure means that the file is damaged.
bool is_damage(const std::exception& failure);

}  // namespace parlour::saves
