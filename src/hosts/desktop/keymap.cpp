#include "hosts/desktop/keymap.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <array>
#include <string_view>

namespace parlour::desktop {
namespace {

using platform::Key;

/// With Num Lock off, the keypad's keys are the arrows that are also printed on them.
std::optional<Key> keypad_key(int digit, int modifiers) {
    if ((modifiers & (GLFW_MOD_NUM_LOCK | GLFW_MOD_SHIFT | GLFW_MOD_CONTROL)) != 0)
        return platform::digit_key(digit);
    constexpr std::array<std::optional<Key>, 10> keys{
        std::nullopt, Key::End,   Key::Down, Key::PageDown, Key::Left,
        Key::Space,   Key::Right, Key::Home, Key::Up,       Key::PageUp};
    return keys.at(digit);
}

std::optional<Key> key_at(int code) {
    switch (code) {
        case GLFW_KEY_TAB: return Key::Tab;
        case GLFW_KEY_SPACE: return Key::Space;
        case GLFW_KEY_KP_ENTER:
        case GLFW_KEY_ENTER: return Key::Enter;
        case GLFW_KEY_ESCAPE: return Key::Escape;
        case GLFW_KEY_BACKSPACE: return Key::Backspace;
        case GLFW_KEY_DELETE: return Key::Delete;
        case GLFW_KEY_LEFT: return Key::Left;
        case GLFW_KEY_RIGHT: return Key::Right;
        case GLFW_KEY_UP: return Key::Up;
        case GLFW_KEY_DOWN: return Key::Down;
        case GLFW_KEY_PAGE_UP: return Key::PageUp;
        case GLFW_KEY_PAGE_DOWN: return Key::PageDown;
        case GLFW_KEY_HOME: return Key::Home;
        case GLFW_KEY_END: return Key::End;

        case GLFW_KEY_KP_SUBTRACT: return Key::Minus;
        case GLFW_KEY_F1: return Key::F1;
        case GLFW_KEY_F2: return Key::F2;
        case GLFW_KEY_F11: return Key::F11;
        default: return std::nullopt;
    }
}

std::optional<Key> find_key(int code, std::string_view label, int modifiers) {
    if (code == GLFW_KEY_KP_ADD) return Key::Plus;
    // AZERTY's minus is on the 6.
    if (label == "-" && (modifiers & GLFW_MOD_CONTROL) != 0) return Key::Minus;
    // The top row gives digits on every layout, even where they need Shift.
    if (code >= GLFW_KEY_0 && code <= GLFW_KEY_9) return platform::digit_key(code - GLFW_KEY_0);
    if (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_9)
        return keypad_key(code - GLFW_KEY_KP_0, modifiers);
    if (const auto key = key_at(code)) return key;
    if (label.size() == 1) return platform::key_labelled(label[0]);
    // A layout with no Latin letters keeps the shortcuts where a US keyboard has them.
    if (code >= GLFW_KEY_A && code <= GLFW_KEY_Z)
        return platform::key_labelled(static_cast<char>(code - GLFW_KEY_A + 'a'));
    return std::nullopt;
}

}  // namespace

std::optional<platform::KeyPress> translate_key(int code, const char* label, int modifiers) {
    const std::optional<Key> key = find_key(code, label ? label : "", modifiers);
    // Alt and Super belong to the desktop.
    if (!key || (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0) return std::nullopt;
    return platform::KeyPress{*key, (modifiers & GLFW_MOD_CONTROL) != 0,
                              (modifiers & GLFW_MOD_SHIFT) != 0};
}

}  // namespace parlour::desktop
