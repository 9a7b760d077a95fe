#include "ui/shell/share_dialog.hpp"

#include "base/text.hpp"
#include "ui/kit/dialog.hpp"

namespace parlour::ui {

namespace {

/// Spaced for reading aloud or copying from a projector. The longest codes are only for pasting.
std::string in_groups(std::string_view code) {
    constexpr std::size_t group = 6;
    constexpr std::size_t longest_shown = 72;
    std::string text;
    for (std::size_t start = 0; start < std::min(code.size(), longest_shown); start += group)
        text += fmt::format("{} ", code.substr(start, group));
    return code.size() > longest_shown ? text + "…" : text;
}

}  // namespace

void ShareDialog::show_error(std::string_view code, const Error& error) {
    constexpr std::size_t longest_shown = 1000;
    typed_code_ = code.size() <= longest_shown ? trim(code) : "";
    error_ = trim(code).empty() ? "Paste or type a code first." : error.message;
    refused_ = true;
}

ShareDialog::Events ShareDialog::draw(Ui& ui, Rect window, const std::optional<std::string>& code,
                                      GameId game_in_view) {
    constexpr float button_width = 11 * unit;
    DialogCard dialog{ui, window, "Share a puzzle", 42 * unit};
    Rect& column = dialog.rest;
    Events events;

    heading(ui, column, "A puzzle's code opens it on any computer, and does not show the answer");
    Rect row = column.cut_top(7 * unit, 3 * unit);
    Rect go = row.cut_right(button_width, unit).centred(button_width, control_height);
    if (code && button(ui, copied_ == code ? "Copied" : "Copy", go, Look::Main))
        platform::Gui::copy_text(copied_ = *code);
    ui.paint.fill(row, ui.theme.background, corner);
    const std::string shown = code ? in_groups(*code) : "Open a game to see its code.";
    const TextStyle style{code ? ui.theme.text : ui.theme.muted};
    row = row.inset(unit, 0);
    ui.paint.paragraph(row.centred(row.width, ui.paint.paragraph_height(shown, row.width, style)),
                       shown, style);

    heading(ui, column, "Open a code");
    row = column.cut_top(control_height, unit / 2);
    go = row.cut_right(button_width, unit);
    const FieldEvent field = text_field(ui, "Code", row, typed_code_,
                                        {"Type it, or copy it and press Paste", !error_.empty()});
    if (std::exchange(refused_, false)) ui.focus.move_to("Code", Focus::By::Keyboard);
    if (field.edited) error_.clear();
    if (field.entered) events.code = typed_code_;
    if (button(ui, typed_code_.empty() ? "Paste" : "Open", go))
        events.code = typed_code_.empty() ? platform::Gui::pasted_text() : typed_code_;
    ui.paint.paragraph(column.cut_top(5 * unit), error_, {ui.theme.problem, TextSize::Small});

    heading(ui, column, "Or give a whole class the same puzzle: any word is a seed");
    GameId seeded = seeded_game_.value_or(game_in_view);
    if (choose(ui, "Seeded game", column.cut_top(small_control_height, unit),
               {"Quick Colour", "Guess the Colour", "Ball", "Change Maker", "Knapsack"}, seeded))
        seeded_game_ = seeded;
    row = column.cut_top(control_height);
    go = row.cut_right(button_width, unit);
    const bool entered = text_field(ui, "Seed", row, typed_seed_, {.example = "class-3b"}).entered;
    const bool has_seed = !trim(typed_seed_).empty();
    if ((button(ui, "Start", go, has_seed ? Look::Plain : Look::Disabled) || entered) && has_seed)
        events.seed = Seed{seeded, std::string{trim(typed_seed_)}};

    events.closed = dialog.closed();
    if (events.closed || events.code || events.seed) *this = {};
    return events;
}

}  // namespace parlour::ui
