#include "platform/imgui_versions.hpp"

#include <imgui_impl_opengl3.h>

#include <imgui_internal.h>
#include <array>
#include <cstdint>
#include "base/text.hpp"

namespace parlour::platform::imgui {
namespace {

struct EditingKey {
    Key ours;
    ImGuiKey theirs;
};

/// Text fields use these keys. Parlour moves the focus itself, so Tab is not among them.
constexpr std::array editing_keys{
    EditingKey{Key::Left, ImGuiKey_LeftArrow},
    EditingKey{Key::Right, ImGuiKey_RightArrow},
    EditingKey{Key::Home, ImGuiKey_Home},
    EditingKey{Key::End, ImGuiKey_End},
    EditingKey{Key::Delete, ImGuiKey_Delete},
    EditingKey{Key::Backspace, ImGuiKey_Backspace},
    EditingKey{Key::Enter, ImGuiKey_Enter},
    EditingKey{Key::Escape, ImGuiKey_Escape},
    EditingKey{Key::A, ImGuiKey_A},
    EditingKey{Key::C, ImGuiKey_C},
    EditingKey{Key::V, ImGuiKey_V},
    EditingKey{Key::X, ImGuiKey_X},
    EditingKey{Key::Y, ImGuiKey_Y},
    EditingKey{Key::Z, ImGuiKey_Z},
};

const char* paste(void* data) {
    Clipboard& clipboard = *static_cast<Clipboard*>(data);
    // Line breaks become semicolons, because a field would drop them and run a column's numbers
    // together. `most_bytes` is beyond any field's limit.
    constexpr std::size_t most_bytes = 200'000;
    return (clipboard.pasted = on_one_line(clipboard.host.clipboard().substr(0, most_bytes)))
        .c_str();
}

void copy(void* data, const char* text) { static_cast<Clipboard*>(data)->host.set_clipboard(text); }

}  // namespace

void configure() {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigWindowsMoveFromTitleBarOnly = true;
    io.ConfigInputTextCursorBlink = false;  // A blinking caret would keep the loop awake.
    // Draw lists grow past 16-bit indices on the largest boards.
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if IMGUI_VERSION_NUM >= 18900
    io.ConfigInputTrickleEventQueue = false;
#endif
#if IMGUI_VERSION_NUM >= 19200
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
}

#if IMGUI_VERSION_NUM >= 18900

void set_pressed_key(const KeyPress* press) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, press && press->control);
    io.AddKeyEvent(ImGuiMod_Shift, press && press->shift);
    for (const EditingKey& key : editing_keys)
        io.AddKeyEvent(key.theirs, press && press->key == key.ours);
}
void move_pointer(float x, float y) { ImGui::GetIO().AddMousePosEvent(x, y); }
void set_mouse_button(bool down) {
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}
void turn_wheel(float up) { ImGui::GetIO().AddMouseWheelEvent(0, up); }

#else

void set_pressed_key(const KeyPress* press) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = press && press->control;
    io.KeyShift = press && press->shift;
    for (const EditingKey& key : editing_keys) {
        io.KeyMap[key.theirs] = static_cast<int>(key.ours);
        io.KeysDown[static_cast<int>(key.ours)] = press && press->key == key.ours;
    }
}
void move_pointer(float x, float y) { ImGui::GetIO().MousePos = {x, y}; }
void set_mouse_button(bool down) { ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = down; }
void turn_wheel(float up) { ImGui::GetIO().MouseWheel += up; }

#endif

void use_clipboard(Clipboard& clipboard) {
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_ClipboardUserData = &clipboard;
    io.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        return paste(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
    io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        copy(ImGui::GetPlatformIO().Platform_ClipboardUserData, text);
    };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = paste;
    io.SetClipboardTextFn = copy;
#endif
}

#if IMGUI_VERSION_NUM >= 19200

// From 1.92, Dear ImGui rasterises and uploads each glyph when it is first used.
bool build_fonts() { return true; }
void upload_fonts() {}
void push_font(ImFont* font, float pixel_height) { ImGui::PushFont(font, pixel_height); }
ImGuiCol focus_frame_colour() { return ImGuiCol_NavCursor; }

#else

bool build_fonts() {
    if (!ImGui::GetIO().Fonts->Build()) return false;
    // Asking for the texture's pixels makes them now, so that the upload need not wait for them.
    unsigned char* pixels = nullptr;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, nullptr, nullptr);
    return true;
}
void upload_fonts() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}
void push_font(ImFont* font, float /*pixel_height*/) { ImGui::PushFont(font); }
ImGuiCol focus_frame_colour() { return ImGuiCol_NavHighlight; }

#endif

void focus_next_field() {
    ImGui::SetWindowFocus();  // 1.90.1 looks for the field only in the window that has the focus.
    ImGui::SetKeyboardFocusHere();
}

ImGuiID last_item_id() { return ImGui::GetItemID(); }

void begin_padded_child(ImGuiID id, ImVec2 size, float padding) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{padding, padding});
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding,
                      ImGuiWindowFlags_NoBackground);
#else
    ImGui::BeginChild(id, size, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding | ImGuiWindowFlags_NoBackground);
#endif
    ImGui::PopStyleVar();
    ImGuiWindow& window = *ImGui::GetCurrentWindow();
    window.WorkRect.Max.x += window.ScrollbarSizes.x;
    window.ContentRegionRect.Max.x += window.ScrollbarSizes.x;
    window.InnerClipRect.Min.x = window.OuterRectClipped.Min.x;
    window.InnerClipRect.Max.x = window.OuterRectClipped.Max.x;
    ImGui::PopClipRect();
    ImGui::PushClipRect(window.InnerClipRect.Min, window.InnerClipRect.Max, false);
}

void add_texture(unsigned int texture, ImVec2 top_left, ImVec2 bottom_right) {
    // The type is a pointer in some versions, and a number in others.
    // NOLINTNEXTLINE(performance-no-int-to-ptr,modernize-avoid-c-style-cast)
    const auto id = (ImTextureID) static_cast<std::intptr_t>(texture);
    ImGui::GetWindowDrawList()->AddImage(id, top_left, bottom_right);
}

}  // namespace parlour::platform::imgui
