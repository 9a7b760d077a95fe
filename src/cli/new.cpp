#include <ostream>

#include "cli/puzzle_options.hpp"
#include "games/code.hpp"
#include "games/daily.hpp"
#include "platform/environment.hpp"

namespace parlour::cli {

void new_puzzle(const NewArguments& arguments, Console console) {
    const GameId game = require_game(arguments.game);
    const DealOptions options = read_deal_options(arguments.puzzle, game);
    if (arguments.daily) {
        const Date date =
            arguments.date.empty() ? platform::today() : require(parse_date(arguments.date));
        console.out << encode(daily_puzzle(game, date)) << '\n';
    } else {
        console.out << encode(deal(game, Random::from_seed(arguments.puzzle.seed), options))
                    << '\n';
    }
}

}  // namespace parlour::cli
