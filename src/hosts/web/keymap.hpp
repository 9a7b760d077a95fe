#pragma once

#include "platform/input.hpp"

namespace parlour::web {

/// Holds the fields of a JavaScript KeyboardEvent.
struct BrowserKey {
    std::string key;       ///< This is what the key types, or else its name.
    std::string code;      ///< This names the key's physical position.
    bool control = false;  ///< A Mac's Command key counts too.
    bool shift = false;
};

/// Returns nullopt for a key that is left to the browser. The browser keeps Ctrl+N, Ctrl+O and
/// Ctrl+S, so the plain letters stand in for them.
std::optional<platform::KeyPress> translate_key(const BrowserKey& pressed);

}  // namespace parlour::web
