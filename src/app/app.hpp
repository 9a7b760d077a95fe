#pragma once

#include <deque>

#include "app/double_click_guard.hpp"
#include "app/shell.hpp"

namespace parlour::ui {

/// Holds the result of one `App::tick`.
struct Tick {
    /// This is true if the `Gui` has a new picture, and false while a brief job's reply is awaited.
    bool finished = false;
    /// This is true if the tick only moved the pointer, or was part of a drag. The picture is then
    /// all that the player waits for.
    bool follows_pointer = false;
    Rgb background;
    /// The picture next changes by itself at this time on the host's clock. It is nullopt if
    /// nothing is moving.
    std::optional<double> next_frame;
    /// The host should tick at this time even with no input, so that the store can reconnect or a
    /// displayed time can update.
    std::optional<double> next_tick;
    Address address;
};

/// This is the whole user interface. It has no loop, thread, file or clock of its own: the host
/// supplies those.
class App {
public:
    App(platform::Host& host, const GameList& games, saves::StoredProgress stored,
        const Launch& launch);

    /// Handles the host's events, each in a frame of its own, so that none is lost however quick.
    Tick tick();

    platform::Gui& gui() { return gui_; }
    Settings& settings() { return settings_; }
    const Scene& scene() const { return scene_; }
    const Theme& theme() const;
    /// Returns the number of pixels in a point.
    float scale() const { return fonts_.scale(); }

private:
    struct Input {
        platform::Event event;
        double seconds = 0;
    };

    void take_events();
    void fit_to_display();
    void handle(const Input& input);
    void run_frame(const platform::Event* event);

    platform::Host& host_;
    platform::Gui gui_;
    platform::Jobs jobs_;
    std::vector<ShellRequest> requests_;
    std::string picture_folder_;
    saves::StoreClient store_;
    Settings settings_;
    saves::GameLog log_;
    saves::MyPuzzles my_puzzles_;
    Fonts fonts_;
    Focus focus_;
    Motion motion_;
    Scene scene_;
    Shell shell_;

    platform::Display display_ = host_.display();
    platform::PixelSize size_ = platform::smallest_window;
    Layout layout_ = Layout::Wide;
    std::deque<Input> input_;
    int pending_frames_ = 0;
    int screen_changes_ = 0;  ///< This is the shell's count, as of the last clearing of the focus.
    DoubleClickGuard double_click_;
};

}  // namespace parlour::ui
