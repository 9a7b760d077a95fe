#include "base/host_codecs.hpp"
#include "hosts/web/values.hpp"

namespace parlour {

std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
    if (encoding.starts_with("utf-32")) return std::nullopt;  // No browser decodes it.
    // In streaming mode the decoder drops half a character at the end, since more might follow.
    web::Value options = web::Value::object();
    options.set("stream", true);
    return web::Value::global("TextDecoder")
        .new_(encoding)
        .call<std::string>("decode", web::byte_array(bytes), options);
}

std::string compose_accents(const std::string& text) {
    return web::Value{text}.call<std::string>("normalize");
}

std::function<bool(const std::string&, const std::string&)> alphabetical_order() {
    // English has Unicode's default order.
    const web::Value collator = web::Value::global("Intl")["Collator"].new_(std::string{"en-u-kn"});
    return [collator](const std::string& one, const std::string& other) {
        return collator.call<int>("compare", one, other) < 0;
    };
}

}  // namespace parlour
