#include "app/output_check.hpp"

#include <imgui.h>

#include "base/text.hpp"
#include "widgets/scopes.hpp"
#include "widgets/text.hpp"
#include "widgets/windows.hpp"

namespace parlour::ui {

OutputCheck::OutputCheck(const Services& services) : services_(services) {
    for (const GameModule& game : services.games) {
        if (game.checker) games_.push_back(&game);
    }
}

void OutputCheck::take_text(std::string text) {
    reading_.cancel();
    judging_.cancel();
    output_.reset();
    if (const Result<void> fits = check_output_size(text); !fits) {
        verdict_ = fail(fits.error());
    } else if (text.empty()) {
        verdict_ =
            fail("There was no text to paste. Copy the output first, and then press Ctrl+V here.");
    } else {
        output_ = as_shown_by_program(std::move(text));
        judge();
    }
}

void OutputCheck::take_file(const std::string& file) {
    judging_.cancel();
    output_.reset();
    verdict_.reset();
    reading_ = services_.jobs.start(classroom::ReadOutput{file}, [this](Result<std::string> text) {
        if (!text) {
            verdict_ = fail(text.error());
            return;
        }
        output_ = std::move(*text);
        judge();
    });
}

void OutputCheck::judge() {
    if (!output_) return;
    verdict_.reset();
    judging_ = services_.jobs.start(
        classroom::JudgeOutput{std::string{game().key}, fields_.options(game().checker->flags),
                               *output_},
        [this](const Result<Verdict>& verdict) {
            verdict_ = verdict;
            was_unclear_ |= verdict && verdict->judged == Judged::Unclear;
        });
}

void OutputCheck::draw(Ui& ui) {
    wrapped_text(ui, "Is your program right?", {ui.theme.text, TextSize::Body, Weight::Bold});
    muted_text(ui, "Say what it was asked, and paste what it printed.");
    std::vector<std::string_view> titles;
    titles.reserve(games_.size());
    for (const GameModule* game : games_) titles.push_back(game->short_title);
    const std::optional<int> picked = choose_index(ui, "game", "Program for", titles, chosen_);
    chosen_ = picked.value_or(chosen_);
    const Checker& checker = *game().checker;
    const std::size_t hidden = was_unclear_ ? 0 : checker.flags_for_unclear;
    if (fields_.draw(ui, checker.flags.first(checker.flags.size() - hidden)).edited || picked)
        judge();
    {
        const Columns grid{ui, "output", {0, 0}};
        ImGui::TableNextColumn();
        if (button(ui, "paste", "Paste Output", {}, Look::Main))
            services_.host.in_browser() ? services_.host.ask_to_paste()
                                        : take_text(services_.host.clipboard());
        ImGui::TableNextColumn();
        if (chooser_.has_dialog() && button(ui, "choose", "Choose a File"))
            chooser_.show_dialog({platform::FilePurpose::Open, "Choose a program's output"},
                                 {.chosen = [this](const std::string& file) { take_file(file); }});
    }
    if (judging_.running() || reading_.running()) muted_text(ui, "Checking…");
    if (verdict_) draw_verdict(ui);
    if (output_) draw_output(ui);
}

void OutputCheck::draw_verdict(Ui& ui) const {
    if (!*verdict_) return error_text(ui, verdict_->error().message);
    const auto& [judged, reason] = **verdict_;
    const std::array inks{ui.theme.accent, ui.theme.problem, ui.theme.text};
    wrapped_text(ui, name_of(judged),
                 {inks.at(static_cast<std::size_t>(judged)), TextSize::Title, Weight::Bold},
                 unit / 2, Role::Status);
    for (const std::string_view line : split_lines(reason))
        wrapped_text(ui, line, {ui.theme.text}, unit / 2);
}

void OutputCheck::draw_output(Ui& ui) const {
    // A verdict names lines by their numbers, so the output's start is shown with them.
    constexpr std::size_t most_bytes = 4000;
    constexpr std::size_t most_lines = 40;
    const std::vector<std::string_view> lines =
        split_lines(std::string_view{*output_}.substr(0, most_bytes));
    ui.gap(unit);
    heading(ui, lines.size() > most_lines || output_->size() > most_bytes
                    ? "The start of the output"
                    : "The output");
    for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index) {
        if (trim(lines[index]).empty()) continue;
        std::string line{lines[index]};
        std::ranges::replace(line, '\t', ' ');
        row_label(ui, std::to_string(index + 1), 4 * unit,
                  ui.paint.paragraph_height("0", 4 * unit, {{}, TextSize::Small}));
        wrapped_text(ui, printable(line), {ui.theme.text, TextSize::Small}, 0);
    }
}

}  // namespace parlour::ui
