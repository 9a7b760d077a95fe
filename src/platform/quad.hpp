#pragma once

#include <cstdint>
#include <vector>

#include "base/rgb.hpp"

namespace parlour::platform {

/// shaders/quad.frag draws these shapes, and knows them by number, so their order matters.
enum class Symbol {
    None,
    Triangle,
    Square,
    Ring,
    Diamond,
    Plus,
    Cross,
    Dot,
    Bar,
    Pillar,
    Slash,
    Frame,
    Wedge,
    Moon,
    Hourglass,
    Pair,
    Chequers
};

struct Rgba {
    Rgb colour;
    std::uint8_t alpha = 255;
};

/// A quad is a rectangle of whole pixels, measured from the top left of the window.
struct Quad {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
    Rgba fill;
    Rgba outline;
    Rgba symbol_colour;
    float outline_width = 0;
    Symbol symbol = Symbol::None;
};

class QuadRenderer;

/// A batch's quads are drawn together, at their place in Dear ImGui's draw list.
struct QuadBatch {
    std::vector<Quad> quads;
    QuadRenderer* renderer = nullptr;  ///< `Renderer::draw` sets this just before drawing.
};

}  // namespace parlour::platform
