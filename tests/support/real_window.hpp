#pragma once

#include <functional>
#include <optional>

#include "base/image.hpp"
#include "support/process.hpp"
#include "support/screen.hpp"
#include "support/testing.hpp"

namespace parlour::testing {

/// The real binary on an Xvfb server of its own, played with xdotool. It learns where the controls
/// are from the scene file that the program writes whenever it comes to rest.
class RealWindow {
public:
    /// `wrapper` is a command that runs the program, such as one that sets a limit.
    explicit RealWindow(const std::vector<std::string>& arguments,
                        std::vector<std::string> wrapper = {});

    /// Ends the program with SIGKILL.
    void kill() { program_.reset(); }
    /// Starts it again, with the same data.
    void start(const std::vector<std::string>& arguments);
    /// Runs xdotool without waiting for it.
    Process xdotool_meanwhile(const std::vector<std::string>& arguments) const;
    std::filesystem::path data_directory() const { return scratch_.path() / "parlour"; }

    void xdotool(const std::vector<std::string>& arguments) const;
    /// Waits for the control to appear, then clicks it.
    void click(std::string_view name) const;
    void click_at(ui::Point pixel) const;
    /// Presses Tab until the control has the focus.
    void tab_to(std::string_view name) const;
    /// Runs another program on this display, and gives its exit status.
    int run(const std::vector<std::string>& command) const;
    Process& program() { return *program_; }
    /// Drags a file onto the window, as a file manager would.
    void drop(const std::filesystem::path& file) const;
    void resize(int width, int height) const;

    /// Waits until the screen shows the words, and throws if it never does.
    void expect(std::string_view words) const;
    ui::Scene scene() const;
    ui::Rect control(std::string_view name) const;
    ui::Rect area(std::string_view name) const;

    Image screenshot() const;
    /// Takes screenshots until one passes. False if none ever does.
    bool eventually_shows(const std::function<bool(const Image&)>& passes) const;
    std::filesystem::path scene_file() const { return scratch_.path() / "scene"; }

private:
    Scratch scratch_;
    Process server_;
    std::string display_;
    std::vector<std::string> wrapper_;
    std::optional<Process> program_;
    mutable ui::Point last_click_;
};

}  // namespace parlour::testing
