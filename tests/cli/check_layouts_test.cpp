// These tests print right answers in every accepted layout, with chatter around them, and then
// break each one. No right output may be called anything else, and no broken one right.

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "games/ball/teaching/checker.hpp"
#include "games/change/teaching/checker.hpp"
#include "games/knapsack/solver/solver.hpp"
#include "games/knapsack/teaching/checker.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using Numbers = std::vector<std::int64_t>;
using Lines = std::vector<std::string>;

std::string spaced(const Numbers& numbers, std::string_view between = " ") {
    return fmt::format("{}", fmt::join(numbers, between));
}

/// The chatter has no numbers, and the same `Random` gives the same chatter.
std::string with_chatter(const Lines& lines, Random random) {
    const Lines openings{"", "Welcome to my program!\n", "==========\n\n",
                         "\x1B[1mHomework (by a student)\x1B[0m\n"};
    const Lines closings{"", "Thanks for playing. Goodbye!\n", "\n----------\n", "Done.\n"};
    const std::string ending = random.pick(Lines{"\n", "\r\n", " \n"});
    std::string text = random.pick(openings);
    for (const std::string& line : lines) text += line + ending;
    return text + random.pick(closings);
}

void expect(Judged wanted, const Checker& checker, const std::string& output,
            const DealOptions& asked) {
    const Verdict verdict = checker.judge(without_terminal_codes(output), asked).value();
    INFO(fmt::format("{}", asked), "\n", output, "\n", in_words(verdict));
    CHECK((verdict.judged == Judged::Right) == (wanted == Judged::Right));
}

/// This is the handout's own recursion, which shares nothing with the checker.
std::vector<Numbers> ways_by_recursion(std::int64_t amount, std::span<const std::int64_t> coins) {
    if (amount == 0) return {{}};
    if (amount < 0 || coins.empty()) return {};
    std::vector<Numbers> ways = ways_by_recursion(amount - coins[0], coins);
    for (Numbers& way : ways) way.insert(way.begin(), coins[0]);
    std::ranges::move(ways_by_recursion(amount, coins.subspan(1)), std::back_inserter(ways));
    return ways;
}

std::string as_products(const Numbers& way, std::string_view format) {
    Lines products;
    for (auto coin = way.begin(); coin != way.end();) {
        const auto end =
            std::find_if(coin, way.end(), [&](std::int64_t other) { return other != *coin; });
        products.push_back(fmt::format(fmt::runtime(format), end - coin, *coin));
        coin = end;
    }
    return fmt::format("{}", fmt::join(products, " + "));
}

struct ChangeAnswer {
    std::int64_t amount = 0;
    Numbers coins;
    std::vector<Numbers> ways;
    std::int64_t count = 0;
};

/// Each format has the way's number, its coins joined three ways, its products, and the amount.
constexpr auto way_formats = std::to_array<std::string_view>(
    {"{1}", "{2}", "[{2}]", "({2})", "{{{2}}}", "Way {0}: {3}", "{0}. {1}", "{0}) [{2}]",
     "{6} = {3}", "{3} = {6}", "- {2}", "Pay with: {1}", "Option #{0}: {4}", "{5}", "Coins: {2}.",
     "all in one list"});
/// Each has the count, the amount and the coins. Those from the fourth on go above the ways.
constexpr auto count_formats = std::to_array<std::string_view>(
    {"Number of ways: {0}", "{0} ways", "Found {0} different ways to make {1}.",
     "There are {0} ways to make change for {1} cents using [{2}]:",
     "Enter the amount: {1}\nEnter the coins: {2}\nTotal ways = {0}",
     "Enter the amount: Enter the coins (such as 25 10): There are {0} ways:",
     "Amount (in cents): {1}\nDenominations: [{2}]\nCount: {0}"});

Lines printed(const ChangeAnswer& answer, std::string_view way_format, std::size_t count_format) {
    Lines lines;
    for (const Numbers& way : answer.ways)
        lines.push_back(fmt::format(
            fmt::runtime(way_format == way_formats.back() ? "[{2}]" : way_format), lines.size() + 1,
            spaced(way), spaced(way, ", "), spaced(way, " + "), as_products(way, "{0} x {1}"),
            as_products(way, "{1}c*{0}"), answer.amount));
    if (way_format == way_formats.back())
        lines = {fmt::format("[{}\n ]", fmt::join(lines, ",\n "))};
    lines.insert(count_format >= 3 ? lines.begin() : lines.end(),
                 fmt::format(fmt::runtime(count_formats[count_format]), answer.count, answer.amount,
                             spaced(answer.coins, ", ")));
    return lines;
}

std::vector<ChangeAnswer> broken(const ChangeAnswer& right, Random& random) {
    std::vector<ChangeAnswer> all(7, right);
    const int at = random.between(0, static_cast<int>(right.ways.size()) - 2);
    all[0].count += random.between(1, 30);
    all[1].ways.erase(all[1].ways.begin() + at);
    all[2] = all[1];
    --all[2].count;
    all[3].ways[at + 1] = right.ways[at];
    std::swap(all[4].ways[at], all[4].ways[at + 1]);
    all[5].ways[at].push_back(right.coins.back());
    all[6].ways[at].back() += 1;
    return all;
}

TEST_CASE("every layout of a right list of ways is right, and none of a broken one") {
    Random random{22};
    for (int round = 0; round < 12;) {
        ChangeAnswer right{random.between(5, 24),
                           {random.between(6, 12), random.between(3, 5), random.between(1, 2)}};
        right.ways = ways_by_recursion(right.amount, right.coins);
        right.count = std::ssize(right.ways);
        if (right.count < 3) continue;
        ++round;
        const DealOptions asked{{"amount", std::to_string(right.amount)},
                                {"--coins", spaced(right.coins)}};
        for (const std::string_view way_format : way_formats) {
            for (std::size_t count_format = 0; count_format < count_formats.size();
                 ++count_format) {
                const Random chatter{random.next()};
                expect(Judged::Right, change::checker,
                       with_chatter(printed(right, way_format, count_format), chatter), asked);
                const ChangeAnswer wrong = random.pick(broken(right, random));
                expect(Judged::Wrong, change::checker,
                       with_chatter(printed(wrong, way_format, count_format), chatter), asked);
            }
        }
    }
}

struct SackAnswer {
    Numbers balls;
    std::int64_t value = 0;
    std::int64_t weight = 0;
};

/// Each format has the balls joined two ways, the total, the weight, the capacity, the count, a 0
/// or a 1 for each ball, and a line for each chosen ball.
constexpr auto sack_formats = std::to_array<std::string_view>(
    {"{0}\n{2}", "{2}\n[{1}]", "Balls: {0}\nTotal: {2}\nWeight: {3}/{4}", "Value: {2}\nPicked: {1}",
     "Solution vector ( {6} )\nProfit {2}",
     "The best total is {2}, from balls {1}.\nThe weight is {3} of {4}.",
     R"({{"value": {2}, "weight": {3}, "items": [{1}]}})",
     "Capacity: {4}\nSelected items:\n{7}\nTotal value: ${2}.00",
     "Enter n and K: Enter value 1: Enter value 2: Chosen balls: {1} (total value {2})",
     "Maximum value = {2}\nNumber of items chosen: {5}\nItems to take:\n{0}"});

Lines printed(const SackAnswer& answer, const knapsack::Puzzle& puzzle, std::string_view format) {
    Numbers vector(puzzle.balls.size());
    Lines rows;
    for (const std::int64_t number : answer.balls) {
        const knapsack::Ball& ball = puzzle.balls[number - 1];
        vector[number - 1] += 1;
        rows.push_back(fmt::format("Item {} (value {}, weight {})", number, to_string(ball.value),
                                   to_string(ball.weight)));
    }
    return {fmt::format(fmt::runtime(format), spaced(answer.balls), spaced(answer.balls, ", "),
                        answer.value, answer.weight, to_string(puzzle.capacity),
                        answer.balls.size(), spaced(vector), fmt::join(rows, "\n"))};
}

TEST_CASE("every layout of a best sack is right, and none of a broken one") {
    Random random{22};
    for (int round = 0; round < 40; ++round) {
        const knapsack::Puzzle puzzle = round % 2 == 0 ? knapsack::random_puzzle(random)
                                                       : knapsack::random_weighted_puzzle(random);
        const auto answer_of = [&](const knapsack::Choice& choice) {
            const knapsack::Ball total = total_of(choice, puzzle);
            SackAnswer answer{{}, total.value.whole_part(), total.weight.whole_part()};
            for (const int ball : choice) answer.balls.push_back(ball + 1);
            return answer;
        };
        const knapsack::Choice best = best_choice(puzzle).value();
        Numbers values;
        Numbers weights;
        for (const auto& [value, weight] : puzzle.balls) {
            values.push_back(value.whole_part());
            weights.push_back(weight.whole_part());
        }
        const DealOptions asked{{"--capacity", to_string(puzzle.capacity)},
                                {"--values", spaced(values)},
                                {"--weights", spaced(weights)}};
        knapsack::Choice overfull = best;
        int spare = 0;
        while (std::ranges::count(best, spare) > 0) ++spare;
        overfull.push_back(spare);
        std::vector wrong{answer_of({best.begin() + 1, best.end()}), answer_of(overfull),
                          answer_of(best), answer_of(best), answer_of(best)};
        wrong[2].value += random.between(1, 9);
        wrong[3].balls.pop_back();
        wrong[4].balls.push_back(wrong[4].balls[0]);
        for (const std::string_view format : sack_formats) {
            const Random chatter{random.next()};
            expect(Judged::Right, knapsack::checker,
                   with_chatter(printed(answer_of(best), puzzle, format), chatter), asked);
            for (const SackAnswer& answer : wrong)
                expect(Judged::Wrong, knapsack::checker,
                       with_chatter(printed(answer, puzzle, format), chatter), asked);
        }
    }
}

/// A turn's format has the guess, its number in the game, and the tries left. A win's has the
/// count.
struct GameLayout {
    std::string_view turn;
    std::string_view too_low;
    std::string_view too_high;
    std::string_view win;
};

constexpr auto game_layouts = std::to_array<GameLayout>(
    {{"Enter your guess <or 0 to quit>: {0}\n", "Your guess is to the left of the correct box!",
      "Your guess is to the right of the correct box!", "*** Correct! You got it in {} guesses!"},
     {"{0} ", "left", "right", "correct in {}"},
     {"Guess #{1}: {0}\n", "Too low!", "Too high!", "Well done, you found it in {} goes!"},
     {"You have {2} tries left.\nPick a box from 1 to 20: {0}\n", "Go higher.", "Go lower.",
      "Yes, that is right!\nGuesses used: {}"},
     {"Attempt {1} of 20. Your guess? {0}\n", "The ball is to the right.",
      "The ball is to the left.", "Congratulations! It took you {} attempts."},
     {"> {0}\nYou guessed {0}.\n", "Too small, try a larger number.", "That is too big. Try again!",
      "You win after {} tries."}});

struct PlayedGame {
    Numbers guesses;
    std::int64_t ball = 0;
    std::optional<std::size_t> lie;
    std::int64_t miscount = 0;
};

Lines printed(const std::vector<PlayedGame>& games, const GameLayout& layout) {
    Lines lines;
    for (const PlayedGame& game : games) {
        lines.emplace_back("There are 20 boxes. I will say whether you are too low or too high.");
        for (std::size_t turn = 0; turn < game.guesses.size(); ++turn) {
            const std::int64_t guess = game.guesses[turn];
            const std::string_view miss =
                (guess < game.ball) != (game.lie == turn) ? layout.too_low : layout.too_high;
            lines.push_back(fmt::format(fmt::runtime(layout.turn), guess, turn + 1, 20 - turn) +
                            (guess == game.ball
                                 ? fmt::format(fmt::runtime(layout.win), turn + 1 + game.miscount)
                                 : std::string{miss}));
        }
        lines.emplace_back("Play again? y");
    }
    return lines;
}

TEST_CASE("every layout of an honest guessing game is right, and none of a broken one") {
    Random random{22};
    const DealOptions asked{{"--boxes", "20"}};
    for (int round = 0; round < 60; ++round) {
        std::vector<PlayedGame> games(random.between(1, 3));
        for (PlayedGame& game : games) {
            for (int box = 1; box <= 20; ++box) game.guesses.push_back(box);
            random.shuffle(game.guesses);
            game.guesses.resize(random.between(2, 7));
            game.ball = game.guesses.back();
        }
        std::vector wrong(3, games);
        const int at = random.between(0, static_cast<int>(games.size()) - 1);
        wrong[0][at].lie = random.between(0, static_cast<int>(games[at].guesses.size()) - 2);
        wrong[1][at].miscount = random.pick(Numbers{-1, 1, 5});
        wrong[2][at].guesses.pop_back();
        for (const GameLayout& layout : game_layouts) {
            const Random chatter{random.next()};
            expect(Judged::Right, ball::checker, with_chatter(printed(games, layout), chatter),
                   asked);
            for (const auto& broken_games : wrong)
                expect(Judged::Wrong, ball::checker,
                       with_chatter(printed(broken_games, layout), chatter), asked);
        }
    }
}

}  // namespace
}  // namespace parlour::testing
