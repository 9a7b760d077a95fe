#include <array>
#include <sstream>

#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// The status, and then all that was printed.
std::string verdict_on(std::vector<std::string> arguments, const std::string& output) {
    arguments.insert(arguments.begin(), "check");
    arguments.emplace_back("-");
    const Ran ran = run_parlour(arguments, output);
    return fmt::format("{} {}{}", ran.status, ran.out, ran.err);
}

TEST_CASE("a list of ways is right in any layout") {
    const std::vector<std::string> eleven{"change", "11", "--coins", "10", "5", "3"};
    const std::vector<std::string> ten{"change", "10", "--coins", "10,5,2"};
    for (const std::string& output : std::vector<std::string>{
             run_parlour(ten).out, run_parlour({"change", "10", "--coins", "10,5,2", "--json"}).out,
             "[[10],[5,5],[2,2,2,2,2]]", "Enter amount: 10\n10 = 10\n10 = 5 + 5\n10 = 5 × 2",
             "1. 10\n2. 2x5 0x2\n3) 2 2 2 2 2", "\x1B[1;32m10\x1B[0m\n5 5\n2 2 2 2 2",
             "10\r\n5 5\r\n\r\n 2  2\t2 2 2", "[10]\n[5, 5]\n[2, 2, 2, 2, 2]\n3 ways\n",
             "Change for 10 cents\nWay 1: 10c\nWay 2: 5c + 5c = 10\nWay 3: 2,2,2,2,2\n",
             "((10,), (5, 5), (2, 2, 2, 2, 2))",
             "-----\n" + run_parlour({"change", "5"}).out + "-----\n" + run_parlour(ten).out +
                 "-----\n" + run_parlour({"change", "7"}).out})
        CHECK_HAS(verdict_on(ten, output), "0 Right.");
    CHECK_HAS(verdict_on(eleven, "5 3 3"), "0 Right.");
    CHECK_HAS(verdict_on({"change", "0", "--coins", "[]"}, "[[]]"), "0 Right.");
    CHECK_HAS(verdict_on({"change", "0"}, "[]"), "1 Wrong. Way 1, [], is missing");
    CHECK_HAS(verdict_on({"change", "16", "--coins", "10,5"}, "[ ]"), "0 Right.");
}

TEST_CASE("a list's first fault is named") {
    for (const auto& [output, words] : std::vector<std::pair<std::string, std::string>>{
             {"10\n2 2 2 2 2",
              "Way 2, [5, 5], is missing: it belongs before [2, 2, 2, 2, 2] on line 2."},
             {"10\n5 5", "Way 3, [2, 2, 2, 2, 2], is missing: the list ends after 2 ways."},
             {"10\n5 5\n5 5\n2 2", "Way 3 on line 3, [5, 5], is repeated: it was already way 2."},
             {"5 5\n10\n2 2 2 2 2",
              "Way 1 on line 1, [5, 5], is misordered: [10] must come before it."},
             {"10\n5 2 2",
              "Way 2 on line 2, [5, 2, 2], is wrongly summed: it adds up to 9, not 10."},
             {"10\n5 4 1", "uses 4, which is not one of the coins"},
             {"10\n5 99999999999999999999999", "not one of the coins"},
             {"There are 4 ways:\n10\n5 5\n2 2 2 2 2", "says that there are 4 ways"},
             {"", "Way 1, [10], is missing"}}) {
        const std::string verdict = verdict_on({"change", "10", "--coins", "10,5,2"}, output);
        CHECK(verdict.starts_with("1 Wrong."));
        CHECK_HAS(verdict, words);
    }
    CHECK_HAS(verdict_on({"change", "7", "--coins", "5,2"}, "2 5"),
              "its coins must go from the largest down");
}

TEST_CASE("any best sack is right, and an overfull or second-best one is not") {
    const std::vector<std::string> sack{"knapsack", "--capacity", "2", "--values", "3,5,1,3,2"};
    for (const char* output :
         {"1 2", "[2, 4]", "4\n2\n",
          "The best total is 8, from balls 1 and 2.\nThe weight is 2 of 2.",
          R"({"value": 8, "weight": 2, "items": [1, 2]})", "Pick ball 2, and ball 4, for $8",
          "Ball 2: $5\nBall 4: $3\nTotal: 8", "Chosen: 2, 1", "[1, 1, 0, 0, 0]"})
        CHECK_HAS(verdict_on(sack, output), "0 Right.");
    CHECK_HAS(verdict_on(sack, "1 2 4"), "1 Wrong. The sack is overfull");
    CHECK_HAS(verdict_on(sack, "2 5"),
              "1 Wrong. The sack is not the best: it is worth 7, and the best is worth 8");
    CHECK_HAS(verdict_on(sack, "Best value: 9\nItems: [1, 2]"),
              "1 Wrong. The balls are a best sack, but it says");
    CHECK_HAS(verdict_on(sack, "2 2"), "1 Wrong. Ball 2 is chosen twice");
    CHECK_HAS(verdict_on(sack, "0 2"), "1 Wrong. There is no ball 0");
    CHECK_HAS(verdict_on(sack, "0 1"), "unclear. It seems to count the balls from 0.");
    CHECK_HAS(verdict_on(sack, "Total 8 at 12:30"), "2 parlour: standard input: It is unclear");
}

TEST_CASE("a transcript's replies must agree with each other") {
    const std::string welcome =
        "There are 10 boxes (from 1 to 10). I will tell you whether\nyour guess is to the left or "
        "right of the correct box.\n";
    const auto turn = [](int guess, const char* side) {
        return fmt::format(
            "Enter your guess <or 0 to quit>: {}\nYour guess is to the {} of the correct box!\n",
            guess, side);
    };
    const std::string found =
        "Enter your guess <or 0 to quit>: 3\n*** Correct! You got it in 2 guesses!\n";
    CHECK_HAS(verdict_on({"ball"}, welcome + turn(5, "right") + found + turn(7, "left")),
              "unclear. The last game is not finished");
    CHECK_HAS(verdict_on({"ball"}, welcome + turn(5, "right") + found), "0 Right.");
    CHECK_HAS(verdict_on({"ball"}, welcome + turn(5, "left") + found),
              "1 Wrong. A reply contradicts an earlier one: line 6 says that 3 is correct, but "
              "line 4 says that 5 is to the left of the ball.");
    CHECK_HAS(verdict_on({"ball"}, turn(5, "left") + turn(6, "right")),
              "1 Wrong. A reply contradicts");
    CHECK_HAS(verdict_on({"ball"}, turn(10, "left")), "1 Wrong. A reply cannot be true");
    CHECK_HAS(verdict_on({"ball", "--boxes", "100"}, turn(10, "left") + "11 correct"), "0 Right.");
    CHECK_HAS(verdict_on({"ball"}, "5 higher\n2 correct"),
              "unclear. Line 1, \"5 higher\", could not be read. It could be said of");
    CHECK_HAS(verdict_on({"ball"}, found), "1 Wrong. The count is wrong");
    CHECK_HAS(verdict_on({"ball"}, "5 too low\n8 too high\n6 correct"), "0 Right.");
    CHECK_HAS(
        verdict_on(
            {"ball"},
            run_parlour({"play", "ball", "--text", "--handout", "--ball", "3"}, "5\n3\n").out),
        "has no guess before it");
}

TEST_CASE("the outputs that a release misjudged get their right verdicts" * needs_shared()) {
    int checked = 0;
    for (const std::vector<std::string>& row : table(shared("data/classwork/cases.tsv"))) {
        if (!row[0].starts_with("check ")) continue;
        std::vector<std::string> words;
        std::istringstream command{row[0]};
        for (std::string word; command >> word;)
            words.push_back(word.ends_with(".txt") ? shared("data/classwork/" + word).string()
                                                   : word);
        const Ran ran = run_parlour(words);
        INFO(row[0], ": ", ran.out, ran.err);
        CHECK(has(row[1], std::array{"right", "wrong", "unclear"}.at(ran.status)));
        ++checked;
    }
    CHECK(checked == 27);
}

TEST_CASE("each case under a heading is judged, or named as skipped") {
    const auto listing = [](const char* amount, const char* coins) {
        return "-----\n" + run_parlour({"change", amount, "--coins", coins}).out;
    };
    const std::string cases =
        listing("5", "10,5,1") + listing("16", "10,5,1") + listing("16", "10,5");
    CHECK(verdict_on({"change"}, cases)
              .starts_with("0 Right. All 3 cases are right.\n5 from [10, 5, 1]: Right."));
    CHECK_HAS(verdict_on({"change", "16", "--coins", "10,5"}, cases),
              "0 Right. There is no way, and none is listed.\nIt skipped 5 from [10, 5, 1] and 16 "
              "from [10, 5, 1].");
    const std::string wrong =
        cases + "There are 2 ways to make change for 15 cents using [10, 5]:\n[[10, 5]]";
    CHECK_HAS(verdict_on({"change"}, wrong),
              "1 Wrong. Of 4 cases: 3 right, 1 wrong and 0 unclear.");
    CHECK_HAS(verdict_on({"change", "7"}, cases),
              "unclear. It has no case for 7 from [25, 10, 5, 1]");
    CHECK_HAS(verdict_on({"change"}, "10 1"), "2 parlour: Give the amount");
}

TEST_CASE("a classic mistake is named only when the output is exactly its own") {
    const std::vector<std::string> six{"change", "6", "--coins", "5,3,1"};
    for (const auto& [output, words] : std::vector<std::pair<std::string, std::string>>{
             {"[[5, 1]]", "uses each coin only once"},
             {"[]", "base case gives no ways"},
             {"[[], [], [], []]", "never puts the coin on the front"},
             {"1 1 1 1 1 1\n3 1 1 1\n3 3\n5 1", "list is reversed"},
             {"5 1\n3 3\n3 1 1 1\n1 5\n1 3 1 1\n1 1 3 1\n1 1 1 3\n1 1 1 1 1 1", "every order"}})
        CHECK_HAS(verdict_on(six, output), words);
    CHECK(!has(verdict_on(six, "5 1\n3 3"), "This is what"));
    const std::vector<std::string> sack{"knapsack",    "--capacity", "10",     "--values",
                                        "31,22,23,14", "--weights",  "9,5,5,2"};
    CHECK_HAS(verdict_on(sack, "1"), "greedy by value,");
    CHECK_HAS(verdict_on(sack, "4 3"), "greedy by ratio,");
    CHECK(!has(verdict_on(sack, "2 4"), "greedy"));
    CHECK_HAS(verdict_on({"ball"}, "5 too high\n8 too low\n6 correct"), "left and right swapped");
    CHECK(!has(verdict_on({"ball"}, "5 too low\n8 too low\n6 correct"), "swapped"));
}

TEST_CASE("a number that is not accounted for makes the output unclear, and its line is quoted") {
    for (const auto& [arguments, output] :
         std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"change", "6", "--coins", "5,3"}, "3 3\n"},
             {{"knapsack", "--capacity", "1", "--values", "3,5"}, "Balls: 2\n"},
             {{"ball"}, "5 correct\n"}}) {
        CHECK_HAS(verdict_on(arguments, output), "0 Right.");
        CHECK_HAS(verdict_on(arguments, output + "It ran for 0.25 seconds"),
                  "2 parlour: standard input: It is unclear. Line 2, \"It ran for 0.25 seconds\", "
                  "could not be read. Print");
    }
}

TEST_CASE("words that deny an answer, or tell of a crash, are not passed over") {
    const std::vector<std::string> six{"change", "6", "--coins", "5,3"};
    CHECK_HAS(verdict_on(six, "3 3\nThere are no ways to make change."), "1 Wrong.");
    CHECK_HAS(verdict_on(six, "3 3\nThat is impossible"), "unclear. Line 2");
    CHECK_HAS(verdict_on(six, "3 3\nNo more ways"), "0 Right.");
    CHECK_HAS(verdict_on({"change", "7", "--coins", "5"}, "NameError: name x is not defined"),
              "unclear. Line 1");
    CHECK_HAS(verdict_on({"change", "0"}, "Enter amount: Enter coins: "), "unclear.");
    CHECK_HAS(
        verdict_on({"knapsack", "--capacity", "1", "--values", "3,5"}, "Balls: 2\nNo solution"),
        "unclear. Line 2");
    CHECK_HAS(verdict_on({"ball"}, "5 correct\nSegmentation fault"), "unclear. Line 2");
}

TEST_CASE("the lines that a shell or an editor adds are not the program's") {
    for (const std::string line : {"$ python3 change.py", R"(C:\Users\sam\cs101> python change.py)",
                                   "sam@lab2:~/hw9$ ./a.out", "Process finished with exit code 0"})
        CHECK_HAS(verdict_on({"change", "6", "--coins", "5,3"}, fmt::format("{0}\n3 3\n{0}", line)),
                  "0 Right.");
}

TEST_CASE("an instruction says where the ball is, and a description where the guess is") {
    for (const std::string reply :
         {"Make your guess bigger", "Move your guess to the right", "Go right",
          "Your guess should be higher", "Higher number please", "The ball is to the right",
          "Your guess is lower", "Lower than the secret", "Too far left",
          "Your guess is to the left, please try again", "Your guess is lower, you need more",
          "Your guess is further left", "The ball is further right"}) {
        CHECK_HAS(verdict_on({"ball"}, "Guess: 5\n" + reply + "\nGuess: 7\nCorrect"), "0 Right.");
        CHECK_HAS(verdict_on({"ball"}, "Guess: 5\n" + reply + "\nGuess: 3\nCorrect"), "1 Wrong.");
    }
    CHECK_HAS(verdict_on({"ball"}, "Guess: 5\n--> right\nGuess: 7\nCorrect"), "unclear.");
    CHECK_HAS(verdict_on({"ball"}, "50 too high\n25 correct"), "unclear. Line 2");
}

TEST_CASE("every count in a guessing game is checked") {
    const std::string games = "5 too low\n7 correct\n3 correct\n";
    CHECK_HAS(verdict_on({"ball"}, games + "Games played: 2\nAverage guesses per game: 1.50"),
              "0 Right.");
    CHECK_HAS(verdict_on({"ball"}, games + "Games played: 3"), "1 Wrong.");
    CHECK_HAS(verdict_on({"ball"}, games + "Average guesses per game: 1.0"), "1 Wrong.");
    CHECK_HAS(verdict_on({"ball"}, "5 too low. 6 tries left\n6 too low. 4 tries left\n7 correct"),
              "1 Wrong.");
    CHECK_HAS(verdict_on({"ball"}, games + "5 too low\nGuess, or 0 to quit: 0"), "0 Right.");
    CHECK_HAS(verdict_on({"ball"}, "Guess from 1 to 100: 50\nCorrect"), "(--boxes)");
}

TEST_CASE("the handout's sample run can be replayed, and no coins is a list") {
    const Ran run =
        run_parlour({"play", "ball", "--text", "--handout", "--ball", "3"}, "5\n3\n7\n");
    CHECK(run.out.starts_with("Welcome to the Guessing Game.\nThere are 10 boxes (from 1 to 10)"));
    CHECK(run.out.ends_with(
        "Enter your guess <or 0 to quit>: Your guess is to the right of the correct box!\n"
        "Enter your guess <or 0 to quit>: *** Correct! You got it in 2 guesses!\n"));
    CHECK_HAS(run_parlour({"new", "ball", "--ball", "11"}).err, "from 1 to 10");
    CHECK(run_parlour({"change", "0", "--coins", "[]"}).out ==
          "There are 1 ways to make change for 0 cents using []:\n[[]\n ]\n");
    CHECK(run_parlour({"change", "5", "--coins", "[]", "--count"}).out == "0\n");
}

}  // namespace
}  // namespace parlour::testing
