#include "base/perception.hpp"
#include "support/layout.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"
#include "support/tour.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("every screen holds from 800x600 to 3840x2160, in both themes") {
    for (const platform::PixelSize size :
         {platform::PixelSize{800, 600}, {1100, 620}, {1280, 800}, {1921, 1080}, {3840, 2160}}) {
        Player player{{}, size};
        // The themes differ only in colour, so they take turns.
        if (size.width == 1100 || size.width == 1921)
            player.click({"Go to Settings", "Theme: Light", "Go to Today"});
        check_layout(player.scene(), size);
        for (const std::string_view step : tour) {
            CAPTURE(step);
            player.follow(step);
            check_layout(player.scene(), size);
        }
    }
}

TEST_CASE("both themes are neutral grey, with text contrast of at least 4.5") {
    for (const ui::Theme& theme : {ui::dark_theme, ui::light_theme}) {
        for (const Rgb surface :
             {theme.background, theme.panel, theme.control, theme.control_hover}) {
            CHECK((surface.red == surface.green && surface.green == surface.blue));
            for (const Rgb ink : {theme.text, theme.muted, theme.accent, theme.problem})
                CHECK(contrast(ink, surface) >= 4.5);
        }
        CHECK(contrast(theme.on_accent, theme.accent) >= 4.5);
    }
}

TEST_CASE("rules show on a first visit but not on a named puzzle, and F1 brings them back") {
    Player player{on_seed("ball", "t")};
    CHECK_FALSE(player.offers("Got it"));
    player.press(control(Key::Digit5));
    CHECK_HAS(player.words(), "The sack has room");
    player.click("Got it");
    CHECK_FALSE(has(player.words(), "The sack has room"));

    const ui::Point ball = find_control(player.scene(), "Ball 1").value().centre();
    player.press({Key::F1});
    CHECK_HAS(player.words(), "The sack has room");
    player.click_at(ball);
    player.press({Key::Escape});
    CHECK_HAS(player.words(), "In the sack = $0");
}

TEST_CASE("Tab and Space work the controls") {
    Player player{{.game = "knapsack"}};
    player.press({Key::Right, Key::Space, Key::Tab, Key::Space, Key::Right, Key::Right, Key::Space,
                  Key::Enter});
    CHECK_HAS(player.words(), "That is the best: $11, from balls 1, 2 and 4!");
}

}  // namespace
}  // namespace parlour::testing
