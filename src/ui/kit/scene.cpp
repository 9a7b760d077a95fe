#include "ui/kit/scene.hpp"

#include <fmt/core.h>

namespace parlour::ui {

std::string Scene::describe() const {
    std::string text;
    for (const auto& [kind, pixels, name] : items) {
        text += fmt::format("{} {} {} {} {} {}\n", static_cast<int>(kind), pixels.x, pixels.y,
                            pixels.width, pixels.height, name);
    }
    return text;
}

}  // namespace parlour::ui
