#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/hsv.hpp"
#include "games/colour/solver/analysis.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {

enum class ColourModel { Rgb, Hsv };
inline constexpr Setting<ColourModel> sliders_setting{"sliders"};

/// The mixer has three sliders, for RGB or HSV as the settings say. Each has a field for its
/// number, and a fourth field takes a whole colour.
class Mixer {
public:
    static float height(const Ui& ui, bool free_play) {
        if (!ui.compact()) return 15 * unit;
        return (free_play ? 4 : 3) * (control_height + unit / 2) - unit / 2;
    }

    struct Events {
        bool changed = false;
        bool entered = false;  ///< Enter was pressed in a field.
        bool left_field = false;
    };
    /// Holds what the hints have said. Hints are about red, green and blue, so only the RGB sliders
    /// show them.
    struct Hints {
        std::array<std::optional<colour::Advice>, 3> arrows;
        std::optional<colour::OpenRanges> open;
        /// If this is true, a slider's track may show the mixed colour.
        bool live = false;
    };

    Mixer() { set({}); }

    /// Outside Free play the sliders are RGB, and a phone has no field for a whole colour.
    Events draw(Ui& ui, Rect area, const Hints& hints, bool free_play);

    /// Returns the colour that the sliders are set to.
    Rgb colour() const { return colour_; }
    /// Returns the sliders' colour, or an error if a field holds invalid text.
    Result<Rgb> checked_colour() const;
    void set(Rgb colour);

private:
    std::string_view name_of_axis(int axis) const;
    int axis_maximum(int axis) const;
    Result<std::int64_t> typed_value(int axis) const;
    void move_axis(int axis, int value);
    std::vector<Rgb> track_colours(int axis, bool live) const;
    void draw_number(Ui& ui, Rect rect, int axis, Events& events);
    void draw_code(Ui& ui, Rect area, Events& events);

    ColourModel model_ = ColourModel::Rgb;
    Rgb colour_;
    /// The sliders' positions are kept beside the colour, so that a hue survives a trip through
    /// grey.
    std::array<int, 3> positions_{};
    std::array<TextField, 3> numbers_;
    TextField code_;
    Rgb colour_before_typing_;
    std::array<int, 3> positions_before_typing_{};
};

/// Draws the side column's switch between RGB and HSV sliders.
void draw_model_switch(Ui& ui);

}  // namespace parlour::ui
