#include <fmt/format.h>

#include <mutex>
#include <ostream>

#include "base/text.hpp"
#include "cli/puzzle_options.hpp"
#include "games/paint/command/commands.hpp"
#include "games/paint/rules/paint_names.hpp"
#include "games/paint/solver/solver.hpp"
#include "games/paint/teaching/teaching.hpp"
#include "os/interrupt.hpp"
#include "os/stopwatch.hpp"

namespace parlour::cli {
namespace {

using paint::Board;
using paint::Solution;

struct SolveArguments {
    std::string picture;
    DealOptions reading;
    std::optional<std::string> from;
    std::string seconds = "10";
    bool json = false;
};

constexpr std::int64_t most_seconds = 86'400;

/// Solves until the time is up or Ctrl+C is pressed, and logs a line of progress each second.
Solution solve_for(double seconds, const Board& start, const Board& target, std::ostream& log) {
    const os::InterruptWatch watch;
    const os::Stopwatch stopwatch;
    std::mutex mutex;
    Solution latest;
    int seconds_reported = 0;
    const auto should_stop = [&] {
        const double now = stopwatch.seconds();
        if (now >= seconds || watch.interrupted()) return true;
        const std::scoped_lock lock{mutex};
        if (now >= seconds_reported + 1) {
            seconds_reported = static_cast<int>(now);
            log << fmt::format("{} s: best known {}, lower bound {}\n", seconds_reported,
                               latest.length(), latest.lower_bound)
                << std::flush;
        }
        return false;
    };
    const auto on_progress = [&](const Solution& best) {
        const std::scoped_lock lock{mutex};
        latest = best;
    };
    return paint::solve(start, target, {should_stop, on_progress});
}

/// Loads the --from board in the target's palette. A colour that is not in that palette can only be
/// painted over, so any paint that is wrong for its cell can stand for it.
Board load_start(const std::string& path, const Board& target, std::optional<paint::Size> grid,
                 const Context& context) {
    using enum picture::Colours;
    const paint::Palette& palette = target.palette();
    const Board read =
        load_picture(path, {palette.classic() ? Classic : Own, {grid}}, context).board;
    if (read.size() != target.size()) {
        throw InputError{fmt::format(
            "The --from board is {}x{}, but the target is {}x{}. They must be the same size.",
            read.size().columns, read.size().rows, target.size().columns, target.size().rows)};
    }
    Board start = target.cleared();
    for (const paint::Cell cell : read.size().cells()) {
        const paint::Paint wrong = paint::paint_at(index_of(target[cell]) == 0 ? 1 : 0);
        if (read.pigment(cell)) start[cell] = palette.find(read.pigment(cell)).value_or(wrong);
    }
    return start;
}

void solve_picture(const SolveArguments& arguments, const Context& context) {
    const Decimal seconds = require(parse_decimal(arguments.seconds, "--seconds", most_seconds));
    const std::optional<GameRecord> coded = read_code(arguments.picture, context.games);
    const auto print = [&](WrittenAnswer answer) {
        if (coded)
            answer.json.emplace(answer.json.begin(), "game",
                                context.games.game_of(coded->kind)->key);
        print_answer(answer, arguments.json, context.console);
    };
    if (const auto other = coded && coded->kind != paint::match_kind
                               ? context.games.exercise(coded->code)
                               : nullptr) {
        if (arguments.from || !arguments.reading.empty())
            throw InputError{"--from, --grid, --palette and --colours are only for Quick Colour."};
        return print(other->answer());
    }
    const PictureOptions options = read_picture_flags(arguments.reading);
    const Board target = load_picture(arguments.picture, options, context).board;
    const Board start = arguments.from
                            ? load_start(*arguments.from, target, options.fit.grid, context)
                            : target.cleared();
    const Solution solution = solve_for(static_cast<double>(seconds.millionths) / Decimal::one,
                                        start, target, context.console.err);
    print(written_answer(solution, target.palette()));
}

}  // namespace

Command solve_command() {
    const auto given = std::make_shared<SolveArguments>();
    Command command{
        .name = "solve",
        .summary = "Print the answer to any code, or the fewest moves for a picture",
        .options = {required({"picture", "PICTURE",
                              "An image, a text grid or a code; - is standard input",
                              &given->picture}),
                    {"--from", "PICTURE", "Start from this board, not from a bare one",
                     &given->from},
                    {"--seconds", "S",
                     "Settle for the best known after this long (default 10), or on Ctrl+C",
                     &given->seconds}},
        .footer =
            "Examples:\n"
            "  parlour solve tartan.png\n"
            "  parlour solve tartan.png --from half-done.txt --json\n"
            "  parlour solve sprite.png --palette classic",
        .run = run_with(given, solve_picture)};
    add_picture_options(command, given->reading);
    command.options.push_back({"--json", "", "Print JSON", &given->json});
    return command;
}

}  // namespace parlour::cli
