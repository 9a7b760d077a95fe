#pragma once

#include "view/panel.hpp"

namespace parlour::ui {

/// The window, with a title bar and all, in which a game's `Workbench` is drawn.
class WorkbenchWindow {
public:
    /// It comes back as it was left, unless the puzzle on show is another.
    void toggle(const GameModule& game, const std::string& code, const Services& services);
    void close() { open_ = false; }
    bool is_open() const { return open_; }

    /// Call it before any other control is drawn. True if the focus is in it.
    bool draw(Ui& ui, Rect window, const Services& services);

private:
    /// In a compact layout it fills the window.
    bool draw_page(Ui& ui, Rect window, const Services& services);
    void place(const Ui& ui, Rect window);
    /// Cuts its part from the room.
    void draw_pinned_outcome(Ui& ui, Rect& room);
    /// False once the copy is played.
    bool draw_contents(Ui& ui, const Services& services);

    std::unique_ptr<Workbench> workbench_;
    const GameModule* game_ = nullptr;
    std::string code_;
    bool open_ = false;
    float contents_height_ = 0;
    float outcome_height_ = 0;
    Random random_{0};
    bool fits_in_window_ = true;  ///< It lies wholly in the main window.
    /// It stays where it was put, until the window or the scale changes.
    std::array<float, 3> placed_for_layout_{};
};

}  // namespace parlour::ui
