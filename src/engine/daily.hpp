#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "engine/game_list.hpp"

namespace parlour {

/// A place identifies one of the puzzles that every day has: a game's daily, or the challenge.
struct DailyPlace {
    const GameModule* game = nullptr;
    bool challenge = false;

    std::string_view title() const { return challenge ? "Picture of the day" : game->title; }
    auto operator<=>(const DailyPlace&) const = default;
};

/// Returns the challenge, and then a place for each game.
std::vector<DailyPlace> daily_set(const GameList& games);

GameRecord daily_puzzle(DailyPlace place, Date date);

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

/// Holds each day's results, and the streak. It points into the records that it was made from.
class Days {
public:
    Days(std::span<const GameRecord> games, const GameList& list);

    /// Returns the game that stands for the puzzle: the first that was finished, or else the one
    /// with the latest entry, or else one that was only opened. Returns null if there is none.
    const GameRecord* find(Date date, DailyPlace place) const;
    /// Returns the game that stands for the same date and puzzle as a daily game does.
    const GameRecord* standing_for(const GameRecord& daily) const {
        return find(daily.from<origin::Day>()->date, place_of(daily));
    }
    /// Returns each date that has a game with entries.
    std::set<Date> played() const;
    DayTotal total(Date date) const;
    /// Returns the next unfinished place on the date of `after`, wrapping round to the start.
    std::optional<DailyPlace> next_to_play(const GameRecord& after) const;

    /// Returns whether the player won one of the date's puzzles, having started it on that date.
    bool counts_for_streak(Date date) const { return streak_days_.contains(date); }
    /// Returns the length of the streak that reaches today, or yesterday, since today is not over.
    int streak(Date today) const;
    int best_streak() const;

    /// Returns the day's results as text to share, with a line for each finished game and no
    /// spoilers.
    std::vector<std::string> share_lines(Date date, Date today) const;

private:
    DailyPlace place_of(const GameRecord& game) const {
        return {list_->game_of(game.kind), game.from<origin::Day>()->challenge};
    }
    int streak_ending_on(Date last) const;

    const GameList* list_;
    std::map<std::pair<Date, DailyPlace>, const GameRecord*> games_;
    std::set<Date> streak_days_;
};

}  // namespace parlour
