#pragma once

#include <span>
#include <string_view>

#include "base/random.hpp"
#include "engine/record.hpp"

namespace parlour {

/// A stage is one step of a game's ladder. It deals a new puzzle every time, so three stars are
/// always within reach.
struct Stage {
    std::string_view key;  ///< Stars are stored under the key, so it must never change.
    std::string_view name;
    std::string_view idea;  ///< This says what the stage adds to the stages before it.
    GameRecord (*deal)(Random& random) = nullptr;
};

using Ladder = std::span<const Stage>;

}  // namespace parlour
