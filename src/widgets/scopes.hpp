#pragma once

#include <imgui.h>

#include "widgets/painter.hpp"

/// Each scope here pushes onto one of Dear ImGui's stacks, and pops in its destructor.
namespace parlour::ui {

/// An `Id` tells a control from the others in its window. It is a key, never the control's label.
struct Id {
    std::string_view key;
    int index = 0;

    constexpr Id(const char* name) : key(name) {}
    constexpr Id(std::string_view name, int number = 0) : key(name), index(number) {}
};

/// A class derives from this so that it cannot be copied or moved out of its block.
class Scope {
public:
    Scope() = default;
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
};

class IdScope : Scope {
public:
    explicit IdScope(Id id) {
        ImGui::PushID(id.key.data(), id.key.data() + id.key.size());
        ImGui::PushID(id.index);
    }
    ~IdScope() {
        ImGui::PopID();
        ImGui::PopID();
    }
};

/// Returns a label that adds nothing to the widget's ID, which then comes from the `IdScope` alone.
/// Pass only Parlour's own text: Dear ImGui would cut a player's text at "##".
inline std::string label_only(std::string_view words = {}) {
    return std::string{words} + "###item";
}

/// Returns the ID that a widget gets inside `IdScope{id}` if its label comes from `label_only`.
inline ImGuiID imgui_id(Id id) {
    const IdScope scope{id};
    return ImGui::GetID("###item");
}

/// Overrides parts of the theme's `ImGuiStyle` while in scope. Lengths are in points.
class StyleScope : Scope {
public:
    explicit StyleScope(const Painter& paint) : paint_(paint) {}
    ~StyleScope();

    StyleScope& colour(std::initializer_list<ImGuiCol> slots, Ink ink);
    StyleScope& length(ImGuiStyleVar variable, float points);
    StyleScope& lengths(ImGuiStyleVar variable, Point points);
    StyleScope& font(TextSize size, Weight weight = Weight::Regular);
    /// Makes fields and sliders this tall, in the current font.
    StyleScope& frame_height(float points);

private:
    const Painter& paint_;
    int colours_ = 0;
    int variables_ = 0;
    int fonts_ = 0;
};

}  // namespace parlour::ui
