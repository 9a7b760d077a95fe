// Inside other text, a code is a letter, a dash and a run of digits that passes its check. Nothing
// else has to be understood, so a link works however a mail system has wrapped it.

#include "engine/code_digits.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/text.hpp"

namespace parlour {
namespace {

constexpr std::size_t check_digits = 4;

/// The checksum is a remainder by a prime, so it always detects one wrong digit or two swapped
/// neighbours.
class Checksum {
public:
    void add(char digit) {
        constexpr std::uint32_t prime = 1'048'573;
        sum_ = (sum_ * 37 + static_cast<std::uint32_t>(code_digits.find(digit))) % prime;
    }
    std::string digits() const {
        std::string check;
        for (std::size_t place = 0; place < check_digits; ++place)
            check += code_digits[sum_ >> code_digit_bits * place & 31];
        return check;
    }

private:
    std::uint32_t sum_ = 1;
};

/// Collects a code's digits one by one, and can say after each whether the code is whole.
class DigitRun {
public:
    void add(char digit) {
        digits_ += digit;
        if (digits_.size() > check_digits) sum_.add(digits_[digits_.size() - check_digits - 1]);
    }
    bool is_too_short() const { return digits_.size() <= check_digits + 1; }
    bool is_whole() const { return !is_too_short() && digits_.ends_with(sum_.digits()); }
    std::string without_check() const { return digits_.substr(0, digits_.size() - check_digits); }

private:
    std::string digits_;
    Checksum sum_;
};

std::optional<char> digit_typed_as(char typed) {
    char digit = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
    if (digit == 'O') digit = '0';
    if (digit == 'I' || digit == 'L') digit = '1';
    return code_digits.find(digit) == std::string_view::npos ? std::nullopt : std::optional{digit};
}

/// Mail and chat break lines, add quote marks, and turn spaces and dashes into other characters.
bool is_added_in_passing(char typed) {
    return static_cast<unsigned char>(typed) > 127 ||
           std::string_view{" \t\r\n->`'\".*_"}.find(typed) != std::string_view::npos;
}

Result<std::string> read_bare_code(std::string_view code) {
    DigitRun run;
    for (const char typed : code) {
        if (is_added_in_passing(typed)) continue;
        const std::optional<char> digit = digit_typed_as(typed);
        if (!digit)
            return fail("{} is not a puzzle code: a code has no {}.", quote(code),
                        quote({&typed, 1}));
        run.add(*digit);
    }
    if (run.is_too_short()) return fail("{} is too short to be a puzzle code.", quote(code));
    if (!run.is_whole())
        return fail("The code {} has a typo, or part of it is missing. Copy all of it again.",
                    quote(code));
    return run.without_check();
}

/// Links escape a dash as %2D, again for each wrapping, or in Proofpoint's way as -2D.
constexpr std::array<std::string_view, 12> dash_spellings{"-",      "\u2010", "\u2011", "\u2013",
                                                          "\u2014", "-2D",    "%2D",    "%2d",
                                                          "%252D",  "%252d",  "-252D",  "*2D"};

bool starts_with_dash(std::string_view text) {
    return std::ranges::any_of(dash_spellings,
                               [&](std::string_view dash) { return text.starts_with(dash); });
}

/// Reads on from a code's dash, word by word, until the digits pass their check. It stops at the
/// next dash, so a search reads each part of its text only a few times.
std::optional<std::string> whole_code_from(char letter, std::string_view rest) {
    DigitRun run;
    run.add(letter);
    for (; !rest.empty(); rest.remove_prefix(1)) {
        if (const std::optional<char> digit = digit_typed_as(rest.front())) {
            run.add(*digit);
        } else if (run.is_whole() || !is_added_in_passing(rest.front()) || starts_with_dash(rest)) {
            break;
        }
    }
    return run.is_whole() ? std::optional{run.without_check()} : std::nullopt;
}

/// Returns the first two different codes, which is enough to know whether there is just one.
std::vector<std::string> whole_codes_in(std::string_view text) {
    std::vector<std::string> found;
    for (std::size_t at = 0; at < text.size() && found.size() < 2; ++at) {
        const std::optional<char> letter = digit_typed_as(text[at]);
        if (letter < 'A') continue;
        const std::string_view rest = text.substr(at + 1);
        for (const std::string_view dash : dash_spellings) {
            if (!rest.starts_with(dash)) continue;
            const auto digits = whole_code_from(*letter, rest.substr(dash.size()));
            if (digits && std::ranges::count(found, *digits) == 0) found.push_back(*digits);
        }
    }
    return found;
}

/// Returns the first capital and dash that a long run of capitals and figures follows.
std::optional<std::string_view> lookalike_in(std::string_view text) {
    constexpr std::string_view capitals_and_figures = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    constexpr std::size_t shortest_body = 8;
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    for (std::size_t dash = text.find('-', 1); dash != std::string_view::npos;
         dash = text.find('-', dash + 1)) {
        const std::size_t end =
            std::min(text.find_first_not_of(capitals_and_figures, dash + 1), text.size());
        if (is_capital(text[dash - 1]) && (dash == 1 || !is_capital(text[dash - 2])) &&
            end - dash > shortest_body)
            return text.substr(dash - 1, end - dash + 1);
    }
    return std::nullopt;
}

}  // namespace

std::string written_as_code(const std::string& digits) {
    Checksum sum;
    for (const char digit : digits) sum.add(digit);
    return (digits + sum.digits()).insert(1, "-");
}

Result<std::string> read_code_digits(std::string_view text) {
    Result<std::string> bare = read_bare_code(text);
    if (bare) return bare;
    const std::vector<std::string> found = whole_codes_in(text);
    if (found.size() == 1) return found.front();
    if (!found.empty())
        return fail("That has more than one code, {} and {}. Give just one.",
                    quote(written_as_code(found[0])), quote(written_as_code(found[1])));
    // The error should be about the damaged code, and not about the words around it.
    const std::optional<std::string_view> damaged = lookalike_in(text);
    return read_bare_code(damaged.value_or(text));
}

bool has_whole_code(std::string_view text) { return !whole_codes_in(text).empty(); }

bool mentions_code(std::string_view text) { return has_whole_code(text) || lookalike_in(text); }

}  // namespace parlour
