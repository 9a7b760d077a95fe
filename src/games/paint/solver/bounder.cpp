#include "games/paint/solver/bounder.hpp"

#include "games/paint/solver/bounds.hpp"
#include "games/paint/solver/lattice.hpp"
#include "games/paint/solver/progress.hpp"

namespace parlour::paint {

void Bounder::prove_within(double most_blocks) {
    if (tried_whole_ || progress_.finished()) return;
    if (Lattice::blocks(progress_.problem()) <= most_blocks) {
        tried_whole_ = true;
        prove(progress_);
    } else if (worth_a_turn(by_parts)) {
        const SolverControl quiet{.should_stop = progress_.control().should_stop,
                                  .effort = Effort::Glance,
                                  .has_ample_memory = !progress_.control().is_frugal()};
        SolverProgress part{hard_part(progress_.problem(), most_blocks, random_), quiet};
        prove(part);
        record(by_parts, part.best().lower_bound);
    }
}

void Bounder::take_turn() {
    for (std::size_t tries = 0; tries < bounds_.size() && !progress_.finished(); ++tries) {
        const std::size_t method = (by_parts + turn_++) % bounds_.size();
        if (!worth_a_turn(method)) continue;
        return method == by_parts ? prove_within(Lattice::few_blocks)
                                  : record(method, tilings_.at(method).improve(random_));
    }
}

bool Bounder::worth_a_turn(std::size_t method) const {
    const std::optional<int>& so_far = bounds_.at(method);
    return !so_far || 5 * *so_far >= 4 * progress_.best().lower_bound;
}

void Bounder::record(std::size_t method, int bound) {
    bounds_.at(method) = std::max(bounds_.at(method).value_or(0), bound);
    progress_.raise_bound(bound);
}

}  // namespace parlour::paint
