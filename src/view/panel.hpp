#pragma once

#include "view/activity.hpp"
#include "view/workbench.hpp"

namespace parlour::ui {

/// One game's part of the window: the ways to play it. Each keeps its own game, so switching
/// between them loses nothing.
class Panel {
public:
    struct Mode {
        std::string_view key;  ///< That of its `Kind`, if it has one. No two games share a key.
        std::string_view name;
        std::unique_ptr<Activity> activity;
    };

    virtual ~Panel() = default;

    void add(std::string_view key, std::string_view name, std::unique_ptr<Activity> activity) {
        modes_.push_back({key, name, std::move(activity)});
    }
    const std::vector<Mode>& modes() const { return modes_; }
    int current() const { return current_; }
    /// False if it has no such mode.
    bool show(std::string_view key) {
        const auto found = std::ranges::find(modes_, key, &Mode::key);
        if (found != modes_.end()) current_ = static_cast<int>(found - modes_.begin());
        return found != modes_.end();
    }

    Activity& base() const { return *modes_.at(current_).activity; }
    /// What is on show: that activity, or one that is open over it.
    Activity& front() const { return base().front(); }
    bool has_overlay() const { return &front() != &base(); }

    /// For a game with a `GameViews::open_label`. It reads the file, or asks for one.
    virtual std::unique_ptr<Dialog> open_file(const std::optional<std::string>& /*file*/) {
        return nullptr;
    }
    /// A line for the game's page in Progress.
    virtual std::string progress_remark() { return {}; }

private:
    std::vector<Mode> modes_;
    int current_ = 0;
};

/// A game's own switch on the Settings page.
struct SettingSwitch {
    Setting<bool> setting;
    std::string_view name;
    std::string_view purpose;
};

/// The part of a `GameModule` that is drawn.
struct GameViews {
    /// For the navigation and the home page.
    void (*draw_emblem)(const Painter& paint, Rect square) = nullptr;
    std::unique_ptr<Panel> (*make_panel)(const Services& services) = nullptr;
    /// Is given the code of the puzzle on show, or an empty one.
    std::unique_ptr<Workbench> (*make_workbench)(const Services& services,
                                                 std::string_view code) = nullptr;
    /// Its entry in the navigation, if it makes puzzles of files.
    std::string_view open_label;
    std::span<const SettingSwitch> switches;
    /// A picture of a puzzle, for a game that has the daily challenge.
    void (*draw_puzzle)(const Ui& ui, Rect room, std::string_view code) = nullptr;
};

}  // namespace parlour::ui
