// This file has the painter's functions that measure, wrap and fit text.

#include <imgui.h>

#include <cfloat>

#include "base/text.hpp"
#include "widgets/painter.hpp"

namespace parlour::ui {
namespace {

/// This allows for rounding, where a rectangle was sized from the text that it holds.
constexpr float slack = 0.5F;

}  // namespace

float Painter::text_width(std::string_view text, TextSize size, Weight weight) const {
    if (text.empty()) return 0;
    const ImVec2 extent = fonts_.get(size, weight)
                              ->CalcTextSizeA(fonts_.pixel_height(size), FLT_MAX, 0, text.data(),
                                              text.data() + text.size());
    return extent.x / scale();
}

Rect Painter::draw_text_line(Rect rect, std::string_view text, const TextStyle& style,
                             float shrink) const {
    const float height = fonts_.pixel_height(style.size) * shrink;
    Rect covered =
        rect.centred(text_width(text, style.size, style.weight) * shrink, height / scale());
    if (style.align == Align::Left) covered.x = rect.x;
    if (style.align == Align::Right) covered.x = rect.right() - covered.width;
    const Rect pixels = to_pixels(covered);
    if (!text.empty()) {
        fonts_.alphabet().request(text);
        list().AddText(fonts_.get(style.size, style.weight), height, {pixels.x, pixels.y},
                       pack(style.ink), text.data(), text.data() + text.size());
    }
    return covered;
}

void Painter::text(Rect rect, std::string_view text, const TextStyle& style) const {
    const auto fits = [&](std::string_view line) {
        return text_width(line, style.size, style.weight) <= rect.width + slack;
    };
    if (fits(text)) {
        add_to_scene(Role::Text, draw_text_line(rect, text, style), text,
                     {.heading = style.size == TextSize::Title});
        return;
    }
    if (style.size != TextSize::Small) {
        TextStyle smaller = style;
        smaller.size = style.size == TextSize::Title ? TextSize::Body : TextSize::Small;
        return this->text(rect, text, smaller);
    }
    if (const float height = paragraph_height(text, rect.width, style);
        height <= rect.height + slack)
        return paragraph(rect.centred(rect.width, height), text, style);
    std::string shown = "…";
    for (std::size_t length = 1; length < text.size(); ++length) {
        if (continues_character(text[length])) continue;
        std::string longer = std::string{text.substr(0, length)} + "…";
        if (!fits(longer)) break;
        shown = std::move(longer);
    }
    add_to_scene(Role::Text, draw_text_line(rect, shown, style), text, {.truncated = true});
}

std::vector<std::string_view> Painter::wrap(std::string_view text, float width,
                                            const TextStyle& style) const {
    ImFont& font = *fonts_.get(style.size, style.weight);
    std::vector<std::string_view> lines;
    for (text = trim(text); !text.empty(); text = trim(text.substr(lines.back().size()))) {
        const char* overflow = nullptr;
        font.CalcTextSizeA(fonts_.pixel_height(style.size), (width + slack) * scale(), 0,
                           text.data(), text.data() + text.size(), &overflow);
        std::size_t length = std::max<std::size_t>(1, overflow - text.data());
        // Break at a space if there is one. Dear ImGui would also break "1,000" and "2.5".
        if (length < text.size()) length = std::min(length, text.rfind(' ', length));
        while (length < text.size() && continues_character(text[length])) ++length;
        lines.push_back(text.substr(0, length));
    }
    return lines;
}

float Painter::paragraph_height(std::string_view text, float width, const TextStyle& style) const {
    return to_float(wrap(text, width, style).size()) * (line_height(style.size) + leading);
}

void Painter::paragraph(Rect rect, std::string_view text, const TextStyle& style, Role role) const {
    Rect rest = rect;
    for (const std::string_view line : wrap(text, rect.width, style)) {
        draw_text_line(rest.cut_top(line_height(style.size) + leading), line, style);
    }
    add_to_scene(role, {rect.x, rect.y, rect.width, rest.y - rect.y}, text);
}

void Painter::scaled_text(Rect rect, std::string_view text, Ink ink) const {
    TextStyle style{ink, TextSize::Title, Weight::Bold, Align::Centre};
    const auto room = [&](TextSize size) {
        return std::min(rect.height / line_height(size),
                        rect.width / text_width(text, size, Weight::Bold));
    };
    // Shrinking the nearest larger font keeps the letters sharp.
    if (room(TextSize::Body) <= 1.1F) style.size = TextSize::Body;
    if (room(TextSize::Small) <= 1.1F) style.size = TextSize::Small;
    draw_text_line(rect, text, style, std::min(1.0F, room(style.size)));
}

}  // namespace parlour::ui
