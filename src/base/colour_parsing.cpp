#include <algorithm>
#include <cmath>
#include <numbers>

#include <cstdlib>
#include "base/colour_names.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace parlour {
namespace {

/// An amount is a CSS number with its unit, which may be empty.
struct Amount {
    double number = 0;
    std::string_view unit;
};

std::optional<Amount> read_amount(std::string_view text) {
    if (text == "none") return Amount{};
    // The browser's library has no from_chars for fractions, and strtod alone would also read hex.
    const std::string digits{text.substr(0, text.find_first_not_of("0123456789.eE+-"))};
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    if (end == digits.c_str() || !std::isfinite(number)) return std::nullopt;
    return Amount{number, text.substr(end - digits.c_str())};
}

/// Reads a percentage, or a number up to `top`, as a fraction from 0 to 1. CSS would clamp a larger
/// value, but this refuses it as a likely typo.
Result<double> read_fraction(std::string_view text, std::string_view what, int top) {
    const std::optional<Amount> amount = read_amount(text);
    if (amount && (amount->unit.empty() || amount->unit == "%")) {
        const double fraction = amount->number / (amount->unit.empty() ? top : 100);
        if (fraction >= 0 && fraction <= 1) return fraction;
    }
    if (text.ends_with('%'))
        return fail("A percentage must be a number from 0 to 100, not {}.",
                    quote(text.substr(0, text.size() - 1)));
    return fail("{} must be a {}number from 0 to {}, not {}.", what, top == 255 ? "whole " : "",
                top, quote(text));
}

std::uint8_t to_byte(double fraction) {
    return static_cast<std::uint8_t>(std::lround(255 * fraction + 1e-9));
}

Result<Rgb> from_channels(const std::vector<std::string_view>& parts, bool in_function) {
    Rgb colour;
    for (const Channel channel : all_channels) {
        const std::string_view part = parts[static_cast<std::size_t>(channel)];
        // Bare fractions, as in "0.5, 0.5, 0.5", are more likely out of 1 than out of 255.
        if (const auto whole = parse_whole(part, name_of(channel), {0, 255});
            !whole && !in_function && !part.ends_with('%'))
            return fail(whole.error());
        const Result<double> fraction = read_fraction(part, name_of(channel), 255);
        if (!fraction) return fail(fraction.error());
        colour[channel] = to_byte(*fraction);
    }
    return colour;
}

Result<Rgb> from_hsl(const std::vector<std::string_view>& parts) {
    constexpr std::array<std::pair<std::string_view, double>, 6> turns{
        {{"", 360},
         {"deg", 360},
         {"°", 360},
         {"grad", 400},
         {"rad", 2 * std::numbers::pi},
         {"turn", 1}}};
    const std::optional<Amount> hue = read_amount(parts[0]);
    const auto unit =
        std::ranges::find_if(turns, [&](const auto& one) { return hue && one.first == hue->unit; });
    if (unit == turns.end())
        return fail("A hue is an angle, such as 180 or 0.5turn, not {}.", quote(parts[0]));
    const Result<double> saturation = read_fraction(parts[1], "Saturation", 100);
    const Result<double> lightness = read_fraction(parts[2], "Lightness", 100);
    if (!saturation || !lightness) return fail(saturation ? lightness.error() : saturation.error());

    Rgb colour;
    const double reach = *saturation * std::min(*lightness, 1 - *lightness);
    for (const Channel channel : all_channels) {
        // A channel is at its maximum within a sixth of a turn of its own hue, and at its minimum
        // beyond a third.
        const double away = std::abs(
            std::remainder(hue->number / unit->second - static_cast<int>(channel) / 3.0, 1));
        colour[channel] = to_byte(*lightness + reach * std::clamp(3 - 12 * away, -1.0, 1.0));
    }
    return colour;
}

tl::unexpected<Error> translucent(std::string_view text) {
    return fail(
        "{} is translucent, so its look depends on what lies under it. Give an opaque colour.",
        quote(text));
}

}  // namespace

Result<Rgb> parse_colour(std::string_view text) {
    std::string typed = lower_case(trim(text));
    if (typed.ends_with(';')) typed.pop_back();
    const bool hsl = typed.starts_with("hsl");
    const bool function = hsl || typed.starts_with("rgb");
    std::string inside = typed.substr(function ? (typed[3] == 'a' ? 4 : 3) : 0);
    if (function) std::ranges::replace(inside, '/', ' ');
    const std::vector<std::string_view> parts = split_list(inside);
    if (function && parts.size() == 4) {
        const Result<double> alpha = read_fraction(parts[3], "Alpha", 1);
        if (!alpha) return fail(alpha.error());
        if (*alpha < 1) return translucent(text);
    }
    if (function ? parts.size() == 3 || parts.size() == 4
                 : parts.size() == 3 && typed.find_first_of("0123456789") != std::string::npos)
        return hsl ? from_hsl(parts) : from_channels(parts, function);

    std::string name = typed;
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '-'; });
    if (const std::optional<Rgb> named = css_colour_named(name)) return *named;
    if (name == "transparent") return translucent(text);

    if (typed.starts_with("0x") && typed.size() == 8) typed.replace(0, 2, "#");
    const std::size_t alpha_digits =
        typed.starts_with('#') && (typed.size() == 5 || typed.size() == 9) ? typed.size() / 4 : 0;
    const std::string alpha = typed.substr(typed.size() - alpha_digits);
    // "255" is more likely one channel than the hex code #225555.
    const bool is_plain_number = typed.size() == 3 && plain_digits(typed);
    const Result<Rgb> hex = parse_hex(typed.substr(0, typed.size() - alpha_digits));
    if (hex && !is_plain_number && alpha.find_first_not_of("0123456789abcdef") == std::string::npos)
        return alpha.find_first_not_of('f') == std::string::npos ? hex : translucent(text);
    return fail(
        "{} is not a colour. Try six digits like #3A7BD5, or 58,123,213, or a name like teal.",
        quote(text));
}

}  // namespace parlour
