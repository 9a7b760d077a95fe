#pragma once

#include "platform/worker.hpp"
#include "store/store.hpp"
#include "store/summary.hpp"
#include "ui/album.hpp"
#include "ui/history.hpp"
#include "ui/launch.hpp"
#include "ui/settings.hpp"

namespace parlour::ui {

/// Keeps games and settings in the store. It reads once, before the window opens; after that the
/// disk is touched only by its own thread.
class Keeper {
public:
    /// A page of the progress screen.
    struct Report {
        std::vector<store::Summary> summaries;
        std::vector<SavedGame> games;
        std::vector<SavedGame> latest;  ///< For the trend.
    };
    /// The game under way in one kind, and the unfinished one that it replaced.
    struct Slot {
        std::optional<SavedGame> current;
        std::optional<SavedGame> previous;
    };

    explicit Keeper(const Launch& launch);

    /// `wake` is called on the keeper's thread when there is a report or a warning to show.
    void wake_with(std::function<void()> wake);

    Settings& settings() { return settings_; }
    const History& history() const { return history_; }
    Album& album() { return album_; }
    const Slot& slot(Kind kind) const { return slots_.at(static_cast<std::size_t>(kind)); }
    /// The unfinished game of that code, or else a new one.
    SavedGame game_for(const AnyPuzzle& puzzle, std::string name) const;

    /// These are called every frame, and write only what has changed.
    void keep(SavedGame game, Date today);
    void keep_settings();

    /// Makes a stored game the current one of its kind, as it is.
    void adopt(const SavedGame& game);
    void erase_progress();

    void ask_for_report(const store::Filter& filter);
    std::optional<Report> take_report();
    std::optional<std::string> take_warning();
    /// False if there was nothing to wait for since the last call.
    bool wait_until_written();

private:
    void load(store::Database& database, const Launch& launch);
    void replace_current(Slot& slot, std::int64_t new_id);
    void post(std::function<void()> work);
    void write(std::function<void(store::Database&)> change);

    store::Store store_;
    Settings settings_;
    store::SettingValues stored_settings_;
    History history_;
    Album album_{[this](auto change) { write(std::move(change)); }};
    std::array<Slot, kinds.size()> slots_;
    std::optional<SavedGame> launched_;
    /// Playing on from a finished game makes another game, under another id.
    std::map<std::int64_t, std::int64_t> continued_as_;
    bool posted_ = false;

    std::mutex mutex_;
    std::function<void()> wake_ = [] {};
    std::optional<Report> report_;
    std::optional<std::string> warning_;
    platform::Worker worker_;  ///< Last, so that it finishes while the rest is still there.
};

}  // namespace parlour::ui
