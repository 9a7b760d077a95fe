#pragma once

#include <filesystem>
#include <variant>

#include "saves/database.hpp"

namespace parlour::saves {

struct EraseMyPuzzle {
    std::int64_t id = 0;
    void serialize(auto& archive) { archive(id); }
};

using Change =
    std::variant<GameRecord, EraseGames, SettingValues, MyPuzzle, EraseMyPuzzle, SeenKey>;

inline constexpr std::string_view split_news =
    "You also played this game in another tab or window, with other moves. Both are kept in "
    "Progress, and the first to finish is the one that counts.";

/// The store wraps a database and never throws, so that play goes on whatever happens to the disk.
/// It queues every change until the change is written.
class Store {
public:
    /// With no folder, everything is kept only in memory.
    explicit Store(const std::optional<std::filesystem::path>& folder,
                   Journal journal = Journal::WriteAhead);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    /// Tries once more to write the queued changes.
    ~Store();

    /// While `save_error` is set, this only queues the change, so that a locked file cannot delay
    /// every move.
    void save(Change change);
    /// Reopens the file, and writes the queued changes.
    void reconnect();
    /// Runs `work` on the database, with the queued changes applied. If `work` hits damage, it runs
    /// again after the rescue.
    void read(const std::function<void(Database&)>& work);
    /// Runs `work` on the file as one transaction. If that fails, nothing is changed or queued.
    Result<void> change_now(const std::function<void(Database&)>& work);

    /// Says why changes are not reaching the disk, or is nullopt while they are.
    const std::optional<std::string>& save_error() const { return save_error_; }
    /// Returns, only once, any news for the player: that saves were rescued, or that a game split.
    std::optional<std::string> take_news() { return std::exchange(news_, std::nullopt); }

private:
    enum class Source {
        Disk,
        Copy,     ///< The file cannot be written, so reads come from a copy in memory.
        Rescued,  ///< The file is damaged or gone, and the copy in memory will replace it.
    };

    /// Runs `work`, and runs it again after a rescue if it hits damage. Any failure goes into
    /// `save_error_`.
    void guarded(const std::function<void()>& work);
    void connect();
    void rescue();
    void replace_file();
    void write_waiting();

    std::filesystem::path file_;
    Journal journal_;
    /// This is set once the store is constructed. Making a spare first would double the time to
    /// open.
    std::optional<Database> database_;
    Source source_ = Source::Copy;
    bool damaged_ = false;
    std::vector<Change> waiting_;
    /// This keeps the last game written of each kind, in case damage destroys its row.
    std::map<std::string, GameRecord> latest_;
    std::optional<std::string> save_error_;
    std::string cause_;  ///< This is the last failure, without the advice that `save_error_` adds.
    std::optional<std::string> news_;
};

}  // namespace parlour::saves
