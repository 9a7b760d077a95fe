// How a game or a drawing is written down: its code, its moves and its marks.

#include "engine/code.hpp"
#include "engine/session.hpp"
#include "games/paint/rules/analysis.hpp"
#include "games/paint/rules/drawing.hpp"

namespace parlour::paint {
namespace {

CodeBits sized_bits(char letter, Size size) {
    CodeBits bits{letter};
    bits.put(size.columns - 1, 5);
    bits.put(size.rows - 1, 5);
    return bits;
}

Size take_size(CodeBits& bits) { return {bits.take(5) + 1, bits.take(5) + 1}; }

}  // namespace

CodeBits Rules::bits_of(const Puzzle& puzzle) {
    CodeBits bits = sized_bits('P', puzzle.size);
    for (const Cell cell : puzzle.size.cells()) bits.put(index_of(puzzle.target.value()[cell]), 3);
    return bits;
}

std::optional<Puzzle> Rules::puzzle_in(CodeBits bits) {
    if (bits.letter() != 'P') return std::nullopt;
    Board target{take_size(bits)};
    for (const Cell cell : target.size().cells()) {
        const int paint = bits.take(3);
        if (paint >= paint_count) return std::nullopt;
        target[cell] = static_cast<Paint>(paint);
    }
    return puzzle_of(target);
}

std::string code_of(const Board& target) { return encode<Rules>(puzzle_of(target)); }

Note Rules::note_of(const Move& move) {
    const Cell cell = move.where.cell.value_or(Cell{-1, -1});
    return {info_of(move.paint).letter,
            {move.where.row.value_or(-1) + 1, move.where.column.value_or(-1) + 1, cell.row + 1,
             cell.column + 1}};
}

Move Rules::move_in(const Note& note) {
    Move move;
    for (const PaintInfo& info : palette) {
        if (info.letter == note.letter) move.paint = info.paint;
    }
    if (note[0] > 0) move.where.row = note[0] - 1;
    if (note[1] > 0) move.where.column = note[1] - 1;
    if (note[2] > 0) move.where.cell = Cell{note[2] - 1, note[3] - 1};
    return move;
}

Marks Rules::marks(const Session<Rules>& game) {
    Marks marks{pictures_mode, game.move_count()};
    if (game.playing() || !game.perfect()) return marks;
    // On a large board the player may beat the solver.
    marks.par = std::min(*game.perfect(), game.move_count());
    marks.grade = grade(game.move_count(), *marks.par);
    return marks;
}

CodeBits Drawing::bits_of(const Puzzle& puzzle) { return sized_bits('F', puzzle.size); }

std::optional<Puzzle> Drawing::puzzle_in(CodeBits bits) {
    return bits.letter() == 'F' ? std::optional{Puzzle{take_size(bits)}} : std::nullopt;
}

Note Drawing::note_of(const Move& move) {
    const auto* edit = std::get_if<Edit>(&move);
    if (!edit) return Rules::note_of(std::get<paint::Move>(move));
    Note note{'D', {edit->size.columns, edit->size.rows}};
    for (const auto& [cell, paint] : edit->dabs)
        note.numbers.insert(note.numbers.end(),
                            {index_of(paint) + 1, cell.row + 1, cell.column + 1});
    return note;
}

Drawing::Move Drawing::move_in(const Note& note) {
    if (note.letter != 'D') return Rules::move_in(note);
    Edit edit{{note[0], note[1]}};
    for (std::size_t index = 2; index < note.numbers.size(); index += 3) {
        const int well = std::clamp(note[index], 1, paint_count);
        edit.dabs.push_back(
            {{note[index + 1] - 1, note[index + 2] - 1}, static_cast<Paint>(well - 1)});
    }
    return edit;
}

Marks Drawing::marks(const Session<Drawing>& drawing) { return {.measure = drawing.move_count()}; }

}  // namespace parlour::paint
