#include "saves/backup.hpp"

#include "base/text.hpp"
#include "saves/my_puzzles.hpp"

namespace parlour::saves {
namespace {

/// Merges the backup's games, and counts them in `restored`.
void merge_games(Database& database, const Backup& backup, Restored& restored) {
    for (GameRecord game : backup.games) {
        // A daily that was only opened may yet keep a streak.
        if (game.entries.empty() && !game.from<origin::Day>()) continue;
        // A drawing may have been renamed since the backup was made.
        for (const GameRecord& here : database.games({.code = game.code, .id = game.header.id})) {
            if (extends(here, game)) game.header.name = here.header.name;
        }
        const Merged merged = database.save(game);
        restored.games += merged == Merged::Known ? 0 : 1;
        restored.splits += merged == Merged::Split ? 1 : 0;
    }
}

std::vector<MyPuzzle> puzzles_to_add(const std::vector<MyPuzzle>& here, const Backup& backup) {
    std::map<std::string, std::string> codes;
    std::map<std::int64_t, std::string> ids;
    for (const MyPuzzle& puzzle : here) ids[puzzle.id] = codes[puzzle.name] = puzzle.code;
    std::vector<MyPuzzle> added;
    for (MyPuzzle puzzle : backup.puzzles) {
        // The same id with the same code means that the puzzle was only renamed.
        if (const auto same = ids.find(puzzle.id); same != ids.end() && same->second == puzzle.code)
            continue;
        puzzle.name = MyPuzzles::free_name(puzzle.name, [&](const std::string& name) {
            return codes.contains(name) && codes.at(name) != puzzle.code;
        });
        if (!codes.emplace(puzzle.name, puzzle.code).second) continue;
        while (!ids.emplace(puzzle.id, puzzle.code).second)
            puzzle.id = new_id(Random{static_cast<std::uint64_t>(puzzle.id)}.next());
        added.push_back(std::move(puzzle));
    }
    return added;
}

SettingValues settings_to_add(const SettingValues& here, SettingValues backup) {
    // These suit only the screen that they were chosen on.
    constexpr std::array screen_settings{"zoom", "full_screen", "window_width", "window_height"};
    std::erase_if(backup, [&](const auto& setting) {
        return here.contains(setting.first) ||
               std::ranges::count(screen_settings, setting.first) > 0;
    });
    return backup;
}

}  // namespace

std::string Restored::in_words() const {
    if (games + puzzles == 0) return "Every game and puzzle in that backup is here already.";
    const std::string split = splits == 0
                                  ? ""
                                  : fmt::format(" {} went two different ways, and both are kept.",
                                                count_of(splits, "game"));
    return fmt::format("Restored {} and {} of your own. All that was here is kept.{}",
                       count_of(games, "game"), count_of(puzzles, "puzzle"), split);
}

Result<Backup> read_backup(std::string_view bytes) try {
    Database database = Database::from_bytes(bytes);
    return Backup{database.games({}), database.my_puzzles(), database.settings(),
                  database.seen_codes()};
} catch (const TooNew& failure) {
    return fail("That backup is from a newer Parlour: {}. Nothing was changed.", failure.what());
} catch (const std::exception& failure) {
    return fail("That is not a whole Parlour backup: {}. Nothing was changed.", failure.what());
}

Result<std::string> back_up(Store& store) {
    std::string bytes;
    store.read([&](Database& database) { bytes = database.as_bytes(); });
    if (bytes.empty()) return fail(Error{store.save_error().value_or("The saves cannot be read.")});
    return bytes;
}

Result<Restored> restore(Store& store, const GameList& games, const Backup& backup) {
    Restored restored;
    const Result<void> stored = store.change_now([&](Database& database) {
        restored = {};
        merge_games(database, backup, restored);
        for (const MyPuzzle& puzzle : puzzles_to_add(database.my_puzzles(), backup)) {
            database.save(puzzle);
            ++restored.puzzles;
        }
        for (const std::string& code : backup.seen) database.save(SeenKey{code});
        database.save(settings_to_add(database.settings(), backup.settings));
    });
    if (!stored)
        return fail("Nothing was restored, because it cannot be saved: {}.",
                    stored.error().message);
    restored.progress = load_progress(store, games);
    return restored;
}

void recover(Store& store, const GameList& games, std::string_view bytes) {
    const Result<Backup> changes = read_backup(bytes);
    if (changes && restore(store, games, *changes)) store.save(changes->settings);
}

}  // namespace parlour::saves
