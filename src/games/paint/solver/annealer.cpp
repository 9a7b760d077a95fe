#include "games/paint/solver/annealer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace parlour::paint {
namespace {

int commonest(PaintCounts counts) {
    const int most = counts.most();
    int paint = 0;
    while (counts[paint] != most) ++paint;
    return paint;
}

/// A run is a sequence of consecutive lines in one paint. It needs as many moves as it has rows, or
/// columns if those are more.
class Run {
public:
    /// Returns whether the line fits into a move that the run already has.
    bool has_room(int paint, bool row) const {
        return paint == paint_ && (row ? rows_ < columns_ : columns_ < rows_);
    }
    void add(int paint, bool row) {
        if (paint != paint_) *this = {};
        paint_ = paint;
        ++(row ? rows_ : columns_);
    }
    int paint() const { return paint_; }
    /// Returns how many of the run's moves have no line in this direction yet.
    int gaps(bool row) const { return row ? columns_ - rows_ : rows_ - columns_; }

private:
    int paint_ = -1;
    int rows_ = 0;
    int columns_ = 0;
};

}  // namespace

Annealer::Annealer(const Problem& problem)
    : size_(problem.size()),
      paint_count_(problem.paint_count()),
      paints_(line_count()),
      changed_(line_count()) {
    for (int line = 0; line < line_count(); ++line) {
        const int length = is_row(line) ? size_.columns : size_.rows;
        for (int byte = 0; 8 * byte < length; ++byte) {
            std::array<PaintCounts, 8> paint{};
            std::array<PaintCounts, 8> changed{};
            for (int bit = 0, crossing = 8 * byte; bit < 8 && crossing < length;
                 ++bit, ++crossing) {
                const Cell cell =
                    is_row(line) ? Cell{line, crossing} : Cell{crossing, line - size_.rows};
                paint[bit] = PaintCounts::one(index_of(problem.target[cell]));
                if (problem.start[cell] != problem.target[cell]) changed[bit] = paint[bit];
            }
            // Each entry has one cell more than a later one.
            for (unsigned peeled = 255; peeled-- > 0;) {
                const int bit = std::countr_one(peeled);
                paints_[line][byte][peeled] = paints_[line][byte][peeled | 1U << bit] + paint[bit];
                changed_[line][byte][peeled] =
                    changed_[line][byte][peeled | 1U << bit] + changed[bit];
            }
        }
    }
}

PaintCounts Annealer::look_up(const std::vector<LineTable>& tables, int line,
                              LineMask peeled) const {
    const LineMask crossing = is_row(line) ? peeled >> size_.rows : peeled;
    const LineTable& table = tables[line];
    const PaintCounts low = table[0][crossing & 0xFF] + table[1][crossing >> 8 & 0xFF];
    if (std::max(size_.rows, size_.columns) <= 16) return low;
    return low + table[2][crossing >> 16 & 0xFF] + table[3][crossing >> 24 & 0xFF];
}

Annealer::Cost Annealer::cost(const Strokes& strokes) const {
    Cost cost;
    PaintCounts credits;
    const auto mend = [&](PaintCounts wrong) {
        cost.wrong_cells += wrong.sum();
        credits = credits.beyond(wrong);
    };
    LineMask peeled = 0;
    Run run;
    for (const auto [line, paint] : strokes) {
        mend(look_up(paints_, line, peeled).without(paint));
        if (!run.has_room(paint, is_row(line))) credits = credits + PaintCounts::one(paint);
        run.add(paint, is_row(line));
        peeled |= LineMask{1} << line;
    }
    for (int row = 0; row < size_.rows; ++row) {
        if ((peeled >> row & 1) == 0) mend(look_up(changed_, row, peeled));
    }
    // Each move gave a credit, and each wrong cell spent one or took a move of its own.
    cost.moves = cost.wrong_cells + credits.sum();
    return cost;
}

Annealer::Strokes Annealer::greedy_strokes(Random& random) const {
    Strokes strokes;
    Strokes best;
    Cost least = cost(best);
    LineMask peeled = 0;
    Run run;
    const int shakiness = random.between(2, 24);
    for (int turn = 0; turn < line_count(); ++turn) {
        Stroke pick;
        int lowest = std::numeric_limits<int>::max();
        for (int line = 0; line < line_count(); ++line) {
            if ((peeled >> line & 1) != 0) continue;
            const PaintCounts cells = look_up(paints_, line, peeled);
            const int paint = commonest(cells);
            // The price is in sixteenths of a wrong cell. Staying with a paint keeps the chance to
            // share a move.
            int price = 16 * cells.without(paint).sum() + random.between(0, shakiness);
            if (paint == run.paint()) price -= run.has_room(paint, is_row(line)) ? 24 : 4;
            if (price >= lowest) continue;
            lowest = price;
            pick = {line, paint};
        }
        strokes.push_back(pick);
        run.add(pick.paint, is_row(pick.line));
        peeled |= LineMask{1} << pick.line;
        if (const Cost now = cost(strokes); now < least) {
            least = now;
            best = strokes;
        }
    }
    return best;
}

Plan Annealer::greedy(Random& random, int tries) const {
    Strokes best;
    for (int trial = 0; trial < tries; ++trial) {
        Strokes strokes = greedy_strokes(random);
        if (cost(strokes) < cost(best)) best = std::move(strokes);
    }
    return plan_of(best);
}

void Annealer::mutate(Strokes& strokes, Random& random) const {
    const auto length = [&] { return static_cast<int>(strokes.size()); };
    const int kind = random.between(0, 15);
    if (kind < 4 && length() > 2) {
        // Move a few neighbours together, which keeps shared moves whole.
        const int first = random.between(0, length() - 2);
        const int middle = random.between(first + 1, length() - 1);
        const int last = random.between(middle + 1, std::min(length(), middle + 4));
        std::rotate(strokes.begin() + first, strokes.begin() + middle, strokes.begin() + last);
        return;
    }

    const int line = random.between(0, line_count() - 1);
    const auto old = std::ranges::find(strokes, line, &Stroke::line);
    const auto was_at = static_cast<int>(old - strokes.begin());
    if (old != strokes.end()) strokes.erase(old);
    if (kind == 4) return;

    const int place = kind < 10 ? random.between(0, length())
                                : std::clamp(was_at + random.between(-4, 4), 0, length());
    LineMask peeled = 0;
    for (int before = 0; before < place; ++before) peeled |= LineMask{1} << strokes[before].line;
    const PaintCounts cells = look_up(paints_, line, peeled);
    int paint = commonest(cells);
    if (const int other = random.between(0, paint_count_ - 1); cells[other] + 1 >= cells[paint])
        paint = other;
    strokes.insert(strokes.begin() + place, {line, paint});
}

Plan Annealer::anneal(const Plan& from, Random& random, std::int64_t steps,
                      const std::function<bool()>& should_stop) const {
    // Temperatures are in moves. At first, a change that loses a move is taken about one time in
    // fifty.
    constexpr double hottest = 0.25;
    constexpr double coldest = 0.1;
    constexpr double wrong_cell_weight = 0.2;
    const auto energy = [&](Cost cost) {
        return cost.moves + wrong_cell_weight * (cost.wrong_cells - cost.moves);
    };

    Strokes current = strokes_of(from);
    Cost current_cost = cost(current);
    Strokes best = current;
    Cost best_cost = current_cost;
    Strokes candidate;
    for (std::int64_t step = 0; step < steps && (step % 4096 != 0 || !should_stop()); ++step) {
        candidate = current;
        mutate(candidate, random);
        const Cost candidate_cost = cost(candidate);
        const double loss = energy(candidate_cost) - energy(current_cost);
        const double temperature =
            std::lerp(hottest, coldest, static_cast<double>(step) / static_cast<double>(steps));
        if (loss > 0 &&
            std::ldexp(static_cast<double>(random.next()), -64) >= std::exp(-loss / temperature))
            continue;
        std::swap(current, candidate);
        current_cost = candidate_cost;
        if (current_cost < best_cost) {
            best = current;
            best_cost = current_cost;
        }
    }
    return plan_of(best);
}

Annealer::Strokes Annealer::strokes_of(const Plan& plan) const {
    Strokes strokes;
    for (const Move& move : plan) {
        if (move.where.row) strokes.push_back({*move.where.row, index_of(move.paint)});
        if (move.where.column)
            strokes.push_back({size_.rows + *move.where.column, index_of(move.paint)});
    }
    return strokes;
}

Plan Annealer::plan_of(const Strokes& strokes) const {
    Plan plan;
    Run run;
    for (const auto [line, paint] : strokes) {
        const bool shares = run.has_room(paint, is_row(line));
        if (!shares) plan.push_back({static_cast<Paint>(paint)});
        Selection& where = plan[plan.size() - (shares ? run.gaps(is_row(line)) : 1)].where;
        if (is_row(line)) {
            where.row = line;
        } else {
            where.column = line - size_.rows;
        }
        run.add(paint, is_row(line));
    }
    return plan;
}

}  // namespace parlour::paint
