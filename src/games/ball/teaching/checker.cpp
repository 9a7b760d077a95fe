#include "games/ball/teaching/teaching.hpp"

#include "base/text.hpp"
#include "base/tokens.hpp"

namespace parlour::ball {
namespace {

/// Returns the reply that the token at `index` makes, if any. Phrases from a welcome, such as "left
/// or right", "left to right" and "the correct box", are not replies.
std::optional<Answer> reply_at(const std::vector<Token>& tokens, std::size_t index) {
    const auto near = [&](int offset, std::string_view word) {
        return index + offset < tokens.size() && tokens[index + offset].is(word);
    };
    const bool names_both =
        (near(0, "left") && (near(2, "right") || near(3, "right") || near(4, "right")) &&
         (near(1, "or") || near(1, "to"))) ||
        (near(0, "right") && (near(-2, "left") || near(-3, "left") || near(-4, "left")) &&
         (near(-1, "or") || near(-2, "or") || near(-3, "or") || near(-1, "to")));
    if (names_both) return std::nullopt;
    if ((near(0, "left") && !near(-1, "guesses")) || (near(0, "low") && near(-1, "too")))
        return Answer::ToTheLeft;
    if (near(0, "right") || (near(0, "high") && near(-1, "too"))) return Answer::ToTheRight;
    if (near(0, "correct") && !near(-1, "the")) return Answer::Correct;
    return std::nullopt;
}

std::string in_words(const Exchange& exchange) {
    constexpr std::array claims{"is to the left of the ball", "is correct",
                                "is to the right of the ball"};
    return fmt::format("line {} says that {} {}", exchange.line, exchange.guess,
                       claims.at(static_cast<std::size_t>(exchange.answer)));
}

}  // namespace

Result<std::vector<Exchange>> parse_transcript(std::string_view transcript) {
    const std::vector<Token> tokens = tokens_of(transcript);
    std::vector<Exchange> exchanges;
    std::optional<std::int64_t> guess;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const bool counts_guesses = !guess && index > 0 && tokens[index - 1].is("in") &&
                                    !exchanges.empty() &&
                                    exchanges.back().answer == Answer::Correct &&
                                    index + 1 < tokens.size() && !tokens[index + 1].is("boxes");
        if (token.number())
            (counts_guesses ? exchanges.back().guesses_claimed : guess) = token.number();
        // The numbers in a prompt such as "or 0 to quit" are not guesses.
        if (token.is("quit")) guess.reset();
        const bool in_a_welcome = (index > 0 && tokens[index - 1].is("or")) ||
                                  (index + 1 < tokens.size() && tokens[index + 1].is("or"));
        if (guess && (token.is("higher") || token.is("lower")) && !in_a_welcome)
            return fail(
                "On line {}, \"{}\" could be said of the guess or of the ball. Reply with left and "
                "right, or too low and too high.",
                token.line, token.text);
        const std::optional<Answer> reply = reply_at(tokens, index);
        if (!reply) continue;
        if (!guess)
            return fail(
                "The reply on line {} has no guess before it. A transcript must show what was "
                "typed: copy it from the terminal, or have the program print each guess.",
                token.line);
        exchanges.push_back({*std::exchange(guess, std::nullopt), *reply, token.line});
    }
    return exchanges;
}

Result<std::string> check_exchanges(const std::vector<Exchange>& exchanges, int boxes) {
    if (exchanges.empty()) return fail("No guess has a reply that says left, right or correct.");
    // These are the replies of the current game that bound the ball most tightly on each side.
    const Exchange* below = nullptr;
    const Exchange* above = nullptr;
    int guesses = 0;
    int games = 0;
    for (const Exchange& exchange : exchanges) {
        ++guesses;
        Range claimed{exchange.guess, exchange.guess};
        if (exchange.answer == Answer::ToTheLeft) claimed = {exchange.guess + 1, boxes};
        if (exchange.answer == Answer::ToTheRight) claimed = {1, exchange.guess - 1};
        if (std::max<std::int64_t>(claimed.low, 1) > std::min<std::int64_t>(claimed.high, boxes))
            return fail("A reply cannot be true: {}, but the boxes run from 1 to {}.",
                        in_words(exchange), boxes);
        const Exchange* earlier = below && claimed.high <= below->guess  ? below
                                  : above && claimed.low >= above->guess ? above
                                                                         : nullptr;
        if (earlier)
            return fail("A reply contradicts an earlier one: {}, but {}.", in_words(exchange),
                        in_words(*earlier));
        if (exchange.answer == Answer::ToTheLeft && (!below || exchange.guess > below->guess))
            below = &exchange;
        if (exchange.answer == Answer::ToTheRight && (!above || exchange.guess < above->guess))
            above = &exchange;
        if (exchange.answer != Answer::Correct) continue;
        if (exchange.guesses_claimed.value_or(guesses) != guesses)
            return fail("The count is wrong: line {} says {}, but the game took {}.", exchange.line,
                        count_of(*exchange.guesses_claimed, "guess", "guesses"), guesses);
        below = above = nullptr;
        guesses = 0;
        ++games;
    }
    return fmt::format("No reply contradicts another, in {} and {}.",
                       count_of(std::ssize(exchanges), "guess", "guesses"),
                       count_of(games, "finished game"));
}

}  // namespace parlour::ball
