#include "hosts/desktop/desktop_jobs.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <optional>
#include <span>

#include "os/files.hpp"

namespace parlour::desktop {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Dear ImGui reads only plain outlines: not bitmaps, web fonts or the newer variable outlines.
bool has_plain_outlines(std::string_view file) {
    const std::string_view tables = file.substr(0, 1024);
    return !file.starts_with("wOF") && tables.find("cmap") != std::string_view::npos &&
           (tables.find("glyf") != std::string_view::npos ||
            tables.find("CFF ") != std::string_view::npos);
}

std::optional<platform::SystemFont> load_font(FcPattern* font,
                                              const std::vector<std::string>& known) {
    FcChar8* file = nullptr;
    FcBool coloured = FcFalse;
    platform::SystemFont found;
    FcPatternGetBool(font, FC_COLOR, 0, &coloured);
    FcPatternGetInteger(font, FC_INDEX, 0, &found.index);
    found.index &= 0xFFFF;  // The higher bits pick a weight of a variable font.
    if (coloured == FcTrue || FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch)
        return std::nullopt;
    found.path = reinterpret_cast<const char*>(file);
    if (std::ranges::count(known, found.path) > 0) return found;
    found.bytes = os::read_file(found.path).value_or("");
    return has_plain_outlines(found.bytes) ? std::optional{std::move(found)} : std::nullopt;
}

}  // namespace

std::vector<platform::SystemFont> find_system_fonts(std::u32string characters,
                                                    const std::vector<std::string>& known) {
    const Owned<FcConfig> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
    const Owned<FcPattern> wanted{FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")),
                                  FcPatternDestroy};
    if (!config || !wanted) return {};
    FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    const Owned<FcFontSet> candidates{
        FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
    if (!candidates) return {};

    std::vector<platform::SystemFont> fonts;
    for (FcPattern* candidate :
         std::span{candidates->fonts, candidates->fonts + candidates->nfont}) {
        FcCharSet* letters = nullptr;
        if (FcPatternGetCharSet(candidate, FC_CHARSET, 0, &letters) != FcResultMatch) continue;
        const auto has = [&](char32_t code) { return FcCharSetHasChar(letters, code) == FcTrue; };
        if (std::ranges::none_of(characters, has)) continue;
        if (std::optional<platform::SystemFont> font = load_font(candidate, known)) {
            fonts.push_back(std::move(*font));
            std::erase_if(characters, has);
        }
    }
    return fonts;
}

}  // namespace parlour::desktop
