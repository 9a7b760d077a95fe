#pragma once

#include <bit>
#include <cstdint>

#include "games/paint/rules/solver/tally.hpp"

// Eight 16-bit numbers in one register, through the vector extension of GCC and Clang. It needs no
// more than SSE2 or NEON, which every x86-64 and 64-bit Arm processor has.
namespace parlour::paint {

inline constexpr int lane_count = 8;
using Lanes = std::int16_t __attribute__((vector_size(2 * lane_count)));

inline Lanes in_every_lane(int value) { return Lanes{} + static_cast<std::int16_t>(value); }
inline Lanes lesser(Lanes one, Lanes two) { return one < two ? one : two; }
inline Lanes greater(Lanes one, Lanes two) { return one > two ? one : two; }

/// The least lane, in every lane.
inline Lanes least(Lanes lanes) {
    lanes = lesser(lanes, __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3));
    lanes = lesser(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 6, 7, 4, 5));
    using Pairs = std::uint32_t __attribute__((vector_size(sizeof(Lanes))));
    const auto pairs = std::bit_cast<Pairs>(lanes);
    return lesser(lanes, std::bit_cast<Lanes>(pairs << 16 | pairs >> 16));
}

/// The bits that any lane has, in every lane.
inline Lanes all_bits(Lanes lanes) {
    lanes |= __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3);
    lanes |= __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 6, 7, 4, 5);
    using Pairs = std::uint32_t __attribute__((vector_size(sizeof(Lanes))));
    const auto pairs = std::bit_cast<Pairs>(lanes);
    return lanes | std::bit_cast<Lanes>(pairs << 16 | pairs >> 16);
}

/// Each paint's count in its lane.
inline Lanes in_lanes(Tally tally) {
    Lanes lanes{};
    for (int paint = 0; paint < paint_count; ++paint)
        lanes[paint] = static_cast<std::int16_t>(tally[paint]);
    return lanes;
}

inline int greatest(Lanes lanes) { return -least(-lanes)[0]; }

inline bool any_above(Lanes lanes, Lanes limit) {
    using Halves = std::uint64_t __attribute__((vector_size(sizeof(Lanes))));
    const auto above = std::bit_cast<Halves>(lanes > limit);
    return (above[0] | above[1]) != 0;
}

}  // namespace parlour::paint
