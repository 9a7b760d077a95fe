#include "engine/code_bits.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "engine/code_digits.hpp"

namespace parlour {
namespace {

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
    const Result<std::string> digits = read_code_digits(code);
    if (!digits) return fail(digits.error());
    const std::string_view body = *digits;

    CodeBits bits{body.front()};
    Scrambler scrambler{body.front()};
    for (const char digit : body.substr(1)) {
        bits.put(code_digits.find(digit) ^ scrambler.mask(), code_digit_bits);
        scrambler.passed(digit);
    }
    return bits;
}

std::string CodeBits::text() const {
    CodeBits rest = *this;
    Scrambler scrambler{letter_};
    std::string body{letter_};
    for (rest.taken_ = 0; rest.taken_ < bits_.size(); scrambler.passed(body.back()))
        body += code_digits[rest.take(code_digit_bits) ^ scrambler.mask()];
    return written_as_code(body);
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
    for (const char digit : digits) put(code_digits.find(digit), code_digit_bits);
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
        code += code_digits[take(code_digit_bits)];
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
