#pragma once

#include "games/paint/solver/solver.hpp"
#include "platform/jobs.hpp"
#include "view/frame_content.hpp"

namespace parlour::ui {

/// This keeps solving a picture as it changes, to show its par.
class ParWatch {
public:
    explicit ParWatch(platform::Jobs& jobs) : jobs_(jobs) {}

    /// Call this every frame.
    void update(const paint::Board& target);
    /// The last answer stands until the next comes, so that the figure does not flicker.
    Score score() const;
    /// Returns the last answer if it is not proven, and otherwise null.
    const paint::Solution* unproven() const {
        return solution_ && !solution_->proven() ? &*solution_ : nullptr;
    }

private:
    platform::Jobs& jobs_;
    paint::Board target_;
    platform::Job job_;
    std::optional<paint::Solution> solution_;
};

}  // namespace parlour::ui
