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

TEST_CASE("no rules stand before a board, and F1 gives them, with one sentence for stars") {
    for (const GameModule& game : all_games()) {
        Player player{{.address = std::string{game.key}}};
        CHECK_FALSE(player.offers("Close"));
        player.press({Key::F1});
        CHECK_HAS(player.words(), ui::stars_rule);
    }
    Player player{{.address = "knapsack/free"}};
    const ui::Point ball = find_control(player.scene(), "Ball 1").value().centre();
    player.press({Key::F1});
    player.click_at(ball);
    player.press({Key::Escape});
    CHECK_HAS(player.words(), "In the sack = $0");
}

TEST_CASE("Back takes one layer off at a time, down to the place that the player came from") {
    Player player{{}};
    player.click({"Go to Games", "Levels of Knapsack", "Play Weights", "Give Up", "Yes, Give Up",
                  "Review", "See the Table", "Go to Rules and keys"});
    for (const char* control : {"Timeline", "See the Table", "Review", "Play Weights",
                                "Play Knapsack", "Play Knapsack"}) {
        player.send({platform::GoBack{}});
        CAPTURE(std::string{control});
        CHECK(player.offers(control));
    }
}

TEST_CASE("the address of each screen leads back to it after a restart") {
    using Clicks = std::vector<std::string_view>;
    for (const Clicks& clicks : {Clicks{"Go to Games"},
                                 {"Go to Games", "Play Knapsack"},
                                 {"Play today's Change Maker"},
                                 {"#ball/levels"},
                                 {"#ball/levels", "Play One Lie"},
                                 {"#colour/free"},
                                 {"#change/free"},
                                 {"Go to Teach and make", "Go to Studio"},
                                 {"#ball", "Box 1"},
                                 {"Go to Settings"}}) {
        CAPTURE(clicks.back());
        const Scratch folder;
        std::string words;
        ui::Address address;
        {
            Player player{{.data_directory = folder.path()}};
            for (const std::string_view name : clicks) player.click(name);
            words = player.words();
            address = player.send_hastily({}).address;
        }
        const Player again{{.address = address.exact.empty() ? address.page : address.exact,
                            .data_directory = folder.path(),
                            .seed = 2}};
        CHECK(again.words() == words);
    }
}

TEST_CASE("Tab and Space work the controls") {
    Player player{{.address = "knapsack/free"}};
    player.press({Key::Right, Key::Space, Key::Tab, Key::Space, Key::Right, Key::Right, Key::Space,
                  Key::Enter});
    CHECK_HAS(player.words(), "That is the best: $11, from balls 1, 2 and 4!");
}

}  // namespace
}  // namespace parlour::testing
