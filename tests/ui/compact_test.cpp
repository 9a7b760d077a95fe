#include "app/screen_fit.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/change/rules/rules.hpp"
#include "games/knapsack/rules/rules.hpp"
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
        if (step.starts_with('#')) {
            click(step);
            return check();
        }
        if (step == "Go to Rules and keys") step = "How to Play";
        for (int round = 0; round < 6 && !offers(step); ++round) {
            const bool goes_back = step.starts_with("Go to") || !offers("More");
            if (offers("Close")) {
                tap("Close");
            } else {
                tap(goes_back ? "Back" : "More");
            }
        }
        tap(step);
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

TEST_CASE("a result lies under the board, with its actions under the thumb") {
    PhonePlayer player{on_puzzle<ball::Rules>({10, 7}), {390, 844}};
    player.tap("Box 7");
    CHECK(player.area("Stars").y > player.area("Board's room").bottom());
    CHECK(player.item_named("Review").pixels.y > 750);
    player.tap("Review");
    player.tap("Back");
    CHECK_HAS(player.words(), "Stars = ");
}

TEST_CASE("either way up, Hint is on the bar and Give Up is not") {
    for (const platform::PixelSize size : {platform::PixelSize{360, 640}, {640, 360}}) {
        for (const std::string game : {"paint", "ball", "change", "knapsack"}) {
            CAPTURE(game);
            const PhonePlayer player{{.address = game + "/daily"}, size};
            CHECK((player.offers("Hint") && !player.offers("Give Up")));
        }
    }
    PhonePlayer player{{.address = "paint/daily"}, {360, 640}};
    player.click("Row 1");
    player.press({Key::Digit1});
    player.tap("Restart");
    CHECK_HAS(player.words(), "Moves = 0");
}

TEST_CASE("a weight is a length, to the same scale in the sack as on the table") {
    PhonePlayer player{
        on_puzzle<knapsack::Rules>(knapsack::parse_puzzle("3 9 5", "2 8 5", "10").value()),
        {360, 640}};
    const auto length = [&](int ball) {
        return player.area(fmt::format("Length of ball {}", ball));
    };
    const float long_one = length(2).width;
    CHECK(std::abs(long_one - 4 * length(1).width) <= 4);
    player.tap("Ball 2");
    player.tap("Ball 1");
    CHECK(std::abs(length(2).width - long_one) <= 1);
    CHECK(std::abs(length(1).right() - length(2).x) <= 1);
    CHECK_HAS(player.words(), "Full");
    player.tap("Ball 2 in the sack");
    CHECK_HAS(player.words(), "Room for 8 kg");
}

TEST_CASE("the ball's shelf fills a phone's board") {
    for (const int boxes : {7, 10, 15, 31, 100}) {
        CAPTURE(boxes);
        const PhonePlayer player{on_puzzle<ball::Rules>({boxes, 1}), {390, 844}};
        const float height = player.item_named(fmt::format("Box {}", boxes)).pixels.bottom() -
                             player.item_named("Box 1").pixels.y;
        CHECK(height > 0.65F * player.area("Board's room").height);
    }
}

TEST_CASE("every kind of coin in a way can be read on a phone") {
    const change::Payment payment{
        300, change::CoinSet{{47, 43, 41, 37, 31, 29, 23, 19, 17, 13, 11, 7, 5, 3, 2, 1}}};
    for (const change::Payment& listed :
         {change::Payment{100, change::coins_of(change::Currency::Us), change::Currency::Us},
          payment}) {
        PhonePlayer player{on_puzzle<change::Listing>(listed), {360, 640}};
        for (int page = 0; page < 12; ++page) {
            CHECK_FALSE(has(player.words(), "kinds"));
            player.tap("Next");
        }
    }
}

TEST_CASE("saving in the Studio closes the sheet, so that the message shows") {
    PhonePlayer player{{.address = "paint/free"}, {360, 640}};
    for (const char* step : {"Mode: Studio", "Row 1", "Save"}) player.take(step);
    CHECK(player.offers("More"));
    CHECK_HAS(player.words(), "Saved \"My drawing\"");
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
