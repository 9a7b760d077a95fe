#include "saves/stored_progress.hpp"

#include <algorithm>
#include <charconv>

namespace parlour::saves {

StoredProgress read_progress(Database& database, const GameList& games,
                             std::span<const std::string> codes) {
    StoredProgress progress{database.settings(), database.my_puzzles(), database.games_that_count(),
                            database.latest_stamp()};
    std::multimap<std::int64_t, GameRecord> others;
    const auto read = [&](const Filter& filter) {
        for (GameRecord& game : database.games(filter)) {
            const std::int64_t id = game.header.id;
            const auto [first, last] = others.equal_range(id);
            if (std::none_of(first, last, [&](const auto& known) { return known.second == game; }))
                others.emplace(id, std::move(game));
        }
    };
    const Settings settings{progress.settings};
    for (const GameModule& game : games) {
        for (const Kind& kind : game.kinds) {
            read({.kind = std::string{kind.key},
                  .with_entries = true,
                  .most = std::max(2, kind.remembered)});
            if (const auto id = current_game_id(settings, kind.key); id && !others.contains(*id))
                read({.id = id});
        }
    }
    for (const std::string& code : codes) read(games_of_puzzle(code));

    for (const GameRecord& game : progress.games) {
        for (auto [other, last] = others.equal_range(game.header.id); other != last;)
            other = other->second == game ? others.erase(other) : std::next(other);
    }
    for (auto& [id, game] : others) progress.games.push_back(std::move(game));
    return progress;
}

StoredProgress load_progress(Store& store, const GameList& games,
                             std::span<const std::string> codes) {
    StoredProgress progress;
    store.read([&](Database& database) { progress = read_progress(database, games, codes); });
    progress.save_error = store.save_error();
    progress.news = store.take_news();
    return progress;
}

std::optional<std::int64_t> current_game_id(const Settings& settings, std::string_view kind) {
    const std::string_view text = settings.text(current_game_key(kind));
    std::int64_t id = 0;
    std::from_chars(text.data(), text.data() + text.size(), id);
    return id == 0 ? std::nullopt : std::optional{id};
}

}  // namespace parlour::saves
