#include "games/knapsack/files/file.hpp"
#include <fmt/ranges.h>
#include "base/spreadsheet.hpp"
#include "games/knapsack/solver/solver.hpp"
#include "support/testing.hpp"

namespace parlour::testing::knapsack_tests {
namespace {

using namespace knapsack;

Result<ParsedFile> read_bytes(std::string_view bytes, const FileOptions& options) {
    return decode_spreadsheet(bytes).and_then(
        [&](std::string_view text) { return parse_file(text, options); });
}

Result<Puzzle> read_puzzle(std::string_view bytes, const FileOptions& options) {
    return read_bytes(bytes, options).map([](const ParsedFile& reading) { return reading.puzzle; });
}

/// Values 45, 80 and 72, with weights 12, 25 and 18.
void check_reads(std::string_view text, std::string_view note,
                 const FileOptions& options = {Decimal::whole(40)}) {
    CAPTURE(std::string{text});
    const Result<ParsedFile> read = read_bytes(text, options);
    REQUIRE(error_of(read) == "no error");
    CHECK(read->puzzle == parse_puzzle("45 80 72", "12 25 18", "40").value());
    CHECK(read->notes.empty() == note.empty());
    CHECK_HAS(fmt::format("{}", fmt::join(read->notes, " ")), note);
}

TEST_CASE("known headings take their roles in six languages and any order, with no note") {
    for (const char* header :
         {"Weight,Points", "Wt,Val", "w,v", "Poids,Valeur", "Masse (kg),Prix (\x80)",
          "Gewicht,Wert", "PESO,VALOR", "Peso,Pre\xE7o", "Peso,Preço", "Pesi,Valori",
          "POIDS,BÉNÉFICE", "Poids,Bénéfice", "Poids,Benefice", "Poids,Be\u0301ne\u0301fice",
          "itemWeight,item_value", "Weight per item,Value per item"})
        check_reads(fmt::format("{}\n12,45\n25,80\n18,72\n", header), "");
    check_reads(
        "Gr\xF6\xDF"
        "e;Nutzen\n12;45\n25;80\n18;72\n",
        "\"Größe\"");
    check_reads("Item name Weight (kg) Value\nbig tent 12 45\nstove 25 80\nlong red rope 18 72\n",
                "");
    check_reads("Best value list\nWeight,Value,,Capacity,40\n12,45\n25,80\n18,72\n", "", {});
}

TEST_CASE("headings that are run together are read, and words that merely hold one are not") {
    for (const char* header : {"itemweight,itemvalue", "ITEMWEIGHTS,ITEMVALUES", "itemwt,itemval",
                               "weightkg,valueusd", "wtkg,value", "productweight,unitprice",
                               "weightofitem,profitperitem", "Artikelgewicht,Artikelwert"})
        check_reads(fmt::format("{}\n12,45\n25,80\n18,72\n", header), "");
    check_reads("maxweight,40\nitemweight,12,25,18\nitemvalue,45,80,72\n", "on its side", {});
    check_reads("valueperkg,valid,weightedrank,kg,price\n4,1,1,12,45\n3,1,3,25,80\n4,0,2,18,72\n",
                "Values were read from column 5");
    check_reads("paperweight,45,12\nballpoint,80,25\nSchwert,72,18\n",
                "Values were read from column 2");
}

TEST_CASE("rows are read under a line that has only the capacity") {
    for (const char* text :
         {"40\n45 80 72\n12 25 18\n", "40,,\n45,80,72\n12,25,18\n", "3\n40\n45 80 72\n12 25 18\n",
          "3\n45 80 72\n12 25 18\n40\n", "40\nweights 12 25 18\nvalues 45 80 72\n",
          "40\n45 12\n80 25\n72 18\n", "40\nitem,weight,value\na,12,45\nb,25,80\nc,18,72\n"})
        check_reads(text, "was read as the capacity", {});
    check_reads("Capacity: 40\n45 80 72\n12 25 18\n", "on its side", {});
    check_reads("3\n45 80 72\n12 25 18\n", "as the number of balls");
    check_reads("40\n12 25 18\n45 80 72\n", "Values were read from row 2", {.value_column = "2"});
    check_reads("7\n45 12\n80 25\n72 18\n", "as the capacity",
                {Decimal::whole(40), FirstLine::Size});
    CHECK(read_puzzle("9\nValue 7 12\nWeight 3 4\n", {}) ==
          parse_puzzle("7 12", "3 4", "9").value());
    CHECK(read_puzzle("2\n1 7 3\n2 12 4\n9\n", {}) == parse_puzzle("7 12", "3 4", "9").value());
    CHECK_HAS(error_of(parse_file("3\n45 80 72\n12 25 18\n", {})), "gives no capacity");
    CHECK_HAS(error_of(parse_file("9\n1 7 3\n2 12 4\n", {})), "could be two numbered balls");
    CHECK_HAS(error_of(parse_file("7\n45 12\n80 25\n", {Decimal::whole(40)})), "is neither");
}

TEST_CASE("a Markdown table is read whichever of its outer bars are left out") {
    const std::array<std::string_view, 5> lines{"thing | weight | value",
                                                "--- | ---: | :-:", "tent 2 | 12 | 45",
                                                "stove | 25 | 80", "rope | 18 | 72"};
    for (int bars = 0; bars < 1 << 2 * lines.size(); bars += 3) {
        std::string text = "Capacity: 40\n\n";
        int rest = bars;
        for (const std::string_view line : lines) {
            text +=
                fmt::format("{}{}{}\n", rest % 2 == 1 ? "| " : "", line, rest % 4 > 1 ? " |" : "");
            rest /= 4;
        }
        check_reads(text, "", {});
    }
    check_reads(" | weight | value\n-|-|-\na | 12 | 45\nb | 25 | 80\nc | 18 | 72\n", "");
}

TEST_CASE("JSON is read by its keys, or refused by name") {
    check_reads(R"({"weights": [12, 25, 18], "values": [45, 80, 72.0], "capacity": 40})", "", {});
    check_reads(R"({"maxWeight": 40, "items": [{"name": "a", "weight": 12, "value": 45},
        {"value": 80, "weight": 25, "name": "b"}, {"name": "c", "weight": "18", "value": 72}]})",
                "", {});
    check_reads("[\n[45,\n12],\n[80, 25], [72, 18]]", "Values were read from column 1");
    for (const auto& [text, reason] :
         {std::pair{R"({"values": [1, 2], "weights": [1]})", "equal lists"},
          {R"({"values": [1, null], "capacity": 1})", "Ball 2's value"},
          {R"([{"value": 1}, {"value": 2, "weight": 5}])", "one list"},
          {R"([{"value": 1, "weight": 2}, {"value": 3}, {"weight": 4}])", "one list"},
          {"[[45, 80, 72], [12, 25, 18]]", "one list"},
          {R"([{"capacity": 5, "values": [1, 2]}, {"capacity": 6, "values": [3, 4]}])", "one list"},
          {R"({"a": {"capacity": 5, "values": [1]}, "b": {"capacity": 6, "values": [3]}})", ""},
          {"```\n{\"values\": [7, 12], \"weights\": [3, 4]}\n```", "among other text"},
          {R"({"values": [1, 2]})", "Add --capacity"},
          {"{\"values\":\n[1 2]}", "line 2"}}) {
        CHECK_HAS(error_of(parse_file(text, {})), reason);
        CHECK_HAS(error_of(parse_file(text, {})), "JSON");
    }
    CHECK_HAS(error_of(parse_file(std::string(100'000, '['), {})), "JSON");
    CHECK_HAS(error_of(parse_file("<svg viewBox=\"0 0 9 9\">\n1 2\n</svg>", {})),
              "cannot read SVG");
}

TEST_CASE("a column of numbers is never guessed at, or left out, without a note") {
    for (const std::string heading : {"kg", "Cost", "Volume", "wieght", "Größe", "Hours"})
        check_reads("Item," + heading + ",Profit\na,12,45\nb,25,80\nc,18,72\n",
                    "weights from column 2 (\"" + heading);
    check_reads("Weight,Cost\n12,45\n25,80\n18,72\n", "Values were read from column 2");
    check_reads("Value/kg,Cost,Value,Weight\n3.75,1,45,12\n3.2,1,80,25\n4,1,72,18\n",
                "not used: column 1 (\"Value/kg\") and column 2");
    check_reads(",Value,Weight\n0,45,12\n1,80,25\n2,72,18\n", "not used: column 1");
    check_reads("foo;bar\n45;12\n80;25\n72;18\n", "--value-column and --weight-column");
    check_reads("12 kg,$45\n25 kg,$80\n18 kg,$72\n", "Values were read from column 2");
    check_reads("Ball 1: $45 12kg\nBall 2: $80 25kg\nBall 3: $72 18kg\n", "Values were read");
    check_reads("Item 1 45 12\nItem 2 80 25\nItem 3 72 18\n", "not used: column 2");
    for (const char* text : {"Ball 1 $3\nBall 2 $5\nBall 3 $1\nBall 4 $3\nBall 5 $2",
                             "id,value\n1,3\n2,5\n3,1\n4,3\n5,2", "1. 3\n2. 5\n3. 1\n4. 3\n5. 2"})
        CHECK_MESSAGE(read_puzzle(text, {Decimal::whole(3)}) == handout_puzzle(),
                      std::string{text});
}

TEST_CASE("labels, lists and units that share a cell with a number are read") {
    check_reads("Max weight: 40 kg\nItem,Weight (kg),Value\na,12,45\nb,25,80\nc,18,72\n", "", {});
    check_reads("Values: 45, 80, 72\nWeights: 12, 25, 18\nCapacity 40\n", "on its side", {});
    check_reads("values = [45, 80, 72]\nweights = [12, 25, 18]\ncapacity = 40\n", "on its side",
                {});
    check_reads("Ball 1, 12 kg, $45\nBall 2, 25 kg, $80\nBall 3, 18 kg, $72\n",
                "Values were read from column 3");
    CHECK_HAS(error_of(parse_file("Capacity (kg),5\nValue,Weight (g)\n4,900\n", {})),
              "weights are in g");
    for (const auto& [text, note] : {std::pair{"v,w\n4,2\n5,3\n9,5\n", "sum of the others"},
                                     {"2 50\n10 60\n20 70\n", "other way round"}})
        CHECK_HAS(parse_file(text, {Decimal::whole(50)}).value().notes.at(0), note);
}

TEST_CASE("where two readings fit, it is refused with the option that settles it") {
    const std::string text = "Value,Profit,a,b\n45,1,2,12\n80,1,3,25\n72,1,4,18\n";
    FileOptions options{Decimal::whole(40)};
    CHECK_HAS(error_of(parse_file(text, options)), "Add --value-column");
    options.value_column = "value";
    CHECK_HAS(error_of(parse_file(text, options)), "Add --weight-column");
    options.weight_column = "9";
    CHECK_HAS(error_of(parse_file(text, options)), "names none of these");
    options.weight_column = "4";
    check_reads(text, "", options);
    options.weight_column = "none";
    CHECK_FALSE(read_puzzle(text, options).value().weighted());
    for (const auto& [unclear, reason] : {std::pair{"pos,value\n1,3\n2,5\n3,1", "--weight-column"},
                                          {"v,w\n4,500 g\n5,2 kg", "one unit"},
                                          {"Ball 1: $45,12\nBall 2: $80,25", "Ball 1: $45"},
                                          {"60 rupees,10\n70 rupees,20", "60 rupees"}})
        CHECK_HAS(error_of(parse_file(unclear, {Decimal::whole(3)})), reason);
    CHECK_HAS(error_of(parse_file("Capacity,5\nv,w\n1,2\nCapacity,6", {})), "Add --capacity");
}

TEST_CASE("summaries are left out, and a ball with such a name is not") {
    const std::string balls = "Item,Value,Weight\nMax,45,12\nTotal Recall,80,25\nrope,72,18\n";
    check_reads(balls, "");
    for (const char* summary :
         {"Total,197,55\nAverage,65.6666667,18.3333333\n", "Summe:,197,\n",
          "Min,45,12\nMax,80,25\nCount,3,3\n", "Mean,65.7,18.3\n", ",197,55\n"})
        check_reads(
            "Item,Value,Weight\ntent,45,12\nstove,80,25\nrope,72,18\n" + std::string{summary},
            "Left out as summaries");
    check_reads(
        "Item,Value,Weight\ntent,45,12\nstove,80,25\nCamping Total,125,37\nrope,72,18\nGrand "
        "Total,197,55\n",
        "on line 4");
}

TEST_CASE("the count and the capacity are found wherever collections put them") {
    check_reads("3 40\n45 12\n80 25\n72 18\n", "", {});
    check_reads("40 3\n45 12\n80 25\n72 18\n", "--first-line ball", {});
    check_reads("40 3\n45 12\n80 25\n72 18\n", "--first-line ball");
    CHECK(read_puzzle("40 3\n45 12\n80 25\n72 18\n", {Decimal::whole(41)}).value().balls.size() ==
          4);
    CHECK(read_puzzle("40 3\n45 12\n80 25\n72 18\n", {Decimal::whole(40), FirstLine::Ball})
              .value()
              .balls.size() == 4);
    for (const char* text : {"3\n40\n45 12\n80 25\n72 18", "40\n\n3\n45 12\n80 25\n72 18",
                             "3\n1 45 12\n2 80 25\n3 72 18\n40\n"})
        check_reads(text, "as the capacity", {});
    check_reads("3 40\n45 12\n80 25\n72 18\n1 0 1\n", "as an answer", {});
    check_reads("3 40\n45 80 72\n12 25 18\n", "on its side", {});
    check_reads("Kit list\nItem;a;b;c;Total\nGewicht;12;25;18;55\nWert;45;80;72;197\n",
                "on its side");
    check_reads("Weights: 12 25 18\nValues: 45 80 72\nCapacity: 40\n", "on its side", {});

    const std::string two =
        "a_1\nn 1\nc 9\nz 5\ntime 0.00\n1,5,5,1\n-----\n\na_2\nn 3\nc 40\nz 125\ntime "
        "0.01\n1,45,12,1\n2,80,25,1\n3,72,18,0\n-----\n";
    check_reads(two, "", {.instance = 2});
    CHECK_HAS(error_of(parse_file(two, {})), "--instance, from 1 to 2");
    CHECK_HAS(error_of(parse_file(two.substr(0, two.rfind("3,72")), {.instance = 2})), "cut short");
}

TEST_CASE("money is read with any sign, in an older encoding too, and a dash is zero") {
    check_reads(
        "\xA3"
        "45,12\n\xA3"
        "80,25\n\xA3"
        "72,18\n",
        "Values were read");
    check_reads("Wert;Gewicht\n45,00\xA0\x80;12\n80,00 \x80;25\n72;18\n", "");
    for (const std::string zero : {" $-   ", "$ -", "- €"})
        CHECK(read_puzzle("Value,Weight\n" + zero + ",5\n", {Decimal::whole(9)}) ==
              parse_puzzle("0", "5", "9").value());
}

TEST_CASE("a file far past the limits is refused for its size") {
    std::string row = "1";
    for (int cell = 0; cell < 3'000'000; ++cell) row += ",1";
    CHECK_HAS(error_of(parse_file(row, {})), "at most 2,000,000 cells");
}

TEST_CASE("all 39 published optima are found" * needs_shared()) {
    const auto rows = table(shared("data/knapsack/optima.tsv"));
    REQUIRE(rows.size() == 39);
    for (const auto& row : rows) {
        CAPTURE(row[0]);
        const Puzzle puzzle = read_puzzle(contents(shared("data/knapsack/" + row[0])), {}).value();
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
        const Result<Puzzle> read = read_puzzle(text, {Decimal::whole(10)});
        CHECK(error_of(read) == "no error");
        CHECK(read.value_or(Puzzle{}) == expected);
    }
    CHECK(read_puzzle("capacity;3\nvalue\n3\n5\n1\n3\n2\n", {}).value() == handout_puzzle());
}

TEST_CASE("a first line is n and capacity only if n matches, and is never guessed") {
    const std::string text = "2 10\n5 4\n6 5\n";
    CHECK(read_puzzle(text, {}).value().balls.size() == 2);
    CHECK_HAS(error_of(read_puzzle(text, {Decimal::whole(9)})), "or it could be a ball");
    CHECK(read_puzzle(text, {Decimal::whole(9), FirstLine::Ball}).value().balls.size() == 3);
    CHECK(read_puzzle(text, {Decimal::whole(9), FirstLine::Size}).value() ==
          parse_puzzle("5 6", "4 5", "9").value());
    CHECK(read_puzzle("3 10\n5 4\n6 5\n", {Decimal::whole(9)}).value().balls.size() == 3);
    CHECK_HAS(error_of(read_puzzle("3 10\n5 4\n6 5\n", {})),
              "starts with \"3\" and 2 balls follow");
}

TEST_CASE("a knapsack file that is wrong or unclear is refused with its line") {
    const auto error = [](std::string_view text) {
        return error_of(read_puzzle(text, {Decimal::whole(10)}));
    };
    CHECK_HAS(error("value,weight\n5,4\n6,\n"), "Line 3: the weight");
    CHECK_HAS(error("value,weight\n5,-4\n"), "Line 2: the weight");
    CHECK_HAS(error("5 4\n6 x\n7 1\n"), "Line 2 has 1 number");
    CHECK_HAS(error("5 x\n6 4\n7 1\n"), "Line ");
    CHECK_HAS(error("7 5 4\n2 6 5\n"), "header row");
    CHECK_HAS(error("value;weight\n1.234;4\n"), "thousands separator");
    CHECK_HAS(error("value\tweight\n1,234\t4\n"), "thousands separator");
    CHECK_HAS(error("value;weight\n1,5;4\n2.5;4\n"), "another decimal mark");
    CHECK_HAS(error("value,weight\n"), "no balls");
}

}  // namespace
}  // namespace parlour::testing::knapsack_tests
