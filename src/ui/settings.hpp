#pragma once

#include "base/numbers.hpp"
#include "games/catalogue.hpp"
#include "games/colour/rules/rules.hpp"
#include "platform/input.hpp"
#include "ui/kit/theme.hpp"

namespace parlour::ui {

enum class ColourModel { Rgb, Hsv };

struct Settings {
    static constexpr Range zoom_range{75, 200};

    ThemeId theme = ThemeId::Dark;
    bool motion = true;
    bool full_screen = false;
    int zoom = 100;              ///< Per cent.
    platform::PixelSize window;  ///< Zero until there has been one.
    int rules_read = 0;          ///< A bit for each game.

    std::array<int, catalogue.size()> modes{};  ///< The activity that each game shows.

    bool symbols = false;  ///< A shape on each of Quick Colour's paints.
    bool mark_differences = false;
    bool track_par = false;  ///< Says after each move whether par can still be made.

    ColourModel sliders = ColourModel::Rgb;
    colour::Mode ring = colour::Mode::Live;
    colour::Level level = colour::Level::Relaxed;
    colour::HintStyle hints = colour::HintStyle::Graded;

    void zoom_by(int steps) {
        constexpr int step = 25;
        if (zoom_range.contains(zoom + steps * step)) zoom += steps * step;
    }

    /// Calls `visit(name, field, range)` for each setting. The names are stored, so they never
    /// change.
    void for_each(const auto& visit) {
        constexpr Range either{0, 1};
        visit("theme", theme, either);
        visit("motion", motion, either);
        visit("full_screen", full_screen, either);
        visit("zoom", zoom, zoom_range);
        visit("window_width", window.width, Range{0, 8192});
        visit("window_height", window.height, Range{0, 8192});
        visit("rules_read", rules_read, Range{0, 0xFFFF});
        for (const GameInfo& game : catalogue)
            visit(fmt::format("{}_mode", game.command), modes.at(static_cast<std::size_t>(game.id)),
                  Range{0, 9});
        visit("symbols", symbols, either);
        visit("mark_differences", mark_differences, either);
        visit("track_par", track_par, either);
        visit("sliders", sliders, either);
        visit("ring", ring, either);
        visit("level", level, Range{0, 2});
        visit("hints", hints, either);
    }
};

}  // namespace parlour::ui
