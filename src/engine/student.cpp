#include "engine/student.hpp"

#include <clocale>
#include <cwctype>
#include <memory>
#include <stdexcept>

#include "base/host_codecs.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace parlour {
namespace {

bool is_spacing(char32_t letter) {
    return letter == ' ' || letter == 0xA0 || letter == 0x202F || letter == 0x3000 ||
           letter == 0xFEFF || (letter >= 0x2000 && letter <= 0x200B);
}

}  // namespace

std::string usual_spelling(std::string_view name) {
    std::u32string letters = characters_of(name);
    for (char32_t& letter : letters) {
        if (letter == U'‘' || letter == U'’' || letter == U'ʼ') letter = U'\'';
    }
    return compose_accents(to_utf8(letters));
}

std::string seed_of_name(std::string_view name) {
    // The locale of the machine must not decide which puzzle a name gets.
    const std::unique_ptr<std::remove_pointer_t<locale_t>, decltype(&freelocale)> unicode{
        newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr), freelocale};
    if (!unicode)
        throw std::runtime_error("The C.UTF-8 locale is missing, so names cannot be compared.");
    std::string key;
    for (const char32_t letter : characters_of(name)) {
        if (!is_spacing(letter))
            key +=
                fmt::format("{:x},", towlower_l(towupper_l(letter, unicode.get()), unicode.get()));
    }
    return key;
}

std::string set_fingerprint(std::string_view set_code, std::string_view dealt_for) {
    return fmt::format("{:x}",
                       Random::from_text(std::string{set_code} + seed_of_name(dealt_for)).next());
}

}  // namespace parlour
