#pragma once

#include <algorithm>

#include "games/paint/solver/lattice.hpp"

namespace parlour::paint {

/// This says in which order to take the row sets when filling a table, and where each one's values
/// go. Peeling a row looks only at the sets with one row fewer, so a set's place is used again once
/// all the sets with one row more have been taken.
struct RowOrder {
    std::vector<std::vector<int>> layers;  ///< Each has the sets with one more row.
    std::vector<int> places;               ///< This is indexed by set.
    int place_count = 0;

    explicit RowOrder(const Lattice& lattice)
        : layers(lattice.size().rows + 1), places(lattice.rows().count()) {
        const LineSets& rows = lattice.rows();
        const auto for_each_smaller = [&](int set, const auto& visit) {
            for_each_bit(rows.groups_left[set],
                         [&](int group) { visit(set - rows.groups[group].stride); });
        };

        std::vector<int> lines(rows.count());
        std::vector<int> readers(rows.count());
        for (int set = 0; set < rows.count(); ++set) {
            for_each_smaller(set, [&](int smaller) {
                lines[set] = lines[smaller] + 1;
                ++readers[smaller];
            });
            layers[lines[set]].push_back(set);
        }

        std::vector<int> unused;
        for (std::vector<int>& layer : layers) {
            // Taking the highest first frees places soonest.
            std::ranges::reverse(layer);

            for (const int set : layer) {
                // A set's values are written only after those that it reads have been read.
                for_each_smaller(set, [&](int smaller) {
                    if (--readers[smaller] == 0) unused.push_back(places[smaller]);
                });
                if (unused.empty()) unused.push_back(place_count++);
                places[set] = unused.back();
                unused.pop_back();
            }
        }
    }
};

/// This is working memory for filling a table, with a value for each block that is still needed.
template <class Value>
class RowLayers {
public:
    RowLayers(const Lattice& lattice, std::size_t values_per_block)
        : order_(lattice),
          width_(lattice.columns().count() * values_per_block),
          values_(order_.place_count * width_) {}

    const std::vector<std::vector<int>>& layers() const { return order_.layers; }
    /// Returns a row set's values, which are indexed by column set.
    Value* operator[](int row_set) { return &values_[order_.places[row_set] * width_]; }

private:
    RowOrder order_;
    std::size_t width_;
    std::vector<Value> values_;
};

}  // namespace parlour::paint
