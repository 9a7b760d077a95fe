#pragma once

#include <optional>

#include "platform/gui.hpp"
#include "platform/quad_renderer.hpp"

namespace parlour::platform {

/// Puts a finished frame, Dear ImGui's shapes and our quads alike, into the current OpenGL context.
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
    std::optional<QuadRenderer>
        quads_;  ///< Its shaders are compiled when a screen first needs them.
};

}  // namespace parlour::platform
