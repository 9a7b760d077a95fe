#include "widgets/theme.hpp"

#include "platform/imgui_versions.hpp"

namespace parlour::ui {

void apply_to_imgui(const Theme& theme, float scale) {
    const auto pixels = [&](float points) { return std::round(points * scale); };
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = style.PopupBorderSize = 0;
    style.FramePadding = {pixels(unit), pixels(unit / 2)};
    style.ItemSpacing = style.ItemInnerSpacing = {pixels(unit), pixels(unit)};
    style.CellPadding = {pixels(unit / 2), pixels(unit / 2)};
    style.FrameRounding = style.ScrollbarRounding = pixels(corner);
    style.GrabRounding = pixels(corner / 2);
    style.GrabMinSize = pixels(1.5F * unit);
    style.ScrollbarSize = pixels(1.25F * unit);
    style.DisabledAlpha = 0.55F;

    const auto set = [&](std::initializer_list<ImGuiCol> slots, Rgb colour, int alpha = 255) {
        for (const ImGuiCol slot : slots)
            style.Colors[slot] = ImColor{colour.red, colour.green, colour.blue, alpha};
    };
    set({ImGuiCol_Text}, theme.text);
    set({ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered}, theme.muted);
    set({ImGuiCol_WindowBg}, theme.background);
    set({ImGuiCol_PopupBg}, theme.panel);
    set({ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgCollapsed,
         ImGuiCol_TitleBgActive},
        theme.control);
    set({ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_FrameBgHovered,
         ImGuiCol_FrameBgActive},
        theme.control_hover);
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_ResizeGrip},
        theme.line);
    set({ImGuiCol_CheckMark, ImGuiCol_ScrollbarGrabActive, ImGuiCol_ResizeGripHovered,
         ImGuiCol_ResizeGripActive, ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive,
         ImGuiCol_PlotLines, ImGuiCol_PlotHistogram},
        theme.accent);
    set({ImGuiCol_PlotLinesHovered, ImGuiCol_PlotHistogramHovered}, theme.star);
    set({ImGuiCol_TextSelectedBg}, theme.accent, 110);
    set({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, theme.accent);
    // Parlour draws the focus itself, and `draw_modal` dims the window more cheaply.
    set({ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_ModalWindowDimBg,
         platform::imgui::focus_frame_colour()},
        black, 0);
}

}  // namespace parlour::ui
