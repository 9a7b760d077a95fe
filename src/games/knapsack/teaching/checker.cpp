#include "games/knapsack/teaching/checker.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "games/knapsack/solver/solver.hpp"
#include "games/knapsack/teaching/printed_sack.hpp"

namespace parlour::knapsack {
namespace {

using BallNumbers = std::vector<std::int64_t>;

/// Returns the sorted choice that the numbers stand for, when the first ball's number is `first`.
Result<Choice> choice_from(const BallNumbers& numbers, const Puzzle& puzzle, int first = 1) {
    constexpr std::string_view advice =
        "The output must give the balls' numbers, and not their values or their total.";
    Choice choice;
    for (const std::int64_t number : numbers) {
        if (!Range{0, std::ssize(puzzle.balls) - 1}.contains(number - first))
            return fail("There is no ball {}: the balls count from 1 to {}. {}", number,
                        puzzle.balls.size(), advice);
        choice.push_back(static_cast<int>(number - first));
    }
    std::ranges::sort(choice);
    if (const auto twice = std::ranges::adjacent_find(choice); twice != choice.end())
        return fail("Ball {} is chosen twice, and there is only one of each.", *twice + 1);
    return choice;
}

/// A 0 or a 1 for each ball cannot be a list of their numbers, so it is turned into one.
BallNumbers without_vector(BallNumbers numbers, const Puzzle& puzzle) {
    if (numbers.size() != puzzle.balls.size() || numbers.empty() || std::ranges::max(numbers) > 1)
        return numbers;
    for (std::size_t ball = 0; ball < numbers.size(); ++ball)
        numbers[ball] *= static_cast<std::int64_t>(ball) + 1;
    std::erase(numbers, 0);
    return numbers;
}

/// Reads the numbers as the balls' values or weights, and takes the best ball that each could be.
Result<Choice> choice_by_figures(const BallNumbers& numbers, const Puzzle& puzzle,
                                 Decimal Ball::* figure) {
    Choice densest_first(puzzle.balls.size());
    std::iota(densest_first.begin(), densest_first.end(), 0);
    std::ranges::sort(densest_first, denser, [&](int ball) { return puzzle.balls[ball]; });
    std::multimap<Decimal, int> unused;
    for (const int ball : densest_first) unused.emplace(puzzle.balls[ball].*figure, ball);
    Choice choice;
    for (const std::int64_t number : numbers) {
        const auto ball = unused.lower_bound(Decimal::whole(number));
        if (ball == unused.end() || ball->first != Decimal::whole(number))
            return fail("No ball has it.");
        choice.push_back(ball->second);
        unused.erase(ball);
    }
    return choice;
}

class SackJudge {
public:
    SackJudge(const Excerpt& output, const PrintedSack& printed, const Puzzle& puzzle,
              const Choice& best)
        : output_(output), printed_(printed), puzzle_(puzzle), best_(best) {}

    Verdict judge() const {
        if (!printed_.balls && most_ > Decimal{}) return judge_without_balls();
        const BallNumbers numbers = printed_.balls.value_or(BallNumbers{});
        const Result<Choice> choice = choice_from(without_vector(numbers, puzzle_), puzzle_);
        if (!choice) return unless_misread(numbers, choice.error().message);
        const Ball total = total_of(*choice, puzzle_);
        if (total.weight > puzzle_.capacity)
            return unless_misread(
                numbers, fmt::format("The sack is overfull: it has {}{}, and holds only {}.",
                                     puzzle_.weighted() ? "a weight of " : "",
                                     to_string(total.weight), to_string(puzzle_.capacity)));
        if (total.value == most_) return check_figures(*choice);

        const std::string fault =
            fmt::format("The sack is not the best: it is worth {}, and the best is worth {}{}.",
                        to_string(total.value), to_string(most_),
                        best_.size() <= 20 ? ", from " + describe(best_) : "");
        const std::string_view greed = greed_behind(*choice);
        if (greed.empty() || states_value(most_))
            return states_value(total.value) ? wrong(fault) : unless_misread(numbers, fault);
        return wrong(
            fmt::format("{} This is what a program prints if it is greedy {}.{}", fault, greed,
                        is_best(choice_from(numbers, puzzle_, 0)) && !states_value(total.value)
                            ? " If yours counts the balls from 0, count from 1."
                            : ""));
    }

private:
    Verdict unclear_at(int line) const {
        return {Judged::Unclear, unreadable_line(output_, line, how_to_print_sack).message};
    }

    Verdict wrong(std::string reason) const {
        return printed_.doubtful_line ? unclear_at(*printed_.doubtful_line)
                                      : Verdict{Judged::Wrong, std::move(reason)};
    }

    bool is_best(const Result<Choice>& choice) const {
        if (!choice) return false;
        const Ball total = total_of(*choice, puzzle_);
        return total.value == most_ && total.weight <= puzzle_.capacity;
    }

    bool states_value(Decimal value) const {
        return std::ranges::any_of(printed_.figures, [&](const Statement& figure) {
            return (figure.subject == Subject::Value || figure.subject == Subject::Unlabelled) &&
                   figure.numbers == std::vector{value};
        });
    }

    /// A right program may mean something else by its numbers, which is no fault in its packing.
    Verdict unless_misread(const BallNumbers& numbers, std::string fault) const {
        const auto unclear = [](std::string_view guess) {
            return Verdict{Judged::Unclear,
                           fmt::format("It seems to {}. {}", guess, how_to_print_sack)};
        };
        if (is_best(choice_from(numbers, puzzle_, 0))) return unclear("count the balls from 0");
        if (is_best(choice_by_figures(numbers, puzzle_, &Ball::value)))
            return unclear("list the balls' values");
        if (puzzle_.weighted() && is_best(choice_by_figures(numbers, puzzle_, &Ball::weight)))
            return unclear("list the balls' weights");
        if (numbers.size() == 1 && Decimal::whole(numbers[0]) == most_)
            return unclear("give only the total");
        if (numbers.size() > 1 && printed_.figures.empty()) {
            const auto [all_but_first, all_but_last] =
                std::pair{BallNumbers{numbers.begin() + 1, numbers.end()},
                          BallNumbers{numbers.begin(), numbers.end() - 1}};
            if ((Decimal::whole(numbers.front()) == most_ &&
                 is_best(choice_from(all_but_first, puzzle_))) ||
                (Decimal::whole(numbers.back()) == most_ &&
                 is_best(choice_from(all_but_last, puzzle_))))
                return unclear("put the total among the balls");
        }
        return wrong(std::move(fault));
    }

    std::string_view greed_behind(const Choice& choice) const {
        const auto gives = [&](Greed greed) {
            return puzzle_.weighted() &&
                   std::ranges::is_permutation(choice, greedy_choice(puzzle_, greed));
        };
        const bool by_value = gives(Greed::ByValue);
        const bool by_ratio = gives(Greed::ByRatio);
        if (by_value && by_ratio) return "by value or by ratio, which here come to the same";
        if (by_value) return "by value, taking the dearest ball that fits";
        return by_ratio ? "by ratio, taking the ball with the most value for its weight" : "";
    }

    Verdict judge_without_balls() const {
        for (const Statement& figure : printed_.figures) {
            if (figure.subject == Subject::Value && figure.numbers.size() == 1 &&
                !states_value(most_))
                return wrong(
                    fmt::format("It says that the best is worth {}, and the best is worth {}.",
                                to_string(figure.numbers[0]), to_string(most_)));
        }
        if (printed_.figures.empty())
            return wrong(
                fmt::format("No ball is chosen, and the best sack is worth {}.", to_string(most_)));
        return {Judged::Unclear,
                fmt::format("It does not say which balls are chosen. {}", how_to_print_sack)};
    }

    /// Returns whether the numbers are the values, or the weights, of all balls or of those chosen.
    bool lists_figures(std::vector<Decimal> numbers, const Choice& choice,
                       Decimal Ball::* figure) const {
        if (numbers.size() > 1 && std::ranges::equal(numbers, puzzle_.balls, {}, {}, figure))
            return true;
        std::vector<Decimal> chosen;
        for (const int ball : choice) chosen.push_back(puzzle_.balls[ball].*figure);
        std::ranges::sort(numbers);
        std::ranges::sort(chosen);
        return numbers == chosen;
    }

    Verdict check_figures(const Choice& choice) const {
        const Decimal weight = total_of(choice, puzzle_).weight;
        const Decimal count = Decimal::whole(std::ssize(choice));
        std::optional<std::string> fault;
        for (const auto& [subject, numbers, line] : printed_.figures) {
            if ((subject == Subject::Value && lists_figures(numbers, choice, &Ball::value)) ||
                (subject == Subject::Weight && lists_figures(numbers, choice, &Ball::weight)))
                continue;
            const Decimal number = numbers[0];
            const bool is_value = subject == Subject::Value || subject == Subject::Unlabelled;
            const bool repeats_question =
                number == puzzle_.capacity || number == Decimal::whole(std::ssize(puzzle_.balls));
            if (numbers.size() > 1) return unclear_at(line);
            if ((is_value && number == most_) || (subject == Subject::Weight && number == weight) ||
                (subject == Subject::Capacity && number == puzzle_.capacity) ||
                (subject == Subject::Count && number == count))
                continue;
            // A number that was not called the value may be a count, a weight or the capacity.
            if (subject == Subject::Capacity || subject == Subject::Count ||
                (subject != Subject::Value &&
                 (repeats_question || number == count || number == weight)))
                return unclear_at(line);
            fault = fault.value_or(fmt::format(
                "The balls are a best sack, but it says that they {0} {1}, and they {0} {2}.",
                is_value ? "are worth" : "weigh", to_string(number),
                to_string(is_value ? most_ : weight)));
        }
        if (fault) return wrong(*fault);
        return {Judged::Right,
                fmt::format("The sack is worth {}, and no sack is worth more.", to_string(most_))};
    }

    const Excerpt& output_;
    const PrintedSack& printed_;
    const Puzzle& puzzle_;
    const Choice& best_;
    Decimal most_ = total_of(best_, puzzle_).value;
};

constexpr std::array checker_flags{
    DealFlag{"--capacity", "K", "What the sack holds", "Capacity", "3"},
    DealFlag{"--values", "LIST", "Each ball's value", "Values", "3, 5, 1, 3, 2"},
    DealFlag{"--weights", "LIST", "Each ball's weight (default 1)", "Weights", "1, 1, 1, 1, 1"}};

Result<Verdict> judge_output(std::string_view output, const DealOptions& options) {
    const auto& [capacity, values, weights] = checker_flags;
    if (!options.contains(capacity.flag) || !options.contains(values.flag))
        return fail("Give the capacity and the values that the program was given.");
    return parse_puzzle(option_value(options, values.flag), option_value(options, weights.flag),
                        option_value(options, capacity.flag))
        .and_then([&](const Puzzle& puzzle) { return judge_sack(output, puzzle); });
}

}  // namespace

Result<Verdict> judge_sack(std::string_view output, const Puzzle& puzzle) {
    const Excerpt whole{output};
    const Result<PrintedSack> printed = read_sack(whole, puzzle);
    if (!printed) return Verdict{Judged::Unclear, printed.error().message};
    return best_choice(puzzle).map(
        [&](const Choice& best) { return SackJudge{whole, *printed, puzzle, best}.judge(); });
}

const Checker checker{"Judge the numbers of the balls that were chosen", checker_flags,
                      judge_output};

}  // namespace parlour::knapsack
