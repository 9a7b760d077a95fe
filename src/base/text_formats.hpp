#pragma once

#include <optional>
#include <string_view>

/// Some text is neither prose nor a table. It is recognised by how it starts.
namespace parlour {

/// Returns "SVG", "HTML" or "XML" if the text is a document of that format.
std::optional<std::string_view> markup_format_of(std::string_view text);

/// Returns whether the text opens a JSON object, or a list of objects or of lists. One flat list
/// does not count, since people type those.
bool starts_as_json(std::string_view text);

}  // namespace parlour
