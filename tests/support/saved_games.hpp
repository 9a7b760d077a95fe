#pragma once

#include "engine/replay.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour::testing {

/// With the ball in the seventh of ten boxes.
inline GameRecord ball_game(std::int64_t id, const std::vector<int>& guesses,
                            std::string name = "") {
    Session<ball::Rules> game{{10, 7}};
    for (const int box : guesses) game.play({box});
    return to_saved_game(game, {.name = std::move(name), .id = id});
}

}  // namespace parlour::testing
