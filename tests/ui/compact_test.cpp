#include "app/screen_fit.hpp"
#include "games/ball/rules/rules.hpp"
#include "support/layout.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"
#include "support/tour.hpp"

namespace parlour::testing {
namespace {

using platform::ControlEvent;

/// A player with a touch screen, whose scene is a browser's.
class PhonePlayer : public Player {
public:
    PhonePlayer(const Start& start, platform::PixelSize size, float scale = 1)
        : Player(start, size), size_(size), scale_(scale) {
        host().browser = true;
        host().screen = {size, scale, true};
        send({});
    }

    /// Scrolls to a control and taps it, and checks the screen that follows.
    void tap(std::string_view name) {
        CAPTURE(name);
        const ui::Scene::Item item = item_named(name);
        for (const ui::Scene::Scroller list : std::vector{scene().scrollers}) {
            if (list.id != item.scroller) continue;
            const ui::Point to = list.offset + item.unclipped.centre() - list.viewport.centre();
            send({ControlEvent{ControlEvent::Kind::ScrollTo,
                               list.id,
                               {},
                               {std::max(0.0F, to.x), std::max(0.0F, to.y)}}});
        }
        click(name);
        check();
    }

    /// Here, many of the tour's controls are a few taps away.
    void take(std::string_view step) {
        if (step == "F2" || step == "Another File") return;
        if (step.starts_with("File ")) {
            send({platform::FileDrop{std::string{step.substr(step.find(' ') + 1)}}});
            return check();
        }
        // A picture was opened from the home page.
        if (step == "Mode: Match") take("Go to Quick Colour");
        if (step == "Go to Rules and keys") step = "Rules";
        if (step == "Go to Today") step = "Home";
        const bool elsewhere = step.starts_with("Go to") || step == "Home";
        for (int round = 0; round < 3; ++round) {
            for (const char* way :
                 {"Got it", "Close", elsewhere ? "Back" : "More", elsewhere ? "Home" : ""}) {
                if (!offers(step) && offers(way)) tap(way);
            }
        }
        if (step != "Home" || offers(step)) tap(step);
    }

    ui::Scene::Item item_named(std::string_view name) const {
        const auto found = std::ranges::find_if(scene().items, [&](const ui::Scene::Item& item) {
            return item.is_control() && item.name == name;
        });
        REQUIRE_MESSAGE(found != scene().items.end(), words());
        return *found;
    }

private:
    void check() const {
        check_layout(scene(), size_);
        // These share the room that the board, or the month, has.
        constexpr std::array pieces{"Row ",       "Column ", "Box ", "Table ",
                                    "Take back ", "Ball ",   "20"};
        for (const ui::Scene::Item& item : scene().items) {
            if (!item.is_control() || std::ranges::any_of(pieces, [&](const char* start) {
                    return item.name.starts_with(start);
                }))
                continue;
            INFO(item.name);
            CHECK(std::round(item.unclipped.shorter_side() / scale_) >= 44);
        }
    }

    platform::PixelSize size_;
    float scale_;
};

TEST_CASE("every screen holds on phones and tablets, either way up, with buttons for fingers") {
    for (const auto& [size, scale] : {std::pair{platform::PixelSize{360, 640}, 1.0F},
                                      {{1280, 720}, 2.0F},
                                      {{1170, 2532}, 3.0F},
                                      {{768, 1024}, 1.0F}}) {
        PhonePlayer player{{}, size, scale};
        for (const std::string step : tour) {
            CAPTURE(step);
            player.take(step);
        }
    }
}

TEST_CASE("a narrow window and a touch screen get the compact layouts, with legible text") {
    using ui::Layout;
    CHECK(ui::fit_to({{1280, 800}}, 100).layout == Layout::Wide);
    CHECK(ui::fit_to({{800, 600}}, 100).layout == Layout::Wide);
    CHECK(ui::fit_to({{600, 900}}, 100).layout == Layout::Portrait);
    CHECK(ui::fit_to({{1024, 768}, 1, true}, 100).layout == Layout::Landscape);
    constexpr float inter_line_to_em = 1.21F;
    const float smallest = ui::line_height(ui::TextSize::Small) / inter_line_to_em;
    for (const platform::PixelSize size : {platform::PixelSize{360, 640}, {640, 360}})
        CHECK(ui::fit_to({size, 1, true}, 100).scale * smallest >= 14);
}

TEST_CASE("a result slides over the game, and its actions stay under the thumb") {
    PhonePlayer player{on_puzzle<ball::Rules>({10, 7}), {390, 844}};
    player.tap("Box 7");
    CHECK_HAS(player.words(), "Stars = ");
    player.tap("Close");
    CHECK_FALSE(has(player.words(), "Stars = "));
    CHECK(player.item_named("Review").pixels.y > 750);
    player.tap("Review");
    player.tap("Back");
    CHECK_HAS(player.words(), "Stars = ");
}

TEST_CASE("a board with small boxes zooms until they suit a finger") {
    PhonePlayer player{on_puzzle<ball::Rules>({1000, 1000}), {360, 640}};
    CHECK(player.item_named("Box 1").unclipped.width < 20);
    player.tap("Zoom");
    CHECK(player.item_named("Box 1").unclipped.width >= 44);
    CHECK_FALSE(player.item_named("Box 1000").on_screen);
    player.tap("Box 1000");
    CHECK_HAS(player.words(), "Correct!");
}

TEST_CASE("the desktop opens a link that is pasted, or given as a code") {
    const std::string code = run_parlour({"new", "ball", "--seed", "a"}).out;
    Player player{{}};
    player.host().copied = "https://example.org/games/index.html#" + code;
    player.press(control(Key::V));
    CHECK(player.code() + '\n' == code);
    player.host().copied = "https://example.org/#knapsack";
    player.press(control(Key::V));
    CHECK(player.offers("Ball 1"));
}

}  // namespace
}  // namespace parlour::testing
