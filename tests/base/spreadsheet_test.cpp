#include "base/spreadsheet.hpp"

#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// Each row as "line:cell|cell ".
std::string rows_read_from(std::string_view text) {
    const Spreadsheet sheet = Spreadsheet::read(text).value();
    std::string shown;
    for (const Spreadsheet::Row& row : sheet.rows()) {
        shown += fmt::format("{}:", row.line);
        for (const std::string& cell : row.cells) shown += cell + '|';
        shown.back() = ' ';
    }
    return shown;
}

TEST_CASE("a quoted cell may hold separators, quotes and line breaks") {
    CHECK(rows_read_from("\"a, b\", \"60\" ,10\n\"12\"\" pipe\",,5,6") ==
          "1:a, b|60|10 2:12\" pipe||5|6 ");
    CHECK(rows_read_from("item,\"net\r\nvalue\",w\r\n\r\n\"a\r\n\r\n# b\",60,10\r\nc,7,5") ==
          "1:item|net value|w 4:a  # b|60|10 7:c|7|5 ");
    CHECK(rows_read_from("n,v,note,w,x\n1,60,\"a\nb\",10,5") == "1:n|v|note|w|x 2:1|60|a b|10|5 ");
    CHECK(rows_read_from("\"big tent\"  60\t10\n") == "1:big tent|60|10 ");
    CHECK(rows_read_from("\"\"\"Weight\"\"\"\t\tValue\n1\t\t2") == "1:Weight||Value 2:1||2 ");
    CHECK_FALSE(
        Spreadsheet::looks_numeric(Spreadsheet::read("\"1\n200\",5").value().rows()[0].cells[0]));
}

TEST_CASE("a stray quote takes in no cell and no row") {
    CHECK(rows_read_from("12\" pipe,60,10\n3\" bolt,7,5") == "1:12\" pipe|60|10 2:3\" bolt|7|5 ");
    CHECK(rows_read_from("12\" pipe,\"1,200\",10,3\" hole") == "1:12\" pipe|1,200|10|3\" hole ");
    CHECK(rows_read_from("\"tent,60,10\nrope,7,5") == "1:tent|60|10 2:rope|7|5 ");
    CHECK(rows_read_from("\"tent,60,10\n\"rope\",7,5") == "1:tent|60|10 2:rope|7|5 ");
    CHECK(rows_read_from("60,10,\"\n8,4,x\n7,5,\"") == "1:60|10| 2:8|4|x 3:7|5| ");
    CHECK(rows_read_from("\"Trip\n60,10,12\"\n7,5,x") == "1:Trip 2:60|10|12\" 3:7|5|x ");
    CHECK(rows_read_from("# a,\"b\n60,10,12\"") == "2:60|10|12\" ");
}

TEST_CASE("quotes may be typed in the middle of a cell") {
    CHECK(rows_read_from("\"Big\" tent,60,10\nrope \"red, long\",7,5") ==
          "1:Big tent|60|10 2:rope red, long|7|5 ");
}

TEST_CASE("lines that could be one row or several are refused") {
    for (const char* text : {"item,value,weight\n\"tent,60,10\npipe 12\",7,5",
                             "value,weight,note\n60,10,\"sizes\n1,2,3\""})
        CHECK_HAS(error_of(Spreadsheet::read(text).value().number("7", "A value", 100)),
                  "Line 2 opens a quote");
}

}  // namespace
}  // namespace parlour::testing
