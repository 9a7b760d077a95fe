#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <functional>
#include <set>
#include "base/random.hpp"
#include "engine/saved_game.hpp"

/// Endless puzzles that are matched to the player, and their own mistakes to retry.
namespace parlour {

/// A rated game's item is its difficulty, so that no later formula can change a past rating.
inline constexpr std::string_view rated_collection = "rated";
inline constexpr std::string_view retry_collection = "retry";

struct RatedPuzzle {
    SavedGame game;
    /// The rating of a player who would score a half on it.
    int difficulty = 0;
};

/// What a game supplies for these. Both functions may be slow.
struct Practice {
    std::string_view kind;
    RatedPuzzle (*deal_near)(Random& random, int rating) = nullptr;
    /// A game of the same puzzle that has only the moves before this one went wrong.
    SavedGame (*position_before_mistake)(const SavedGame& lost) = nullptr;
};

/// How many games of such a kind are kept at hand, to find mistakes in.
inline constexpr int games_searched_for_mistakes = 100;

/// The difficulty of a puzzle that a hasty try solves with this chance.
int difficulty_by_chance(double chance);

/// Of some puzzles that `deal` gives, the one whose difficulty is nearest to the rating.
RatedPuzzle nearest_to(int rating, const std::function<RatedPuzzle()>& deal, int most_tries = 400);

/// One player's Elo rating in one kind of game.
struct Elo {
    int rating = 1000;
    int games = 0;

    /// `score` runs from 0 for a loss to 1 for a win.
    Elo after(int difficulty, double score) const;
};

/// The ratings that follow from the rated games so far.
class EloHistory {
public:
    /// A game counts once: when it ends, or when the player takes help.
    void add(const SavedGame& game);

    Elo rating(std::string_view kind) const;
    /// What the last game of that kind did to the rating, if it had this code.
    std::optional<int> change_by(std::string_view kind, std::string_view code) const;

private:
    struct OfKind {
        Elo now;
        Elo before;
        std::string last_code;
        std::set<std::int64_t> counted;
    };

    std::map<std::string, OfKind, std::less<>> kinds_;
};

/// For each puzzle of that kind that was lost, and has not been won on par, the last game of it.
/// The games and the mistakes are both oldest first.
std::vector<const SavedGame*> find_mistakes(std::span<const SavedGame> games,
                                            std::string_view kind);

}  // namespace parlour
