#pragma once

#include <cstdint>
#include <vector>

#include "base/rgb.hpp"

namespace parlour::platform {

/// The shapes that shaders/quad.frag can draw, by number.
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

/// A rectangle of whole pixels, counted from the top left of the window.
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

/// Quads that are drawn together, at their place among Dear ImGui's own drawing.
struct QuadBatch {
    std::vector<Quad> quads;
    QuadRenderer* renderer = nullptr;  ///< Set just before drawing.
};

}  // namespace parlour::platform
