// Six copies of each quad, in pixels from the top left, make its two triangles. The program supplies
// the #version line; everything here is valid in both GLSL 3.30 and GLSL ES 3.00.

layout(location = 0) in vec4 box;  // x, y, width, height
layout(location = 1) in vec4 fill;
layout(location = 2) in vec4 outline;
layout(location = 3) in vec4 mark;
layout(location = 4) in float line_width;
layout(location = 5) in float shape;

uniform vec2 viewport;

out vec2 from_centre;
flat out vec2 half_size;
flat out vec4 fill_colour;
flat out vec4 outline_colour;
flat out vec4 symbol_colour;
flat out float outline_width;
flat out int symbol;

void main() {
    int index = gl_VertexID % 3 + gl_VertexID / 3 % 2;  // 0, 1, 2 and then 1, 2, 3
    vec2 corner = vec2(index & 1, index >> 1);
    vec2 position = (box.xy + corner * box.zw) / viewport;
    gl_Position = vec4(position.x * 2.0 - 1.0, 1.0 - position.y * 2.0, 0.0, 1.0);

    from_centre = (corner - 0.5) * box.zw;
    half_size = box.zw * 0.5;
    fill_colour = fill;
    outline_colour = outline;
    symbol_colour = mark;
    outline_width = line_width;
    symbol = int(shape);
}
