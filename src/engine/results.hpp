#pragma once

#include <map>
#include <span>

#include "engine/daily.hpp"
#include "engine/practice.hpp"

namespace parlour {

/// Every result that outlasts a game follows from the records, in whatever order they come. The
/// results point into the records, and are valid only while those are unchanged.
class Results {
public:
    Results(std::span<const GameRecord> records, const GameList& list);

    const Days& days() const { return days_; }
    const Ratings& ratings() const { return ratings_; }
    /// Returns the most stars that a level, or one of My puzzles, has been won with.
    int stars(const Origin& origin) const;
    int stars_on_levels(const GameModule& game) const;
    /// This also counts the levels that only an earlier version had.
    int stars_ever_won_on_levels(const GameModule& game) const;
    /// Returns the first level with no stars after the one that was won last, going round to the
    /// start. Returns nullopt once every level is won.
    std::optional<int> next_level(const GameModule& game) const;
    /// Returns the games to retry, oldest first.
    std::span<const GameRecord* const> mistakes(std::string_view kind) const;

private:
    Days days_;
    Ratings ratings_;
    struct Best {
        int stars = 0;
        Time last_won;
        const GameModule* game = nullptr;
    };
    std::map<Origin, Best> best_;
    std::map<std::string_view, std::vector<const GameRecord*>> mistakes_;
};

/// Returns up to `most` of the kind's latest games that have entries, oldest first.
std::vector<const GameRecord*> latest_games(std::span<const GameRecord> records,
                                            std::string_view kind, int most);

}  // namespace parlour
