#include "widgets/text_field.hpp"

#include <imgui_stdlib.h>

#include "base/text.hpp"
#include "platform/imgui_versions.hpp"
#include "widgets/controls.hpp"

namespace parlour::ui {

namespace {

struct LengthLimit {
    TextField& field;
    const std::string& before;
    std::size_t longest = 0;
};

bool is_too_long(std::string_view text, std::string_view before, std::size_t longest) {
    return text.size() > before.size() && characters_of(text).size() > longest;
}

/// An edit that is too long is undone whole, since half of a list would read as another list.
int undo_long_edit(ImGuiInputTextCallbackData* edit) {
    const LengthLimit& limit = *static_cast<LengthLimit*>(edit->UserData);
    const std::string_view text{edit->Buf, static_cast<std::size_t>(edit->BufTextLen)};
    limit.field.too_long = is_too_long(text, limit.before, limit.longest);
    if (limit.field.too_long) {
        edit->DeleteChars(0, edit->BufTextLen);
        edit->InsertChars(0, limit.before.c_str());
    }
    return 0;
}

}  // namespace

FieldEvent text_field(Ui& ui, Id id, std::string_view name, TextField& field, Extent size,
                      FieldStyle style) {
    const ImGuiID item_id = imgui_id(id);
    // After Enter or Esc the field keeps the focus, and Space goes back into it.
    if (ui.focus.shows(item_id) && ui.take(Key::Space)) field.wants_keyboard = true;
    if (std::exchange(field.wants_keyboard, false)) ui.move_focus(id);

    const IdScope scope{id};
    StyleScope look{ui.paint};
    look.font(style.size).frame_height(ui.tall_enough(size.height));
    look.colour({ImGuiCol_FrameBg}, mix(ui.theme.background, ui.theme.panel, 0.5F));
    ui.paint.fonts().alphabet().request(field.text);
    const std::string before = field.text;
    ImGui::SetNextItemWidth(ui.in_pixels(size).x);
    if (ui.focus.just_reached(item_id) && !ui.scene.mirrored) platform::imgui::focus_next_field();
    LengthLimit limit{field, before, style.longest};
    bool entered = ImGui::InputTextWithHint(
        "###item", std::string{style.example}.c_str(), &field.text,
        ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue |
            ImGuiInputTextFlags_CallbackEdit,
        undo_long_edit, &limit);
    bool left = ImGui::IsItemDeactivated();
    // A mirror has a field of its own, which does the editing.
    if (ui.has_control_event(ControlEvent::Kind::Edit, item_id)) {
        field.too_long = is_too_long(ui.control_event->text, before, style.longest);
        if (!field.too_long) field.text = ui.control_event->text;
    }
    entered |= ui.has_control_event(ControlEvent::Kind::Enter, item_id);
    left |= entered || ui.has_control_event(ControlEvent::Kind::Leave, item_id);
    const Interaction item = ui.register_widget(
        Role::Field, name,
        {.value = field.text, .example = std::string{style.example}, .digits = style.digits});

    field.wants_keyboard = entered && style.wrong;
    field.too_long &= item.held || (ui.scene.mirrored && item.focused);
    if (field.too_long) {
        ui.tip(item.rect, fmt::format("At most {} characters",
                                      group_digits(static_cast<std::int64_t>(style.longest))));
        ui.paint.add_to_scene(Role::Area, item.rect, ui.tooltip->text);
    }
    const bool highlighted = item.held || item.focused;
    const Rgb edge = style.wrong ? ui.theme.problem : highlighted ? ui.theme.accent : ui.theme.line;
    ui.paint.outline(item.rect, edge, corner, highlighted || style.wrong ? 2 : 1);
    return {field.text != before, entered, left};
}

Submit field_with_button(Ui& ui, Id id, std::string_view name, TextField& field,
                         const FieldButton& submit, FieldStyle style) {
    const FieldEvent event =
        text_field(ui, id, name, field, {-submit.size.width - unit, submit.size.height}, style);
    const bool ready = !submit.needs_text || !trim(field.text).empty();
    ImGui::SameLine();
    const IdScope scope{id};
    const bool pressed =
        button(ui, "submit", submit.label, {0, submit.size.height}, enabled_if(ready, submit.look));
    return {event.edited, event.entered && ready, pressed};
}

}  // namespace parlour::ui
