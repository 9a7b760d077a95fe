#include "games/paint/solver/prices.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::paint {

double Account::cost(const Prices& prices) const {
    double total = moves;
    for (int paint = 0; paint < most_paints; ++paint) total += prices[paint] * bought[paint];
    return total;
}

PriceSearch::PriceSearch(double first_price) : next_(Prices{}) { next_->fill(first_price); }

void PriceSearch::learn(const Account& cheapest, int upper_bound) {
    plans_.push_back(cheapest);
    if (const double bound = cheapest.cost(*next_); bound > best_bound_) {
        best_bound_ = bound;
        best_ = *next_;
    }
    constexpr double least_gain = 0.03;
    // On a board with few blocks, tables are so cheap that they could starve the search for ever.
    constexpr std::size_t most_tables = 32;
    next_.reset();
    if (plans_.size() == most_tables) return;
    double gain = (upper_bound - best_bound_) / 2;
    while (!next_ && gain >= least_gain) {
        next_ = prices_reaching(best_bound_ + gain, gain / 10);
        gain *= 0.6;
    }
}

std::optional<Prices> PriceSearch::prices_reaching(double level, double slack) const {
    constexpr int most_steps = 300;
    // Further away than this, the known plans say little about the bound.
    constexpr double trusted = 0.35;
    Prices prices = best_;
    for (int step = 0; step < most_steps; ++step) {
        const Account& cheapest = *std::ranges::min_element(
            plans_, {}, [&](const Account& plan) { return plan.cost(prices); });
        const double shortfall = level - cheapest.cost(prices);
        if (shortfall < slack) {
            const auto near = [&](double one, double two) {
                return std::abs(one - two) <= trusted;
            };
            return std::ranges::equal(prices, best_, near) ? std::optional{prices} : std::nullopt;
        }
        // Step just far enough to make that plan reach the level.
        double steepness = 0;
        for (int paint = 0; paint < most_paints; ++paint) {
            const int bought = cheapest.bought[paint];
            if (bought > 0 ? prices[paint] < 1 : prices[paint] > 0) steepness += bought * bought;
        }
        if (steepness == 0) break;
        for (int paint = 0; paint < most_paints; ++paint) {
            prices[paint] = std::clamp(
                prices[paint] + shortfall / steepness * cheapest.bought[paint], 0.0, 1.0);
        }
    }
    return std::nullopt;
}

}  // namespace parlour::paint
