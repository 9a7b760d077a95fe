#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "base/image.hpp"
#include "platform/imgui_versions.hpp"
#include "platform/quad.hpp"

namespace parlour::platform {

/// Owns the Dear ImGui context, and feeds it Parlour's events. It needs no window, so tests can
/// drive it.
class Gui {
public:
    explicit Gui(Host& host);

    /// The event takes effect in the next frame. Feed only one event a frame, or a press and its
    /// release can cancel each other out.
    void feed(const Event& event);

    void begin_frame(PixelSize size, double seconds);
    void end_frame();

    /// Draws the quads at this point in the current ImGui window.
    void add_quads(std::vector<Quad> quads);
    std::deque<QuadBatch>& quad_batches() { return batches_; }

    /// Fills a rectangle in the current window, with no blending. Under software rendering, this is
    /// several times as fast as Dear ImGui's own fill for a large rectangle.
    void add_opaque_fill(const Quad& opaque_fill);
    /// Returns false until a frame has been drawn, because opaque fills would delay the first frame
    /// while the driver got ready for them.
    bool wants_opaque_fills() const { return drawn_; }
    /// Draws an image in the current window. There is one texture, so a frame can have only one.
    void add_photo(std::shared_ptr<const Image> photo, const Quad& place);

    /// Returns whether the pointer is down, and has moved away from where it was pressed.
    static bool dragging();
    /// Returns whether one of Dear ImGui's text fields has the keyboard.
    static bool typing();
    static void stop_typing();
    /// Call this between frames, after the fonts have changed.
    void upload_fonts() const {
        if (has_renderer_) imgui::upload_fonts();
    }

private:
    friend class Renderer;

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    imgui::Clipboard clipboard_;
    /// Draw lists point into both of these deques, so their elements must not move.
    std::deque<QuadBatch> batches_;
    std::deque<Quad> opaque_fills_;
    std::shared_ptr<const Image> photo_;
    unsigned int photo_texture_ = 0;
    bool drawn_ = false;
    bool has_renderer_ = false;
    double last_frame_seconds_ = 0;
};

}  // namespace parlour::platform
