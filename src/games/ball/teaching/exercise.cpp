#include "games/ball/teaching/teaching.hpp"

#include <fmt/ranges.h>
#include "base/html.hpp"
#include "base/text.hpp"
#include "games/ball/solver/analysis.hpp"

namespace parlour::ball {
namespace {

std::string reply_in_words(const State& after) {
    constexpr std::array replies{"too low", "found", "too high"};
    return replies.at(static_cast<std::size_t>(after.answer.value()));
}

class BallExercise final : public ExerciseOf<Rules> {
public:
    using ExerciseOf::ExerciseOf;

    std::string task() const override {
        constexpr std::array tempers{"the ball", "a sly ball", "a ball that may lie once"};
        return fmt::format("Find {} among {} boxes.",
                           tempers.at(static_cast<std::size_t>(puzzle().temper)),
                           group_digits(puzzle().boxes));
    }

    std::unique_ptr<Exercise> variant(Random random) override {
        return std::make_unique<BallExercise>(
            random_puzzle(random, puzzle().boxes, puzzle().temper));
    }

    WrittenAnswer answer() override {
        const Session<Rules> game = perfect_game(puzzle());
        std::vector<int> boxes;
        for (const Guess guess : game.moves()) boxes.push_back(guess.box);
        return {fmt::format("{} box {}. Par is {}, and perfect play opens {}.\n",
                            puzzle().temper == Temper::Plain
                                ? "The ball is in"
                                : "The ball has no fixed place, but is cornered in",
                            boxes.back(), par(puzzle()), fmt::join(boxes, ", ")),
                {{"box", boxes.back()},
                 {"boxes", puzzle().boxes},
                 {"par", par(puzzle())},
                 {"guesses", boxes}}};
    }

    std::string worksheet() override {
        const std::string_view words =
            lying() ? "A player opens these boxes, and gets these replies, of which one may be "
                      "false. Which box has the ball, and which reply, if any, is the lie?"
                    : "A player always opens the middle of the boxes that are left, rounding down, "
                      "and gets these replies. Fill in the table. Which box has the ball?";
        return fmt::format(
            "<p>{}</p>{}{}<p>How many guesses are always enough for this many boxes? ______</p>",
            words, shelf(), steps(false));
    }

    std::string answer_key() override {
        const Session<Rules> game = on_paper();
        std::string why = fmt::format(
            "Each guess leaves at most half, and {0} guesses settle up to 2<sup>{0}</sup> − 1 = "
            "{1} boxes.",
            par(puzzle()), (1 << par(puzzle())) - 1);
        if (lying())
            why = find_lie(game) ? fmt::format("Reply {} is the lie.", *find_lie(game))
                                 : "No reply is false.";
        return fmt::format(
            "<p>The ball is in <b>box {}</b>, and <b>{}</b> guesses are always enough. {}</p>{}",
            game.moves().back().box, par(puzzle()), why, steps(true));
    }

private:
    bool lying() const { return puzzle().temper == Temper::Lying; }

    /// A sly ball would give every student the same replies, so on paper it keeps still.
    Session<Rules> on_paper() const {
        return perfect_game(
            {puzzle().boxes, puzzle().ball, lying() ? Temper::Lying : Temper::Plain});
    }

    /// Draws boxes for the student to cross out. Returns an empty string if there are too many.
    std::string shelf() const {
        constexpr int across = 20;
        constexpr double pitch = 8.5;
        if (puzzle().boxes > 5 * across) return "";
        std::string shapes;
        for (int box = 0; box < puzzle().boxes; ++box) {
            const int row = box / across;
            const double x = pitch * (box % across + 0.5);
            const double y = pitch * (row + 0.5);
            shapes += html::box(x, y, pitch - 1, pitch - 1) +
                      html::label(x, y, 3.4, std::to_string(box + 1));
        }
        const int rows = (puzzle().boxes + across - 1) / across;
        return html::drawing(pitch * across, pitch * rows, shapes);
    }

    std::string steps(bool filled) const {
        const Session<Rules> game = on_paper();
        std::vector<html::Row> rows{
            {"Guess", "Lowest box left", "Highest box left", "Box opened", "Reply"}};
        for (int index = 0; index < game.move_count(); ++index) {
            const Range left = game.states()[index].possible;
            const auto shown = [&](std::int64_t number, bool given) {
                return filled || given ? std::to_string(number) : "";
            };
            rows.push_back(
                {std::to_string(index + 1), shown(left.low, index == 0),
                 shown(left.high, index == 0),
                 shown(game.moves()[index].box, lying() && index + 1 < game.move_count()),
                 reply_in_words(game.states()[index + 1])});
        }
        return html::table(rows);
    }

    std::vector<std::string> diagnose(const Session<Rules>& game) override {
        for (int index = 0; index < game.move_count(); ++index) {
            if (!gives_up_guarantee(puzzle(), game.states()[index], game.moves()[index])) continue;
            return {index == 0 ? "Opened too far from the middle with the first guess."
                               : "Began well, but did not halve what was left with a later guess."};
        }
        return {};
    }
};

}  // namespace

std::unique_ptr<Exercise> exercise(std::string_view code) {
    const Puzzle puzzle = decode<Rules>(code).value();
    return puzzle.priced() ? priced_exercise(puzzle) : std::make_unique<BallExercise>(puzzle);
}

}  // namespace parlour::ball
