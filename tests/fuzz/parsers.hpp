#pragma once

#include <span>
#include <string_view>

namespace parlour::fuzz {

/// One of the project's own parsers, with what must hold for any input. `run` throws if it does
/// not.
struct Parser {
    std::string_view name;  ///< Also the folder of its sample inputs.
    void (*run)(std::string_view input);
};

std::span<const Parser> parsers();

}  // namespace parlour::fuzz
