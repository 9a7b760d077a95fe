#include "engine/daily.hpp"

namespace parlour {
namespace {

constexpr std::chrono::days one_day{1};

}  // namespace

std::vector<DailyEntry> daily_set(const GameList& games) {
    std::vector<DailyEntry> set;
    for (const GameModule& game : games) {
        if (game.deal_challenge) set.insert(set.begin(), {&game, true});
        set.push_back({&game});
    }
    return set;
}

GameRecord daily_puzzle(DailyEntry entry, Date date) {
    const GameModule& game = *entry.game;
    const std::string day = to_string(date);
    if (entry.challenge) {
        GameRecord dealt = game.deal_challenge(date);
        const std::chrono::year_month_day parts{date};
        const std::string name =
            fmt::format("Challenge, {} {:.3}", static_cast<unsigned>(parts.day()),
                        month_in_words(parts.year() / parts.month()));
        dealt.header = {name, {std::string{challenge_collection}, day}, date};
        return dealt;
    }
    GameRecord dealt =
        seeded_puzzle(game, fmt::format("daily {} {}", game.key, day), game.daily_options).value();
    dealt.header = {.name = "Daily, " + day, .daily = date};
    return dealt;
}

std::string DayTotal::stars_in_words() const {
    return fmt::format("{} of {} stars", stars, Stars::most * puzzles);
}

void DailyLog::add(const GameRecord& game) {
    if (!game.header.daily || !list_->game_of(game.kind)) return;
    const bool won = game.result.outcome == Outcome::Won;
    if (won && game.header.started == game.header.daily) streak_days_.insert(*game.header.daily);

    GameRecord& known =
        games_.try_emplace({*game.header.daily, entry_of(game)}, game).first->second;
    if (known.header.id == game.header.id || !known.finished()) known = game;
}

const GameRecord* DailyLog::find(Date date, DailyEntry entry) const {
    const auto found = games_.find({date, entry});
    return found == games_.end() ? nullptr : &found->second;
}

DayTotal DailyLog::total(Date date) const {
    DayTotal total;
    for (const DailyEntry entry : daily_set(*list_)) {
        ++total.puzzles;
        const GameRecord* game = find(date, entry);
        if (!game || !game->finished()) continue;
        ++total.finished;
        total.won += game->result.outcome == Outcome::Won ? 1 : 0;
        total.stars += game->result.stars;
    }
    return total;
}

std::optional<DailyEntry> DailyLog::next_to_play(const GameRecord& after) const {
    std::vector<DailyEntry> set = daily_set(*list_);
    std::ranges::rotate(set, std::ranges::find(set, entry_of(after)));
    for (const DailyEntry entry : set) {
        if (const GameRecord* game = find(after.header.daily.value(), entry);
            !game || !game->finished())
            return entry;
    }
    return std::nullopt;
}

int DailyLog::streak_ending_on(Date last) const {
    int days = 0;
    for (; counts_for_streak(last); last -= one_day) ++days;
    return days;
}

int DailyLog::streak(Date today) const {
    // After a flight to the west, the streak's last day can be tomorrow.
    if (counts_for_streak(today + one_day) && counts_for_streak(today))
        return streak_ending_on(today + one_day);
    return streak_ending_on(counts_for_streak(today) ? today : today - one_day);
}

int DailyLog::best_streak() const {
    int best = 0;
    for (const Date date : streak_days_) {
        if (!counts_for_streak(date + one_day)) best = std::max(best, streak_ending_on(date));
    }
    return best;
}

std::vector<std::string> DailyLog::share_lines(Date date, Date today) const {
    std::vector<std::string> lines{"Parlour " + to_string(date)};
    if (date == today && streak(today) > 1)
        lines[0] += fmt::format(" · {}-day streak", streak(today));
    for (const DailyEntry entry : daily_set(*list_)) {
        const GameRecord* game = find(date, entry);
        if (!game || !game->finished()) continue;
        std::string stars;
        for (int star = 0; star < Stars::most; ++star)
            stars += star < game->result.stars ? "★" : "☆";
        const bool won = game->result.outcome == Outcome::Won;
        lines.push_back(fmt::format("{} {} · {}{}", stars, entry.title(),
                                    won ? list_->describe_measure(*game) : "gave up",
                                    won && game->assisted ? ", assisted" : ""));
    }
    if (total(date).complete()) lines.push_back("In all, " + total(date).stars_in_words());
    return lines;
}

}  // namespace parlour
