#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "engine/game_list.hpp"

namespace parlour {

/// A challenge's item is its date.
inline constexpr std::string_view challenge_collection = "challenge";

/// One place in each day's set.
struct DailyEntry {
    const GameModule* game = nullptr;
    bool challenge = false;

    std::string_view title() const { return challenge ? "Challenge" : game->title; }
    auto operator<=>(const DailyEntry&) const = default;
};

/// The challenge, and then a puzzle of each game.
std::vector<DailyEntry> daily_set(const GameList& games);

SavedGame daily_puzzle(DailyEntry entry, Date date);

/// How a day's set stands.
struct DayTotal {
    int puzzles = 0;
    int finished = 0;
    int won = 0;
    int stars = 0;

    bool complete() const { return finished == puzzles; }
    /// "14 of 18 stars".
    std::string stars_in_words() const;
};

/// The daily games that have been started, by date and entry.
class DailyLog {
public:
    explicit DailyLog(const GameList& list) : list_(&list) {}

    /// A finished game is never replaced by a later attempt at the same puzzle.
    void add(const SavedGame& game);

    const SavedGame* find(Date date, DailyEntry entry) const;
    DayTotal total(Date date) const;
    /// The next of a daily game's set that is not finished, going round to the start.
    std::optional<DailyEntry> next_to_play(const SavedGame& after) const;

    /// Whether a puzzle of that date was started on it, and won.
    bool kept(Date date) const { return streak_days_.contains(date); }
    /// The run of kept days that reaches today, or yesterday, since today is not over.
    int streak(Date today) const;
    int best_streak() const;

    /// The day's results, with nothing that would help anyone solve it. One line a game.
    std::vector<std::string> share_lines(Date date, Date today) const;

private:
    DailyEntry entry_of(const SavedGame& game) const {
        return {list_->game_of(game.kind), game.header.source.collection == challenge_collection};
    }
    int streak_ending_on(Date last) const;

    const GameList* list_;
    std::map<std::pair<Date, DailyEntry>, SavedGame> games_;
    std::set<Date> streak_days_;
};

}  // namespace parlour
