#pragma once

namespace parlour::desktop {

/// GLFW's code for a key, put right where the keyboard's layout or options make it another key:
/// Escape on Caps Lock, say, or a plus that needs Shift. GLFW knows keys only by their places.
int as_laid_out(int code, int scancode, int modifiers);

}  // namespace parlour::desktop
