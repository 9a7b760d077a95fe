#pragma once

#include <filesystem>
#include <variant>

#include "saves/database.hpp"

namespace parlour::saves {

/// Forgets a game in which no move was made.
struct DropUnplayed {
    std::int64_t id = 0;
    void serialize(auto& archive) { archive(id); }
};
struct EraseMyPuzzle {
    std::int64_t id = 0;
    void serialize(auto& archive) { archive(id); }
};
struct EraseGames {
    void serialize(auto& /*archive*/) {}
};

using Change = std::variant<SavedGame, DropUnplayed, EraseGames, SettingValues, MyPuzzle,
                            EraseMyPuzzle, SeenAnswer>;

/// A database that never throws, so that play goes on whatever happens to the disk. It keeps every
/// change until that is written.
class Store {
public:
    /// With no folder, nothing outlasts the store.
    explicit Store(const std::optional<std::filesystem::path>& folder,
                   Journal journal = Journal::WriteAhead);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    /// Tries once more to write what is waiting.
    ~Store();

    /// While there is trouble it only waits, so that a lock cannot hold up every move in turn.
    void save(Change change);
    /// Opens the file anew, and writes what is waiting.
    void reconnect();
    /// After a rescue from damage, it runs the work again.
    void read(const std::function<void(Database&)>& work);

    /// Why changes are not reaching the disk, for as long as that lasts.
    const std::optional<std::string>& save_error() const { return save_error_; }
    /// What the player should be told, once.
    std::optional<std::string> take_news() { return std::exchange(rescue_message_, std::nullopt); }

private:
    enum class Source {
        Disk,
        Copy,     ///< In memory, of a file that cannot be written. It is only read.
        Rescued,  ///< In memory, of a file that is damaged or gone. It is to take that file's
                  ///< place.
    };

    /// Runs the work, once more after a rescue if it meets damage, and notes any failure.
    void guarded(const std::function<void()>& work);
    void connect();
    void rescue();
    void replace_file();
    void write_waiting();

    std::filesystem::path file_;
    Journal journal_;
    Database database_ = Database::in_memory();
    Source source_ = Source::Copy;
    bool damaged_ = false;
    std::vector<Change> waiting_;
    /// The last game of each kind that was written, in case damage takes its row.
    std::map<std::string, SavedGame> latest_;
    std::optional<std::string> save_error_;
    std::optional<std::string> rescue_message_;
};

}  // namespace parlour::saves
