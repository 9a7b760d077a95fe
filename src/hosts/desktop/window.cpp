#include "hosts/desktop/window.hpp"

#include <fmt/core.h>
#include <glad/gl.h>
// glad must come first.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <span>
#include <stdexcept>
#include <utility>

#include "hosts/desktop/keymap.hpp"

namespace parlour::desktop {
namespace {

[[noreturn]] void throw_glfw_error(std::string_view advice) {
    const char* reason = nullptr;
    glfwGetError(&reason);
    throw std::runtime_error(fmt::format("{} ({})", advice, reason ? reason : "no reason given"));
}

/// Finds the monitor that contains the point, so that a window which was dragged to a projector
/// fills the projector.
GLFWmonitor* monitor_at(int x, int y) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span{monitors, monitors + count}) {
        int left = 0;
        int top = 0;
        glfwGetMonitorPos(monitor, &left, &top);
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        if (mode && x >= left && x < left + mode->width && y >= top && y < top + mode->height)
            return monitor;
    }
    return glfwGetPrimaryMonitor();
}

/// On Wayland a window's size is in points, and it has no position.
bool on_wayland() {
#ifdef GLFW_PLATFORM
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return false;
#endif
}

/// GLFW reports the pointer in window coordinates, which need not be pixels.
platform::PointerMove in_pixels(GLFWwindow* window, double x, double y) {
    int window_width = 0;
    int pixel_width = 0;
    glfwGetWindowSize(window, &window_width, nullptr);
    glfwGetFramebufferSize(window, &pixel_width, nullptr);
    const double scale = window_width > 0 ? static_cast<double>(pixel_width) / window_width : 1;
    return {static_cast<float>(x * scale), static_cast<float>(y * scale)};
}

}  // namespace

Desktop::Desktop() {
#ifdef GLFW_PLATFORM
    // GLFW 3.4 prefers Wayland, where it cannot tell which screen a window is on, or which keys
    // have been swapped. So X11 is tried first.
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    if (glfwInit() == GLFW_TRUE) return;
    glfwInitHint(GLFW_PLATFORM, GLFW_ANY_PLATFORM);
#endif
    if (glfwInit() == GLFW_FALSE) {
        throw_glfw_error(
            "There is no display to open a window on. Run Parlour from a desktop, or try "
            "'parlour play ball --text'.");
    }
}

Desktop::~Desktop() { glfwTerminate(); }

float Desktop::content_scale() const {
    float scale = 1;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return scale;
}

platform::PixelSize Desktop::suitable_size() const {
    platform::PixelSize size{1280, 800};
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return size;
    if (on_wayland()) return size;
    const float scale = content_scale();
    platform::PixelSize room;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
    const auto fit = [&](int wanted, int available, int least) {
        return std::max(least,
                        std::min(static_cast<int>(static_cast<float>(wanted) * scale), available));
    };
    return {fit(size.width, room.width, platform::smallest_window.width),
            fit(size.height, room.height, platform::smallest_window.height)};
}

Window::Window(const Desktop& /*desktop*/, platform::PixelSize size)
    : window_(nullptr, glfwDestroyWindow) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    // A full-screen window stays on the projector while the teacher works on another screen.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Parlour");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "parlour");
#ifdef GLFW_WAYLAND_APP_ID
    // This names the desktop file, from which Wayland takes the icon.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "games.parlour.Parlour");
#endif
    window_.reset(glfwCreateWindow(size.width, size.height, "Parlour", nullptr, nullptr));
    constexpr std::string_view no_opengl =
        "Parlour needs OpenGL 3.3. Install or update the graphics driver.";
    if (!window_) throw_glfw_error(no_opengl);
    glfwSetWindowSizeLimits(window_.get(), platform::smallest_window.width,
                            platform::smallest_window.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window_.get());
    if (gladLoadGL(glfwGetProcAddress) == 0) throw_glfw_error(no_opengl);
    glfwSwapInterval(1);
    listen();
}

Window& Window::of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

// On X11, GLFW drops a press that comes in the same millisecond as the key's last one, as presses
// from a macro or a remote desktop do. With sticky keys on it still reports the release, so a
// second release straight after the first stands for the lost press.
void Window::on_key(int scancode, std::optional<platform::KeyPress> press, bool down) {
    constexpr double straight_after = 0.25;
    KeyState& key = keys_[scancode];
    if (down) key.press = press;
    const bool lost = !down && !key.down && glfwGetTime() - key.seconds < straight_after;
    if (key.press && (down || lost)) queue(*key.press);
    key.down = down;
    key.seconds = glfwGetTime();
}

void Window::queue(platform::Event event) {
    // Of a run of moves only the last matters, unless they are drawing a line.
    constexpr std::size_t longest_line = 16;
    const bool dragging = glfwGetMouseButton(window_.get(), GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
    if (std::holds_alternative<platform::PointerMove>(event) &&
        events_.size() > (dragging ? longest_line : 0) &&
        std::holds_alternative<platform::PointerMove>(events_.back())) {
        events_.pop_back();
    }
    events_.push_back(std::move(event));
}

void Window::listen() {
    GLFWwindow* handle = window_.get();
    glfwSetWindowUserPointer(handle, this);
    glfwSetKeyCallback(handle, [](GLFWwindow* window, int key, int scancode, int action, int mods) {
        of(window).on_key(scancode,
                          translate_key(apply_keyboard_layout(key, scancode, mods),
                                        glfwGetKeyName(key, scancode), mods),
                          action != GLFW_RELEASE);
    });
    // When the window loses the focus, GLFW releases each held key. The real release would then be
    // mistaken for a lost press.
    glfwSetWindowFocusCallback(handle, [](GLFWwindow* window, int focused) {
        of(window).keys_.clear();
        if (focused == GLFW_TRUE) of(window).queue(platform::CameToFront{});
    });
    glfwSetInputMode(handle, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSetInputMode(handle, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
    glfwSetCharCallback(handle, [](GLFWwindow* window, unsigned int character) {
        of(window).queue(platform::TextInput{character});
    });
    glfwSetCursorPosCallback(handle, [](GLFWwindow* window, double x, double y) {
        of(window).queue(in_pixels(window, x, y));
    });
    glfwSetCursorEnterCallback(handle, [](GLFWwindow* window, int entered) {
        // A drag goes on outside the window.
        const bool dragging = glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
        if (entered == GLFW_FALSE && !dragging) of(window).queue(platform::PointerLeave{});
    });
    glfwSetMouseButtonCallback(handle, [](GLFWwindow* window, int button, int action, int) {
        if (button == GLFW_MOUSE_BUTTON_LEFT)
            of(window).queue(platform::PointerButton{action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle, [](GLFWwindow* window, double, double up) {
        of(window).queue(platform::Scroll{static_cast<float>(up)});
    });
    glfwSetDropCallback(handle, [](GLFWwindow* window, int count, const char** paths) {
        if (count > 0) of(window).queue(platform::FileDrop{paths[0], {paths + 1, paths + count}});
    });
}

bool Window::should_close() const { return glfwWindowShouldClose(window_.get()) == GLFW_TRUE; }

bool Window::minimised() const {
    return glfwGetWindowAttrib(window_.get(), GLFW_ICONIFIED) == GLFW_TRUE;
}

platform::PixelSize Window::framebuffer_size() const {
    platform::PixelSize size;
    glfwGetFramebufferSize(window_.get(), &size.width, &size.height);
    return size;
}

platform::PixelSize Window::windowed_size() const {
    if (before_full_screen_) return before_full_screen_->size;
    platform::PixelSize size;
    glfwGetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

float Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_.get(), &scale, nullptr);
    return scale;
}

void Window::wait(std::optional<double> seconds) const {
    // Events also come in while the clipboard is read, or the window changes.
    if (!events_.empty()) seconds = 0;
    if (!seconds) {
        glfwWaitEvents();
    } else if (*seconds > 0) {
        glfwWaitEventsTimeout(*seconds);
    } else {
        glfwPollEvents();
    }
}

void Window::wake() { glfwPostEmptyEvent(); }

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(window_.get());
    return text ? text : "";
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(window_.get(), text.c_str());
}

void Window::present() { glfwSwapBuffers(window_.get()); }

void Window::set_full_screen(bool full_screen) {
    if (full_screen == before_full_screen_.has_value() || !glfwGetPrimaryMonitor()) return;
    if (full_screen) {
        Placement& placement = before_full_screen_.emplace(Placement{});
        glfwGetWindowPos(window_.get(), &placement.x, &placement.y);
        glfwGetWindowSize(window_.get(), &placement.size.width, &placement.size.height);
        GLFWmonitor* monitor = on_wayland() ? glfwGetPrimaryMonitor()
                                            : monitor_at(placement.x + placement.size.width / 2,
                                                         placement.y + placement.size.height / 2);
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(window_.get(), monitor, 0, 0, mode->width, mode->height,
                             GLFW_DONT_CARE);
    } else {
        const Placement placement = *std::exchange(before_full_screen_, std::nullopt);
        glfwSetWindowMonitor(window_.get(), nullptr, placement.x, placement.y, placement.size.width,
                             placement.size.height, GLFW_DONT_CARE);
    }
}

void Window::set_icon(const Image& icon) {
    std::vector<unsigned char> rgba;
    for (const Rgb pixel : icon.pixels)
        rgba.insert(rgba.end(), {pixel.red, pixel.green, pixel.blue, 255});
    const GLFWimage image{icon.width, icon.height, rgba.data()};
    glfwSetWindowIcon(window_.get(), 1, &image);
}

}  // namespace parlour::desktop
