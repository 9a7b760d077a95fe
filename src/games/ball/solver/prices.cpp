#include "games/ball/solver/prices.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"

namespace parlour::ball {
namespace {

std::vector<int> boxes_in(Range run) {
    std::vector<int> boxes(run.size());
    std::ranges::generate(boxes, [next = static_cast<int>(run.low)]() mutable { return next++; });
    return boxes;
}

/// This is in half boxes.
std::int64_t distance_from_middle(Range run, int box) {
    return std::abs(2 * std::int64_t{box} - run.low - run.high);
}

/// A habit opens a box for which this is least.
std::int64_t reluctance(Habit habit, const Costs& costs, Range run, int box) {
    const std::int64_t distance = distance_from_middle(run, box);
    if (habit == Habit::Middle) return distance;
    if (habit == Habit::CheapNearMiddle)
        return costs.price(box) + (distance > 2 ? price_range.high : 0);
    int lean = 0;
    for (const int other : boxes_in(run)) {
        if (other != box) lean += other < box ? -costs.price(other) : costs.price(other);
    }
    return std::abs(lean);
}

int paid_in(Range run, Habit habit, const Costs& costs) {
    if (run.size() <= 0) return 0;
    const std::vector<int> boxes = boxes_in(run);
    const auto reluctance_at = [&](int box) { return reluctance(habit, costs, run, box); };
    const std::int64_t least = reluctance_at(std::ranges::min(boxes, {}, reluctance_at));
    int paid = std::numeric_limits<int>::max();
    for (const int box : boxes) {
        if (reluctance_at(box) == least)
            paid = std::min(
                paid, costs.price(box) + paid_in(costs.costlier_side(run, box), habit, costs));
    }
    return paid;
}

}  // namespace

Costs::Costs(Prices prices)
    : prices_(std::move(prices)), table_(prices_.size(), std::vector<int>(prices_.size())) {
    // Each run is worked out after all the shorter runs that lie within it.
    for (std::int64_t low = all().high; low >= 1; --low) {
        for (std::int64_t high = low; high <= all().high; ++high)
            table_[low - 1][high - 1] = starting_with({low, high}, best_box({low, high}));
    }
}

Range Costs::costlier_side(Range run, int box) const {
    const Range lower{run.low, box - 1};
    const Range higher{box + 1, run.high};
    return of(lower) >= of(higher) ? lower : higher;
}

int Costs::best_box(Range run) const {
    return std::ranges::min(boxes_in(run), {}, [&](int box) {
        return std::pair{starting_with(run, box), distance_from_middle(run, box)};
    });
}

std::string_view name_of(Habit habit) {
    constexpr std::array names{"The middle box", "The middle by price",
                               "The cheapest near the middle"};
    return names.at(static_cast<std::size_t>(habit));
}

int paid_by(Habit habit, const Costs& costs) { return paid_in(costs.all(), habit, costs); }

bool beats_every_habit(const Costs& costs) {
    return std::ranges::all_of(all_habits,
                               [&](Habit habit) { return paid_by(habit, costs) > costs.par(); });
}

Prices any_prices(Random& random, int boxes) {
    Prices prices(boxes);
    for (int& price : prices) price = random.between(1, 9);
    return prices;
}

Prices tricky_prices(Random& random, int boxes) {
    constexpr int most_tries = 1000;
    Prices prices = any_prices(random, boxes);
    for (int tries = 1; tries < most_tries && !beats_every_habit(Costs{prices}); ++tries)
        prices = any_prices(random, boxes);
    return prices;
}

Result<Prices> parse_prices(std::string_view text) {
    const std::vector<std::string_view> typed = split_list(text);
    if (!priced_box_counts.contains(std::ssize(typed)))
        return fail("Give from {} to {} prices, such as 3,9,1,4, and not {}.",
                    priced_box_counts.low, priced_box_counts.high, typed.size());
    Prices prices(typed.size());
    for (std::size_t index = 0; index < typed.size(); ++index) {
        const auto price = parse_whole(typed[index].substr(typed[index].starts_with('$') ? 1 : 0),
                                       fmt::format("The price of box {}", index + 1), price_range);
        if (!price) return fail(price.error());
        prices[index] = static_cast<int>(*price);
    }
    return prices;
}

std::string describe_run(Range run) {
    if (run.size() == 1) return fmt::format("box {}", run.low);
    return fmt::format("boxes {} {} {}", run.low, run.size() == 2 ? "and" : "to", run.high);
}

std::string hint_text(const Costs& costs, Range run) {
    const int box = costs.best_box(run);
    if (run.size() == 1) return fmt::format("Open box {}: it is the only one left.", box);
    if (run.size() == 2)
        return fmt::format("Open box {}: with two left, a sly ball makes you pay for both.", box);

    std::string text = fmt::format(
        "Open box {}, for ${}. If the ball is lower, you pay at most ${} more, and if higher, ${}.",
        box, costs.price(box), costs.of({run.low, box - 1}), costs.of({box + 1, run.high}));
    const auto middle = static_cast<int>((run.low + run.high) / 2);
    if (const int extra = costs.starting_with(run, middle) - costs.of(run); extra > 0)
        text += fmt::format(" Box {}, in the middle, would cost ${} more.", middle, extra);
    return text;
}

}  // namespace parlour::ball
