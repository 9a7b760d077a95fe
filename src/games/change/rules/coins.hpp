#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/numbers.hpp"

namespace parlour::change {

/// Amounts are in the currency's smallest unit.
using Cents = std::int64_t;

inline constexpr Range amount_range{0, 1'000'000'000'000'000'000};
inline constexpr Range coin_range{1, 100'000};
inline constexpr std::size_t most_coins = 1000;

/// Holds distinct positive coins, the largest first.
class CoinSet {
public:
    CoinSet() = default;
    /// Takes coins in any order. A repeated coin counts once.
    explicit CoinSet(std::vector<Cents> coins);

    const std::vector<Cents>& values() const { return values_; }
    std::size_t size() const { return values_.size(); }
    Cents operator[](std::size_t index) const { return values_[index]; }
    bool operator==(const CoinSet&) const = default;
    void serialize(auto& archive) { archive(values_); }

private:
    std::vector<Cents> values_;
};

/// A way holds how many of each coin are used, in the order of the `CoinSet`.
using Way = std::vector<std::int64_t>;

Cents value_of(const Way& way, const CoinSet& coins);
std::int64_t coin_count(const Way& way);
/// Returns the way's coins one by one, the largest first.
std::vector<Cents> coins_of(const Way& way, const CoinSet& coins);
/// Formats a way as the handout does: "[10, 5, 1]".
std::string as_list(const Way& way, const CoinSet& coins);

enum class Currency { Us, Euro, Uk };
CoinSet coins_of(Currency currency);

/// A payment is an amount and the coins to make it from.
struct Payment {
    Cents amount = 0;
    CoinSet coins;
    std::optional<Currency> currency;  ///< This is nullopt for made-up coins.

    void serialize(auto& archive) { archive(amount, coins, currency); }
};

/// Holds the coins that a user typed.
struct TypedCoins {
    CoinSet usable;
    /// These coins exceed both `coin_range` and the amount. They are kept as digits, largest first.
    std::vector<std::string> too_large;
};

Result<TypedCoins> parse_coins(std::string_view text, Cents amount);

/// Reads "125", "125¢", "1,000" or "$1.25". Refuses what could mean two things, such as "1.000".
Result<Cents> parse_amount(std::string_view text, Range range = amount_range);

}  // namespace parlour::change
