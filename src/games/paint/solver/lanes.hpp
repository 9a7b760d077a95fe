#pragma once

#include <bit>
#include <cstdint>
#include <functional>

#include "games/paint/solver/paint_counts.hpp"

// `Lanes` holds eight 16-bit numbers in one register, through the vector extension of GCC and
// Clang. It needs no more than SSE2 or NEON, which every x86-64 and 64-bit Arm processor has.
namespace parlour::paint {

inline constexpr int lane_count = 8;
using Lanes = std::int16_t __attribute__((vector_size(2 * lane_count)));

inline Lanes in_every_lane(int value) { return Lanes{} + static_cast<std::int16_t>(value); }
inline Lanes lesser(Lanes one, Lanes two) { return one < two ? one : two; }
inline Lanes greater(Lanes one, Lanes two) { return one > two ? one : two; }

/// Combines all the lanes with `join`, and returns the result in every lane.
inline Lanes folded(Lanes lanes, const auto& join) {
    lanes = join(lanes, __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3));
    lanes = join(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 6, 7, 4, 5));
    using Pairs = std::uint32_t __attribute__((vector_size(sizeof(Lanes))));
    const auto pairs = std::bit_cast<Pairs>(lanes);
    return join(lanes, std::bit_cast<Lanes>(pairs << 16 | pairs >> 16));
}
inline Lanes least(Lanes lanes) {
    return folded(lanes, [](Lanes one, Lanes two) { return lesser(one, two); });
}
inline Lanes all_bits(Lanes lanes) { return folded(lanes, std::bit_or{}); }
inline Lanes total(Lanes lanes) { return folded(lanes, std::plus{}); }

/// Puts each of the first eight paints' counts in its own lane, or the other eight if `half` is 1.
inline Lanes in_lanes(PaintCounts counts, int half = 0) {
    using Half = std::uint8_t __attribute__((vector_size(lane_count)));
    return __builtin_convertvector((std::bit_cast<std::array<Half, 2>>(counts)[half]), Lanes);
}

inline int greatest(Lanes lanes) { return -least(-lanes)[0]; }

inline bool any_above(Lanes lanes, Lanes limit) {
    using Halves = std::uint64_t __attribute__((vector_size(sizeof(Lanes))));
    const auto above = std::bit_cast<Halves>(lanes > limit);
    return (above[0] | above[1]) != 0;
}

}  // namespace parlour::paint
