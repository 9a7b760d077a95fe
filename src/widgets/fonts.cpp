#include "widgets/fonts.hpp"

#include <cmath>

#include "base/embedded.hpp"
#include "platform/imgui_versions.hpp"

namespace parlour::ui {

bool Fonts::update(float scale) {
    if (!alphabet_.take_fetched() && scale == scale_) return false;
    scale_ = scale;
    ImGui::GetIO().Fonts->Clear();
    fallbacks_ = alphabet_.fallbacks();
    if (build()) return true;
    ImGui::GetIO().Fonts->Clear();
    fallbacks_.clear();
    return build();
}

bool Fonts::build() {
    ranges_ = {alphabet_.ranges(false), alphabet_.ranges(true)};
    for (const TextSize size : {TextSize::Small, TextSize::Body, TextSize::Title}) {
        for (const Weight weight : {Weight::Regular, Weight::Bold}) {
            // Titles are always bold, so the texture is spared the largest regular letters.
            const bool with_extras = size != TextSize::Title || weight == Weight::Bold;
            const auto add = [&](std::string_view file, int index, bool merge) {
                ImFontConfig config;
                config.FontDataOwnedByAtlas = false;
                config.OversampleH = scale_ < 2 ? 2 : 1;
                config.FontNo = index;
                config.MergeMode = merge;
                // The cast is safe, because the atlas does not write to data that it does not own.
                return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
                    const_cast<char*>(file.data()), static_cast<int>(file.size()),
                    pixel_height(size), &config, ranges_.at(with_extras ? 1 : 0).data());
            };
            const auto inter =
                weight == Weight::Bold ? embedded::bold_font() : embedded::regular_font();
            fonts_.at(static_cast<std::size_t>(size)).at(static_cast<std::size_t>(weight)) =
                add(inter.front().bytes, 0, false);
            if (!with_extras) continue;
            for (const Alphabet::Fallback& font : fallbacks_) add(*font.bytes, font.index, true);
        }
    }
    return platform::imgui::build_fonts();
}

float Fonts::pixel_height(TextSize size) const { return std::round(line_height(size) * scale_); }

}  // namespace parlour::ui
