#pragma once

#include <array>

#include "games/paint/solver/progress.hpp"
#include "games/paint/solver/tiling.hpp"

namespace parlour::paint {

/// The bounder raises the lower bound of a board that is not `quickly_proven`, a little at a time,
/// and may prove it. Its three methods take turns: two tilings, and proving a part of the board. A
/// method whose bound falls far behind loses its turns.
class Bounder {
public:
    explicit Bounder(SolverProgress& progress)
        : progress_(progress),
          tilings_{Tiling{progress.problem()}, Tiling{transposed(progress.problem())}} {}

    /// Tries to prove the whole board, or else a hard part of it, using at most `most_blocks`
    /// blocks.
    void prove_within(double most_blocks);
    void take_turn();

private:
    /// A method is identified by the index of its tiling, or by this constant.
    static constexpr std::size_t by_parts = 2;

    bool worth_a_turn(std::size_t method) const;
    void record(std::size_t method, int bound);

    SolverProgress& progress_;
    std::array<Tiling, 2> tilings_;
    Random random_{0};
    std::size_t turn_ = 0;
    /// This holds each method's best bound so far.
    std::array<std::optional<int>, by_parts + 1> bounds_;
    bool tried_whole_ = false;
};

}  // namespace parlour::paint
