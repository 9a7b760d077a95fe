#include "saves/store.hpp"

#include <algorithm>

namespace parlour::saves {
namespace {

namespace fs = std::filesystem;

struct ChangeWriter {
    Database& database;

    void operator()(const auto& record) const { database.save(record); }
    void operator()(const EraseGames& games) const { database.erase(games); }
    void operator()(const EraseMyPuzzle& puzzle) const { database.erase_puzzle(puzzle.id); }
};

void make_private_folder(const fs::path& folder) {
    if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
}

constexpr std::array file_suffixes{"-wal", "-shm", "-journal", ""};

/// Renames a damaged file and its logs, and returns the file's new path.
fs::path set_aside(const fs::path& file) {
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside); ++number)
        aside = file.parent_path() / fmt::format("parlour-damaged-{}.db", number);
    for (const char* suffix : file_suffixes) {
        if (fs::exists(file.string() + suffix))
            fs::rename(file.string() + suffix, aside.string() + suffix);
    }
    return aside;
}

}  // namespace

Store::Store(const std::optional<fs::path>& folder, Journal journal) : journal_(journal) {
    if (!folder) {
        database_ = Database::in_memory();
        source_ = Source::Disk;
        return;
    }
    file_ = *folder / Database::file_name;
    guarded([this] { connect(); });
    // What was saved before can usually still be read.
    if (source_ == Source::Copy) {
        const std::optional<std::string> cause = save_error_;
        guarded([this] {
            if (source_ == Source::Copy) database_ = Database::copy_of(file_);
        });
        save_error_ = cause;
    }
    if (!database_) database_ = Database::in_memory();
}

Store::~Store() {
    if (!waiting_.empty() || source_ == Source::Rescued) reconnect();
}

void Store::guarded(const std::function<void()>& work) {
    try {
        try {
            work();
        } catch (const std::exception& failure) {
            if (!is_damage(failure) || file_.empty() || source_ == Source::Rescued) throw;
            rescue();
            connect();
            work();
        }
    } catch (const TooNew& failure) {
        cause_ = fmt::format("{} is from a newer Parlour", file_.string());
        save_error_ = fmt::format(
            "{} is from a newer Parlour ({}). It is left untouched, and these games are not being "
            "saved.",
            file_.string(), failure.what());
    } catch (const std::exception& failure) {
        const auto* system = dynamic_cast<const std::system_error*>(&failure);
        cause_ = fmt::format("{}: {}", file_.parent_path().string(),
                             system ? system->code().message() : failure.what());
        save_error_ = fmt::format(
            "Games are not being saved in {}. You can go on playing, and Parlour will keep trying.",
            cause_);
    }
}

void Store::connect() {
    if (source_ == Source::Disk && database_->has_moved()) {
        database_ = database_->snapshot();
        source_ = Source::Rescued;
    }
    make_private_folder(file_.parent_path());
    // Another window may have put a file there first.
    if (source_ == Source::Rescued && (damaged_ || !fs::exists(file_))) replace_file();
    database_ = Database::open(file_, journal_);
    source_ = Source::Disk;
    save_error_.reset();
}

void Store::rescue() {
    database_ = Database::rescued_from(file_);
    source_ = Source::Rescued;
    damaged_ = true;
    for (const auto& entry : latest_) waiting_.emplace(waiting_.begin(), entry.second);
}

// The damaged file stays in its place until the new one is whole.
void Store::replace_file() {
    const fs::path draft = file_.string() + ".new";
    fs::remove(draft);
    database_->write_to(draft);
    if (damaged_) {
        news_ = fmt::format(
            "Your saved games were damaged. Parlour has rescued all that it could still read. The "
            "old file is kept as {}.",
            set_aside(file_).string());
        damaged_ = false;
    }
    // A log that was left without its file would be taken for the new one's.
    for (const char* suffix : file_suffixes) fs::remove(file_.string() + suffix);
    fs::rename(draft, file_);
}

void Store::write_waiting() {
    if (!file_.empty() && database_->has_moved()) connect();
    for (; !waiting_.empty(); waiting_.erase(waiting_.begin())) {
        if (const auto* game = std::get_if<GameRecord>(waiting_.data())) {
            if (database_->save(*game) == Merged::Split) news_ = split_news;
            latest_[game->kind] = *game;
        } else {
            std::visit(ChangeWriter{*database_}, waiting_.front());
        }
        if (std::holds_alternative<EraseGames>(waiting_.front())) latest_.clear();
    }
}

void Store::save(Change change) {
    // Only the latest state of a game needs to stay in the queue.
    if (const auto* game = std::get_if<GameRecord>(&change)) {
        std::erase_if(waiting_, [&](const Change& older) {
            return std::holds_alternative<GameRecord>(older) &&
                   extends(*game, std::get<GameRecord>(older));
        });
    }
    waiting_.push_back(std::move(change));
    if (!save_error_) guarded([this] { write_waiting(); });
}

void Store::reconnect() {
    if (file_.empty()) return;
    guarded([this] {
        connect();
        write_waiting();
    });
}

void Store::read(const std::function<void(Database&)>& work) {
    guarded([&] {
        if (waiting_.empty()) return work(*database_);
        // The player's latest games count, even before they are written.
        Database with_waiting = database_->snapshot();
        for (const Change& change : waiting_) std::visit(ChangeWriter{with_waiting}, change);
        work(with_waiting);
    });
}

Result<void> Store::change_now(const std::function<void(Database&)>& work) {
    if (save_error_) reconnect();
    if (!save_error_) {
        guarded([&] {
            write_waiting();
            database_->atomically([&] { work(*database_); });
        });
    }
    if (save_error_) return fail(Error{cause_});
    return {};
}

}  // namespace parlour::saves
