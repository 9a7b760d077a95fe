#include <fmt/format.h>

#include <mutex>
#include <ostream>

#include "base/text.hpp"
#include "games/paint/command/commands.hpp"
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

std::string solution_as_json(const Solution& solution) {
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
                                    info_of(paint).letter, line(where.row), line(where.column),
                                    cell));
    }
    return fmt::format(R"({{"par": {}, "proven": {}, "lower_bound": {}, "moves": [{}]}})",
                       solution.length(), solution.proven(), solution.lower_bound,
                       fmt::join(moves, ", ")) +
           '\n';
}

std::string solution_as_text(const Solution& solution) {
    std::string text = solution.proven()
                           ? fmt::format("Par {} (proven)\n", solution.length())
                           : fmt::format("Best known {} (not proven; lower bound {})\n",
                                         solution.length(), solution.lower_bound);
    int number = 0;
    for (const auto& [paint, where] : solution.moves)
        text += fmt::format("{:3}. {}: {}\n", ++number, info_of(paint).name, describe(where));
    return text;
}

}  // namespace

void solve_picture(const SolveArguments& arguments, const Context& context) {
    const Decimal seconds = require(parse_decimal(arguments.seconds, "--seconds", most_seconds));
    const Board target = load_picture(arguments.picture, context).board;
    const Board start =
        arguments.from ? load_picture(*arguments.from, context).board : Board{target.size()};
    if (start.size() != target.size()) {
        throw InputError{fmt::format(
            "The --from board is {}x{}, but the target is {}x{}. They must be the same size.",
            start.size().columns, start.size().rows, target.size().columns, target.size().rows)};
    }
    const Solution solution = solve_for(static_cast<double>(seconds.millionths) / Decimal::one,
                                        start, target, context.console.err);
    context.console.out << (arguments.json ? solution_as_json(solution)
                                           : solution_as_text(solution));
}

}  // namespace parlour::cli
