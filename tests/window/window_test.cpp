#include <thread>

#include "base/sound.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/paint/rules/rules.hpp"
#include "support/boards.hpp"
#include "support/real_window.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

bool every_pixel(ui::Rect area, const auto& passes) {
    for (int y = 0; y < static_cast<int>(area.height); ++y) {
        for (int x = 0; x < static_cast<int>(area.width); ++x) {
            if (!passes(x, y, static_cast<int>(area.x) + x, static_cast<int>(area.y) + y))
                return false;
        }
    }
    return true;
}

/// Every pixel of the canvas, with margin, ring and hole each exactly a fifth.
bool shows_ring(const RealWindow& window, Rgb secret, Rgb ring) {
    return window.eventually_shows([&](const Image& screen) {
        const ui::Rect canvas = window.area("Canvas");
        const int across = static_cast<int>(canvas.width) / 5;
        const int down = static_cast<int>(canvas.height) / 5;
        return every_pixel(canvas, [&](int x, int y, int screen_x, int screen_y) {
            const int fifths_out = std::max(std::abs(x / across - 2), std::abs(y / down - 2));
            return screen.at(screen_x, screen_y) == (fifths_out == 1 ? ring : secret);
        });
    });
}

/// Every pixel of a board: its cells, and grey lines one pixel wide.
bool shows_board(const RealWindow& window, std::string_view name, const paint::Board& board) {
    window.xdotool({"mousemove", "1", "1"});
    return window.eventually_shows([&](const Image& screen) {
        const ui::Rect area = window.area(name);
        const int pitch = static_cast<int>(area.width) / board.size().columns;
        return every_pixel({area.x, area.y, area.width + 1, area.height + 1},
                           [&](int x, int y, int screen_x, int screen_y) {
                               const bool on_line = x % pitch == 0 || y % pitch == 0;
                               return screen.at(screen_x, screen_y) ==
                                      (on_line ? paint::outline_grey
                                               : board.pigment({y / pitch, x / pitch}).value());
                           });
    });
}

TEST_CASE("window: Guess the Colour is won, and the ring's pixels are exact at every size") {
    Random random = Random::from_text("ring");
    const Rgb secret = colour::random_puzzle(random, {}).secret;
    const RealWindow window{{"play", "colour", "--seed", "ring"}};
    window.click("Ring: Classic");
    window.click_at(window.area("Green track").at(1, 0.5F));
    window.expect("Green = 255");
    CHECK(shows_ring(window, secret, secret));
    window.xdotool({"key", "Return", "h"});
    window.expect("Hint 1: make red");
    CHECK(shows_ring(window, secret, rgb(0x00FF00)));
    for (const auto& [width, height] : {std::pair{800, 600}, {1903, 1177}, {1111, 777}}) {
        window.resize(width, height);
        CHECK(shows_ring(window, secret, rgb(0x00FF00)));
    }
    window.click("Red");
    window.xdotool(
        {"type", "--delay", "0", fmt::format("{}\t{}\t{}", secret.red, secret.green, secret.blue)});
    window.xdotool({"key", "Return"});
    window.expect("You got it in 2 guesses and 1 hint!");
}

TEST_CASE("window: Quick Colour starts white in both themes, and is won with exact pixels") {
    const Scratch scratch;
    const std::string grid = "RRRRR\nWBWWG\nYYYYY\nOBWPW\n";
    const RealWindow window{{"play", scratch.add("picture.txt", grid)}};
    CHECK(shows_board(window, "Board", paint::Board{{5, 4}}));
    CHECK(shows_board(window, "Target", board_of(grid)));
    window.click("Go to Settings");
    window.click("Theme: Light");
    window.click("Back");
    CHECK(shows_board(window, "Board", paint::Board{{5, 4}}));

    for (const char* name :
         {"Column 2", "Paint blue", "Row 1", "Paint red", "Row 3", "Paint yellow",
          "Row 2, column 5", "Paint green", "Row 4, column 1", "Paint orange"})
        window.click(name);
    window.xdotool({"key", "Right", "Right", "Right", "space", "6"});
    window.expect("Congratulations! You matched the target in 6 moves.");
    // A finished picture has no grid.
    const paint::Board picture = board_of(grid);
    CHECK(window.eventually_shows([&](const Image& screen) {
        const ui::Rect area = window.area("Board");
        const int pitch = static_cast<int>(area.width) / picture.size().columns;
        return every_pixel(area, [&](int x, int y, int screen_x, int screen_y) {
            return screen.at(screen_x, screen_y) == picture.pigment({y / pitch, x / pitch});
        });
    }));
}

TEST_CASE("window: a move's sound reaches ALSA's default device") {
    const Scratch scratch;
    const std::filesystem::path heard = scratch.path() / "heard";
    const std::string setup = scratch.add(
        "alsa.conf",
        fmt::format("pcm.default {{ type file; file \"{}\"; slave.pcm {{ type null }} }}",
                    heard.string()));
    const RealWindow window{{"play", "knapsack"}, {"env", "ALSA_CONFIG_PATH=" + setup}};
    window.click("Ball 1");
    const std::vector<float> samples = synthesise(Sound::Move);
    const std::string_view bytes{reinterpret_cast<const char*>(samples.data()),
                                 samples.size() * sizeof(float)};
    CHECK(window.eventually_shows([&](const Image& /*screen*/) {
        return exists(heard) && contents(heard).starts_with(bytes);
    }));
}

TEST_CASE("window: a handout picture is played with its listed cells" * needs_shared()) {
    const RealWindow window{{"play", shared("data/handout-targets/target2.png")}};
    CHECK(shows_board(window, "Target",
                      board_of(contents(shared("data/handout-targets/target2.txt")))));
}

TEST_CASE(
    "window: a large board shows its best known, takes moves while it searches, and can stop") {
    const Scratch scratch;
    Random random{1};
    const RealWindow window{
        {"play", scratch.add("noise.txt", picture::to_text_grid(random_board(random, {32, 32})))}};
    window.expect("Best known");
    window.xdotool({"key", "r", "1"});
    window.expect("Move = 1");
    // On a very slow machine the search may have ended by itself.
    if (const auto stop = find_control(window.scene(), "Stop Searching"))
        window.click_at(stop->centre());
    window.expect("Can you beat the best known?");
}

TEST_CASE("window: a file that is dropped on it is previewed and played") {
    const Scratch scratch;
    const std::string grid = "RRR\nWBW\n";
    const RealWindow window{{}};
    window.drop(scratch.add("το σχέδιο.txt", grid));
    window.expect("Par = 2");
    CHECK(shows_board(window, "Preview", board_of(grid)));
    window.xdotool({"key", "Return"});
    CHECK(shows_board(window, "Target", board_of(grid)));
}

TEST_CASE("window: an amount is typed, and its ways are listed") {
    const RealWindow window{{"play", "change"}};
    window.click("Free Play");
    window.click("Amount");
    window.xdotool({"type", "26"});
    window.expect("There are 13 ways to make change for 26¢.");
}

TEST_CASE("window: no quick key or click is lost") {
    const RealWindow window{{"play", code_of(board_of("RB\nGY"))}};
    std::vector<std::string> clicks;
    for (int move = 0; move < 20; ++move) {
        for (const char* name : {"Row 1", "Paint red"}) {
            const ui::Point at = window.control(name).centre();
            clicks.insert(clicks.end(),
                          {"mousemove", std::to_string(std::lround(at.x)),
                           std::to_string(std::lround(at.y)), "mousedown", "1", "mouseup", "1"});
        }
    }
    window.xdotool(clicks);
    window.expect("Moves = 20\n");
    window.xdotool({"key", "--delay", "0", "--repeat", "20", "r", "2"});
    window.expect("Moves = 40\n");
    window.xdotool({"key", "--delay", "0", "--repeat", "15", "ctrl+z"});
    window.expect("Moves = 25\n");
}

TEST_CASE("window: at rest, no frame is drawn") {
    const RealWindow window{{"play", "colour"}};
    window.click("Hex");
    window.xdotool({"type", "12"});
    window.expect("Hex = 12");
    // Each frame at rest writes the scene file anew, so a loop that never sleeps never passes.
    bool slept = false;
    for (int attempt = 0; attempt < 20 && !slept; ++attempt) {
        std::filesystem::remove(window.scene_file());
        std::this_thread::sleep_for(std::chrono::milliseconds{600});
        slept = !std::filesystem::exists(window.scene_file());
    }
    CHECK(slept);
}

}  // namespace
}  // namespace parlour::testing
