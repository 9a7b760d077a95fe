#pragma once

#include <functional>

#include "widgets/controls.hpp"

/// What an activity says, for the frame that all games share to show.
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

/// With a label that suits the count.
inline Score counted(std::int64_t count, std::string_view one, std::string_view many = {}) {
    const std::string number = std::to_string(count);
    if (count == 1) return {std::string{one}, number};
    return {many.empty() ? std::string{one} + 's' : std::string{many}, number};
}

/// A button under the board, and its keys.
struct Action {
    /// Starting and undoing go on the left; playing and getting help on the right.
    enum class Side { Left, Right };
    /// Its claim on a place under the thumb, in a compact layout. The rest go in the options.
    enum class Priority { Often, Seldom, Never };

    Id id;
    std::string label;
    std::function<void()> run;
    Side side = Side::Left;
    Look look = Look::Plain;
    std::vector<KeyPress> keys;
    Priority priority = Priority::Often;
    bool only_compact = false;  ///< Where there is a side column, that has it.
};

inline Action seldom(Action action) {
    action.priority = Action::Priority::Seldom;
    return action;
}

/// The words for a finished game. Its stars come from the rules.
struct ResultCard {
    std::string title;
    std::string detail;
    std::vector<Action> actions;  ///< The first is the main one.
    /// Adds to the card, under the detail.
    std::function<void(Ui&)> draw_more;
};

struct KeyHelp {
    std::string_view keys;
    std::string_view effect;
};

/// The one rule for all games.
inline constexpr std::string_view assistance_rule =
    "A win earns two stars at most if you took help, or had seen the answer in an earlier try. "
    "Stars that you have won are never taken away.";

struct Help {
    std::array<std::string_view, 3> rules;
    std::vector<KeyHelp> keys;
    /// A switch that comes with the rules of a first visit.
    std::string_view switch_label;
    Setting<bool> switch_setting;
};

}  // namespace parlour::ui
