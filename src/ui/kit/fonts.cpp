#include "ui/kit/fonts.hpp"

#include <imgui.h>

#include <cmath>

#include "base/embedded.hpp"

namespace parlour::ui {
namespace {

/// First and last characters: Latin, Δ, dashes and quotes, …, €, arrows, minus, ≤, ≥ and stars.
constexpr std::array<ImWchar, 19> glyph_ranges{
    0x20,   0x17F,  0x394,  0x394,  0x2013, 0x2022, 0x2026, 0x2026, 0x20AC, 0x20AC,
    0x2190, 0x2193, 0x2212, 0x2212, 0x2264, 0x2265, 0x2605, 0x2606, 0};

}  // namespace

Fonts::Fonts(float scale) : scale_(scale) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = scale < 2 ? 2 : 1;
    for (const TextSize size : {TextSize::Small, TextSize::Body, TextSize::Title}) {
        for (const Weight weight : {Weight::Regular, Weight::Bold}) {
            const std::string_view file =
                (weight == Weight::Bold ? embedded::bold_font() : embedded::regular_font())
                    .front()
                    .bytes;
            // The atlas only reads data that it does not own.
            fonts_.at(static_cast<std::size_t>(size)).at(static_cast<std::size_t>(weight)) =
                atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                           static_cast<int>(file.size()), pixel_height(size),
                                           &config, glyph_ranges.data());
        }
    }
    atlas.Build();
}

float Fonts::pixel_height(TextSize size) const { return std::round(line_height(size) * scale_); }

}  // namespace parlour::ui
