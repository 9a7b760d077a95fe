// The time that a whole frame takes, on every screen, in a real window.

#include <algorithm>

#include "bench/bench.hpp"
#include "games/paint/files/text_grid.hpp"
#include "games/paint/rules/classic.hpp"
#include "hosts/desktop/window.hpp"
#include "os/stopwatch.hpp"
#include "platform/renderer.hpp"
#include "support/player.hpp"
#include "support/tour.hpp"

namespace parlour::bench {
namespace {

/// The median, while the pointer crosses the window.
double frame_milliseconds(testing::Player& player, platform::Renderer& renderer,
                          desktop::Window& window) {
    std::vector<double> times;
    for (int frame = 0; frame < 40; ++frame) {
        const os::Stopwatch stopwatch;
        window.wait(0);
        renderer.draw(player
                          .send_hastily({platform::PointerMove{ui::to_float(32 * frame),
                                                               ui::to_float(20 * frame)}})
                          .background);
        window.present();
        times.push_back(1000 * stopwatch.seconds());
    }
    return median(times);
}

/// Noise, which has the most to draw.
paint::Board largest_board() {
    Random random{1};
    paint::Board board{{32, 32}};
    for (const paint::Cell cell : board.size().cells())
        board[cell] = random.pick(paint::classic_paints).paint;
    return board;
}

}  // namespace

void window_frames() {
    const desktop::Desktop desktop;
    desktop::Window window{desktop, {1280, 800}};
    testing::Player player{{}};
    platform::Renderer renderer{player.app().gui()};
    std::vector<std::pair<double, std::string>> screens;
    const auto visit = [&](std::string_view step, std::string_view note = "") {
        player.follow(step);
        screens.emplace_back(frame_milliseconds(player, renderer, window),
                             fmt::format("{}{}", step, note));
    };
    for (const char* step : testing::tour) visit(step);

    player.click({"Go to Settings", "Symbols: On", "Mark differences: On", "Go to Teach and make"});
    player.host().files["large.txt"] = picture::to_text_grid(largest_board());
    for (const char* step : {"Go to Open a picture", "File large.txt", "Edit in Studio", "Play It",
                             "Show it on the board", "Give Up", "Yes, Give Up", "Timeline"})
        visit(step, ", at 32×32 with symbols");
    player.click({"#ball/free", "Workbench", "Boxes slider"});
    player.press({platform::Key::End});
    visit("Play This", ", with 1,000 boxes");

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
