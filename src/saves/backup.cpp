#include "saves/backup.hpp"

#include <ranges>
#include <set>

#include "saves/my_puzzles.hpp"

namespace parlour::saves {
namespace {

struct Contents {
    std::vector<GameRecord> games;  ///< The newest game comes first.
    std::vector<MyPuzzle> puzzles;
    SettingValues settings;
    std::vector<std::string> seen;
};

Contents contents_of(Database& database) {
    return {database.games({}), database.my_puzzles(), database.settings(), database.seen_codes()};
}

/// If a game was continued differently in two places, both branches are kept. Their ids then differ
/// only in these bits, so that later merges can tell that they are related.
constexpr std::int64_t branch_bits = 0xFFFF;

/// Returns whether `one` holds all the progress that `other` does.
bool covers(const GameRecord& one, const GameRecord& other) {
    if (one.code != other.code || one.result.stars < other.result.stars) return false;
    if (other.finished()) return one.finished() && one.moves == other.moves;
    return other.moves.empty() || (one.moves + ' ').starts_with(other.moves + ' ');
}

/// Returns the backup's games that are new or further on, oldest first.
std::vector<GameRecord> games_to_add(const Contents& here, const Contents& backup) {
    std::map<std::int64_t, const GameRecord*> unmatched;
    std::set<std::int64_t> taken;
    for (const GameRecord& game : here.games) {
        unmatched[game.header.id] = &game;
        taken.insert(game.header.id);
    }
    std::vector<GameRecord> added;
    for (GameRecord game : std::views::reverse(backup.games)) {
        if (game.moves.empty() && !game.header.daily) continue;
        const std::int64_t family = game.header.id & ~branch_bits;
        const std::ranges::subrange relatives{unmatched.lower_bound(family),
                                              unmatched.upper_bound(family | branch_bits)};
        const auto relative = [&](const auto& fits) {
            return std::ranges::find_if(relatives,
                                        [&](const auto& entry) { return fits(*entry.second); });
        };
        if (relative([&](const GameRecord& known) { return covers(known, game); }) !=
            relatives.end())
            continue;
        const auto behind = relative([&](const GameRecord& known) { return covers(game, known); });
        if (behind != relatives.end()) {
            game.header.id = behind->first;
            game.assisted |= behind->second->assisted && !game.finished();
            unmatched.erase(behind);
        } else {
            for (std::int64_t branch = 1; !taken.insert(game.header.id).second; ++branch)
                game.header.id = branch <= branch_bits
                                     ? family | branch
                                     : new_id(Random{static_cast<std::uint64_t>(branch)}.next());
        }
        added.push_back(std::move(game));
    }
    return added;
}

/// Returns the latest game of each kind, if it is half played. Where `added` has a later state of
/// that game, it returns the later state.
std::vector<GameRecord> games_in_progress(const Contents& here,
                                          const std::vector<GameRecord>& added) {
    std::set<std::string_view> kinds;
    std::vector<GameRecord> found;
    for (const GameRecord& game : here.games) {
        if (!kinds.insert(game.kind).second || game.finished() || game.moves.empty()) continue;
        const auto later = std::ranges::find(added, game.header.id,
                                             [](const GameRecord& one) { return one.header.id; });
        found.push_back(later == added.end() ? game : *later);
    }
    return found;
}

std::vector<MyPuzzle> puzzles_to_add(const Contents& here, const Contents& backup) {
    std::map<std::string, std::string> codes;
    std::map<std::int64_t, std::string> ids;
    for (const MyPuzzle& puzzle : here.puzzles) ids[puzzle.id] = codes[puzzle.name] = puzzle.code;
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

SettingValues settings_to_add(const Contents& here, SettingValues backup) {
    // These suit only the screen that they were chosen on.
    constexpr std::array screen_settings{"zoom", "full_screen", "window_width", "window_height"};
    std::erase_if(backup, [&](const auto& setting) {
        return here.settings.contains(setting.first) ||
               std::ranges::count(screen_settings, setting.first) > 0;
    });
    return backup;
}

Result<Contents> read_backup(std::string_view bytes) try {
    Database database = Database::from_bytes(bytes);
    return contents_of(database);
} catch (const TooNew& failure) {
    return fail("That backup is from a newer Parlour: {}. Nothing was changed.", failure.what());
} catch (const std::exception& failure) {
    return fail("That is not a whole Parlour backup: {}. Nothing was changed.", failure.what());
}

}  // namespace

Result<std::string> back_up(Store& store) {
    std::string bytes;
    store.read([&](Database& database) { bytes = database.as_bytes(); });
    if (bytes.empty()) return fail(Error{store.save_error().value_or("The saves cannot be read.")});
    return bytes;
}

Result<Restored> restore(Store& store, const GameList& games, std::string_view backup) {
    const Result<Contents> theirs = read_backup(backup);
    if (!theirs) return fail(theirs.error());
    Contents here;
    if (!store.save_error()) {
        store.read([&](Database& database) {
            database.forget_known_rows();
            here = contents_of(database);
        });
    }
    if (store.save_error()) return fail("Nothing was restored. {}", *store.save_error());

    const std::vector<GameRecord> added = games_to_add(here, *theirs);
    const std::vector<MyPuzzle> puzzles = puzzles_to_add(here, *theirs);
    for (const GameRecord& game : added) store.save(game);
    // Saving the games in progress again keeps them the latest of their kinds.
    for (const GameRecord& game : games_in_progress(here, added)) store.save(game);
    for (const MyPuzzle& puzzle : puzzles) store.save(puzzle);
    for (const std::string& code : theirs->seen) store.save(SeenAnswer{code});
    store.save(settings_to_add(here, theirs->settings));
    return Restored{static_cast<int>(added.size()), static_cast<int>(puzzles.size()),
                    load_progress(store, games)};
}

}  // namespace parlour::saves
