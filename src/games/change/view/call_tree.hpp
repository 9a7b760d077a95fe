#pragma once

#include <vector>

#include "games/change/view/tree_layout.hpp"
#include "widgets/camera.hpp"

namespace parlour::ui {

/// Draws the tree of a recursion, and lists the steps that go through it.
class CallTree {
public:
    /// A step is one line of one call.
    struct Step {
        enum class Does { AskWith, Prepend, AskWithout, Return };

        int call = 0;
        Does does = Does::Return;
    };

    CallTree(std::vector<change::Call> calls, change::CoinSet coins);

    const std::vector<change::Call>& calls() const { return calls_; }
    const std::vector<Step>& steps() const { return steps_; }
    bool is_made(int call, int step) const { return times_[call].made <= step; }
    /// Returns the step after this one, and after all of any call that this one makes.
    int step_over(int step) const;
    /// Writes a call's arguments, such as "11, [10, 5, 1]", with at most `most_coins` coins.
    std::string arguments_of(int call, std::size_t most_coins) const;

    /// Draws all of the tree. The letters stay legible, so small branches are folded until it fits.
    void draw_whole(Ui& ui, Rect area, int step);
    /// Draws the calls around the current one, with what each returned.
    void draw_close_up(Ui& ui, Rect viewport, Camera& camera, int step) const;

private:
    /// These are the steps at which a call starts and returns.
    struct Times {
        int made = 0;
        int answered = 0;
    };
    /// This is the whole tree as it fits some room. Each column is as wide as its labels.
    struct Overview {
        TreeLayout layout;
        std::vector<std::string> labels;
        std::vector<float> column_edges;
        Point room;
    };

    void add_steps(int call);
    Overview overview_of(const Ui& ui, TreeLayout layout, Point room) const;
    Overview fitted_overview(const Ui& ui, Point room) const;
    void draw_link(const Ui& ui, Rect from, Rect to, int call, int step) const;
    /// Returns the colour for the box's letters.
    Rgb draw_box(const Ui& ui, Rect place, const TreeLayout::Box& box, int step) const;

    std::vector<change::Call> calls_;
    change::CoinSet coins_;
    std::vector<Times> times_;
    std::vector<Step> steps_;
    TreeLayout unfolded_;
    std::optional<Overview> overview_;
};

}  // namespace parlour::ui
