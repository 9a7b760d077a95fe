#include "games/paint/solver/room.hpp"

#include <limits>

#include "games/paint/solver/lanes.hpp"
#include "games/paint/solver/row_layers.hpp"

namespace parlour::paint {
namespace {

constexpr std::int64_t least_search_bytes = 4'000'000;

/// This counts two tallies for each row set and column, and the numbers that order the row sets.
std::int64_t lattice_bytes(const Problem& problem) {
    constexpr int bytes_to_order_a_set = 40;
    return static_cast<std::int64_t>(Lattice::row_sets(problem)) *
           (2 * std::int64_t{sizeof(PaintCounts)} * problem.size().columns + bytes_to_order_a_set);
}

}  // namespace

bool lattice_fits(const Problem& problem) { return lattice_bytes(problem) < frugal_bytes / 2; }

Room ample_room(const Lattice& lattice) {
    // All the tables together hold this many costs, which take 64 MB.
    constexpr int most_costs = 1 << 25;
    return {std::clamp(most_costs / lattice.block_count(), 2, lane_count),
            std::numeric_limits<std::int64_t>::max(), 2'000'000};
}

Room frugal_room(const Problem& problem, const Lattice& lattice) {
    constexpr std::int64_t descent_nodes = 250'000;
    constexpr std::int64_t descent_bytes = 100 * descent_nodes;
    const std::int64_t table = std::int64_t{sizeof(std::int16_t)} * lattice.block_count();
    const std::int64_t filling = std::int64_t{sizeof(Lanes)} * RowOrder{lattice}.place_count *
                                 lattice.columns().count() *
                                 (lattice.paint_count() > lane_count ? 2 : 1);

    std::int64_t left = frugal_bytes - lattice_bytes(problem) - filling;
    Room room{static_cast<int>(
        std::min<std::int64_t>((left - least_search_bytes) / table, ample_room(lattice).tables))};
    left -= room.tables * table;
    // The table at face value is filled with three times the memory, before the search has grown.
    if (left >= table + std::max(3 * filling, descent_bytes) + least_search_bytes) {
        room.descent_nodes = descent_nodes;
        left -= table + descent_bytes;
    }
    room.search_bytes = left;
    return room;
}

}  // namespace parlour::paint
