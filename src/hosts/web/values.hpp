#pragma once

#include <emscripten/val.h>

#include <string>

namespace parlour::web {

using Value = emscripten::val;

/// Copies the bytes to a Uint8Array, since JavaScript would decode a string as text. Bytes that
/// come from JavaScript need no such help.
inline Value byte_array(std::string_view bytes) {
    return Value::global("Uint8Array")
        .new_(emscripten::typed_memory_view(bytes.size(),
                                            reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace parlour::web
