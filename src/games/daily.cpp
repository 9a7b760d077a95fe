#include "games/daily.hpp"

namespace parlour {
namespace {

constexpr std::chrono::days one_day{1};

}  // namespace

AnyPuzzle daily_puzzle(GameId game, Date date) {
    return deal(
        game, Random::from_text(fmt::format("daily {} {}", info_of(game).command, to_string(date))),
        {.boxes = 100});
}

void Diary::note(const SavedGame& game) {
    if (!game.origin.daily) return;
    const bool won = game.standing.outcome == Outcome::Won;
    if (won && game.origin.started == game.origin.daily) kept_.insert(*game.origin.daily);
    SavedGame& known =
        games_.try_emplace({*game.origin.daily, info_of(game.kind).game}, game).first->second;
    if (known.origin.id == game.origin.id || known.standing.outcome != Outcome::Won) known = game;
}

const SavedGame* Diary::find(Date date, GameId game) const {
    const auto found = games_.find({date, game});
    return found == games_.end() ? nullptr : &found->second;
}

int Diary::wins_on(Date date) const {
    int wins = 0;
    for (const GameInfo& info : catalogue) {
        const SavedGame* game = find(date, info.id);
        wins += game && game->standing.outcome == Outcome::Won ? 1 : 0;
    }
    return wins;
}

int Diary::run_ending(Date last) const {
    int days = 0;
    for (; kept(last); last -= one_day) ++days;
    return days;
}

int Diary::streak(Date today) const {
    // After a flight to the west, the last day that was kept can be tomorrow.
    if (kept(today + one_day) && kept(today)) return run_ending(today + one_day);
    return run_ending(kept(today) ? today : today - one_day);
}

int Diary::best_streak() const {
    int best = 0;
    for (const Date date : kept_) {
        if (!kept(date + one_day)) best = std::max(best, run_ending(date));
    }
    return best;
}

std::vector<std::string> Diary::share_lines(Date date, Date today) const {
    std::vector<std::string> lines{"Parlour " + to_string(date)};
    if (date == today && streak(today) > 1)
        lines[0] += fmt::format(" · {}-day streak", streak(today));
    for (const GameInfo& info : catalogue) {
        const SavedGame* game = find(date, info.id);
        if (!game || !game->finished()) continue;
        std::string stars;
        for (int star = 0; star < Rating::most_stars; ++star)
            stars += star < game->standing.stars ? "★" : "☆";
        lines.push_back(fmt::format(
            "{} {} · {}{}", stars, info.title,
            game->standing.outcome == Outcome::Won ? describe_measure(*game) : "gave up",
            game->assisted ? ", assisted" : ""));
    }
    return lines;
}

}  // namespace parlour
