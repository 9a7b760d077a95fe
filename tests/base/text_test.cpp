#include <set>

#include "base/json.hpp"
#include "base/numbers.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("whole numbers are read as meant or refused with the range") {
    CHECK(parse_whole(" 007 ", "N", {0, 255}).value() == 7);
    CHECK(parse_whole("1,000", "N", {2, 1000}).value() == 1000);
    for (const char* text :
         {"300", "abc", "-1", "1.5", "1,5", "0,100", "1e2", "12 3", "", "99999999999999999999"}) {
        CHECK_HAS(error_of(parse_whole(text, "Red", {0, 255})),
                  "Red must be a whole number from 0 to 255");
    }
}

TEST_CASE("decimals are exact") {
    const auto read = [](const char* text) { return parse_decimal(text, "A value", 100); };
    CHECK(*read("0.1") + *read(".2") == *read("0.30000000"));
    CHECK(to_string(*read("100")) == "100");
    CHECK(to_string(*read("2.050")) == "2.05");
    CHECK(to_string(*read("0")) == "0");
    CHECK_HAS(error_of(read("0.1234567")), "at most 6 decimal places");
    for (const char* text : {"", ".", "-1", "100.01", "1.2.3", "nan", "1.-2"})
        CHECK_HAS(error_of(read(text)), "from 0 to 100");
}

TEST_CASE("lists take commas or spaces, with or without brackets") {
    const std::vector<std::string_view> expected{"25", "10", "5"};
    for (const char* text : {"25,10,5", "25 10 5", "[25, 10, 5]", " (25;10 ,5,) "})
        CHECK(split_list(text) == expected);
    CHECK(split_list("[]").empty());
    CHECK(split_list("1,000").size() == 2);
}

TEST_CASE("numbers and lists are put into words") {
    CHECK(group_digits(1234567) == "1,234,567");
    CHECK(group_digits(-123) == "-123");
    CHECK(count_of(1, "guess", "guesses") == "1 guess");
    CHECK(count_of(0, "hint") == "0 hints");
    CHECK(list_in_words({"1", "2", "4"}) == "1, 2 and 4");
}

TEST_CASE("quoted text is short and cannot drive a terminal") {
    CHECK(quote("a\x1B[2Jb") == "\"a?[2Jb\"");
    CHECK(quote(std::string(31, 'x') + "éé") == "\"" + std::string(31, 'x') + "…\"");
}

TEST_CASE("text is decoded from all that Excel and Notepad save") {
    using namespace std::string_view_literals;
    CHECK(decode_text("\xEF\xBB\xBFhi").value() == "hi");
    CHECK(decode_text("\xFF\xFEh\0\xAC\x20"sv).value() == "h€");
    CHECK(decode_text("\xFE\xFF\0h\xD8\x3C\xDF\xA8"sv).value() == "h🎨");
    // Statistical detectors get each of these wrong in one encoding or the other.
    for (const auto& [windows_1252, text] :
         {std::pair{"Pre\xE7o;Peso\n60;10\n", "Preço;Peso\n60;10\n"},
          {"Caf\xE9", "Café"},
          {"\xA3"
           "60,10\n",
           "£60,10\n"},
          {"60\xA0\x80;10\n", "60\u00A0€;10\n"},
          {"Bob\x92s tent,5,3\n", "Bob’s tent,5,3\n"},
          {"More\x85", "More…"}}) {
        CHECK(decode_text(windows_1252).value() == text);
        CHECK(decode_text(text).value() == text);
    }
}

TEST_CASE("the first accent may come late, and a byte that has no meaning spoils only itself") {
    const std::string rows(1'000'000, 'x');
    CHECK(decode_text(rows + "\xE9!").value().ends_with("xé!"));
    CHECK(decode_text(rows + "é!").value().ends_with("xé!"));
    CHECK(decode_text("M\x81sli,5").value() == "M\uFFFDsli,5");
}

TEST_CASE("text may be short, or end in half a unit") {
    using namespace std::string_view_literals;
    CHECK(decode_text("3").value() == "3");
    CHECK(decode_text("\xFE\xFF\0R\0B\n"sv).value() == "RB");
    CHECK(decode_text("RB\x1A").value() == "RB");
    CHECK(decode_text("\xFF\xFE\0\0R\0\0\0"sv).value() == "R");
    for (const std::string_view empty : {"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"})
        CHECK(decode_text(empty).value().empty());
    CHECK(split_lines("a\r\nb\rc\n\nd") == std::vector{"a"sv, "b"sv, "c"sv, ""sv, "d"sv});
}

TEST_CASE("what is not text is refused") {
    using namespace std::string_view_literals;
    for (const std::string_view bytes :
         {"\0\0\0\0"sv, "RB\0GW"sv, "abc\x01"sv, "\xFF\xFER\0\0\0B\0"sv, "\xFF\xFE\x3C\xD8,\0R\0"sv,
          "\177ELF\2\1"sv})
        CHECK(error_of(decode_text(bytes)) == "It is not a text file.");
}

TEST_CASE("JSON keeps its fields in order, its numbers exact and its text as text") {
    const Json::Object json{{"name", "a \"b\",\n\xFF"},
                            {"sum", Decimal{999'999'999'999'000'001}},
                            {"none", std::optional<int>{}},
                            {"lists", Json::Array{std::vector{1, 2}, Json::Array{}}}};
    CHECK(
        to_string(json) ==
        R"({"name": "a \"b\",\n�", "sum": 999999999999.000001, "none": null, "lists": [[1, 2], []]})");
    CHECK(to_compact_string(Json::Object{{"a", true}, {"b", 2}}) == R"({"a":true,"b":2})");
}

TEST_CASE("each byte that is part of no character becomes a question mark") {
    CHECK(characters_of("aé€🎨") == U"aé€🎨");
    CHECK(characters_of("\xE9,\xC0\xAF,\xED\xA0\x80,\xF0\x9F") == U"?,??,???,??");
    CHECK(printable("é\n\xC2\x9B🎨\xFF") == "é??🎨?");
    CHECK(printable("").empty());
}

TEST_CASE("random numbers are the same everywhere") {
    // SplitMix64's well-known first output for a seed of 0.
    CHECK(Random{0}.next() == 0xE220A8397B1DCDAF);
    CHECK(Random::from_text(" Class-3B ").next() == Random::from_text("class-3b").next());
    CHECK(Random::from_text("class-3a").next() != Random::from_text("class-3b").next());
    Random random{1};
    std::set<int> seen;
    for (int draw = 0; draw < 200; ++draw) seen.insert(random.between(-2, 2));
    CHECK(seen == std::set{-2, -1, 0, 1, 2});
}

}  // namespace
}  // namespace parlour::testing
