#include "fuzz/parsers.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("each parser keeps its rules on the fuzzer's starting inputs and past findings") {
    const std::filesystem::path samples = PARLOUR_SOURCE_DIR "/tests/fuzz/samples";
    for (const fuzz::Parser& parser : fuzz::parsers()) {
        REQUIRE_FALSE(std::filesystem::is_empty(samples / parser.name));
        for (const auto& file : std::filesystem::directory_iterator{samples / parser.name}) {
            INFO(file.path().string());
            CHECK_NOTHROW(parser.run(contents(file)));
        }
    }
}

}  // namespace
}  // namespace parlour::testing
