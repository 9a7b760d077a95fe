#include <fmt/format.h>

#include <mutex>
#include <ostream>

#include "base/text.hpp"
#include "games/paint/command/commands.hpp"
#include "games/paint/rules/paint_names.hpp"
#include "games/paint/rules/solver/solver.hpp"
#include "platform/desktop/interrupt.hpp"
#include "platform/desktop/stopwatch.hpp"

namespace parlour::cli {
namespace {

using paint::Board;
using paint::Solution;

constexpr std::int64_t most_seconds = 86'400;

/// Solves until the time is up or Ctrl+C, with a line of progress each second.
Solution solve_for(double seconds, const Board& start, const Board& target, std::ostream& log) {
    const platform::InterruptWatch watch;
    const platform::Stopwatch stopwatch;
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

std::string solution_as_json(const Solution& solution, const paint::Palette& palette) {
    const auto line = [](std::optional<int> index) {
        return index ? std::to_string(*index + 1) : "null";
    };
    std::vector<std::string> moves;
    moves.reserve(solution.moves.size());
    for (const auto& [paint, where] : solution.moves) {
        const std::string cell =
            where.cell ? fmt::format("[{}, {}]", where.cell->row + 1, where.cell->column + 1)
                       : "null";
        moves.push_back(fmt::format(R"({{"colour": "{}", "row": {}, "column": {}, "cell": {}}})",
                                    written(paint, palette), line(where.row), line(where.column),
                                    cell));
    }
    return fmt::format(R"({{"par": {}, "proven": {}, "lower_bound": {}, "moves": [{}]}})",
                       solution.length(), solution.proven(), solution.lower_bound,
                       fmt::join(moves, ", ")) +
           '\n';
}

std::string solution_as_text(const Solution& solution, const paint::Palette& palette) {
    std::string text = solution.proven()
                           ? fmt::format("Par {} (proven)\n", solution.length())
                           : fmt::format("Best known {} (not proven; lower bound {})\n",
                                         solution.length(), solution.lower_bound);
    int number = 0;
    for (const auto& [paint, where] : solution.moves) {
        const std::string code =
            palette.classic() ? "" : fmt::format(" ({})", written(paint, palette));
        text += fmt::format("{:3}. {}{}: {}\n", ++number, name_of(paint, palette), code,
                            describe(where));
    }
    return text;
}

/// The --from board, in the target's palette. A colour that is none of its paints can only be
/// painted over, so any paint that is wrong there stands for it.
Board load_start(const std::string& path, const Board& target, const Context& context) {
    const paint::Palette& palette = target.palette();
    const Board read =
        load_picture(path, {palette.classic() ? picture::Colours::Classic : picture::Colours::Own},
                     context)
            .board;
    if (read.size() != target.size()) {
        throw InputError{fmt::format(
            "The --from board is {}x{}, but the target is {}x{}. They must be the same size.",
            read.size().columns, read.size().rows, target.size().columns, target.size().rows)};
    }
    Board start = target.bare();
    for (const paint::Cell cell : read.size().cells()) {
        const paint::Paint wrong = paint::paint_at(index_of(target[cell]) == 0 ? 1 : 0);
        if (read.pigment(cell)) start[cell] = palette.find(read.pigment(cell)).value_or(wrong);
    }
    return start;
}

}  // namespace

void solve_picture(const SolveArguments& arguments, const Context& context) {
    const Decimal seconds = require(parse_decimal(arguments.seconds, "--seconds", most_seconds));
    const Board target =
        load_picture(arguments.picture, read_palette_flags(arguments.palette), context).board;
    const Board start =
        arguments.from ? load_start(*arguments.from, target, context) : target.bare();
    const Solution solution = solve_for(static_cast<double>(seconds.millionths) / Decimal::one,
                                        start, target, context.console.err);
    context.console.out << (arguments.json ? solution_as_json(solution, target.palette())
                                           : solution_as_text(solution, target.palette()));
}

}  // namespace parlour::cli
