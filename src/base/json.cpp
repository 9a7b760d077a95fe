#include "base/json.hpp"

#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

#include "base/text.hpp"

namespace parlour {
namespace {

void write_json(auto& writer, const Json& json) {
    const auto write_string = [&](std::string_view text) {
        // A stored name may come from a file's name, which need not be valid UTF-8.
        const std::string valid = to_utf8(characters_of(text, U'\uFFFD'));
        writer.String(valid.data(), static_cast<rapidjson::SizeType>(valid.size()));
    };
    if (const auto* truth = std::get_if<bool>(&json.value)) {
        writer.Bool(*truth);
    } else if (const auto* number = std::get_if<Json::Number>(&json.value)) {
        writer.RawValue(number->digits.data(), number->digits.size(), rapidjson::kNumberType);
    } else if (const auto* text = std::get_if<std::string>(&json.value)) {
        write_string(*text);
    } else if (const auto* items = std::get_if<Json::Array>(&json.value)) {
        writer.StartArray();
        for (const Json& item : *items) write_json(writer, item);
        writer.EndArray();
    } else if (const auto* fields = std::get_if<Json::Object>(&json.value)) {
        writer.StartObject();
        for (const auto& [name, field] : *fields) {
            write_string(name);
            write_json(writer, field);
        }
        writer.EndObject();
    } else {
        writer.Null();
    }
}

}  // namespace

std::string to_string(const Json& json) {
    rapidjson::StringBuffer lines;
    rapidjson::PrettyWriter<rapidjson::StringBuffer> writer{lines};
    writer.SetIndent(' ', 0);
    write_json(writer, json);
    // A line break inside a string is escaped, so each one here is part of the layout.
    std::string line;
    for (const std::string_view part : split_lines(lines.GetString()))
        line.append(line.ends_with(',') ? " " : "").append(part);
    return line;
}

std::string to_compact_string(const Json& json) {
    rapidjson::StringBuffer text;
    rapidjson::Writer<rapidjson::StringBuffer> writer{text};
    write_json(writer, json);
    return text.GetString();
}

}  // namespace parlour
