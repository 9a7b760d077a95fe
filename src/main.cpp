#include <iostream>

#include "cli/command_line.hpp"
#include "games/list.hpp"

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    return parlour::cli::run({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr},
                             parlour::GameList{parlour::all_games()});
}
