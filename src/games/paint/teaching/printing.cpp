#include "games/paint/teaching/teaching.hpp"

#include "base/html.hpp"
#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"

namespace parlour::paint {
namespace {

std::string letter_of(Paint paint, const Palette& palette) {
    return palette.classic() ? paint_as_text(paint, palette)
                             : std::string{static_cast<char>('A' + index_of(paint))};
}

/// Draws a board with numbered lines, at most `most` millimetres across. The cells of `moved` have
/// a second border.
std::string printed_board(const Board& board, double most, const Selection& moved = {}) {
    const auto [columns, rows] = board.size();
    const double pitch = std::min(8.0, most / (std::max(columns, rows) + 1));
    std::string shapes;
    for (int row = 1; row <= rows; ++row)
        shapes += html::label(pitch / 2, pitch * (row + 0.5), pitch * 0.55, std::to_string(row));
    for (int column = 1; column <= columns; ++column)
        shapes +=
            html::label(pitch * (column + 0.5), pitch / 2, pitch * 0.55, std::to_string(column));
    for (const Cell cell : board.size().cells()) {
        const double x = pitch * (cell.column + 1.5);
        const double y = pitch * (cell.row + 1.5);
        const bool bare = board[cell] == board.palette().ground();
        // A tint leaves the letter readable on any paint, and spares ink.
        shapes += html::box(x, y, pitch, pitch,
                            bare ? "none" : to_hex(mix(board.pigment(cell).value(), white, 0.5F)));
        if (moved.covers(cell)) shapes += html::box(x, y, pitch * 0.86, pitch * 0.86);
        // Neighbouring paints, such as red and blue, may print as one grey.
        if (!bare && index_of(board[cell]) % 2 == 1)
            shapes += html::circle(x, y, pitch * 0.42, "#fff");
        if (!bare)
            shapes += html::label(x, y, pitch * 0.62, letter_of(board[cell], board.palette()));
    }
    return html::drawing(pitch * (columns + 1), pitch * (rows + 1), shapes);
}

std::string key_to_letters(const Board& target) {
    const Palette& palette = target.palette();
    std::vector<std::string> entries;
    for (int index = 0; index + 1 < palette.size(); ++index) {
        if (std::ranges::count(target.pigments(), palette[paint_at(index)]) > 0)
            entries.push_back(fmt::format("{} is {}", letter_of(paint_at(index), palette),
                                          name_of(paint_at(index), palette)));
    }
    entries.push_back(fmt::format("an empty cell is {}, which is also a paint",
                                  name_of(palette.ground(), palette)));
    return list_in_words(entries) + '.';
}

std::string par_in_words(const Solution& solution) {
    return fmt::format("{} <b>{}</b>.", solution.proven() ? "Par is" : "The best known is",
                       count_of(solution.length(), "move"));
}

}  // namespace

std::string printed_worksheet(const Board& target, const Solution& solution) {
    return fmt::format(
        "<p>A move paints up to one row, one column and one cell, all in one colour, over whatever "
        "was there. {} "
        "Which move must come last? Here, {}</p><div>{}{}</div>{}",
        par_in_words(solution), key_to_letters(target), printed_board(target, 84),
        printed_board(target.cleared(), 84),
        html::writing_lines(std::min(36, (solution.length() + 4) / 3 * 3)));
}

std::string printed_answer_key(const Board& target, const Solution& solution) {
    // Past this, a small picture of each move would be unreadable, or fill a book.
    const bool drawn = provable(target.size()) && solution.length() <= 32;
    std::string markup =
        fmt::format("<p>{} Other games may be as short.</p>", par_in_words(solution));
    Board board = target.cleared();
    int number = 0;
    for (const Move& move : solution.moves) {
        board = painted(board, move);
        markup += fmt::format("<figure>{}<div><b>{}.</b> {}: {}</div></figure>",
                              drawn ? printed_board(board, 38, move.where) : "", ++number,
                              name_of(move.paint, target.palette()), describe(move.where));
    }
    return markup;
}

}  // namespace parlour::paint
