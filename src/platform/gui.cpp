#include "platform/gui.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cfloat>

#include "platform/quad_renderer.hpp"

namespace parlour::platform {
namespace {

struct EditingKey {
    Key ours;
    ImGuiKey theirs;
};

/// The keys that text fields use. Parlour moves the focus itself, so Tab is not among them.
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

/// Holds down just this key, with its modifiers, or nothing.
void hold(const KeyPress* press) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, press && press->control);
    io.AddKeyEvent(ImGuiMod_Shift, press && press->shift);
    for (const EditingKey& key : editing_keys)
        io.AddKeyEvent(key.theirs, press && press->key == key.ours);
#else
    io.KeyCtrl = press && press->control;
    io.KeyShift = press && press->shift;
    for (const EditingKey& key : editing_keys) {
        io.KeyMap[key.theirs] = static_cast<int>(key.ours);
        io.KeysDown[static_cast<int>(key.ours)] = press && press->key == key.ours;
    }
#endif
}

void draw_batch(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const auto& batch = *static_cast<const QuadBatch*>(command->UserCallbackData);
    const ImVec4 clip = command->ClipRect;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    batch.renderer->draw(batch.quads, {clip.x, clip.y, clip.z - clip.x, clip.w - clip.y},
                         {static_cast<int>(display.x), static_cast<int>(display.y)});
}

}  // namespace

Gui::Gui() : context_(ImGui::CreateContext(), ImGui::DestroyContext) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // A blinking caret would keep the loop awake.
#if IMGUI_VERSION_NUM >= 18900
    io.ConfigInputTrickleEventQueue = false;
#endif
    // Draw lists grow past 16-bit indices on the largest boards.
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

void Gui::feed(const Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (const auto* press = std::get_if<KeyPress>(&event)) {
        hold(press);
    } else if (const auto* text = std::get_if<TextInput>(&event)) {
        io.AddInputCharacter(text->character);
    } else if (const auto* move = std::get_if<PointerMove>(&event)) {
        io.MousePos = {move->x, move->y};
    } else if (const auto* button = std::get_if<PointerButton>(&event)) {
        io.MouseDown[ImGuiMouseButton_Left] = button->down;
    } else if (const auto* scroll = std::get_if<Scroll>(&event)) {
        io.MouseWheel += scroll->up;
    } else {
        io.MousePos = {-FLT_MAX, -FLT_MAX};
    }
}

void Gui::begin_frame(PixelSize size, double seconds) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DeltaTime = std::max(static_cast<float>(seconds - last_frame_seconds_), 1e-5F);
    last_frame_seconds_ = seconds;
    batches_.clear();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    hold(nullptr);  // A press lasts one frame; the system repeats a held key.
}

void Gui::add_quads(std::vector<Quad> quads) {
    batches_.push_back({std::move(quads)});
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->AddCallback(draw_batch, &batches_.back());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the macro is Dear ImGui's own marker.
    list->AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

bool Gui::typing() {
    const ImGuiID active = ImGui::GetActiveID();
    return active != 0 && ImGui::GetInputTextState(active) != nullptr;
}

void Gui::stop_typing() {
    if (typing()) ImGui::ClearActiveID();
}

void Gui::copy_text(const std::string& text) { ImGui::SetClipboardText(text.c_str()); }

std::string Gui::pasted_text() {
    const char* text = ImGui::GetClipboardText();
    return text ? text : "";
}

void Gui::use_clipboard(const char* (*get)(void*), void (*set)(void*, const char*)) {
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
}

}  // namespace parlour::platform
