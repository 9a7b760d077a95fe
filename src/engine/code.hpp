#pragma once

#include "engine/game.hpp"

/// A code describes the puzzle itself, not a seed, so it opens the same in every later version.
namespace parlour {

template <Game G>
std::string encode(const typename G::Puzzle& puzzle) {
    return G::to_code_bits(puzzle).text();
}

/// Returns nullopt unless the code is of a puzzle that these rules can play.
template <Game G>
std::optional<typename G::Puzzle> decode(std::string_view code) {
    const Result<CodeBits> bits = CodeBits::parse(code);
    if (!bits) return std::nullopt;
    // Encoding the puzzle again exposes any bits that were missing or left over.
    auto puzzle = G::from_code_bits(*bits);
    return puzzle && encode<G>(*puzzle) == bits->text() ? puzzle : std::nullopt;
}

}  // namespace parlour
