#pragma once

#include "view/activity.hpp"
#include "view/workbench.hpp"

namespace parlour::ui {

/// A panel is one game's part of the window, and has a mode for each way to play. Each mode keeps
/// its own game, so switching between modes loses nothing.
class Panel {
public:
    struct Mode {
        /// This is the key of the mode's `Kind`, if it has one. It is unique across all games.
        std::string_view key;
        std::string_view name;
        std::unique_ptr<Activity> activity;
    };

    virtual ~Panel() = default;

    void add(std::string_view key, std::string_view name, std::unique_ptr<Activity> activity) {
        modes_.push_back({key, name, std::move(activity)});
    }
    const std::vector<Mode>& modes() const { return modes_; }
    int current() const { return current_; }
    /// Switches to a mode, and returns false if no mode has that key.
    bool show(std::string_view key) {
        const auto found = std::ranges::find(modes_, key, &Mode::key);
        if (found != modes_.end()) current_ = static_cast<int>(found - modes_.begin());
        return found != modes_.end();
    }

    /// Returns the current mode's activity, ignoring any overlay.
    Activity& base() const { return *modes_.at(current_).activity; }
    /// Returns the activity on screen, which is `base()` or an overlay on it.
    Activity& front() const { return base().front(); }
    bool has_overlay() const { return &front() != &base(); }

    /// Returns a dialog that reads `file`, or that asks for a file if given nullopt. Only a game
    /// with a `GameViews::open_label` overrides this.
    virtual std::unique_ptr<Dialog> open_file(const std::optional<std::string>& /*file*/) {
        return nullptr;
    }
    /// Returns a line of text for the game's page in Progress.
    virtual std::string progress_remark() { return {}; }

private:
    std::vector<Mode> modes_;
    int current_ = 0;
};

/// Describes a switch that a game adds to the Settings page.
struct SettingSwitch {
    Setting<bool> setting;
    std::string_view name;
    std::string_view purpose;
};

/// This is the part of a `GameModule` that draws.
struct GameViews {
    /// Draws the game's icon, for the navigation and the home page.
    void (*draw_emblem)(const Painter& paint, Rect square) = nullptr;
    std::unique_ptr<Panel> (*make_panel)(const Services& services) = nullptr;
    /// `code` is the code of the puzzle on screen, or is empty.
    std::unique_ptr<Workbench> (*make_workbench)(const Services& services,
                                                 std::string_view code) = nullptr;
    /// This labels the navigation's entry for opening a file. It is empty if the game opens no
    /// files.
    std::string_view open_label;
    std::span<const SettingSwitch> switches;
    /// Draws a picture of a puzzle. Only a game with the daily challenge needs this.
    void (*draw_puzzle)(const Ui& ui, Rect room, std::string_view code) = nullptr;
};

}  // namespace parlour::ui
