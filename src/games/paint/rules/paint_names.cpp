#include "games/paint/rules/paint_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hsv.hpp"
#include "games/paint/rules/classic.hpp"

namespace parlour::paint {
namespace {

/// This names a box of colours in HSV space. Hues count from -15, so that the reds lie together.
struct NamedBox {
    std::string_view name;
    Range hue{-15, 344};
    Range saturation{0, 100};
    Range value{0, 100};
};

/// A colour takes the name of the first box that holds it.
constexpr std::array named_boxes{
    NamedBox{.name = "black", .value = {0, 16}},
    NamedBox{.name = "black", .saturation = {0, 45}, .value = {0, 25}},
    NamedBox{.name = "white", .saturation = {0, 7}, .value = {93, 100}},
    NamedBox{.name = "grey", .saturation = {0, 10}},
    NamedBox{.name = "grey", .saturation = {0, 22}, .value = {0, 75}},
    NamedBox{"pink", {-15, 11}, {0, 50}, {70, 100}},
    NamedBox{"brown", {0, 11}, {0, 60}, {0, 69}},
    NamedBox{"red", {-15, 11}},
    NamedBox{"brown", {12, 44}, {0, 100}, {0, 72}},
    NamedBox{"red", {12, 17}, {80, 100}},
    NamedBox{"cream", {25, 67}, {0, 33}, {85, 100}},
    NamedBox{"peach", {12, 32}, {0, 52}, {90, 100}},
    NamedBox{"tan", {12, 44}, {0, 60}, {0, 93}},
    NamedBox{"orange", {12, 39}},
    NamedBox{"olive", {40, 74}, {0, 100}, {0, 68}},
    NamedBox{"yellow", {40, 67}},
    NamedBox{"green", {68, 162}},
    NamedBox{"teal", {163, 192}, {0, 100}, {0, 72}},
    NamedBox{"turquoise", {163, 188}},
    NamedBox{"navy", {189, 254}, {0, 100}, {0, 42}},
    NamedBox{"blue", {189, 254}},
    NamedBox{"lilac", {255, 304}, {0, 40}, {75, 100}},
    NamedBox{"pink", {305, 344}, {0, 100}, {66, 100}},
    NamedBox{"purple"},
};

constexpr std::array<std::string_view, 19> families{
    "black", "grey",  "white", "cream",     "peach", "tan",  "brown",  "red",   "orange", "yellow",
    "olive", "green", "teal",  "turquoise", "blue",  "navy", "purple", "lilac", "pink"};

std::string_view family_name(Rgb colour) {
    constexpr int first_red = 345;
    const Hsv hsv = to_hsv(colour);
    return std::ranges::find_if(
               named_boxes,
               [&](const NamedBox& box) {
                   return box.hue.contains(hsv.hue < first_red ? hsv.hue : hsv.hue - 360) &&
                          box.saturation.contains(hsv.saturation) && box.value.contains(hsv.value);
               })
        ->name;
}

/// Returns the colour's family within this palette, where only the darkest black is called black,
/// and only the lightest white is called white.
std::string_view family_among(Rgb colour, const Palette& palette) {
    const std::string_view family = family_name(colour);
    if (family != "black" && family != "white") return family;
    const auto outdoes = [&](Pigment other) {
        return other && other != colour && family_name(*other) == family &&
               (shade_of(*other) < shade_of(colour)) == (family == "black");
    };
    if (std::ranges::none_of(palette.pigments(), outdoes)) return family;
    return family == "black" ? "charcoal" : "off-white";
}

}  // namespace

Shade shade_of(Rgb colour) {
    return {static_cast<int>(std::ranges::find(families, family_name(colour)) - families.begin()),
            299 * colour.red + 587 * colour.green + 114 * colour.blue, colour};
}

std::string name_of(Paint paint, const Palette& palette) {
    const Pigment own = palette[paint];
    if (!own) return "clear";
    const std::string_view family = family_among(*own, palette);
    const auto darkness = [](Rgb colour) { return std::pair{shade_of(colour).lightness, colour}; };
    std::size_t darker = 0;
    std::size_t members = 0;
    for (const Pigment other : palette.pigments()) {
        if (!other || family_among(*other, palette) != family) continue;
        ++members;
        if (darkness(*other) < darkness(*own)) ++darker;
    }
    constexpr std::array<std::array<std::string_view, 5>, 5> shades{{
        {""},
        {"dark ", "light "},
        {"dark ", "mid ", "light "},
        {"darkest ", "dark ", "light ", "lightest "},
        {"darkest ", "dark ", "mid ", "light ", "lightest "},
    }};
    return members > shades.size() ? fmt::format("{} {}", family, darker + 1)
                                   : fmt::format("{}{}", shades[members - 1][darker], family);
}

std::string paint_as_text(Paint paint, const Palette& palette) {
    if (palette.classic()) return {classic(paint).letter};
    return palette[paint] ? to_hex(*palette[paint]) : ".";
}

}  // namespace parlour::paint
