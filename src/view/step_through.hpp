#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "view/review.hpp"

namespace parlour::ui {

/// Shows an algorithm at work: its pseudocode with the current line highlighted, and a picture of
/// what it has done.
class StepThrough : public Review {
public:
    using Review::Review;

    Help help() const override;

protected:
    /// Describes the algorithm at the current step.
    struct Moment {
        /// Leading spaces indent a line.
        std::vector<std::string_view> lines;
        int current_line = 0;
        std::string call;    ///< This is the current call, with its arguments.
        std::string result;  ///< This is empty until the call has a result.
        /// These are the call's variables, and what it returns, where those need more than a word.
        /// The last is the newest.
        std::vector<std::string> values;
    };

    virtual Moment moment() const = 0;
    /// Returns whether any moment has values. Room is then kept for them at every step.
    virtual bool has_values() const { return false; }
    virtual void draw_picture(Ui& ui, Rect area) = 0;

private:
    void draw_step(Ui& ui, Rect area) final;
};

}  // namespace parlour::ui
