#include <iostream>

#include "cli/command_line.hpp"
#include "games/list.hpp"
#include "hosts/desktop/main_loop.hpp"

int main(int argc, char** argv) {
    using namespace parlour;
    std::ios::sync_with_stdio(false);
    const GameList games{all_games()};
    return cli::run({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr}, games,
                    [&](const cli::WindowRequest& request) {
                        desktop::run_window(games, request.launch,
                                            {request.data_directory, request.size});
                    });
}
