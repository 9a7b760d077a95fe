#include "games/paint/solver/progress.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "games/paint/solver/descent.hpp"
#include "games/paint/solver/room.hpp"
#include "games/paint/solver/search.hpp"

namespace parlour::paint {
namespace {

/// This beam width settles most boards on the first table.
constexpr std::size_t first_width = 64;
/// By this width the best solution is nearly always known, and only its proof is left.
constexpr std::size_t ample_width = 8192;
/// Tabulating this many blocks takes about as long as searching one node.
constexpr std::int64_t blocks_per_node = 60;
/// A descent visits about this many nodes in the time that the search takes over one.
constexpr std::int64_t descent_speed = 16;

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
    const int size = lattice.block_count() * (lattice.paint_count() > lane_count ? 2 : 1);
    if (size <= 4 * Lattice::few_blocks) return 1500;
    if (effort == Effort::Glance || !provable(lattice.size()) || size > Lattice::most_blocks)
        return std::nullopt;
    return size / 200;
}

/// Better tables and a wider search take turns, with equal effort, since either may be what the
/// board needs. Effort is counted, not timed, so a run is repeatable.
class Prover {
public:
    /// The lattice is of the problem, or if `turned` of its transpose.
    Prover(SolverProgress& progress, const Lattice& lattice, bool turned, Room room)
        : progress_(progress), lattice_(lattice), turned_(turned), room_(room) {}

    void run() {
        const Effort effort = progress_.control().effort;
        const auto face_value_at =
            room_.descent_nodes > 0 ? nodes_before_face_value(lattice_, effort) : std::nullopt;
        const std::size_t widest = widest_search(lattice_.size(), effort);
        for (std::size_t width = first_width / 2; !progress_.finished();) {
            if (short_of_credits_ && !descent_ && face_value_at && searched_ >= *face_value_at) {
                add_face_values();
            } else if (descent_ && descent_->nodes() < descent_share()) {
                descend();
            } else if (prices_.next() && tabulated_ <= searched_) {
                add_table();
            } else {
                if (width == widest || out_of_room_) return;
                const std::size_t growth = width < ample_width ? 4 : 16;
                width = std::min(widest, std::max<std::size_t>(growth * width, searched_ / 8));
                search(width);
            }
        }
    }

private:
    void offer(const std::optional<Plan>& plan) {
        if (plan) progress_.offer(turned_ ? transposed(*plan) : *plan);
    }

    void search(std::size_t width) {
        const SearchResult result =
            search_.run(progress_.to_beat(), width, progress_.control().should_stop);
        searched_ += result.nodes;
        out_of_room_ |= result.out_of_room;
        progress_.count_nodes(result.nodes);
        offer(result.plan);
        progress_.raise_bound(result.lower_bound);
    }

    void use_table() {
        tabulated_ += lattice_.block_count() / blocks_per_node + 50;
        const int bound = greatest(relaxation_.cost_of(lattice_.whole()));
        progress_.raise_bound((bound + relaxation_.scale() - 1) / relaxation_.scale());
        // Until some good solution is known, a wide search can rule nothing out.
        if (searched_ == 0 && !progress_.knows_a_length() && !progress_.finished()) search(2);
        if (!progress_.finished()) search(first_width);
    }

    void add_table() {
        const std::optional<Account> cheapest =
            relaxation_.tabulate(*prices_.next(), progress_.control().should_stop);
        if (!cheapest) return;
        short_of_credits_ = std::reduce(cheapest->bought.begin(), cheapest->bought.end()) > 0;
        use_table();
        prices_.learn(*cheapest, progress_.to_beat());
    }

    void add_face_values() {
        std::vector<std::int16_t> costs = costs_at_face_value(lattice_);
        relaxation_.take_face_values(costs);
        descent_.emplace(lattice_, std::move(costs));
        use_table();
    }

    std::int64_t descent_share() const {
        return std::min(searched_ * descent_speed, room_.descent_nodes);
    }

    void descend() {
        offer(descent_->run(progress_.to_beat(), descent_share() - descent_->nodes(),
                            progress_.control().should_stop));
        progress_.raise_bound(std::min(descent_->lower_bound(), progress_.to_beat()));
    }

    SolverProgress& progress_;
    const Lattice& lattice_;
    bool turned_;
    Room room_;
    Relaxation relaxation_{lattice_, room_.tables};
    Search search_{lattice_, relaxation_, room_.search_bytes};
    /// The hard boards are short of every credit, and at 0.7 take three times as long. A picture
    /// that was made from a short game has credits to spare.
    PriceSearch prices_{progress_.knows_a_length() ? 0.5 : 0.95};
    std::optional<Descent> descent_;
    std::int64_t searched_ = 0;
    std::int64_t tabulated_ = 0;
    bool short_of_credits_ = false;
    bool out_of_room_ = false;
};

}  // namespace

void prove(SolverProgress& progress) {
    // A table is filled a row set at a time, which is quickest when the column sets are the fewer.
    const Problem transpose = transposed(progress.problem());
    const bool turned = Lattice::row_sets(transpose) > Lattice::row_sets(progress.problem());
    const Problem& problem = turned ? transpose : progress.problem();
    const bool frugal = progress.control().is_frugal();
    if (frugal && !lattice_fits(problem)) return;
    const Lattice lattice{problem};
    const Room room = frugal ? frugal_room(problem, lattice) : ample_room(lattice);
    if (room.tables > 0) Prover{progress, lattice, turned, room}.run();
}

}  // namespace parlour::paint
