#include "games/ball/rules/rules.hpp"
#include "games/change/rules/rules.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE(
    "a set is built from the screen, played by name, handed in, and marked from dropped files") {
    // Only one player can exist at a time.
    std::string code;
    std::string work;
    {
        Player teacher{on_seed("ball", "a", {{"--boxes", "20"}})};
        teacher.click({"Codes", "Add to Set", "#knapsack/free", "#class", "Add Knapsack",
                       "A different puzzle each"});
        teacher.type("Title", "Week 100%s");
        teacher.click({"Move up puzzle 2", "Copy Code", "Print with Key"});
        CHECK_HAS(teacher.host().files.at("Week-100-s-answers.html"),
                  "<h1>Answers: Week 100%s</h1>");

        code = teacher.host().copied;
    }
    const Scratch folder;
    {
        Player student{{.data_directory = folder.path()}};
        student.paste(code);
        CHECK_FALSE(student.offers("Play puzzle 1"));
        student.type("Your name", "Student One");
        student.click({"Start", "Play puzzle 2"});
        student.click(fmt::format("Box {}", decode<ball::Rules>(student.code()).value().ball));
        student.click("Back to the Set");
        CHECK_HAS(student.words(), "1 of 2 solved");
    }
    {
        Player student{{.data_directory = folder.path()}};
        student.click({"#class", "Hand In", "Copy as Text"});
        work = student.host().files.at("Student-One-Week-100-s-hand-in.txt");
        CHECK(student.host().copied == work);
    }
    CHECK(
        run_parlour({"hand-in", code, "--name", "Student One", "--data-dir", folder.path()}).out ==
        work);

    Player teacher{{}};
    teacher.host().files["one.txt"] = work;
    teacher.host().files["cut.txt"] = work.substr(0, 80);

    teacher.send({platform::FileDrop{"cut.txt", {"one.txt"}}});
    CHECK_HAS(teacher.words(), "Week 100%s: 1 hand-in marked");
    CHECK_HAS(teacher.words(), "cut.txt: The hand-in of \"Student One\" is cut short.");
    teacher.paste(work);
    CHECK_HAS(teacher.words(), "is repeated");
    teacher.click({"Save CSV", "Save Report"});
    CHECK_HAS(teacher.host().files.at("Week-100-s-marks.csv"), "\nStudent One,1,");
    CHECK_HAS(teacher.host().files.at("Week-100-s-report.html"), "Did not try it.");
}

TEST_CASE("a set's heading shows letters beyond ASCII, and not question marks") {
    const auto height_of_heading = [](const std::string& word) {
        std::string title = word;
        for (int count = 1; count < 25; ++count) title += ' ' + word;
        const std::string puzzle = encode<ball::Rules>({100, 1});
        Player student{{}};
        student.paste(run_parlour({"set", "--title", title, puzzle}).out);
        const auto& items = student.scene().items;
        const auto heading = std::ranges::find(items, title, &ui::Scene::Item::name);
        REQUIRE(heading != items.end());
        return heading->pixels.height;
    };
    // This letter is twice as wide as a question mark, so its title takes more lines.
    CHECK(height_of_heading("ЖЖЖ") > height_of_heading("???"));
}

TEST_CASE("a seed keeps the boxes and the sly ball that are on screen") {
    Player player{on_puzzle<ball::Rules>({100, 1, ball::Temper::Sly})};
    player.click("Codes");
    player.type("Seed", "class-3b");
    player.press({Key::Enter});
    CHECK(player.code() + '\n' ==
          run_parlour({"new", "ball", "--seed", "class-3b", "--boxes", "100", "--sly"}).out);
}

TEST_CASE("a dropped knapsack file is asked for its capacity, and the textbook's table fits") {
    Player player{{}};
    player.drop("book.csv", "value,weight\n60,10\n100,20\n120,30\n");
    player.click("Play It");
    CHECK_HAS(player.words(), "Give the sack's capacity too");
    player.type("Capacity", "50");
    player.click({"Play It", "Step Through", "Show Me", "Table 3,50"});
    CHECK_HAS(player.words(), "Call = best[3][50]  →  $220");
    player.press({Key::PageDown});
    CHECK_HAS(player.words(), "so ball 3 is packed. That leaves room 20.");
}

TEST_CASE("binary search and Fewest's table step to their answers, which then count as seen") {
    Player player{on_puzzle<ball::Rules>({10, 3})};
    player.click({"Step Through", "Show Me"});
    player.press({Key::PageDown, Key::PageDown});
    CHECK_HAS(player.words(), "Call = find(1, 4)\n");
    player.press({Key::End});
    CHECK_HAS(player.words(), "Call = find(1, 10)  →  box 3");
    player.click({"Back", "Box 5", "Box 2", "Box 3"});
    CHECK_HAS(player.words(), "Stars = 2");

    player.click({"Codes", "Type Your Own", "Example of: Change"});
    player.type("Amount", "6");
    player.type("Coins", "4 3 1");
    player.click({"Play It", "Step Through", "Show Me"});
    player.press({Key::End, Key::PageUp});
    CHECK_HAS(player.words(), "6¢ is owed, which takes 2 coins. Paying 3¢ leaves 3¢");
}

}  // namespace
}  // namespace parlour::testing
