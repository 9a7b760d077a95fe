#pragma once

#include <emscripten/val.h>

#include <string>

namespace parlour::web {

/// One of JavaScript's values.
using Value = emscripten::val;

/// A copy as a Uint8Array, since a string would be read as text. The other way needs no help.
inline Value byte_array(std::string_view bytes) {
    return Value::global("Uint8Array")
        .new_(emscripten::typed_memory_view(bytes.size(),
                                            reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace parlour::web
