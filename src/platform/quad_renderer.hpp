#pragma once

#include <span>

#include "platform/input.hpp"
#include "platform/quad.hpp"

namespace parlour::platform {

/// Draws quads with the shaders in shaders/. It needs a current OpenGL context all its life.
class QuadRenderer {
public:
    QuadRenderer();
    QuadRenderer(const QuadRenderer&) = delete;
    QuadRenderer& operator=(const QuadRenderer&) = delete;
    ~QuadRenderer();

    /// Draws the part of the quads that lies within the clip's box.
    void draw(std::span<const Quad> quads, const Quad& clip, PixelSize viewport) const;

private:
    unsigned int program_ = 0;
    unsigned int vertex_array_ = 0;
    unsigned int buffer_ = 0;
};

/// Sets every pixel of the quad to its fill colour, and leaves the scissor box on the quad.
void clear_rectangle(const Quad& quad, int viewport_height);

}  // namespace parlour::platform
