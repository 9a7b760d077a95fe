#include "platform/gui.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>

#include "platform/quad_renderer.hpp"

namespace parlour::platform {
namespace {

void draw_batch(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const auto& batch = *static_cast<const QuadBatch*>(command->UserCallbackData);
    const ImVec4 clip = command->ClipRect;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    batch.renderer->draw(batch.quads, {clip.x, clip.y, clip.z - clip.x, clip.w - clip.y},
                         {static_cast<int>(display.x), static_cast<int>(display.y)});
}

void draw_opaque_fill(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const auto& opaque_fill = *static_cast<const Quad*>(command->UserCallbackData);
    ImRect place{opaque_fill.x, opaque_fill.y, opaque_fill.x + opaque_fill.width,
                 opaque_fill.y + opaque_fill.height};
    place.ClipWithFull(command->ClipRect);
    clear_rectangle(
        {place.Min.x, place.Min.y, place.GetWidth(), place.GetHeight(), opaque_fill.fill},
        static_cast<int>(ImGui::GetIO().DisplaySize.y));
}

}  // namespace

Gui::Gui(Host& host) : context_(ImGui::CreateContext(), ImGui::DestroyContext), clipboard_{host} {
    imgui::configure();
    imgui::use_clipboard(clipboard_);
}

void Gui::feed(const Event& event) {
    if (const auto* press = std::get_if<KeyPress>(&event)) {
        imgui::set_pressed_key(press);
    } else if (const auto* text = std::get_if<TextInput>(&event)) {
        ImGui::GetIO().AddInputCharacter(text->character);
    } else if (const auto* move = std::get_if<PointerMove>(&event)) {
        imgui::move_pointer(move->x, move->y);
    } else if (const auto* button = std::get_if<PointerButton>(&event)) {
        imgui::set_mouse_button(button->down);
    } else if (const auto* scroll = std::get_if<Scroll>(&event)) {
        imgui::turn_wheel(scroll->up);
    } else if (std::holds_alternative<PointerLeave>(event)) {
        imgui::move_pointer(-FLT_MAX, -FLT_MAX);
    }
}

void Gui::begin_frame(PixelSize size, double seconds) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DeltaTime = std::max(static_cast<float>(seconds - last_frame_seconds_), 1e-5F);
    last_frame_seconds_ = seconds;
    batches_.clear();
    opaque_fills_.clear();
    photo_.reset();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    imgui::set_pressed_key(nullptr);  // A press lasts one frame; the system repeats a held key.
}

void Gui::add_quads(std::vector<Quad> quads) {
    batches_.push_back({std::move(quads)});
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->AddCallback(draw_batch, &batches_.back());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the macro is Dear ImGui's own marker.
    list->AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

void Gui::add_opaque_fill(const Quad& opaque_fill) {
    opaque_fills_.push_back(opaque_fill);
    ImGui::GetWindowDrawList()->AddCallback(draw_opaque_fill, &opaque_fills_.back());
}

void Gui::add_photo(std::shared_ptr<const Image> photo, const Quad& place) {
    photo_ = std::move(photo);
    imgui::add_texture(photo_texture_, {place.x, place.y},
                       {place.x + place.width, place.y + place.height});
}

bool Gui::dragging() { return ImGui::IsMouseDragging(ImGuiMouseButton_Left); }

bool Gui::typing() {
    const ImGuiID active = ImGui::GetActiveID();
    return active != 0 && ImGui::GetInputTextState(active) != nullptr;
}

void Gui::stop_typing() {
    if (typing()) ImGui::ClearActiveID();
}

}  // namespace parlour::platform
