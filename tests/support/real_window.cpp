#include "support/real_window.hpp"

#include <chrono>
#include <fstream>
#include <thread>

#include "base/text.hpp"

namespace parlour::testing {
namespace {

/// The limit only ends a test that has already failed; it measures nothing.
bool eventually(const std::function<bool()>& happened) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds{30};
    while (!happened()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return true;
}

/// Xvfb picks a free display and prints its number once it is ready.
std::string display_of(const std::filesystem::path& log) {
    std::string display;
    const auto announced = [&] {
        const std::string text = contents(log);
        for (const std::string_view line : split_lines(text)) {
            if (!line.empty() && line.find_first_not_of("0123456789") == std::string_view::npos)
                display = fmt::format(":{}", line);
        }
        return text.ends_with('\n') && (!display.empty() || text.starts_with("env: "));
    };
    if (!eventually(announced) || display.empty())
        throw std::runtime_error("Xvfb did not start (./run test installs it): " + contents(log));
    return display;
}

}  // namespace

RealWindow::RealWindow(const std::vector<std::string>& arguments, std::vector<std::string> wrapper)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp",
               "-noreset"},
              {}, scratch_.path() / "server.log"),
      display_(display_of(scratch_.path() / "server.log")),
      wrapper_(std::move(wrapper)) {
    start(arguments);
}

void RealWindow::start(const std::vector<std::string>& arguments) {
    std::filesystem::remove(scene_file());
    std::vector<std::string> command = wrapper_;
    command.emplace_back(PARLOUR_BINARY);
    command.insert(command.end(), arguments.begin(), arguments.end());
    program_.emplace(command,
                     std::vector<std::string>{"DISPLAY=" + display_,
                                              "PARLOUR_SCENE_FILE=" + scene_file().string(),
                                              "XDG_DATA_HOME=" + scratch_.path().string()},
                     scratch_.path() / "parlour.log", Process::Ending::Kill);
    control("Go to Settings");
    xdotool({"search", "--name", "^Parlour$", "windowmove", "0", "0", "windowfocus", "--sync",
             "mousemove", "1", "1"});
}

Process RealWindow::xdotool_meanwhile(const std::vector<std::string>& arguments) const {
    std::vector<std::string> command{"xdotool"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return Process{command, {"DISPLAY=" + display_}, scratch_.path() / "xdotool.log"};
}

void RealWindow::xdotool(const std::vector<std::string>& arguments) const {
    if (xdotool_meanwhile(arguments).wait() != 0)
        throw std::runtime_error(contents(scratch_.path() / "xdotool.log"));
}

void RealWindow::click(std::string_view name) const {
    const ui::Point place = control(name).centre();
    // The program ignores a quick second click at one place, if it would press something new.
    if (std::hypot(place.x - last_click_.x, place.y - last_click_.y) < 45)
        std::this_thread::sleep_for(std::chrono::milliseconds{450});
    click_at(last_click_ = place);
}

void RealWindow::click_at(ui::Point pixel) const {
    xdotool({"mousemove", std::to_string(std::lround(pixel.x)),
             std::to_string(std::lround(pixel.y)), "mousedown", "1", "mouseup", "1"});
}

void RealWindow::tab_to(std::string_view name) const {
    for (int presses = 0; focus_in(scene()) != name; ++presses) {
        REQUIRE(presses < 100);
        const std::string before = focus_in(scene());
        xdotool({"key", "Tab"});
        REQUIRE(eventually([&] { return focus_in(scene()) != before; }));
    }
}

int RealWindow::run(const std::vector<std::string>& command) const {
    return Process{command, {"DISPLAY=" + display_}, scratch_.path() / "other.log"}.wait();
}

void RealWindow::resize(int width, int height) const {
    const float before = area("Board's room").width;
    xdotool({"search", "--name", "^Parlour$", "windowsize", std::to_string(width),
             std::to_string(height)});
    REQUIRE(eventually([&] { return area("Board's room").width != before; }));
}

ui::Scene RealWindow::scene() const {
    ui::Scene scene;
    std::ifstream file{scene_file()};
    int role = 0;
    ui::Scene::Item item;
    ui::ItemState& state = item.state;
    while (file >> role >> item.pixels.x >> item.pixels.y >> item.pixels.width >>
               item.pixels.height >> state.checked >> state.disabled >> state.focused >>
               state.truncated &&
           std::getline(file.ignore(), item.name, '\t') && std::getline(file, state.value)) {
        item.role = static_cast<ui::Role>(role);
        scene.items.push_back(item);
    }
    return scene;
}

void RealWindow::expect(std::string_view words) const {
    INFO("Waiting for: ", std::string{words}, "\nThe screen shows:\n", words_on(scene()),
         contents(scratch_.path() / "parlour.log"));
    REQUIRE(eventually([&] { return has(words_on(scene()), words); }));
}

ui::Rect RealWindow::control(std::string_view name) const {
    std::optional<ui::Rect> rect;
    INFO("Waiting for the control: ", std::string{name}, "\n",
         contents(scratch_.path() / "parlour.log"));
    REQUIRE(eventually([&] { return (rect = find_control(scene(), name)).has_value(); }));
    return *rect;
}

ui::Rect RealWindow::area(std::string_view name) const {
    expect(name);
    return find_area(scene(), name).value();
}

bool RealWindow::eventually_shows(const std::function<bool(const Image&)>& passes) const {
    return eventually([&] { return passes(screenshot()); });
}

}  // namespace parlour::testing
