#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("change reproduces the handout's seven test answers exactly" * needs_shared()) {
    const std::string handout = contents(shared("handouts/change-maker-and-guess-the-color.txt"));
    int answers = 0;
    for (auto start = handout.find("\nThere are "); start != std::string::npos;
         start = handout.find("\nThere are ", start + 1)) {
        const std::string answer =
            handout.substr(start + 1, handout.find("\n-----", start) - start);
        const auto between = [&](std::string_view before, std::string_view after) {
            const std::size_t from = answer.find(before) + before.size();
            return answer.substr(from, answer.find(after, from) - from);
        };
        CHECK(
            run_parlour({"change", between(" for ", " cents"), "--coins", between(" using ", ":")})
                .out == answer);
        ++answers;
    }
    CHECK(answers == 7);
}

TEST_CASE("change lists in the handout's layout") {
    CHECK(run_parlour({"change", "7", "--coins", "2,5,1,2", "--limit", "3"}).out ==
          "There are 6 ways to make change for 7 cents using [5, 2, 1]:\n[[5, 2],\n [5, 1, 1],\n "
          "[2, 2, 2, 1]\n ]\n");
    CHECK(run_parlour({"change", "3", "--coins", "2"}).out ==
          "There are 0 ways to make change for 3 cents using [2]:\n[ ]\n");
    CHECK(run_parlour({"change", "0"}).out ==
          "There are 1 ways to make change for 0 cents using [25, 10, 5, 1]:\n[[]\n ]\n");
}

TEST_CASE("change counts, slices, finds the fewest and writes JSON") {
    CHECK(run_parlour({"change", "$1", "--count"}).out == "242\n");
    CHECK(run_parlour({"change", "31", "--fewest"}).out == "[25, 5, 1]\n");
    CHECK(run_parlour({"change", "6", "--coins", "4,3,1", "--fewest", "--json"}).out ==
          "{\"fewest\": [3, 3]}\n");
    CHECK(run_parlour({"change", "15", "--coins", "10,5", "--json"}).out ==
          "{\"count\": \"2\", \"ways\": [[10, 5], [5, 5, 5]]}\n");
    CHECK(run_parlour({"change", "16", "--skip", "02", "--limit", "1", "--json"}).out ==
          "{\"count\": \"6\", \"ways\": [[5, 5, 5, 1]]}\n");
    CHECK(run_parlour({"change", "16", "--skip", "6", "--json"}).out ==
          "{\"count\": \"6\", \"ways\": []}\n");
}

TEST_CASE("a list of coins may be split by the shell") {
    for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
             {"change", "16", "--coins", "10", "5", "1", "--count"},
             {"change", "16", "--count", "--coins", "[10,", "5,", "1]"},
             {"change", "--coins", "10,5,1", "16", "--count"},
             {"change", "16", "--coins=10 5 1", "--count"}}) {
        CHECK(run_parlour(arguments).out == "6\n");
    }
}

TEST_CASE("bad change input exits with 2 and names the cause") {
    for (const std::string coin : {"0", "-5", "five"}) {
        for (const std::string& coins : {coin, "10," + coin, coin + ",10"}) {
            const Ran ran = run_parlour({"change", "10", "--coins", coins});
            CHECK(ran.status == 2);
            CHECK(ran.out.empty());
            CHECK_HAS(ran.err,
                      "A coin must be a whole number of cents from 1 to 100,000, not \"" + coin);
        }
    }
    CHECK_HAS(run_parlour({"change", "-5"}).err, "The amount must be");
    CHECK_HAS(run_parlour({"change", "2000000"}).err, "up to 1,000,000");
}

}  // namespace
}  // namespace parlour::testing
