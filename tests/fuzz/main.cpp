// libFuzzer's way in. PARLOUR_FUZZ names the parser.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "fuzz/parsers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlour::fuzz;
    const char* name = std::getenv("PARLOUR_FUZZ");
    const auto parser = std::ranges::find(parsers(), name ? name : "", &Parser::name);
    if (parser == parsers().end()) throw std::invalid_argument("PARLOUR_FUZZ names no parser");
    parser->run({reinterpret_cast<const char*>(data), size});
    return 0;
}
