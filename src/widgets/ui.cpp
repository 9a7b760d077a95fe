#include "widgets/ui.hpp"

#include "platform/imgui_versions.hpp"

namespace parlour::ui {
namespace {

void scroll_into_view(Rect pixels, float margin) {
    if (ImGui::GetScrollMaxY() <= 0) return;
    const float top = ImGui::GetWindowPos().y + margin;
    const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight() - margin;
    if (pixels.y < top) ImGui::SetScrollY(ImGui::GetScrollY() + pixels.y - top);
    if (pixels.bottom() > bottom) ImGui::SetScrollY(ImGui::GetScrollY() + pixels.bottom() - bottom);
}

void add_stop(Ui& ui, ImGuiID id, Rect rect) {
    ui.focus.add_stop(id, rect);
    if (ui.focus.just_reached(id))
        scroll_into_view(ui.paint.to_pixels(rect), ui.paint.pixels(2 * unit));
}

}  // namespace

std::optional<Point> Ui::scrolled_to(ImGuiID id) const {
    if (!has_control_event(ControlEvent::Kind::ScrollTo, id)) return std::nullopt;
    return Point{std::round(control_event->offset.x), std::round(control_event->offset.y)};
}

bool Ui::take(KeyPress press) {
    if (key != press) return false;
    key.reset();
    return true;
}

std::optional<Point> Ui::take_arrow() {
    if (take(Key::Left)) return Point{-1, 0};
    if (take(Key::Right)) return Point{1, 0};
    if (take(Key::Up)) return Point{0, -1};
    if (take(Key::Down)) return Point{0, 1};
    return std::nullopt;
}

Point Ui::pointer() const {
    const ImVec2 pixels = ImGui::GetMousePos();
    return Point{pixels.x, pixels.y} * (1 / paint.scale());
}

float Ui::wheel_over(Rect rect) const {
    return ImGui::IsWindowHovered() && rect.contains(pointer()) ? ImGui::GetIO().MouseWheel : 0;
}

Interaction Ui::register_widget(Role role, std::string_view name, ItemState state, Keys keys,
                                float radius) {
    const ImGuiID id = platform::imgui::last_item_id();
    Interaction item{.hovered = ImGui::IsItemHovered(),
                     .held = ImGui::IsItemActive(),
                     .rect = paint.to_points(ImGui::GetItemRectMin(), ImGui::GetItemRectSize())};
    if (ImGui::IsItemActivated() && (role != Role::Field || !focus.holds(id)))
        focus.move_to(id, Focus::By::Pointer);
    if (keys != Keys::None && !state.disabled) {
        add_stop(*this, id, item.rect);
        item.focused = state.focused = focus.shows(id);
    }
    if (item.focused) {
        if (role != Role::Field) focus_ring(item.rect, radius);
        item.clicked = keys != Keys::Stop &&
                       (take(Key::Space) || (keys == Keys::SpaceOrEnter && take(Key::Enter)));
    }
    item.clicked |= !state.disabled && has_control_event(ControlEvent::Kind::Press, id);
    item.reached = has_control_event(ControlEvent::Kind::Focus, id);
    if (Scene::Item* added = paint.add_to_scene(role, item.rect, name, std::move(state))) {
        added->id = id;
        added->is_tab_stop = keys != Keys::None;
    }
    return item;
}

Interaction Ui::hit_area(Id id, std::string_view name, Rect rect, Keys keys, float radius) {
    const IdScope scope{id};
    const bool clicked = ImGui::InvisibleButton("###item", in_pixels(at(rect)));
    Interaction item = register_widget(Role::Button, name, {}, keys, radius);
    item.clicked |= clicked;
    return item;
}

bool Ui::group_stop(Id id, std::string_view name, Rect rect) {
    add_stop(*this, imgui_id(id), rect);
    if (Scene::Item* added =
            paint.add_to_scene(Role::Group, rect, name, {.focused = shows_focus(id)})) {
        added->id = imgui_id(id);
        added->is_tab_stop = true;
    }
    return focus.holds(imgui_id(id));
}

void Ui::focus_ring(Rect rect, float radius) const {
    constexpr float reach = 4;
    paint.outline(rect.inset(-reach - 1), theme.background, radius + reach + 1, 4);
    paint.outline(rect.inset(-reach), theme.accent, radius + reach, 2);
}

Rect Ui::room() const {
    return paint.to_points(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail());
}

Rect Ui::reserve(float height, float gap_below) const {
    Rect row = room();
    row.height = height;
    StyleScope style{paint};
    style.lengths(ImGuiStyleVar_ItemSpacing, {unit, gap_below});
    ImGui::Dummy(in_pixels({0, height}));
    return row;
}

void Ui::gap(float height) const {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + paint.pixels(height));
}

Extent Ui::at(Rect rect) const {
    const Rect pixels = paint.to_pixels(rect);
    ImGui::SetCursorScreenPos({pixels.x, pixels.y});
    return {std::max(pixels.width, 1.0F) / paint.scale(), pixels.height / paint.scale()};
}

ImVec2 Ui::in_pixels(Extent size) const {
    const float width =
        paint.pixels(size.width) + (size.width > 0 ? 0 : ImGui::GetContentRegionAvail().x);
    return {std::max(width, 1.0F), std::max(paint.pixels(size.height), 1.0F)};
}

}  // namespace parlour::ui
