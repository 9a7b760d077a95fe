#include "base/text_formats.hpp"

#include "base/text.hpp"

namespace parlour {

std::optional<std::string_view> markup_format_of(std::string_view text) {
    // A licence or a list of entities may come before the first element.
    constexpr std::size_t longest_prologue = 65'536;
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    if (!trim(text).starts_with('<')) return std::nullopt;
    const std::string start = lower_case(trim(text).substr(0, longest_prologue));
    const std::size_t drawing = start.find("<svg");
    if (start.find("<html") < drawing || start.starts_with("<!doctype html")) return "HTML";
    if (drawing != std::string::npos) return "SVG";
    if (start.starts_with("<?xml")) return "XML";
    return std::nullopt;
}

bool starts_as_json(std::string_view text) {
    text = trim(text);
    if (text.empty()) return false;
    const std::string_view rest = trim(text.substr(1));
    if (text.front() == '{') return rest.starts_with('"');
    return text.front() == '[' && (rest.starts_with('{') || rest.starts_with('['));
}

}  // namespace parlour
