#include "saves/store.hpp"

namespace parlour::saves {

Store::Store(const std::optional<std::filesystem::path>& folder) {
    if (!folder) return;
    file_ = *folder / Database::file_name;
    try {
        try {
            open();
        } catch (const std::exception& failure) {
            if (!is_damage(failure)) throw;
            set_aside();
        }
    } catch (const TooNew& failure) {
        warned_not_saving_ = true;
        warning_ = fmt::format(
            "{} is from a newer Parlour ({}). It is left untouched, and these games are not being "
            "saved.",
            file_.string(), failure.what());
    } catch (const std::exception& failure) {
        warn_not_saving(failure.what());
        // What was saved before can usually still be read.
        attempt(
            [&](Database& database) { database = Database::copy_of(std::exchange(file_, {})); });
    }
}

void Store::open() { database_ = Database::open(file_); }

void Store::set_aside() {
    database_ = Database::in_memory();
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside); ++number)
        aside = file_.parent_path() / fmt::format("parlour-damaged-{}.db", number);
    for (const char* suffix : {"-wal", "-shm", "-journal", ""}) {
        if (std::filesystem::exists(file_.string() + suffix))
            std::filesystem::rename(file_.string() + suffix, aside.string() + suffix);
    }
    warning_ = fmt::format(
        "Your saved games were damaged, so Parlour has started afresh. The old file is kept as {}.",
        aside.string());
    open();
}

void Store::warn_not_saving(std::string_view reason) {
    if (std::exchange(warned_not_saving_, true)) return;
    warning_ = fmt::format("Games are not being saved in {}: {}. You can go on playing.",
                           file_.parent_path().string(), reason);
}

void Store::attempt(const std::function<void(Database&)>& work) {
    try {
        try {
            work(database_);
        } catch (const std::exception& failure) {
            if (!is_damage(failure) || file_.empty()) throw;
            set_aside();
            work(database_);
        }
    } catch (const std::exception& failure) {
        warn_not_saving(failure.what());
    }
}

void Store::save(const SavedGame& game) {
    std::erase_if(unwritten_,
                  [&](const SavedGame& older) { return older.header.id == game.header.id; });
    unwritten_.push_back(game);
    attempt([&](Database& database) {
        for (; !unwritten_.empty(); unwritten_.erase(unwritten_.begin()))
            database.save(unwritten_.front());
    });
}

}  // namespace parlour::saves
