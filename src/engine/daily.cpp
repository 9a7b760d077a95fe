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

GameRecord daily_puzzle(const GameModule& game, Date date) {
    const Random random = Random::from_text(fmt::format("daily {} {}", game.key, to_string(date)));
    GameRecord dealt =
        game.deal_daily ? game.deal_daily(date, random) : game.deal(random, {}).value();
    dealt.header = daily_header(date);
    return dealt;
}

GameHeader daily_header(Date date) { return {"Daily, " + in_brief(date), origin::Day{date}}; }

std::string DayTotal::stars_in_words() const {
    return fmt::format("{} of {} stars", stars, Stars::most * puzzles);
}

Days::Days(std::span<const GameRecord> games, const GameList& list) : list_(&list) {
    for (const GameRecord& game : games) {
        const auto* day = game.from<origin::Day>();
        if (!day || !list.game_of(game.kind)) continue;
        // A friend who is further east can send a puzzle before its day has come here.
        if (game.result.outcome == Outcome::Won && game.header.started &&
            game.header.started <= day->date)
            streak_days_.insert(day->date);
        const GameRecord*& standing = games_[{*day, list.game_of(game.kind)}];
        if (!standing || takes_place_of(game, *standing)) standing = &game;
    }
}

std::set<Date> Days::played() const {
    std::set<Date> dates;
    for (const auto& [where, game] : games_) {
        if (!game->entries.empty()) dates.insert(where.first.date);
    }
    return dates;
}

const GameRecord* Days::find(const origin::Day& day, const GameModule& game) const {
    const auto found = games_.find({day, &game});
    return found == games_.end() ? nullptr : found->second;
}

const GameRecord* Days::extra(Date date) const {
    for (const GameModule& module : *list_) {
        if (const GameRecord* game = find({date, true}, module); game && game->finished())
            return game;
    }
    return nullptr;
}

DayTotal Days::total(Date date) const {
    DayTotal total;
    const auto count = [&](const GameRecord* game) {
        ++total.puzzles;
        if (!game || !game->finished()) return;
        ++total.finished;
        total.won += game->result.outcome == Outcome::Won ? 1 : 0;
        total.stars += game->result.stars;
    };
    for (const GameModule& module : *list_) count(find(date, module));
    if (const GameRecord* game = extra(date)) count(game);
    return total;
}

const GameModule* Days::next_to_play(const GameRecord& after) const {
    const GameList& list = *list_;
    const auto start = static_cast<int>(list.game_of(after.kind) - &list[0]);
    for (int step = 0; step < list.size(); ++step) {
        const GameModule& module = list[(start + step) % list.size()];
        const GameRecord* game = find(after.from<origin::Day>()->date, module);
        if (!game || !game->finished()) return &module;
    }
    return nullptr;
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

}  // namespace parlour
