// The window benchmark's baseline: the least that a Dear ImGui program does, with the stock back
// ends.

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

int main() {
    if (glfwInit() == GLFW_FALSE) return 1;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(1280, 800, "Bare", nullptr, nullptr);
    if (!window) return 1;
    glfwMakeContextCurrent(window);
    const auto clear_colour =
        reinterpret_cast<decltype(&glClearColor)>(glfwGetProcAddress("glClearColor"));
    const auto clear = reinterpret_cast<decltype(&glClear)>(glfwGetProcAddress("glClear"));
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
        // A window with no size would stay hidden for a frame.
        ImGui::SetNextWindowSize({300, 200});
        ImGui::Begin("Bare");
        ImGui::TextUnformatted("Hello");
        ImGui::End();
        ImGui::Render();
        clear_colour(0.1F, 0.1F, 0.1F, 1);
        clear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSwapBuffers(window);
        glfwWaitEvents();
    }
}
