#include "hosts/web/keymap.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace parlour::web {
namespace {

using platform::Key;

constexpr auto named_keys = std::to_array<std::pair<std::string_view, Key>>({
    {" ", Key::Space},
    {"Enter", Key::Enter},
    {"Escape", Key::Escape},
    {"Backspace", Key::Backspace},
    {"Delete", Key::Delete},
    {"ArrowLeft", Key::Left},
    {"ArrowRight", Key::Right},
    {"ArrowUp", Key::Up},
    {"ArrowDown", Key::Down},
    {"PageUp", Key::PageUp},
    {"PageDown", Key::PageDown},
    {"Home", Key::Home},
    {"End", Key::End},
    {"F2", Key::F2},
});

std::optional<Key> find_key(const BrowserKey& pressed) {
    const auto& [key, code, control, shift] = pressed;
    for (const auto& [name, named] : named_keys) {
        if (name == key) return named;
    }
    // The top row gives digits on every layout, even where they need Shift.
    if (code.starts_with("Digit")) return platform::digit_key(code.back() - '0');
    if (key.size() == 1 && key[0] >= '0' && key[0] <= '9') return platform::digit_key(key[0] - '0');
    if (key.size() == 1) return platform::key_labelled(lower_case(key)[0]);
    // A layout with no Latin letters keeps the shortcuts where a US keyboard has them.
    if (code.starts_with("Key")) return platform::key_labelled(lower_case(code).back());
    return std::nullopt;
}

}  // namespace

std::optional<platform::KeyPress> translate_key(const BrowserKey& pressed) {
    if (pressed.key == "?" && !pressed.control) return platform::KeyPress{Key::F1};
    const std::optional<Key> key = find_key(pressed);
    if (!key) return std::nullopt;
    const bool edits = key == Key::Z || (!pressed.shift && (key == Key::Y || key == Key::C));
    if (pressed.control && !edits) return std::nullopt;
    const bool stands_in = key == Key::N || key == Key::O || key == Key::S;
    const bool sign = key == Key::Plus || key == Key::Minus;
    return platform::KeyPress{*key, pressed.control || stands_in, pressed.shift && !sign};
}

}  // namespace parlour::web
