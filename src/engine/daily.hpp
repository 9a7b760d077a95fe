#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "engine/game_list.hpp"

namespace parlour {

/// In this collection, `PuzzleSource::item` is the challenge's date.
inline constexpr std::string_view challenge_collection = "challenge";

/// An entry identifies one of the puzzles that every day has: a game's daily, or the challenge.
struct DailyEntry {
    const GameModule* game = nullptr;
    bool challenge = false;

    std::string_view title() const { return challenge ? "Challenge" : game->title; }
    auto operator<=>(const DailyEntry&) const = default;
};

/// Returns the challenge, and then an entry for each game.
std::vector<DailyEntry> daily_set(const GameList& games);

GameRecord daily_puzzle(DailyEntry entry, Date date);

/// Totals the player's results on one day's puzzles.
struct DayTotal {
    int puzzles = 0;
    int finished = 0;
    int won = 0;
    int stars = 0;

    bool complete() const { return finished == puzzles; }
    /// Returns text such as "14 of 18 stars".
    std::string stars_in_words() const;
};

/// Indexes the daily games that have been started, by date and entry.
class DailyLog {
public:
    explicit DailyLog(const GameList& list) : list_(&list) {}

    /// A finished game is never replaced by a later game of the same puzzle.
    void add(const GameRecord& game);

    const GameRecord* find(Date date, DailyEntry entry) const;
    DayTotal total(Date date) const;
    /// Returns the next unfinished entry on the date of `after`, wrapping round to the start.
    std::optional<DailyEntry> next_to_play(const GameRecord& after) const;

    /// Returns whether the player won one of the date's puzzles, having started it on that date.
    bool counts_for_streak(Date date) const { return streak_days_.contains(date); }
    /// Returns the length of the streak that reaches today, or yesterday, since today is not over.
    int streak(Date today) const;
    int best_streak() const;

    /// Returns the day's results as text to share, with a line for each finished game and no
    /// spoilers.
    std::vector<std::string> share_lines(Date date, Date today) const;

private:
    DailyEntry entry_of(const GameRecord& game) const {
        return {list_->game_of(game.kind), game.header.source.collection == challenge_collection};
    }
    int streak_ending_on(Date last) const;

    const GameList* list_;
    std::map<std::pair<Date, DailyEntry>, GameRecord> games_;
    std::set<Date> streak_days_;
};

}  // namespace parlour
