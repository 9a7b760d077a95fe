#pragma once

#include <imgui.h>

#include "platform/host.hpp"

/// All that differs between Dear ImGui 1.86 and 1.92. No other file asks which version it has.
namespace parlour::platform::imgui {

void configure();

/// Holds down just this key, with its modifiers, or nothing.
void set_pressed_key(const KeyPress* press);
void move_pointer(float x, float y);
void set_mouse_button(bool down);
void turn_wheel(float up);
struct Clipboard {
    Host& host;
    std::string pasted;  ///< Dear ImGui reads it after asking for it.
};
/// Joins text fields to the host's clipboard.
void use_clipboard(Clipboard& clipboard);

/// Call after adding fonts. False if one of them cannot be read.
bool build_fonts();
/// Call with the OpenGL context current, after `build_fonts`.
void upload_fonts();
void push_font(ImFont* font, float pixel_height);

/// Hands the keyboard to the text field that is drawn next.
void focus_next_field();
ImGuiID last_item_id();
/// Its scroll bar lies in the padding, so that the contents keep their width.
void begin_padded_child(ImGuiID id, ImVec2 size, float padding);
/// The colour of Dear ImGui's own focus frame.
ImGuiCol focus_frame_colour();
void add_texture(unsigned int texture, ImVec2 top_left, ImVec2 bottom_right);

}  // namespace parlour::platform::imgui
