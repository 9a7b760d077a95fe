#include <fmt/ranges.h>

#include "base/html.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/ball/teaching/teaching.hpp"

namespace parlour::ball {
namespace {

class PricedExercise final : public ExerciseOf<Rules> {
public:
    explicit PricedExercise(const Puzzle& puzzle) : ExerciseOf(puzzle), costs_(puzzle.prices) {}

    std::string task() const override {
        return fmt::format("Find a sly ball among {} priced boxes, for as little as you can.",
                           puzzle().boxes);
    }

    /// Wanders from these prices, one change at a time. It keeps only the changes that leave par
    /// as it is, and that let no habit make par if none did.
    std::unique_ptr<Exercise> variant(Random random) override {
        constexpr int changes = 300;
        const auto [cheapest, dearest] = std::ranges::minmax(puzzle().prices);
        const bool tricky = beats_every_habit(costs_);
        Prices prices = puzzle().prices;
        for (int change = 0; change < changes; ++change) {
            Prices changed = prices;
            const int box = random.between(0, puzzle().boxes - 1);
            const int other = random.between(0, puzzle().boxes - 1);
            std::swap(changed[box], changed[other]);
            if (change % 2 == 0) changed[box] = random.between(cheapest, dearest);
            if (const Costs costs{changed};
                costs.par() == costs_.par() && (!tricky || beats_every_habit(costs)))
                prices = changed;
        }
        return priced_exercise(priced_puzzle(prices));
    }

    WrittenAnswer answer() override {
        const std::vector<int> boxes = perfect_boxes();
        return {fmt::format("Par is ${}. Against a sly ball, perfect play opens {}.\n",
                            costs_.par(), fmt::join(boxes, ", ")),
                {{"box", boxes.back()},
                 {"boxes", puzzle().boxes},
                 {"prices", puzzle().prices},
                 {"par", costs_.par()},
                 {"guesses", boxes}}};
    }

    std::string worksheet() override {
        return fmt::format(
            "<p>You pay for every box that you open, the last one too. A miss tells you which side "
            "the ball is on, "
            "and the ball is always on the side that costs you more.</p>{}"
            "<p>What is the least money that is sure to find the ball? $______</p>"
            "<p>Which box do you open first? ______ Write the rest of your plan, for either "
            "side.</p>{}",
            shelf(), html::writing_lines(4));
    }

    std::string answer_key() override {
        std::vector<html::Row> rows{
            {"First box", "Price", "Boxes below", "Boxes above", "Sure with"}};
        rows.reserve(puzzle().boxes + 1);
        const auto dollars = [](int amount) { return fmt::format("${}", amount); };
        for (int box = 1; box <= puzzle().boxes; ++box) {
            const int sure = costs_.starting_with(costs_.all(), box);
            rows.push_back({std::to_string(box), dollars(costs_.price(box)),
                            dollars(costs_.of({1, box - 1})),
                            dollars(costs_.of({box + 1, puzzle().boxes})),
                            sure == costs_.par() ? html::ringed(dollars(sure)) : dollars(sure)});
        }
        return fmt::format(
            "<p>Par is <b>${}</b>. Against a sly ball, perfect play opens {}, and always opening "
            "the middle box pays ${}. "
            "A first box costs its price, and then the dearer of its two sides.</p>{}",
            costs_.par(), fmt::join(perfect_boxes(), ", "), paid_by(Habit::Middle, costs_),
            html::table(rows));
    }

private:
    std::vector<int> perfect_boxes() const {
        const Session<Rules> game = perfect_game(puzzle());
        std::vector<int> boxes(game.moves().size());
        std::ranges::transform(game.moves(), boxes.begin(), &Guess::box);
        return boxes;
    }

    std::string shelf() const {
        const double pitch = std::min(16.0, 170.0 / puzzle().boxes);
        std::string shapes;
        for (int box = 1; box <= puzzle().boxes; ++box) {
            const double x = pitch * (box - 0.5);
            shapes += html::label(x, 2.5, 3, std::to_string(box));
            shapes += html::box(x, 5 + pitch / 2, pitch - 1, pitch - 1);
            shapes +=
                html::label(x, 5 + pitch / 2, 0.38 * pitch, fmt::format("${}", costs_.price(box)));
        }
        return html::drawing(pitch * puzzle().boxes, 5 + pitch, shapes);
    }

    std::vector<std::string> diagnose(const Session<Rules>& game) override {
        for (int number = 1; number <= game.move_count(); ++number) {
            if (!was_mistake(game, number)) continue;
            const Range left = game.states()[number - 1].possible;
            if (std::abs(2 * std::int64_t{game.moves()[number - 1].box} - left.low - left.high) <=
                1)
                return {"Opened a middle box where the prices called for another."};
            return {"Opened a box that cost too much, or that left too costly a side."};
        }
        return {};
    }

    Costs costs_;
};

}  // namespace

std::unique_ptr<Exercise> priced_exercise(const Puzzle& puzzle) {
    return std::make_unique<PricedExercise>(puzzle);
}

}  // namespace parlour::ball
