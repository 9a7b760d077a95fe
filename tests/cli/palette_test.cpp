#include "games/paint/rules/rules.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

constexpr const char* flag = "#102030 #102030 #102030\n. #FFFFFF .\n";

TEST_CASE("import keeps a picture's own colours, unless it is asked for the classic ones") {
    CHECK(run_parlour({"import", "-"}, flag).out == flag);
    CHECK(run_parlour({"import", "-"}, flag).err.empty());
    CHECK(run_parlour({"import", "-", "--palette", "classic"}, flag).out == "BBB\nWWW\n");
    CHECK(run_parlour({"import", "-"}, "#D12020,#FFFFFF").out == "RW\n");
    CHECK(run_parlour({"import", "-", "--palette", "own"}, "RW").out == "#D12020 #FFFFFF\n");
    const std::string code = code_of(own_board_of(flag));
    CHECK(run_parlour({"import", code}).out == flag);
    CHECK(run_parlour({"import", code, "--palette", "classic"}).out == "BBB\nWWW\n");
    CHECK(run_parlour({"import", "-", "--colours", "2"}, flag).out ==
          "#102030 #102030 #102030\n. #102030 .\n");
}

TEST_CASE("solve, set and sheet choose a file's palette as import does") {
    const Scratch scratch;
    const std::string file = scratch.add("flag.txt", flag);
    CHECK_HAS(run_parlour({"solve", file, "--json"}).out, R"("colour": "#102030")");
    CHECK_HAS(run_parlour({"solve", file, "--json", "--palette", "classic"}).out,
              R"("colour": "B")");
    CHECK(run_parlour({"set", file}).out == run_parlour({"set", code_of(own_board_of(flag))}).out);
    CHECK(run_parlour({"set", file, "--palette", "classic"}).out ==
          run_parlour({"set", code_of(board_of("BBB\nWWW"))}).out);
    CHECK(run_parlour({"sheet", file}).out == run_parlour({"sheet", file, "--palette", "own"}).out);
    CHECK(run_parlour({"sheet", file}).out !=
          run_parlour({"sheet", file, "--palette", "classic"}).out);
}

TEST_CASE("import says so when art has more colours than a palette") {
    std::string greys;
    for (int level = 0; level < 16; ++level)
        greys += fmt::format("#{0:02X}{0:02X}{0:02X} ", level * 15);
    CHECK_HAS(run_parlour({"import", "-", "--palette", "own"}, greys).err, "It has 17 colours");
    CHECK(run_parlour({"import", "-", "--palette", "own"}, greys.substr(8)).err.empty());
}

TEST_CASE("solve names own colours by their hex codes, and a transparent ground by a dot") {
    CHECK_HAS(run_parlour({"solve", "-", "--palette", "own", "--json"}, flag).out,
              R"("colour": "#102030", "row": 1)");
    CHECK_HAS(run_parlour({"solve", "-", "--palette", "own"}, flag).out, "navy (#102030): row 1");
    const Scratch scratch;
    for (const std::string stray : {"#FFFFFF", "#FF0000"}) {
        const std::string from =
            scratch.add("from.txt", "#102030 #102030 #102030\n. #FFFFFF " + stray);
        CHECK_HAS(
            run_parlour({"solve", "-", "--palette", "own", "--from", from, "--json"}, flag).out,
            R"({"par": 1, "proven": true, "lower_bound": 1, "moves": [{"colour": ".")");
    }
}

TEST_CASE("palette flags that make no sense are refused") {
    for (const auto& [arguments, reason] :
         std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"import", "-", "--palette", "mine"}, "must be own or classic"},
             {{"solve", "-", "--palette", "own", "--colours", "17"}, "--colours"},
             {{"play", "-", "--colours", "1"}, "--colours"},
             {{"import", "-", "--palette", "classic", "--colours", "4"}, "is for --palette own"},
             {{"play", "paint", "--palette", "own"}, "--palette needs a picture"}}) {
        const Ran ran = run_parlour(arguments, flag);
        CHECK(ran.status == 2);
        CHECK_HAS(ran.err, reason);
    }
}

}  // namespace
}  // namespace parlour::testing
