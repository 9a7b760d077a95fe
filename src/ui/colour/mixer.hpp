#pragma once

#include <array>
#include <optional>
#include <string>

#include "games/colour/hint.hpp"
#include "ui/kit/ui.hpp"

namespace parlour::ui {

/// The three sliders, each with a field for its number, and a field for a hex code.
class Mixer {
public:
    static constexpr float height = 15 * unit;

    struct Events {
        bool changed = false;
        bool entered = false;  ///< Enter was pressed in a field.
        bool left_field = false;
    };
    using Arrows = std::array<std::optional<colour::Advice>, 3>;

    Mixer() { set({}); }

    /// `arrows` show the latest hint beside the sliders.
    Events draw(Ui& ui, Rect area, const Arrows& arrows);

    /// Where the sliders stand.
    Rgb colour() const { return colour_; }
    /// The same, unless a field holds something that is not a value.
    Result<Rgb> checked_colour() const;
    void set(Rgb colour);

private:
    void draw_slider(Ui& ui, Rect rect, Channel channel, Events& events);
    void draw_number(Ui& ui, Rect rect, Channel channel, Events& events);
    void draw_hex(Ui& ui, Rect area, Events& events);
    void set_channel(Channel channel, std::int64_t value);
    std::string& typed(Channel channel) { return numbers_.at(static_cast<std::size_t>(channel)); }

    Rgb colour_;
    Rgb before_typing_;
    std::array<std::string, 3> numbers_;
    std::string hex_;
};

}  // namespace parlour::ui
