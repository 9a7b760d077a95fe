#pragma once

#include <string_view>
#include <vector>

#include "base/numbers.hpp"
#include "base/random.hpp"
#include "games/paint/rules/board.hpp"
#include "games/paint/rules/generator/schemes.hpp"

namespace parlour::paint {

/// One kind of picture. Any change to what it draws changes the puzzles that seeds stand for.
struct Family {
    std::string_view name;
    /// The pars that it hits often enough to be worth trying.
    Range pars;
    /// An 8x12 picture. `par` only guides how busy it is.
    Board (*draw)(Random& random, const Scheme& scheme, int par);
};

std::vector<Family> pattern_families();

/// Lines between `line` and the middle of an even number of them: 2 1 0 0 1 2 of six.
constexpr int from_middle(int line, int lines) {
    return line < lines / 2 ? lines / 2 - 1 - line : line - lines / 2;
}

}  // namespace parlour::paint
