#pragma once

#include <vector>

#include "engine/record.hpp"

namespace parlour {

/// Returns whether `longer` is a version of the same game, and holds all that `shorter` does.
bool extends(const GameRecord& longer, const GameRecord& shorter);

enum class Merged {
    Known,  ///< The other version had no entry that was not there.
    Added,
    Split,  ///< The game was played on in two ways, and now has one more branch.
};

/// Merges another version of a game into its branches, of which there is usually one or none. A
/// version that extends another replaces it, and an entry keeps the earliest of its stamps. The
/// entries and results that come out do not depend on the order of merging, or on repeating it.
Merged merge(std::vector<GameRecord>& branches, GameRecord other);

}  // namespace parlour
