#pragma once

#include "view/workbench.hpp"

namespace parlour::ui {

/// The window, with a title bar and all, in which a game's `Workbench` is drawn.
class WorkbenchWindow {
public:
    void open(std::unique_ptr<Workbench> bench) { bench_ = std::move(bench); }
    void close() { bench_.reset(); }
    bool is_open() const { return bench_ != nullptr; }

    /// Call it before any other control is drawn. True if the focus is in it.
    bool draw(Ui& ui, Rect window, const Services& services);

private:
    void place(const Ui& ui, Rect window);
    /// False once the copy is played.
    bool draw_inside(Ui& ui, const Services& services);

    std::unique_ptr<Workbench> bench_;
    /// It stays where it was put, until the window or the scale changes.
    std::array<float, 3> placed_for_{};
};

}  // namespace parlour::ui
