#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/numbers.hpp"
#include "base/rgb.hpp"

namespace parlour::paint {

/// A paint is an index into a palette. The enumerators name the classic palette's indices.
enum class Paint : std::uint8_t { Red, Blue, Green, Yellow, Orange, Purple, White };

constexpr int index_of(Paint paint) { return static_cast<int>(paint); }
// NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): only the classic seven have names.
constexpr Paint paint_at(int index) { return static_cast<Paint>(index); }

inline constexpr int most_paints = 16;
/// A palette has this many paints, counting its ground.
inline constexpr Range paints_range{2, most_paints};

/// A pigment is a paint's colour, or nullopt for a transparent ground.
using Pigment = std::optional<Rgb>;

/// A palette lists one picture's paints, in the order of their wells. The last paint is the ground,
/// which fills a bare board and is white or transparent. No two paints are the same.
class Palette {
public:
    /// Makes the classic palette, which has the handout's seven colours.
    Palette();
    /// Returns nullopt unless the pigments make a valid palette.
    static std::optional<Palette> of(std::span<const Pigment> pigments);
    /// Makes the palette for a picture's cells, which may have up to 15 colours besides the ground.
    /// Colours of one family stand together, from dark to light.
    static Palette for_cells(std::span<const Pigment> cells);

    int size() const { return size_; }
    Paint ground() const { return paint_at(size_ - 1); }
    bool contains(Paint paint) const { return index_of(paint) < size_; }
    bool classic() const { return *this == Palette{}; }

    Pigment operator[](Paint paint) const { return pigments_.at(index_of(paint)); }
    std::span<const Pigment> pigments() const { return std::span{pigments_}.first(size_); }
    std::optional<Paint> find(Pigment pigment) const;

    auto operator<=>(const Palette&) const = default;
    void serialize(auto& archive) {
        archive(size_);
        for (Pigment& pigment : pigments_) archive(pigment);
    }

private:
    std::array<Pigment, most_paints> pigments_{};
    std::uint8_t size_ = 0;
};

/// The lines between cells have this colour, on screen and in exported pictures.
inline constexpr Rgb outline_grey = rgb(0x8C8C8C);

}  // namespace parlour::paint
