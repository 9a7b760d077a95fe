#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "engine/game_list.hpp"

namespace parlour {

/// Every game has one puzzle a day, which is the same for everybody. Dealing it may be slow.
GameRecord daily_puzzle(const GameModule& game, Date date);

GameHeader daily_header(Date date);

/// Totals the player's results on one day's puzzles.
struct DayTotal {
    int puzzles = 0;
    int finished = 0;
    int won = 0;
    int stars = 0;

    bool complete() const { return finished == puzzles; }
    /// Returns text such as "14 of 15 stars".
    std::string stars_in_words() const;
};

/// Holds each day's results, and the streak. It points into the records that it was made from.
class Days {
public:
    Days(std::span<const GameRecord> games, const GameList& list);

    /// Returns the game that stands for the puzzle: the first that was finished, or else the one
    /// with the latest entry, or else one that was only opened. Returns null if there is none.
    const GameRecord* find(const origin::Day& day, const GameModule& game) const;
    const GameRecord* find(Date date, const GameModule& game) const {
        return find(origin::Day{date}, game);
    }
    /// Returns the game that stands for the same date and puzzle as a daily game does.
    const GameRecord* standing_for(const GameRecord& daily) const {
        return find(*daily.from<origin::Day>(), *list_->game_of(daily.kind));
    }
    /// Returns the date's finished game of an extra daily, or null.
    const GameRecord* extra(Date date) const;
    /// Returns each date that has a game with entries.
    std::set<Date> played() const;
    DayTotal total(Date date) const;
    /// Returns the next game whose puzzle for the date of `after` is unfinished, wrapping round to
    /// the start. Returns null if there is none.
    const GameModule* next_to_play(const GameRecord& after) const;

    /// Returns whether the player won one of the date's puzzles, having started it by that date.
    bool counts_for_streak(Date date) const { return streak_days_.contains(date); }
    /// Returns the length of the streak that reaches today, or yesterday, since today is not over.
    int streak(Date today) const;
    int best_streak() const;

private:
    int streak_ending_on(Date last) const;

    const GameList* list_;
    std::map<std::pair<origin::Day, const GameModule*>, const GameRecord*> games_;
    std::set<Date> streak_days_;
};

}  // namespace parlour
