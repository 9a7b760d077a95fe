// How a game is written down: its code, its moves and its marks.

#include "engine/session.hpp"
#include "games/ball/rules/analysis.hpp"

namespace parlour::ball {

CodeBits Rules::bits_of(const Puzzle& puzzle) {
    CodeBits bits{'B'};
    bits.put(puzzle.ball, 10);
    bits.put(puzzle.boxes, 10);
    bits.put(puzzle.sly ? 1 : 0, 1);
    return bits;
}

std::optional<Puzzle> Rules::puzzle_in(CodeBits bits) {
    const int hidden = bits.take(10);
    const Puzzle puzzle{bits.take(10), hidden, bits.take(1) == 1};
    const bool playable =
        box_count_range.contains(puzzle.boxes) && Range{1, puzzle.boxes}.contains(hidden);
    return bits.letter() == 'B' && playable ? std::optional{puzzle} : std::nullopt;
}

Note Rules::note_of(const Guess& guess) { return {'G', {guess.box}}; }
Guess Rules::move_in(const Note& note) { return {note[0]}; }

Marks Rules::marks(const Session<Rules>& game) {
    const Puzzle& puzzle = game.puzzle();
    return {puzzle.sly ? sly_mode : plain_mode, game.move_count(), par(puzzle.boxes),
            grade(puzzle, game.states(), game.moves())};
}

}  // namespace parlour::ball
