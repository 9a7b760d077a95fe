#include "classroom/hand_in.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/change/rules/rules.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

struct Teacher {
    Player player{on_puzzle<ball::Rules>({10, 4})};
    std::string coins = encode<change::Rules>({6, change::CoinSet{{4, 3, 1}}});

    std::string work(const std::string& name, const char* first, const char* second) const {
        const classroom::PuzzleSet set{"Coins", false, {{coins}, {coins}, {coins}}};
        return to_text(
            classroom::HandIn{
                name, code_of(set).value(), {{parse_entries(first)}, {parse_entries(second)}, {}}},
            "");
    }

    classroom::PuzzleSet draft() {
        return classroom::read_set(player.app().settings().text("set.draft"), player.games())
            .value();
    }
};

TEST_CASE_FIXTURE(Teacher, "a dropped folder is marked, and the table has each puzzle's result") {
    player.host().files["home/week/Ann/hand-in.txt"] = work("Ann", "A2 A2 C", "hint A2 A2 C");
    player.host().files["home/week/Ben/text.html"] = "<p>" + work("Ben", "X", "A1") + "</p>";
    player.host().files["home/week/Cat/work.pdf"] = "%PDF-1.7";
    player.send({platform::FileDrop{"home/week"}});
    CHECK_HAS(player.words(), "Results of Ann = 3 2a –; 5\n");
    CHECK_HAS(player.words(), "Results of Ben = × … –; 0\n");
    CHECK_HAS(player.words(), "\nweek/Cat/work.pdf: It is a PDF");
    const std::string once = player.words();
    player.send({platform::FileDrop{"home/week"}});
    CHECK(player.words() == once);

    player.drop("other.txt", work("Ann", "X", "X"));
    CHECK_HAS(player.words(), "Results of Ann (other.txt) = × × –; 0\n");
    CHECK_HAS(player.words(), "2 different hand-ins have the name");
}

TEST_CASE_FIXTURE(Teacher, "a long list of files that were not marked is shown on request") {
    for (int number = 1; number <= 9; ++number)
        player.host().files[fmt::format("week/{}.java", number)] = "class Main {}";
    player.host().files["week/zak.txt"] = work("Zak", "X", "X").substr(0, 60);
    player.send({platform::FileDrop{"week"}});
    CHECK_HAS(player.words(), "\"Zak\" is cut short");
    CHECK_FALSE(has(player.words(), "week/9.java"));
    player.click("Show 7 More");
    CHECK_HAS(player.words(), "week/9.java: It has no Parlour hand-in");
}

TEST_CASE_FIXTURE(Teacher, "a picture among dropped hand-ins does not hide them") {
    player.host().files["a.png"] = "";
    player.host().files["b.txt"] = work("Ben", "X", "X");
    player.send({platform::FileDrop{"a.png", {"b.txt"}}});
    CHECK_HAS(player.words(), "1 hand-in marked");
}

TEST_CASE_FIXTURE(Teacher, "a damaged hand-in gives way only to the same student's") {
    player.drop("hand-in.txt", work("Ann", "X", "X").substr(0, 60));
    player.drop("hand-in.txt", work("Ben", "X", "X"));
    CHECK_HAS(player.words(), "The hand-in of \"Ann\" is cut short");
    player.drop("hand-in.txt", work("Ann", "X", "X"));
    CHECK_FALSE(has(player.words(), "cut short"));
    CHECK_HAS(player.words(), "2 hand-ins marked");
}

TEST_CASE_FIXTURE(Teacher, "Add to Set takes what was set up last, and names it") {
    player.click({"Codes", "Seeded game: Knapsack"});
    player.type("Seed", "a");
    player.click("Add to Set");
    CHECK(draft().items.at(0).code + '\n' == run_parlour({"new", "knapsack", "--seed", "a"}).out);

    player.click("Codes");
    player.type("Code", coins + "X");
    player.click("Add to Set");
    CHECK_HAS(player.words(), "has a typo");
    player.type("Code", coins);
    player.click("Add to Set");
    CHECK(draft().items.at(1).code == coins);
    CHECK_HAS(player.words(), "Added to Class as puzzle 2 (From a code): " +
                                  player.games().exercise(coins)->task());

    player.click({"Workbench", "Boxes: +", "Codes", "Add to Set"});
    CHECK(decode<ball::Rules>(draft().items.at(2).code).value().boxes == 11);

    player.click({"#class", "Clear the Set", "Keep It"});
    CHECK(draft().items.size() == 3);
    player.click({"Clear the Set", "Clear It", "#knapsack/free", "#class"});
    CHECK_FALSE(player.offers("Remove puzzle 1"));
}

TEST_CASE_FIXTURE(Teacher, "a picture varies only if it was dealt here, whatever it looks like") {
    player.click({"Codes", "Seeded game: Quick Colour"});
    player.type("Par", "4");
    player.click({"Add to Set", "Codes"});
    player.type("Code", draft().items.at(0).code);
    player.click("Add to Set");
    CHECK(draft().items.at(0).varies);
    CHECK_FALSE(draft().items.at(1).varies);

    player.click({"Codes", "Seeded game: Quick Colour"});
    player.type("Seed", "b");
    player.click({"Start", "Codes", "Add to Set"});
    CHECK_HAS(player.words(), "Added to Class as puzzle 3 (Seed b): Copy a picture");
    CHECK(draft().items.at(2).varies);
}

}  // namespace
}  // namespace parlour::testing
