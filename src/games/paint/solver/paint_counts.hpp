#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/paint/rules/palette.hpp"

namespace parlour::paint {

/// This holds a count for each paint, in the bytes of one register, so that all are worked on at
/// once.
class PaintCounts {
public:
    PaintCounts() = default;
    static PaintCounts one(int paint) { return PaintCounts{only(paint) & 1}; }

    int operator[](int paint) const { return counts_[paint]; }
    PaintCounts operator+(PaintCounts other) const { return PaintCounts{counts_ + other.counts_}; }
    PaintCounts without(int paint) const { return PaintCounts{counts_ & ~only(paint)}; }
    /// The total must be below 256.
    int sum() const {
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(counts_);
        return static_cast<int>((halves[0] + halves[1]) * 0x0101010101010101 >> 56);
    }
    /// Calls `visit(paint, count)` for each count that is not 0.
    void for_each(const auto& visit) const {
        for (int first = 0;
             std::uint64_t half : std::bit_cast<std::array<std::uint64_t, 2>>(counts_)) {
            while (half != 0) {
                const int shift = std::countr_zero(half) & ~7;
                visit(first + shift / 8, static_cast<int>(half >> shift & 0xFF));
                half &= ~(std::uint64_t{0xFF} << shift);
            }
            first += 8;
        }
    }

    int most() const {
        const auto higher = [](Counts one, Counts two) { return one > two ? one : two; };
        using Words = std::uint64_t __attribute__((vector_size(most_paints)));
        auto words = std::bit_cast<Words>(counts_);
        Counts best = higher(counts_, std::bit_cast<Counts>(Words{words[1], words[0]}));
        for (const int bits : {32, 16, 8})
            best = higher(best, std::bit_cast<Counts>(std::bit_cast<Words>(best) >> bits));
        return best[0];
    }

    PaintCounts at_most(PaintCounts other) const {
        return PaintCounts{counts_ < other.counts_ ? counts_ : other.counts_};
    }
    /// Returns how far each count exceeds the other's, or 0.
    PaintCounts beyond(PaintCounts other) const {
        return PaintCounts{counts_ - at_most(other).counts_};
    }
    /// Adds counts of at most 63, and caps each sum at 64.
    PaintCounts plus_up_to_64(PaintCounts other) const {
        return (*this + other).at_most(PaintCounts{Counts{} + 64});
    }

private:
    using Counts = std::uint8_t __attribute__((vector_size(most_paints)));

    explicit PaintCounts(Counts counts) : counts_(counts) {}
    static Counts only(int paint) {
        static constexpr auto masks = [] {
            std::array<std::array<std::uint8_t, most_paints>, most_paints> all{};
            for (std::size_t place = 0; place < all.size(); ++place) all[place][place] = 0xFF;
            return all;
        }();
        return std::bit_cast<Counts>(masks[paint]);
    }

    Counts counts_{};
};

}  // namespace parlour::paint
