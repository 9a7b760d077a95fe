// These tests play a newcomer's first minutes, and the one path that each game then has.

#include "games/ball/rules/rules.hpp"
#include "games/colour/rules/rules.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// Presses whatever is pointed at until nothing is, and returns how many presses that took.
int follow_the_pointer(Player& player) {
    int presses = 0;
    for (; !player.pointed_at().empty(); ++presses) {
        REQUIRE(presses < 20);
        const std::string control = player.pointed_at();
        if (control.ends_with(" slider")) {
            const Rgb secret = player.quad_colour_at(player.area("Canvas").centre()).value();
            player.click_at(
                player.area(control.substr(0, control.find(' ')) + " track")
                    .at(ui::to_float(std::max({secret.red, secret.green, secret.blue})) / 255,
                        0.5F));
        } else {
            player.click(control);
        }
    }
    return presses;
}

TEST_CASE("on any day, a newcomer is led through three tiny boards to the day's picture") {
    for (const char* day : {"2026-12-21", "2026-12-24"}) {
        const Scratch folder;
        std::optional<Player> player{std::in_place, Start{.data_directory = folder.path()}};
        player->host().date = parse_date(day).value();
        player->send({});
        player->click("Play the picture of the day");
        for (const char* next : {"Next Level", "Next Level"}) {
            CHECK(follow_the_pointer(*player) <= 7);
            CHECK_HAS(player->words(), "Stars = 3");
            player->click(next);
        }
        player.emplace(Start{.address = "paint", .data_directory = folder.path(), .seed = 2});
        player->host().date = parse_date(day).value();
        follow_the_pointer(*player);
        player->click("Play Today's Puzzle");
        CHECK(player->code() + '\n' == run_parlour({"new", "paint", "--challenge", day}).out);
        CHECK_FALSE(player->offers("Lesson"));
    }
}

TEST_CASE("the lesson can be skipped, for good") {
    Player player{{}};
    player.click({"Play the picture of the day", "Skip"});
    CHECK_HAS(player.words(), "Daily, 25 Dec");
    player.click({"Back", "Play the picture of the day"});
    CHECK_HAS(player.words(), "Daily, 25 Dec");
}

TEST_CASE("a link opens its puzzle at once, and offers a lesson that comes back to it") {
    const std::string code = encode<ball::Rules>({10, 7});
    Player player{{.address = code}};
    CHECK(player.offers("Box 10"));
    CHECK_HAS(player.words(), "New here? Try the lesson.");
    player.click("Lesson");
    follow_the_pointer(player);
    player.click("Back to Your Puzzle");
    CHECK_FALSE(has(player.words(), "New here?"));
    CHECK(player.code() == code);
}

TEST_CASE("a guided board follows another good order, and leads back from a slip") {
    Player player{{.address = "paint"}};
    for (const auto& [row, well] :
         {std::pair{"Row 1", "Paint red"}, {"Row 3", "Paint blue"}, {"Row 2", "Row 2"}}) {
        player.click(row);
        CHECK(player.pointed_at() == well);
        player.click(row);
    }
    player.click({"Row 2", "Paint red"});
    CHECK(player.pointed_at() == "Undo");
    follow_the_pointer(player);
    CHECK_HAS(player.words(), "Stars = 3");
}

TEST_CASE(
    "each game's tile opens a first level that teaches itself, and after that the next level") {
    for (const GameModule& game : all_games()) {
        CAPTURE(game.key);
        Player player{{}};
        const std::string tile = fmt::format("Play {}", game.title);
        player.click({"Go to Games", tile});
        CHECK(follow_the_pointer(player) >= 2);
        CHECK_HAS(player.words(), "Stars = 3");
        player.click({"Back", tile});
        CHECK_HAS(player.words(), game.level_name(1));
        player.click({"Levels", "Play " + game.levels.front().name});
        CHECK(player.pointed_at().empty());
    }
}

TEST_CASE("the pack after the first teaches Peel") {
    Player player{{.address = "paint/levels"}};
    player.click("Play Last on Top");
    CHECK(player.pointed_at() == "Peel");
    player.click("Peel");
    CHECK_HAS(player.words(), "Row 2 is all red, so it can come last.");
    follow_the_pointer(player);
    CHECK_HAS(player.words(), "Stars = 3");
}

TEST_CASE("a tile goes on with the game in progress, whichever kind that is") {
    Player player{{}};
    player.click({"Play today's Change Maker", "Pay 1¢"});
    const std::string daily = player.code();
    player.click({"#change/free", "Go to Games", "Play Change Maker"});
    CHECK(player.code() == daily);
}

TEST_CASE(
    "no level or daily has a switch, or a word that is not a player's, and Give Up always asks") {
    Player player{{}};
    for (const GameModule& game : player.games()) {
        for (const std::string& way :
             {fmt::format("#{}/daily", game.key), "Play " + game.levels[4].name}) {
            CAPTURE(way);
            player.click({fmt::format("#{}/levels", game.key), way});
            for (const ui::Scene::Item& item : player.scene().items)
                CHECK((item.role != ui::Role::Radio && item.role != ui::Role::Checkbox));
            for (const char* ours :
                 {"hallenge", "Stage", "adder", "troke", "woven", "in hand", "hatched", "udging"})
                CHECK_FALSE(has(player.words(), ours));
            CHECK_FALSE(player.offers("New Game"));
            // These games end by themselves.
            if (game.key == "ball" || player.offers("Show Colour")) continue;
            player.click("Give Up");
            CHECK_HAS(player.words(), "Give up this puzzle?");
            player.click("Play On");
        }
    }
}

TEST_CASE("outside Free play a colour's answers come with each guess, and are not called hints") {
    Player player{{.address = "colour/levels"}};
    player.click("Play " + player.games().find("colour")->levels[4].name);
    const Rgb secret = decode<colour::Rules>(player.code()).value().secret;
    CHECK_FALSE(player.offers("Hint"));
    player.click("Guess");
    CHECK_HAS(player.words(),
              "Not yet: " + colour::hint_text(black, secret, colour::HintStyle::Graded));
    CHECK_FALSE(has(player.words(), "int"));
}

}  // namespace
}  // namespace parlour::testing
