#pragma once

#include "engine/game_module.hpp"

namespace parlour {

/// Lists this program's games, in the order in which they are shown.
class GameList {
public:
    explicit GameList(std::vector<GameModule> games) : games_(std::move(games)) {}

    auto begin() const { return games_.begin(); }
    auto end() const { return games_.end(); }
    int size() const { return static_cast<int>(games_.size()); }
    const GameModule& operator[](int index) const { return games_.at(index); }

    /// Finds a game by its key or other spelling, in any letter case. Returns null if there is no
    /// match.
    const GameModule* find(std::string_view name) const;
    /// `game_of` and `find_kind` return null for a kind that only another version of Parlour has.
    const GameModule* game_of(std::string_view kind) const;
    const Kind* find_kind(std::string_view kind) const;

    /// Returns a new game from any game's code, or from a link to a code. Of a shared game, it
    /// takes only the puzzle.
    Result<GameRecord> read_code(std::string_view code) const;
    /// The code must be valid. Returns null if its game has no exercise for the puzzle.
    std::unique_ptr<Exercise> exercise(std::string_view code) const;

private:
    std::vector<GameModule> games_;
};

/// Returns what follows the # of a link. Any other text is only trimmed.
std::string_view address_of_link(std::string_view link);

/// Deals the puzzle for a typed seed, and names it after the seed.
Result<GameRecord> seeded_puzzle(const GameModule& game, std::string_view seed,
                                 const DealOptions& options = {});

}  // namespace parlour
