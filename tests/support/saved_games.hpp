#pragma once

#include "engine/replay.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour::testing {

/// Returns the record with its entries stamped a millisecond apart, from that many after 1970.
inline GameRecord stamped(GameRecord game, std::int64_t milliseconds) {
    game.header.opened = Time{Time::duration{milliseconds}};
    for (Entry& entry : game.entries) entry.stamp.time = Time{Time::duration{++milliseconds}};
    return game;
}

/// The ball is in the seventh of ten boxes.
inline GameRecord ball_game(std::int64_t id, const std::vector<int>& guesses,
                            std::string name = "") {
    Session<ball::Rules> game{{10, 7}};
    for (const int box : guesses) game.play({box});
    return stamped(record_of(game, {.name = std::move(name), .id = id}), id);
}

inline std::string entries_of(const GameRecord& game) { return format_entries(game.entries); }

}  // namespace parlour::testing
