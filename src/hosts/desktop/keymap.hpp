#pragma once

#include <optional>

#include "platform/input.hpp"

namespace parlour::platform {

/// Turns GLFW's key code, the key's label (or null) and the modifier bits into a press.
std::optional<KeyPress> translate_key(int code, const char* label, int modifiers);

}  // namespace parlour::platform
