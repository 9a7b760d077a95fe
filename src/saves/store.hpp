#pragma once

#include <utility>

#include "saves/database.hpp"

namespace parlour::saves {

/// A database that never throws, so that play goes on whatever happens to the disk. It says what
/// went wrong once.
class Store {
public:
    /// With no folder, nothing outlasts the store.
    explicit Store(const std::optional<std::filesystem::path>& folder);

    /// Runs some work on the database. After setting a damaged file aside, it runs it again.
    void attempt(const std::function<void(Database&)>& work);

    /// A game that could not be written is tried again with the next one.
    void save(const SavedGame& game);

    /// What the player should be told, once.
    std::optional<std::string> take_warning() { return std::exchange(warning_, std::nullopt); }

private:
    void open();
    void set_aside();
    void warn_not_saving(std::string_view reason);

    std::filesystem::path file_;
    Database database_ = Database::in_memory();
    std::vector<SavedGame> unwritten_;
    std::optional<std::string> warning_;
    bool warned_not_saving_ = false;
};

}  // namespace parlour::saves
