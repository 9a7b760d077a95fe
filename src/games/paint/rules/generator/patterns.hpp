#pragma once

#include <string_view>
#include <vector>

#include "base/numbers.hpp"
#include "base/random.hpp"
#include "games/paint/rules/board.hpp"
#include "games/paint/rules/generator/schemes.hpp"

namespace parlour::paint {

/// A family is one style of picture. Any change to what it draws changes the puzzles that seeds
/// stand for.
struct Family {
    std::string_view name;
    /// The family hits these pars often enough to be worth trying.
    Range pars;
    /// Draws an 8x12 picture. `par` only guides how busy it is.
    Board (*draw)(Random& random, const Scheme& scheme, int par);
};

std::vector<Family> pattern_families();

/// Returns how far `line` is from the middle of an even number of lines. For six lines, the
/// distances are 2 1 0 0 1 2.
constexpr int from_middle(int line, int lines) {
    return line < lines / 2 ? lines / 2 - 1 - line : line - lines / 2;
}

}  // namespace parlour::paint
