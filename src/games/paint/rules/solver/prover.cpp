#include "games/paint/rules/solver/prover.hpp"

#include <algorithm>
#include <numeric>

#include "games/paint/rules/solver/search.hpp"

namespace parlour::paint {
namespace {

/// Enough to settle most boards on the first table.
constexpr std::size_t first_width = 64;
constexpr std::size_t widest_on_large_boards = 8192;
/// A search this wide, with its tables, stays within a gigabyte.
constexpr std::size_t widest_on_provable_boards = 131'072;
/// About as many blocks are tabulated as one node is searched in the same time.
constexpr std::int64_t blocks_per_node = 60;

/// That table costs several of the others, and few boards get this far.
constexpr std::int64_t nodes_before_face_value = 6000;

int weakest_lane(const Relaxation& relaxation, const Lattice& lattice) {
    const Lanes bounds = relaxation.cost_of(lattice.whole());
    int weakest = 0;
    for (int lane = 1; lane < relaxation.table_count(); ++lane) {
        if (bounds[lane] < bounds[weakest]) weakest = lane;
    }
    return weakest;
}

}  // namespace

void prove(Progress& progress) {
    // A table is filled a row set at a time, which is quickest when the column sets are the fewer.
    const Problem turned = transposed(progress.problem());
    const bool turn = Lattice::row_sets(turned) > Lattice::row_sets(progress.problem());
    const Lattice lattice{turn ? turned : progress.problem()};
    Relaxation relaxation{lattice};
    Search search{lattice, relaxation};
    PriceSearch prices;

    std::int64_t searched = 0;
    const auto run_search = [&](std::size_t width) {
        const SearchResult result =
            search.run(progress.best().length(), width, progress.control().should_stop);
        searched += result.nodes;
        progress.count_nodes(result.nodes);
        if (result.plan) progress.offer(turn ? transposed(*result.plan) : *result.plan);
        progress.raise_bound(result.lower_bound);
    };

    // Better tables and a wider search take turns, with equal effort, since either may be what the
    // board needs. Effort is counted, not timed, so a run is repeatable.
    std::int64_t tabulated = 0;
    const auto use_table = [&] {
        tabulated += lattice.block_count() / blocks_per_node + 50;
        const int bound = greatest(relaxation.cost_of(lattice.whole()));
        progress.raise_bound((bound + relaxation.scale() - 1) / relaxation.scale());
        if (!progress.finished()) run_search(first_width);
    };
    bool short_of_credits = false;
    // That table needs much memory, and has one lane a paint.
    bool face_value_left =
        lattice.block_count() <= 4 * Lattice::few_blocks && lattice.paint_count() <= lane_count;
    std::size_t width = first_width / 2;
    bool at_widest = false;
    while (!progress.finished()) {
        if (short_of_credits && searched >= nodes_before_face_value && face_value_left) {
            face_value_left = false;
            relaxation.tabulate_at_face_value(weakest_lane(relaxation, lattice));
            use_table();
        } else if (prices.next() && tabulated <= searched) {
            const std::optional<Account> cheapest = relaxation.tabulate(
                weakest_lane(relaxation, lattice), *prices.next(), progress.control().should_stop);
            if (!cheapest) return;
            short_of_credits = std::reduce(cheapest->bought.begin(), cheapest->bought.end()) > 0;
            use_table();
            prices.learn(*cheapest, progress.best().length());
        } else {
            // By this width the best solution is nearly always known, and only its proof is left.
            const std::size_t growth = width < widest_on_large_boards ? 4 : 16;
            width = std::max<std::size_t>(growth * width, searched / 8);
            if (!quickly_proven(lattice.size())) {
                const std::size_t widest =
                    provable(lattice.size()) ? widest_on_provable_boards : widest_on_large_boards;
                if (std::exchange(at_widest, width >= widest)) return;
                width = std::min(width, widest);
            }
            run_search(width);
        }
    }
}

}  // namespace parlour::paint
