#pragma once

#include "engine/daily.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// Shows a month of days, with those of the streak filled in.
class Calendar {
public:
    /// Draws at Dear ImGui's cursor, with a ring round `shown`. Returns a day that was pressed.
    std::optional<Date> draw(Ui& ui, const Days& dailies, Date today, Date shown);

private:
    void draw_header(Ui& ui, std::chrono::year_month month);

    int months_back_ = 0;
};

}  // namespace parlour::ui
