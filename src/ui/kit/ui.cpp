#include "ui/kit/ui.hpp"

#include <imgui.h>

#include <functional>

#include "platform/imgui_versions.hpp"

namespace parlour::ui {
namespace {

int id_of(std::string_view name) { return static_cast<int>(std::hash<std::string_view>{}(name)); }

void scroll_into_view(Rect pixels, float margin) {
    if (ImGui::GetScrollMaxY() <= 0) return;
    const float top = ImGui::GetWindowPos().y + margin;
    const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight() - margin;
    if (pixels.y < top) ImGui::SetScrollY(ImGui::GetScrollY() + pixels.y - top);
    if (pixels.bottom() > bottom) ImGui::SetScrollY(ImGui::GetScrollY() + pixels.bottom() - bottom);
}

}  // namespace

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

Interaction Ui::touch(std::string_view name, Rect rect) {
    paint.note(Scene::Kind::Control, rect, name);
    const Rect pixels = paint.to_pixels(rect);
    ImGui::PushID(id_of(name));
    ImGui::SetCursorScreenPos({pixels.x, pixels.y});
    const bool clicked =
        ImGui::InvisibleButton("##", {std::max(pixels.width, 1.0F), std::max(pixels.height, 1.0F)});
    ImGui::PopID();
    if (ignores_clicks) return {ImGui::IsItemHovered()};
    if (ImGui::IsItemActivated()) focus.move_to(name, Focus::By::Pointer);
    return {ImGui::IsItemHovered(), ImGui::IsItemActive(), clicked};
}

bool Ui::stop(std::string_view name, Rect rect) {
    focus.add_stop(name, rect);
    if (focus.just_reached(name)) scroll_into_view(paint.to_pixels(rect), 2 * unit * paint.scale());
    return focus.holds(name);
}

Interaction Ui::piece(std::string_view name, Rect rect, float radius) {
    Interaction state = touch(name, rect);
    if (stop(name, rect) && focus.visible()) {
        focus_ring(rect, radius);
        if (take(Key::Space)) state.clicked = true;
    }
    return state;
}

Interaction Ui::control(std::string_view name, Rect rect, float radius) {
    Interaction state = piece(name, rect, radius);
    if (focus.shows(name) && take(Key::Enter)) state.clicked = true;
    return state;
}

void Ui::focus_ring(Rect rect, float radius) const {
    constexpr float reach = 4;
    paint.outline(rect.inset(-reach - 1), theme.background, radius + reach + 1, 4);
    paint.outline(rect.inset(-reach), theme.accent, radius + reach, 2);
}

void Ui::tip(Rect anchor, std::string_view text) const {
    const float window_width = ImGui::GetIO().DisplaySize.x / paint.scale();
    Rect box =
        anchor.centred(paint.text_width(text, TextSize::Small, Weight::Bold) + 2 * unit, 3 * unit);
    box.x = std::max(unit / 2, std::min(box.x, window_width - box.width - unit / 2));
    box.y = anchor.y >= 4 * unit ? anchor.y - box.height - unit / 2 : anchor.bottom() + unit / 2;
    const Painter above = paint.on_top();
    above.fill(box, theme.text, corner * 0.75F);
    above.text(box, text, {theme.background, TextSize::Small, Weight::Bold, Align::Centre});
}

Region::Region(Ui& ui, const char* name, Rect rect, Layer layer) {
    const Rect pixels = ui.paint.to_pixels(rect);
    ImGui::SetNextWindowPos({pixels.x, pixels.y});
    ImGui::SetNextWindowSize({pixels.width, pixels.height});
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                             ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                             ImGuiWindowFlags_NoSavedSettings;
    if (layer == Layer::Base)
        flags |= ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing;
    ImGui::Begin(name, nullptr, flags);
    ImGui::SetScrollY(0);
}

Region::~Region() { ImGui::End(); }

Scroller::Scroller(Ui& ui, std::string_view name, Rect rect, float padding)
    : scale_(ui.paint.scale()), padding_(padding) {
    const Rect pixels = ui.paint.to_pixels(rect);
    ImGui::SetCursorScreenPos({pixels.x, pixels.y});
    platform::imgui::begin_child(static_cast<ImGuiID>(id_of(name)), {pixels.width, pixels.height});
    rest = rect.inset(padding).moved({0, -ImGui::GetScrollY() / scale_});
}

Scroller::~Scroller() {
    // Contents that exactly fill the space must not gain a scroll bar by rounding.
    ImGui::SetCursorScreenPos({rest.x * scale_, std::floor((rest.y + padding_) * scale_) - 2});
    ImGui::Dummy({1, 1});
    ImGui::EndChild();
}

}  // namespace parlour::ui
