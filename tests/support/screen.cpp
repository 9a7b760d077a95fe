#include "support/screen.hpp"

namespace parlour::testing {
namespace {

using Kind = ui::Scene::Kind;

std::optional<ui::Rect> find(const ui::Scene& scene, Kind kind, std::string_view name) {
    for (const ui::Scene::Item& item : scene.items) {
        if (item.kind == kind && item.name == name) return item.pixels;
    }
    return std::nullopt;
}

}  // namespace

std::optional<ui::Rect> find_control(const ui::Scene& scene, std::string_view name) {
    return find(scene, Kind::Control, name);
}
std::optional<ui::Rect> find_area(const ui::Scene& scene, std::string_view name) {
    return find(scene, Kind::Area, name);
}

std::string focus_in(const ui::Scene& scene) {
    constexpr std::string_view mark = "Focus = ";
    for (const ui::Scene::Item& item : scene.items) {
        if (item.kind == Kind::Area && item.name.starts_with(mark))
            return item.name.substr(mark.size());
    }
    return "";
}

std::string words_on(const ui::Scene& scene) {
    std::string words;
    for (const ui::Scene::Item& item : scene.items) {
        if (item.kind != Kind::Control) words += item.name + '\n';
    }
    return words;
}

}  // namespace parlour::testing
