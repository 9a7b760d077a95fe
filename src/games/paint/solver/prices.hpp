#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/paint/rules/palette.hpp"

namespace parlour::paint {

/// A price is what a credit of one paint is worth, as a fraction of a move.
using Prices = std::array<double, most_paints>;

/// An account sums up a plan for pricing. The plan costs its moves, plus the credits that it buys,
/// less those that it sells.
struct Account {
    int moves = 0;
    std::array<int, most_paints> bought{};

    double cost(const Prices& prices) const;
};

/// This looks for the prices that give the highest bound. Each table's cheapest plan caps the bound
/// at all other prices too, so the next prices are those near the best so far at which every known
/// plan is dear. (This is the level method of convex optimisation.)
class PriceSearch {
public:
    /// Every credit starts at the same price.
    explicit PriceSearch(double first_price);

    /// Returns the prices to try next, or nullopt once no prices promise a better bound.
    const std::optional<Prices>& next() const { return next_; }
    /// Takes the outcome of a table at `next()`, and the length of the best known solution.
    void learn(const Account& cheapest, int upper_bound);

private:
    std::optional<Prices> prices_reaching(double level, double slack) const;

    std::optional<Prices> next_;
    Prices best_{};
    double best_bound_ = -1;
    std::vector<Account> plans_;
};

}  // namespace parlour::paint
