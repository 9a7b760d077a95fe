#include "base/rgb.hpp"

#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace parlour {

std::string_view name_of(Channel channel) {
    constexpr std::array names{"Red", "Green", "Blue"};
    return names.at(static_cast<std::size_t>(channel));
}

std::string to_hex(Rgb colour) {
    return fmt::format("#{:02X}{:02X}{:02X}", colour.red, colour.green, colour.blue);
}

Result<Rgb> parse_hex(std::string_view text) {
    std::string digits{trim(text)};
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 3) {
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    }
    std::uint32_t value = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, value, 16).ptr != end) {
        return fail("A hex code is six digits from 0 to F, such as #3A7BD5, not {}.", quote(text));
    }
    return rgb(value);
}

Rgb mix(Rgb from, Rgb to, float amount) {
    Rgb mixed;
    for (const Channel channel : all_channels) {
        mixed[channel] = static_cast<std::uint8_t>(std::lround(
            std::lerp(static_cast<float>(from[channel]), static_cast<float>(to[channel]), amount)));
    }
    return mixed;
}

}  // namespace parlour
