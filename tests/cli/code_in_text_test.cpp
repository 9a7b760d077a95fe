#include <fmt/format.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "engine/code_bits.hpp"
#include "support/testing.hpp"

namespace parlour::testing::code_in_text_tests {
namespace {

constexpr std::string_view sack = "K-2Z53DWSHN0FAZ";

/// Returns the ways in which a code reaches someone by mail or chat.
std::vector<std::string> as_sent(std::string_view code) {
    const char letter = code.front();
    const std::string_view body = code.substr(2);
    return {
        fmt::format("Try {} tonight, it is a good one!", code),
        fmt::format("Puzzle #3 (e-mail me): {}.", lower_case(code)),
        fmt::format("> Your code is {}\u2013{}\r\n> {} and it is due soon", letter,
                    body.substr(0, 5), body.substr(5)),
        fmt::format("[{0}](https://school.example/p/#{0}) #homework", code),
        fmt::format("<https://school.example/p/#{}?from=mail>", code),
        fmt::format(
            "https://safelinks.example/?url=https%3A%2F%2Fschool.example%2F%23{}&data=05%7C02",
            code),
        fmt::format("https://search.example/url?q=https://school.example/%2523{}%26a%3D1&sa=D",
                    code),
        fmt::format("https://wrap.example/?u=https%3A%2F%2Fschool.example%2F%23{}%2D{}", letter,
                    body),
        fmt::format("https://defence.example/v2/url?u=https-3A__school.example_-23{}-2D{}&d=Dw-x",
                    letter, body),
        fmt::format("https://defence.example/v3/__https://school.example/*{}__;Iw!!a-B$", code),
    };
}

TEST_CASE("a puzzle's or a set's code is found in a sentence or a wrapped link") {
    const std::string answer = run_parlour({"solve", std::string{sack}}).out;
    REQUIRE_FALSE(answer.empty());
    for (const std::string& text : as_sent(sack))
        CHECK_MESSAGE(run_parlour({"solve", text}).out == answer, text);

    const std::string set{trim(run_parlour({"set", std::string{sack}}).out)};
    const std::string sheet = run_parlour({"sheet", set}).out;
    REQUIRE_FALSE(sheet.empty());
    for (const std::string& text : as_sent(set))
        CHECK_MESSAGE((run_parlour({"sheet", text}).out == sheet), text);
}

TEST_CASE("any code is found however it was sent, and never after one digit has changed") {
    Random random{73};
    for (int round = 0; round < 100; ++round) {
        CodeBits bits{random.pick(std::string_view{"PQCRBYMEWKS"})};
        for (int left = random.between(4, 40); left > 0; --left) bits.put(random.next(), 5);
        std::string code = bits.text();
        for (const std::string& text : as_sent(code))
            CHECK_MESSAGE(CodeBits::parse(text).map(&CodeBits::text) == code, text);
        char& digit = code[random.between(2, static_cast<int>(code.size()) - 1)];
        digit = digit == '7' ? '8' : '7';
        for (const std::string& text : as_sent(code)) CHECK_MESSAGE(!CodeBits::parse(text), text);
    }
}

TEST_CASE("two codes, a damaged code and a missing file each get their own message") {
    const auto refusal = [](const std::string& command, const std::string& text) {
        const Ran ran = run_parlour({command, text});
        CHECK(ran.status == 2);
        return ran.err;
    };
    for (const char* command : {"solve", "sheet", "play"}) {
        CHECK_HAS(refusal(command, fmt::format("Do B-D68V89WGV, or https://a.example/#{}", sack)),
                  "more than one code");
        CHECK_HAS(refusal(command, "Your puzzle is K-2Z53DWSHN0FAY. Good luck!"),
                  "The code \"K-2Z53DWSHN0FAY\" has a typo");
        CHECK_HAS(refusal(command, fmt::format("{}.png", sack)), "No such file");
    }
}

}  // namespace
}  // namespace parlour::testing::code_in_text_tests
