#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace parlour::platform {

/// The keys that Parlour uses. Letters go by the key's label; the keypad counts as the main keys.
enum class Key {
    // clang-format off
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    A, B, C, E, F, G, H, I, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Plus, Minus,
    Tab, Space, Enter, Escape, Backspace, Delete,
    Left, Right, Up, Down, PageUp, PageDown, Home, End,
    F1, F2, F11,
    // clang-format on
};

constexpr Key digit_key(int digit) { return static_cast<Key>(digit); }

constexpr std::optional<Key> key_labelled(char label) {
    constexpr std::string_view labels = "abcefghilmnopqrstuvwxyz+-";
    static_assert(labels.size() == static_cast<int>(Key::Minus) - static_cast<int>(Key::A) + 1);
    const std::size_t index = labels.find(label == '=' ? '+' : label);
    if (index == std::string_view::npos) return std::nullopt;
    return static_cast<Key>(static_cast<std::size_t>(Key::A) + index);
}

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
    std::vector<std::string> others;  ///< That came with it.
};

/// What follows the # of a link: a code, a game's name or a page's.
struct OpenAddress {
    std::string text;
};

/// The browser's Back, while a dialog, a review or the like is open.
struct GoBack {};

/// Something done to the host's own copy of a control, as a screen reader does it.
struct ControlEvent {
    enum class Kind { Press, Focus, Leave, Edit, Enter, ScrollTo };

    Kind kind = Kind::Press;
    std::uint32_t id = 0;  ///< As in the scene.
    std::string text;      ///< All that a field now holds, or a slider's number.
    PointerMove offset;    ///< How far a list is scrolled.
};

using JobId = std::int64_t;

struct JobReply {
    enum class Stage { Early, Last, Failed };

    JobId id = 0;
    Stage stage = Stage::Last;
    std::string bytes;  ///< Or the reason for a failure.
};

using Event = std::variant<KeyPress, TextInput, PointerMove, PointerLeave, PointerButton, Scroll,
                           FileDrop, OpenAddress, GoBack, ControlEvent, JobReply>;

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

}  // namespace parlour::platform
