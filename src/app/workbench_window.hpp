#pragma once

#include "view/panel.hpp"

namespace parlour::ui {

/// This is the floating window in which a game's `Workbench` is drawn.
class WorkbenchWindow {
public:
    /// The workbench reopens as it was left, unless the game or the code has changed.
    void toggle(const GameModule& game, const std::string& code, const Services& services);
    void close() { open_ = false; }
    bool is_open() const { return open_; }
    /// Returns the puzzle that is set up, or why there is none. It is nullopt while this is closed.
    std::optional<Result<GameRecord>> puzzle() const {
        return open_ ? std::optional{workbench_->game(random_)} : std::nullopt;
    }

    /// Call this before any other control is drawn. It returns true if the window has the focus.
    bool draw(Ui& ui, Rect window, const Services& services);

private:
    /// Draws the workbench over the whole window, for a compact layout.
    bool draw_page(Ui& ui, Rect window, const Services& services);
    void place(const Ui& ui, Rect window);
    /// Draws the outcome outside the scrolling controls, and cuts its space from `room`.
    void draw_pinned_outcome(Ui& ui, Rect& room);
    /// Returns false when the player presses Play This.
    bool draw_contents(Ui& ui, const Services& services);

    std::unique_ptr<Workbench> workbench_;
    const GameModule* game_ = nullptr;
    std::string code_;
    bool open_ = false;
    float contents_height_ = 0;
    float outcome_height_ = 0;
    Random random_{0};
    bool fits_in_window_ = true;  ///< The workbench lies wholly inside the main window.
    /// These are the main window's width, height and scale when the workbench was placed. It stays
    /// where the player puts it until one of them changes.
    std::array<float, 3> placed_for_layout_{};
};

}  // namespace parlour::ui
