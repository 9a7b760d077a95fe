#pragma once

#include <imgui.h>

#include "widgets/painter.hpp"

/// Dear ImGui's stacks, each pushed for as long as an object lives.
namespace parlour::ui {

/// Tells a control from the others in its window. It is a key, and never the words on the control.
struct Id {
    std::string_view key;
    int index = 0;

    constexpr Id(const char* name) : key(name) {}
    constexpr Id(std::string_view name, int number = 0) : key(name), index(number) {}
};

/// For an object that must be made and ended in one block.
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

/// A widget's label that adds nothing to its ID, which is then the scope's alone. It is for
/// Parlour's own words: Dear ImGui would cut a player's at "##".
inline std::string label_only(std::string_view words = {}) {
    return std::string{words} + "###item";
}

/// The ID of the widget that is made in that scope with such a label.
inline ImGuiID imgui_id(Id id) {
    const IdScope scope{id};
    return ImGui::GetID("###item");
}

/// Changes to the theme's `ImGuiStyle`, with lengths in points.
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
