#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("solve prints par and the moves, as text or JSON") {
    const std::string picture = "RRR\nWRW\nWRR\n";
    CHECK(run_parlour({"solve", "-"}, picture).out ==
          "Par 1 (proven)\n  1. red: row 1, column 2 and cell (3, 3)\n");
    CHECK(
        run_parlour({"solve", "-", "--json"}, picture).out ==
        R"({"par": 1, "proven": true, "lower_bound": 1, "moves": [{"colour": "R", "row": 1, "column": 2, "cell": [3, 3]}]})" +
            std::string{"\n"});
    CHECK(run_parlour({"solve", "-", "--json"}, "WW\nWW").out ==
          "{\"par\": 0, \"proven\": true, \"lower_bound\": 0, \"moves\": []}\n");
}

TEST_CASE("solve starts from a part-painted board of the same size") {
    const Scratch scratch;
    const std::string from = scratch.add("from.txt", "GGG\nBBB\nYYR\n");
    CHECK_HAS(run_parlour({"solve", "-", "--from", from, "--json"}, "GGG\nBBB\nYYY\n").out,
              R"({"par": 1, "proven": true)");
    const Ran mismatched = run_parlour({"solve", "-", "--from", from}, "GG\n");
    CHECK(mismatched.status == 2);
    CHECK_HAS(mismatched.err, "is 3x3, but the target is 2x1");
}

TEST_CASE("solve calls an unproven result the best known") {
    Random random{1};
    const std::string noise = picture::to_text_grid(random_board(random, {32, 32}));
    CHECK(run_parlour({"solve", "-", "--seconds", "0"}, noise).out.starts_with("Best known "));
    CHECK_HAS(run_parlour({"solve", "-", "--seconds", "0.05", "--json"}, noise).out,
              "\"proven\": false");
    CHECK_HAS(run_parlour({"solve", "-", "--seconds", "soon"}, noise).err,
              "--seconds must be a number");
}

}  // namespace
}  // namespace parlour::testing
