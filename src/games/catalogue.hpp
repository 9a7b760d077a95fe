#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace parlour {

enum class GameId { Paint, Colour, Ball, Change, Knapsack };

struct GameInfo {
    GameId id;
    std::string_view command;  ///< Its name on the command line.
    std::string_view title;
    std::string_view pitch;
};

/// In the order of `GameId`.
inline constexpr std::array catalogue{
    GameInfo{GameId::Paint, "paint", "Quick Colour", "Copy a picture in as few moves as you can."},
    GameInfo{GameId::Colour, "colour", "Guess the Colour", "Mix red, green and blue to match."},
    GameInfo{GameId::Ball, "ball", "Where Is the Ball?", "Open as few boxes as you can."},
    GameInfo{GameId::Change, "change", "Change Maker", "Find every way to pay, or the shortest."},
    GameInfo{GameId::Knapsack, "knapsack", "Knapsack", "Pack the most valuable sack."},
};

constexpr const GameInfo& info_of(GameId game) {
    return catalogue.at(static_cast<std::size_t>(game));
}

/// The game with that name on the command line, in any letter case and either spelling of colour.
std::optional<GameId> find_game(std::string_view command);

}  // namespace parlour
