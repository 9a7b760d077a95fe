// This file converts games and drawings to what is stored: codes, move notations and assessments.

#include <bit>

#include "engine/code.hpp"
#include "engine/session.hpp"
#include "games/paint/rules/drawing.hpp"
#include "games/paint/solver/analysis.hpp"

namespace parlour::paint {
namespace {

CodeBits sized_bits(char letter, Size size) {
    CodeBits bits{letter};
    bits.put(size.columns - 1, 5);
    bits.put(size.rows - 1, 5);
    return bits;
}

Size take_size(CodeBits& bits) { return {bits.take(5) + 1, bits.take(5) + 1}; }

int bits_per_cell(const Palette& palette) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(palette.size() - 1)));
}

/// A stored move names its paint by these letters. The first seven are the classic paints'
/// initials.
constexpr std::string_view well_letters = "RBGYOPWhijklmnop";
static_assert(well_letters.size() == most_paints);

/// Writes the number of paints before the ground, whether the ground is transparent, and then each
/// of those paints' red, green and blue.
void write_palette(const Palette& palette, const auto& put) {
    put(palette.size() - 1, 4);
    put(palette[palette.ground()] ? 0 : 1, 1);
    for (const Pigment pigment : palette.pigments().first(palette.size() - 1)) {
        for (const Channel channel : all_channels) put(pigment.value()[channel], 8);
    }
}

std::optional<Palette> read_palette(const auto& take) {
    std::vector<Pigment> pigments(take(4), black);
    const Pigment ground = take(1) == 0 ? white : Pigment{};
    for (Pigment& pigment : pigments) {
        for (const Channel channel : all_channels)
            (*pigment)[channel] = static_cast<std::uint8_t>(take(8));
    }
    pigments.push_back(ground);
    return Palette::of(pigments);
}

}  // namespace

CodeBits Rules::to_code_bits(const Puzzle& puzzle) {
    const Board& target = puzzle.target.value();
    CodeBits bits = sized_bits(target.palette().classic() ? 'P' : 'Q', puzzle.size);
    if (bits.letter() == 'Q')
        write_palette(target.palette(), [&](int value, int width) { bits.put(value, width); });
    for (const Cell cell : puzzle.size.cells())
        bits.put(index_of(target[cell]), bits_per_cell(target.palette()));
    return bits;
}

std::optional<Puzzle> Rules::from_code_bits(CodeBits bits) {
    if (bits.letter() != 'P' && bits.letter() != 'Q') return std::nullopt;
    const Size size = take_size(bits);
    const std::optional<Palette> palette =
        bits.letter() == 'P' ? Palette{}
                             : read_palette([&](int width) { return bits.take(width); });
    if (!palette) return std::nullopt;
    Board target{size, *palette};
    for (const Cell cell : size.cells()) {
        target[cell] = paint_at(bits.take(bits_per_cell(*palette)));
        if (!palette->contains(target[cell])) return std::nullopt;
    }
    return puzzle_of(target);
}

std::string code_of(const Board& target) { return encode<Rules>(puzzle_of(target)); }

MoveNotation Rules::format_move(const Move& move) {
    const Cell cell = move.where.cell.value_or(Cell{-1, -1});
    return {well_letters.at(index_of(move.paint)),
            {move.where.row.value_or(-1) + 1, move.where.column.value_or(-1) + 1, cell.row + 1,
             cell.column + 1}};
}

Move Rules::parse_move(const MoveNotation& notation) {
    Move move;
    if (const std::size_t well = well_letters.find(notation.letter); well != std::string_view::npos)
        move.paint = paint_at(static_cast<int>(well));
    if (notation[0] > 0) move.where.row = notation[0] - 1;
    if (notation[1] > 0) move.where.column = notation[1] - 1;
    if (notation[2] > 0) move.where.cell = Cell{notation[2] - 1, notation[3] - 1};
    return move;
}

Assessment Rules::assess(const Session<Rules>& game) {
    Assessment assessment{pictures_mode, game.move_count()};
    if (game.playing() || !game.perfect()) return assessment;
    // On a large board the player may beat the solver.
    assessment.par = std::min(*game.perfect(), game.move_count());
    assessment.grade = grade_by_excess(game.move_count(), *assessment.par);
    return assessment;
}

CodeBits Drawing::to_code_bits(const Puzzle& puzzle) { return sized_bits('F', puzzle.size); }

std::optional<Puzzle> Drawing::from_code_bits(CodeBits bits) {
    return bits.letter() == 'F' ? std::optional{Puzzle{take_size(bits)}} : std::nullopt;
}

MoveNotation Drawing::format_move(const Move& move) {
    const auto* edit = std::get_if<Edit>(&move);
    if (!edit) return Rules::format_move(std::get<paint::Move>(move));
    MoveNotation notation{edit->palette ? 'E' : 'D', {edit->size.columns, edit->size.rows}};
    if (edit->palette)
        write_palette(*edit->palette,
                      [&](int value, int /*width*/) { notation.numbers.push_back(value); });
    for (const auto& [cell, paint] : edit->dabs)
        notation.numbers.insert(notation.numbers.end(),
                                {index_of(paint) + 1, cell.row + 1, cell.column + 1});
    return notation;
}

Drawing::Move Drawing::parse_move(const MoveNotation& notation) {
    if (notation.letter != 'D' && notation.letter != 'E') return Rules::parse_move(notation);
    Edit edit{{notation[0], notation[1]}};
    std::size_t index = 2;
    if (notation.letter == 'E')
        edit.palette = read_palette([&](int width) { return notation[index++] % (1 << width); });
    for (; index < notation.numbers.size(); index += 3) {
        const int well = std::clamp(notation[index], 1, most_paints);
        edit.dabs.push_back(
            {{notation[index + 1] - 1, notation[index + 2] - 1}, paint_at(well - 1)});
    }
    return edit;
}

Assessment Drawing::assess(const Session<Drawing>& drawing) {
    return {.measure = drawing.move_count()};
}

}  // namespace parlour::paint
