#include "widgets/painter.hpp"

#include <imgui.h>

namespace parlour::ui {
namespace {

ImVec2 top_left(Rect rect) { return {rect.x, rect.y}; }
ImVec2 bottom_right(Rect rect) { return {rect.right(), rect.bottom()}; }

}  // namespace

Rect Painter::to_pixels(Rect rect) const {
    const float left = std::round(rect.x * scale());
    const float top = std::round(rect.y * scale());
    return {left, top, std::round(rect.right() * scale()) - left,
            std::round(rect.bottom() * scale()) - top};
}

bool Painter::can_see(Rect rect) const {
    const Rect pixels = to_pixels(rect);
    return ImGui::IsRectVisible(top_left(pixels), bottom_right(pixels));
}

std::uint32_t Painter::pack(Ink ink) {
    const auto alpha = std::lround(std::clamp(ink.opacity, 0.0F, 1.0F) * 255);
    return IM_COL32(ink.colour.red, ink.colour.green, ink.colour.blue, alpha);
}

Scene::Item* Painter::add_to_scene(Role role, Rect rect, std::string_view name,
                                   ItemState state) const {
    const bool on_screen = can_see(rect);
    if (!on_screen && !scene_.mirrored) return nullptr;
    // An item that is scrolled part of the way out is clipped to the part on screen.
    Rect pixels = to_pixels(rect);
    if (on_screen && (ImGui::GetScrollMaxY() > 0 || scene_.mirrored)) {
        pixels.cut_top(std::max(0.0F, list().GetClipRectMin().y - pixels.y));
        pixels.cut_bottom(std::max(0.0F, pixels.bottom() - list().GetClipRectMax().y));
    }
    if (on_screen && scene_.mirrored) {
        pixels.cut_left(std::max(0.0F, list().GetClipRectMin().x - pixels.x));
        pixels.cut_right(std::max(0.0F, pixels.right() - list().GetClipRectMax().x));
    }
    return &scene_.items.emplace_back(Scene::Item{.role = role,
                                                  .name = std::string{name},
                                                  .state = std::move(state),
                                                  .pixels = pixels,
                                                  .unclipped = to_pixels(rect),
                                                  .on_screen = on_screen,
                                                  .section = scene_.section,
                                                  .scroller = scene_.scroller});
}

void Painter::fill(Rect rect, Ink ink, float radius) const {
    Rect pixels = to_pixels(rect);
    const float rounding = radius * scale();
    constexpr float smallest_opaque_fill = 20'000;
    const float cap = radius > 0 ? std::ceil(rounding) + 2 : 0;
    if (!gui_.wants_opaque_fills() || ink.opacity < 1 ||
        pixels.width * pixels.height < smallest_opaque_fill || pixels.height < 4 * cap ||
        pixels.width <= 0) {
        list().AddRectFilled(top_left(pixels), bottom_right(pixels), pack(ink), rounding);
        return;
    }
    // Only the rounded ends need blending.
    if (radius > 0) {
        const Rect top = pixels.cut_top(cap);
        const Rect bottom = pixels.cut_bottom(cap);
        list().AddRectFilled(top_left(top), bottom_right(top), pack(ink), rounding,
                             ImDrawFlags_RoundCornersTop);
        list().AddRectFilled(top_left(bottom), bottom_right(bottom), pack(ink), rounding,
                             ImDrawFlags_RoundCornersBottom);
    }
    gui_.add_opaque_fill({pixels.x, pixels.y, pixels.width, pixels.height, {ink.colour}});
}

void Painter::outline(Rect rect, Ink ink, float radius, float width) const {
    const float thickness = std::max(1.0F, std::round(width * scale()));
    // Dear ImGui centres the line half a pixel inside the rectangle.
    const Rect pixels = to_pixels(rect).inset((thickness - 1) / 2);
    list().AddRect(top_left(pixels), bottom_right(pixels), pack(ink),
                   std::max(0.0F, radius * scale() - thickness / 2), 0, thickness);
}

void Painter::gradient(Rect rect, Rgb left, Rgb right) const {
    const Rect pixels = to_pixels(rect);
    list().AddRectFilledMultiColor(top_left(pixels), bottom_right(pixels), pack(left), pack(right),
                                   pack(right), pack(left));
}

void Painter::photo(Rect rect, std::shared_ptr<const Image> image) const {
    const Rect pixels = to_pixels(rect);
    gui_.add_photo(std::move(image), {pixels.x, pixels.y, pixels.width, pixels.height});
}

void Painter::disc(Point centre, float radius, Ink ink) const {
    list().AddCircleFilled({centre.x * scale(), centre.y * scale()}, radius * scale(), pack(ink));
}

void Painter::circle(Point centre, float radius, Ink ink, float width) const {
    list().AddCircle({centre.x * scale(), centre.y * scale()}, radius * scale() + 0.5F, pack(ink),
                     0, width * scale());
}

void Painter::line(const std::vector<Point>& points, Ink ink, float width) const {
    for (const Point point : points) list().PathLineTo({point.x * scale(), point.y * scale()});
    list().PathStroke(pack(ink), 0, width * scale());
}

void Painter::shape(const std::vector<Point>& corners, Ink ink) const {
    for (const Point point : corners) list().PathLineTo({point.x * scale(), point.y * scale()});
    list().PathFillConvex(pack(ink));
}

}  // namespace parlour::ui
