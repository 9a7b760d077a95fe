#include "engine/daily.hpp"

namespace parlour {
namespace {

constexpr std::chrono::days one_day{1};

/// Returns whether `one` has the better claim to be the day's game, of two in one place.
bool takes_place_of(const GameRecord& one, const GameRecord& other) {
    if (one.finished() != other.finished()) return one.finished();
    if (one.entries.empty() != other.entries.empty()) return other.entries.empty();
    return one.half_played() ? played_before(other, one) : played_before(one, other);
}

}  // namespace

std::vector<DailyPlace> daily_set(const GameList& games) {
    std::vector<DailyPlace> set;
    for (const GameModule& game : games) {
        if (game.deal_challenge) set.insert(set.begin(), {&game, true});
        set.push_back({&game});
    }
    return set;
}

GameRecord daily_puzzle(DailyPlace place, Date date) {
    const GameModule& game = *place.game;
    const std::string day = to_string(date);
    if (place.challenge) {
        GameRecord dealt = game.deal_challenge(date);
        const std::chrono::year_month_day parts{date};
        const std::string name =
            fmt::format("Picture of the day, {} {:.3}", static_cast<unsigned>(parts.day()),
                        month_in_words(parts.year() / parts.month()));
        dealt.header = {name, origin::Day{date, true}};
        return dealt;
    }
    GameRecord dealt =
        seeded_puzzle(game, fmt::format("daily {} {}", game.key, day), game.daily_options).value();
    dealt.header = {"Daily, " + day, origin::Day{date}};
    return dealt;
}

std::string DayTotal::stars_in_words() const {
    return fmt::format("{} of {} stars", stars, Stars::most * puzzles);
}

Days::Days(std::span<const GameRecord> games, const GameList& list) : list_(&list) {
    for (const GameRecord& game : games) {
        const auto* day = game.from<origin::Day>();
        if (!day || !list.game_of(game.kind)) continue;
        if (game.result.outcome == Outcome::Won && game.header.started == day->date)
            streak_days_.insert(day->date);
        const GameRecord*& standing = games_[{day->date, place_of(game)}];
        if (!standing || takes_place_of(game, *standing)) standing = &game;
    }
}

std::set<Date> Days::played() const {
    std::set<Date> dates;
    for (const auto& [where, game] : games_) {
        if (!game->entries.empty()) dates.insert(where.first);
    }
    return dates;
}

const GameRecord* Days::find(Date date, DailyPlace place) const {
    const auto found = games_.find({date, place});
    return found == games_.end() ? nullptr : found->second;
}

DayTotal Days::total(Date date) const {
    DayTotal total;
    for (const DailyPlace place : daily_set(*list_)) {
        ++total.puzzles;
        const GameRecord* game = find(date, place);
        if (!game || !game->finished()) continue;
        ++total.finished;
        total.won += game->result.outcome == Outcome::Won ? 1 : 0;
        total.stars += game->result.stars;
    }
    return total;
}

std::optional<DailyPlace> Days::next_to_play(const GameRecord& after) const {
    std::vector<DailyPlace> set = daily_set(*list_);
    std::ranges::rotate(set, std::ranges::find(set, place_of(after)));
    for (const DailyPlace place : set) {
        if (const GameRecord* game = find(after.from<origin::Day>()->date, place);
            !game || !game->finished())
            return place;
    }
    return std::nullopt;
}

int Days::streak_ending_on(Date last) const {
    int days = 0;
    for (; counts_for_streak(last); last -= one_day) ++days;
    return days;
}

int Days::streak(Date today) const {
    // After a flight to the west, the streak's last day can be tomorrow.
    if (counts_for_streak(today + one_day) && counts_for_streak(today))
        return streak_ending_on(today + one_day);
    return streak_ending_on(counts_for_streak(today) ? today : today - one_day);
}

int Days::best_streak() const {
    int best = 0;
    for (const Date date : streak_days_) {
        if (!counts_for_streak(date + one_day)) best = std::max(best, streak_ending_on(date));
    }
    return best;
}

std::vector<std::string> Days::share_lines(Date date, Date today) const {
    std::vector<std::string> lines{"Parlour " + to_string(date)};
    if (date == today && streak(today) > 1)
        lines[0] += fmt::format(" · {}-day streak", streak(today));
    for (const DailyPlace place : daily_set(*list_)) {
        const GameRecord* game = find(date, place);
        if (!game || !game->finished()) continue;
        std::string stars;
        for (int star = 0; star < Stars::most; ++star)
            stars += star < game->result.stars ? "★" : "☆";
        const bool won = game->result.outcome == Outcome::Won;
        lines.push_back(fmt::format("{} {} · {}{}", stars, place.title(),
                                    won ? list_->describe_measure(*game) : "gave up",
                                    won && game->result.assisted ? ", with help" : ""));
    }
    if (total(date).complete()) lines.push_back("In all, " + total(date).stars_in_words());
    return lines;
}

}  // namespace parlour
