#pragma once

#include "engine/record.hpp"

namespace parlour {

/// Says what the window shows when it opens.
struct Launch {
    std::string address;  ///< This is what may follow the # of a link. It is empty for Today.
    std::optional<GameRecord> puzzle;  ///< If there is a puzzle, it opens instead.
    std::string set;  ///< If this holds a set's code, the set opens instead of a game.
    std::string student;
};

}  // namespace parlour
