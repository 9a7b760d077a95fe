#pragma once

#include <array>

#include "widgets/alphabet.hpp"
#include "widgets/theme.hpp"

struct ImFont;

namespace parlour::ui {

/// Holds the theme's six fonts, rasterised for one scale so that text is sharp.
class Fonts {
public:
    /// Replaces the fonts of the current Dear ImGui context if the scale or the alphabet has
    /// changed, and returns whether it did. Call it between frames.
    bool update(float scale);

    float scale() const { return scale_; }
    ImFont* get(TextSize size, Weight weight) const {
        return fonts_.at(static_cast<std::size_t>(size)).at(static_cast<std::size_t>(weight));
    }
    float pixel_height(TextSize size) const;
    Alphabet& alphabet() { return alphabet_; }

private:
    bool build();

    float scale_ = 0;
    std::array<std::array<ImFont*, 2>, 3> fonts_{};
    Alphabet alphabet_;
    /// Dear ImGui's font atlas points into these two members.
    std::vector<Alphabet::Fallback> fallbacks_;
    std::array<std::vector<unsigned short>, 2> ranges_;
};

}  // namespace parlour::ui
