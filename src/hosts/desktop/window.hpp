#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/image.hpp"
#include "platform/host.hpp"

struct GLFWwindow;

namespace parlour::desktop {

/// Holds the connection to the display. It must outlive the window, and whatever may wake the
/// window.
class Desktop {
public:
    /// Throws, with the reason, if there is no display.
    Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// These return the primary monitor's scale, and a window size that suits that monitor.
    float content_scale() const;
    platform::PixelSize suitable_size() const;
};

/// Owns a GLFW window with a current OpenGL 3.3 context. It queues every event as it arrives,
/// because polling the keys and buttons once a frame loses quick presses.
class Window {
public:
    /// Throws, with the reason, if there is no OpenGL 3.3.
    Window(const Desktop& desktop, platform::PixelSize size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    bool should_close() const;
    bool minimised() const;
    platform::PixelSize framebuffer_size() const;
    /// Returns the size to open with next time, which full screen does not change.
    platform::PixelSize windowed_size() const;
    /// Returns the monitor's scale, which is 2 on a "200%" screen.
    float content_scale() const;

    /// Sleeps until something happens or the time is up.
    void wait(std::optional<double> seconds) const;
    std::vector<platform::Event> take_events() { return std::exchange(events_, {}); }
    /// Makes `wait` return. Any thread may call it.
    static void wake();

    std::string clipboard() const;
    void set_clipboard(const std::string& text);
    void present();
    void set_full_screen(bool full_screen);
    void set_icon(const Image& icon);

private:
    struct Placement {
        int x = 0;
        int y = 0;
        platform::PixelSize size;
    };

    struct KeyState {
        std::optional<platform::KeyPress> press;
        bool down = false;
        double seconds = 0;
    };

    static Window& of(GLFWwindow* window);
    void on_key(int scancode, std::optional<platform::KeyPress> press, bool down);
    void queue(platform::Event event);
    void listen();

    std::vector<platform::Event> events_;
    std::map<int, KeyState> keys_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    std::optional<Placement> before_full_screen_;
};

}  // namespace parlour::desktop
