#include "games/paint/view/side.hpp"

#include <imgui.h>
#include "base/text.hpp"
#include "games/paint/rules/drawing.hpp"
#include "games/paint/rules/paint_names.hpp"
#include "widgets/controls.hpp"
#include "widgets/icons.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

constexpr float move_number_width = 3.25F * unit;
constexpr float swatch_width = 3 * unit;
constexpr float verdict_width = 3 * unit;
constexpr float row_padding = 2;

/// Describes the selection with no-break spaces, so that it wraps only between its parts.
std::string unbroken(const paint::Selection& where) {
    std::string text;
    for (const char letter : describe(where)) {
        const bool before_number = (letter >= '0' && letter <= '9') || letter == '(';
        if (before_number && text.ends_with(' ')) text.replace(text.size() - 1, 1, "\u00A0");
        text += letter;
    }
    return text;
}

class TargetDialog final : public Dialog {
public:
    explicit TargetDialog(paint::Board target) : target_(std::move(target)) {}

    ModalFrame frame() const override { return {"Copy this"}; }
    bool draw(Ui& ui) override {
        draw_target(ui, target_, ui.window.height - 19 * unit);
        return true;
    }

private:
    paint::Board target_;
};

}  // namespace

std::unique_ptr<Dialog> make_target_dialog(const paint::Board& target) {
    return std::make_unique<TargetDialog>(target);
}

void draw_highlighted(const Ui& ui, const BoardLayout& layout, const paint::Board& target,
                      const TargetHighlights& highlights) {
    draw_edge(ui, layout);
    draw_cells(ui.paint, layout, target, {ui.settings[symbols_setting]});
    outline_selection(ui.paint, layout, highlights.pointed, {dark_theme.accent, 0.7F});
    outline_selection(ui.paint, layout, highlights.selected, dark_theme.accent);
    if (highlights.pointed.empty()) return;
    ui.paint.add_to_scene(Role::Area, layout.area, "Marked on the target",
                          {describe(highlights.pointed)});
    ui.hide_from_mirror();
}

paint::Selection draw_target(Ui& ui, const paint::Board& target, float height,
                             TargetHighlights highlights) {
    heading(ui, "The picture");
    Rect room = ui.room().cut_top(height);
    room.cut_left(number_margin);
    room.cut_top(number_margin);
    BoardLayout layout = BoardLayout::fit(ui.paint, room, target.size());
    ui.gap(number_margin - unit / 2);
    layout.area.y = ui.reserve(layout.area.height, 2 * unit).y;
    ui.paint.add_to_scene(Role::Area, layout.area, "Target");
    number_lines(ui, layout, target.size());

    paint::Selection pointed;
    const Point offset = ui.pointer() - layout.area.at(0, 0);
    Rect numbered = layout.area;
    numbered.cut_left(-number_margin);
    numbered.cut_top(-number_margin);
    if (ImGui::IsWindowHovered() && numbered.contains(ui.pointer())) {
        if (offset.y >= 0) pointed.row = static_cast<int>(offset.y / layout.pitch);
        if (offset.x >= 0) pointed.column = static_cast<int>(offset.x / layout.pitch);
        highlights.pointed = pointed;
    }
    draw_highlighted(ui, layout, target, highlights);
    return pointed;
}

paint::Size pick_size(Ui& ui, paint::Size size) {
    constexpr std::array common_sizes{paint::handout_size, paint::Size{12, 8}, paint::Size{16, 16},
                                      paint::Size{32, 32}};
    constexpr std::array<std::string_view, 4> labels{"8×12", "12×8", "16×16", "32×32"};
    const auto found = std::ranges::find(common_sizes, size);
    const int current =
        found == common_sizes.end() ? -1 : static_cast<int>(found - common_sizes.begin());
    if (const auto picked = choose_index(ui, "size", "Size", labels, current))
        size = common_sizes.at(*picked);
    const auto adjust = [&](Id id, std::string_view name, std::string_view one, int& count) {
        const int step = stepper(ui, id, name, count_of(count, one));
        if (paint::drawing_range.contains(count + step)) count += step;
    };
    adjust("columns", "Columns", "column", size.columns);
    adjust("rows", "Rows", "row", size.rows);
    return size;
}

void draw_moves(Ui& ui, const PaintGame& game, const paint::Analysis* analysis) {
    heading(ui, "Your moves");
    if (game.moves().empty()) muted_text(ui, "None yet.");
    for (auto number = static_cast<int>(game.moves().size()); number > 0; --number) {
        const paint::Move& move = game.moves()[number - 1];
        const auto lost =
            analysis ? analysis->moves_lost(game.states()[number - 1], game.states()[number])
                     : std::nullopt;
        draw_move(ui, number, move, game.state().palette(), lost);
    }
}

float move_row_height(const Ui& ui, const paint::Move& move) {
    const float width = ui.room().width - move_number_width - swatch_width - verdict_width;
    return ui.paint.paragraph_height(unbroken(move.where), width, {.size = TextSize::Small}) +
           2 * row_padding;
}

void draw_move(Ui& ui, int number, const paint::Move& move, const paint::Palette& palette,
               std::optional<int> moves_lost) {
    Rect row = ui.reserve(move_row_height(ui, move), 0);
    if (!ui.paint.can_see(row)) return;
    row = row.inset(0, row_padding);
    ui.paint.paragraph(row.cut_left(move_number_width), std::to_string(number),
                       {ui.theme.muted, TextSize::Small});
    const Rect swatch =
        row.cut_left(swatch_width).cut_top(2 * unit).cut_left(2 * unit).moved({0, 1});
    draw_cells(ui.paint, {swatch, swatch.width},
               painted(paint::Board{{1, 1}, palette}, {move.paint, {.row = 0}}),
               {ui.settings[symbols_setting]});
    const Rect verdict = row.cut_right(verdict_width).cut_top(2.25F * unit);
    if (moves_lost == 0) {
        art::draw_icon(ui.paint, verdict.square().inset(2), art::Icon::Tick, ui.theme.accent);
    } else if (moves_lost) {
        ui.paint.text(verdict, fmt::format("+{}", *moves_lost),
                      {ui.theme.problem, TextSize::Small, Weight::Bold, Align::Centre});
    }
    ui.add_spoken_text(swatch, name_of(move.paint, palette));
    ui.paint.paragraph(row, unbroken(move.where), {ui.theme.text, TextSize::Small});
}

}  // namespace parlour::ui
