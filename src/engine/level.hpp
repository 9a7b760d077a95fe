#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "engine/record.hpp"

namespace parlour {

/// A level is one step of a game's path.
struct Level {
    origin::Level origin;  ///< Stars are stored under this, so it must never change.
    std::string name;
    std::string idea;  ///< This says what the level adds to those before it, and may be empty.
    /// A fixed level ignores the random numbers, and any other deals a new puzzle at every try.
    std::function<GameRecord(Random&)> deal;
    /// A guided level points at what to press, until it has been won.
    bool guided = false;
    std::string pack;
    std::optional<int> par;  ///< Only a fixed level has this.
};

/// Describes a level that deals a new puzzle at every try.
struct DealtLevel {
    std::string_view key;
    std::string_view name;
    std::string_view idea;
    GameRecord (*deal)(Random& random) = nullptr;
};

/// Makes a game's levels from a table of them. The first is guided.
inline std::vector<Level> dealt_levels(std::string_view game, std::span<const DealtLevel> table) {
    std::vector<Level> levels;
    levels.reserve(table.size());
    for (const auto& [key, name, idea, deal] : table)
        levels.push_back({{origin::Level::Series::Dealt, fmt::format("{}/{}", game, key)},
                          std::string{name},
                          std::string{idea},
                          deal,
                          levels.empty()});
    return levels;
}

}  // namespace parlour
