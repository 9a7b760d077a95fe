#include "games/ball/command/terminal_game.hpp"

#include <istream>
#include <ostream>

#include "engine/session.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::cli {
namespace {

/// Asks until it is given a box. None means that the player has quit.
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

}  // namespace

void play_ball_in_text(const DealOptions& options, Random random, Console console) {
    const int boxes = require(ball::boxes_in(options));
    const bool sly = options.contains(ball::sly_flag);
    console.out << fmt::format(
        "Welcome to Where Is the Ball?\n"
        "A ball is hidden in one of {0} boxes, numbered 1 to {0} from left to right.\n"
        "After each miss you learn which side of the ball you were on. Use as few guesses as you "
        "can.\n\n",
        boxes);
    ball::Tally tally;
    Session<ball::Rules> game{ball::random_puzzle(random, boxes, sly)};
    while (const std::optional<ball::Guess> guess = ask_for_guess(boxes, console)) {
        game.play(*guess);  // Only boxes that exist get this far.
        if (game.playing()) {
            console.out << ball::describe_miss(*game.state().answer) << '\n';
            continue;
        }
        console.out << fmt::format("Correct! You got it in {} guesses!\n\n", game.state().guesses)
                    << "The ball is hidden again for a new game.\n";
        tally.add(game.state());
        game = Session<ball::Rules>{ball::random_puzzle(random, boxes, sly)};
    }
    console.out << fmt::format("Games played: {}\nAverage guesses per game: {}\n", tally.games,
                               tally.average());
}

}  // namespace parlour::cli
