#include "games/paint/solver/progress.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "games/paint/solver/search.hpp"

namespace parlour::paint {
namespace {

/// This beam width settles most boards on the first table.
constexpr std::size_t first_width = 64;
/// By this width the best solution is nearly always known, and only its proof is left.
constexpr std::size_t ample_width = 8192;
/// Tabulating this many blocks takes about as long as searching one node.
constexpr std::int64_t blocks_per_node = 60;

/// Returns how many states a layer may keep. On a board that is not `quickly_proven`, the limit
/// keeps the search and the tables within a gigabyte.
std::size_t widest_search(Size size, Effort effort) {
    if (quickly_proven(size)) return std::numeric_limits<std::size_t>::max();
    if (effort == Effort::Glance) return ample_width;
    return effort >= Effort::Full && provable(size) ? 1 << 19 : 1 << 17;
}

/// Returns how many nodes to search before filling the table at face value, or nullopt for never.
/// That table costs as much as several others, and few boards need it. A large one takes hundreds
/// of megabytes, so it waits longer, and is only for boards that are `provable`.
std::optional<std::int64_t> nodes_before_face_value(const Lattice& lattice, Effort effort) {
    const int room = lattice.block_count() * (lattice.paint_count() > lane_count ? 2 : 1);
    if (room <= 4 * Lattice::few_blocks) return 6000;
    if (effort == Effort::Glance || !provable(lattice.size()) || room > Lattice::most_blocks)
        return std::nullopt;
    return room / 50;
}

int weakest_lane(const Relaxation& relaxation, const Lattice& lattice) {
    const Lanes bounds = relaxation.cost_of(lattice.whole());
    int weakest = 0;
    for (int lane = 1; lane < relaxation.table_count(); ++lane) {
        if (bounds[lane] < bounds[weakest]) weakest = lane;
    }
    return weakest;
}

}  // namespace

void prove(SolverProgress& progress) {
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
    const Effort effort = progress.control().effort;
    std::optional<std::int64_t> face_value_at = nodes_before_face_value(lattice, effort);
    const std::size_t widest = widest_search(lattice.size(), effort);
    std::size_t width = first_width / 2;

    while (!progress.finished()) {
        if (short_of_credits && face_value_at && searched >= *face_value_at) {
            face_value_at.reset();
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
            if (width == widest) return;
            const std::size_t growth = width < ample_width ? 4 : 16;
            width = std::min(widest, std::max<std::size_t>(growth * width, searched / 8));
            run_search(width);
        }
    }
}

}  // namespace parlour::paint
