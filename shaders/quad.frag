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
    return plus_sign(vec2(point.x + point.y, point.x - point.y) * 0.707);
}

void main() {
    vec2 to_edge = half_size - abs(from_centre);
    colour = min(to_edge.x, to_edge.y) < outline_width ? outline_colour : fill_colour;
    if (symbol != 0) {
        float radius = 0.4 * min(half_size.x, half_size.y);
        float cover = clamp(0.5 - outside_symbol(from_centre / radius) * radius, 0.0, 1.0);
        colour = mix(colour, vec4(symbol_colour.rgb, 1.0), cover * symbol_colour.a);
    }
}
