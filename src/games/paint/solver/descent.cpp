#include "games/paint/solver/descent.hpp"

#include <algorithm>

namespace parlour::paint {

std::optional<Plan> Descent::run(int to_beat, std::int64_t nodes,
                                 const std::function<bool()>& should_stop) {
    // What has been learned is kept, so starting again from the top costs little.
    constexpr std::int64_t nodes_between_polls = 2000;
    const std::optional<Peels>& best = visits_[lattice_.index_of(lattice_.whole())].best;
    for (const std::int64_t end = nodes_ + nodes;
         nodes_ < end && !best && lower_bound() < to_beat && !should_stop();) {
        last_node_ = nodes_ + nodes_between_polls;
        settle(lattice_.whole(), to_beat - 1);
    }
    if (!best) return std::nullopt;
    return lattice_.plan_of({best->rbegin(), best->rend()});
}

void Descent::settle(Block block, int most) {
    std::optional<Peels>& best = visits_[lattice_.index_of(block)].best;
    while (!best && cost_of(block) <= most) {
        best = try_each_peel(block, {}, cost_of(block));
        if (best || has_stopped()) return;
        ++costs_[lattice_.index_of(block)];
    }
}

std::optional<Descent::Peels> Descent::finish(Block block, PaintCounts credits, int moves) {
    // A credit saves at most one move.
    const int most = moves + credits.sum();
    if (cost_of(block) > most) return std::nullopt;
    settle(block, most);
    if (cost_of(block) > most || has_stopped()) return std::nullopt;
    Visit& visit = visits_[lattice_.index_of(block)];
    if (cost_of(block) <= moves) return visit.best;

    const auto covers = [&](const Failure& failure) {
        return moves + credits.beyond(failure.credits).sum() <= failure.moves;
    };
    if (std::ranges::any_of(visit.failures, covers)) return std::nullopt;
    std::optional<Peels> peels = try_each_peel(block, credits, moves);
    if (!peels && !has_stopped()) visit.failures.push_back({credits, moves});
    return peels;
}

std::optional<Descent::Peels> Descent::try_each_peel(Block block, PaintCounts credits, int moves) {
    ++nodes_;
    const BlockContents contents = lattice_.contents(block);
    if (contents.changed_count - contents.changed.at_most(credits).sum() <= moves) return Peels{};

    std::optional<Peels> found;
    const auto try_peel = [&](Peel peel) {
        if (found || has_stopped()) return;
        const PaintCounts covered = lattice_.covered(block, peel);
        const PaintCounts wrong = covered.without(peel.paint);
        const int left = moves - 1 - wrong.beyond(credits).sum();
        if (left < 0) return;
        found = finish(lattice_.after(block, peel),
                       (credits.beyond(wrong) + PaintCounts::one(peel.paint))
                           .at_most(contents.cells.beyond(covered)),
                       left);
        if (found) found->push_back(peel);
    };

    // As in `Search`, a line that is too dear even when its move is free is too dear in any pair.
    using GroupsByPaint = std::array<std::uint32_t, most_paints>;
    const int most = moves + credits.sum();
    const auto sift = [&](Peel peel, int group, GroupsByPaint& kept) {
        const PaintCounts line = lattice_.covered(block, peel);
        const int least_right =
            std::max(1, line.sum() + cost_of(lattice_.after(block, peel)) - most);
        for (int paint = 0; paint < lattice_.paint_count(); ++paint)
            kept[paint] |= (line[paint] >= least_right ? 1U : 0U) << group;
    };
    GroupsByPaint rows{};
    GroupsByPaint columns{};
    for_each_bit(lattice_.rows().groups_left[block.rows],
                 [&](int row) { sift(Peel::of(row, Peel::none), row, rows); });
    for_each_bit(lattice_.columns().groups_left[block.columns],
                 [&](int column) { sift(Peel::of(Peel::none, column), column, columns); });
    for (int paint = 0; paint < lattice_.paint_count(); ++paint) {
        for_each_bit(columns[paint],
                     [&](int column) { try_peel(Peel::of(Peel::none, column, paint)); });
        for_each_bit(rows[paint], [&](int row) {
            try_peel(Peel::of(row, Peel::none, paint));
            for_each_bit(columns[paint],
                         [&](int column) { try_peel(Peel::of(row, column, paint)); });
        });
    }
    return found;
}

}  // namespace parlour::paint
