#include "games/knapsack/rules/file.hpp"
#include "games/knapsack/rules/solver.hpp"
#include "support/testing.hpp"

namespace parlour::testing::knapsack_tests {
namespace {

using namespace knapsack;

TEST_CASE("all 39 published optima are found" * needs_shared()) {
    const auto rows = table(shared("data/knapsack/optima.tsv"));
    REQUIRE(rows.size() == 39);
    for (const auto& row : rows) {
        CAPTURE(row[0]);
        const Puzzle puzzle = parse_file(contents(shared("data/knapsack/" + row[0])), {}).value();
        const Ball total = total_of(best_choice(puzzle).value(), puzzle);
        CHECK(puzzle.balls.size() == std::stoul(row[1]));
        CHECK(total.weight <= puzzle.capacity);
        // One optimum is listed to four places.
        CHECK(std::abs(
                  (total.value - parse_decimal(row[3], "", largest_number).value()).millionths) <=
              50);
    }
}

TEST_CASE("columns read the same however a spreadsheet saved them") {
    const Puzzle expected = parse_puzzle("1200.5, 7, 7", "6, 5.25, 5", "10").value();
    for (const std::string_view text : {
             "3 10\n1200.5 6\n7 5.25\n7 5",
             "1200.5,6\r\n7,5.25\r\n7,5\r\n",
             "1.2005E+03, 6\n7, 525e-2\n7, 5\n",
             "\xEF\xBB\xBFValue;Weight\n1200,5;6\n7;5,25\n7;5\n;\n",
             "Packing list 2026;;\n\nItem;Weight (kg);Value "
             "(€)\nTent;6;1.200,50\nStove;5,25;7\nRope;5;7\nTotal;16,25;1.214,50\n",
             "item,value,weight\n\"Tent, large\",\"$1,200.50\",6\n2,7,5.25\n3,7,5\n",
             "Trip\nTent\t1200,5\t6\nStove\t7\t5,25\nRope\t7\t5\n",
             "Capacity,10\nprofit,weight\n1200.5,6\n7,5.25\n7,5\n",
         }) {
        CAPTURE(text);
        const Result<Puzzle> read = parse_file(text, {Decimal::whole(10)});
        CHECK(error_of(read) == "no error");
        CHECK(read.value_or(Puzzle{}) == expected);
    }
    CHECK(parse_file("capacity;3\nvalue\n3\n5\n1\n3\n2\n", {}).value() == handout_puzzle());
}

TEST_CASE("a first line is n and capacity only if n matches, and is never guessed") {
    const std::string text = "2 10\n5 4\n6 5\n";
    CHECK(parse_file(text, {}).value().balls.size() == 2);
    CHECK_HAS(error_of(parse_file(text, {Decimal::whole(9)})), "or it could be a ball");
    CHECK(parse_file(text, {Decimal::whole(9), FirstLine::Ball}).value().balls.size() == 3);
    CHECK(parse_file(text, {Decimal::whole(9), FirstLine::Size}).value() ==
          parse_puzzle("5 6", "4 5", "9").value());
    CHECK(parse_file("3 10\n5 4\n6 5\n", {Decimal::whole(9)}).value().balls.size() == 3);
    CHECK_HAS(error_of(parse_file("3 10\n5 4\n6 5\n", {})), "starts with \"3\" and 2 balls follow");
}

TEST_CASE("a knapsack file that is wrong or unclear is refused with its line") {
    const auto error = [](std::string_view text) {
        return error_of(parse_file(text, {Decimal::whole(10)}));
    };
    CHECK_HAS(error("value,weight\n5,4\n6,\n"), "Line 3: the weight");
    CHECK_HAS(error("value,weight\n5,-4\n"), "Line 2: the weight");
    CHECK_HAS(error("5 4\n6 x\n7 1\n"), "Line 2 has 1 number");
    CHECK_HAS(error("5 x\n6 4\n7 1\n"), "Line ");
    CHECK_HAS(error("1 5 4\n2 6 5\n"), "header row");
    CHECK_HAS(error("value;weight\n1.234;4\n"), "thousands separator");
    CHECK_HAS(error("value\tweight\n1,234\t4\n"), "thousands separator");
    CHECK_HAS(error("value;weight\n1,5;4\n2.5;4\n"), "another decimal mark");
    CHECK_HAS(error("value,weight\n"), "no balls");
}

}  // namespace
}  // namespace parlour::testing::knapsack_tests
