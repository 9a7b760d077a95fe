// How a game is written down: its code, its moves and its marks.

#include "engine/session.hpp"
#include "games/ball/solver/analysis.hpp"

namespace parlour::ball {

CodeBits Rules::bits_of(const Puzzle& puzzle) {
    CodeBits bits{puzzle.temper == Temper::Lying ? 'Y' : 'B'};
    bits.put(puzzle.ball, 10);
    bits.put(puzzle.boxes, 10);
    bits.put(puzzle.temper == Temper::Sly ? 1 : 0, 1);
    return bits;
}

std::optional<Puzzle> Rules::puzzle_in(CodeBits bits) {
    const int hidden = bits.take(10);
    Puzzle puzzle{bits.take(10), hidden, bits.take(1) == 1 ? Temper::Sly : Temper::Plain};
    const bool lying = bits.letter() == 'Y' && puzzle.boxes <= most_boxes_for_a_liar;
    if (lying) puzzle.temper = Temper::Lying;
    const bool playable =
        box_count_range.contains(puzzle.boxes) && Range{1, puzzle.boxes}.contains(hidden);
    return (lying || bits.letter() == 'B') && playable ? std::optional{puzzle} : std::nullopt;
}

Note Rules::note_of(const Guess& guess) { return {'G', {guess.box}}; }
Guess Rules::move_in(const Note& note) { return {note[0]}; }

Marks Rules::marks(const Session<Rules>& game) {
    const Puzzle& puzzle = game.puzzle();
    constexpr std::array modes{plain_mode, sly_mode, lying_mode};
    return {modes.at(static_cast<std::size_t>(puzzle.temper)), game.move_count(), par(puzzle),
            grade(puzzle, game.states(), game.moves())};
}

}  // namespace parlour::ball
