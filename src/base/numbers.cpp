#include "base/numbers.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"

namespace parlour {
namespace {

bool all_digits(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return byte >= '0' && byte <= '9'; });
}

std::optional<std::int64_t> read_whole(std::string_view text) {
    const std::optional<std::string> digits = plain_digits(text);
    if (!digits) return std::nullopt;
    std::int64_t number = 0;
    const auto parsed = std::from_chars(digits->data(), digits->data() + digits->size(), number);
    if (parsed.ec != std::errc{}) return std::nullopt;
    return number;
}

}  // namespace

std::optional<std::string> plain_digits(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    std::string digits{text};
    const bool grouped = std::erase(digits, ',') > 0;
    if (digits.empty() || !all_digits(digits)) return std::nullopt;
    // "0,500" is a half with a decimal comma, never five hundred.
    if (grouped && (group_digits(digits) != text || digits.starts_with('0'))) return std::nullopt;
    return digits;
}

Result<std::int64_t> parse_whole(std::string_view text, std::string_view what, Range range) {
    const std::optional<std::int64_t> number = read_whole(text);
    if (number && range.contains(*number)) return *number;
    const std::string rule = fmt::format("{} must be a whole number from {} to {}", what,
                                         group_digits(range.low), group_digits(range.high));
    if (trim(text).empty()) return fail("{}, but it is empty.", rule);
    return fail("{}, not {}.", rule, quote(text));
}

Result<std::pair<int, int>> parse_size(std::string_view text, std::string_view what,
                                       std::string_view example, Range widths, Range heights) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos)
        return fail("{} takes a size such as {}, not {}.", what, example, quote(text));
    const auto width =
        parse_whole(text.substr(0, cross), fmt::format("The width in {}", what), widths);
    const auto height =
        parse_whole(text.substr(cross + 1), fmt::format("The height in {}", what), heights);
    if (!width || !height) return fail(width ? height.error() : width.error());
    return std::pair{static_cast<int>(*width), static_cast<int>(*height)};
}

Result<Decimal> parse_decimal(std::string_view text, std::string_view what, std::int64_t largest) {
    text = trim(text);
    const std::size_t point = std::min(text.find('.'), text.size());
    std::string fraction{text.substr(std::min(point + 1, text.size()))};
    const std::optional<std::int64_t> whole =
        point == 0 && !fraction.empty() ? 0 : read_whole(text.substr(0, point));
    if (whole && *whole <= largest && all_digits(fraction)) {
        if (fraction.find_first_not_of('0', Decimal::places) != std::string::npos) {
            return fail("{} can have at most {} decimal places, not {}.", what, Decimal::places,
                        quote(text));
        }
        fraction.resize(Decimal::places, '0');
        const Decimal number = Decimal::whole(*whole) + Decimal{std::stoll(fraction)};
        if (number <= Decimal::whole(largest)) return number;
    }
    return fail("{} must be a number from 0 to {}, not {}.", what, group_digits(largest),
                quote(text));
}

std::string to_string(Decimal number) {
    std::string text = fmt::format("{}.{:0{}}", number.millionths / Decimal::one,
                                   number.millionths % Decimal::one, Decimal::places);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace parlour
