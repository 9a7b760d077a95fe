#include "saves/stored_progress.hpp"

namespace parlour::saves {

StoredProgress load_progress(Store& store, const GameList& games,
                             const std::optional<GameRecord>& launched) {
    StoredProgress progress;
    store.read([&](Database& database) {
        progress = {database.settings(), database.my_puzzles(), database.best_stars(),
                    database.games({.dailies = true}), database.games({.rated = true})};
        for (const GameModule& game : games) {
            for (const Kind& kind : game.kinds) {
                std::ranges::move(database.games({.kind = std::string{kind.key},
                                                  .most = std::max(2, kind.remembered)}),
                                  std::back_inserter(progress.latest));
            }
        }
        progress.unfinished = database.games({.half_played_items = true});
        if (!launched) return;
        for (const GameRecord& game :
             database.games({.unfinished_code = launched->code, .most = 1}))
            progress.unfinished.push_back(game);
    });
    progress.save_error = store.save_error();
    progress.rescue_message = store.take_rescue_message();
    return progress;
}

}  // namespace parlour::saves
