// A challenge is built by playing moves. Symmetric layers go on one at a time, and a layer stays
// only if the moves so far are still a perfect game. So the perfect game comes from the generator,
// and only par comes from the solver.

#include "games/paint/rules/generator/challenge.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "games/paint/rules/generator/quality.hpp"
#include "games/paint/rules/generator/schemes.hpp"

namespace parlour::paint {
namespace {

constexpr Cell centre{challenge_size.rows / 2, challenge_size.columns / 2};

/// Picks one or two moves in one paint, which leave a picture as symmetric as it was.
std::vector<Move> pick_layer(Random& random, Paint paint, int lines_per_move) {
    const bool rows = lines_per_move == 2 || (lines_per_move == 1 && random.between(0, 1) == 0);
    const bool columns = lines_per_move == 2 || (lines_per_move == 1 && !rows);
    if (random.between(0, 5) == 0) {
        Move middle{paint};
        if (rows) middle.where.row = centre.row;
        if (columns) middle.where.column = centre.column;
        if (lines_per_move == 0 || random.between(0, 1) == 0) middle.where.cell = centre;
        return {middle};
    }
    const Cell lines{random.between(1, centre.row), random.between(1, centre.column)};
    // A pair of single cells is symmetric both ways if it lies on a middle line.
    const std::array spares{Cell{random.between(1, centre.row), 0},
                            Cell{0, random.between(1, centre.column)}};
    const Cell spare = random.pick(spares);
    std::vector<Move> pair;
    for (const int side : {-1, 1}) {
        Selection& where = pair.emplace_back(Move{paint}).where;
        if (rows) where.row = centre.row + side * lines.row;
        if (columns) where.column = centre.column + side * lines.column;
        where.cell = Cell{centre.row + side * spare.row, centre.column + side * spare.column};
    }
    return pair;
}

/// Picks how many lines each move of the next layer paints. A long game must make the board's lines
/// last, and ends on single cells once they are used up.
int pick_line_count(Random& random, std::span<const Move> game, int par) {
    int lines_left = challenge_size.rows + challenge_size.columns;
    for (const Move& move : game)
        lines_left -= (move.where.row ? 1 : 0) + (move.where.column ? 1 : 0);
    const int moves_left = par - static_cast<int>(game.size());
    if (moves_left <= par / 5 && lines_left <= moves_left + 2 && random.between(0, 1) == 0)
        return 0;
    const int spare_lines = lines_left - (moves_left - par / 5);
    return spare_lines >= 4 && random.between(0, 2) > 0 ? 2 : 1;
}

int paints_in(const Board& picture) {
    const std::vector<Pigment> cells = picture.pigments();
    return static_cast<int>(std::set(cells.begin(), cells.end()).size());
}

/// Painting a line twice is never perfect.
bool repeats_a_line(const Move& move, std::span<const Move> game) {
    return std::ranges::any_of(game, [&](const Move& earlier) {
        return (move.where.row && move.where.row == earlier.where.row) ||
               (move.where.column && move.where.column == earlier.where.column);
    });
}

/// Returns whether at least two of the moves' single cells show. Lines alone make only a plaid.
bool has_jewels(const Challenge& grown) {
    std::vector<Move> lines = grown.perfect_game;
    for (Move& move : lines) move.where.cell.reset();
    return differences(painted(grown.picture.cleared(), lines), grown.picture).size() >= 2;
}

bool is_finished(const Challenge& grown) {
    // Much yellow on white looks washed out.
    const std::vector<Pigment> cells = grown.picture.pigments();
    const bool pale =
        5 * std::ranges::count(cells, grown.picture.palette()[Paint::Yellow]) > std::ssize(cells);
    return !pale && has_jewels(grown) && paints_in(grown.picture) == 4 &&
           is_well_coloured(grown.picture) && is_worth_solving(grown.picture, grown.perfect_game);
}

/// This says whether that many moves are perfect for a picture. The same layers come up often.
using Verdicts = std::map<std::pair<Board, std::size_t>, bool>;

/// Adds a random layer. Returns nullopt if the layer is unsuitable or the game is no longer
/// perfect.
std::optional<Challenge> with_layer(Challenge grown, Random& random, const Scheme& scheme, int par,
                                    Verdicts& perfect, const SolverControl& control) {
    std::vector<Move>& game = grown.perfect_game;
    const Paint paint =
        random.pick(std::array{scheme.main, scheme.main, scheme.second, scheme.second,
                               scheme.accent, scheme.accent, scheme.ground});
    const std::vector<Move> layer = pick_layer(random, paint, pick_line_count(random, game, par));
    // A single cell that changes nothing seldom makes a long game longer.
    const bool idle_cell =
        layer[0].where.cell &&
        painted(grown.picture,
                Move{paint, {layer[0].where.row, layer[0].where.column}})[*layer[0].where.cell] ==
            paint;
    if (std::ssize(game) + std::ssize(layer) > par || repeats_a_line(layer[0], game) ||
        (idle_cell && par > 10))
        return std::nullopt;
    grown.picture = painted(grown.picture, layer);
    game.insert(game.end(), layer.begin(), layer.end());
    if (5 * single_cell_moves(game, challenge_size) > par) return std::nullopt;
    // The longest games are the slowest to prove, so their other tests come first.
    if (std::ssize(game) == par && !is_finished(grown)) return std::nullopt;
    const auto [verdict, is_new] = perfect.try_emplace({grown.picture, game.size()});
    if (is_new)
        verdict->second =
            !can_be_painted_in_fewer(grown.picture, static_cast<int>(game.size()), control);
    return verdict->second ? std::optional{grown} : std::nullopt;
}

}  // namespace

std::optional<Challenge> make_challenge(Random random, int par, const SolverControl& control) {
    constexpr int tries_per_layer = 40;
    constexpr int tries_per_scheme = 600;
    while (true) {
        const Scheme scheme = pick_scheme(random, 0);
        Verdicts perfect;
        std::vector<Challenge> layers{{Board{challenge_size}}};
        for (int trial = 1, failures = 0; trial <= tries_per_scheme; ++trial) {
            std::optional<Challenge> next =
                with_layer(layers.back(), random, scheme, par, perfect, control);
            if (control.should_stop()) return std::nullopt;
            if (next && std::ssize(next->perfect_game) == par) return next;
            if (next) {
                layers.push_back(std::move(*next));
                failures = 0;
            } else if (++failures == tries_per_layer) {
                layers.resize(
                    std::max<std::ptrdiff_t>(1, std::ssize(layers) - random.between(1, 3)));
                failures = 0;
            }
        }
    }
}

Challenge challenge_for(Date date) {
    constexpr std::array<std::pair<int, int>, 7> week{
        {{5, 6}, {7, 7}, {8, 8}, {9, 10}, {11, 11}, {12, 13}, {14, 15}}};
    Random random = Random::from_text("challenge " + to_string(date));
    const auto [least, most] = week.at(days_since_monday(date));
    const int par = random.between(least, most);
    return make_challenge(random, par, {.parallel = false}).value();
}

}  // namespace parlour::paint
