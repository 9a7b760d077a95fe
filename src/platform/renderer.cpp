#include "platform/renderer.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <stdexcept>

#include "platform/imgui_versions.hpp"
#include "platform/opengl.hpp"

namespace parlour::platform {

Renderer::Renderer(Gui& gui) : gui_(gui) {
    if (!ImGui_ImplOpenGL3_Init(shader_version)) {
        throw std::runtime_error("Dear ImGui could not start its OpenGL renderer.");
    }
    ImGui_ImplOpenGL3_NewFrame();  // This uploads the fonts.
    gui_.has_renderer_ = true;
    glGenTextures(1, &gui_.photo_texture_);
}

Renderer::~Renderer() {
    gui_.has_renderer_ = false;
    glDeleteTextures(1, &gui_.photo_texture_);
    ImGui_ImplOpenGL3_Shutdown();
}

void Renderer::upload_photo(const Image& photo) const {
    // A sprite keeps its square pixels.
    constexpr int largest_sprite = 64;
    const bool sprite = std::max(photo.width, photo.height) <= largest_sprite;
    glBindTexture(GL_TEXTURE_2D, gui_.photo_texture_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, photo.width, photo.height, 0, GL_RGB, GL_UNSIGNED_BYTE,
                 photo.pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sprite ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Renderer::draw(Rgb background) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    clear_rectangle({0, 0, size.x, size.y, {background}}, static_cast<int>(size.y));
    if (gui_.photo_ && gui_.photo_ != uploaded_) upload_photo(*gui_.photo_);
    uploaded_ = gui_.photo_;
    if (!quads_ && !gui_.quad_batches().empty()) quads_.emplace();
    for (QuadBatch& batch : gui_.quad_batches()) batch.renderer = &*quads_;
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    gui_.drawn_ = true;
}

}  // namespace parlour::platform
