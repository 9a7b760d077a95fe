#include "view/path.hpp"

#include "view/lesson.hpp"

namespace parlour::ui {
namespace {

/// A look at a past day must not cost today's picture its place.
std::string_view kept_daily_key(bool is_today) {
    return is_today ? "picture.today" : "picture.past";
}

Action rated_action(const Services& services, const GameModule& game, std::string label) {
    return {"next", std::move(label), [services, &game] { play_rated(services, game); }};
}

NextStep after_daily(const Services& services, const GameRecord& finished, Date date) {
    const GameModule* next = services.log.results().days().next_to_play(finished);
    const Action again{"again", "Play Again",
                       [services, finished] { services.play_again(finished); }};
    const auto show_day = [services, date] { services.request(ShowDay{date}); };
    // Only a friend's link opens a puzzle before its day, and the rest of that day can wait.
    if (date > services.host.today()) return {{{"next", "Today's Puzzles", show_day}, again}};
    if (!next) return {{{"next", "See the Total", show_day}, again}, "  The day is complete."};
    return {{{"next", "Next Puzzle", [=] { play_daily(services, *next, date); }}, again}};
}

/// Returns a sentence if the level is the last of a pack whose levels are all won.
std::string pack_ending(const Results& results, const GameModule& game, int index) {
    const std::string& pack = game.levels[index].pack;
    if (index + 1 < std::ssize(game.levels) && game.levels[index + 1].pack == pack) return "";
    int stars = 0;
    int most = 0;
    for (const Level& level : game.levels) {
        if (level.pack != pack) continue;
        if (results.stars(level.origin) == 0) return "";
        stars += results.stars(level.origin);
        most += Stars::most;
    }
    return fmt::format(" That completes {}, with {} of {} stars.",
                       pack.empty() ? "the levels" : pack, stars, most);
}

NextStep after_level(const Services& services, const GameModule& game, int index, bool won) {
    const Action again{"again", won ? "Play Again" : "Try Again",
                       [services, &game, index] { play_level(services, game, index); }};
    if (!won) return {{again}};
    if (const std::optional<Action> out = way_out_of_lesson(services, game, index))
        return {{*out}, " That ends the lesson."};
    const Action next{"next", index + 1 < std::ssize(game.levels) ? "Next Level" : "Rated Puzzles",
                      [services, &game, index] { play_level_after(services, game, index); }};
    return {{next, again}, pack_ending(services.log.results(), game, index)};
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

/// Returns the latest game that passes the test, if it is half played, or else one that is on its
/// kind's screen and not yet begun. Returns null if there is neither.
const GameRecord* game_to_go_on_with(const Services& services, const GameModule& game,
                                     const std::function<bool(const GameRecord&)>& test) {
    if (const GameRecord* started = services.log.half_played(test)) return started;
    for (const Kind& kind : game.kinds) {
        const GameRecord* shown = services.log.current(kind.key);
        if (shown && shown->entries.empty() && test(*shown)) return shown;
    }
    return nullptr;
}

}  // namespace

const GameRecord* game_in_progress(const Services& services, const GameModule& game) {
    const GameRecord* latest = nullptr;
    for (const Kind& kind : game.kinds) {
        const GameRecord* shown = services.log.current(kind.key);
        if (kind.scoring != Scoring::None && shown && shown->half_played() &&
            (!latest || played_before(*latest, *shown)))
            latest = shown;
    }
    return latest;
}

void play_on(const Services& services, const GameModule& game) {
    if (const GameRecord* started = game_in_progress(services, game))
        return services.play(*started);
    if (const std::optional<int> next = services.log.results().next_level(game))
        return play_level(services, game, *next);
    play_rated(services, game);
}

std::string daily_address(const GameModule& game) { return fmt::format("{}/daily", game.key); }

std::optional<GameRecord> kept_daily(const Services& services, const GameModule& game, Date date) {
    const std::vector<std::string_view> parts =
        split_list(services.settings.text(kept_daily_key(date == services.host.today())));
    if (parts.size() != 3 || parts[0] != to_string(date)) return std::nullopt;
    Result<GameRecord> dealt = services.games.read_code(parts[1]);
    const Result<std::int64_t> par = parse_whole(parts[2], "", {1, 1000});
    if (!dealt || !par || services.games.game_of(dealt->kind) != &game) return std::nullopt;
    dealt->header = daily_header(date);
    dealt->result.par = static_cast<int>(*par);
    return *dealt;
}

void keep_daily(const Services& services, const GameRecord& dealt) {
    const Date date = dealt.from<origin::Day>()->date;
    services.settings.set_text(
        kept_daily_key(date == services.host.today()),
        fmt::format("{} {} {}", to_string(date), dealt.code, dealt.result.par.value_or(0)));
}

void play_daily(const Services& services, const GameModule& game, Date date) {
    if (const GameRecord* started = services.log.results().days().find(date, game))
        return services.play(*started);
    if (const std::optional<GameRecord> kept = kept_daily(services, game, date))
        return services.play(*kept);
    services.request(DealPuzzle{std::string{game.key}, DealPuzzle::Daily{date}});
}

void play_level(const Services& services, const GameModule& game, int index) {
    const Origin level = game.levels.at(index).origin;
    if (const GameRecord* started = game_to_go_on_with(
            services, game, [&](const GameRecord& one) { return one.header.origin == level; }))
        return services.play(*started);
    services.request(
        DealPuzzle{std::string{game.key}, DealPuzzle::OfLevel{index, services.random()}});
}

void play_level_after(const Services& services, const GameModule& game, int index) {
    index + 1 < std::ssize(game.levels) ? play_level(services, game, index + 1)
                                        : play_rated(services, game);
}

void play_rated(const Services& services, const GameModule& game) {
    if (!game.practice) return services.request(FreePlay{game.kinds.front().key});
    const std::string_view kind = game.practice->kind;
    const Ratings& ratings = services.log.results().ratings();
    if (const GameRecord* undecided =
            game_to_go_on_with(services, game, [&](const GameRecord& one) {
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
    return game.practice
               ? static_cast<int>(services.log.results().mistakes(game.practice->kind).size())
               : 0;
}

NextStep next_step_after(const Services& services, const GameRecord& finished) {
    const GameModule& game = *services.games.game_of(finished.kind);
    if (const auto* day = finished.from<origin::Day>())
        return after_daily(services, finished, day->date);
    if (finished.from<origin::Set>())
        return {{{"next", "Back to the Set", [services] { services.request(ShowClass{}); }}}};
    if (const std::optional<int> index = game.level_of(finished.header.origin))
        return after_level(services, game, *index, finished.result.outcome == Outcome::Won);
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
    const std::optional<int> index = module.level_of(game.header.origin);
    if (!index || has_moves) return std::nullopt;
    // A guided level says the idea itself, step by step.
    const Level& level = module.levels[*index];
    if (level.idea.empty() || (level.guided && services.log.results().stars(level.origin) == 0))
        return std::nullopt;
    return level.idea;
}

}  // namespace parlour::ui
