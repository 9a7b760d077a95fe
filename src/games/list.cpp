// The only file that names every game.

#include "games/list.hpp"

#include "games/ball/module.hpp"
#include "games/change/module.hpp"
#include "games/colour/module.hpp"
#include "games/knapsack/module.hpp"
#include "games/paint/module.hpp"

namespace parlour {

std::vector<GameModule> all_games() {
    return {
        paint::game_module(),     // Ctrl+1
        colour::game_module(),    // Ctrl+2
        ball::game_module(),      // Ctrl+3
        change::game_module(),    // Ctrl+4
        knapsack::game_module(),  // Ctrl+5
    };
}

}  // namespace parlour
