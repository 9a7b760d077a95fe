#include "games/ball/command/check.hpp"

#include "cli/bind.hpp"
#include "cli/input_file.hpp"
#include "games/ball/rules/checker.hpp"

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

void add_ball_check(CLI::App& check, const Context& context) {
    CLI::App& command = *check.add_subcommand("ball", "Judge the transcript of a guessing game");
    BallCheckArguments& arguments = bind(command, check_ball, context);
    command.add_option("--boxes", arguments.boxes, "How many boxes the game has (default 10)")
        ->type_name("N");
    add_output_file(command, arguments.file);
    command.footer("Example:\n  parlour check ball --boxes 100 transcript.txt");
}

}  // namespace parlour::cli
