#include "games/ball/rules/rules.hpp"
#include "support/process.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("knapsack solves the handout's example") {
    CHECK(run_parlour({"knapsack", "--capacity", "3", "--values", "3,5,1,3,2"}).out ==
          "The best total is 11, from balls 1, 2 and 4.\n");
    CHECK(
        run_parlour({"knapsack", "--values", "3", "5", "1", "3", "2", "--capacity", "3", "--json"})
            .out == "{\"value\": 11, \"weight\": 3, \"items\": [1, 2, 4]}\n");
}

TEST_CASE("knapsack takes weights, and files") {
    const std::string answer = "{\"value\": 14.5, \"weight\": 10, \"items\": [2, 3]}\n";
    CHECK(run_parlour({"knapsack", "--capacity", "10", "--values", "9,7,7.5", "--weights", "6,5,5",
                       "--json"})
              .out == answer);
    CHECK(run_parlour({"knapsack", "-", "--json"}, "3 10\n9 6\n7 5\n7.5 5\n").out == answer);
    CHECK(run_parlour({"knapsack", "-", "--capacity", "7"}, "1 10\n9 6\n").status == 2);
}

TEST_CASE("compare prints the CIEDE2000 distance") {
    CHECK(run_parlour({"compare", "black", "rgb(255, 255, 255)"}).out == "100.0000\n");
    CHECK(run_parlour({"compare", "#008080", "0,128,128", "--json"}).out ==
          "{\"delta_e\": 0.0000}\n");
    CHECK(run_parlour({"compare", "teal", "blurple"}).status == 2);
}

TEST_CASE("an endless listing ends quietly when its reader does") {
    const Scratch scratch;
    const std::vector<std::string> command{"sh", "-c", "\"$0\" change 1000000 | head -c 9",
                                           PARLOUR_BINARY};
    CHECK(Process{command, {}, scratch.path() / "log"}.wait() == 0);
    CHECK(contents(scratch.path() / "log") == "There are");
}

TEST_CASE("the terminal ball game asks again after a bad entry, at no cost") {
    Random random = Random::from_text("t");
    const int first = ball::random_puzzle(random, 100).ball;
    const int second = ball::random_puzzle(random, 100).ball;
    REQUIRE(Range{2, 99}.contains(first));
    const std::string input =
        fmt::format("abc\n101\n\n-1\n{}\r\n {} \n{}\n{}\n", first - 1, first + 1, first, second);

    for (const std::string ending : {"", "0\n5\n"}) {
        const Ran ran = run_parlour({"play", "ball", "--text", "--boxes", "100", "--seed", "t"},
                                    input + ending);
        CHECK(ran.status == 0);
        CHECK_HAS(ran.out, "from 1 to 100, not \"abc\"");
        CHECK_HAS(
            ran.out,
            "Your guess is to the left of the correct box!\nEnter your guess <or 0 to quit>: "
            "Your guess is to the right of the correct box!\nEnter your guess <or 0 to quit>: "
            "Correct! You got it in 3 guesses!\n");
        CHECK(ran.out.ends_with("Games played: 2\nAverage guesses per game: 2.00\n"));
    }
}

TEST_CASE("import prints a picture, and writes files that read back") {
    const Scratch scratch;
    const std::string png = scratch.path() / "größe 1.png";
    CHECK(run_parlour({"import", "-", "-o", png}, "r,b\ng,y\n").status == 0);
    CHECK(run_parlour({"import", png}).out == "RB\nGY\n");
    CHECK(run_parlour({"import", png, "-o", scratch.path() / "no" / "folder.txt"}).status == 1);
    CHECK_HAS(run_parlour({"import", scratch.path()}).err, "folder");
}

TEST_CASE("import does not replace the picture that it reads") {
    const Scratch scratch;
    const std::string file = scratch.add("flag.txt", "My flag\nred blue\n");
    CHECK_HAS(run_parlour({"import", file, "-o", scratch.path() / "." / "flag.txt"}).err,
              "replace the picture itself");
    CHECK(contents(file) == "My flag\nred blue\n");
}

TEST_CASE("bad arguments exit with 2 and say what to do") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"dance"}, "parlour --help"},
        {{"knapsack"}, "parlour knapsack --help"},
        {{"play", "chess"}, "The games are paint, colour, ball, change and knapsack"},
        {{"play", "missing.png"}, "missing.png: No such file"},
        {{"play", "color", "--text"}, "parlour play ball --text"},
        {{"play", "ball", "--text", "--boxes", "1"}, "from 2 to 1,000"},
        {{"play", "paint", "--window", "big"}, "1280x800"},
        {{"play", "paint", "--window", "10x10"}, "from 360 to"},
    };
    for (const auto& [arguments, advice] : cases) {
        const Ran ran = run_parlour(arguments);
        CHECK(ran.status == 2);
        CHECK(ran.out.empty());
        CHECK_HAS(ran.err, advice);
    }
}

TEST_CASE("every command has help with examples") {
    CHECK_HAS(run_parlour({"--help"}).out, "Examples:");
    for (const std::string command :
         {"play", "change", "knapsack", "solve", "compare", "new", "stats", "import"}) {
        const Ran ran = run_parlour({command, "--help"});
        CHECK(ran.status == 0);
        CHECK_HAS(ran.out, "\n  parlour " + command);
    }
    CHECK(run_parlour({"--version"}).out.starts_with("parlour 0."));
}

TEST_CASE("with no display the window is refused in words") {
    const Scratch scratch;
    CHECK(Process{{PARLOUR_BINARY},
                  {"DISPLAY=", "WAYLAND_DISPLAY=none", "XDG_DATA_HOME=" + scratch.path().string()},
                  scratch.path() / "log"}
              .wait() == 1);
    CHECK_HAS(contents(scratch.path() / "log"), "no display");
}

}  // namespace
}  // namespace parlour::testing
