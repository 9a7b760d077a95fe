#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace parlour::platform {

/// Parlour uses only these keys. A letter is known by its label, not its position, and the keypad's
/// keys count as the main ones.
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

/// This is a press or an auto-repeat, with the modifiers that were held at that moment.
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

/// The position is in framebuffer pixels.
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

/// Two clicks, taps or key presses within this time may be one that came twice.
inline constexpr double double_press_seconds = 0.4;

struct FileDrop {
    std::string path;
    std::vector<std::string> others;  ///< These files were dropped along with `path`.
};

/// The text is what follows the # of a link: a code, or the name of a game or a page.
struct OpenAddress {
    std::string text;
};

/// The player pressed the browser's Back button while a dialog, a review or the like was open.
struct GoBack {};

/// The window or tab has come to the front, and others may have changed the saves meanwhile.
struct CameToFront {};

/// The player, or a screen reader, did something to a control's element in the mirror.
struct ControlEvent {
    enum class Kind { Press, Focus, Leave, Edit, Enter, ScrollTo };

    Kind kind = Kind::Press;
    std::uint32_t id = 0;  ///< This is the ID of the scene's item or scroller.
    std::string text;      ///< `Edit` sends a field's whole text, or a slider's number.
    PointerMove offset;    ///< `ScrollTo` sends the scroll offset, in pixels.
};

using JobId = std::int64_t;

struct JobReply {
    /// A job sends any number of `Early` replies, and then a `Last` or a `Failed` one.
    enum class Stage { Early, Last, Failed };

    JobId id = 0;
    Stage stage = Stage::Last;
    std::string bytes;  ///< If the job failed, this is the reason as text.
};

using Event = std::variant<KeyPress, TextInput, PointerMove, PointerLeave, PointerButton, Scroll,
                           FileDrop, OpenAddress, GoBack, CameToFront, ControlEvent, JobReply>;

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

}  // namespace parlour::platform
