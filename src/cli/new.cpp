#include <ostream>

#include "cli/common_commands.hpp"
#include "engine/daily.hpp"
#include "platform/desktop/environment.hpp"

namespace parlour::cli {

void new_puzzle(const NewArguments& arguments, const Context& context) {
    if (!context.games.find(arguments.game)) throw not_a_game(context.games, arguments.game);
    const GameModule& game = *context.games.find(arguments.game);
    check_options(arguments.puzzle, &game, context.games);
    if (const DailyEntry first = daily_set(context.games).front();
        arguments.challenge && !game.deal_challenge)
        throw InputError{fmt::format("--challenge is for {}: parlour new {} --challenge.",
                                     first.game->title, first.game->key)};
    const auto date = [&] {
        return arguments.date.empty() ? platform::today() : require(parse_date(arguments.date));
    };
    context.console.out << (arguments.daily ? daily_puzzle({&game, arguments.challenge}, date())
                                            : deal(game, arguments.puzzle))
                               .code
                        << '\n';
}

}  // namespace parlour::cli
