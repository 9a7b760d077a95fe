#include "games/ball/command/commands.hpp"

#include <istream>
#include <ostream>

#include "engine/session.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::cli {
namespace {

/// Asks until the player names a box. Returns nullopt if the player quits or the input ends.
std::optional<ball::Guess> ask_for_guess(int boxes, Console console) {
    std::string line;
    while (console.out << "Enter your guess <or 0 to quit>: " << std::flush &&
           std::getline(console.in, line)) {
        if (parse_whole(line, "", {0, 0})) return std::nullopt;
        const auto box = parse_whole(line, "Your guess", {1, boxes});
        if (box) return ball::Guess{static_cast<int>(*box)};
        console.out << box.error().message << " That one does not count.\n";
    }
    console.out << '\n';
    return std::nullopt;
}

void play_as_the_handout_does(Session<ball::Rules> game, Console console) {
    console.out << fmt::format(
        "Welcome to the Guessing Game.\n"
        "There are {0} boxes (from 1 to {0}) for you to guess where a ball is stored.\n"
        "With each guess, I will tell you whether your guess is to the left or right of the "
        "correct box in which the ball is stored.\n"
        "The object of the game is to find the correct box using as few guesses as possible.\n\n"
        "Let's start!\n\n",
        game.puzzle().boxes);
    while (const std::optional<ball::Guess> guess = ask_for_guess(game.puzzle().boxes, console)) {
        game.play(*guess);
        if (!game.playing()) break;
        console.out << ball::describe_miss(*game.state().answer) << '\n';
    }
    if (!game.playing())
        console.out << fmt::format("*** Correct! You got it in {} guesses!\n",
                                   game.state().guesses);
}

}  // namespace

void play_ball_in_text(const DealOptions& options, Random random, Console console) {
    const auto hide = [&] {
        return Session<ball::Rules>{require(ball::random_puzzle(random, options))};
    };
    Session<ball::Rules> game = hide();
    if (game.puzzle().priced())
        throw InputError{"Priced boxes are played in the window, so leave out --text."};
    if (options.contains(handout_flag)) return play_as_the_handout_does(game, console);
    const int boxes = game.puzzle().boxes;
    console.out << fmt::format(
        "Welcome to Where Is the Ball?\n"
        "A ball is hidden in one of {0} boxes, numbered 1 to {0} from left to right.\n"
        "After each miss you learn which side of the ball you were on. Use as few guesses as you "
        "can.\n\n",
        boxes);
    if (game.puzzle().temper == ball::Temper::Lying)
        console.out << "In each game, one of the answers may be a lie.\n\n";

    ball::Totals totals;
    while (const std::optional<ball::Guess> guess = ask_for_guess(boxes, console)) {
        game.play(*guess);  // Only boxes that exist get this far.
        if (game.playing()) {
            console.out << ball::describe_miss(*game.state().answer) << '\n';
            continue;
        }
        console.out << fmt::format("Correct! You got it in {} guesses!\n\n", game.state().guesses)
                    << "The ball is hidden again for a new game.\n";
        totals.add(game.state());
        game = hide();
    }
    console.out << fmt::format("Games played: {}\nAverage guesses per game: {}\n", totals.games,
                               totals.average());
}

}  // namespace parlour::cli
