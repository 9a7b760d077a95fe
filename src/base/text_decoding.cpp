// libmagic picks an encoding by testing which ones the bytes are valid in. The statistical
// detectors, uchardet and ICU, are no use here: on files as short as ours they take "Preço" for
// Czech, and "£60" for UTF-16.

#include <magic.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "base/host_codecs.hpp"
#include "base/text.hpp"

namespace parlour {
namespace {

std::string encoding_of(std::string_view bytes) {
    // libmagic calls anything shorter than two bytes binary.
    if (bytes.size() < 2) return encoding_of(std::string{bytes} + "\n\n");

    constexpr int only_the_encoding = MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT |
                                      (MAGIC_NO_CHECK_BUILTIN & ~MAGIC_NO_CHECK_ENCODING);
    // It takes many times the memory of what it looks at, so it is shown a block at a time, until
    // one has more than ASCII.
    constexpr std::size_t block = 1 << 16;
    constexpr std::size_t bytes_looked_at = 2 * block;
    const std::unique_ptr<magic_set, decltype(&magic_close)> magic{magic_open(only_the_encoding),
                                                                   magic_close};
    // It needs some file of rules to be loaded, though encodings use none.
    const bool ready = magic && magic_load(magic.get(), "/dev/null") == 0 &&
                       magic_setparam(magic.get(), MAGIC_PARAM_ENCODING_MAX, &bytes_looked_at) == 0;
    while (true) {
        std::size_t size = bytes.size() < bytes_looked_at ? bytes.size() : block;
        while (size < std::min(bytes.size(), block + 4) && continues_character(bytes[size])) ++size;
        const char* name = ready ? magic_buffer(magic.get(), bytes.data(), size) : nullptr;
        if (!name) throw std::runtime_error("libmagic could not look at the text.");
        bytes.remove_prefix(size);
        if (bytes.empty() || name != std::string_view{"us-ascii"}) return name;
    }
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
    if (bytes.ends_with('\x1A')) bytes.remove_suffix(1);  // DOS tools end a file with this.
    std::string encoding = encoding_of(bytes);
    if (encoding == "binary" || encoding == "ebcdic" || encoding == "utf-7")
        return fail("It is not a text file.");
    // libmagic's three names for single-byte text can all be read as Windows-1252.
    if (encoding == "us-ascii" || encoding == "iso-8859-1" || encoding == "unknown-8bit")
        encoding = "windows-1252";
    std::optional<std::string> text = convert_to_utf8(bytes, encoding);
    if (!text) return fail("It is in {}, which cannot be read here. Save it as UTF-8.", encoding);

    if (text->starts_with(byte_order_mark)) text->erase(0, byte_order_mark.size());
    return std::move(*text);
}

}  // namespace parlour
