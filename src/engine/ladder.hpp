#pragma once

#include <span>
#include <string_view>

#include "base/random.hpp"
#include "engine/saved_game.hpp"

namespace parlour {

/// A step of a game's ladder. Each try is a new puzzle, so three stars can always be tried for.
struct Stage {
    std::string_view key;  ///< Stars are stored under it, so it never changes.
    std::string_view name;
    std::string_view idea;  ///< The one thing that it adds to the stages before it.
    SavedGame (*deal)(Random& random) = nullptr;
};

using Ladder = std::span<const Stage>;

}  // namespace parlour
