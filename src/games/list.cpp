// This is the only file that names every game.

#include "games/list.hpp"

namespace parlour {

// Each game's module.cpp defines its function.
// clang-format off
namespace paint { GameModule game_module(); }
namespace colour { GameModule game_module(); }
namespace ball { GameModule game_module(); }
namespace change { GameModule game_module(); }
namespace knapsack { GameModule game_module(); }
// clang-format on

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
