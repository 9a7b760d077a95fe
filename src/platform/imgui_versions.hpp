#pragma once

#include <imgui.h>

#include "platform/host.hpp"

/// These functions hide the differences between Dear ImGui 1.86 and 1.92. No other file checks the
/// version.
namespace parlour::platform::imgui {

void configure();

/// Holds down only this key and its modifiers. Null releases every key.
void set_pressed_key(const KeyPress* press);
void move_pointer(float x, float y);
void set_mouse_button(bool down);
void turn_wheel(float up);
struct Clipboard {
    Host& host;
    std::string pasted;  ///< This keeps pasted text alive while Dear ImGui reads it.
};
/// Connects text fields to the host's clipboard. `clipboard` must outlive their use of it.
void use_clipboard(Clipboard& clipboard);

/// Call this after adding fonts. Returns false if one of them cannot be read.
bool build_fonts();
/// Call this after `build_fonts`, with the OpenGL context current.
void upload_fonts();
void push_font(ImFont* font, float pixel_height);

/// Hands the keyboard to the text field that is drawn next.
void focus_next_field();
ImGuiID last_item_id();
/// Begins a child window whose scroll bar lies in the padding, so the contents keep their width.
void begin_padded_child(ImGuiID id, ImVec2 size, float padding);
/// Returns the style slot for the colour of Dear ImGui's own focus frame.
ImGuiCol focus_frame_colour();
void add_texture(unsigned int texture, ImVec2 top_left, ImVec2 bottom_right);

}  // namespace parlour::platform::imgui
