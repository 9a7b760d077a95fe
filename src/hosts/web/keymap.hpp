#pragma once

#include "platform/input.hpp"

namespace parlour::web {

/// As a page's keyboard event has it.
struct BrowserKey {
    std::string key;       ///< What it types, or its name.
    std::string code;      ///< Where it is.
    bool control = false;  ///< Or Command.
    bool shift = false;
};

/// None for the keys that stay the browser's. Plain letters stand in for the shortcuts among them.
std::optional<platform::KeyPress> translate_key(const BrowserKey& pressed);

}  // namespace parlour::web
