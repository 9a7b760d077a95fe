#pragma once

#include "view/frame_content.hpp"

/// These functions lay out a frame's actions. Those that draw set `chosen` to the action that is
/// pressed, which the caller runs last, since it may leave the activity with nothing to draw.
namespace parlour::ui {

using ChosenAction = std::function<void()>;

/// Removes from `actions` those that get a place on a bar of that width, and returns them. A
/// phone's bar keeps room for More.
std::vector<Action> take_for_bar(const Ui& ui, std::vector<Action>& actions, float width);

void draw_action_bar(Ui& ui, Rect bar, const std::vector<Action>& actions, ChosenAction& chosen);
/// Draws the actions that have buttons, at Dear ImGui's cursor.
void draw_action_grid(Ui& ui, const std::vector<Action>& actions, ChosenAction& chosen);
/// Call this after all controls are drawn, since a focused one has first claim on Enter.
void take_action_keys(Ui& ui, const std::vector<Action>& actions, ChosenAction& chosen);

}  // namespace parlour::ui
