#pragma once

#include "games/paint/rules/solver/solver.hpp"
#include "platform/background.hpp"
#include "ui/activity.hpp"

namespace parlour::ui {

/// Keeps up with the par of a picture that is changing.
class ParWatch {
public:
    explicit ParWatch(platform::Background& background) : background_(background) {}

    /// Call every frame.
    void update(const paint::Board& target);
    /// The last answer stands until the next comes, so that the figure does not flicker.
    Score score() const;
    bool unproven() const { return solution_ && !solution_->proven(); }

    static constexpr std::string_view why_unproven =
        "A board this large gets the best solution found, not a proven par.";

private:
    platform::Background& background_;
    paint::Board target_;
    platform::Job<paint::Solution> job_;
    std::optional<paint::Solution> solution_;
};

}  // namespace parlour::ui
