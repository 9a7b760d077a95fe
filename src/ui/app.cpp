#include "ui/app.hpp"

#include <algorithm>
#include <cmath>

#include "platform/window.hpp"

namespace parlour::ui {
namespace {

/// Pixels to a point. Large windows scale everything up, and nothing scales the window to less
/// than the smallest layout.
float choose_scale(platform::PixelSize size, float content_scale, int zoom) {
    const auto times = [&](platform::PixelSize reference) {
        return std::min(static_cast<float>(size.width) / static_cast<float>(reference.width),
                        static_cast<float>(size.height) / static_cast<float>(reference.height));
    };
    const float wanted =
        std::max(content_scale, times({1280, 800})) * static_cast<float>(zoom) / 100;
    // Steps keep a drag of the window's corner from rebuilding the fonts at every pixel.
    constexpr float step = 0.125F;
    return std::max(2 * step,
                    std::floor(std::min(wanted, times(platform::smallest_window)) / step) * step);
}

/// A text field keeps the keyboard, but for the keys that lead out of it.
bool leaves_text_field(platform::KeyPress press) {
    using platform::Key;
    if (press.key == Key::Tab || press.key == Key::Up || press.key == Key::Down ||
        press.key == Key::F1 || press.key == Key::F11)
        return true;
    const bool edits = press.key == Key::A || press.key == Key::C || press.key == Key::V ||
                       press.key == Key::X || press.key == Key::Y || press.key == Key::Z ||
                       press.key >= Key::Tab;
    return press.control && !edits;
}

}  // namespace

App::App(const Launch& launch, platform::Gui& gui, platform::Background& background, Keeper& keeper,
         std::function<Date()> today)
    : gui_(gui),
      background_(background),
      settings_(keeper.settings()),
      shell_(launch, keeper, background, std::move(today)) {}

bool App::fit(platform::PixelSize size, float content_scale) {
    // A minimised window has no size.
    if (size.width > 0 && size.height > 0) size_ = size;
    fitted_zoom_ = settings_.zoom;
    return fonts_.update(choose_scale(size_, content_scale, settings_.zoom));
}

void App::update(std::span<const platform::Event> events, double seconds) {
    for (const platform::Event& event : events) {
        const auto* press = std::get_if<platform::KeyPress>(&event);
        if (press && leaves_text_field(*press)) platform::Gui::stop_typing();
        if (const auto* drop = std::get_if<platform::FileDrop>(&event))
            shell_.open_file(drop->path);
        gui_.feed(event);
        run_frame(press, seconds);
        // Dear ImGui takes two more frames to open a window or to hand a text field the keyboard.
        if (press || std::holds_alternative<platform::PointerButton>(event))
            run_frame(nullptr, seconds);
        if (!std::holds_alternative<platform::PointerMove>(event)) run_frame(nullptr, seconds);
    }
    // Results from the background and new sizes also need a frame to settle.
    if (events.empty()) run_frame(nullptr, seconds);
    run_frame(nullptr, seconds);
    fonts_.alphabet().fetch(background_);
}

void App::run_frame(const platform::KeyPress* press, double seconds) {
    const bool typing = platform::Gui::typing();
    gui_.begin_frame(size_, seconds);
    motion_.begin_frame(seconds, settings_.motion);
    focus_.begin_frame();
    scene_.clear();
    const Theme& theme = theme_of(settings_.theme);
    apply_to_imgui(theme, fonts_.scale());
    Ui ui{theme, settings_, Painter{gui_, fonts_, scene_}, focus_, motion_, scene_};
    if (press && !typing) ui.key = *press;
    ui.escaped_field = press && typing && press->key == Key::Escape;
    shell_.draw(ui, {0, 0, static_cast<float>(size_.width) / fonts_.scale(),
                     static_cast<float>(size_.height) / fonts_.scale()});
    if (focus_.visible())
        scene_.items.push_back({Scene::Kind::Area, {}, "Focus = " + focus_.name()});
    if (ui.key) focus_.navigate(*ui.key);
    gui_.end_frame();
}

}  // namespace parlour::ui
