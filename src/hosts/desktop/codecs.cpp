#include "base/host_codecs.hpp"

#include <iconv.h>
#include <unicode/bytestream.h>
#include <unicode/coll.h>
#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>

#include <array>
#include <cerrno>
#include <memory>
#include <stdexcept>

namespace parlour {

std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<void, decltype(&iconv_close)> converter{opened, iconv_close};

    std::string text;
    text.reserve(bytes.size());
    char* in = const_cast<char*>(bytes.data());  // iconv only reads through it.
    for (std::size_t in_left = bytes.size(); in_left > 0;) {
        std::array<char, 4096> block{};
        char* out = block.data();
        std::size_t out_left = block.size();
        errno = 0;
        iconv(converter.get(), &in, &in_left, &out, &out_left);
        const int error = errno;
        text.append(block.data(), out);
        if (error == EINVAL) break;
        if (error == EILSEQ) {
            text += "\uFFFD";
            ++in;
            --in_left;
        }
    }
    return text;
}

std::string compose_accents(const std::string& text) {
    icu::ErrorCode status;
    std::string composed;
    icu::StringByteSink sink{&composed};
    if (const icu::Normalizer2* form = icu::Normalizer2::getNFCInstance(status))
        form->normalizeUTF8(0, text, sink, nullptr, status);
    if (status.isFailure()) throw std::runtime_error(status.errorName());
    return composed;
}

std::function<bool(const std::string&, const std::string&)> alphabetical_order() {
    icu::ErrorCode status;
    const std::shared_ptr<icu::Collator> collator{
        icu::Collator::createInstance("en@colNumeric=yes", status)};
    if (status.isFailure()) throw std::runtime_error(status.errorName());
    return [collator](const std::string& one, const std::string& other) {
        icu::ErrorCode ignored;
        return collator->compareUTF8(one, other, ignored) == UCOL_LESS;
    };
}

}  // namespace parlour
