#include "platform/quad_renderer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>

#include "base/embedded.hpp"
#include "platform/opengl.hpp"

namespace parlour::platform {
namespace {

void attach_shader(GLuint program, GLenum stage, std::string_view name) {
    const auto file = std::ranges::find(embedded::shaders(), name, &embedded::File::name);
    const std::string source = fmt::format("{}\n{}", shader_version, file->bytes);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // The program keeps the shader alive.
}

void describe_attribute(GLuint location, GLint parts, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes a buffer offset as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    const GLboolean normalised = type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE;
    glVertexAttribPointer(location, parts, type, normalised, sizeof(Quad), start);
}

void clip_to(const Quad& clip, int viewport_height) {
    glScissor(static_cast<GLint>(clip.x),
              viewport_height - static_cast<GLint>(clip.y + clip.height),
              static_cast<GLsizei>(clip.width), static_cast<GLsizei>(clip.height));
}

}  // namespace

void clear_rectangle(const Quad& quad, int viewport_height) {
    const auto part = [&](Channel channel) {
        return static_cast<float>(quad.fill.colour[channel]) / 255;
    };
    clip_to(quad, viewport_height);
    glClearColor(part(Channel::Red), part(Channel::Green), part(Channel::Blue), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

QuadRenderer::QuadRenderer() : program_(glCreateProgram()) {
    attach_shader(program_, GL_VERTEX_SHADER, "quad.vert");
    attach_shader(program_, GL_FRAGMENT_SHADER, "quad.frag");
    glLinkProgram(program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
        throw std::runtime_error(
            fmt::format("The graphics driver refused Parlour's shaders: {}", log.data()));
    }

    glGenVertexArrays(1, &vertex_array_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    describe_attribute(0, 4, GL_FLOAT, offsetof(Quad, x));
    describe_attribute(1, 4, GL_UNSIGNED_BYTE, offsetof(Quad, fill));
    describe_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Quad, outline));
    describe_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(Quad, symbol_colour));
    describe_attribute(4, 1, GL_FLOAT, offsetof(Quad, outline_width));
    describe_attribute(5, 1, GL_INT, offsetof(Quad, symbol));
    glDisable(GL_DITHER);
}

QuadRenderer::~QuadRenderer() {
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &vertex_array_);
    glDeleteProgram(program_);
}

void QuadRenderer::draw(std::span<const Quad> quads, const Quad& clip, PixelSize viewport) const {
    clip_to(clip, viewport.height);
    glUseProgram(program_);
    glUniform2f(glGetUniformLocation(program_, "viewport"), static_cast<float>(viewport.width),
                static_cast<float>(viewport.height));
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    // Instancing would save the copies, but software renderers treat each instance as a separate
    // draw.
    constexpr int corners = 6;
    std::vector<Quad> vertices;
    vertices.reserve(quads.size() * corners);
    for (const Quad& quad : quads) vertices.insert(vertices.end(), corners, quad);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Quad)),
                 vertices.data(), GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

}  // namespace parlour::platform
