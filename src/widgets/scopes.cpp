#include "widgets/scopes.hpp"

#include "platform/imgui_versions.hpp"

namespace parlour::ui {

StyleScope::~StyleScope() {
    ImGui::PopStyleColor(colours_);
    ImGui::PopStyleVar(variables_);
    for (; fonts_ > 0; --fonts_) ImGui::PopFont();
}

StyleScope& StyleScope::colour(std::initializer_list<ImGuiCol> slots, Ink ink) {
    for (const ImGuiCol slot : slots) ImGui::PushStyleColor(slot, Painter::pack(ink));
    colours_ += static_cast<int>(slots.size());
    return *this;
}

StyleScope& StyleScope::length(ImGuiStyleVar variable, float points) {
    ImGui::PushStyleVar(variable, paint_.pixels(points));
    ++variables_;
    return *this;
}

StyleScope& StyleScope::lengths(ImGuiStyleVar variable, Point points) {
    ImGui::PushStyleVar(variable, ImVec2{paint_.pixels(points.x), paint_.pixels(points.y)});
    ++variables_;
    return *this;
}

StyleScope& StyleScope::font(TextSize size, Weight weight) {
    platform::imgui::push_font(paint_.fonts().get(size, weight), paint_.fonts().pixel_height(size));
    ++fonts_;
    return *this;
}

StyleScope& StyleScope::frame_height(float points) {
    ImGui::PushStyleVar(
        ImGuiStyleVar_FramePadding,
        ImVec2{paint_.pixels(unit), (paint_.pixels(points) - ImGui::GetFontSize()) / 2});
    ++variables_;
    return *this;
}

}  // namespace parlour::ui
