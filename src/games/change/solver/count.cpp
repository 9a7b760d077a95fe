// The count is the coefficient of x^amount in 1 / ∏(1 − x^coin). Multiplying top and bottom by
// (1 + x^coin) for each odd coin makes the bottom a function of x², so only the terms on top that
// share the amount's parity matter, and every exponent can be halved. This is Bostan and Mori's
// method, and it takes log2(amount) passes.

#include "games/change/solver/count.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::change {
namespace {

/// This many big-number additions take a second or two.
constexpr std::int64_t most_additions = 100'000'000;
constexpr std::int64_t most_terms = 2'000'000;

/// Calls `multiply(coin, terms)` and `halve(parity, terms)` for each step of the method, where
/// `terms` is the length of the numerator after that step.
void walk_passes(Cents amount, std::span<const Cents> all_coins, const auto& multiply,
                 const auto& halve) {
    std::vector<Cents> coins{all_coins.begin(), all_coins.end()};
    std::ranges::sort(coins);  // Small coins first keep the numerator short for longest.
    std::int64_t terms = 1;
    for (; amount > 0; amount /= 2) {
        std::erase_if(coins, [&](Cents coin) { return coin > amount; });
        for (Cents& coin : coins) {
            if (coin % 2 == 0) {
                coin /= 2;
            } else {
                terms = std::min(terms + coin, amount + 1);
                multiply(coin, terms);
            }
        }
        terms = (terms + 1 - amount % 2) / 2;
        halve(amount % 2, terms);
    }
}

}  // namespace

CountingCost cost_of_counting(Cents amount, std::span<const Cents> coins) {
    CountingCost work;
    const auto measure = [&](Cents /*coin*/, std::int64_t terms) {
        work = {work.additions + terms, std::max(work.peak_terms, terms)};
    };
    walk_passes(amount, coins, measure, [](std::int64_t, std::int64_t) {});
    return work;
}

Result<Count> count_ways(Cents amount, std::span<const Cents> coins, const std::stop_token& stop) {
    const auto [additions, peak_terms] = cost_of_counting(amount, coins);
    if (additions > most_additions || peak_terms > most_terms) {
        return fail(
            "Counting these ways would take {} additions on {} numbers; the limits are {} and {}. "
            "Use a smaller amount, or fewer or smaller coins.",
            group_digits(additions), group_digits(peak_terms), group_digits(most_additions),
            group_digits(most_terms));
    }

    std::vector<Count> numerator{1};
    const auto multiply = [&](Cents coin, std::int64_t terms) {
        numerator.resize(terms);
        if (stop.stop_requested()) return;
        for (std::int64_t power = terms - 1; power >= coin; --power) {
            numerator[power] += numerator[power - coin];
        }
    };
    const auto halve = [&](std::int64_t parity, std::int64_t terms) {
        for (std::int64_t power = 0; power < terms; ++power) {
            numerator[power].swap(numerator[2 * power + parity]);
        }
        numerator.resize(terms);
    };
    walk_passes(amount, coins, multiply, halve);
    if (stop.stop_requested()) return fail("Counting was stopped.");
    return numerator.empty() ? Count{0} : numerator.front();
}

Result<Count> parse_count(std::string_view text, std::string_view what) {
    const std::optional<std::string> digits = plain_digits(text);
    if (!digits) return fail("{} must be a whole number, not {}.", what, quote(text));
    // The digits are read one by one, since Boost would read a leading zero as octal.
    Count count = 0;
    for (const char digit : *digits) count = count * 10 + (digit - '0');
    return count;
}

}  // namespace parlour::change
