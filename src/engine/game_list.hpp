#pragma once

#include "engine/game_module.hpp"

namespace parlour {

/// The games that this program has, in the order in which it shows them.
class GameList {
public:
    explicit GameList(std::vector<GameModule> games) : games_(std::move(games)) {}

    auto begin() const { return games_.begin(); }
    auto end() const { return games_.end(); }
    int size() const { return static_cast<int>(games_.size()); }
    const GameModule& operator[](int index) const { return games_.at(index); }

    /// The game of that name, in any letter case.
    const GameModule* find(std::string_view name) const;
    /// These give none for a kind that only another version of Parlour has.
    const GameModule* game_of(std::string_view kind) const;
    const Kind* find_kind(std::string_view kind) const;

    /// A new game of any game's code, or of a link to one.
    Result<SavedGame> read_code(std::string_view code) const;
    /// For a code that reads. None if its game has nothing to teach with it.
    std::unique_ptr<Exercise> exercise(std::string_view code) const;

    /// "1 guess", "9 moves".
    std::string describe_measure(const SavedGame& game) const;

private:
    std::vector<GameModule> games_;
};

/// What follows the # of a link. Any other text stays whole.
std::string_view address_of_link(std::string_view link);

/// The puzzle of a seed as a person types it, named for that seed.
Result<SavedGame> seeded_puzzle(const GameModule& game, std::string_view seed,
                                const DealOptions& options = {});

}  // namespace parlour
