// The time that a whole frame takes, on every screen, in a real window.

#include <algorithm>

#include "bench/bench.hpp"
#include "picture/text_grid.hpp"
#include "platform/environment.hpp"
#include "platform/renderer.hpp"
#include "platform/stopwatch.hpp"
#include "platform/window.hpp"
#include "support/screen.hpp"
#include "support/tour.hpp"
#include "ui/app.hpp"

namespace parlour::bench {
namespace {

class TimedWindow {
public:
    explicit TimedWindow(const ui::Launch& launch)
        : keeper_(launch), app_(launch, gui_, background_, keeper_, platform::today) {
        app_.fit(window_.framebuffer_size(), 1);
        renderer_.emplace(gui_);
        settle({});
    }

    void settle(const std::vector<platform::Event>& events) {
        draw(events);
        while (keeper_.wait_until_written() || background_.wait_for_all()) draw({});
    }

    void click(std::string_view name) {
        const ui::Point at = testing::find_control(app_.scene(), name).value().centre();
        settle({platform::PointerMove{at.x, at.y}, platform::PointerButton{true},
                platform::PointerButton{false}});
    }

    /// The median, while the pointer crosses the window.
    double frame_milliseconds() {
        std::vector<double> times;
        for (int frame = 0; frame < 40; ++frame) {
            const platform::Stopwatch stopwatch;
            draw({platform::PointerMove{ui::real(32 * frame), ui::real(20 * frame)}});
            times.push_back(1000 * stopwatch.seconds());
        }
        return median(times);
    }

private:
    void draw(const std::vector<platform::Event>& events) {
        window_.wait_for_events(0);
        if (app_.fit(window_.framebuffer_size(), 1)) renderer_->upload_fonts();
        app_.update(events, clock_.seconds());
        renderer_->draw(app_.background_colour());
        window_.present();
    }

    ui::Keeper keeper_;
    platform::Desktop desktop_;
    platform::Window window_{desktop_, {1280, 800}};
    platform::Background background_{[] {}};
    platform::Gui gui_;
    ui::App app_;
    std::optional<platform::Renderer> renderer_;
    platform::Stopwatch clock_;
};

/// Noise, which has the most to draw.
paint::Board largest_board() {
    Random random{1};
    paint::Board board{{32, 32}};
    for (const paint::Cell cell : board.size().cells())
        board[cell] = random.pick(paint::palette).paint;
    return board;
}

}  // namespace

void window_frames(const std::filesystem::path& scratch) {
    testing::add_tour_files(scratch);
    std::ofstream{scratch / "large.txt"} << picture::to_text_grid(largest_board());
    TimedWindow window{{.folder = scratch}};
    std::vector<std::pair<double, std::string>> screens;
    const auto visit = [&](std::string_view step, std::string_view note = "") {
        window.click(step);
        screens.emplace_back(window.frame_milliseconds(), fmt::format("{}{}", step, note));
    };
    for (const char* step : testing::tour) visit(step);
    window.click("Symbols: On");
    for (const char* step : {"Go to Open a picture", "File large.txt", "Edit in Studio", "Play It",
                             "Mark differences", "Show it on the board", "Give Up", "Timeline"})
        visit(step, ", at 32×32 with symbols");
    for (const char* step : {"Go to Where Is the Ball?", "Boxes: Other"}) window.click(step);
    window.settle({platform::TextInput{'9'}, platform::TextInput{'9'}, platform::TextInput{'9'}});
    visit("Start", ", with 999 boxes");

    std::ranges::sort(screens, std::greater{});
    fmt::print(
        "| the slowest of {} screens, after clicking | ms a frame | frames a second "
        "|\n|---|---|---|\n",
        screens.size());
    screens.at(5) = {screens.at(screens.size() / 2).first, "the median screen"};
    for (const auto& [milliseconds, name] : std::span{screens}.first(6))
        fmt::print("| {} | {:.1f} | {:.0f} |\n", name, milliseconds, 1000 / milliseconds);
}

}  // namespace parlour::bench
