#include "ui/kit/theme.hpp"

#include "platform/imgui_versions.hpp"

namespace parlour::ui {

void apply_to_imgui(const Theme& theme, float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.ItemSpacing = {0, 0};
    style.ScrollbarSize = 1.25F * unit * scale;
    style.ScrollbarRounding = corner * scale;

    const auto set = [&](ImGuiCol slot, Rgb colour, int alpha = 255) {
        style.Colors[slot] = ImColor{colour.red, colour.green, colour.blue, alpha};
    };
    set(ImGuiCol_Text, theme.text);
    set(ImGuiCol_TextDisabled, theme.muted);
    set(ImGuiCol_TextSelectedBg, theme.accent, 90);
    set(ImGuiCol_FrameBg, theme.panel, 0);
    set(platform::imgui::focus_frame_colour(), theme.panel, 0);
    set(ImGuiCol_ScrollbarBg, theme.panel, 0);
    set(ImGuiCol_ScrollbarGrab, theme.line);
    set(ImGuiCol_ScrollbarGrabHovered, theme.muted);
    set(ImGuiCol_ScrollbarGrabActive, theme.accent);
}

}  // namespace parlour::ui
