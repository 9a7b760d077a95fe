#pragma once

#include "games/paint/solver/solver.hpp"

/// These functions keep the result of the search that decides a picture's stars, as a note.
namespace parlour::paint {

std::string par_note_name(const Board& target);
/// The note has the lower bound, and then the moves.
std::string to_par_note(const Solution& solution);
/// Returns nullopt unless the note's moves paint the picture.
std::optional<Solution> read_par_note(std::string_view note, const Board& target);

}  // namespace parlour::paint
