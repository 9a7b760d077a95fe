#pragma once

#include <functional>
#include <optional>

#include "games/paint/solver/relaxation.hpp"

namespace parlour::paint {

struct SearchResult {
    std::optional<Plan> plan;  ///< This is the shortest plan found, if any beat `to_beat`.
    int lower_bound = 0;
    std::int64_t nodes = 0;
    bool out_of_room = false;
};

/// The search looks for a solution of fewer than `to_beat` moves, in layers by the number of lines
/// left. It keeps the `width` most promising states of each layer, so it is a beam search when it
/// has to drop some, and a proof when it does not.
class Search {
public:
    Search(const Lattice& lattice, const Relaxation& relaxation, std::int64_t most_bytes);

    SearchResult run(int to_beat, std::size_t width, const std::function<bool()>& should_stop);

private:
    struct Node {
        PaintCounts credits;
        Block block;
        std::int32_t parent = -1;  ///< This indexes the layer that the peel came from.
        std::int32_t next = -1;    ///< This indexes the next node of the hash chain.
        std::int16_t moves = 0;
        std::int16_t bound = 0;
        Peel peel;
        bool dominated = false;
    };
    struct Place {
        int lines = 0;
        int index = 0;
    };

    std::int32_t& chain_of(int lines, Block block);
    void close_layer(int lines, std::size_t width);
    /// Returns whether the layers have outgrown their memory, while that one is being expanded.
    bool is_out_of_room(int lines) const;
    void expand(Place place);
    /// `cells` counts the paints in the parent's block.
    void try_peel(Place parent, PaintCounts cells, Peel peel);
    void add(int lines, const Node& node);
    Plan plan_to(Place place) const;
    /// No state with a higher bound can beat the best solution.
    int limit() const { return (to_beat_ - 1) * relaxation_.scale(); }

    const Lattice& lattice_;
    const Relaxation& relaxation_;
    std::int64_t most_bytes_;
    std::vector<std::vector<Node>> layers_;
    /// These hash tables hold the first node of each chain, by a hash of its block. Only two layers
    /// grow at a time, so one table serves the odd layers and one the even.
    std::array<std::vector<std::int32_t>, 2> chains_;
    int to_beat_ = 0;
    int least_dropped_ = 0;
    std::optional<Plan> plan_;
};

}  // namespace parlour::paint
