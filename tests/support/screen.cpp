#include "support/screen.hpp"

#include <algorithm>

namespace parlour::testing {

using Item = ui::Scene::Item;

std::optional<ui::Rect> find_control(const ui::Scene& scene, std::string_view name) {
    const auto found = std::ranges::find_if(scene.items, [&](const Item& item) {
        return item.is_control() && !item.state.disabled && item.name == name;
    });
    return found == scene.items.end() ? std::nullopt : std::optional{found->pixels};
}

std::optional<ui::Rect> find_area(const ui::Scene& scene, std::string_view name) {
    const auto found = std::ranges::find_if(scene.items, [&](const Item& item) {
        return item.role == ui::Role::Area && item.name == name;
    });
    return found == scene.items.end() ? std::nullopt : std::optional{found->pixels};
}

std::string focus_in(const ui::Scene& scene) {
    const auto found =
        std::ranges::find_if(scene.items, [](const Item& item) { return item.state.focused; });
    return found == scene.items.end() ? "" : found->name;
}

std::string moves_score(int moves) {
    return moves == 1 ? "Move = 1\n" : "Moves = " + std::to_string(moves) + '\n';
}

std::string words_on(const ui::Scene& scene) {
    std::string words;
    for (const Item& item : scene.items) {
        if (item.role == ui::Role::Field || !item.state.value.empty()) {
            words += item.name + " = " + item.state.value + '\n';
        } else if (item.role > ui::Role::Group) {
            words += item.name + '\n';
        }
    }
    return words;
}

}  // namespace parlour::testing
