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

/// The channels are in sRGB, not in linear light.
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

/// Returns "Red", "Green" or "Blue".
std::string_view name_of(Channel channel);

/// Returns text such as "#FF8800".
std::string to_hex(Rgb colour);

/// Reads three or six hex digits, with or without a leading '#'.
Result<Rgb> parse_hex(std::string_view text);

/// Interpolates each channel. An `amount` of 0 returns `from`, and 1 returns `to`.
Rgb mix(Rgb from, Rgb to, float amount);

}  // namespace parlour
