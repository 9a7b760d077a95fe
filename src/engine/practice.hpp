#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <functional>
#include "base/random.hpp"
#include "engine/record.hpp"

/// Practice deals endless puzzles that match the player's rating, and lets them retry their
/// mistakes.
namespace parlour {

struct RatedPuzzle {
    GameRecord game;
    /// A player with this rating has an expected score of one half on the puzzle.
    int difficulty = 0;
};

/// A game supplies these functions to offer practice. Both may be slow.
struct Practice {
    std::string_view kind;
    RatedPuzzle (*deal_near)(Random& random, int rating) = nullptr;
    /// Returns a game of the same puzzle, with only the moves that came before `lost` went wrong.
    /// This is null for a game with a secret, which a second try would already know.
    GameRecord (*position_before_mistake)(const GameRecord& lost) = nullptr;
};

/// A kind with practice keeps this many games in memory, for `find_mistakes` to search.
inline constexpr int games_searched_for_mistakes = 100;

/// Returns the difficulty of a puzzle that a hasty try solves with the given probability.
int difficulty_by_chance(double chance);

/// Calls `deal` until a puzzle's difficulty is close to the rating, or `most_tries` times, and
/// returns the nearest puzzle.
RatedPuzzle nearest_to(int rating, const std::function<RatedPuzzle()>& deal, int most_tries = 400);

/// The player has a separate rating for each kind of game.
struct Elo {
    int rating = 1000;
    int games = 0;

    /// `score` runs from 0 for a loss to 1 for a win.
    Elo after(int difficulty, double score) const;
};

/// Holds the player's ratings. A rated game counts once: when it ends, or when the player takes
/// help.
class Ratings {
public:
    Ratings() = default;
    explicit Ratings(std::span<const GameRecord> games);

    Elo of(std::string_view kind) const;
    /// Returns how much the game changed the rating, or nullopt if it has not counted yet.
    std::optional<int> change_by(const GameRecord& game) const;

private:
    std::map<std::string, Elo, std::less<>> kinds_;
    /// The key is a game's id and difficulty, which its branches share.
    std::map<std::pair<std::int64_t, int>, int> changes_;
};

/// Returns the last game of each puzzle that has been finished, but never on par. Both `games` and
/// the result are oldest first.
std::vector<const GameRecord*> find_mistakes(std::span<const GameRecord* const> games);

}  // namespace parlour
