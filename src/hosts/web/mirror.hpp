#pragma once

#include <map>

#include "widgets/scene.hpp"

namespace parlour::web {

/// One of the page's unseen elements, which lie over the canvas. page/mirror.js makes them.
struct Element {
    std::string key;  ///< The same from frame to frame, and unique among its siblings.
    std::string_view tag = "div";
    std::map<std::string_view, std::string> attributes;
    std::string text;  ///< An input's value, or else what it contains.
    ui::Rect box;      ///< In the canvas's pixels.
    std::optional<ui::Scene::Scroller> scrolling;
    bool focused = false;
    std::vector<Element> children;
};

/// A scene in ARIA's terms, in reading order. There is always exactly one live message line.
std::vector<Element> mirror_of(const ui::Scene& scene);

/// Boxes become relative to their parents' contents.
std::string to_json(const std::vector<Element>& elements);

}  // namespace parlour::web
