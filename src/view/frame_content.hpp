#pragma once

#include <functional>

#include "widgets/controls.hpp"

/// An activity returns these types, and the frame that all games share displays them.
namespace parlour::ui {

enum class Tone { Plain, Good, Problem };

struct Message {
    std::string text;
    Tone tone = Tone::Plain;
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

/// An action is a button under the board, with its keyboard shortcuts.
struct Action {
    /// Starting and undoing go on the left; playing and getting help on the right.
    enum class Side { Left, Right };
    /// In a compact layout, this decides which actions get a place on the bar. The rest go in the
    /// options sheet.
    enum class Priority { Often, Seldom, Never };

    Id id;
    std::string label;
    std::function<void()> run;
    Side side = Side::Left;
    Look look = Look::Plain;
    std::vector<KeyPress> keys;
    Priority priority = Priority::Often;
    /// The wide layout omits the action, since its side column has an equivalent.
    bool only_compact = false;
};

inline Action low_priority(Action action) {
    action.priority = Action::Priority::Seldom;
    return action;
}

/// Holds the text and the buttons for a finished game. The stars come from `Activity::stars`.
struct ResultCard {
    std::string title;
    std::string detail;
    std::vector<Action> actions;  ///< The first action is the main one.
    /// If set, this callback draws extra content on the card.
    std::function<void(Ui&)> draw_more;
};

struct KeyHelp {
    std::string_view keys;
    std::string_view effect;
};

/// This rule applies to every game.
inline constexpr std::string_view assistance_rule =
    "A win earns two stars at most if you took help, or had seen the answer in an earlier try. "
    "Stars that you have won are never taken away. In a rated puzzle, help counts as a loss.";

struct Help {
    std::array<std::string_view, 3> rules;
    std::vector<KeyHelp> keys;
    /// Unless this label is empty, a checkbox for `switch_setting` appears with the rules on a
    /// first visit.
    std::string_view switch_label;
    Setting<bool> switch_setting;
};

}  // namespace parlour::ui
