#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "platform/gui.hpp"
#include "widgets/fonts.hpp"
#include "widgets/geometry.hpp"
#include "widgets/scene.hpp"

namespace parlour::ui {

struct Ink {
    Rgb colour;
    float opacity = 1;

    constexpr Ink(Rgb solid = black, float alpha = 1) : colour(solid), opacity(alpha) {}
};

enum class Align { Left, Centre, Right };

struct TextStyle {
    Ink ink;
    TextSize size = TextSize::Body;
    Weight weight = Weight::Regular;
    Align align = Align::Left;
};

/// Draws into the current Dear ImGui window, turning points into pixels. Text is never taken as a
/// format or a label, so users' text is safe here.
class Painter {
public:
    Painter(platform::Gui& gui, Fonts& fonts, Scene& scene)
        : gui_(gui), fonts_(fonts), scene_(scene) {}

    Fonts& fonts() const { return fonts_; }
    float scale() const { return fonts_.scale(); }
    /// The rectangle with its edges on whole pixels, in pixels.
    Rect to_pixels(Rect rect) const;
    float pixels(float points) const { return std::round(points * scale()); }
    Rect to_points(ImVec2 corner_pixel, ImVec2 size) const {
        return {corner_pixel.x / scale(), corner_pixel.y / scale(), size.x / scale(),
                size.y / scale()};
    }
    /// The longest length, up to this one, that is a whole number of pixels.
    float whole_pixels(float length) const { return std::floor(length * scale()) / scale(); }

    /// False if the rectangle is scrolled out of sight.
    bool can_see(Rect rect) const;

    static std::uint32_t pack(Ink ink);

    void fill(Rect rect, Ink ink, float radius = 0) const;
    /// The line lies inside the rectangle.
    void outline(Rect rect, Ink ink, float radius = 0, float width = 1) const;
    void gradient(Rect rect, Rgb left, Rgb right) const;
    void disc(Point centre, float radius, Ink ink) const;
    void circle(Point centre, float radius, Ink ink, float width = 1) const;
    void line(const std::vector<Point>& points, Ink ink, float width = 1) const;
    /// A convex shape, with its corners in clockwise order.
    void shape(const std::vector<Point>& corners, Ink ink) const;
    /// Quads, already in pixels, drawn by the project's own shaders.
    void quads(std::vector<platform::Quad> quads) const { gui_.add_quads(std::move(quads)); }

    /// An image, stretched over the rectangle. A frame has room for one.
    void photo(Rect rect, std::shared_ptr<const Image> image) const;

    /// One line, centred from top to bottom. To fit, it gets smaller, then wraps if the rectangle
    /// is tall enough, and then ends in "…".
    void text(Rect rect, std::string_view text, const TextStyle& style) const;
    float text_width(std::string_view text, TextSize size, Weight weight = Weight::Regular) const;
    /// Wrapped text from the top of the rectangle, whose height is ignored.
    void paragraph(Rect rect, std::string_view text, const TextStyle& style,
                   Role role = Role::Text) const;
    float paragraph_height(std::string_view text, float width, const TextStyle& style) const;
    /// Lettering on an object: bold, centred, and as large as fits, up to the title size.
    void stamp(Rect rect, std::string_view text, Ink ink) const;

    std::vector<std::string_view> wrap(std::string_view text, float width,
                                       const TextStyle& style) const;

    /// Records something in the scene, as far as it is in sight. Gives its item, if it has one.
    Scene::Item* add_to_scene(Role role, Rect rect, std::string_view name,
                              ItemState state = {}) const;

private:
    static ImDrawList& list() { return *ImGui::GetWindowDrawList(); }
    /// Gives the rectangle that the text covers.
    Rect draw_text_line(Rect rect, std::string_view text, const TextStyle& style,
                        float shrink = 1) const;

    platform::Gui& gui_;
    Fonts& fonts_;
    Scene& scene_;
};

}  // namespace parlour::ui
