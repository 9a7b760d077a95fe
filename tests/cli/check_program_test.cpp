// The programs here are shell scripts, so that the tests need no other language.

#include <algorithm>
#include <csignal>
#include <sstream>

#include "support/testing.hpp"

namespace parlour::testing {
namespace {

Ran check_script(std::vector<std::string> arguments, const std::string& script) {
    arguments.insert(arguments.begin(), "check");
    arguments.insert(arguments.end(), {"--", "bash", "-c", script});
    return run_parlour(arguments);
}

/// `finish` runs when a way is complete, and `rest` names the coins that may follow the first.
std::string change_script(std::string_view finish = "echo $way",
                          std::string_view rest = "$coin \"$@\"") {
    return fmt::format(R"(
        ways() {{
            local amount=$1 way=$2 coin=$3
            if ((amount == 0)); then {}; return; fi
            if ((amount < 0 || $# == 2)); then return; fi
            shift 3
            ways $((amount - coin)) "$way $coin" {}
            ways $amount "$way" "$@"
        }}
        read -r amount; read -r coins
        ways $amount "" $coins)",
                       finish, rest);
}

TEST_CASE("a right change program passes every case, with or without brackets") {
    for (const char* finish : {"echo $way", "echo [$way]"}) {
        const Ran ran = check_script({"change"}, change_script(finish));
        CHECK_HAS(ran.out, "56 from [25, 10, 5, 1]: Right.\n");
        CHECK_HAS(ran.out, "0 from []: Right.\n");
        CHECK_HAS(ran.out, "\nRight. All 20 cases are right.\n");
        CHECK(ran.status == 0);
    }
}

TEST_CASE("a program's classic mistake is named") {
    const Ran once = check_script({"change"}, change_script("echo $way", "\"$@\""));
    CHECK(once.status == 1);
    CHECK_HAS(once.out, "if it uses each coin only once: after");
    CHECK_HAS(check_script({"change"}, change_script(":")).out, "its base case gives no ways");
    CHECK_HAS(check_script({"change"}, change_script("echo []")).out,
              "never puts the coin on the front");
    CHECK_HAS(check_script({"change"}, change_script() + " | tac").out, "its list is reversed");
    CHECK(check_script({"change", "--any-order"}, change_script() + " | tac").status == 0);
}

TEST_CASE("a crash, a hang or a flood fails its own case alone, and leaves no process behind") {
    const Scratch scratch;
    const std::string script = fmt::format(R"(
        input=$(cat)
        case $input in
            26*25*) setsid sleep 600 & echo $! $$ > '{}/ids'; sleep 600 ;;
            56*25*) yes ;;
            15*10\ 5) echo 'out of cheese' >&2; kill -SEGV $$ ;;
        esac
        {{ {}; }} <<< "$input")",
                                           scratch.path().string(), change_script());
    const Ran ran = check_script({"change", "--seconds", "2"}, script);
    CHECK_HAS(ran.out, "26 from [25, 10, 5, 1]: Wrong. It did not finish in 2 seconds");
    CHECK_HAS(ran.out, "56 from [25, 10, 5, 1]: Wrong. It printed more than 1 MB");
    CHECK_HAS(ran.out, "15 from [10, 5]: Wrong. It crashed (Segmentation fault).");
    CHECK_HAS(ran.out, "out of cheese");
    CHECK_HAS(ran.out, "Wrong. Of 20 cases: 17 right, 3 wrong and 0 unclear.");
    std::istringstream ids{contents(scratch.path() / "ids")};
    int gone = 0;
    for (int id = 0; ids >> id;) gone += kill(id, 0) != 0 ? 1 : 0;
    CHECK(gone == 2);
}

TEST_CASE("a sack program may read its values from one line or from many") {
    const std::string pack =
        R"(; i=0; for v in $values; do echo $v $((++i)); done | sort -rn | head -n $k | cut -d' ' -f2)";
    CHECK_HAS(check_script({"knapsack"}, "read n k; read values" + pack).out,
              "All 15 cases are right");
    CHECK_HAS(
        check_script({"knapsack"}, R"(read n k; while read v _; do values+=" $v"; done)" + pack)
            .out,
        "All 15 cases are right");
    const Ran greedy = check_script({"knapsack", "--weighted"}, R"(
        read n room; nl | sort -k2,2rn | while read i v w; do
            if ((w <= room)); then ((room -= w)); echo $i; fi
        done; true)");
    CHECK(greedy.status == 1);
    CHECK_HAS(greedy.out, "greedy by value, taking");
}

TEST_CASE("results are written for Gradescope, and an unclear case says what to print") {
    const Ran ran = check_script({"knapsack", "--json"}, "echo 'Ball 2: left out'");
    CHECK(ran.status == 2);
    CHECK(ran.out.starts_with(
        R"({"score": 0, "tests": [{"name": "Capacity 3, values 3 5 1 3 2", "score": 0, "max_score": 1, )"
        R"("output": "Unclear. Line 1, \"Ball 2: left out\", could not be read. Print the chosen)"));
    CHECK(std::ranges::count(ran.out, '\n') == 1);
}

TEST_CASE("a command that cannot be run, or a question beside it, is bad input") {
    const Ran missing = run_parlour({"check", "change", "--", "./no-such-program", "--help"});
    CHECK(missing.status == 2);
    CHECK_HAS(missing.err, "Cannot run ./no-such-program: No such file or directory.");
    CHECK_HAS(run_parlour({"check", "change", "--"}).err, "Give the command");
    CHECK_HAS(run_parlour({"check", "change", "16", "--", "true"}).err,
              "\"16\" cannot be given with a program");
    CHECK_HAS(run_parlour({"check", "knapsack", "--weighted", "-"}).err,
              "only for running a program");
}

/// The ball's place is kept in a file, so that it moves on by one box in each game.
Ran check_guessing_game(std::vector<std::string> arguments, std::string_view low,
                        std::string_view high, std::string_view count = "guesses",
                        int first_box = 1) {
    const Scratch scratch;
    arguments.insert(arguments.begin(), "ball");
    return check_script(arguments,
                        fmt::format(R"(
        [[ -t 0 && -t 1 ]] || exit 9
        games=$(< '{0}'); echo $((games + 1)) > '{0}'
        ball=$((games % 10 + {4}))
        while read -r -p 'Your guess: ' guess; do
            ((++guesses))
            if ((guess < ball)); then echo '{1}'; elif ((guess > ball)); then echo '{2}'; else break; fi
        done
        echo "Correct, in $(({3})) guesses.")",
                                    scratch.add("games", "0"), low, high, count, first_box));
}

TEST_CASE("a guessing game is played at a terminal") {
    CHECK_HAS(check_guessing_game({}, "Too low.", "Too high.").out,
              "Right. All 8 cases are right.");
    CHECK_HAS(check_guessing_game({}, "Too high.", "Too low.").out, "left and right swapped");
    CHECK_HAS(check_guessing_game({}, "Too low.", "Too high.", "guesses - 1").out,
              "guesses are miscounted");
    CHECK_HAS(check_guessing_game({}, "Too low.", "Too high.", "guesses", 0).out,
              "but the boxes run from 1 to 10");
    const Ran foreign = check_guessing_game({}, "Trop bas", "Trop haut");
    CHECK(foreign.status == 2);
    CHECK_HAS(foreign.out, "--low, --high and --correct");
    CHECK(
        check_guessing_game({"--low", "trop bas", "--high", "Trop haut!"}, "Trop bas", "Trop haut")
            .status == 0);
    CHECK_HAS(check_script({"ball"}, "echo Guess:; read guess; echo Correct").out,
              "it never said that a guess was too high");
    CHECK_HAS(check_script({"ball"}, "echo Guess:; read guess").out,
              "It ended before the ball was found.");
}

}  // namespace
}  // namespace parlour::testing
