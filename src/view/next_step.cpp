#include "view/next_step.hpp"

namespace parlour::ui {
namespace {

Action rated_action(const Services& services, const GameModule& game, std::string label) {
    return {"next", std::move(label), [services, &game] { play_rated(services, game); }};
}

NextStep after_daily(const Services& services, const GameRecord& finished, Date date) {
    const std::optional<DailyPlace> next = services.log.results().days().next_to_play(finished);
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
                        services.log.results().stars_on_ladder(game),
                        Stars::most * game.ladder.size())};
}

NextStep after_rated(const Services& services, const GameModule& game, const GameRecord& finished) {
    const Ratings& ratings = services.log.results().ratings();
    const std::optional<int> change = ratings.change_by(finished);
    return {{rated_action(services, game, "Next Puzzle")},
            change ? fmt::format(" Your rating is now {} ({:+}).", ratings.of(finished.kind).rating,
                                 *change)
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

void play_daily(const Services& services, DailyPlace place, Date date) {
    if (const GameRecord* started = services.log.results().days().find(date, place))
        return services.play(*started);
    services.request(
        DealPuzzle{std::string{place.game->key}, DealPuzzle::Daily{date, place.challenge}});
}

void play_stage(const Services& services, const GameModule& game, int index) {
    const Origin stage = game.origin_of(game.ladder[index]);
    if (const GameRecord* started = services.log.half_played(
            [&](const GameRecord& one) { return one.header.origin == stage; }))
        return services.play(*started);
    services.request(
        DealPuzzle{std::string{game.key}, DealPuzzle::OfStage{index, services.random()}});
}

void play_rated(const Services& services, const GameModule& game) {
    const std::string_view kind = game.practice->kind;
    const Ratings& ratings = services.log.results().ratings();
    if (const GameRecord* undecided = services.log.half_played([&](const GameRecord& one) {
            return one.kind == kind && one.from<origin::Rated>() && !one.finished() &&
                   !ratings.change_by(one);
        }))
        return services.play(*undecided);
    services.request(DealPuzzle{std::string{game.key},
                                DealPuzzle::Rated{ratings.of(kind).rating, services.random()}});
}

void retry_mistake(const Services& services, const GameModule& game) {
    const GameRecord& lost = *services.log.results().mistakes(game.practice->kind).front();
    if (const GameRecord* started = services.log.half_played([&](const GameRecord& one) {
            return one.code == lost.code && one.from<origin::Retry>();
        }))
        return services.play(*started);
    services.request(DealPuzzle{std::string{game.key}, DealPuzzle::Retry{lost}});
}

int mistake_count(const Services& services, const GameModule& game) {
    return static_cast<int>(services.log.results().mistakes(game.practice->kind).size());
}

NextStep next_step_after(const Services& services, const GameRecord& finished) {
    const GameModule& game = *services.games.game_of(finished.kind);
    if (const auto* day = finished.from<origin::Day>())
        return after_daily(services, finished, day->date);
    if (finished.from<origin::Set>())
        return {{{"next", "Back to the Set", [services] { services.request(OpenSet{}); }}}};
    if (const std::optional<int> index = game.stage_of(finished.header.origin))
        return after_stage(services, game, *index, finished.result.outcome == Outcome::Won);
    if (game.practice && finished.from<origin::Rated>())
        return after_rated(services, game, finished);
    if (game.practice && finished.from<origin::Retry>())
        return after_retry(services, game, finished);
    return {};
}

std::optional<std::string> opening_message(const Services& services, const GameRecord& game) {
    if (game.finished()) return std::nullopt;
    const bool has_moves = has_act(game.entries, Act::Move);
    if (game.from<origin::Retry>())
        return has_moves ? "You played well up to here, and then went wrong. Find the best finish."
                         : "Last time, this went wrong at the very start. Find the best way.";
    const GameModule& module = *services.games.game_of(game.kind);
    const std::optional<int> index = module.stage_of(game.header.origin);
    if (!index || has_moves) return std::nullopt;
    return std::string{module.ladder[*index].idea};
}

}  // namespace parlour::ui
