#include <algorithm>

#include "engine/replay.hpp"
#include "games/colour/solver/analysis.hpp"

namespace parlour::colour {
namespace {

bool makes_par_by_eye(const Puzzle& puzzle, int par, Random& random) {
    std::vector<Move> moves;
    // The first reading of a light is out by up to this much, and the ring then sharpens it.
    int blur = 48;
    for (int made = 0; made < par; ++made, blur = std::max(3, blur * 2 / 3)) {
        const OpenRanges open = open_ranges(puzzle, moves);
        Rgb guess;
        for (const Channel channel : all_channels) {
            const Range range = open.at(static_cast<std::size_t>(channel));
            const int light = puzzle.secret[channel];
            guess[channel] = static_cast<std::uint8_t>(
                random.between(std::max(static_cast<int>(range.low), light - blur),
                               std::min(static_cast<int>(range.high), light + blur)));
        }
        if (wins(puzzle, guess)) return true;
        moves.insert(moves.end(), {Guess{guess}, AskForHint{}});
    }
    return false;
}

RatedPuzzle deal_colour_near(Random& random, int rating) {
    const auto deal = [&] {
        const Puzzle puzzle = random_puzzle(random, static_cast<Closeness>(random.between(0, 2)));
        return RatedPuzzle{unplayed<Rules>(puzzle), difficulty_of(puzzle)};
    };
    return nearest_to(rating, deal, 100);
}

}  // namespace

int difficulty_of(const Puzzle& puzzle) {
    constexpr int tries = 400;
    const int par = par_against(static_cast<int>(binary_search(puzzle).size()));
    Random random{0};
    int made = 0;
    for (int tried = 0; tried < tries; ++tried)
        made += makes_par_by_eye(puzzle, par, random) ? 1 : 0;
    return difficulty_by_chance((made + 0.5) / (tries + 1));
}

Practice practice() { return {guess_kind, deal_colour_near}; }

}  // namespace parlour::colour
