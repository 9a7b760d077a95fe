#include "app/share_dialog.hpp"

#include "base/text.hpp"
#include "widgets/controls.hpp"
#include "widgets/text.hpp"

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

ShareDialog::ShareDialog(const GameList& games, const Services& services, Context context,
                         std::function<void(const DealPuzzle&)> deal)
    : games_(games),
      services_(services),
      own_code_(std::move(context.code)),
      deal_(std::move(deal)) {
    if (context.game) seeded_game_ = static_cast<int>(context.game - &games[0]);
    if (context.refused) open(*context.refused);
}

bool ShareDialog::draw(Ui& ui) {
    draw_own_code(ui);

    heading(ui, "Open a code");
    const FieldEvent field = text_field(ui, "code", "Code", code_, beside_button,
                                        {"Type it, or copy it and press Paste", !error_.empty()});
    if (field.edited) error_.clear();
    ImGui::SameLine();
    if (button(ui, "open", code_.text.empty() ? "Paste" : "Open"))
        open(code_.text.empty() ? services_.host.clipboard() : code_.text);
    if (field.entered) open(code_.text);
    ui.paint.paragraph(ui.reserve(4.5F * unit, 0), error_, {ui.theme.problem, TextSize::Small});
    return !draw_seed(ui);
}

void ShareDialog::draw_own_code(Ui& ui) {
    heading(ui, "A puzzle's code opens it on any computer, and does not show the answer");
    Rect row = ui.room().cut_top(7 * unit);
    const Rect copy =
        row.cut_right(dialog_button_width, unit).centred(dialog_button_width, control_height);
    if (own_code_ && button(ui, "copy", copied_ ? "Copied" : "Copy", ui.at(copy), Look::Main)) {
        services_.host.set_clipboard(*own_code_);
        copied_ = true;
    }
    ui.at(row);
    ui.reserve(row.height, 3 * unit);
    ui.paint.fill(row, ui.theme.background, corner);
    const std::string shown = own_code_ ? in_groups(*own_code_) : "Open a game to see its code.";
    const TextStyle style{own_code_ ? ui.theme.text : ui.theme.muted};
    row = row.inset(unit, 0);
    ui.paint.paragraph(row.centred(row.width, ui.paint.paragraph_height(shown, row.width, style)),
                       shown, style);
}

void ShareDialog::open(const std::string& code) {
    const Result<SavedGame> game = games_.read_code(code);
    if (game) return services_.play(*game);
    constexpr std::size_t longest_shown = 1000;
    error_ = trim(code).empty() ? "Paste or type a code first." : game.error().message;
    code_ = {code.size() <= longest_shown ? std::string{trim(code)} : "", true};
}

bool ShareDialog::draw_seed(Ui& ui) {
    heading(ui, "Or give a whole class the same puzzle: any word is a seed");
    std::vector<std::string_view> titles;
    for (const GameModule& game : games_) titles.push_back(game.short_title);
    seeded_game_ =
        choose_index(ui, "game", "Seeded game", titles, seeded_game_).value_or(seeded_game_);

    const bool entered =
        text_field(ui, "seed", "Seed", seed_, beside_button, {.example = "class-3b"}).entered;
    const std::string seed{trim(seed_.text)};
    ImGui::SameLine();
    if (!(button(ui, "start", "Start", {}, enabled_if(!seed.empty())) || entered) || seed.empty())
        return false;
    deal_({.game = std::string{games_[seeded_game_].key}, .seed = seed});
    return true;
}

}  // namespace parlour::ui
