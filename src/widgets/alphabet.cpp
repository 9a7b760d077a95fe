#include "widgets/alphabet.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace parlour::ui {
namespace {

/// Every character here is drawn six times before the first frame, so the list is kept short.
constexpr Range ascii{0x20, 0x7E};
constexpr std::u32string_view built_in_symbols = U"\u00A0¢£·×÷–…€←↑→↓−≤≥★☆";

/// Dear ImGui's characters have 16 bits.
constexpr Range drawable{0xA0, 0xFFFD};
/// This limit keeps the fonts within one texture.
constexpr std::size_t most_extras = 600;

}  // namespace

void Alphabet::request(std::string_view text) {
    if (std::ranges::none_of(text, continues_character)) return;
    for (const char32_t code : characters_of(text)) {
        const bool own = built_in_symbols.find(code) != std::u32string_view::npos;
        if (!own && drawable.contains(code) && requested_.size() < most_extras)
            requested_.insert(code);
    }
}

void Alphabet::fetch(platform::Jobs& jobs) {
    std::set<char32_t> wanted = std::exchange(requested_, {});
    if (fetching_.running() || std::ranges::includes(extras_, wanted)) return;
    if (extras_.size() + wanted.size() > most_extras) extras_.clear();
    extras_.merge(wanted);
    platform::FindFonts request{{extras_.begin(), extras_.end()}};
    for (const Fallback& font : fallbacks_) request.known.push_back(font.path);
    fetching_ = jobs.start(request, [this](std::vector<platform::SystemFont> fonts) {
        set_fallbacks(std::move(fonts));
    });
}

void Alphabet::set_fallbacks(std::vector<platform::SystemFont> fonts) {
    const std::vector<Fallback> known = std::exchange(fallbacks_, {});
    for (auto& [path, index, bytes] : fonts) {
        const auto same = std::ranges::find(known, path, &Fallback::path);
        fallbacks_.push_back({path, index,
                              same != known.end()
                                  ? same->bytes
                                  : std::make_shared<const std::string>(std::move(bytes))});
    }
    fetched_ = true;
}

std::vector<unsigned short> Alphabet::ranges(bool with_extras) const {
    std::vector<unsigned short> pairs{ascii.low, ascii.high};
    std::u32string singles{built_in_symbols};
    if (with_extras) singles.append(extras_.begin(), extras_.end());
    for (const char32_t code : singles)
        pairs.insert(pairs.end(), 2, static_cast<unsigned short>(code));
    pairs.push_back(0);
    return pairs;
}

}  // namespace parlour::ui
