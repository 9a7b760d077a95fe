#pragma once

#include <functional>

#include "widgets/controls.hpp"

/// An activity returns these types, and the frame that all games share displays them.
namespace parlour::ui {

enum class Tone { Plain, Good, Problem };

constexpr Rgb ink_of(Tone tone, const Theme& theme) {
    if (tone == Tone::Plain) return theme.text;
    return tone == Tone::Good ? theme.accent : theme.problem;
}

struct Message {
    std::string text;
    Tone tone = Tone::Plain;
    std::string points_at;  ///< The frame points at the control of this name, if there is one.
};

struct Score {
    std::string label;
    std::string value;
};

/// Makes a score whose label is singular or plural to suit the count. The default plural adds "s".
inline Score counted(std::int64_t count, std::string_view one, std::string_view many = {}) {
    const std::string number = std::to_string(count);
    if (count == 1) return {std::string{one}, number};
    return {many.empty() ? std::string{one} + 's' : std::string{many}, number};
}

/// Says where an action's button goes. A phone puts under More whatever its bar has no room for.
enum class Shown {
    First,  ///< The button has first claim on the bar.
    Often,
    Seldom,  ///< A phone's bar takes the button only if it would otherwise be nearly empty.
    Aside,   ///< The button is in the side column, and never on the bar.
    Never,   ///< The action has only its keys.
};

/// An action is a button of the frame, with its keyboard shortcuts.
struct Action {
    Id id;
    std::string label;
    std::function<void()> run;
    Shown shown = Shown::Often;
    Look look = Look::Plain;
    std::vector<KeyPress> keys;
};

/// Holds the text and the buttons for a finished game. The stars come from `PlayView::stars`.
struct ResultCard {
    std::string title;
    std::string detail;
    /// A game puts the way onward first. Sharing then goes before that.
    std::vector<Action> actions;
    /// If set, this callback draws extra content on the card.
    std::function<void(Ui&)> draw_more;
    /// A phone has this many of the first actions on the card itself, and the rest on its bar.
    int leading = 1;
};

struct KeyHelp {
    std::string_view keys;
    std::string_view effect;
};

inline constexpr std::string_view stars_rule =
    "You earn three stars for par, two for close, one for finishing, and at most two with a hint.";

struct Help {
    std::array<std::string_view, 3> rules;
    std::vector<KeyHelp> keys;
};

}  // namespace parlour::ui
