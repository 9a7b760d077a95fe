#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace parlour {

/// Holds the contents of a code: a letter for the sort of puzzle, and a stream of bits. The `put`
/// functions append to the stream, and the `take` functions read it from the start.
class CodeBits {
public:
    static constexpr std::size_t longest_code = 10'000;

    explicit CodeBits(char letter) : letter_(letter) {}

    /// Reads a code, whatever its letter case, spaces and line breaks.
    static Result<CodeBits> parse(std::string_view code, std::size_t longest = longest_code);
    /// Returns the letter, a dash, the scrambled bits in Crockford's base 32, and four check
    /// digits.
    std::string text() const;

    char letter() const { return letter_; }

    void put(std::uint64_t value, int width);
    /// Appends a number of any size, in as few four-bit groups as it needs.
    void put_number(std::uint64_t value);

    void put_text(std::string_view text);
    /// Embeds another code, which must be in the form that `text` returns.
    void put_code(std::string_view code);

    /// Reading past the end yields zero bits.
    int take(int width);
    std::int64_t take_number();
    std::string take_text();
    std::string take_code();
    bool exhausted() const { return taken_ >= bits_.size(); }

private:
    char letter_;
    std::vector<bool> bits_;
    std::size_t taken_ = 0;
};

}  // namespace parlour
