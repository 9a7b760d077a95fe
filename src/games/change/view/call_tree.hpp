#pragma once

#include <vector>

#include "games/change/teaching/recursion.hpp"
#include "games/change/view/coin.hpp"
#include "widgets/camera.hpp"

namespace parlour::ui {

/// Draws the whole tree of a recursion, and lists the steps that go through it. Using a coin leads
/// straight down, and doing without it leads to the right.
class CallTree {
public:
    /// A step says what one call is about to do.
    struct Step {
        enum class Does { AskWith, AskWithout, Return };

        int call = 0;
        Does does = Does::Return;
    };

    CallTree(std::vector<change::Call> calls, change::CoinSet coins, art::CoinStyle coin_style);

    const std::vector<change::Call>& calls() const { return calls_; }
    const std::vector<Step>& steps() const { return steps_; }
    bool is_made(int call, int step) const { return places_[call].made_at <= step; }

    void draw(Ui& ui, Rect viewport, Camera& camera, int step) const;

private:
    struct Place {
        int column = 0;
        int depth = 0;
        int deepest = 0;  ///< This is the greatest depth in the call's subtree.
        int made_at = 0;
        int answered_at = 0;
    };

    void lay_out(int call, int column, std::vector<int>& columns_taken);
    Rect box_of(int call) const;
    void draw_call(const Ui& ui, Rect box, int index, int step) const;

    std::vector<change::Call> calls_;
    change::CoinSet coins_;
    art::CoinStyle coin_style_;
    std::vector<Place> places_;
    std::vector<Step> steps_;
    Point size_;
};

}  // namespace parlour::ui
