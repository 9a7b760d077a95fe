#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include "games/paint/solver/lattice.hpp"

namespace parlour::paint {

/// A descent searches depth first, and corrects the table at face value as it goes.
///
/// On a board that is short of every credit, that table is mostly wrong by one move, near the end
/// of the game and whatever credits are in hand. A search by layers finds that out again for each
/// of a million sets of credits. A descent first works out what a block truly costs with no
/// credits, once, and that rules out nearly all of them.
class Descent {
public:
    /// `costs` must be `costs_at_face_value`.
    Descent(const Lattice& lattice, std::vector<std::int16_t> costs)
        : lattice_(lattice), costs_(std::move(costs)) {}

    /// Searches on, for about that many more nodes. Returns a shortest plan if it finds one of
    /// fewer than `to_beat` moves.
    std::optional<Plan> run(int to_beat, std::int64_t nodes,
                            const std::function<bool()>& should_stop);
    int lower_bound() const { return cost_of(lattice_.whole()); }
    std::int64_t nodes() const { return nodes_; }

private:
    /// The peel that is made last comes first.
    using Peels = std::vector<Peel>;

    /// A block cannot be finished in this many moves with these credits.
    struct Failure {
        PaintCounts credits;
        int moves = 0;
    };

    /// This is what is known about a block that has been visited.
    struct Visit {
        /// Once this is set, the block's cost is exact, and these peels achieve it.
        std::optional<Peels> best;
        std::vector<Failure> failures;
    };

    int cost_of(Block block) const { return costs_[lattice_.index_of(block)]; }
    bool has_stopped() const { return nodes_ >= last_node_; }

    /// Raises the block's cost until it is exact, or exceeds `most`.
    void settle(Block block, int most);
    std::optional<Peels> finish(Block block, PaintCounts credits, int moves);
    std::optional<Peels> try_each_peel(Block block, PaintCounts credits, int moves);

    const Lattice& lattice_;
    std::vector<std::int16_t> costs_;
    std::unordered_map<int, Visit> visits_;
    std::int64_t nodes_ = 0;
    std::int64_t last_node_ = 0;
};

}  // namespace parlour::paint
