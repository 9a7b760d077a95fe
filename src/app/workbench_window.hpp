#pragma once

#include "view/game_views.hpp"

namespace parlour::ui {

/// This is the floating window in which a game's `Workbench` is drawn.
class WorkbenchWindow final : public Layer {
public:
    explicit WorkbenchWindow(const Services& services) : services_(services) {}

    /// Call this as the window opens. The workbench is as it was left, unless the game or the code
    /// has changed.
    void set_up(const GameModule& game, const std::string& code);
    /// Returns the puzzle that is set up, or why there is none.
    Result<GameRecord> puzzle() const { return workbench_->game(random_); }

    /// Call this before any other control is drawn. It returns true if the window has the focus.
    bool draw(Ui& ui);

private:
    /// Draws the workbench over the whole window, for a compact layout.
    void draw_page(Ui& ui);
    void place(const Ui& ui, Rect window);
    /// Draws the outcome outside the scrolling controls, and cuts its space from `room`.
    void draw_pinned_outcome(Ui& ui, Rect& room);
    void draw_contents(Ui& ui);

    Services services_;
    std::unique_ptr<Workbench> workbench_;
    const GameModule* game_ = nullptr;
    std::string code_;
    bool holds_secret_ = false;  ///< The sliders show the secret of a game that was started here.
    float contents_height_ = 0;
    float outcome_height_ = 0;
    Random random_{0};
    bool fits_in_window_ = true;  ///< The workbench lies wholly inside the main window.
    /// These are the main window's width, height and scale when the workbench was placed. It stays
    /// where the player puts it until one of them changes.
    std::array<float, 3> placed_for_layout_{};
};

}  // namespace parlour::ui
