#include "games/knapsack/teaching/teaching.hpp"

#include <algorithm>
#include <set>

#include "base/tokens.hpp"

namespace parlour::knapsack {
namespace {

bool names_balls(const Token& token) {
    return token.is("ball") || token.is("balls") || token.is("item") || token.is("items");
}

/// Appends the list that follows a word for balls, as in "balls 1, 2 and 4" or "items": [1, 2].
void take_list(std::span<const Token> after, std::vector<std::int64_t>& numbers) {
    int line = 0;  // This is the line of the list's latest number, or 0 before the first.
    bool bracketed = false;
    for (std::size_t index = 0; index < after.size(); ++index) {
        const Token& token = after[index];
        const Token next = index + 1 < after.size() ? after[index + 1] : Token{" "};
        if (token.number()) {
            // Past the list's first line, only a line that is all numbers goes on with it.
            const bool measure =
                next.is("kg") || (next.is(".") && index + 2 < after.size() &&
                                  after[index + 2].number() && after[index + 2].line == token.line);
            if (measure || (line != 0 && token.line != line && !bracketed && next.is_word() &&
                            next.line == token.line))
                return;
            numbers.push_back(*token.number());
            line = token.line;
        } else if (line == 0) {
            bracketed |= token.is("[");
            if (token.is("$") || token.is("]") || token.is(".") ||
                (token.is_word() && !token.is("chosen") && !token.is("are") &&
                 !token.is("selected") && !token.is("number")))
                return;
        } else if (!token.is("and") && !token.is("&") && !token.is("#") && !token.is(";") &&
                   !token.is("+")) {
            return;
        }
    }
}

/// Returns the number after "total" or "value", if there is exactly one such number on a line that
/// is not about a ball.
std::optional<Decimal> total_in(std::span<const Token> tokens) {
    std::vector<Decimal> totals;
    int ball_line = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (names_balls(tokens[index])) ball_line = tokens[index].line;
        if ((!tokens[index].is("total") && !tokens[index].is("value")) ||
            tokens[index].line == ball_line)
            continue;
        std::size_t at = index + 1;
        while (at < tokens.size() && !tokens[at].number() &&
               (!tokens[at].is_word() || tokens[at].is("is")) && !tokens[at].is("["))
            ++at;
        // The pieces of "1,200" or "2.5" come as two numbers, and such a total goes unchecked.
        const auto number_at = [&](std::size_t place) {
            return place < tokens.size() && tokens[place].line == tokens[index].line &&
                   tokens[place].number();
        };
        if (number_at(at) && !number_at(at + 1) && !(number_at(at + 2) && tokens[at + 1].is(".")))
            totals.push_back(Decimal::whole(std::min(*tokens[at].number(), largest_number + 1)));
    }
    return totals.size() == 1 ? std::optional{totals[0]} : std::nullopt;
}

Result<std::vector<std::int64_t>> numbers_in(const std::vector<Token>& tokens) {
    std::vector<std::int64_t> numbers;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        // "3 balls: 1, 2, 4" has a list after it, and "no balls" has none.
        if (names_balls(tokens[index])) take_list(std::span{tokens}.subspan(index + 1), numbers);
    }
    const auto says_none = [](const Token& one, const Token& next) {
        return (one.is("no") && names_balls(next)) || (one.is("[") && next.is("]"));
    };
    if (!numbers.empty() || std::ranges::adjacent_find(tokens, says_none) != tokens.end())
        return numbers;

    // Otherwise there must be one list of bare numbers, perhaps after a label.
    const auto label_end =
        std::ranges::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) {
            return token.is(":");
        }).base();
    const bool label_has_numbers = std::any_of(
        tokens.begin(), label_end, [](const Token& token) { return token.number().has_value(); });
    for (auto token = label_end; token != tokens.end(); ++token) {
        const bool decimal = token->is(".") && token + 1 != tokens.end();
        if (label_has_numbers || decimal || token->is("$") || token->is("-") ||
            (token->is_word() && !token->is("and") && !token->is("none")))
            return fail(
                "It is unclear which numbers are the chosen balls. Print only those, as in 1 2 4, "
                "or put the word \"balls\" before them.");
        if (token->number()) numbers.push_back(*token->number());
    }
    return numbers;
}

}  // namespace

Result<ChosenBalls> parse_chosen_balls(std::string_view output) {
    const std::vector<Token> tokens = tokens_of(output);
    return numbers_in(tokens).map([&](std::vector<std::int64_t> numbers) {
        return ChosenBalls{std::move(numbers), total_in(tokens)};
    });
}

Result<std::string> check_chosen(ChosenBalls output, const Puzzle& puzzle, const Choice& best) {
    std::vector<std::int64_t>& numbers = output.numbers;
    // A 0 or a 1 for each ball cannot be a list of their numbers.
    if (numbers.size() == puzzle.balls.size() && numbers.size() > 2 &&
        std::ranges::max(numbers) <= 1) {
        for (std::size_t ball = 0; ball < numbers.size(); ++ball)
            numbers[ball] *= static_cast<std::int64_t>(ball) + 1;
        std::erase(numbers, 0);
    }
    constexpr std::string_view advice =
        "The output must give the balls' numbers, and not their values or their total.";
    std::set<int> chosen;
    for (const std::int64_t number : numbers) {
        if (!Range{1, std::ssize(puzzle.balls)}.contains(number))
            return fail("There is no ball {}: the balls count from 1 to {}. {}", number,
                        puzzle.balls.size(), advice);
        if (!chosen.insert(static_cast<int>(number - 1)).second)
            return fail("Ball {} is chosen twice, and there is only one of each. {}", number,
                        advice);
    }
    const Ball total = total_of({chosen.begin(), chosen.end()}, puzzle);
    if (total.weight > puzzle.capacity)
        return fail("The sack is overfull: it has {}{}, and holds only {}.",
                    puzzle.weighted() ? "a weight of " : "", to_string(total.weight),
                    to_string(puzzle.capacity));
    const Decimal most = total_of(best, puzzle).value;
    if (total.value < most)
        return fail("The sack is not the best: it is worth {}, and the best is worth {}{}.",
                    to_string(total.value), to_string(most),
                    best.size() <= 20 ? ", from " + describe(best) : "");
    if (output.total.value_or(most) != most)
        return fail(
            "The balls are a best sack, but it says that they are worth {}, and they are worth {}.",
            to_string(*output.total), to_string(most));
    return fmt::format("The sack is worth {}, and no sack is worth more.", to_string(most));
}

}  // namespace parlour::knapsack
