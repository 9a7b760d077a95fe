// A flat colour, written as given so that pixels equal the RGB values, with an optional outline and
// symbol.

precision highp float;

in vec2 from_centre;
flat in vec2 half_size;
flat in vec4 fill_colour;
flat in vec4 outline_colour;
flat in vec4 symbol_colour;
flat in float outline_width;
flat in int symbol;

out vec4 colour;

float plus_sign(vec2 point) {
    vec2 away = abs(point);
    return max(min(away.x, away.y) - 0.3, max(away.x, away.y) - 1.1);
}

// How far a point lies outside the symbol, whose radius is about 1. The numbers follow `Symbol`.
float outside_symbol(vec2 point) {
    vec2 away = abs(point);
    if (symbol == 1) return max(away.x * 0.866 - point.y * 0.5 - 0.5, point.y - 0.8);
    if (symbol == 2) return max(away.x, away.y) - 0.82;
    if (symbol == 3) return abs(length(point) - 0.78) - 0.24;
    if (symbol == 4) return (away.x + away.y - 1.15) * 0.707;
    if (symbol == 5) return plus_sign(point);
    vec2 turned = vec2(point.x + point.y, point.x - point.y) * 0.707;
    if (symbol == 6) return plus_sign(turned);
    if (symbol == 7) return length(point) - 0.48;
    if (symbol == 8) return max(away.x - 1.1, away.y - 0.3);
    if (symbol == 9) return max(away.x - 0.3, away.y - 1.1);
    if (symbol == 10) return max(abs(turned.x) - 0.28, abs(turned.y) - 1.25);
    if (symbol == 11) return abs(max(away.x, away.y) - 0.8) - 0.18;
    if (symbol == 12) return max(away.x * 0.866 + point.y * 0.5 - 0.5, -point.y - 0.8);
    if (symbol == 13) return max(length(point) - 1.05, 0.85 - length(point - vec2(0.6, 0.0)));
    if (symbol == 14) return max((away.x - away.y - 0.1) * 0.707, away.y - 0.9);
    return length(vec2(away.x - 0.68, point.y)) - 0.42;
}

void main() {
    vec2 to_edge = half_size - abs(from_centre);
    bool on_outline = min(to_edge.x, to_edge.y) < outline_width;
    colour = on_outline ? outline_colour : fill_colour;
    if (symbol == 16) {
        // Squares so small that none could be taken for a cell.
        vec2 square = floor(from_centre / half_size * (half_size.x < 10.0 ? 1.0 : 2.0));
        float cover = on_outline ? 0.0 : mod(square.x + square.y, 2.0);
        colour = mix(colour, vec4(symbol_colour.rgb, 1.0), cover * symbol_colour.a);
    } else if (symbol != 0) {
        float radius = 0.4 * min(half_size.x, half_size.y);
        float cover = clamp(0.5 - outside_symbol(from_centre / radius) * radius, 0.0, 1.0);
        colour = mix(colour, vec4(symbol_colour.rgb, 1.0), cover * symbol_colour.a);
    }
}
