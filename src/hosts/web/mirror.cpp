#include "hosts/web/mirror.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace parlour::web {
namespace {

using ui::Role;
using ui::Scene;
using ui::Section;
using Item = Scene::Item;
using Items = std::vector<const Item*>;

std::string aria_bool(bool yes) { return yes ? "true" : "false"; }

bool lies_on(const Item& item, const Item& other) {
    return &item != &other && item.scroller == other.scroller &&
           other.unclipped.contains(item.unclipped.centre());
}

bool is_text_or_area(const Item& item) {
    return item.role == Role::Text || item.role == Role::Area;
}

/// Returns what a screen reader says for the item, such as "Box 7, too low".
std::string label_of(const Item& item) {
    std::string label = item.name;
    const bool is_input = item.role == Role::Field || item.role == Role::Slider;
    // The radio group's own label has the part before the colon.
    if (item.role == Role::Radio) label.erase(0, label.find(": ") + 2);
    if (item.role == Role::Slider && label.ends_with(" slider")) label.resize(label.rfind(' '));
    if (!is_input && !item.state.value.empty()) label += ": " + item.state.value;
    if (!item.state.detail.empty()) label += ", " + item.state.detail;
    return label;
}

Element text_element(const Item& item) {
    Element element{.tag = item.state.heading ? "h1" : "p", .text = label_of(item)};
    if (item.state.heading) element.attributes["tabindex"] = "-1";
    if (item.state.live) {
        element.key = "live";
        element.attributes["aria-live"] = "polite";
    }
    if (item.role == Role::Area && item.state.value.empty())
        element = {.attributes = {{"role", "img"}, {"aria-label", label_of(item)}}};
    if (item.state.draggable) element.attributes["data-dragged"] = "";
    return element;
}

Element control_element(const Item& item) {
    const ui::ItemState& state = item.state;
    Element element{.key = std::to_string(item.id), .tag = "button", .focused = state.focused};
    auto& attributes = element.attributes;
    attributes = {{"data-id", element.key},
                  {"aria-label", label_of(item)},
                  {"tabindex", item.is_tab_stop && !state.disabled ? "0" : "-1"}};
    if (state.disabled) attributes["aria-disabled"] = "true";
    if (state.draggable) attributes["data-dragged"] = "";
    if (item.role == Role::Group) {
        element.tag = "div";
        attributes["role"] = "group";
    } else if (item.role == Role::Field || item.role == Role::Slider) {
        element.tag = "input";
        element.text = state.value;
        if (item.role == Role::Slider) {
            attributes.insert({{"type", "range"},
                               {"min", std::to_string(state.range.low)},
                               {"max", std::to_string(state.range.high)}});
        } else {
            attributes.insert({{"type", "text"},
                               {"placeholder", state.example},
                               {"inputmode", state.digits ? "numeric" : "text"},
                               {"autocomplete", "off"},
                               {"autocapitalize", "off"},
                               {"spellcheck", "false"}});
        }
    } else if (item.role != Role::Button) {
        attributes["role"] = item.role == Role::Radio ? "radio" : "checkbox";
        attributes["aria-checked"] = aria_bool(state.checked);
    } else if (state.checked) {
        attributes["aria-pressed"] = "true";
    }
    return element;
}

/// Turns the items of one section into elements.
class ElementBuilder {
public:
    ElementBuilder(const Scene& scene, Items items) : scene_(scene), items_(std::move(items)) {
        merge_text_into_holders();
        for (const Item* group : items_) {
            if (group->role != Role::Group) continue;
            for (const Item* item : items_) {
                if (!item->is_tab_stop && item->role != Role::Area && lies_on(*item, *group))
                    group_of_.try_emplace(item, group);
            }
        }
    }

    /// Returns the elements inside a scroller. A `scroller` of 0 means the top level.
    std::vector<Element> inside(std::uint32_t scroller) const {
        std::vector<Element> elements;
        std::vector<std::uint32_t> entered;
        for (const Item* item : items_) {
            if (item->scroller == scroller) {
                if (!group_of_.contains(item)) elements.push_back(element_of(*item));
            } else if (const Scene::Scroller* inner =
                           child_scroller_towards(item->scroller, scroller);
                       inner && std::ranges::count(entered, inner->id) == 0) {
                entered.push_back(inner->id);
                const std::string id = std::to_string(inner->id);
                elements.push_back({.key = "scroller" + id,
                                    .attributes = {{"data-scroller", id}, {"tabindex", "-1"}},
                                    .box = inner->viewport,
                                    .scrolling = *inner,
                                    .children = inside(inner->id)});
            }
        }
        return with_unique_keys(std::move(elements));
    }

private:
    /// Text on a control, or on an area with a value, becomes part of that holder, so that it is
    /// not read a second time.
    void merge_text_into_holders() {
        Items holders = items_;
        std::erase_if(holders, [](const Item* item) {
            return !item->is_control() && (item->role != Role::Area || item->state.value.empty());
        });
        std::erase_if(items_, [&](const Item* item) {
            if (!is_text_or_area(*item)) return false;
            const std::string words = label_of(*item);
            return std::ranges::any_of(holders, [&](const Item* holder) {
                if (!lies_on(*item, *holder) ||
                    item->unclipped.height > holder->unclipped.height + 2)
                    return false;
                if (label_of(*holder).find(words) != std::string::npos) return true;
                if (!holder->is_control()) return false;
                std::string& more = descriptions_[holder];
                more += (more.empty() ? "" : ". ") + words;
                return true;
            });
        });
    }

    /// Returns the scroller directly inside `outer` that is or contains `inner`, or null.
    const Scene::Scroller* child_scroller_towards(std::uint32_t inner, std::uint32_t outer) const {
        const auto found = std::ranges::find(scene_.scrollers, inner, &Scene::Scroller::id);
        if (found == scene_.scrollers.end()) return nullptr;
        return found->outer == outer ? &*found : child_scroller_towards(found->outer, outer);
    }

    Element element_of(const Item& item) const {
        Element element = is_text_or_area(item) ? text_element(item) : control_element(item);
        element.box = item.scroller != 0 || !item.on_screen ? item.unclipped : item.pixels;
        if (item.scroller == 0 && !item.on_screen) element.attributes["data-covered"] = "";
        if (const auto more = descriptions_.find(&item); more != descriptions_.end())
            element.attributes["aria-description"] = more->second;
        if (item.role == Role::Group) add_members(element, item);
        return element;
    }

    /// The member with the group's cursor takes the group's place for the keyboard.
    void add_members(Element& element, const Item& group) const {
        for (const Item* item : items_) {
            const auto found = group_of_.find(item);
            if (found == group_of_.end() || found->second != &group) continue;
            Element& member = element.children.emplace_back(element_of(*item));
            if (item->role == Role::Radio) element.attributes["role"] = "radiogroup";
            if (!item->state.current || !element.attributes.contains("tabindex")) continue;
            member.attributes["tabindex"] = element.attributes.extract("tabindex").mapped();
            member.focused = std::exchange(element.focused, false);
        }
        element.children = with_unique_keys(std::move(element.children));
    }

    static std::vector<Element> with_unique_keys(std::vector<Element> elements) {
        std::map<std::string, int> seen;
        for (Element& element : elements) {
            element.key += element.tag;
            element.key += std::to_string(seen[element.key]++);
        }
        return elements;
    }

    const Scene& scene_;
    Items items_;
    std::map<const Item*, const Item*> group_of_;
    std::map<const Item*, std::string> descriptions_;
};

Element message_line(const Scene& scene) {
    Element line{.key = "message", .tag = "p", .attributes = {{"role", "status"}}};
    for (const Item& item : scene.items) {
        if (item.role != Role::Status) continue;
        line.text = item.name;
        line.box = item.pixels;
    }
    return line;
}

Element section_element(const Scene& scene, Section section, const Items& items) {
    Element element{.key = fmt::format("section{}", static_cast<int>(section)),
                    .attributes = {{"class", "section"}},
                    .children = ElementBuilder{scene, items}.inside(0)};
    if (section == Section::Warning) element.attributes["role"] = "alert";
    if (section == Section::Navigation) element.attributes["role"] = "navigation";
    if (section == Section::Window) {
        const auto heading =
            std::ranges::find_if(items, [](const Item* item) { return item->state.heading; });
        element.attributes["role"] = "dialog";
        element.attributes["aria-label"] = (heading == items.end() ? items[0] : *heading)->name;
    }
    return element;
}

}  // namespace

std::vector<Element> mirror_of(const Scene& scene) {
    std::map<Section, Items> sections{{Section::Message, {}}};
    for (const Item& item : scene.items) {
        if (item.role != Role::Status && !item.state.hidden_from_mirror && !item.name.empty())
            sections[item.section].push_back(&item);
    }
    std::vector<Element> elements;
    for (const auto& [section, items] : sections) {
        if (section == Section::Message) elements.push_back(message_line(scene));
        if (!items.empty()) elements.push_back(section_element(scene, section, items));
    }
    return elements;
}

}  // namespace parlour::web
