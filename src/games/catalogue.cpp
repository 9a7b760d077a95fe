#include "games/catalogue.hpp"

#include "base/text.hpp"

namespace parlour {

std::optional<GameId> find_game(std::string_view command) {
    const std::string name = lower_case(command);
    if (name == "color") return GameId::Colour;
    for (const GameInfo& game : catalogue) {
        if (game.command == name) return game.id;
    }
    return std::nullopt;
}

}  // namespace parlour
