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
    /// Converts the rectangle to pixels, and rounds each edge to a whole pixel.
    Rect to_pixels(Rect rect) const;
    float pixels(float points) const { return std::round(points * scale()); }
    Rect to_points(ImVec2 corner_pixel, ImVec2 size) const {
        return {corner_pixel.x / scale(), corner_pixel.y / scale(), size.x / scale(),
                size.y / scale()};
    }
    /// Rounds a length in points down, so that it covers a whole number of pixels.
    float whole_pixels(float length) const { return std::floor(length * scale()) / scale(); }

    /// Returns false if the rectangle is clipped or scrolled off screen.
    bool can_see(Rect rect) const;

    /// Returns the colour in Dear ImGui's 32-bit format.
    static std::uint32_t pack(Ink ink);

    void fill(Rect rect, Ink ink, float radius = 0) const;
    /// The line lies inside the rectangle.
    void outline(Rect rect, Ink ink, float radius = 0, float width = 1) const;
    void gradient(Rect rect, Rgb left, Rgb right) const;
    void disc(Point centre, float radius, Ink ink) const;
    void circle(Point centre, float radius, Ink ink, float width = 1) const;
    void line(const std::vector<Point>& points, Ink ink, float width = 1) const;
    /// Fills a convex shape, whose corners must be in clockwise order.
    void shape(const std::vector<Point>& corners, Ink ink) const;
    /// Draws quads with Parlour's own shaders. The quads are in pixels, not points.
    void quads(std::vector<platform::Quad> quads) const { gui_.add_quads(std::move(quads)); }

    /// Stretches an image over the rectangle. A frame can have only one.
    void photo(Rect rect, std::shared_ptr<const Image> image) const;

    /// Draws one line, centred vertically. Text that does not fit gets smaller, then wraps if the
    /// rectangle is tall enough, and as a last resort ends in "…".
    void text(Rect rect, std::string_view text, const TextStyle& style) const;
    float text_width(std::string_view text, TextSize size, Weight weight = Weight::Regular) const;
    /// Draws wrapped text from the top of the rectangle, whose height is ignored.
    void paragraph(Rect rect, std::string_view text, const TextStyle& style,
                   Role role = Role::Text) const;
    float paragraph_height(std::string_view text, float width, const TextStyle& style) const;
    /// Draws a label on an object: bold, centred, and as large as fits, up to the title size. The
    /// label is not added to the scene.
    void scaled_text(Rect rect, std::string_view text, Ink ink) const;

    std::vector<std::string_view> wrap(std::string_view text, float width,
                                       const TextStyle& style) const;

    /// Adds an item to the scene, and returns a pointer that is valid until the next is added. An
    /// item that is off screen is left out, and null returned, unless the scene is mirrored.
    Scene::Item* add_to_scene(Role role, Rect rect, std::string_view name,
                              ItemState state = {}) const;

private:
    static ImDrawList& list() { return *ImGui::GetWindowDrawList(); }
    /// Returns the rectangle that the text covers.
    Rect draw_text_line(Rect rect, std::string_view text, const TextStyle& style,
                        float shrink = 1) const;

    platform::Gui& gui_;
    Fonts& fonts_;
    Scene& scene_;
};

}  // namespace parlour::ui
