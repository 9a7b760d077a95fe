#include <ostream>

#include "cli/common_commands.hpp"
#include "engine/daily.hpp"
#include "platform/desktop/environment.hpp"

namespace parlour::cli {

void new_puzzle(const NewArguments& arguments, const Context& context) {
    if (!context.games.find(arguments.game)) throw not_a_game(context.games, arguments.game);
    const GameModule& game = *context.games.find(arguments.game);
    check_options(arguments.puzzle, &game, context.games);
    const auto date = [&] {
        return arguments.date.empty() ? platform::today() : require(parse_date(arguments.date));
    };
    context.console.out
        << (arguments.daily ? daily_puzzle(game, date()) : deal(game, arguments.puzzle)).code
        << '\n';
}

}  // namespace parlour::cli
