#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "hosts/web/mirror.hpp"

namespace parlour::web {
namespace {

using Json = rapidjson::Writer<rapidjson::StringBuffer>;

void write_text(Json& json, std::string_view key, std::string_view text) {
    json.Key(key.data(), static_cast<rapidjson::SizeType>(key.size()));
    json.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

void write_pixels(Json& json, const char* key, std::initializer_list<float> numbers) {
    json.Key(key);
    json.StartArray();
    for (const float number : numbers) json.Int(static_cast<int>(std::lround(number)));
    json.EndArray();
}

void write_elements(Json& json, const std::vector<Element>& elements, ui::Point origin) {
    json.StartArray();
    for (const Element& element : elements) {
        const ui::Rect box = element.box;
        json.StartObject();
        write_text(json, "key", element.key);
        write_text(json, "tag", element.tag);
        write_text(json, "text", element.text);
        write_pixels(json, "box", {box.x - origin.x, box.y - origin.y, box.width, box.height});
        json.Key("attributes");
        json.StartObject();
        for (const auto& [name, value] : element.attributes) write_text(json, name, value);
        json.EndObject();
        if (element.focused) write_text(json, "focused", "yes");
        ui::Point corner{box.x, box.y};
        if (const auto& scrolling = element.scrolling) {
            write_pixels(json, "offset", {scrolling->offset.x, scrolling->offset.y});
            write_pixels(json, "most", {scrolling->max_offset.x, scrolling->max_offset.y});
            corner = corner - scrolling->offset;
        }
        if (!element.children.empty() || element.scrolling) {
            json.Key("children");
            write_elements(json, element.children, corner);
        }
        json.EndObject();
    }
    json.EndArray();
}

}  // namespace

std::string to_json(const std::vector<Element>& elements) {
    rapidjson::StringBuffer text;
    Json json{text};
    write_elements(json, elements, {});
    return {text.GetString(), text.GetSize()};
}

}  // namespace parlour::web
