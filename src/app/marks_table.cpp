#include "app/marks_table.hpp"

#include <fmt/ranges.h>

#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

constexpr float result_width = 3.25F * unit;
constexpr float total_width = 5 * unit;
constexpr float narrowest_name = 13 * unit;

/// Draws the cells at the row's end. They reach screen readers as one item, and not as thirty.
void draw_results(Ui& ui, Rect& row, std::string_view name, std::span<const std::string> cells,
                  std::string_view total, Ink ink) {
    Rect place = row.cut_right(to_float(std::ssize(cells)) * result_width + total_width);
    ui.paint.add_to_scene(Role::Area, place, name,
                          {fmt::format("{}; {}", fmt::join(cells, " "), total)});
    if (!ui.paint.can_see(place)) return;
    place = place.centred(place.width, 2.25F * unit);
    for (const std::string& cell : cells)
        ui.paint.scaled_text(place.cut_left(result_width), cell, ink);
    ui.paint.scaled_text(place, total, ink);
}

void draw_puzzles_across(Ui& ui, const classroom::MarkingResult& marked, std::size_t first,
                         std::size_t count) {
    std::vector<std::string> numbers(count);
    for (std::size_t index = 0; index < count; ++index)
        numbers[index] = std::to_string(first + index + 1);
    Rect head = ui.reserve(3 * unit, 0);
    draw_results(ui, head, "Puzzles", numbers, "All", ui.theme.muted);

    bool shaded = false;
    for (const classroom::StudentRow& student : marked.students) {
        const TextStyle style{student.has_namesake ? ui.theme.problem : ui.theme.text,
                              TextSize::Small};
        const float height = ui.paint.paragraph_height(student.name, head.width - unit, style);
        Rect row = ui.reserve(height + unit, 0);
        shaded = !shaded;
        if (shaded) ui.paint.fill(row, ui.theme.panel, corner / 2);
        ui.paint.paragraph(Rect{row.x, row.y, head.width, row.height}.inset(unit / 2), student.name,
                           style);
        draw_results(ui, row, fmt::format("Results of {}", student.name),
                     std::span{student.results}.subspan(first, count),
                     std::to_string(student.stars), ui.theme.text);
    }
    ui.gap(unit);
}

}  // namespace

void draw_marks_table(Ui& ui, const classroom::MarkingResult& marked) {
    const std::size_t puzzles = marked.puzzles.size();
    heading(ui, fmt::format("Stars on each puzzle, and in all, out of {}", Stars::most * puzzles));
    const auto across = static_cast<std::size_t>(
        std::max(1.0F, (ui.room().width - narrowest_name - total_width) / result_width));
    for (std::size_t first = 0; first < puzzles; first += across)
        draw_puzzles_across(ui, marked, first, std::min(across, puzzles - first));
    muted_text(ui, classroom::key_to_results);
}

}  // namespace parlour::ui
