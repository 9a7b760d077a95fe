#pragma once

#include <map>

#include "widgets/scene.hpp"

namespace parlour::web {

/// Describes one of the invisible page elements that lie over the canvas. page/mirror.js makes
/// them.
struct Element {
    std::string key;  ///< The key is stable from frame to frame, and unique among siblings.
    std::string_view tag = "div";
    std::map<std::string_view, std::string> attributes;
    std::string text;  ///< This is an input's value, or any other element's text.
    ui::Rect box;      ///< The box is in the canvas's pixels.
    std::optional<ui::Scene::Scroller> scrolling;
    bool focused = false;
    std::vector<Element> children;
};

/// Describes a scene in ARIA's terms, in reading order. There is always exactly one live message
/// line.
std::vector<Element> mirror_of(const ui::Scene& scene);

/// In the JSON, each box is relative to its parent's contents.
std::string to_json(const std::vector<Element>& elements);

}  // namespace parlour::web
