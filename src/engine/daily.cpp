#include "engine/daily.hpp"

namespace parlour {
namespace {

constexpr std::chrono::days one_day{1};

}  // namespace

SavedGame daily_puzzle(const GameModule& game, Date date) {
    SavedGame dealt = seeded_puzzle(game, fmt::format("daily {} {}", game.key, to_string(date)),
                                    game.daily_options)
                          .value();
    dealt.header = {.name = "Daily, " + to_string(date), .daily = date};
    return dealt;
}

void DailyLog::note(const SavedGame& game) {
    if (!game.header.daily || !list_->game_of(game.kind)) return;
    const bool won = game.result.outcome == Outcome::Won;
    if (won && game.header.started == game.header.daily) kept_.insert(*game.header.daily);
    SavedGame& known =
        games_.try_emplace({*game.header.daily, list_->game_of(game.kind)->key}, game)
            .first->second;
    if (known.header.id == game.header.id || known.result.outcome != Outcome::Won) known = game;
}

const SavedGame* DailyLog::find(Date date, const GameModule& game) const {
    const auto found = games_.find({date, game.key});
    return found == games_.end() ? nullptr : &found->second;
}

int DailyLog::wins_on(Date date) const {
    int wins = 0;
    for (const GameModule& info : *list_) {
        const SavedGame* game = find(date, info);
        wins += game && game->result.outcome == Outcome::Won ? 1 : 0;
    }
    return wins;
}

int DailyLog::run_ending(Date last) const {
    int days = 0;
    for (; kept(last); last -= one_day) ++days;
    return days;
}

int DailyLog::streak(Date today) const {
    // After a flight to the west, the last day that was kept can be tomorrow.
    if (kept(today + one_day) && kept(today)) return run_ending(today + one_day);
    return run_ending(kept(today) ? today : today - one_day);
}

int DailyLog::best_streak() const {
    int best = 0;
    for (const Date date : kept_) {
        if (!kept(date + one_day)) best = std::max(best, run_ending(date));
    }
    return best;
}

std::vector<std::string> DailyLog::share_lines(Date date, Date today) const {
    std::vector<std::string> lines{"Parlour " + to_string(date)};
    if (date == today && streak(today) > 1)
        lines[0] += fmt::format(" · {}-day streak", streak(today));
    for (const GameModule& info : *list_) {
        const SavedGame* game = find(date, info);
        if (!game || !game->finished()) continue;
        std::string stars;
        for (int star = 0; star < Rating::most_stars; ++star)
            stars += star < game->result.stars ? "★" : "☆";
        lines.push_back(fmt::format(
            "{} {} · {}{}", stars, info.title,
            game->result.outcome == Outcome::Won ? list_->describe_measure(*game) : "gave up",
            game->assisted ? ", assisted" : ""));
    }
    return lines;
}

}  // namespace parlour
