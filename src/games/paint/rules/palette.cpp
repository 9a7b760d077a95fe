#include "games/paint/rules/palette.hpp"

#include <algorithm>
#include <set>

#include "games/paint/rules/classic.hpp"
#include "games/paint/rules/paint_names.hpp"

namespace parlour::paint {

Palette::Palette() : size_(classic_paints.size()) {
    std::ranges::transform(classic_paints, pigments_.begin(), &ClassicPaint::colour);
}

std::optional<Palette> Palette::of(std::span<const Pigment> pigments) {
    if (!paints_range.contains(std::ssize(pigments)) || pigments.back().value_or(white) != white ||
        std::count(pigments.begin(), pigments.end() - 1, std::nullopt) > 0 ||
        std::set(pigments.begin(), pigments.end()).size() != pigments.size())
        return std::nullopt;
    Palette palette;
    palette.pigments_ = {};
    std::ranges::copy(pigments, palette.pigments_.begin());
    palette.size_ = static_cast<std::uint8_t>(pigments.size());
    return palette;
}

Palette Palette::for_cells(std::span<const Pigment> cells) {
    std::set<Pigment> used{cells.begin(), cells.end()};
    const Pigment ground = used.contains(std::nullopt) ? Pigment{} : white;
    used.erase(ground);
    if (used.empty()) used.insert(black);
    std::vector<Pigment> pigments{used.begin(), used.end()};
    std::ranges::sort(pigments, {}, [](Pigment pigment) { return shade_of(*pigment); });
    pigments.push_back(ground);
    return of(pigments).value();
}

std::optional<Paint> Palette::find(Pigment pigment) const {
    const auto place = std::ranges::find(pigments(), pigment) - pigments().begin();
    return place < size_ ? std::optional{paint_at(static_cast<int>(place))} : std::nullopt;
}

}  // namespace parlour::paint
