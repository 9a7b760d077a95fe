#pragma once

#include <string>

#include "games/any_puzzle.hpp"

/// A code describes the puzzle itself, not a seed, so it opens the same in every later version.
/// The layouts here must never change: a new layout takes a new letter.
namespace parlour {

std::string encode(const AnyPuzzle& puzzle);

inline std::string code_of(const paint::Board& target) {
    return encode(paint::Puzzle{target.size(), target});
}

/// Gives only puzzles that are safe to play.
Result<AnyPuzzle> decode(std::string_view code);

}  // namespace parlour
