#include "games/paint/teaching/teaching.hpp"

#include <fmt/ranges.h>

#include <map>

#include "base/html.hpp"
#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"

namespace parlour::paint {
namespace {

std::string letter_of(Paint paint, const Palette& palette) {
    return palette.classic() ? paint_as_text(paint, palette)
                             : std::string{static_cast<char>('A' + index_of(paint))};
}

/// A board is drawn in units of a tenth of a cell, with its numbers above and left of the origin.
constexpr int pitch = 10;

/// A span is some cells of one paint, side by side or one above another.
struct Span {
    Cell first;
    Size size;
};

std::vector<Span> spans_of(const Selection& where, Size board) {
    std::vector<Span> spans;
    if (where.row) spans.push_back({{*where.row, 0}, {board.columns, 1}});
    if (where.column) spans.push_back({{0, *where.column}, {1, board.rows}});
    if (where.cell) spans.push_back({*where.cell, {1, 1}});
    return spans;
}

std::string outlines_of(std::span<const Span> spans) {
    std::string path;
    for (const auto& [first, size] : spans)
        path += fmt::format("M{0} {1}h{2}v{3}h-{2}z", pitch * first.column, pitch * first.row,
                            pitch * size.columns, pitch * size.rows);
    return path;
}

/// Returns a text whose characters stand in the middles of these cells. Numbers that would repeat
/// are left out.
std::string letters_in(std::span<const Cell> cells, std::string_view letter) {
    std::vector<int> across(cells.size());
    std::vector<int> down(cells.size());
    std::ranges::transform(cells, across.begin(),
                           [](Cell cell) { return pitch * cell.column + 5; });
    std::ranges::transform(cells, down.begin(), [](Cell cell) { return pitch * cell.row + 7; });
    while (down.size() > 1 && down.back() == down[down.size() - 2]) down.pop_back();
    return fmt::format(R"(<text x="{}" y="{}">{}</text>)", fmt::join(across, " "),
                       fmt::join(down, " "), std::string(cells.size(), letter.front()));
}

/// Paints the spans over whatever is under them.
std::string printed_paint(std::span<const Span> spans, Paint paint, const Palette& palette) {
    const bool bare = paint == palette.ground();
    // A tint leaves the letter readable on any paint, and spares ink.
    std::string shapes =
        fmt::format(R"(<path d="{}" fill="{}"/>)", outlines_of(spans),
                    to_hex(bare ? white : mix(palette[paint].value(), white, 0.5F)));
    if (bare) return shapes;
    std::string middles;
    std::vector<Cell> cells;
    for (const auto& [first, size] : spans) {
        middles += fmt::format("M{} {}l{} {}", pitch * first.column + 5, pitch * first.row + 5,
                               size.rows > 1 ? 0 : pitch * size.columns - 9,
                               size.rows > 1 ? pitch * size.rows - 9 : 0);
        for (const Cell cell : size.cells())
            cells.push_back({first.row + cell.row, first.column + cell.column});
    }
    // Neighbouring paints, such as red and blue, may print as one grey, so every other has discs.
    if (index_of(paint) % 2 == 1) shapes += fmt::format(R"(<path class="discs" d="{}"/>)", middles);
    return shapes + letters_in(cells, letter_of(paint, palette));
}

std::string printed_picture(const Board& board) {
    std::map<Paint, std::vector<Span>> spans;
    for (const Cell cell : board.size().cells()) {
        if (cell.column > 0 && board[{cell.row, cell.column - 1}] == board[cell]) {
            ++spans[board[cell]].back().size.columns;
        } else {
            spans[board[cell]].push_back({cell, {1, 1}});
        }
    }
    spans.erase(board.palette().ground());
    std::string shapes;
    for (const auto& [paint, its_spans] : spans)
        shapes += printed_paint(its_spans, paint, board.palette());
    return shapes;
}

/// Returns the lines between the cells, and the numbers of the rows and columns.
std::string printed_grid(Size size) {
    std::string lines;
    std::string numbers;
    for (int row = 0; row <= size.rows; ++row) {
        lines += fmt::format("M0 {}h{}", pitch * row, pitch * size.columns);
        if (row > 0)
            numbers += fmt::format(R"(<text x="-5" y="{}">{}</text>)", pitch * row - 3, row);
    }
    for (int column = 0; column <= size.columns; ++column) {
        lines += fmt::format("M{} 0v{}", pitch * column, pitch * size.rows);
        if (column > 0)
            numbers += fmt::format(R"(<text x="{}" y="-3">{}</text>)", pitch * column - 5, column);
    }
    return fmt::format(R"(<path class="grid" d="{}"/>{})", lines, numbers);
}

/// Wraps shapes in a drawing of a board, at most `most` millimetres across.
std::string board_drawing(Size size, double most, std::string_view shapes) {
    const double cell = std::min(8.0, most / (std::max(size.columns, size.rows) + 1));
    return fmt::format(
        R"(<svg class="board" viewBox="-11 -11 {} {}" style="width:{:.0f}mm">{}</svg>)",
        pitch * size.columns + 13, pitch * size.rows + 13, cell * (size.columns + 1.3), shapes);
}

/// A page draws a shape once, under a name, and refers to it after that. Names start with this, so
/// that different pictures' differ.
std::string name_for_shapes(const Board& target) {
    return fmt::format("p{:x}", Random::from_text(code_of(target)).next() >> 28);
}

std::string named(std::string_view name, std::string_view shapes) {
    return fmt::format(R"(<g id="{}">{}</g>)", name, shapes);
}

std::string again(std::string_view name) { return fmt::format(R"(<use href="#{}"/>)", name); }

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

std::string printed_worksheet(const Board& target, const Solution* solution) {
    constexpr int most_lines = 36;
    const std::string grid = name_for_shapes(target);
    return fmt::format(
        "<p>A move paints up to one row, one column and one cell, all in one colour, over whatever "
        "was there. {}"
        "Which move must come last? Here, {}</p><div>{}{}</div>{}",
        solution ? par_in_words(*solution) + ' ' : "", key_to_letters(target),
        board_drawing(target.size(), 84,
                      printed_picture(target) + named(grid, printed_grid(target.size()))),
        board_drawing(target.size(), 84, again(grid)),
        html::writing_lines(solution ? std::min(most_lines, (solution->length() + 4) / 3 * 3)
                                     : most_lines));
}

std::string printed_answer_key(const Board& target, const Solution& solution) {
    // Past this, a small picture of each move would be unreadable, or fill a book.
    const bool drawn = provable(target.size()) && solution.length() <= 32;
    const std::string grid = name_for_shapes(target);
    const auto board_after = [&](int moves) { return fmt::format("{}-{}", grid, moves); };
    std::string markup =
        fmt::format("<p>{} Other games may be as short.</p>", par_in_words(solution));
    for (int made = 0; const Move& move : solution.moves) {
        const std::vector<Span> spans = spans_of(move.where, target.size());
        const std::string before = made == 0 ? "" : again(board_after(made));
        ++made;
        const std::string shapes = fmt::format(
            R"({}{}<path class="moved" d="{}"/>)",
            named(board_after(made), before + printed_paint(spans, move.paint, target.palette())),
            again(grid), outlines_of(spans));
        markup += fmt::format(
            "<figure>{}<div><b>{}.</b> {}</div></figure>",
            drawn ? board_drawing(target.size(), 38, shapes) : "", made,
            fmt::format("{}: {}", name_of(move.paint, target.palette()), describe(move.where)));
    }
    return markup;
}

}  // namespace parlour::paint
