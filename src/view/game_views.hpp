#pragma once

#include "view/play_view.hpp"
#include "view/workbench.hpp"

namespace parlour::ui {

/// Describes a switch that a game adds to the Settings page.
struct SettingSwitch {
    Setting<bool> setting;
    std::string_view name;
    std::string_view purpose;
};

/// Describes a row that a game adds to Teach and make.
struct Tool {
    enum class Purpose { Teach, StepThrough, Make };

    Purpose purpose = Purpose::Teach;
    std::string_view title;
    std::string_view line;
    ShellRequest (*open)(const Services& services) = nullptr;
};

/// This is the part of a `GameModule` that draws, apart from each kind's own view.
struct GameViews {
    void (*draw_emblem)(const Painter& paint, Rect square) = nullptr;
    /// `code` is the code of the puzzle on screen, or is empty.
    std::unique_ptr<Workbench> (*make_workbench)(const Services& services,
                                                 std::string_view code) = nullptr;
    std::span<const Tool> tools;
    std::span<const SettingSwitch> switches;
    /// Returns a way from the list of levels to what the player has gathered in this game, such as
    /// a gallery. It returns nullopt while that is empty.
    std::optional<Action> (*collection)(const Services& services) = nullptr;
    /// Draws a picture of a puzzle. Only a game with fixed levels or the day's picture needs this.
    void (*draw_puzzle)(const Ui& ui, Rect room, std::string_view code) = nullptr;
    /// Makes a dialog that reads the picture, or that asks for one if given nullopt.
    std::unique_ptr<Dialog> (*open_picture)(const Services& services,
                                            const std::optional<std::string>& file) = nullptr;
};

}  // namespace parlour::ui
