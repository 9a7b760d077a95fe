#include "app/share_dialog.hpp"

#include "base/text.hpp"
#include "classroom/puzzle_set.hpp"
#include "widgets/controls.hpp"
#include "widgets/text.hpp"
#include "widgets/windows.hpp"

namespace parlour::ui {

namespace {

/// Spaces a code out for reading aloud or copying from a projector. A very long code is cut short,
/// since it is only for pasting.
std::string in_groups(std::string_view code) {
    constexpr std::size_t group = 6;
    constexpr std::size_t longest_shown = 72;
    std::string text;
    for (std::size_t start = 0; start < std::min(code.size(), longest_shown); start += group)
        text += fmt::format("{} ", code.substr(start, group));
    return code.size() > longest_shown ? text + "…" : text;
}

}  // namespace

ShareDialog::ShareDialog(const Services& services, Context context)
    : games_(services.games), services_(services), own_code_(std::move(context.code)) {
    if (Result<GameRecord> puzzle = games_.read_code(own_code_.value_or(""));
        puzzle && context.record && games_.exercise(puzzle->code)) {
        // The Studio shares its drawing as a puzzle, whose code differs from that of its saved
        // game.
        puzzle->header.origin = context.record->code == puzzle->code ? context.record->header.origin
                                                                     : origin::Picture{};
        puzzle_ = *puzzle;
        if (context.game->options_like) seed_form_.fill(context.game->options_like(puzzle->code));
    }
    if (context.game) seeded_game_ = static_cast<int>(context.game - &games_[0]);
    if (context.refused_code) open(*context.refused_code);
}

bool ShareDialog::draw(Ui& ui) {
    draw_own_code(ui);

    heading(ui, "Open a code");
    const bool pastes = !services_.host.in_browser() && code_.text.empty();
    const Submit submitted = field_with_button(
        ui, "code", "Code", code_, {.label = pastes ? "Paste" : "Open", .needs_text = false},
        {pastes ? "Type it, or copy it and press Paste" : "A code or a link", !error_.empty()});
    if (submitted.edited) error_.clear();
    if (submitted) open(pastes && submitted.by_button ? services_.host.clipboard() : code_.text);
    const TextStyle style{ui.theme.problem, TextSize::Small};
    ui.paint.paragraph(
        ui.reserve(ui.paint.paragraph_height(error_, ui.room().width, style) + unit, 0), error_,
        style);
    draw_seed(ui);
    draw_for_teachers(ui);
    return true;
}

void ShareDialog::draw_for_teachers(Ui& ui) {
    const Columns grid{ui, "teaching", std::vector(ui.compact() ? 2 : 3, 0.0F)};
    const auto pressed = [&](Id id, std::string_view label, bool enabled) {
        ImGui::TableNextColumn();
        return button(ui, id, label, small_row, enabled_if(enabled));
    };

    if (pressed("add", "Add to Set", puzzle_.has_value())) services_.request(AddToSet{*puzzle_});
    if (pressed("print", "Print", puzzle_.has_value()))
        services_.request(PrintPuzzle{puzzle_->code});
    if (pressed("example", "Type Your Own", true))
        services_.request(ShowDialog{make_example_dialog(services_, games_[seeded_game_])});
}

void ShareDialog::draw_own_code(Ui& ui) {
    platform::Host& host = services_.host;
    if (!own_code_ && ui.compact()) return;
    heading(ui, host.in_browser()
                    ? "A puzzle's link or code opens it anywhere, and does not show the answer"
                    : "A puzzle's code opens it on any computer, and does not show the answer");
    const auto draw_buttons = [&](Rect place) {
        if (host.can_share() &&
            button(ui, "share", "Share", ui.at(place.cut_right((place.width - unit) / 2, unit)),
                   Look::Main))
            host.share(host.link_to(*own_code_));
        if (!button(ui, "copy",
                    copied_             ? "Copied"
                    : host.in_browser() ? "Copy Link"
                                        : "Copy",
                    ui.at(place), host.can_share() ? Look::Plain : Look::Main))
            return;
        host.set_clipboard(host.link_to(*own_code_));
        copied_ = true;
    };
    const std::string shown = own_code_ ? in_groups(*own_code_) : "Open a game to see its code.";
    const TextStyle style{own_code_ ? ui.theme.text : ui.theme.muted};
    const auto height_in = [&](Rect box) {
        return ui.paint.paragraph_height(shown, box.width - 2 * unit, style);
    };
    Rect row = ui.room();
    const float buttons = dialog_button_width * (host.can_share() ? 2.25F : 1);
    const Rect end = ui.compact() ? Rect{} : row.cut_right(buttons, unit).cut_top(7 * unit);
    row.height = std::max(ui.compact() ? 0 : 7 * unit, height_in(row) + unit);
    if (own_code_ && !ui.compact()) draw_buttons(end.centred(buttons, control_height));
    ui.at(row);
    ui.reserve(row.height, ui.compact() ? unit : 3 * unit);
    ui.paint.fill(row, ui.theme.background, corner);
    ui.paint.paragraph(row.centred(row.width - 2 * unit, height_in(row)), shown, style);
    if (!ui.compact()) return;
    draw_buttons(ui.room().cut_top(control_height));
    ui.gap(unit);
}

void ShareDialog::open(const std::string& code) {
    if (classroom::is_set_code(code)) return services_.request(OpenSet{code});
    const Result<GameRecord> game = games_.read_code(code);
    if (game) return services_.play(*game);
    constexpr std::size_t longest_shown = 1000;
    error_ = trim(code).empty() ? "Paste or type a code first." : game.error().message;
    code_ = {code.size() <= longest_shown ? std::string{trim(code)} : "", true};
}

void ShareDialog::draw_seed(Ui& ui) {
    heading(ui, "Or give a whole class the same puzzle: any word is a seed");
    std::vector<std::string_view> titles;
    for (const GameModule& game : games_) titles.push_back(game.short_title);
    seeded_game_ =
        choose_index(ui, "game", "Seeded game", titles, seeded_game_).value_or(seeded_game_);

    const Submit started =
        field_with_button(ui, "seed", "Seed", seed_, {"Start"}, {.example = "class-3b"});
    const std::string seed{trim(seed_.text)};
    if ((seed_form_.draw(ui, games_[seeded_game_]) || started) && !seed.empty())
        seed_form_.deal(games_[seeded_game_], seed);
}

}  // namespace parlour::ui
