#include "widgets/scene.hpp"

#include "base/text.hpp"

namespace parlour::ui {

std::string Scene::describe() const {
    std::string text;
    for (const auto& [role, name, state, pixels] : items) {
        text += fmt::format("{} {} {} {} {} {:d} {:d} {:d} {:d}\t{}\t{}\n", static_cast<int>(role),
                            pixels.x, pixels.y, pixels.width, pixels.height, state.checked,
                            state.disabled, state.focused, state.cut, printable(name),
                            printable(state.value));
    }
    return text;
}

}  // namespace parlour::ui
