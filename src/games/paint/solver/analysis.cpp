#include "games/paint/solver/analysis.hpp"

namespace parlour::paint {

void Analysis::record(const Board& board, const Solution& solution) {
    Solution& known = solutions_.try_emplace(board, solution).first->second;
    if (solution.length() < known.length()) known.moves = solution.moves;
    known.lower_bound = std::max(known.lower_bound, solution.lower_bound);
}

void Analysis::record_rest(const Board& board, Solution solution) {
    const Board next = painted(board, solution.moves.front());
    solution.moves.erase(solution.moves.begin());
    solution.lower_bound = std::max(0, solution.lower_bound - 1);
    record(next, solution);
}

const Solution* Analysis::from(const Board& board) const {
    const auto found = solutions_.find(board);
    return found == solutions_.end() ? nullptr : &found->second;
}

std::optional<int> Analysis::moves_lost(const Board& before, const Board& after) const {
    const Solution* was = from(before);
    const Solution* now = from(after);
    if (!provable(before.size()) || !was || !now || !was->proven() || !now->proven())
        return std::nullopt;
    return 1 + now->length() - was->length();
}

}  // namespace parlour::paint
