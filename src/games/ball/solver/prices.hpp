#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/numbers.hpp"
#include "base/random.hpp"

/// These solve the search in which every box that is opened must be paid for, the last one too.
namespace parlour::ball {

/// Box n's price, in dollars, is at index n - 1.
using Prices = std::vector<int>;

inline constexpr Range priced_box_counts{2, 20};
inline constexpr Range price_range{1, 99};

/// Holds, for every run of boxes, the least money that is sure to find a ball in it.
class Costs {
public:
    explicit Costs(Prices prices);

    int price(int box) const { return prices_[box - 1]; }
    Range all() const { return {1, std::ssize(prices_)}; }
    int par() const { return of(all()); }
    /// An empty run costs nothing.
    int of(Range run) const { return run.size() > 0 ? table_[run.low - 1][run.high - 1] : 0; }
    /// Returns the side of the box that costs more to search, or the lower side if they cost the
    /// same. A sly ball goes there. The side is empty only if the box is the whole run.
    Range costlier_side(Range run, int box) const;
    /// Returns the least money that is sure to be enough, if that box is opened first.
    int starting_with(Range run, int box) const { return price(box) + of(costlier_side(run, box)); }
    /// Of the boxes that are best to open first, returns the nearest to the middle.
    int best_box(Range run) const;

private:
    Prices prices_;
    std::vector<std::vector<int>> table_;
};

/// A habit is a simple way to choose a box, without looking ahead.
enum class Habit { Middle, MiddleByPrice, CheapNearMiddle };
inline constexpr std::array all_habits{Habit::Middle, Habit::MiddleByPrice, Habit::CheapNearMiddle};

std::string_view name_of(Habit habit);
/// Returns what a player with this habit pays to corner a sly ball, with the better of every tie.
int paid_by(Habit habit, const Costs& costs);
bool beats_every_habit(const Costs& costs);

/// Deals prices from $1 to $9.
Prices any_prices(Random& random, int boxes);
/// Deals prices on which no habit makes par, unless there are too few boxes for that.
Prices tricky_prices(Random& random, int boxes);
/// Reads a list such as "3, 9, 1, 4".
Result<Prices> parse_prices(std::string_view text);

/// Returns text such as "box 3" or "boxes 3 to 7".
std::string describe_run(Range run);
/// Names the best box to open, and says why it is.
std::string hint_text(const Costs& costs, Range run);

}  // namespace parlour::ball
