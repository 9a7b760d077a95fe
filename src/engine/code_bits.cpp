#include "engine/code_bits.hpp"

#include "base/random.hpp"
#include "base/text.hpp"

namespace parlour {
namespace {

constexpr std::string_view code_digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int digit_bits = 5;
constexpr std::size_t check_digits = 4;

/// The checksum is a remainder by a prime, so it always detects one wrong digit or two swapped
/// neighbours.
std::string check_digits_of(std::string_view digits) {
    constexpr std::uint32_t prime = 1'048'573;
    std::uint32_t sum = 1;
    for (const char digit : digits)
        sum = (sum * 37 + static_cast<std::uint32_t>(code_digits.find(digit))) % prime;
    std::string check;
    for (std::size_t place = 0; place < check_digits; ++place)
        check += code_digits[sum >> digit_bits * place & 31];
    return check;
}

/// Hides a puzzle from a glance, and no more. Each digit's mask depends on the digits before it.
class Scrambler {
public:
    explicit Scrambler(char letter) : state_(static_cast<std::uint64_t>(letter)) {}
    unsigned mask() const { return static_cast<unsigned>(Random{state_}.next() >> 59); }
    void passed(char digit) { state_ = Random{state_ + static_cast<std::uint64_t>(digit)}.next(); }

private:
    std::uint64_t state_;
};

}  // namespace

Result<CodeBits> CodeBits::parse(std::string_view code, std::size_t longest) {
    if (code.size() > 4 * longest)
        return fail("A code is at most {} characters long.",
                    group_digits(static_cast<std::int64_t>(longest)));
    std::string digits;
    for (const char typed : code) {
        // Mail and chat add quote marks, and turn spaces and dashes into other characters.
        if (static_cast<unsigned char>(typed) > 127 ||
            std::string_view{" \t\r\n->`'\".*_"}.find(typed) != std::string_view::npos)
            continue;
        char digit = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
        if (digit == 'O') digit = '0';
        if (digit == 'I' || digit == 'L') digit = '1';
        if (code_digits.find(digit) == std::string_view::npos)
            return fail("{} is not a puzzle code: a code has no {}.", quote(code),
                        quote({&typed, 1}));
        digits += digit;
    }
    if (digits.size() <= check_digits + 1)
        return fail("{} is too short to be a puzzle code.", quote(code));
    const std::string_view body = std::string_view{digits}.substr(0, digits.size() - check_digits);
    if (!digits.ends_with(check_digits_of(body)))
        return fail("The code {} has a typo, or part of it is missing. Copy all of it again.",
                    quote(code));

    CodeBits bits{body.front()};
    Scrambler scrambler{body.front()};
    for (const char digit : body.substr(1)) {
        bits.put(code_digits.find(digit) ^ scrambler.mask(), digit_bits);
        scrambler.passed(digit);
    }
    return bits;
}

std::string CodeBits::text() const {
    CodeBits rest = *this;
    Scrambler scrambler{letter_};
    std::string body{letter_};
    for (rest.taken_ = 0; rest.taken_ < bits_.size(); scrambler.passed(body.back()))
        body += code_digits[rest.take(digit_bits) ^ scrambler.mask()];
    return (body + check_digits_of(body)).insert(1, "-");
}

void CodeBits::put(std::uint64_t value, int width) {
    for (int bit = 0; bit < width; ++bit) bits_.push_back((value >> bit & 1) != 0);
}

void CodeBits::put_number(std::uint64_t value) {
    do {
        put(value, 4);
        value >>= 4;
        put(value != 0 ? 1 : 0, 1);
    } while (value != 0);
}

void CodeBits::put_text(std::string_view text) {
    put_number(text.size());
    for (const char byte : text) put(static_cast<unsigned char>(byte), 8);
}

void CodeBits::put_code(std::string_view code) {
    std::string digits{code};
    std::erase(digits, '-');
    put_number(digits.size());
    for (const char digit : digits) put(code_digits.find(digit), digit_bits);
}

std::string CodeBits::take_text() {
    std::string text;
    for (std::int64_t left = take_number(); left > 0 && !exhausted(); --left)
        text += static_cast<char>(take(8));
    return text;
}

std::string CodeBits::take_code() {
    std::string code;
    for (std::int64_t left = take_number(); left > 0 && !exhausted(); --left)
        code += code_digits[take(digit_bits)];
    return code.empty() ? code : code.insert(1, "-");
}

int CodeBits::take(int width) {
    int value = 0;
    for (int bit = 0; bit < width; ++bit, ++taken_) {
        if (taken_ < bits_.size() && bits_[taken_]) value |= 1 << bit;
    }
    return value;
}

std::int64_t CodeBits::take_number() {
    constexpr int most_bits = 60;
    std::int64_t value = 0;
    for (int shift = 0; shift < most_bits; shift += 4) {
        value |= std::int64_t{take(4)} << shift;
        if (take(1) == 0) break;
    }
    return value;
}

}  // namespace parlour
