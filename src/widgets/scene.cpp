#include "widgets/scene.hpp"

#include "base/text.hpp"

namespace parlour::ui {

void Scene::clear_for_dialog() {
    std::erase_if(items,
                  [this](const Item& item) { return !mirrored || item.role != Role::Status; });
    for (Item& item : items) item.scroller = 0;
    scrollers.clear();
}

std::string Scene::describe() const {
    std::string text;
    for (const Item& item : items) {
        const Rect pixels = item.pixels;
        const ItemState& state = item.state;
        text += fmt::format("{} {} {} {} {} {:d} {:d} {:d} {:d}\t{}\t{}\n",
                            static_cast<int>(item.role), pixels.x, pixels.y, pixels.width,
                            pixels.height, state.checked, state.disabled, state.focused,
                            state.truncated, printable(item.name), printable(state.value));
    }
    return text;
}

}  // namespace parlour::ui
