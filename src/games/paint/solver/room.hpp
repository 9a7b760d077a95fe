#pragma once

#include "games/paint/solver/lattice.hpp"

/// These functions share memory out among the parts of a proof. They count it and never measure
/// it, so every host gets the same answer.
namespace parlour::paint {

struct Room {
    int tables = 0;  ///< If this is 0, no proof can be tried.
    std::int64_t search_bytes = 0;
    /// If this is 0, there is no room for the table at face value.
    std::int64_t descent_nodes = 0;
};

/// A phone allows a page little more than this.
inline constexpr std::int64_t frugal_bytes = 170'000'000;

bool lattice_fits(const Problem& problem);
Room frugal_room(const Problem& problem, const Lattice& lattice);
/// Here the widths of the search are its only limit.
Room ample_room(const Lattice& lattice);

}  // namespace parlour::paint
