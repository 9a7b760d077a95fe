#include "games/ball/teaching/checker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "engine/output_reader.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/ball/teaching/referee.hpp"

namespace parlour::ball {
namespace {

constexpr std::string_view how_to_reply =
    "Show each guess, and then reply \"Too low\", \"Too high\" or \"Correct\". Or give the "
    "program's own words for those three (--low, --high and --correct).";
constexpr std::string_view how_to_use_numbers =
    "Print only the range of boxes, each guess, and counts such as \"in 3 guesses\" or \"4 tries "
    "left\".";
constexpr std::string_view words_for_counts = "guesses tries goes attempts turns moves steps picks";

std::string guess_or_ball() {
    return fmt::format("It could be said of the guess or of the ball. {}", how_to_reply);
}

/// Reads a count in words, as in "in two guesses" or "on the first try".
std::optional<std::int64_t> count_in_words(const Clause& clause, int index) {
    if (!clause[index + 1].among(words_for_guesses)) return std::nullopt;
    if (clause[index - 1].among("in took only just")) return spelled_number(clause[index]);
    Tokens ordinals{"first second third fourth fifth sixth seventh eighth ninth tenth"};
    for (std::int64_t number = 1; !ordinals.done() && clause.has("on in"); ++number) {
        if (clause[index].among(ordinals.next().text)) return number;
    }
    return std::nullopt;
}

struct GameSoFar {
    int guesses = 0;
    /// A guess that is no box may go without a reply, and may or may not be counted.
    int invalid_guesses = 0;
    std::optional<Exchange> latest;
    std::optional<std::int64_t> tries_allowed;  ///< This follows from a countdown.
    bool count_confirmed = false;
    bool lost = false;
    bool finished = false;
};

struct PendingGuess {
    std::int64_t box = 0;
    int line = 0;
    bool repeated = false;  ///< The program has said it back.
};

class TranscriptReader {
public:
    TranscriptReader(std::string_view transcript, const GuessingGame& rules)
        : output_{transcript}, rules_(rules) {}

    Hearing read() {
        std::vector<Token> clause;
        for (Tokens tokens{output_.text}; !tokens.done() && !unreadable_;) {
            line_ = tokens.line();
            clause.clear();
            constexpr std::size_t longest = 500;
            while (!tokens.peek().ends_line() && !tokens.peek().among(". ! ?") &&
                   clause.size() < longest)
                clause.push_back(tokens.peek().is_number() ? tokens.take_quantity()
                                                           : tokens.next());
            if (clause.size() == longest || std::ranges::any_of(clause, tells_of_crash))
                refuse(line_, how_to_reply);
            read_clause({clause}, tokens.next());
        }
        Hearing hearing{.awaits_reply = pending_ && !unreadable_,
                        .answers = answers_,
                        .winning_box = winning_box_};
        const Referee& trusted = referee_.fault() ? swapped_ : referee_;
        if (!unreadable_ && !trusted.fault() && !game_.finished && !game_.lost)
            hearing.to_guess = trusted.possible();
        settle_pending_guess();
        hearing.verdict = verdict();
        return hearing;
    }

private:
    void refuse(int line, std::string_view advice) {
        if (!unreadable_) unreadable_ = unreadable_line(output_, line, advice).message;
    }

    std::string other_boxes() const {
        return fmt::format(
            "It does not fit boxes from 1 to {}. If the game has another number of boxes, give "
            "that (--boxes).",
            rules_.boxes);
    }

    void miscounted(const std::string& what) {
        if (!miscount_)
            miscount_ = fmt::format("The count is wrong: line {} {}. The guesses are miscounted.",
                                    line_, what);
    }

    Verdict verdict() const {
        if (unreadable_) return {Judged::Unclear, *unreadable_};
        if (referee_.fault() && !swapped_.fault() && vague_reply_)
            return {Judged::Unclear, *vague_reply_};
        if (referee_.fault()) {
            // One miss and a win would fit any other lie as well as a swap.
            if (!swapped_.fault() && games_ > 0 && guesses_ > 2)
                return {Judged::Wrong,
                        *referee_.fault() +
                            " Every reply would be true with left and right swapped, or low and "
                            "high. A reply says where the guess is."};
            const bool at_last_box =
                rules_.boxes_assumed &&
                referee_.fault()->ends_with(fmt::format(" to {}.", rules_.boxes));
            return {Judged::Wrong,
                    *referee_.fault() +
                        (at_last_box ? " If the game has more boxes, give their number (--boxes)."
                                     : "")};
        }
        if (miscount_) return {Judged::Wrong, *miscount_};
        if (guesses_ == 0)
            return {Judged::Unclear, fmt::format("It has no guess with a reply. {}", how_to_reply)};
        if (games_ == 0 || (!game_.finished && game_.guesses > 0 && !quit_))
            return {
                Judged::Unclear,
                game_.lost
                    ? "The last game was lost, and does not say where the ball was, so its replies "
                      "cannot be checked."
                    : "The last game is not finished, so its replies cannot all be checked. Play "
                      "until the ball is found."};
        return {Judged::Right, fmt::format("No reply contradicts another, in {} and {}.",
                                           count_of(guesses_, "guess", "guesses"),
                                           count_of(games_, "finished game"))};
    }

    /// A clause's numbers are read before its reply, since one of them may be the guess.
    void read_clause(const Clause& clause, const Token& ending) {
        const Reply reply = has_tries_left(clause) ? Reply{} : reply_in(clause, rules_.own_words);
        bool has_reply = reply.type != Reply::Type::None;
        for (int index = 0; index < clause.size(); ++index) {
            if (!clause[index].is_number() && !count_in_words(clause, index)) continue;
            if (const int length = read_setting(clause, index); length > 0) {
                index += length - 1;
                continue;
            }
            // "You got it in 2 guesses" counts the guess that it replies to, and in "Too low, try
            // again: 7" the number is the next guess.
            const bool next_guess = index + 1 == clause.size() && clause[index - 1].among(": >") &&
                                    (pending_ ? clause[index].whole() != pending_->box
                                              : game_.latest && game_.latest->line == line_);
            if (has_reply && (next_guess || (pending_ && is_count(clause, index)))) {
                take_reply(reply);
                has_reply = false;
            }
            if (!read_countdown(clause, index) && !read_count(clause, index) &&
                !read_statistic(clause, index) && !read_reveal(clause, index) &&
                !read_guess(clause, index, has_reply, ending))
                refuse(line_, how_to_use_numbers);
        }
        if (has_reply) take_reply(reply);
        const bool ends_game = clause.has("lose lost luck another welcome") ||
                               (clause.has("game") && clause.has("over new")) ||
                               (clause.has("play") && clause.has("again")) ||
                               (clause.has("out") && clause.has(words_for_counts));
        game_.lost |= ends_game && game_.guesses > 0 && !game_.finished;
    }

    void take_reply(const Reply& reply) {
        const bool restates = !pending_ && game_.latest;
        // "Too low. Higher!" says one thing twice, and a welcome may speak of winning.
        if (reply.type == Reply::Type::Ambiguous && !pending_) return;
        if (!pending_ && !game_.latest && reply.answer == Answer::Correct) return;
        if (reply.type == Reply::Type::Ambiguous ||
            (reply.type == Reply::Type::BareRight && says_low_and_high_))
            return refuse(line_, guess_or_ball());
        if (restates && game_.latest->answer == reply.answer) return;
        if (restates)
            return refuse(line_, "It is a second reply to one guess, and differs from the first.");
        if (!pending_)
            return refuse(
                line_,
                "It has no guess before it. A transcript must show what was typed: copy it "
                "from the terminal, or have the program print each guess.");
        const Exchange exchange{std::exchange(pending_, std::nullopt)->box, reply.answer, line_};
        if (reply.vague && !vague_reply_)
            vague_reply_ = unreadable_line(output_, line_, guess_or_ball()).message;
        ++guesses_;
        ++game_.guesses;
        says_low_and_high_ |= reply.answer != Answer::Correct && !reply.names_side;
        hear(exchange);
    }

    void hear(const Exchange& exchange) {
        referee_.hear(exchange);
        swapped_.hear({exchange.guess, opposite(exchange.answer), exchange.line});
        game_.latest = exchange;
        answers_.insert(exchange.answer);
        if (exchange.answer != Answer::Correct) return;
        if (rules_.boxes_assumed && exchange.guess > rules_.boxes) refuse(line_, other_boxes());
        winning_box_ = exchange.guess;
        game_.finished = true;
        ++games_;
        guesses_in_finished_games_ += game_.guesses;
    }

    void settle_pending_guess() {
        if (!pending_) return;
        if (Range{1, rules_.boxes}.contains(pending_->box))
            refuse(pending_->line,
                   fmt::format("No reply to {} was understood. {}", pending_->box, how_to_reply));
        quit_ = pending_->box <= 0;
        game_.invalid_guesses += 1;
        game_.tries_allowed.reset();
        pending_.reset();
    }

    /// A guess ends its line, or starts a reply as in "5 left".
    bool read_guess(const Clause& clause, int index, bool has_reply, const Token& ending) {
        const std::optional<std::int64_t> number = clause[index].whole();
        if (!number) return false;
        const bool negative = clause[index - 1].among("-") &&
                              clause[index - 1].text.end() == clause[index].text.begin();
        const std::int64_t box = negative ? -*number : *number;
        const bool has_words = std::ranges::any_of(clause.tokens, &Token::is_word);
        const bool typed = index + 1 == clause.size() && ending.ends_line() && !has_reply;
        if (pending_ && pending_->box == box && has_words &&
            (!typed || !std::exchange(pending_->repeated, true)))
            return true;
        // A later clause of a reply may name the guess again, as in "Too low. Try above 5."
        if (!pending_ && !typed && game_.latest && game_.latest->guess == box &&
            game_.latest->line == line_)
            return true;
        if (!Range{1, rules_.boxes}.contains(box) && has_words && !has_reply &&
            !clause.has("guess pick enter box number choose choice"))
            return false;
        if (!typed && !has_reply && index + 1 < clause.size()) return false;
        settle_pending_guess();
        if (game_.lost && !game_.finished)
            refuse(line_, "The game before it ended without saying where the ball was.");
        if (game_.finished) game_ = {};
        pending_ = {box, line_};
        quit_ = false;
        return true;
    }

    /// Reads the range of boxes, the number that quits, or the limit on tries. Returns how many
    /// tokens that took.
    int read_setting(const Clause& clause, int index) {
        const std::int64_t number = clause[index].whole().value_or(-1);
        if (clause[index + 1].among("to") && clause[index + 2].among("quit exit stop end give"))
            return 1;
        const bool is_range =
            clause[index + 1].among("to and - – through") && clause[index + 2].whole();
        if (is_range || clause[index + 1].among("boxes")) {
            const Range stated =
                is_range ? Range{number, *clause[index + 2].whole()} : Range{1, number};
            const Range left = referee_.possible();
            const bool narrowed =
                game_.guesses > 0 && (referee_.fault() || pending_ ||
                                      (stated.contains(left.low) && stated.contains(left.high)));
            if (stated != Range{1, rules_.boxes} && !narrowed) refuse(line_, other_boxes());
            return is_range ? 3 : 1;
        }
        const bool limits =
            clause[index + 1].among(words_for_guesses) && !clause.has("left remaining more") &&
            ((guesses_ == 0 && !pending_) || (number == limit_ && clause.has("have within get")));
        if (limits) limit_ = number;
        // The 7 of "Attempt 2 of 7" is a limit too.
        return limits || (clause[index - 1].among("of /") && clause[index - 2].is_number()) ? 1 : 0;
    }

    /// "6 left" is a reply to the guess 6, unless the program has other words for that.
    bool has_tries_left(const Clause& clause) const {
        const bool after_reply = !pending_ && game_.latest && game_.latest->line == line_;
        return clause.size() == 2 && clause[0].is_number() && clause[1].among("left") &&
               (says_low_and_high_ || after_reply);
    }

    /// A countdown need only fall by one with each guess.
    bool read_countdown(const Clause& clause, int index) {
        const Token before = clause[index - 1];
        const Token after = clause[index + 1];
        const bool counts_down =
            (after.among(words_for_guesses) && clause[index + 2].among("left remaining remain")) ||
            after.among("more remaining") || has_tries_left(clause) ||
            (after.among("left") && (clause.has("have") || before.among("("))) ||
            (before.among(": =") && clause.words_of(index).has("left remaining") &&
             clause.words_of(index).has("guesses tries attempts turns chances lives"));
        // In "Guess (6 tries left): 5", the words belong to the number before them.
        const bool ends_prompt = before.among(":") && clause[index - 2].among(") ]");
        if (!counts_down || ends_prompt || !clause[index].whole()) return false;
        // After a win it may be this game's last count or the next game's first.
        if (game_.finished) return true;
        const std::int64_t made = game_.guesses + (pending_ ? 1 : 0);
        const std::int64_t allowed = *clause[index].whole() + made;
        if (pending_ && !Range{1, rules_.boxes}.contains(pending_->box)) return true;
        if (game_.tries_allowed.value_or(allowed) != allowed)
            miscounted(fmt::format("says that {} are left, but by the earlier count {} are",
                                   clause[index].text, *game_.tries_allowed - made));
        game_.tries_allowed = allowed;
        game_.lost |= clause[index].whole() == 0;
        return true;
    }

    static bool is_count(const Clause& clause, int index) {
        const Clause words = clause.words_of(index);
        const Token before = clause[index - 1];
        const Token after = clause[index + 1];
        if (words.has(
                "average mean per best record fewest wrong incorrect failed could left remaining"))
            return false;
        const bool last = index + 1 == clause.size();
        return (after.among(words_for_guesses) && (index > 0 || after.among(words_for_counts))) ||
               (after.among("st nd rd th") && clause[index + 2].among(words_for_guesses)) ||
               (after.among("of") && clause[index + 3].among(words_for_counts)) ||
               (before.among(": = is was") && words.has(words_for_counts)) ||
               (before.among("in") && last && words.has("got found guessed won correct") &&
                !words.has("ball"));
    }

    bool read_count(const Clause& clause, int index) {
        const std::int64_t number =
            clause[index].whole().value_or(count_in_words(clause, index).value_or(-1));
        const auto fits = [&](std::int64_t made) {
            return Range{made, made + game_.invalid_guesses}.contains(number);
        };
        if (!is_count(clause, index)) {
            // This is the 2 of "Guess 2: 15", "Attempt #2" or "2) 15".
            const bool named =
                clause[index - 1].among("# attempt turn") ||
                (clause[index - 1].among("guess try number") && clause[index + 1].among(": of /") &&
                 (index + 2 == clause.size() || clause[index + 2].is_number()));
            const bool heads_line = index == 0 && clause[1].among(": )") && clause[2].is_number();
            return (named || heads_line) &&
                   (fits(game_.guesses) ||
                    (game_.finished ? number == 1 : fits(game_.guesses + 1)));
        }
        const bool is_total = clause.has("total altogether overall") && number == guesses_;
        if (is_total || fits(game_.guesses + (pending_ ? 1 : 0))) {
            game_.count_confirmed = game_.finished;
            return true;
        }
        // A second figure may count something else, and so may one that is worded as a challenge.
        if (clause.has("can have had") || clause[0].among("try guess find")) return false;
        if (!game_.finished || game_.count_confirmed || game_.invalid_guesses > 0) return false;
        miscounted(fmt::format("says {}, but the game took {}",
                               count_of(number, "guess", "guesses"), game_.guesses));
        return true;
    }

    /// Reads the handout's extra credit: the games played, and their average.
    bool read_statistic(const Clause& clause, int index) {
        const std::string_view digits = clause[index].text;
        const std::int64_t number = clause[index].whole().value_or(-1);
        const Clause words = clause.words_of(index);
        if (words.has("average mean") && !clause[index + 1].among("game games"))
            return read_average(digits);
        if (clause[index - 1].among("game round")) return number == games_ + 1 || number == games_;
        if (!clause[index + 1].among("game games") &&
            !(words.has("games") && clause[index - 2].among("games played")))
            return false;
        // A game that was begun and not finished may or may not be counted.
        const bool one_begun = !game_.finished || pending_;
        if (number != games_ && (number != games_ + 1 || !one_begun))
            miscounted(fmt::format("says {} games, but the transcript has {}", digits, games_));
        return true;
    }

    bool read_average(std::string_view digits) {
        if (games_ == 0 || digits.size() > 30) return false;
        const double average =
            static_cast<double>(guesses_in_finished_games_) / static_cast<double>(games_);
        const std::size_t places =
            digits.size() - std::min(digits.find('.'), digits.size() - 1) - 1;
        const double step = std::max(std::pow(10.0, -static_cast<double>(places)), 1e-5);
        const double error = std::abs(std::stod(std::string{digits}) - average);
        if (error < 0.501 * step) return true;
        // It may have been rounded down, or may take in a game that was not finished.
        if (error < step || guesses_ != guesses_in_finished_games_) return false;
        miscounted(fmt::format("gives an average of {}, but it is {:.2f}", digits, average));
        return true;
    }

    /// Reads where the program says that the ball was, which finishes a game that was lost.
    bool read_reveal(const Clause& clause, int index) {
        const std::optional<std::int64_t> box = clause[index].whole();
        const bool reveals = clause.has("was") && clause.has("ball number answer it box") &&
                             !clause.has("your you too") && index + 1 == clause.size();
        if (box && game_.finished && !pending_ && game_.latest->guess == *box &&
            clause.has("ball was found in"))
            return true;
        if (!box || !reveals) return false;
        if (pending_ && pending_->box == *box) return true;
        settle_pending_guess();
        if (game_.finished) return false;
        hear({*box, Answer::Correct, line_});
        return true;
    }

    Excerpt output_;
    const GuessingGame& rules_;
    int line_ = 1;
    std::optional<std::string> unreadable_;
    std::optional<std::string> miscount_;
    std::optional<std::string> vague_reply_;

    Referee referee_{rules_.boxes};
    Referee swapped_{rules_.boxes};  ///< This one hears every left as right, and right as left.
    GameSoFar game_;
    std::optional<PendingGuess> pending_;
    std::optional<std::int64_t> limit_;
    std::set<Answer> answers_;
    std::optional<std::int64_t> winning_box_;
    std::int64_t guesses_ = 0;
    std::int64_t games_ = 0;
    std::int64_t guesses_in_finished_games_ = 0;
    bool says_low_and_high_ = false;
    bool quit_ = false;
};

constexpr std::array checker_flags{
    DealFlag{boxes_flag, "N", "How many boxes the game has (default 10)", "Boxes", "10"},
    DealFlag{"--low", "WORDS", "The program's own reply to a guess that is too low", "Too low",
             "higher"},
    DealFlag{"--high", "WORDS", "Its reply to a guess that is too high", "Too high", "lower"},
    DealFlag{"--correct", "WORDS", "Its reply to the guess that wins", "Correct", "hooray"}};

Result<Verdict> judge_output(std::string_view output, const DealOptions& options) {
    return parse_guessing_game(options).map(
        [&](const GuessingGame& game) { return hear_transcript(output, game).verdict; });
}

}  // namespace

Result<GuessingGame> parse_guessing_game(const DealOptions& options) {
    const auto& [boxes, low, high, correct] = checker_flags;
    const auto words = [&](const DealFlag& flag) {
        return std::string{option_value(options, flag.flag)};
    };
    return parse_box_count(options.contains(boxes.flag) ? option_value(options, boxes.flag)
                                                        : boxes.example)
        .map([&](int count) {
            return GuessingGame{
                count, {words(low), words(correct), words(high)}, !options.contains(boxes.flag)};
        });
}

Hearing hear_transcript(std::string_view transcript, const GuessingGame& game) {
    return TranscriptReader{transcript, game}.read();
}

const Checker checker{"Judge a guessing game", checker_flags, judge_output,
                      std::tuple_size_v<OwnWords>};

}  // namespace parlour::ball
