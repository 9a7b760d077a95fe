#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace parlour::platform {

/// The keys that Parlour uses. Letters go by the key's label; the keypad counts as the main keys.
enum class Key {
    // clang-format off
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    A, B, C, F, H, L, M, N, O, R, S, T, V, X, Y, Z, Plus, Minus,
    Tab, Space, Enter, Escape, Backspace, Delete,
    Left, Right, Up, Down, PageUp, PageDown, Home, End,
    F1, F2, F11,
    // clang-format on
};

constexpr Key digit_key(int digit) { return static_cast<Key>(digit); }

/// A press or an auto-repeat, with the modifiers that were held at that moment.
struct KeyPress {
    Key key = Key::Escape;
    bool control = false;
    bool shift = false;

    bool operator==(const KeyPress&) const = default;
};

constexpr KeyPress control(Key key) { return {.key = key, .control = true}; }

struct TextInput {
    char32_t character = 0;
};

/// In framebuffer pixels.
struct PointerMove {
    float x = 0;
    float y = 0;
};
struct PointerLeave {};
struct PointerButton {
    bool down = false;
};
struct Scroll {
    float up = 0;
};

struct FileDrop {
    std::string path;
};

using JobId = std::int64_t;

struct JobReply {
    enum class Stage { Early, Last, Failed };

    JobId id = 0;
    Stage stage = Stage::Last;
    std::string bytes;  ///< Or the reason for a failure.
};

using Event = std::variant<KeyPress, TextInput, PointerMove, PointerLeave, PointerButton, Scroll,
                           FileDrop, JobReply>;

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

}  // namespace parlour::platform
