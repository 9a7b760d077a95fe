#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace parlour {

/// What a code holds: a letter for the sort of puzzle, and the puzzle's bits.
class CodeBits {
public:
    explicit CodeBits(char letter) : letter_(letter) {}

    /// Reads a code, whatever its letter case, spaces and line breaks.
    static Result<CodeBits> parse(std::string_view code);
    /// The letter, a dash, the scrambled bits in Crockford's base 32, and four check digits.
    std::string text() const;

    char letter() const { return letter_; }

    void put(std::uint64_t value, int width);
    /// A number of any size, in as few groups of bits as it needs.
    void put_number(std::uint64_t value);

    /// Past the end these give zeros.
    int take(int width);
    std::int64_t take_number();

private:
    char letter_;
    std::vector<bool> bits_;
    std::size_t taken_ = 0;
};

}  // namespace parlour
