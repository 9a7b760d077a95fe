#include "app/action_bar.hpp"

#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

constexpr float bar_gap = 0.75F * unit;

/// Returns the least room that a button takes, with the gap after it.
float room_for(const Ui& ui, std::string_view label) {
    const float width =
        ui.paint.text_width(label, ui.compact() ? TextSize::Small : TextSize::Body, Weight::Bold);
    return std::max(control_height, width + 1.5F * unit) + bar_gap;
}

}  // namespace

std::vector<Action> take_for_bar(const Ui& ui, std::vector<Action>& actions, float width) {
    width += bar_gap - (ui.compact() ? room_for(ui, "More") : 0);
    std::vector<bool> fits(actions.size());
    for (const Shown shown : {Shown::First, Shown::Often, Shown::Seldom}) {
        for (std::size_t index = 0; index < actions.size(); ++index) {
            const bool crowds =
                shown == Shown::Seldom && ui.compact() && std::ranges::count(fits, true) > 2;
            const float needed = room_for(ui, actions[index].label);
            if (actions[index].shown != shown || needed > width || crowds) continue;
            fits[index] = true;
            width -= needed;
        }
    }
    std::vector<Action> on_bar;
    std::vector<Action> all = std::exchange(actions, {});
    for (std::size_t index = 0; index < all.size(); ++index)
        (fits[index] ? on_bar : actions).push_back(std::move(all[index]));
    return on_bar;
}

void draw_action_bar(Ui& ui, Rect bar, const std::vector<Action>& actions, ChosenAction& chosen) {
    ui.scene.section = Section::Actions;
    float spare = bar.width + bar_gap;
    for (const Action& action : actions) spare -= room_for(ui, action.label);
    // A phone's buttons fill the bar. A desktop's leave what is over before the first main one.
    const float padding = std::min(spare / to_float(std::max<std::size_t>(actions.size(), 1)),
                                   ui.compact() ? spare : 3.5F * unit);
    spare -= padding * to_float(actions.size());
    const IdScope scope{"actions"};
    for (const Action& action : actions) {
        if (action.shown == Shown::First) bar.cut_left(std::exchange(spare, 0));
        const Rect place = bar.cut_left(room_for(ui, action.label) - bar_gap + padding, bar_gap);
        if (button(ui, action.id, action.label, ui.at(place), action.look)) chosen = action.run;
    }
}

void draw_action_grid(Ui& ui, const std::vector<Action>& actions, ChosenAction& chosen) {
    const Grid grid{ui, "actions", narrowest_button, 2};
    for (const Action& action : actions) {
        if (action.shown != Shown::Never && grid.button(action.id, action.label, action.look))
            chosen = action.run;
    }
}

void take_action_keys(Ui& ui, const std::vector<Action>& actions, ChosenAction& chosen) {
    for (const Action& action : actions) {
        for (const KeyPress press : action.keys) {
            if (action.look == Look::Disabled || !ui.take(press)) continue;
            // A new game clears the focus, so that key presses reach the board again.
            if (press == platform::control(Key::N)) ui.focus.clear();
            chosen = action.run;
        }
    }
}

}  // namespace parlour::ui
