#include "ui/keeper.hpp"

#include <algorithm>

#include "games/code.hpp"

namespace parlour::ui {
namespace {

bool worth_bringing_back(const SavedGame& game) { return !game.finished() && !game.moves.empty(); }

store::SettingValues values_of(Settings settings) {
    store::SettingValues values;
    settings.for_each([&](const std::string& name, auto value, Range /*range*/) {
        values[name] = static_cast<int>(value);
    });
    return values;
}

}  // namespace

Keeper::Keeper(const Launch& launch) : store_(launch.data_directory) {
    store_.attempt([&](store::Database& database) { load(database, launch); });
    stored_settings_ = values_of(settings_);
    warning_ = store_.take_warning();
}

void Keeper::load(store::Database& database, const Launch& launch) {
    const store::SettingValues values = database.settings();
    settings_.for_each([&]<class Field>(const std::string& name, Field& field, Range range) {
        if (values.contains(name) && range.contains(values.at(name)))
            field = static_cast<Field>(values.at(name));
    });

    album_.load(database.own_puzzles());
    history_.picture_stars = database.picture_stars(store::PictureSet::BuiltIn);
    history_.own_stars = database.picture_stars(store::PictureSet::Own);
    std::vector<SavedGame> past = database.games({.dailies = true});
    for (const KindInfo& kind : kinds) {
        const bool has_guesses = kind.kind == Kind::Colour || kind.kind == Kind::OneShot;
        const std::vector<SavedGame> games =
            database.games({.kind = kind.kind,
                            .most = has_guesses ? 2 * std::int64_t{History::recent_guesses} : 2});
        Slot& slot = slots_.at(static_cast<std::size_t>(kind.kind));
        if (!games.empty()) slot.current = games[0];
        if (games.size() > 1 && worth_bringing_back(games[1])) slot.previous = games[1];
        if (has_guesses) past.insert(past.end(), games.begin(), games.end());
    }
    // Each list is newest first. Reversed and then ordered by day, the whole is oldest first.
    std::multimap<std::optional<Date>, const SavedGame*> by_day;
    std::ranges::reverse(past);
    for (const SavedGame& game : past) by_day.emplace(game.origin.started, &game);
    for (const auto& entry : by_day) history_.note(*entry.second);

    if (!launch.puzzle) return;
    for (const SavedGame& game :
         database.games({.unfinished_code = encode(*launch.puzzle), .most = 1}))
        launched_ = game;
}

void Keeper::wake_with(std::function<void()> wake) {
    const std::scoped_lock lock{mutex_};
    wake_ = std::move(wake);
}

void Keeper::post(std::function<void()> work) {
    posted_ = true;
    worker_.post([this, work = std::move(work)] {
        work();
        const std::scoped_lock lock{mutex_};
        if (std::optional<std::string> warning = store_.take_warning())
            warning_ = std::move(warning);
        if (warning_ || report_) wake_();
    });
}

void Keeper::write(std::function<void(store::Database&)> change) {
    post([this, change = std::move(change)] { store_.attempt(change); });
}

SavedGame Keeper::game_for(const AnyPuzzle& puzzle, std::string name) const {
    SavedGame fresh = SavedGame::unplayed(puzzle, Origin::fresh(std::move(name)));
    for (const std::optional<SavedGame>* known :
         {&slot(fresh.kind).current, &slot(fresh.kind).previous}) {
        if (*known && (*known)->code == fresh.code) return (*known)->finished() ? fresh : **known;
    }
    return launched_ && launched_->code == fresh.code ? *launched_ : fresh;
}

void Keeper::replace_current(Slot& slot, std::int64_t new_id) {
    if (launched_ && launched_->origin.id == new_id) launched_.reset();
    if (slot.previous && slot.previous->origin.id == new_id) slot.previous.reset();
    if (!slot.current || slot.current->origin.id == new_id) return;
    if (worth_bringing_back(*slot.current)) slot.previous = slot.current;
    if (slot.current->moves.empty())
        write([id = slot.current->origin.id](store::Database& database) {
            database.drop_unplayed(id);
        });
}

void Keeper::adopt(const SavedGame& game) {
    Slot& slot = slots_.at(static_cast<std::size_t>(game.kind));
    continued_as_.erase(game.origin.id);
    replace_current(slot, game.origin.id);
    slot.current = game;
    post([this, game] { store_.save(game); });
}

void Keeper::keep(SavedGame game, Date today) {
    Slot& slot = slots_.at(static_cast<std::size_t>(game.kind));
    const std::int64_t activity_id = game.origin.id;
    if (continued_as_.contains(activity_id)) game.origin.id = continued_as_.at(activity_id);
    const SavedGame* before =
        slot.current && slot.current->origin.id == game.origin.id ? &*slot.current : nullptr;
    // A daily belongs to the day on which it was opened, and any other game to that of its first
    // move.
    const bool begun =
        before && before->origin.started && (game.origin.daily || !before->moves.empty());
    game.origin.started = begun ? before->origin.started : today;

    if (before && before->finished()) {
        if (game.moves != before->moves) {
            game.origin.id = continued_as_[activity_id] = Origin::fresh().id;
        } else if (before->standing.stars > 0 || !game.finished()) {
            // A result stands, even while its moves are undone.
            game.standing = before->standing;
            game.assisted = before->assisted;
        }
    }
    if (slot.current == game) return;
    replace_current(slot, game.origin.id);
    slot.current = game;
    history_.note(game);
    post([this, game = std::move(game)] { store_.save(game); });
}

void Keeper::keep_settings() {
    // Only what changed is written, so that two windows do not undo each other's choices.
    store::SettingValues changed = values_of(settings_);
    std::erase_if(changed, [&](const auto& setting) {
        return std::exchange(stored_settings_[setting.first], setting.second) == setting.second;
    });
    if (!changed.empty()) write([changed](store::Database& database) { database.save(changed); });
}

void Keeper::erase_progress() {
    history_ = {};
    slots_ = {};
    launched_.reset();
    write([](store::Database& database) { database.erase_games(); });
}

void Keeper::ask_for_report(const store::Filter& filter) {
    constexpr int trend_games = 60;
    post([this, filter] {
        Report report;
        store_.attempt([&](store::Database& database) {
            report = {
                store::summarise(database.result_counts()), database.games(filter),
                database.games({.kind = filter.kind, .mode = filter.mode, .most = trend_games})};
        });
        const std::scoped_lock lock{mutex_};
        report_ = std::move(report);
    });
}

std::optional<Keeper::Report> Keeper::take_report() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(report_, std::nullopt);
}

std::optional<std::string> Keeper::take_warning() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(warning_, std::nullopt);
}

bool Keeper::wait_until_written() {
    worker_.wait_until_idle();
    return std::exchange(posted_, false);
}

}  // namespace parlour::ui
