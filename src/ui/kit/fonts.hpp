#pragma once

#include <array>

#include "ui/kit/theme.hpp"

struct ImFont;

namespace parlour::ui {

/// The theme's six fonts, drawn for one scale so that text is sharp.
class Fonts {
public:
    Fonts() = default;
    /// Replaces the fonts of the current Dear ImGui context. Call it between frames.
    explicit Fonts(float scale);

    float scale() const { return scale_; }
    ImFont* get(TextSize size, Weight weight) const {
        return fonts_.at(static_cast<std::size_t>(size)).at(static_cast<std::size_t>(weight));
    }
    float pixel_height(TextSize size) const;

private:
    float scale_ = 0;
    std::array<std::array<ImFont*, 2>, 3> fonts_{};
};

}  // namespace parlour::ui
