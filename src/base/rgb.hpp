#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour {

enum class Channel { Red, Green, Blue };
inline constexpr std::array all_channels{Channel::Red, Channel::Green, Channel::Blue};

/// An 8-bit sRGB colour.
struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    constexpr std::uint8_t& operator[](Channel channel) {
        if (channel == Channel::Red) return red;
        return channel == Channel::Green ? green : blue;
    }
    constexpr std::uint8_t operator[](Channel channel) const { return Rgb{*this}[channel]; }
    auto operator<=>(const Rgb&) const = default;
    void serialize(auto& archive) { archive(red, green, blue); }
};

constexpr Rgb rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

inline constexpr Rgb black = rgb(0x000000);
inline constexpr Rgb white = rgb(0xFFFFFF);

/// "Red", "Green" or "Blue".
std::string_view name_of(Channel channel);

/// "#FF8800".
std::string to_hex(Rgb colour);

/// Reads three or six hex digits, with or without a leading '#'.
Result<Rgb> parse_hex(std::string_view text);

/// The colour `amount` (0 to 1) of the way from one to the other.
Rgb mix(Rgb from, Rgb to, float amount);

}  // namespace parlour
