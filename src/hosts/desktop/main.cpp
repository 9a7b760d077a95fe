#include <malloc.h>

#include <iostream>

#include "cli/command_line.hpp"
#include "games/list.hpp"
#include "hosts/desktop/main_loop.hpp"

int main(int argc, char** argv) {
    using namespace parlour;
#ifdef M_TRIM_THRESHOLD
    // Making a picture fills hundreds of tables in turn. A third of its time would go on handing
    // each one's memory back to the system, and asking for it again.
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
    std::ios::sync_with_stdio(false);
    const GameList games{all_games()};
    return cli::run({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr}, games,
                    [&](const cli::WindowRequest& request) {
                        desktop::run_window(games, request.launch,
                                            {request.data_directory, request.size});
                    });
}
