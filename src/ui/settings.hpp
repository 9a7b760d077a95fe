#pragma once

#include "ui/kit/theme.hpp"

namespace parlour::ui {

enum class ColourModel { Rgb, Hsv };

struct Settings {
    ThemeId theme = ThemeId::Dark;
    bool symbols = false;  ///< A shape on each of Quick Colour's paints.
    bool mark_differences = false;
    bool track_par = false;  ///< Says after each move whether par can still be made.
    ColourModel sliders = ColourModel::Rgb;
    bool motion = true;
    bool full_screen = false;
    int zoom = 100;  ///< Per cent.

    void zoom_by(int steps) {
        constexpr int step = 25;
        const int wanted = zoom + steps * step;
        if (wanted >= 75 && wanted <= 200) zoom = wanted;
    }
};

}  // namespace parlour::ui
