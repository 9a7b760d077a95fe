// This file is compiled on its own, so that Xlib's macros reach no other file.

#include "hosts/desktop/keymap.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <X11/XKBlib.h>
#include <X11/keysym.h>

// The symbol is weak, since a GLFW that was built for Wayland alone lacks it.
extern "C" [[gnu::weak]] Display* glfwGetX11Display();  // NOLINT(readability-identifier-naming)

namespace parlour::desktop {

int apply_keyboard_layout(int code, int scancode, int modifiers) {
    Display* display = glfwGetX11Display ? glfwGetX11Display() : nullptr;
    XkbStateRec state{};
    if (!display || XkbGetState(display, XkbUseCoreKbd, &state) != Success) return code;
    const auto symbol = [&](unsigned held) {
        KeySym found = NoSymbol;
        XkbLookupKeySym(display, static_cast<KeyCode>(scancode),
                        XkbBuildCoreState(held, state.group), nullptr, &found);
        return found;
    };
    if ((modifiers & GLFW_MOD_CONTROL) != 0 &&
        symbol((modifiers & GLFW_MOD_SHIFT) != 0 ? ShiftMask : 0) == XK_plus)
        return GLFW_KEY_KP_ADD;
    switch (symbol(0)) {
        case XK_Escape: return GLFW_KEY_ESCAPE;
        case XK_BackSpace: return GLFW_KEY_BACKSPACE;
        case XK_Return: return GLFW_KEY_ENTER;
        case XK_Tab: return GLFW_KEY_TAB;
        case XK_Caps_Lock: return GLFW_KEY_CAPS_LOCK;
        default: return code;
    }
}

}  // namespace parlour::desktop
