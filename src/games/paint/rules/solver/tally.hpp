#pragma once

#include <cstdint>

#include "games/paint/rules/palette.hpp"

namespace parlour::paint {

/// A count for each paint, below 128, in the bytes of one word, so that all seven are worked on at
/// once.
class Tally {
public:
    Tally() = default;
    static constexpr Tally one(int paint) { return Tally{std::uint64_t{1} << 8 * paint}; }

    constexpr int operator[](int paint) const {
        return static_cast<int>(bytes_ >> 8 * paint & 0xFF);
    }
    constexpr Tally operator+(Tally other) const { return Tally{bytes_ + other.bytes_}; }
    constexpr Tally without(int paint) const {
        return Tally{bytes_ & ~(std::uint64_t{0xFF} << 8 * paint)};
    }
    /// The total, which must be below 256.
    constexpr int sum() const { return static_cast<int>(bytes_ * each_byte >> 56); }

    /// How far each count exceeds the other's, or 0.
    constexpr Tally beyond(Tally other) const {
        const std::uint64_t difference = (bytes_ | top_bits) - other.bytes_;
        const std::uint64_t not_less = difference & top_bits;
        return Tally{difference & (not_less - (not_less >> 7))};
    }
    constexpr Tally at_most(Tally other) const { return Tally{bytes_ - beyond(other).bytes_}; }
    /// The sum with counts of at most 63, held at 64.
    constexpr Tally plus_up_to_64(Tally other) const {
        return (*this + other).at_most(Tally{64 * each_byte});
    }

private:
    static constexpr std::uint64_t each_byte = 0x0101010101010101;
    static constexpr std::uint64_t top_bits = each_byte << 7;

    constexpr explicit Tally(std::uint64_t bytes) : bytes_(bytes) {}

    std::uint64_t bytes_ = 0;
};

}  // namespace parlour::paint
