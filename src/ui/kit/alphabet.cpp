#include "ui/kit/alphabet.hpp"

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace parlour::ui {
namespace {

/// Latin-1, Δ, dashes and quotes, …, €, arrows, minus, ≤, ≥ and stars.
constexpr std::array own_ranges{
    Range{0x20, 0xFF},     Range{0x394, 0x394},   Range{0x2013, 0x2022},
    Range{0x2026, 0x2026}, Range{0x20AC, 0x20AC}, Range{0x2190, 0x2193},
    Range{0x2212, 0x2212}, Range{0x2264, 0x2265}, Range{0x2605, 0x2606}};

/// Dear ImGui's characters have 16 bits.
constexpr Range drawable{0x100, 0xFFFD};
/// Keeps the fonts within one texture.
constexpr std::size_t most_extras = 600;

}  // namespace

void Alphabet::note(std::string_view text) {
    if (std::ranges::none_of(text, continues_character)) return;
    for (const char32_t code : characters_of(text)) {
        const bool own =
            std::ranges::any_of(own_ranges, [&](Range range) { return range.contains(code); });
        if (!own && drawable.contains(code) && noted_.size() < most_extras) noted_.insert(code);
    }
}

void Alphabet::fetch(platform::Background& background) {
    std::set<char32_t> wanted = std::exchange(noted_, {});
    if (fetching_ || std::ranges::includes(extras_, wanted)) return;
    if (extras_.size() + wanted.size() > most_extras) extras_.clear();
    extras_.merge(wanted);
    fetching_ = background.start<std::vector<platform::SystemFont>>(
        [characters = std::u32string{extras_.begin(), extras_.end()}, known = fallbacks_](
            const std::stop_token&, const auto& report) { report(fonts_with(characters, known)); });
}

bool Alphabet::take_fetched() {
    auto fetched = fetching_ ? fetching_->take() : std::nullopt;
    if (!fetched) return false;
    fetching_.reset();
    fallbacks_ = std::move(*fetched);
    return true;
}

std::vector<unsigned short> Alphabet::ranges(bool with_extras) const {
    std::vector<unsigned short> pairs;
    for (const Range range : own_ranges)
        pairs.insert(pairs.end(), {static_cast<unsigned short>(range.low),
                                   static_cast<unsigned short>(range.high)});
    if (with_extras) {
        for (const char32_t code : extras_)
            pairs.insert(pairs.end(), 2, static_cast<unsigned short>(code));
    }
    pairs.push_back(0);
    return pairs;
}

}  // namespace parlour::ui
