#include "app/app.hpp"

#include <algorithm>
#include <cmath>

#include "app/app_settings.hpp"

namespace parlour::ui {
namespace {

/// Dear ImGui takes this many frames to open a window and size it to its contents, or to hand a
/// text field the keyboard.
constexpr int frames_to_settle = 3;

/// Pixels to a point. Large windows scale everything up, and nothing scales the window to less
/// than the smallest layout.
float choose_scale(platform::PixelSize size, float content_scale, int zoom) {
    const auto times = [&](platform::PixelSize reference) {
        return std::min(real(size.width) / real(reference.width),
                        real(size.height) / real(reference.height));
    };
    const float wanted = std::max(content_scale, times({1280, 800})) * real(zoom) / 100;
    // Steps keep a drag of the window's corner from rebuilding the fonts at every pixel.
    constexpr float step = 0.125F;
    return std::max(2 * step,
                    std::floor(std::min(wanted, times(platform::smallest_window)) / step) * step);
}

/// A text field keeps the keyboard, but for the keys that lead out of it.
bool leaves_text_field(KeyPress press) {
    if (press.key == Key::Tab || press.key == Key::Up || press.key == Key::Down ||
        press.key >= Key::F1)
        return true;
    const bool edits = press.key == Key::A || press.key == Key::C || press.key == Key::V ||
                       press.key == Key::X || press.key == Key::Y || press.key == Key::Z ||
                       press.key >= Key::Tab;
    return press.control && !edits;
}

}  // namespace

App::App(platform::Host& host, const GameList& games, saves::StoredProgress stored,
         const Launch& launch)
    : host_(host),
      gui_(host),
      jobs_(host),
      store_(jobs_, stored.trouble,
             [this](std::string news) { requests_.emplace_back(Warn{std::move(news)}); }),
      settings_(std::move(stored.settings),
                [this](SettingValues changed) { store_.tell(std::move(changed)); }),
      log_(games, stored, store_, host),
      own_puzzles_(std::move(stored.own_puzzles), store_, host),
      shell_(games, {host, jobs_, settings_, log_, own_puzzles_, requests_}, store_, launch) {
    if (stored.news) requests_.emplace_back(Warn{*stored.news});
    shell_.prepare();
    fit();
}

Tick App::tick() {
    frames_owed_ = std::max(frames_owed_, 1);
    take_events();
    while (true) {
        if (shell_.prepare()) frames_owed_ = frames_to_settle;
        if (shell_.waiting()) return {};
        fit();
        if (frames_owed_ > 0) {
            --frames_owed_;
            run_frame(nullptr);
        } else if (!input_.empty()) {
            handle(input_.front());
            input_.pop_front();
        } else {
            break;
        }
    }
    fonts_.alphabet().fetch(jobs_);
    host_.set_full_screen(settings_[full_screen_setting]);
    return {true, theme_of(settings_[theme_setting]).background, motion_.next_frame(),
            store_.keep_trying(host_.seconds())};
}

void App::take_events() {
    for (platform::Event& event : host_.take_events()) {
        auto* reply = std::get_if<platform::JobReply>(&event);
        if (!reply) {
            input_.push_back({std::move(event), host_.seconds()});
            continue;
        }
        frames_owed_ = frames_to_settle;
        if (const Result<void> delivered = jobs_.deliver(std::move(*reply)); !delivered)
            requests_.emplace_back(Warn{delivered.error().message});
    }
}

void App::fit() {
    const platform::Display display = host_.display();
    // A minimised window has no size.
    const bool resized = display.size.width > 0 && display.size.height > 0 && display.size != size_;
    if (resized) size_ = display.size;
    const bool new_fonts =
        fonts_.update(choose_scale(size_, display.scale, settings_[zoom_setting]));
    if (new_fonts) gui_.upload_fonts();
    if (resized || new_fonts) frames_owed_ = frames_to_settle;
}

void App::handle(const Input& input) {
    const platform::Event& event = input.event;
    if (!double_click_.lets_through(event, input.seconds, shell_.screens_shown())) return;
    const auto* press = std::get_if<KeyPress>(&event);
    if (press && leaves_text_field(*press)) platform::Gui::stop_typing();
    if (const auto* drop = std::get_if<platform::FileDrop>(&event)) shell_.open_file(drop->path);
    gui_.feed(event);
    run_frame(press);
    frames_owed_ = std::holds_alternative<platform::PointerMove>(event) ? 1 : frames_to_settle;
}

void App::run_frame(const KeyPress* press) {
    const bool typing = platform::Gui::typing();
    const Theme& theme = theme_of(settings_[theme_setting]);
    const double seconds = host_.seconds();
    apply_to_imgui(theme, fonts_.scale());
    gui_.begin_frame(size_, seconds);
    motion_.begin_frame(seconds, settings_[motion_setting]);
    focus_.begin_frame();
    scene_.items.clear();

    Ui ui{theme, settings_, Painter{gui_, fonts_, scene_}, focus_, motion_, scene_};
    if (press && !typing) ui.key = *press;
    ui.escaped_field = press && typing && press->key == Key::Escape;
    const Rect window{0, 0, real(size_.width) / fonts_.scale(),
                      real(size_.height) / fonts_.scale()};
    shell_.draw(ui, window);
    draw_tooltip(ui, window);
    if (ui.key) focus_.navigate(*ui.key);
    gui_.end_frame();
}

}  // namespace parlour::ui
