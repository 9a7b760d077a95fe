#include "app/marking_pile.hpp"

#include <imgui.h>

#include "base/text.hpp"
#include "widgets/text.hpp"
#include "widgets/windows.hpp"

namespace parlour::ui {

void MarkingPile::add_files(const std::vector<std::string>& files) {
    for (const std::string& file : files) {
        if (std::ranges::count(pile_.files, file) == 0) pile_.files.push_back(file);
    }
    mark();
}

void MarkingPile::add_text(std::string text) {
    pile_.pasted.push_back(std::move(text));
    mark();
}

void MarkingPile::mark() {
    desk_.show_status({"Marking…"});
    marking_ = services_.jobs.start(pile_, [this](classroom::MarkingResult marked) {
        desk_.show_status({});
        marked_ = std::move(marked);
    });
}

void MarkingPile::draw(Ui& ui) {
    if (!marked_) {
        wrapped_text(ui, "Drop the hand-ins here, all at once",
                     {ui.theme.text, TextSize::Body, Weight::Bold});
        muted_text(
            ui,
            "Every move is replayed through the rules, and no score is taken on trust. Nothing "
            "can show that an answer was not looked up.");
    }
    draw_add_controls(ui);
    if (marked_) draw_marks(ui, *marked_);
}

void MarkingPile::draw_add_controls(Ui& ui) {
    if (chooser_.has_dialog()) {
        if (button(ui, "choose", services_.host.in_browser() ? "Choose Files" : "Choose a File"))
            chooser_.show_dialog(
                {platform::FilePurpose::OpenSeveral, "Choose a hand-in"},
                {.chosen = [this](const std::string& file) { add_files({file}); }});
    } else if (const auto file =
                   chooser_.draw_path_field(ui, "Hand-in's path", "A hand-in's path", {"Add"})) {
        chooser_.path().text.clear();
        add_files({*file});
    }
    if (!ui.touch) muted_text(ui, "For one that came as text, copy it, and press Ctrl+V here.");
}

void MarkingPile::draw_marks(Ui& ui, const classroom::MarkingResult& marked) {
    const auto count = std::ssize(marked.students);
    wrapped_text(ui,
                 marked.title.empty()
                     ? "Nothing could be marked"
                     : fmt::format("{}: {} marked", marked.title, count_of(count, "hand-in")),
                 {ui.theme.text, TextSize::Body, Weight::Bold});
    bool clear = false;
    {
        const Columns grid{ui, "saving", {0, 0, 0}};
        ImGui::TableNextColumn();
        if (button(ui, "csv", "Save CSV", {}, enabled_if(count > 0, Look::Main)))
            desk_.save("Save the marks", classroom::file_name_for(marked.title, "marks.csv"),
                       marked.csv);
        ImGui::TableNextColumn();
        if (button(ui, "page", "Save Report", {}, enabled_if(count > 0)))
            desk_.save("Save the report", classroom::file_name_for(marked.title, "report.html"),
                       marked.page);
        ImGui::TableNextColumn();
        clear = button(ui, "clear", "Start Again");
    }
    if (!marked.problems.empty()) heading(ui, "Not marked");
    for (const std::string& problem : marked.problems)
        wrapped_text(ui, problem, {ui.theme.problem, TextSize::Small});

    int number = 0;
    for (const classroom::PuzzleSummary& puzzle : marked.puzzles) {
        ui.gap(unit);
        wrapped_text(ui, fmt::format("{}. {}", ++number, puzzle.task),
                     {ui.theme.text, TextSize::Small, Weight::Bold}, unit / 2);
        Rect bar = ui.reserve(1.25F * unit, unit / 2);
        const float each = bar.width / to_float(std::max<std::ptrdiff_t>(count, 1));
        for (int stars = Stars::most; stars >= 0; --stars)
            ui.paint.fill(bar.cut_left(each * to_float(puzzle.by_stars.at(stars))),
                          mix(ui.theme.control, ui.theme.star, to_float(stars) / Stars::most));
        wrapped_text(ui,
                     fmt::format("{} solved it, {} with three stars.",
                                 count - puzzle.by_stars.front(), puzzle.by_stars.back()),
                     {ui.theme.text, TextSize::Small}, unit / 2);
        for (const auto& [diagnosis, names] : puzzle.diagnoses)
            wrapped_text(ui,
                         fmt::format("{}: {}", count_of(std::ssize(names), "student"), diagnosis),
                         {ui.theme.muted, TextSize::Small}, unit / 2);
    }
    ui.gap(unit);
    if (count > 0)
        heading(ui, fmt::format("Stars, out of {}", Stars::most * marked.puzzles.size()));
    for (const auto& [name, stars] : marked.students) stat_row(ui, name, std::to_string(stars));
    if (!clear) return;
    pile_ = {};
    marking_.cancel();
    marked_.reset();
}

}  // namespace parlour::ui
