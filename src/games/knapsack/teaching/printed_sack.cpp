#include "games/knapsack/teaching/printed_sack.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"

namespace parlour::knapsack {
namespace {

constexpr std::string_view words_for_choosing =
    "pick picked picking choose chose chosen choice select selected selection take took taken "
    "taking pack packed include included used use add added put";
constexpr std::string_view words_for_leaving =
    "not no left leave skip skipped exclude excluded rejected remaining unused without omitted";
constexpr std::string_view words_for_total = "total sum";
/// These change nothing about what a number is.
constexpr std::string_view plain_words =
    "a an the of in into to for from with and at is are be was were can we i you it that this "
    "which s all best max maximum optimal optimum highest most final result answer solution "
    "output sack knapsack bag number numbers many how count based possible obtain obtained get "
    "gives yields as combination three so kg dollars yes : = - > # * ( ) [ ] { } | ; & + $ / ? •";

std::optional<Subject> subject_of_noun(const Token& word) {
    if (word.among("ball balls item items object objects index indexes indices vector"))
        return Subject::Balls;
    if (word.among("value values val v profit profits worth price score")) return Subject::Value;
    if (word.among("weight weights wt w weighs weighing")) return Subject::Weight;
    if (word.among("capacity k limit holds")) return Subject::Capacity;
    return word.among("n") ? std::optional{Subject::Count} : std::nullopt;
}

bool is_understood(const Label& label) {
    for (Tokens tokens{label.text}; !tokens.done();) {
        const Token token = tokens.next();
        if (!token.among(plain_words) && !token.among(words_for_choosing) &&
            !token.among(words_for_total) && !subject_of_noun(token))
            return false;
    }
    return true;
}

/// "Total value of the balls:" is about its first noun, "ball values:" about the last of a pair,
/// and "best value for capacity 9" about the noun that touches the number.
std::optional<Subject> main_noun(const Label& label) {
    if (const auto touching = subject_of_noun(label.last)) return touching;
    for (Tokens tokens{label.text}; !tokens.done();) {
        if (const auto noun = subject_of_noun(tokens.next()))
            return subject_of_noun(tokens.peek()).value_or(*noun);
    }
    return std::nullopt;
}

Subject subject_of(const Label& label) {
    const std::optional<Subject> noun = main_noun(label);
    const bool counts = label.has("many count") ||
                        (label.has("number") && label.has("of") && label.has("balls items"));
    const bool totals = label.has(words_for_total);
    if (noun == Subject::Balls && (counts || (totals && !label.has("from with"))))
        return Subject::Count;
    if (noun) return *noun;
    if (counts || (totals && label.has(words_for_choosing))) return Subject::Count;
    if (totals || label.last.among("$")) return Subject::Value;
    return label.has(words_for_choosing) ? Subject::Balls : Subject::Unlabelled;
}

/// A program that adds in floating point may print a total of 0.30000000000000004.
std::optional<Decimal> rounded_decimal(std::string_view digits) {
    const std::size_t point = std::min(digits.find('.'), digits.size());
    const std::size_t length = point + 1 + Decimal::places;
    const Result<Decimal> number = parse_decimal(digits.substr(0, length), "", largest_number);
    if (!number) return std::nullopt;
    return *number + Decimal{length < digits.size() && digits[length] >= '5' ? 1 : 0};
}

class SackReader {
public:
    SackReader(const Excerpt& output, const Puzzle& puzzle)
        : output_(output), puzzle_(puzzle), reader_(output) {
        inputs_ = {Decimal::whole(size()), puzzle.capacity};
        for (const Ball& ball : puzzle.balls) inputs_.insert({ball.value, ball.weight});
    }

    Result<PrintedSack> read() {
        while (!tokens_.done() && !unreadable_) {
            const Label label = reader_.next_label();
            if (!label.after_value) balls_in_sentence_ = 0;
            label.before_value ? read_statement(label) : read_words(label);
        }
        sort_unlabelled();
        if (empty_line_ && sack_.balls) refuse(*empty_line_);
        if (echoes_ == 1) doubt(echo_line_);
        if (!sack_.balls && says_empty_) sack_.balls.emplace();
        if (!sack_.balls && first_words_) doubt(*first_words_);
        // A line for every ball may only repeat the question.
        if (lists_every_ball()) doubt(ball_line_);
        if (unreadable_) return fail(unreadable_line(output_, *unreadable_, how_to_print_sack));
        return sack_;
    }

private:
    std::int64_t size() const { return std::ssize(puzzle_.balls); }
    void refuse(int line) { unreadable_ = std::min(line, unreadable_.value_or(line)); }
    void doubt(int line) {
        sack_.doubtful_line = std::min(line, sack_.doubtful_line.value_or(line));
    }

    void read_words(const Label& label) {
        // Words after a number could take it back, as in "Ball 2: left out".
        if ((label.after_value && !is_understood(label)) || label.has_crash)
            return refuse(label.line);
        if (label.after_value || !label.has_words()) return;
        first_words_ = first_words_.value_or(label.line);
        const bool empty = label.has("none nothing empty") ||
                           (label.has("no") && label.has("ball balls item items solution") &&
                            !label.has("more other"));
        if (empty) empty_line_ = label.line;
        says_empty_ |= empty;
        // These may be the headings of a table.
        if (label.has("value values") && label.has("weight weights")) doubt(label.line);
        const bool heads = label.last.among(":") || label.has(words_for_leaving);
        heading_ = heads && !empty ? std::optional{label} : std::nullopt;
    }

    void read_statement(const Label& own) {
        // The "2." of a numbered list is no ball.
        if (!own.after_value && !own.has_words() && tokens_.peek(1).among(". )") &&
            tokens_.peek(2).is_word() && tokens_.peek().whole() == list_lines_ + 1) {
            ++list_lines_;
            tokens_.next();
            tokens_.next();
            return;
        }
        if (heading_ && heading_->has(words_for_leaving)) return refuse(heading_->line);
        const Label label =
            heading_ && !own.has_words() && !own.after_value && !own.after_prompt ? *heading_ : own;
        if (label.has(words_for_leaving) || reader_.at_negative()) return refuse(own.line);
        if (!is_understood(label)) doubt(label.line);

        Statement statement{subject_of(label), {}, own.line};
        const bool bracketed = reader_.at_list();
        read_numbers(statement, label);
        if (own.has_words() || statement.subject != Subject::Balls) heading_.reset();
        if (statement.subject == Subject::Unlabelled) {
            if (own.after_value && last_subject_ == Subject::Weight && own.has("of /"))
                statement.subject = Subject::Capacity;
            if (!bracketed && tokens_.peek().among("balls items"))
                statement.subject = Subject::Count;
            if (tokens_.take("kg")) statement.subject = Subject::Weight;
        }
        last_subject_ = statement.subject;
        file(std::move(statement), own, label);
    }

    void read_numbers(Statement& statement, const Label& label) {
        const bool is_figure =
            statement.subject != Subject::Balls && statement.subject != Subject::Unlabelled;
        const bool bracketed = tokens_.take(opening_brackets);
        // Python prints the balls and their total as a pair, such as "([2, 3], 27)".
        if (bracketed && tokens_.take(opening_brackets)) doubt(statement.line);
        const bool one_number = is_figure && !bracketed && !label.has("values weights profits");
        while (!unreadable_) {
            while (bracketed && tokens_.peek().type == Token::Type::LineEnd) tokens_.next();
            if ((bracketed || is_figure) && tokens_.take("$") && !is_figure)
                statement.subject = Subject::Value;
            if (!tokens_.peek().is_number()) break;
            const auto number =
                rounded_decimal((one_number ? tokens_.take_quantity() : tokens_.next()).text);
            // There is room to list every ball twice over, with its value and its weight.
            if (!number || ++numbers_read_ > 8 * size() + 100) return refuse(tokens_.line());
            statement.numbers.push_back(*number);
            if (tokens_.peek().among("and & + ;") &&
                (tokens_.peek(1).is_number() || (is_figure && tokens_.peek(1).among("$"))))
                tokens_.next();
        }
        if (bracketed && !tokens_.take(closing_brackets) && !reader_.at_list())
            refuse(tokens_.done() ? statement.line : tokens_.line());
    }

    void file(Statement statement, const Label& own, const Label& label) {
        const auto is_input = [&](Decimal number) { return inputs_.contains(number); };
        const bool about_sack =
            own.has(words_for_total) || (balls_in_sentence_ > 1 && own.has("for"));
        const bool may_describe_ball = statement.subject == Subject::Value ||
                                       statement.subject == Subject::Weight ||
                                       statement.subject == Subject::Unlabelled;
        if (statement.numbers.empty()) {
            says_empty_ = true;
        } else if (own.after_prompt && !own.has_words() && !sack_.balls &&
                   std::ranges::all_of(statement.numbers, is_input)) {
            ++echoes_;
            echo_line_ = own.line;
        } else if (statement.subject == Subject::Balls) {
            add_balls(statement, label);
        } else if (balls_in_sentence_ > 0 && may_describe_ball && !about_sack) {
            check_against_last_ball(statement);
        } else if (statement.subject == Subject::Unlabelled) {
            if (own.after_value && !own.has("= >")) doubt(own.line);
            unlabelled_.push_back(std::move(statement));
        } else if (statement.subject != Subject::Count || sack_.balls ||
                   label.has(words_for_choosing) ||
                   statement.numbers != std::vector{Decimal::whole(size())}) {
            sack_.figures.push_back(std::move(statement));
        }
    }

    /// Balls come in one list, or one at a time with each line worded alike.
    void add_balls(const Statement& statement, const Label& label) {
        forget_table_of_balls();
        const bool single = statement.numbers.size() == 1;
        const bool starts_line = balls_in_sentence_ == 0;
        if (sack_.balls &&
            (!single || !one_at_a_time_ || (starts_line && trim(label.text) != ball_label_)))
            return refuse(statement.line);
        if (starts_line) ball_label_ = trim(label.text);
        one_at_a_time_ = single;
        ball_line_ = statement.line;
        balls_in_sentence_ += single ? 1 : 0;
        append_balls(statement.numbers, statement.line);
    }

    void append_balls(std::span<const Decimal> numbers, int line) {
        if (!sack_.balls) sack_.balls.emplace();
        for (const Decimal number : numbers) {
            if (!number.is_whole()) refuse(line);
            sack_.balls->push_back(number.whole_part());
        }
    }

    void check_against_last_ball(const Statement& statement) {
        const std::int64_t number = sack_.balls->back();
        if (number < 1 || number > size()) return refuse(statement.line);
        const Ball& ball = puzzle_.balls[number - 1];
        for (const Decimal figure : statement.numbers) {
            if ((figure != ball.value || statement.subject == Subject::Weight) &&
                (figure != ball.weight || statement.subject == Subject::Value ||
                 (statement.subject == Subject::Unlabelled && statement.numbers.size() == 1)))
                refuse(statement.line);
        }
        ++figures_of_balls_;
    }

    bool lists_every_ball() const {
        return one_at_a_time_ && sack_.balls && std::ssize(*sack_.balls) == size() &&
               std::ranges::is_sorted(*sack_.balls) && sack_.balls->back() == size();
    }

    /// Every ball in turn, each with its figures and with more to follow, was the question.
    void forget_table_of_balls() {
        if (!lists_every_ball() || figures_of_balls_ < size()) return;
        sack_.balls.reset();
        figures_of_balls_ = 0;
    }

    /// Numbers with no label are the balls, on one line or one a line, perhaps with their total
    /// first or last.
    void sort_unlabelled() {
        if (unlabelled_.empty()) return;
        const auto is_list = [](const Statement& one) { return one.numbers.size() > 1; };
        const auto lists = std::ranges::count_if(unlabelled_, is_list);
        if (lists > 0) forget_table_of_balls();
        const auto is_no_ball = [&](const Statement& one) {
            return !is_list(one) && (lists > 0 || sack_.balls || says_empty_ ||
                                     one.numbers[0] > Decimal::whole(size()) ||
                                     (unlabelled_.size() == 1 && one.numbers[0] == Decimal{}));
        };
        const bool total_is_first = is_no_ball(unlabelled_.front()) &&
                                    unlabelled_.front().numbers > unlabelled_.back().numbers;
        if (is_no_ball(unlabelled_.back()) && !total_is_first) {
            sack_.figures.push_back(unlabelled_.back());
            unlabelled_.pop_back();
        } else if (is_no_ball(unlabelled_.front())) {
            sack_.figures.push_back(unlabelled_.front());
            unlabelled_.erase(unlabelled_.begin());
        }
        if (!unlabelled_.empty() && (sack_.balls || (lists > 0 && unlabelled_.size() > 1)))
            return refuse(unlabelled_.front().line);
        one_at_a_time_ &= unlabelled_.empty();
        for (const Statement& statement : unlabelled_)
            append_balls(statement.numbers, statement.line);
    }

    const Excerpt& output_;
    const Puzzle& puzzle_;
    OutputReader reader_;
    Tokens& tokens_ = reader_.tokens;
    std::set<Decimal> inputs_;  ///< These are the numbers that a user would have typed.

    PrintedSack sack_;
    std::vector<Statement> unlabelled_;
    std::optional<int> unreadable_;
    std::optional<Label> heading_;  ///< This line of words labels the numbers below it.
    std::optional<int> first_words_;
    std::optional<int> empty_line_;  ///< This line says in words that nothing was chosen.
    Subject last_subject_ = Subject::Unlabelled;
    bool says_empty_ = false;
    std::int64_t numbers_read_ = 0;
    int list_lines_ = 0;
    int echoes_ = 0;
    int echo_line_ = 0;

    bool one_at_a_time_ = false;
    std::string_view ball_label_;
    int ball_line_ = 0;
    int balls_in_sentence_ = 0;
    std::int64_t figures_of_balls_ = 0;
};

}  // namespace

Result<PrintedSack> read_sack(const Excerpt& output, const Puzzle& puzzle) {
    return SackReader{output, puzzle}.read();
}

}  // namespace parlour::knapsack
