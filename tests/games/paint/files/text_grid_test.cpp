#include "games/paint/files/picture.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using picture::read_board;

TEST_CASE("a text grid reads the same however it was typed or saved") {
    using namespace std::string_view_literals;
    const paint::Board expected = board_of("RBGY\nOPWR\n");
    for (const std::string_view text : {
             "rbgy\r\nopwr"sv,
             "\xEF\xBB\xBF\n\n  R B G Y \n\nO P W R\n\n"sv,
             "R,B,G,Y,,\nO,P,W,R,,\n,,,,,\n"sv,
             "\"R\";\"B\";\"G\";\"Y\"\r\"O\";\"P\";\"W\";\"R\"\r"sv,
             "Red\tBlue\tGreen\tYellow\nORANGE\tpurple\twhite\tred\n"sv,
             "#D12020 #515dd8 21AF20 #F5EF74\n#F59219 #B219F5 #fff #FF0000\n"sv,
             "My best picture yet\nRBGY\nOPWR\n"sv,
             "Rainbow\nRBGY\nOPWR\n"sv,
             "```\nRBGY\nOPWR\n```"sv,
             "Boy\n\nRBGY\nOPWR\n"sv,
             "\xFF\xFER\0B\0G\0Y\0\n\0O\0P\0W\0R\0"sv,
         }) {
        CAPTURE(text);
        CHECK(read_board(text).value_or(paint::Board{}) == expected);
    }
}

TEST_CASE("an empty cell is white, but empty margins and blank lines are no cells") {
    const paint::Board expected = board_of("RWWB\nWWWW\nWGWW\nYWWW\n");
    for (const std::string_view text :
         {"R,,,B\n,,,\n,G,,\nY,,,\n",
          "My flag;;;;;\n;;;;;\n;R;;;B;\n;;;;;\n\n;;G;;;\n;Y;\"\"; ;;\n;;;;;\n",
          "R\t\t\tB\r\n\t\t\t\r\n\tG\t\t\r\nY\t\t\t\r\n",
          "| R | | | B |\n| | | | |\n| | G | | |\n| Y | | | |\n"})
        CHECK_MESSAGE(read_board(text).value_or(paint::Board{}) == expected, std::string{text});
    CHECK(read_board("red\t\tblue\nyellow\tblue\n\t\n") == board_of("RB\nYB"));
    CHECK(read_board("R,\tB,\n\t\nY,\tB\n") == board_of("RB\nYB"));
    CHECK_HAS(error_of(read_board("R,,B\nG,B\nG,,B\n")), "Line 2");
}

TEST_CASE("a first row as wide as the rest is never dropped in silence") {
    CHECK_HAS(error_of(read_board("teal,brown\nred,blue\nblue,red\n")), "Line 1, column 1");
    const Ran titled = run_parlour({"import", "-"}, "My flag\nRB\nBR\n");
    CHECK(titled.out == "RB\nBR\n");
    CHECK_HAS(run_parlour({"import", "-"}, "Bob\nRRG\nGGR\n").err, "read as a row");
    CHECK_HAS(titled.err, "Line 1 was taken for a title");
    CHECK_HAS(run_parlour({"import", "-"}, "foo,bar,baz\nR,,B\nB,,R\n").err, "Line 1");
}

TEST_CASE("a grid's cells may be written as design tools copy them") {
    CHECK(read_board("rgb(209, 32, 32), 0x515DD8\nhsl(120deg 69% 41%), #FFFFFFFF\n") ==
          board_of("RB\nGW"));
    CHECK_HAS(error_of(read_board("R R\nR rgba(0, 0, 255, 0.5)\n")),
              "Line 2, column 2: \"rgba(0, 0, 255, 0.5)\" is translucent");
}

TEST_CASE("JSON's rows end at their brackets, and other JSON or markup is refused by name") {
    for (const char* text : {R"([["R","B"],["G","Y"]])", "[[\"R\", \"B\"],\r\n [\"G\", \"Y\"]]\r\n",
                             "[\n [\n  \"red\",\n  \"blue\"\n ],\n [\n  \"G\",\n  \"Y\"\n ]\n]"})
        CHECK_MESSAGE(read_board(text).value_or(paint::Board{}) == board_of("RB\nGY"), text);
    for (const char* text : {R"({"rows": ["RB", "GY"]})", R"([["R"],["G","Y"]])", "[[1, 2]]"})
        CHECK_HAS(error_of(read_board(text)), "It is JSON");
    const std::string licence = "<?xml version=\"1.0\"?>\n<!--" + std::string(3000, 'x') + "-->\n";
    CHECK_HAS(error_of(read_board(licence + "<svg/>")), "cannot read SVG");
    CHECK_HAS(error_of(read_board(std::string{"\xFF\xFE<\0s\0v\0g\0>\0", 12})), "cannot read SVG");
    CHECK_HAS(error_of(read_board(licence + "<balls/>")), "cannot read XML");
    CHECK_HAS(error_of(read_board("<html><svg/></html>")), "cannot read HTML");
}

TEST_CASE("a slip in a text grid is named with its line and column") {
    CHECK_HAS(error_of(read_board("RRRR\n\nRRXR\nRRRR")), "Line 3, column 3: \"X\"");
    CHECK_HAS(error_of(read_board("RXRR\nRRRR\nRRRR")), "Line 1, column 2: \"X\"");
    CHECK_HAS(error_of(read_board("red,pink\nred,red")), "Line 1, column 2: \"pink\"");
    CHECK_HAS(error_of(read_board("RRRR\nRRR\nRRRR")), "Line 2, column 4: this row has 3 cells");
    CHECK_HAS(error_of(read_board("RRRRR\nRRRR\nRRRR")), "Line 1, column 5");
    CHECK_HAS(error_of(read_board("RRR\n\nRRRR\n\nRRRR")), "Line 1, column 4");
    CHECK_HAS(error_of(read_board("hello")), "Line 1, column 1");
    CHECK_HAS(error_of(read_board(" \n")), "no grid");
    CHECK_HAS(error_of(read_board(std::string(33, 'R'))), "the limit is 32x32");
}

}  // namespace
}  // namespace parlour::testing
