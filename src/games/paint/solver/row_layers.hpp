#pragma once

#include <algorithm>

#include "games/paint/solver/lattice.hpp"

namespace parlour::paint {

/// This is working memory for filling a table, with a value for each block. Peeling a row looks
/// only at the sets with one row fewer, so if sets are taken in `order`, only two layers of them
/// need be kept.
template <class Value>
class RowLayers {
public:
    explicit RowLayers(const Lattice& lattice, std::size_t values_per_block = 1)
        : starts_(lattice.rows().count()) {
        const LineSets& rows = lattice.rows();
        std::vector<std::vector<int>> layers(lattice.size().rows + 1);
        std::vector<int> lines(rows.count());
        for (int set = 0; set < rows.count(); ++set) {
            if (set > 0)
                lines[set] =
                    1 + lines[set - rows.groups[std::countr_zero(rows.groups_left[set])].stride];
            layers[lines[set]].push_back(set);
        }
        // Even layers fill the room from its start, and odd ones from its end.
        std::size_t room = 1;
        for (std::size_t layer = 1; layer < layers.size(); ++layer)
            room = std::max(room, layers[layer - 1].size() + layers[layer].size());
        const std::size_t width = lattice.columns().count() * values_per_block;
        values_.resize(room * width);
        for (const std::vector<int>& layer : layers) {
            for (std::size_t place = 0; place < layer.size(); ++place) {
                const int set = order_.emplace_back(layer[place]);
                starts_[set] = (lines[set] % 2 == 0 ? place : room - 1 - place) * width;
            }
        }
    }

    const std::vector<int>& order() const { return order_; }
    /// Returns a row set's values, which are indexed by column set.
    Value* operator[](int row_set) { return &values_[starts_[row_set]]; }

private:
    std::vector<int> order_;
    std::vector<std::size_t> starts_;
    std::vector<Value> values_;
};

}  // namespace parlour::paint
