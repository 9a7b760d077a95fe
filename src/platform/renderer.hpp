#pragma once

#include <optional>

#include "platform/gui.hpp"
#include "platform/quad_renderer.hpp"

namespace parlour::platform {

/// Draws a finished frame, both Dear ImGui's shapes and the quads, in the current OpenGL context.
class Renderer {
public:
    explicit Renderer(Gui& gui);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void draw(Rgb background);

private:
    void upload_photo(const Image& photo) const;

    Gui& gui_;
    std::shared_ptr<const Image> uploaded_;
    /// This is made, and its shaders compiled, when a frame first has quads.
    std::optional<QuadRenderer> quads_;
};

}  // namespace parlour::platform
