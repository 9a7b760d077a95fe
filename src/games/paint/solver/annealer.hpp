#pragma once

#include <array>
#include <functional>
#include <vector>

#include "base/random.hpp"
#include "games/paint/solver/paint_counts.hpp"
#include "games/paint/solver/plan.hpp"

namespace parlour::paint {

/// The annealer finds good plans, without proof, on a board of any size. It uses simulated
/// annealing over the order and paint of the lines. Consecutive lines of one paint share moves, a
/// row with a column.
class Annealer {
public:
    explicit Annealer(const Problem& problem);

    /// Returns the best of `tries` greedy plans, each with its ties broken at random.
    Plan greedy(Random& random, int tries) const;

    /// Cools from the given plan over `steps` steps, and returns the best plan that it meets.
    Plan anneal(const Plan& from, Random& random, std::int64_t steps,
                const std::function<bool()>& should_stop) const;

private:
    /// A mask has a bit for each line. Lines are numbered rows first, then columns.
    using LineMask = std::uint64_t;
    struct Stroke {
        int line = 0;
        int paint = 0;
    };
    struct Cost {
        int moves = 0;
        int wrong_cells = 0;

        auto operator<=>(const Cost&) const = default;
    };
    /// The stroke that is painted last comes first.
    using Strokes = std::vector<Stroke>;
    /// This counts the paints that are left in one line. It is indexed by which byte of the mask of
    /// peeled crossing lines is meant, and then by that byte's value.
    using LineTable = std::array<std::array<PaintCounts, 256>, 4>;

    bool is_row(int line) const { return line < size_.rows; }
    int line_count() const { return size_.rows + size_.columns; }
    PaintCounts look_up(const std::vector<LineTable>& tables, int line, LineMask peeled) const;
    /// Wrong cells count a little too, which gives the plateaus a slope.
    Cost cost(const Strokes& strokes) const;
    Strokes greedy_strokes(Random& random) const;
    void mutate(Strokes& strokes, Random& random) const;
    Strokes strokes_of(const Plan& plan) const;
    Plan plan_of(const Strokes& strokes) const;

    Size size_;
    int paint_count_;
    std::vector<LineTable> paints_;
    std::vector<LineTable> changed_;
};

}  // namespace parlour::paint
