#include "cli/input_file.hpp"
#include "games/ball/command/commands.hpp"
#include "games/ball/teaching/checker.hpp"

namespace parlour::cli {
namespace {

struct BallCheckArguments {
    std::string boxes = std::to_string(ball::default_boxes);
    std::string file;
};

void check_ball(const BallCheckArguments& arguments, const Context& context) {
    const int boxes = require(ball::parse_box_count(arguments.boxes));
    give_verdict(
        check_exchanges(load_output(arguments.file, context.console, ball::exchanges_in), boxes),
        context.console);
}

}  // namespace

Command ball_check() {
    const auto given = std::make_shared<BallCheckArguments>();
    return {.name = "ball",
            .summary = "Judge the transcript of a guessing game",
            .options = {{"--boxes", "N", "How many boxes the game has (default 10)", &given->boxes},
                        program_output_option(given->file)},
            .footer =
                "Example:\n"
                "  parlour check ball --boxes 100 transcript.txt",
            .run = run_with(given, check_ball)};
}

}  // namespace parlour::cli
