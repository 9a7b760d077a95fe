#include "games/paint/solver/search.hpp"

#include <algorithm>

namespace parlour::paint {

Search::Search(const Lattice& lattice, const Relaxation& relaxation, std::int64_t most_bytes)
    : lattice_(lattice),
      relaxation_(relaxation),
      most_bytes_(most_bytes),
      layers_(lattice.size().rows + lattice.size().columns + 1) {
    constexpr unsigned most_chains = 1 << 18;
    for (auto& chains : chains_)
        chains.assign(std::min(most_chains, std::bit_ceil(lattice.block_count() / 8U)), -1);
}

std::int32_t& Search::chain_of(int lines, Block block) {
    std::vector<std::int32_t>& chains = chains_[lines % 2];
    const std::uint64_t mixed = lattice_.index_of(block) * std::uint64_t{0x9E3779B97F4A7C15};
    return chains[mixed >> 40 & (chains.size() - 1)];
}

SearchResult Search::run(int to_beat, std::size_t width, const std::function<bool()>& should_stop) {
    to_beat_ = to_beat;
    least_dropped_ = to_beat * relaxation_.scale();
    plan_.reset();
    for (auto& layer : layers_) layer.clear();
    layers_.back().push_back({.block = lattice_.whole()});
    std::int64_t nodes = 0;
    for (int lines = static_cast<int>(layers_.size()) - 1; lines >= 0; --lines) {
        close_layer(lines, width);
        for (int index = 0; index < std::ssize(layers_[lines]); ++index) {
            if (++nodes % 256 == 0 && (is_out_of_room(lines) || should_stop())) {
                for (auto& chains : chains_) std::ranges::fill(chains, -1);
                return {plan_, 0, nodes, is_out_of_room(lines)};
            }
            expand({lines, index});
        }
    }
    return {plan_,
            std::min(to_beat_, (least_dropped_ + relaxation_.scale() - 1) / relaxation_.scale()),
            nodes};
}

void Search::close_layer(int lines, std::size_t width) {
    std::vector<Node>& layer = layers_[lines];
    for (const Node& node : layer) chain_of(lines, node.block) = -1;

    std::erase_if(layer, [&](const Node& node) { return node.dominated || node.bound > limit(); });
    if (layer.size() <= width) return layer.shrink_to_fit();

    // Only the cut-off is taken from `nth_element`, since the order that it leaves is the library's
    // own. Of the states that tie there, the first stay.
    std::vector<std::int16_t> bounds(layer.size());
    std::ranges::transform(layer, bounds.begin(), &Node::bound);
    const auto cut = bounds.begin() + static_cast<std::ptrdiff_t>(width);
    std::ranges::nth_element(bounds, cut);
    least_dropped_ = std::min<int>(least_dropped_, *cut);
    auto ties = std::count(bounds.begin(), cut, *cut);
    std::size_t kept = 0;
    for (const Node& node : layer) {
        if (node.bound < *cut || (node.bound == *cut && ties-- > 0)) layer[kept++] = node;
    }
    layer.resize(kept);
    layer.shrink_to_fit();
}

bool Search::is_out_of_room(int lines) const {
    // A layer that is still growing may be copied into twice its room at any moment.
    std::int64_t nodes = 0;
    for (int layer = 0; layer < std::ssize(layers_); ++layer)
        nodes += std::ssize(layers_[layer]) * (layer < lines ? 3 : 1);
    return nodes * std::int64_t{sizeof(Node)} > most_bytes_;
}

void Search::expand(Place place) {
    const Node& node = layers_[place.lines][place.index];
    const BlockContents contents = lattice_.contents(node.block);
    const int by_cells =
        node.moves + contents.changed_count - contents.changed.at_most(node.credits).sum();
    if (by_cells < to_beat_) {
        to_beat_ = by_cells;
        plan_ = plan_to(place);
    }
    if (node.moves + 1 >= to_beat_) return;

    // A line that is too dear even when its move is free is too dear in any pair, so the lines are
    // sifted before they are paired.
    const Lanes so_far =
        in_every_lane(node.moves * relaxation_.scale()) - relaxation_.worth_of(node.credits);
    const auto paints = static_cast<std::uint8_t>(lattice_.paint_count());
    using GroupsByPaint = std::array<std::uint32_t, most_paints>;
    const auto sift = [&](Peel peel, int group, GroupsByPaint& kept) {
        const PaintCounts line = lattice_.covered(node.block, peel);
        const Lanes if_all_wrong = so_far + relaxation_.worth_of(line) +
                                   relaxation_.cost_of(lattice_.after(node.block, peel));
        for (peel.paint = 0; peel.paint < paints; ++peel.paint) {
            // Peeling a line in a paint that it lacks never helps.
            if (line[peel.paint] == 0) continue;
            const Lanes right = relaxation_.price_of(peel.paint) * in_every_lane(line[peel.paint]);
            if (any_above(if_all_wrong - right, in_every_lane(limit()))) continue;
            kept[peel.paint] |= 1U << group;
            try_peel(place, contents.cells, peel);
        }
    };
    GroupsByPaint rows{};
    GroupsByPaint columns{};
    for_each_bit(lattice_.rows().groups_left[node.block.rows],
                 [&](int row) { sift(Peel::of(row, Peel::none), row, rows); });
    for_each_bit(lattice_.columns().groups_left[node.block.columns],
                 [&](int column) { sift(Peel::of(Peel::none, column), column, columns); });
    for (int paint = 0; paint < paints; ++paint) {
        for_each_bit(rows[paint], [&](int row) {
            for_each_bit(columns[paint], [&](int column) {
                try_peel(place, contents.cells, Peel::of(row, column, paint));
            });
        });
    }
}

void Search::try_peel(Place parent, PaintCounts cells, Peel peel) {
    const Node& node = layers_[parent.lines][parent.index];
    const PaintCounts covered = lattice_.covered(node.block, peel);
    const PaintCounts wrong = covered.without(peel.paint);
    const int moves = node.moves + 1 + wrong.beyond(node.credits).sum();
    if (moves >= to_beat_) return;
    // Credits beyond the cells that are left are worthless.
    const PaintCounts credits =
        (node.credits.beyond(wrong) + PaintCounts::one(peel.paint)).at_most(cells.beyond(covered));
    const Block block = lattice_.after(node.block, peel);
    const Lanes bounds = in_every_lane(moves * relaxation_.scale()) -
                         relaxation_.worth_of(credits) + relaxation_.cost_of(block);
    if (any_above(bounds, in_every_lane(limit()))) return;
    add(parent.lines - peel.lines(), {.credits = credits,
                                      .block = block,
                                      .parent = parent.index,
                                      .moves = static_cast<std::int16_t>(moves),
                                      .bound = static_cast<std::int16_t>(greatest(bounds)),
                                      .peel = peel});
}

void Search::add(int lines, const Node& node) {
    // An extra move buys any one credit, so a state with moves in hand can make up for those it
    // lacks.
    const auto dominates = [](const Node& one, const Node& two) {
        return one.moves + two.credits.beyond(one.credits).sum() <= two.moves;
    };

    std::vector<Node>& layer = layers_[lines];
    std::int32_t& first = chain_of(lines, node.block);
    for (std::int32_t* link = &first; *link >= 0;) {
        Node& other = layer[*link];
        const bool rivals = other.block == node.block;
        if (rivals && dominates(other, node)) return;
        if (rivals && dominates(node, other)) {
            other.dominated = true;
            *link = other.next;
        } else {
            link = &other.next;
        }
    }
    layer.push_back(node);
    layer.back().next = first;
    first = static_cast<std::int32_t>(layer.size()) - 1;
}

Plan Search::plan_to(Place place) const {
    int lines = place.lines;
    std::vector<Peel> peels;
    for (const Node* node = &layers_[lines][place.index]; node->parent >= 0;
         node = &layers_[lines][node->parent]) {
        peels.push_back(node->peel);
        lines += node->peel.lines();
    }
    std::ranges::reverse(peels);
    return lattice_.plan_of(peels);
}

}  // namespace parlour::paint
