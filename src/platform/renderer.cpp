#include "platform/renderer.hpp"

#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <stdexcept>

namespace parlour::platform {

Renderer::Renderer(Gui& gui) : gui_(gui) {
    if (!ImGui_ImplOpenGL3_Init("#version 330 core")) {
        throw std::runtime_error("Dear ImGui could not start its OpenGL renderer.");
    }
    ImGui_ImplOpenGL3_NewFrame();
}

Renderer::~Renderer() { ImGui_ImplOpenGL3_Shutdown(); }

void Renderer::upload_fonts() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void Renderer::draw(Rgb background) {
    const auto part = [&](Channel channel) {
        return static_cast<float>(background[channel]) / 255;
    };
    glClearColor(part(Channel::Red), part(Channel::Green), part(Channel::Blue), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (QuadBatch& batch : gui_.quad_batches()) batch.renderer = &quads_;
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace parlour::platform
