#include "games/paint/rules/generator/patterns.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "games/paint/rules/generator/motifs.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour::paint {
namespace {

constexpr int picture_height = handout_size.rows;
constexpr int picture_width = handout_size.columns;

bool one_in(Random& random, int odds) { return random.between(1, odds) == 1; }

template <class PaintAt>
Board picture_of(const PaintAt& paint_at) {
    Board picture{handout_size};
    for (const Cell cell : handout_size.cells()) picture[cell] = paint_at(cell);
    return picture;
}

/// Returns where a cell lies in its quarter of the board, counted from the centre.
Cell folded(Cell cell) {
    return {from_middle(cell.row, picture_height), from_middle(cell.column, picture_width)};
}

/// Picks a sett, which is the order of a cloth's threads: 0 for a gap, or a kind of thread from 1
/// to `kinds`. The sett is symmetric or repeats, and about `threads` of its lines are not gaps.
std::vector<int> pick_sett(Random& random, int lines, int threads, int kinds, bool symmetric) {
    const int period = symmetric ? lines / 2 : random.between(3, lines == picture_height ? 5 : 4);
    const int filled = std::clamp((threads * period + lines / 2) / lines, 1, period - 1);
    std::vector<int> unit(period);
    const int first_kind = random.between(0, kinds - 1);
    for (int thread = 0; thread < filled; ++thread)
        unit[thread] = 1 + (first_kind + thread) % kinds;
    random.shuffle(unit);
    std::vector<int> sett(lines);
    for (int line = 0; line < lines; ++line) {
        sett[line] = unit[symmetric ? from_middle(line, lines) : line % period];
    }
    return sett;
}

struct Cloth {
    std::vector<int> rows;
    std::vector<int> columns;
};

Cloth pick_cloth(Random& random, int threads, int kinds) {
    const bool symmetric = !one_in(random, 3);
    const int across = threads + random.between(-1, 1);
    const int down = threads * 2 / 3 + random.between(-1, 1);
    Cloth cloth;
    cloth.rows = pick_sett(random, picture_height, across, kinds, symmetric);
    cloth.columns = pick_sett(random, picture_width, down, kinds, symmetric);
    return cloth;
}

/// Draws evenly spaced crosses, each over the last. There are `par` of them, so `par` must be at
/// most eight.
Board ribbons(Random& random, const Scheme& scheme, int par) {
    const int row_step = random.between(1, std::min(4, (picture_height - 1) / (par - 1)));
    const int column_step = random.between(1, (picture_width - 1) / (par - 1));
    const int top = random.between(0, picture_height - 1 - row_step * (par - 1));
    const int left = random.between(0, picture_width - 1 - column_step * (par - 1));
    const bool leftwards = one_in(random, 2);
    const std::array paints{scheme.main, scheme.second, scheme.accent};
    const int colours = random.between(2, 3);
    std::vector<Move> moves;
    for (int cross = 0; cross < par; ++cross) {
        const int column = left + column_step * (leftwards ? par - 1 - cross : cross);
        moves.push_back({paints[cross % colours], {top + row_step * cross, column}});
    }
    if (one_in(random, 2)) std::ranges::reverse(moves);
    Board picture{handout_size};
    for (const Cell cell : handout_size.cells()) picture[cell] = scheme.ground;
    for (const Move& move : moves) picture = painted(picture, move);
    return picture;
}

/// Draws stripes both ways, with each kind lying wholly above or below each other kind.
Board plaid(Random& random, const Scheme& scheme, int par) {
    const int kinds = random.between(2, 3);
    const Cloth cloth = pick_cloth(random, par * 3 / 4 + 1, kinds);
    const std::array paints{scheme.ground, scheme.main, scheme.second, scheme.accent};
    std::array row_layers{1, 3, 5};
    std::array column_layers{2, 4, 6};
    random.shuffle(row_layers);
    random.shuffle(column_layers);
    return picture_of([&](Cell cell) {
        const int row = cloth.rows[cell.row];
        const int column = cloth.columns[cell.column];
        if (row == 0 || column == 0) return paints[row + column];
        return paints[row_layers[row - 1] > column_layers[column - 1] ? row : column];
    });
}

/// Draws stripes that change colour where two of a kind cross, as gingham does.
Board check(Random& random, const Scheme& scheme, int par) {
    const int kinds = random.between(1, 2);
    const Cloth cloth = pick_cloth(random, random.between(par / 4, par / 3 + 1), kinds);
    const std::array stripes{scheme.ground, scheme.second, scheme.main};
    const std::array crossings{scheme.ground, scheme.main, scheme.accent};
    return picture_of([&](Cell cell) {
        const int row = cloth.rows[cell.row];
        const int column = cloth.columns[cell.column];
        return row == column ? crossings[row] : stripes[std::max(row, column)];
    });
}

/// Returns the strand that each line belongs to, counted from 1, or 0 for a gap.
std::vector<int> pick_strands(Random& random, int lines, int thickness, int gap, bool symmetric) {
    const int period = thickness + gap;
    const int offset = random.between(0, period - 1);
    std::vector<int> strands(lines);
    for (int line = 0; line < lines; ++line) {
        const int place = offset + (symmetric ? from_middle(line, lines) : line);
        if (place % period < thickness) strands[line] = 1 + place / period;
    }
    return strands;
}

/// Draws evenly spaced strands that pass over and under each other in turn.
Board weave(Random& random, const Scheme& scheme, int par) {
    const bool symmetric = one_in(random, 2);
    const int thickness = random.between(1, 2);
    const int gap = random.between(1, par < 10 ? 4 : 2);
    const int weft_thickness = one_in(random, 3) ? 3 - thickness : thickness;
    const std::vector<int> rows =
        pick_strands(random, picture_height, weft_thickness, gap, symmetric);
    const std::vector<int> columns = pick_strands(random, picture_width, thickness, gap, symmetric);
    const int shift = random.between(0, 1);
    const std::array wefts{scheme.second, one_in(random, 3) ? scheme.accent : scheme.second};
    return picture_of([&](Cell cell) {
        const int weft = rows[cell.row];
        const int warp = columns[cell.column];
        if (weft != 0 && (warp == 0 || (weft + warp) % 2 == shift)) return wefts[weft % 2];
        return warp != 0 ? scheme.main : scheme.ground;
    });
}

/// Picks paints for `count` bands side by side. The lower the par, the more are left as ground.
std::vector<Paint> pick_bands(Random& random, const Scheme& scheme, int count, int par) {
    std::vector<Paint> bands;
    while (std::ssize(bands) < count) {
        const Paint last = bands.empty() ? scheme.ground : bands.back();
        // An accent can be lost against the ground, so it only follows a strong colour.
        const Paint other = last == scheme.ground ? scheme.main : scheme.accent;
        const Paint colour = random.pick(std::array{scheme.main, scheme.second, other});
        const bool bare = random.between(0, 26) > par;
        bands.push_back(bare ? scheme.ground : colour);
    }
    return bands;
}

/// Draws nested rectangles, with corners that are plain, studded, or cut away.
Board frames(Random& random, const Scheme& scheme, int par) {
    const std::vector<Paint> bands = pick_bands(random, scheme, picture_height / 2, par + 4);
    const Paint stud = random.pick(std::array{scheme.ground, scheme.second, scheme.accent});
    const int studded_rings = random.between(0, 15);
    const int stretch = random.between(1, 2);
    return picture_of([&](Cell cell) {
        const auto [down, across] = folded(cell);
        const bool studded = down == across + stretch && (studded_rings >> across) % 2 == 1;
        const Paint paint = bands[std::max(down, across + stretch)];
        return studded && paint != scheme.ground ? stud : paint;
    });
}

int changes_along_rows(const Board& picture) {
    return static_cast<int>(std::ranges::count_if(picture.size().cells(), [&](Cell cell) {
        return cell.column > 0 && picture[cell] != picture[{cell.row, cell.column - 1}];
    }));
}

/// Draws bands that echo a diamond, a cross, a saltire or an hourglass about the centre.
Board medallion(Random& random, const Scheme& scheme, int par) {
    enum class Outline { Diamond, Lozenge, Cross, Saltire, Hourglass };
    using enum Outline;
    const Outline outline =
        random.pick(std::array{Diamond, Diamond, Lozenge, Cross, Saltire, Hourglass});
    const int stretch = random.between(0, 2);
    const auto band_of = [&](Cell cell) {
        const auto [row, across] = folded(cell);
        const int down = std::max(0, row - stretch);
        switch (outline) {
            case Diamond: return down + across;
            case Lozenge: return (row + stretch % 2) / 2 + across;
            case Cross: return std::min(down, across);
            case Saltire: return std::abs(row - stretch - across);
            case Hourglass: return across - down + picture_height / 2 - 1;
        }
        return 0;
    };
    const int count = random.between(3, 2 + par / 3);
    std::vector<Paint> bands = pick_bands(random, scheme, count, par + 4);
    bands.resize(picture_height, scheme.ground);
    const auto paint_at = [&](Cell cell) { return bands[band_of(cell)]; };
    // A busier picture is seldom within `par_range`, and proving so can take over a minute.
    constexpr int most_changes = 42;
    for (int band = count - 1; changes_along_rows(picture_of(paint_at)) > most_changes; --band) {
        bands[band] = scheme.ground;
    }
    return picture_of(paint_at);
}

/// Draws arrowheads or zigzags that repeat down the board.
Board chevrons(Random& random, const Scheme& scheme, int par) {
    using Profile = std::array<int, picture_width / 2>;
    const Profile drop =
        random.pick(std::array{Profile{0, 1, 2, 3}, Profile{0, 0, 1, 1}, Profile{0, 1, 1, 2},
                               Profile{0, 1, 2, 2}, Profile{0, 1, 1, 0}, Profile{0, 1, 2, 1}});
    const bool upside_down = one_in(random, 2);
    // Five would not divide the height, and gives pictures far above the range and slow to prove.
    const int period = random.pick(std::array{3, 4, 6});
    // Thin diagonals would have to be painted cell by cell.
    const bool diagonal = std::ranges::adjacent_find(drop) == drop.end();
    const int thickness = diagonal ? 2 : random.between(1, 2);
    const std::vector<Paint> bands = pick_bands(random, scheme, period, par);
    return picture_of([&](Cell cell) {
        const int row = upside_down ? picture_height - 1 - cell.row : cell.row;
        return bands[(row + drop[folded(cell).column]) / thickness % period];
    });
}

/// Draws a motif between matching borders.
Board sampler(Random& random, const Scheme& scheme, int par) {
    const HalfRows motif = pick_motif(random);
    const int margin = (picture_height - static_cast<int>(motif.size())) / 2;
    // A gap keeps the border clear of the motif.
    HalfRows rows = pick_border(random, std::min(margin - 1, par / 5));
    rows.resize(margin, "....");
    const HalfRows top = rows;
    rows.insert(rows.end(), motif.begin(), motif.end());
    rows.insert(rows.end(), top.rbegin(), top.rend());
    return picture_of([&](Cell cell) {
        return paint_of_stitch(rows[cell.row][picture_width / 2 - 1 - folded(cell).column], scheme);
    });
}

}  // namespace

std::vector<Family> pattern_families() {
    return {
        {"ribbons", {3, 7}, ribbons},     {"plaid", {3, 13}, plaid},
        {"check", {6, 20}, check},        {"weave", {4, 20}, weave},
        {"frames", {6, 20}, frames},      {"medallion", {8, 20}, medallion},
        {"chevrons", {12, 20}, chevrons}, {"sampler", {7, 20}, sampler},
    };
}

}  // namespace parlour::paint
