#include "games/change/teaching/printed_ways.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace parlour::change {
namespace {

constexpr std::string_view way_words = "way solution combination combo option possibility";
constexpr std::string_view ways_words = "ways solutions combinations combos options possibilities";
constexpr std::string_view amount_words =
    "amount target total sum change money value for of make making =";
constexpr std::string_view coin_words = "coin coins denomination denominations using";
constexpr std::string_view money_units = "c p ¢ cent cents pence";

/// Takes the words after a count, as in "4 different ways".
bool take_word_for_ways(Tokens& tokens, std::int64_t count) {
    Tokens ahead = tokens;
    ahead.take("different possible distinct unique total valid");
    if (ahead.take(way_words)) {
        const bool either = count > 1 && ahead.take("(") && ahead.take("s") && ahead.take(")");
        if (count > 1 && !either) return false;
    } else if (!ahead.take(ways_words)) {
        return false;
    }
    tokens = ahead;
    return true;
}

class WayReader {
public:
    WayReader(const Excerpt& output, const Payment& asked, ProductOrder order, const TakeWay& take)
        : output_(output), asked_(asked), order_(order), take_(take), reader_(output) {}

    Result<Remarks> read() {
        while (!tokens_.done() && !unreadable_ && wanted_) {
            const Label label = reader_.next_label();
            if (!label.after_value) sentence_ = {};
            sentence_.about_ways |= label.has(ways_words);
            read_spelled_count(label);
            // The way with no coins leaves nothing after its number.
            if (numbered_line_ && asked_.amount == 0 && label.line > *numbered_line_)
                pass_on({.line = *numbered_line_}, {});
            if (!label.before_value) {
                read_words(label);
            } else if (reader_.at_list()) {
                read_brackets(label);
            } else if (!read_numbering(label) && !read_lone_number(label)) {
                read_plain_way(label);
            }
        }
        if (numbered_line_) pass_on({.line = *numbered_line_}, {});
        if (lone_count_ && lone_count_->count != remarks_.ways &&
            (asked_.amount != 0 || lone_count_->count != 1))
            refuse(lone_count_->line);
        if (lone_count_) remarks_.counts.push_back(*lone_count_);
        if (denial_line_ && remarks_.ways > 0 && asked_.amount > 0) refuse(*denial_line_);
        if (!any_pays_ && first_odd_line_) refuse(*first_odd_line_);
        if (unreadable_) return fail(unreadable_line(output_, *unreadable_, how_to_print_ways));
        return remarks_;
    }

private:
    struct Sentence {
        bool about_ways = false;
        bool states_question = false;  ///< It has given the count or the amount.
        bool has_way = false;
    };

    void refuse(int line) { unreadable_ = std::min(line, unreadable_.value_or(line)); }

    void state_count(std::int64_t count, int line) {
        // More counts than a heading's and a footer's would be a running total.
        if (remarks_.counts.size() == 2) return refuse(line);
        remarks_.counts.push_back({count, line});
        sentence_ = {.states_question = true};
    }

    void read_spelled_count(const Label& label) {
        for (Tokens words{label.text}; !words.done();) {
            const auto count = spelled_number(words.next());
            if (count > 1 && take_word_for_ways(words, *count)) state_count(*count, label.line);
        }
    }

    void interrupt(int line) {
        if (remarks_.ways > 0 && !remarks_.interruption) remarks_.interruption = line;
    }

    void read_words(const Label& label) {
        const bool line_ended = tokens_.line() > label.line || output_.text.ends_with('\n');
        if (!label.after_value && line_ended && (label.text.empty() || label.last.among(":")))
            ++remarks_.blank_lines;
        if (label.has("…") || tokens_.peek().among(".")) interrupt(label.line);
        if (!label.has_words()) return;
        if (remarks_.ways > 0) words_after_way_ = label.line;
        // Words after a way could take it back, as in "[5, 5] is too small".
        if (sentence_.has_way || label.has_crash) return refuse(label.line);
        if (label.has("no none not cannot impossible") && !label.has("if more other")) {
            remarks_.says_none = true;
            if (label.has("no") && (label.has(way_words) || label.has(ways_words))) {
                state_count(0, label.line);
            } else {
                denial_line_ = label.line;
            }
        } else if (!label.after_value && !label.last.among(": ?") && !remarks_.first_prose) {
            remarks_.first_prose = label.line;
        }
    }

    /// Reads the "2" of "Way 2:" or "2)". The numbers must run on from 0 or 1.
    bool read_numbering(const Label& label) {
        const Token after = tokens_.peek(1);
        const bool named = label.last_word.among(way_words) && !label.last.among(": =");
        const bool marked = !label.has_words() && !label.after_value && after.among(": . ) -") &&
                            !(after.among(".") && tokens_.peek(2).ends_line());
        if (!named && !marked) return false;
        if (numbered_line_) pass_on({.line = *numbered_line_}, {});
        const std::int64_t number = tokens_.next().whole().value_or(-1);
        if (remarks_.ways == 0) first_number_ = std::min<std::int64_t>(number, 1);
        if (number != first_number_ + remarks_.ways && number != asked_.amount) refuse(label.line);
        tokens_.take(": . ) - =");
        numbered_line_ = label.line;
        return true;
    }

    /// Reads a number that is a count or the amount. Returns false if it starts a way.
    bool read_lone_number(const Label& label) {
        Tokens ahead = tokens_;
        const std::optional<std::int64_t> number = ahead.take_quantity().whole();
        if (!number) return false;
        if (take_word_for_ways(ahead, *number)) {
            tokens_ = ahead;
            state_count(*number, label.line);
            return true;
        }
        ahead.take(money_units);
        const bool equation = ahead.take("=");
        const bool in_a_list = ahead.peek().is_number() || ahead.peek().among("+ x × * and");
        const bool starts_way = ahead.peek().is_number() && equation;
        if ((in_a_list && !starts_way) || (numbered_line_ && !equation)) return false;
        if (equation && *number != asked_.amount) {
            refuse(label.line);
        } else if (!equation && !account_for(*number, label, ahead.peek())) {
            return false;
        }
        tokens_ = ahead;
        return true;
    }

    bool account_for(std::int64_t number, const Label& label, const Token& after) {
        const bool is_amount = number == asked_.amount;
        const bool could_be_way =
            is_amount && is_coin(number) && !after.is_word() && !after.among(":");
        const bool announced = label.last.among(": = is are found") &&
                               !(is_amount && label.last_word.among("amount target"));
        const bool counts = announced && !label.last_word.among(coin_words) &&
                            (sentence_.about_ways || label.has("count"));
        // In "Ways: 5", the 5 may be the first way.
        const bool heads_list =
            could_be_way && remarks_.ways == 0 && !label.has("number count total");
        if (counts && !heads_list) {
            state_count(number, label.line);
        } else if (is_amount && !counts &&
                   ((!could_be_way && remarks_.ways == 0) || label.after_prompt ||
                    label.has(amount_words))) {
            // A sum of no coins is printed as " = 0".
            if (number == 0 && !label.has_words() && label.last.among("=")) ++remarks_.blank_lines;
            sentence_.states_question = true;
            if (could_be_way && remarks_.ways == 0) doubt(way_of_one(number, label.line), label);
        } else if (could_be_way || (is_coin(number) && asked_.coins.size() == 1 && number > 0 &&
                                    (label.has(coin_words) || label.after_prompt))) {
            return false;
        } else if (remarks_.ways == 0 && number == std::ssize(asked_.coins.values()) &&
                   (label.has(coin_words) || (label.after_prompt && number > 0))) {
            // This is the answer to "How many coins?".
        } else if (lone_count_) {
            refuse(label.line);
        } else {
            lone_count_ = {number, label.line};
        }
        return true;
    }

    bool is_coin(Cents coin) const {
        return std::ranges::binary_search(asked_.coins.values(), coin, std::greater{});
    }

    PrintedWay way_of_one(Cents coin, int line) const {
        PrintedWay way{.line = line};
        add(way, coin, 1);
        return way;
    }

    void add(PrintedWay& way, Cents coin, std::int64_t copies) const {
        if (copies == 0) return;
        constexpr std::size_t most_shown = 25;
        way.first_coins.insert(way.first_coins.end(),
                               std::min<std::int64_t>(copies, most_shown - way.first_coins.size()),
                               coin);
        if (!is_coin(coin)) {
            way.unknown_coin = way.unknown_coin.value_or(coin);
            return;
        }
        // No amount takes this many coins, and the limit keeps the sum from overflowing.
        copies = std::min<std::int64_t>(copies, 10'000'000);
        way.falling &= way.counts.empty() || coin <= way.counts.rbegin()->first;
        way.counts[coin] += copies;
        way.sum += coin * copies;
    }

    /// Reads a coin, or a product such as "2 x 5".
    void read_coins(PrintedWay& way) {
        std::optional<std::int64_t> coin = tokens_.next().whole();
        std::optional<std::int64_t> copies = 1;
        tokens_.take(money_units);
        if (tokens_.take("x × *")) {
            copies = tokens_.next().whole();
            tokens_.take(money_units);
            if (order_ == ProductOrder::CountFirst) std::swap(coin, copies);
        }
        // A zero suggests a count for each coin, or padding.
        if (coin.value_or(0) == 0 || !copies) return refuse(tokens_.line());
        add(way, *coin, *copies);
        if (tokens_.peek().among("+ and") && tokens_.peek(1).is_number()) tokens_.next();
    }

    void read_plain_way(const Label& label) {
        if (reader_.at_negative()) return refuse(label.line);
        PrintedWay way{.line = label.line};
        while (tokens_.peek().is_number()) read_coins(way);
        if (tokens_.take("=")) {
            way.stated_sum = tokens_.take_quantity().whole();
            tokens_.take(money_units);
            if (!way.stated_sum) refuse(label.line);
        }
        if (repeats_the_coins(way, label)) return;
        tokens_.take("+ ;");
        if (!reader_.at_sentence_end()) refuse(label.line);
        pass_on(way, label);
    }

    /// Reads one way in brackets, or a list of them.
    void read_brackets(const Label& label) {
        std::optional<PrintedWay> open;
        int depth = 0;
        do {
            const Token token = tokens_.peek();
            if (token.is_number() && open) {
                read_coins(*open);
                continue;
            }
            if (token.among(opening_brackets) && depth < 2 &&
                (!open || open->first_coins.empty())) {
                open = {tokens_.line(), ++depth == 1 ? Brackets::AroundEach : Brackets::AroundAll};
            } else if (token.among(closing_brackets)) {
                if (open) finish_brackets(*open, label);
                open.reset();
                --depth;
            } else if (token.type != Token::Type::LineEnd && !token.among(";")) {
                return refuse(tokens_.done() ? label.line : tokens_.line());
            }
            tokens_.next();
        } while (depth > 0 && !unreadable_ && wanted_);
    }

    void finish_brackets(const PrintedWay& way, const Label& label) {
        const bool alone = way.brackets == Brackets::AroundEach;
        const bool empty = way.first_coins.empty();
        if (alone && (!empty || label.has(coin_words)) && repeats_the_coins(way, label)) return;
        if (alone && empty && remarks_.ways == 0 && !numbered_line_ && !remarks_.empty_list) {
            remarks_.says_none = remarks_.empty_list = true;
            return;
        }
        // What seemed to be the list of no ways was the first of several ways.
        if (std::exchange(remarks_.empty_list, false) && empty)
            pass_on({way.line - 1, way.brackets}, label);
        pass_on(way, label);
    }

    /// Returns true for a list that only repeats which coins there are.
    bool repeats_the_coins(const PrintedWay& way, const Label& label) {
        const auto once = [](const auto& count) { return count.second == 1; };
        if (way.unknown_coin || way.counts.size() != asked_.coins.size() || numbered_line_ ||
            !std::ranges::all_of(way.counts, once))
            return false;
        const bool pays = way.pays(asked_.amount);
        const bool labelled = label.after_prompt ||
                              (sentence_.states_question && label.has_words()) ||
                              (label.has(coin_words) && !is_two_prompts(label));
        if (remarks_.ways > 0 && !(labelled && sentence_.states_question)) {
            if (!pays) refuse(way.line);
            return false;
        }
        if (pays && labelled && !sentence_.about_ways && !label.has("using")) doubt(way, label);
        return labelled || !pays;
    }

    /// "Amount: Coins:" is two prompts whose answers are not shown, and no label for what follows.
    static bool is_two_prompts(const Label& label) {
        return std::ranges::count(label.text, ':') > 1;
    }

    void doubt(const PrintedWay& way, const Label& label) {
        remarks_.doubtful = way;
        doubtful_label_ = label.text;
    }

    /// All ways must be printed alike, since another list of coins could mean anything. Only the
    /// first may have more words before it, such as a heading's.
    void pass_on(const PrintedWay& way, const Label& label) {
        const std::string_view words =
            label.has_words() && !numbered_line_ ? trim(label.text) : std::string_view{};
        if (remarks_.ways == 0 && remarks_.doubtful && !words.empty() &&
            words == trim(doubtful_label_)) {
            wanted_ = take_(*std::exchange(remarks_.doubtful, std::nullopt));
            ++remarks_.ways;
            any_pays_ = true;
        } else if (remarks_.ways > 0) {
            const bool after_heading = remarks_.ways == 1 && last_label_.ends_with(words) &&
                                       any_pays_ && way.counts != last_counts_;
            if ((words != last_label_ && !after_heading) || way.brackets != last_brackets_)
                refuse(way.line);
        }
        if (label.has("fewest minimum min best greedy optimal")) refuse(way.line);
        if (words_after_way_) interrupt(*words_after_way_);
        any_pays_ |= way.pays(asked_.amount);
        // If no list at all pays the amount, only brackets with nothing but coins look like ways.
        const bool odd =
            !way.first_coins.empty() && (way.unknown_coin || way.brackets == Brackets::None);
        if (odd && !first_odd_line_) first_odd_line_ = way.line;
        if (remarks_.ways++ == 0) last_counts_ = way.counts;
        last_label_ = words;
        last_brackets_ = way.brackets;
        numbered_line_.reset();
        sentence_.has_way = true;
        wanted_ = wanted_ && take_(way);
    }

    const Excerpt& output_;
    const Payment& asked_;
    ProductOrder order_;
    const TakeWay& take_;
    OutputReader reader_;
    Tokens& tokens_ = reader_.tokens;

    Remarks remarks_;
    std::optional<int> unreadable_;
    bool wanted_ = true;
    Sentence sentence_;
    std::optional<StatedCount> lone_count_;  ///< A number with no label can only be the count.
    std::optional<int> numbered_line_;       ///< This line has a way's number, but no way yet.
    std::int64_t first_number_ = 1;
    std::string_view doubtful_label_;
    std::string_view last_label_;
    Brackets last_brackets_ = Brackets::None;
    CoinCounts last_counts_;
    bool any_pays_ = false;
    std::optional<int> first_odd_line_;
    std::optional<int> words_after_way_;
    std::optional<int> denial_line_;  ///< This line seems to say that there is no way.
};

/// Reads the rest of a line, and returns its case if the line is a heading.
std::optional<Section> read_heading(Tokens& tokens) {
    std::optional<Section> heading;
    bool counted = false;
    while (!tokens.peek().ends_line()) {
        const Token token = tokens.next();
        if (token.whole()) counted |= take_word_for_ways(tokens, *token.whole());
        if (counted && !heading && token.among("for") && tokens.peek().whole())
            heading = {.amount = *tokens.take_quantity().whole()};
        if (!heading || heading->coins || !token.among("using")) continue;
        tokens.take("coins");
        const bool bracketed = tokens.take(opening_brackets);
        std::vector<Cents> coins;
        while (coin_range.contains(tokens.peek().whole().value_or(0)) &&
               coins.size() < most_coins) {
            coins.push_back(*tokens.next().whole());
            tokens.take("and");
        }
        if (bracketed || !coins.empty()) heading->coins = CoinSet{coins};
    }
    tokens.next();
    return heading;
}

}  // namespace

Result<Remarks> read_ways(const Excerpt& output, const Payment& asked, ProductOrder order,
                          const TakeWay& take) {
    return WayReader{output, asked, order, take}.read();
}

Result<std::vector<Section>> find_sections(std::string_view output) {
    constexpr std::size_t most_sections = 1000;
    std::vector<Section> sections;
    for (Tokens tokens{output}; !tokens.done();) {
        const Excerpt rest{{tokens.peek().text.begin(), output.end()}, tokens.line()};
        std::optional<Section> section = read_heading(tokens);
        if (!section) continue;
        if (sections.size() == most_sections)
            return fail("An output is checked up to {} cases.", group_digits(most_sections));
        // Whatever is above the first heading must be accounted for too.
        section->output = sections.empty() ? Excerpt{output} : rest;
        if (!sections.empty()) sections.back().output.text.remove_suffix(rest.text.size());
        sections.push_back(std::move(*section));
    }
    return sections;
}

}  // namespace parlour::change
