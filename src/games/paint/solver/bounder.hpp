#pragma once

#include <array>

#include "games/paint/solver/progress.hpp"
#include "games/paint/solver/tiling.hpp"

namespace parlour::paint {

/// Raises the bound of a board that is not `quickly_proven`, a little at a time, and may prove it.
/// The ways take turns, and those that fall far behind lose theirs.
class Bounder {
public:
    explicit Bounder(Progress& progress)
        : progress_(progress),
          tilings_{Tiling{progress.problem()}, Tiling{transposed(progress.problem())}} {}

    /// Tries to prove all of the board, or else a hard part, with up to this many blocks.
    void prove_within(double most_blocks);
    void take_turn();

private:
    /// A way is the index of a tiling, or this.
    static constexpr std::size_t by_parts = 2;

    bool worth_a_turn(std::size_t way) const;
    void record(std::size_t way, int bound);

    Progress& progress_;
    std::array<Tiling, 2> tilings_;
    Random random_{0};
    std::size_t turn_ = 0;
    /// The best of each way.
    std::array<std::optional<int>, by_parts + 1> bounds_;
    bool tried_whole_ = false;
};

}  // namespace parlour::paint
