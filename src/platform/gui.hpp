#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "base/image.hpp"
#include "platform/imgui_versions.hpp"
#include "platform/quad.hpp"

namespace parlour::platform {

/// The Dear ImGui context, fed from our own events. It needs no window, so tests can drive it.
class Gui {
public:
    explicit Gui(Host& host);

    /// Takes effect in the next frame. Feed one event a frame, or a click can cancel itself out.
    void feed(const Event& event);

    void begin_frame(PixelSize size, double seconds);
    void end_frame();

    /// Draws the quads at this point in the current ImGui window.
    void add_quads(std::vector<Quad> quads);
    std::deque<QuadBatch>& quad_batches() { return batches_; }

    /// Fills a rectangle likewise, with no blending. For a large one under software rendering, this
    /// is several times as fast as Dear ImGui's own fill.
    void add_opaque_fill(const Quad& opaque_fill);
    /// Not for the first picture, which would wait while the driver got ready for them.
    bool wants_opaque_fills() const { return drawn_; }
    /// Draws an image likewise. A frame has room for one.
    void add_photo(std::shared_ptr<const Image> photo, const Quad& place);

    /// Whether a text field has the keyboard.
    static bool typing();
    static void stop_typing();
    /// Call between frames, after the fonts have changed.
    void upload_fonts() const {
        if (has_renderer_) imgui::upload_fonts();
    }

private:
    friend class Renderer;

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    imgui::Clipboard clipboard_;
    std::deque<QuadBatch> batches_;  ///< Draw lists point into it.
    std::deque<Quad> opaque_fills_;
    std::shared_ptr<const Image> photo_;
    unsigned int photo_texture_ = 0;
    bool drawn_ = false;
    bool has_renderer_ = false;
    double last_frame_seconds_ = 0;
};

}  // namespace parlour::platform
