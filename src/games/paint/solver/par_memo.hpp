#pragma once

#include "games/paint/solver/solver.hpp"

/// These functions keep the result of the search that decides a picture's stars, as a memo.
namespace parlour::paint {

std::string par_memo_name(const Board& target);
/// The memo has the lower bound, and then the moves.
std::string to_par_memo(const Solution& solution);
/// Returns nullopt unless the memo's moves paint the picture.
std::optional<Solution> read_par_memo(std::string_view memo, const Board& target);

}  // namespace parlour::paint
