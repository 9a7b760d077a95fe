#include <ostream>

#include "base/text.hpp"
#include "cli/common_commands.hpp"
#include "engine/daily.hpp"
#include "os/environment.hpp"

namespace parlour::cli {
namespace {

struct NewArguments {
    std::string game;
    PuzzleArguments puzzle;
    bool daily = false;
    bool challenge = false;
    std::string date;  ///< An empty date means today.
};

/// Lists the games' keys, and adds the title to any key that is not a word of it.
std::string explained_game_keys(const GameList& games) {
    std::string keys;
    for (const GameModule& game : games) {
        if (!keys.empty()) keys += &game == &games[games.size() - 1] ? " or " : ", ";
        keys += game.key;
        if (lower_case(game.title).find(game.key) == std::string::npos)
            keys += fmt::format(" ({})", game.title);
    }
    return keys;
}

void new_puzzle(const NewArguments& arguments, const Context& context) {
    if (!context.games.find(arguments.game)) throw not_a_game(context.games, arguments.game);
    const GameModule& game = *context.games.find(arguments.game);
    check_options(arguments.puzzle, &game, context.games);
    if (const GameModule& first = context.games[0]; arguments.challenge && &game != &first)
        throw InputError{fmt::format("--challenge is for {}: parlour new {} --challenge.",
                                     first.title, first.key)};
    const auto date = [&] {
        return arguments.date.empty() ? os::today() : require(parse_date(arguments.date));
    };
    context.console.out
        << (arguments.daily ? daily_puzzle(game, date()) : deal(game, arguments.puzzle)).code
        << '\n';
}

}  // namespace

Command new_command(const GameList& games) {
    const auto given = std::make_shared<NewArguments>();
    Command command{.name = "new",
                    .summary = "Print a puzzle's code",
                    .footer =
                        "Examples:\n"
                        "  parlour new paint --seed class-3b --par 9\n"
                        "  parlour new colour --daily 2026-12-25",
                    .run = run_with(given, new_puzzle)};
    add_puzzle_options(command, given->puzzle, games);

    // A date settles the puzzle, so it goes with no other flag.
    const auto add_dated = [&](const char* flag, const char* help, bool challenge) {
        Option dated{flag, "[YYYY-MM-DD]", help, [given, challenge](const std::string& date) {
                         given->daily = true;
                         given->challenge = challenge;
                         given->date = date;
                     }};
        for (const Option& other : command.options) dated.excludes.push_back(other.name);
        command.options.push_back(std::move(dated));
    };
    add_dated("--daily", "That date's puzzle, or today's", false);
    add_dated("--challenge", "For paint: the same as --daily", true);
    command.options.push_back(required({"game", "GAME", explained_game_keys(games), &given->game}));
    return command;
}

}  // namespace parlour::cli
