#pragma once

#include <span>

#include "platform/background.hpp"
#include "ui/shell/shell.hpp"

namespace parlour::ui {

/// The whole interface, apart from the window: events go in, and a frame is left in the `Gui`.
class App {
public:
    App(const Launch& launch, platform::Gui& gui, platform::Background& background, Keeper& keeper,
        std::function<Date()> today);

    /// Adapts to the window. True if the fonts had to be rebuilt.
    bool fit(platform::PixelSize size, float content_scale);

    /// Handles every event, each in a frame of its own, so that none is lost however quick.
    void update(std::span<const platform::Event> events, double seconds);

    /// When the picture will next change by itself. None if it is at rest.
    std::optional<double> next_frame() const {
        return fitted_zoom_ == settings_.zoom ? motion_.next_frame() : 0;
    }
    Rgb background_colour() const { return theme_of(settings_.theme).background; }

    const Scene& scene() const { return scene_; }

private:
    void run_frame(const platform::KeyPress* press, double seconds);

    platform::Gui& gui_;
    platform::Background& background_;
    platform::PixelSize size_;
    Settings& settings_;
    int fitted_zoom_ = 0;
    Fonts fonts_;
    Focus focus_;
    Motion motion_;
    Scene scene_;
    Shell shell_;
};

}  // namespace parlour::ui
