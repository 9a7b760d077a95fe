#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "view/review.hpp"

namespace parlour::ui {

/// An algorithm at work: its few lines with the current one lit, over a picture of what it has
/// done.
class StepThrough : public Review {
public:
    using Review::Review;

    Help help() const override;

protected:
    struct Moment {
        /// Leading spaces indent a line.
        std::vector<std::string_view> lines;
        int lit = 0;
        std::string call;    ///< With its arguments.
        std::string result;  ///< Once it has one.
    };

    virtual Moment moment() const = 0;
    virtual void draw_picture(Ui& ui, Rect area) = 0;

private:
    void draw_step(Ui& ui, Rect area) final;
};

}  // namespace parlour::ui
