#pragma once

#include "classroom/jobs.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// Draws a row for each student and a column for each puzzle. Puzzles that do not fit across go in
/// another table below.
void draw_marks_table(Ui& ui, const classroom::MarkingResult& marked);

}  // namespace parlour::ui
