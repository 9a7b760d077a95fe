#include "games/change/rules/coins.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include <fmt/ranges.h>
#include "base/text.hpp"

namespace parlour::change {
namespace {

bool strip_suffix(std::string_view& text, std::initializer_list<std::string_view> suffixes) {
    for (const std::string_view suffix : suffixes) {
        if (!lower_case(text).ends_with(suffix)) continue;
        text = trim(text.substr(0, text.size() - suffix.size()));
        return true;
    }
    return false;
}

bool strip_currency_sign(std::string_view& text) {
    const std::initializer_list<std::string_view> signs{"$", "€", "£"};
    for (const std::string_view sign : signs) {
        if (!text.starts_with(sign)) continue;
        text = trim(text.substr(sign.size()));
        return true;
    }
    return strip_suffix(text, signs);
}

/// Converts dollars, such as "1.25" or "5", to the digits of that many cents.
std::optional<std::string> dollars_to_cents(std::string_view text) {
    const std::size_t point = std::min(text.find('.'), text.size());
    std::string cents{text.substr(std::min(point + 1, text.size()))};
    if (cents.size() > 2 || (point == 0 && cents.empty())) return std::nullopt;
    cents.resize(2, '0');
    const std::optional<std::string> dollars =
        plain_digits(point == 0 ? "0" : text.substr(0, point));
    if (!dollars) return std::nullopt;
    return *dollars + cents;
}

std::optional<std::string> digits_of_cents(std::string_view text) {
    text = trim(text);
    if (strip_currency_sign(text)) return dollars_to_cents(text);
    strip_suffix(text, {"cents", "cent", "pence", "¢", "c", "p"});
    return plain_digits(text);
}

Result<Cents> parse_money(std::string_view typed, std::string_view what, Range range) {
    const std::string_view text = trim(typed);
    if (const std::optional<std::string> digits = digits_of_cents(text)) {
        if (const auto cents = parse_whole(*digits, what, range)) return cents;
    } else if (text.find_first_of(".,") != std::string_view::npos && !text.starts_with('-')) {
        return fail("{} {} is unclear. Give whole cents, such as 125, or money, such as $1.25.",
                    what, quote(typed));
    }
    return fail("{} must be a whole number of cents from {} to {}, not {}.", what,
                group_digits(range.low), group_digits(range.high), quote(typed));
}

}  // namespace

CoinSet::CoinSet(std::vector<Cents> coins) : values_(std::move(coins)) {
    std::ranges::sort(values_, std::greater{});
    values_.erase(std::ranges::unique(values_).begin(), values_.end());
}

Cents value_of(const Way& way, const CoinSet& coins) {
    return std::inner_product(way.begin(), way.end(), coins.values().begin(), Cents{0});
}

std::int64_t coin_count(const Way& way) { return std::reduce(way.begin(), way.end()); }

std::vector<Cents> coins_of(const Way& way, const CoinSet& coins) {
    std::vector<Cents> each;
    for (std::size_t index = 0; index < way.size(); ++index)
        each.insert(each.end(), way[index], coins[index]);
    return each;
}

std::string as_list(const Way& way, const CoinSet& coins) {
    return fmt::format("[{}]", fmt::join(coins_of(way, coins), ", "));
}

CoinSet coins_of(Currency currency) {
    if (currency == Currency::Us) return CoinSet{{25, 10, 5, 1}};
    return CoinSet{{200, 100, 50, 20, 10, 5, 2, 1}};  // The euro and the pound share their values.
}

Result<TypedCoins> parse_coins(std::string_view text, Cents amount) {
    if (const Result<void> clear = check_commas(text); !clear) return fail(clear.error());
    std::vector<Cents> values;
    std::vector<std::string> too_large;
    for (const std::string_view item : split_list(text)) {
        const std::string digits = digits_of_cents(item).value_or("");
        if (plain_digits(digits) &&
            !parse_whole(digits, "", {0, std::max(amount, coin_range.high)})) {
            too_large.push_back(digits.substr(digits.find_first_not_of('0')));
            continue;
        }
        const Result<Cents> coin = parse_money(item, "A coin", coin_range);
        if (!coin) return fail(coin.error());
        values.push_back(*coin);
    }
    if (values.empty() && too_large.empty() &&
        !(trim(text).starts_with('[') && trim(text).ends_with(']')))
        return fail("Give at least one coin, such as 25, 10, 5, 1.");
    CoinSet coins{std::move(values)};
    if (coins.size() > most_coins) {
        return fail("A set can have at most {} different coins, not {}.", group_digits(most_coins),
                    group_digits(std::ssize(coins)));
    }
    std::ranges::sort(too_large, std::greater{}, [](const std::string& digits) {
        return std::pair{digits.size(), std::string_view{digits}};
    });
    too_large.erase(std::ranges::unique(too_large).begin(), too_large.end());
    return TypedCoins{coins, too_large};
}

Result<Cents> parse_amount(std::string_view text, Range range) {
    if (trim(text).empty()) return fail("Give an amount, such as 56 or $1.25.");
    return parse_money(text, "The amount", range);
}

}  // namespace parlour::change
