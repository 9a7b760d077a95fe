#include "view/next_step.hpp"

namespace parlour::ui {
namespace {

Action rated_action(const Services& services, const GameModule& game, std::string label) {
    return {"next", std::move(label), [services, &game] { play_rated(services, game); }};
}

NextStep after_daily(const Services& services, const GameRecord& finished) {
    const Date date = *finished.header.daily;
    const std::optional<DailyEntry> next = services.log.dailies().next_to_play(finished);
    const Action again{"again", "Play Again",
                       [services, finished] { services.play_again(finished); }};
    if (!next)
        return {{{"next", "See the Total", [services] { services.request(ShowToday{}); }}, again},
                " That completes the set."};
    return {{{"next", "Next Puzzle", [=] { play_daily(services, *next, date); }}, again}};
}

NextStep after_stage(const Services& services, const GameModule& game, int index, bool won) {
    const auto stage = [&](Id id, std::string label, int wanted) {
        return Action{id, std::move(label),
                      [services, &game, wanted] { play_stage(services, game, wanted); }};
    };
    if (!won) return {{stage("again", "Try Another", index)}};
    const Action again = stage("again", "Play Again", index);
    if (index + 1 < std::ssize(game.ladder))
        return {{stage("next", "Next Stage", index + 1), again}};
    const Action stages{"next", "All Stages", [services] { services.request(ShowStages{}); }};
    return {{game.practice ? rated_action(services, game, "Rated Puzzles") : stages, again},
            fmt::format(" That is the last stage. You have {} of the ladder's {} stars.",
                        services.log.stars_in(game.ladder_collection()),
                        Stars::most * game.ladder.size())};
}

NextStep after_rated(const Services& services, const GameModule& game, const GameRecord& finished) {
    const EloHistory& ratings = services.log.ratings();
    const std::optional<int> change = ratings.change_by(finished.kind, finished.code);
    return {{rated_action(services, game, "Next Puzzle")},
            change ? fmt::format(" Your rating is now {} ({:+}).",
                                 ratings.rating(finished.kind).rating, *change)
                   : ""};
}

NextStep after_retry(const Services& services, const GameModule& game, const GameRecord& finished) {
    const int left = mistake_count(services, game);
    if (left == 0)
        return {{rated_action(services, game, "Rated Puzzles")}, " No mistakes are left."};
    const bool corrected =
        finished.result.outcome == Outcome::Won && finished.result.measure <= finished.result.par;
    return {{{"next", "Next Mistake", [services, &game] { retry_mistake(services, game); }}},
            corrected ? fmt::format(" Mended, with {} to go.", left) : " This one will come back."};
}

}  // namespace

void play_daily(const Services& services, DailyEntry entry, Date date) {
    if (const GameRecord* started = services.log.dailies().find(date, entry))
        return services.request(OpenGame{*started});
    services.request(
        DealPuzzle{std::string{entry.game->key}, DealPuzzle::Daily{date, entry.challenge}});
}

void play_stage(const Services& services, const GameModule& game, int index) {
    if (const GameRecord* started = services.log.half_played(game.source_of(game.ladder[index])))
        return services.request(OpenGame{*started});
    services.request(
        DealPuzzle{std::string{game.key}, DealPuzzle::OfStage{index, services.random()}});
}

void play_rated(const Services& services, const GameModule& game) {
    const std::string_view kind = game.practice->kind;
    if (const GameRecord* started = services.log.undecided_rated_game(kind))
        return services.request(OpenGame{*started});
    services.request(DealPuzzle{
        std::string{game.key},
        DealPuzzle::Rated{services.log.ratings().rating(kind).rating, services.random()}});
}

void retry_mistake(const Services& services, const GameModule& game) {
    const GameRecord& lost = *find_mistakes(services.log.remembered(), game.practice->kind).at(0);
    services.request(DealPuzzle{std::string{game.key}, DealPuzzle::Retry{lost}});
}

int mistake_count(const Services& services, const GameModule& game) {
    return static_cast<int>(find_mistakes(services.log.remembered(), game.practice->kind).size());
}

NextStep next_step_after(const Services& services, const GameRecord& finished) {
    const GameModule& game = *services.games.game_of(finished.kind);
    const PuzzleSource& source = finished.header.source;
    if (finished.header.daily) return after_daily(services, finished);
    if (source.collection == set_collection)
        return {{{"next", "Back to the Set", [services] { services.request(OpenSet{}); }}}};
    if (const std::optional<int> index = game.stage_of(source))
        return after_stage(services, game, *index, finished.result.outcome == Outcome::Won);
    if (game.practice && source.collection == rated_collection)
        return after_rated(services, game, finished);
    if (game.practice && source.collection == retry_collection)
        return after_retry(services, game, finished);
    return {};
}

std::optional<std::string> opening_message(const Services& services, const GameRecord& game) {
    if (game.finished()) return std::nullopt;
    if (game.header.source.collection == retry_collection)
        return game.moves.empty()
                   ? "Last time, this went wrong at the very start. Find the best way."
                   : "You played well up to here, and then went wrong. Find the best finish.";
    const GameModule& module = *services.games.game_of(game.kind);
    const std::optional<int> index = module.stage_of(game.header.source);
    if (!index || !game.moves.empty()) return std::nullopt;
    return std::string{module.ladder[*index].idea};
}

}  // namespace parlour::ui
