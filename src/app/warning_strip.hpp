#pragma once

#include "widgets/ui.hpp"

namespace parlour::ui {

/// A warning is a strip across the top of the window.
struct Warning {
    enum class Answer { None, Dismiss, TryAgain };

    std::string text;  ///< If this is empty, there is no strip.
    bool can_try_again = false;

    float height(const Ui& ui, float width) const;
    Answer draw(Ui& ui, Rect strip) const;
};

}  // namespace parlour::ui
