#include "games/knapsack/teaching/teaching.hpp"

#include <fmt/ranges.h>
#include "base/html.hpp"
#include "base/text.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/knapsack/solver/analysis.hpp"

namespace parlour::knapsack {
namespace {

/// Returns what a variant tries to keep: how many balls the answer has, and which greedy rules find
/// it.
std::tuple<std::size_t, bool, bool> variant_traits(const Puzzle& puzzle,
                                                   const PerfectPlay& perfect) {
    const auto is_best = [&](const Choice& sack) {
        return total_of(sack, puzzle).value == total_of(perfect.best, puzzle).value;
    };
    return {perfect.best.size(), is_best(perfect.dearest_first), is_best(perfect.densest_first)};
}

class SackExercise final : public ExerciseOf<Rules> {
public:
    using ExerciseOf::ExerciseOf;

    std::string task() const override {
        return fmt::format("Pack the most valuable sack from {}. It holds {}.",
                           count_of(std::ssize(puzzle().balls), "ball"),
                           puzzle().weighted() ? to_string(puzzle().capacity) + " kg"
                                               : to_string(puzzle().capacity) + " of them");
    }

    std::unique_ptr<Exercise> variant(Random random) override {
        const auto wanted = variant_traits(puzzle(), start().perfect());
        // Weights stay multiples of this, so that a table which fitted still does.
        const std::int64_t step = table_step(puzzle());
        Puzzle found = puzzle();
        for (std::size_t tries = 0; tries < 1600 / puzzle().balls.size(); ++tries) {
            Puzzle other = puzzle();
            for (Ball& ball : other.balls) {
                ball.value = Decimal::whole(number_near(ball.value.whole_part(), random));
                if (puzzle().weighted())
                    ball.weight =
                        Decimal::whole(step * number_near(ball.weight.whole_part() / step, random));
            }
            random.shuffle(other.balls);
            if (other.weighted() != puzzle().weighted() || !within_limits(other)) continue;
            found = other;
            if (variant_traits(other, Rules::solve(other)) == wanted) break;
        }
        return std::make_unique<SackExercise>(found);
    }

    WrittenAnswer answer() override { return written_answer(puzzle(), start().perfect().best); }

    std::string worksheet() override {
        const std::string grid = table(false);
        return balls({}) +
               (grid.empty() ? ""
                             : "<p>To be sure, fill in the most that each room can be worth, using "
                               "only the balls down to that row.</p>" +
                                   grid) +
               "<p>The balls to pack are: ________________________ They are worth: __________</p>";
    }

    std::string answer_key() override {
        const PerfectPlay& perfect = start().perfect();
        const auto worth = [&](const Choice& sack) {
            return dollars(total_of(sack, puzzle()).value);
        };
        const std::string why =
            puzzle().weighted()
                ? fmt::format(
                      "Dearest first takes {}, for {}. Most for its weight first takes {}, for {}.",
                      describe(perfect.dearest_first), worth(perfect.dearest_first),
                      describe(perfect.densest_first), worth(perfect.densest_first))
                : "Every ball takes the same room, so the dearest are best.";
        const std::string grid = table(true);
        return fmt::format("<p>Pack <b>{}</b>, for <b>{}</b>. {}</p>{}{}{}", describe(perfect.best),
                           worth(perfect.best), why, balls(perfect.best),
                           grid.empty()
                               ? ""
                               : "<p>Each cell is the better of the one above, and the ball's "
                                 "value plus the cell above with that much less room. "
                                 "The rings are the walk back: a ball is packed where its cell "
                                 "beats the one above.</p>",
                           grid);
    }

private:
    std::string balls(const Choice& packed) const {
        constexpr int across = 10;
        constexpr double pitch = 17.5;
        const auto count = static_cast<int>(puzzle().balls.size());
        std::string shapes;
        for (int index = 0; index < count; ++index) {
            const int row = index / across;
            const double x = pitch * (index % across + 0.5);
            const double y = pitch * (row + 0.5);
            const Ball& ball = puzzle().balls[index];
            const std::string value = dollars(ball.value);
            const bool in_sack = std::ranges::count(packed, index) > 0;
            shapes +=
                html::circle(x, y, 7.8, in_sack ? "#ddd" : "none") +
                (in_sack ? html::circle(x, y, 8.4) : "") +
                html::label(x, y - 4.6, 2.6, fmt::format("ball {}", index + 1)) +
                html::label(x, y, std::min(4.4, 24.0 / static_cast<double>(value.size())), value) +
                (puzzle().weighted() ? html::label(x, y + 4.4, 3, to_string(ball.weight) + " kg")
                                     : "");
        }
        const int rows = (count + across - 1) / across;
        return html::drawing(pitch * across, pitch * rows, shapes);
    }

    /// Returns an empty string if the table would not fit the page.
    std::string table(bool filled) const {
        constexpr std::size_t most_digits_across = 66;
        const Result<Table> table = fill_table(puzzle());
        if (!table || table->best[0].size() * std::max<std::size_t>(
                                                  3, to_string(table->best.back().back()).size()) >
                          most_digits_across)
            return "";
        std::vector<html::Row> rows{{"Room"}};
        for (int column = 0; column < std::ssize(table->best[0]); ++column)
            rows[0].push_back(std::to_string(column * table->step));
        for (std::size_t row = 0; row < table->best.size(); ++row) {
            rows.push_back({row == 0 ? "none" : fmt::format("ball&nbsp;{}", row)});
            for (int column = 0; column < std::ssize(table->best[row]); ++column) {
                const std::string entry =
                    filled || row == 0 ? to_string(table->best[row][column]) : "";
                rows.back().push_back(
                    filled && column == table->column_at[row] ? html::ringed(entry) : entry);
            }
        }
        return html::table(rows);
    }

    std::vector<std::string> diagnose(const Session<Rules>& game) override {
        const State& first = first_answer(game);
        if (first.checks == 0) return {};
        const auto is = [&](const Choice& greedy) {
            return std::ranges::is_permutation(first.sack, greedy);
        };
        if (is(game.perfect().dearest_first)) return {"Packed the dearest balls first."};
        if (is(game.perfect().densest_first)) return {"Packed the most for its weight first."};
        if (best_finish(puzzle(), first.sack) > total_of(first.sack, puzzle()).value)
            return {"Left room for another ball."};
        return {"Checked a full sack that was neither a greedy one nor the best."};
    }
};

}  // namespace

WrittenAnswer written_answer(const Puzzle& puzzle, const Choice& best) {
    const Ball total = total_of(best, puzzle);
    std::string text =
        fmt::format("The best total is {}, from {}.\n", to_string(total.value), describe(best));
    if (puzzle.weighted())
        text += fmt::format("The weight is {} of {}.\n", to_string(total.weight),
                            to_string(puzzle.capacity));
    std::vector<int> numbers;
    for (const int ball : best) numbers.push_back(ball + 1);
    return {text, {{"value", total.value}, {"weight", total.weight}, {"items", numbers}}};
}

std::unique_ptr<Exercise> exercise(std::string_view code) {
    return std::make_unique<SackExercise>(decode<Rules>(code).value());
}

}  // namespace parlour::knapsack
