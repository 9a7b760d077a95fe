#pragma once

#include <map>
#include <set>

#include "engine/game_list.hpp"

namespace parlour {

SavedGame daily_puzzle(const GameModule& game, Date date);

/// The daily games that have been started, by date and game.
class DailyLog {
public:
    explicit DailyLog(const GameList& list) : list_(&list) {}

    /// A win is never replaced by a later attempt at the same puzzle.
    void note(const SavedGame& game);
    const SavedGame* find(Date date, const GameModule& game) const;

    int wins_on(Date date) const;
    /// Whether a puzzle of that date was started on it, and won.
    bool kept(Date date) const { return kept_.contains(date); }

    /// The run of kept days that reaches today, or yesterday, since today is not over.
    int streak(Date today) const;
    int best_streak() const;

    /// The day's results, with nothing that would help anyone solve it. One line a game.
    std::vector<std::string> share_lines(Date date, Date today) const;

private:
    int run_ending(Date last) const;

    const GameList* list_;
    std::map<std::pair<Date, std::string_view>, SavedGame> games_;
    std::set<Date> kept_;
};

}  // namespace parlour
