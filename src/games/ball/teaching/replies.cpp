#include "games/ball/teaching/replies.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace parlour::ball {
namespace {

constexpr std::string_view words_for_less = "lower smaller less below down";
constexpr std::string_view words_for_more = "higher bigger larger greater above up";

enum class Topic { Unstated, Guess, Ball, LikelyBall };

/// Finds what a word of direction is said of. "Your guess is lower" is about the guess, whereas
/// "the ball is lower" and "go lower" both say where the ball is.
Topic topic_before(const Clause& clause, int index) {
    // A clause with "is" describes its subject, whatever advice follows.
    if (clause.has("should need needs must please more further farther make move aim") &&
        !clause.has("is was"))
        return Topic::Ball;
    bool vague = false;
    for (int at = index - 1; at >= 0; --at) {
        const Token word = clause[at];
        const bool is_noun = word.among("guess pick choice") &&
                             (clause[at - 1].among("your that the this") ||
                              clause[at + 1].is_number() || clause[at + 1].among("is was"));
        if (is_noun || word.among("guessed picked entered chose your")) return Topic::Guess;
        if (word.is_number() && clause[at + 1].among("is")) return Topic::Guess;
        if (word.among("ball secret hidden target answer correct my mine thinking"))
            return Topic::Ball;
        if (word.among("go try guess aim look move pick choose think enter") &&
            !clause[at + 1].among("again"))
            return Topic::Ball;
        vague |= word.among("it number box");
    }
    // The guess is compared with the ball, and the ball with the guess.
    if (clause.has("secret target") && !clause.has("your")) return Topic::Guess;
    if (clause[index + 1].among("than of") && clause[index + 2].among("your that"))
        return Topic::Ball;
    return vague ? Topic::LikelyBall : Topic::Unstated;
}

Reply reply_of_direction(const Clause& clause, int index, Answer of_guess, bool names_side) {
    const Topic topic = topic_before(clause, index);
    // The handout's left and right are said of the guess.
    if (topic == Topic::Unstated && !names_side) return {Reply::Type::Ambiguous};
    const bool of_ball = topic == Topic::Ball || topic == Topic::LikelyBall;
    return {Reply::Type::Plain, of_ball ? opposite(of_guess) : of_guess, names_side,
            topic == Topic::Unstated || topic == Topic::LikelyBall};
}

Reply reply_of_side(const Clause& clause, int index) {
    const bool right = clause[index].among("right");
    const Answer side = right ? Answer::ToTheRight : Answer::ToTheLeft;
    const Token before = clause[index - 1];
    if (right && clause[index + 1].among("answer box guess number one")) {
        return clause.has("you that") && !clause.has("of than") ? Reply{Reply::Type::Plain}
                                                                : Reply{};
    }
    if (before.among("too") || (before.among("far") && clause[index - 2].among("too")))
        return {Reply::Type::Plain, side, true};
    if (!right &&
        ((before.among(words_for_guesses) && (index > 1 || !before.among("go move try"))) ||
         clause.has("have has") || clause[index + 1].among(")")))
        return {};
    const bool bare =
        std::ranges::count_if(clause.tokens, &Token::is_word) == 1 || before.is_number();
    if (bare)
        return {right ? Reply::Type::BareRight : Reply::Type::Plain, side, true,
                clause.has("< ← →") || clause[0].among("- >")};
    if (right && !clause[index + 1].among("of") && before.among("is s are re was it guessed"))
        return clause.has("that you") ? Reply{Reply::Type::Plain} : Reply{Reply::Type::Ambiguous};
    if (!right || clause[index + 1].among("of") ||
        before.among("the go move look further farther more"))
        return reply_of_direction(clause, index, side, true);
    return {};
}

bool says_won(const Clause& clause, int index) {
    const Token word = clause[index];
    const Token before = clause[index - 1];
    if (word.among("correct")) return !before.among("the a");
    if (word.among("found"))
        return before.among("you ve have ball") || clause[index + 1].among("it");
    return word.among("congratulations congrats bingo") ||
           (word.among("done") && before.among("well")) ||
           (word.among("win won") && before.among("you ve have")) ||
           (word.among("it correctly") && before.among("got guessed")) ||
           (word.among("guessed") && clause[index + 1].among("the my") && !clause.has("too"));
}

Reply reply_at(const Clause& clause, int index) {
    const Token word = clause[index];
    const bool low = word.among("low small");
    if ((low || word.among("high big large")) &&
        (clause[index - 1].among("too is was") ||
         std::ranges::count_if(clause.tokens, &Token::is_word) == 1))
        return {Reply::Type::Plain, low ? Answer::ToTheLeft : Answer::ToTheRight, false,
                clause.has("my secret ball") && !clause.has("your")};
    if (word.among("left right")) return reply_of_side(clause, index);
    // "Give up" and "up to 10" say nothing of the ball.
    if (word.among("up down") && !clause[index - 1].among("go")) return {};
    if (word.among(words_for_less))
        return reply_of_direction(clause, index, Answer::ToTheLeft, false);
    if (word.among(words_for_more))
        return reply_of_direction(clause, index, Answer::ToTheRight, false);
    return says_won(clause, index) ? Reply{Reply::Type::Plain} : Reply{};
}

/// Returns how many tokens the phrase has, if it is at this place in the clause, or else 0.
int length_of_match(const Clause& clause, int index, std::string_view phrase) {
    int length = 0;
    for (Tokens words{phrase}; !words.done(); words.next()) {
        if (words.peek().among(". ! ? :")) continue;
        if (lower_case(clause[index + length++].text) != lower_case(words.peek().text)) return 0;
    }
    return length;
}

/// The longest phrase wins, so that "not it" is not taken for "it".
std::set<Answer> own_replies(const Clause& clause, const OwnWords& own) {
    std::set<Answer> answers;
    for (int index = 0; index < clause.size(); ++index) {
        std::array<int, 3> lengths{};
        std::ranges::transform(own, lengths.begin(), [&](const std::string& phrase) {
            return length_of_match(clause, index, phrase);
        });
        const auto longest = std::ranges::max_element(lengths);
        if (*longest == 0) continue;
        answers.insert(static_cast<Answer>(longest - lengths.begin()));
        index += *longest - 1;
    }
    return answers;
}

}  // namespace

bool Clause::has(std::string_view choices) const {
    return std::ranges::any_of(tokens, [&](const Token& token) { return token.among(choices); });
}

Clause Clause::words_of(int index) const {
    int start = index;
    while (start > 0 && !tokens[start - 1].is_number()) --start;
    // The word that follows a number is its unit, as in "2 games".
    if (start > 0 && start < index && tokens[start].among("games guesses tries attempts")) ++start;
    const bool is_last = std::ranges::none_of(tokens.subspan(index + 1), &Token::is_number);
    return {tokens.subspan(start, (is_last ? size() : index + 1) - start)};
}

Reply reply_in(const Clause& clause, const OwnWords& own) {
    // A reply may share its line with the prompt.
    for (int index = clause.size() - 2; index > 0; --index) {
        if (!clause[index].among(":") || !clause[index - 1].among("> ) ]")) continue;
        if (const Reply reply = reply_in({clause.tokens.subspan(index + 1)}, own);
            reply.type != Reply::Type::None)
            return reply;
        break;
    }
    // A clause that names both sides, or speaks of what may happen, is explaining the game.
    if (const std::set<Answer> answers = own_replies(clause, own); !answers.empty())
        return answers.size() == 1 ? Reply{Reply::Type::Plain, *answers.begin()} : Reply{};
    if (clause.has("if whether will ll until when or can")) return {};
    const bool denies = clause.has("not never isn wasn didn haven aren couldn almost nearly");
    Reply found;
    for (int index = 0; index < clause.size(); ++index) {
        const Reply reply = reply_at(clause, index);
        if (reply.type == Reply::Type::None) continue;
        if (denies && (reply.answer == Answer::Correct || clause[index - 2].among("not t")))
            continue;
        if (reply.type == Reply::Type::Ambiguous && found.type != Reply::Type::None) continue;
        if (found.type == Reply::Type::Plain && found.answer != reply.answer)
            return {Reply::Type::Ambiguous};
        found = reply;
    }
    return found;
}

Answer opposite(Answer answer) {
    if (answer == Answer::Correct) return answer;
    return answer == Answer::ToTheLeft ? Answer::ToTheRight : Answer::ToTheLeft;
}

}  // namespace parlour::ball
