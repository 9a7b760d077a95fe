#include "games/paint/view/easel_frame.hpp"

#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

constexpr float gutter = 4 * unit;
constexpr float dot_share = 0.42F;  ///< A dot's radius, against the width of its line.

void draw_dot(Ui& ui, Rect slot, int number, bool selected, bool hovered) {
    const float radius = std::min(slot.shorter_side() * dot_share, 1.5F * unit);
    const Rgb rest = hovered ? mix(ui.theme.line, ui.theme.accent, 0.35F) : ui.theme.line;
    ui.paint.disc(slot.centre(), radius, selected ? ui.theme.accent : rest);
    if (radius < unit && hovered) ui.tip(slot, std::to_string(number));
    if (radius >= unit) {
        ui.paint.stamp(
            slot.centred(radius * 1.5F, std::min(radius * 1.5F, line_height(TextSize::Small))),
            std::to_string(number), selected ? ui.theme.on_accent : ui.theme.text);
    }
}

}  // namespace

EaselFrame::EaselFrame(Ui& ui, Rect area, paint::Size size) : ui_(ui), size_(size) {
    constexpr float wells_width = 8 * unit;
    constexpr float wells_gap = 2 * unit;
    constexpr float largest_cell = 11 * unit;
    Rect room = area;
    room.cut_left(gutter);
    room.cut_top(gutter);
    room.cut_right(wells_width + 2 * wells_gap);
    room = room.centred(std::min(room.width, largest_cell * real(size.columns)), room.height);
    layout_ = BoardLayout::fit(ui.paint, room, size);
    ui.paint.note(Role::Area, layout_.area, "Board");
    wells_ = Rect::around(
        {layout_.area.right() + wells_gap + wells_width / 2, layout_.area.centre().y}, wells_width,
        std::min(area.height - gutter, std::clamp(layout_.area.height, 42 * unit, 52 * unit)));
}

paint::Selection EaselFrame::take_keys(paint::Cell& cursor) {
    if (!size_.contains(cursor)) cursor = {};
    if (!ui_.board_stop(board_id, "Board", layout_.area) || !ui_.key) return {};
    if (const auto step = ui_.take_arrow()) {
        const paint::Cell next{cursor.row + static_cast<int>(step->y),
                               cursor.column + static_cast<int>(step->x)};
        if (size_.contains(next)) cursor = next;
    }
    paint::Selection picked;
    if (ui_.take(Key::Space)) picked.cell = cursor;
    if (ui_.take(Key::R)) picked.row = cursor.row;
    if (ui_.take(Key::C)) picked.column = cursor.column;
    if (!ui_.key) ui_.move_focus(board_id);
    return picked;
}

void EaselFrame::draw_cursor(paint::Cell cursor) const {
    if (!ui_.shows_focus(board_id)) return;
    const Rect square = layout_.cell(cursor).inset(layout_.pitch * 0.16F);
    ui_.paint.outline(square.inset(-1), white, 4, 4);
    ui_.paint.outline(square, black, 3, 2);
}

EaselFrame::Pointed<paint::Selection> EaselFrame::draw_dots(const paint::Selection& selected) {
    Pointed<paint::Selection> pointed;
    const auto dot = [&](std::string_view line, int index, Rect slot, bool on,
                         const paint::Selection& part) {
        const Interaction state = ui_.hit_area({part.row ? "row" : "column", index},
                                               fmt::format("{} {}", line, index + 1), slot);
        if (state.hovered) pointed.hovered = part;
        if (state.clicked) pointed.clicked = part;
        // Dots too small to hold their numbers have every fifth one beside them.
        if (layout_.pitch * dot_share < unit) {
            const Rect beside = part.row ? slot.cut_left(gutter / 2) : slot.cut_top(gutter / 2);
            if ((index + 1) % 5 == 0)
                ui_.paint.stamp(beside.centred(2 * unit, 2 * unit), std::to_string(index + 1),
                                ui_.theme.muted);
        }
        draw_dot(ui_, slot, index + 1, on, state.hovered);
    };
    const Rect area = layout_.area;
    for (int row = 0; row < size_.rows; ++row)
        dot("Row", row, {area.x - gutter, layout_.row(row).y, gutter, layout_.pitch},
            selected.row == row, {.row = row});
    for (int column = 0; column < size_.columns; ++column)
        dot("Column", column, {layout_.column(column).x, area.y - gutter, layout_.pitch, gutter},
            selected.column == column, {.column = column});
    return pointed;
}

EaselFrame::Pointed<std::optional<paint::Paint>> EaselFrame::draw_wells(bool usable,
                                                                        WellMarks marks) {
    Pointed<std::optional<paint::Paint>> pointed;
    ui_.paint.fill(wells_, ui_.theme.panel, wells_.width / 2);
    for (const paint::PaintInfo& info : paint::palette) {
        const int number = index_of(info.paint) + 1;
        const Rect slot = wells_.inset(unit).row(number - 1, paint::paint_count, unit).square();
        const Id id{"well", number};
        const Interaction state = usable ? ui_.hit_area(id, fmt::format("Paint {}", info.name),
                                                        slot, Keys::SpaceOrEnter, slot.width / 2)
                                         : Interaction{};
        const float radius = slot.width / 2 - 2 + 2 * ui_.glide(id, state.hovered ? 1.0F : 0.0F);
        ui_.paint.disc(slot.centre(), radius, info.colour);
        ui_.paint.circle(slot.centre(), radius, {ui_.theme.text, 0.35F});
        if (marks.in_hand == info.paint) {
            ui_.paint.circle(slot.centre(), slot.width / 2 + 3, ui_.theme.text, 3);
            ui_.paint.note(Role::Area, slot, "In hand", {std::string{info.name}});
        }
        if (marks.hinted == info.paint) {
            ui_.paint.circle(slot.centre(), slot.width / 2 + 3, ui_.theme.star, 3);
            art::draw_icon(ui_.paint,
                           Rect::around({wells_.right() + 1.25F * unit, slot.centre().y},
                                        2.25F * unit, 2.25F * unit),
                           art::Icon::ArrowLeft, ui_.theme.star);
        }
        if (usable && ui_.focus.visible() && marks.hinted != info.paint)
            ui_.paint.stamp(
                Rect::around({wells_.right() + unit, slot.centre().y}, 2 * unit, 2 * unit),
                std::to_string(number), ui_.theme.muted);
        if (ui_.settings[symbols_setting]) draw_symbol(ui_.paint, slot, info.paint);
        if (state.hovered || state.focused) {
            pointed.hovered = info.paint;
            // To the side, where it hides neither the board nor another well.
            ui_.tip(slot.moved({wells_.width + 2 * unit, slot.height / 2 + 2 * unit}),
                    fmt::format("{}, key {}", info.name, number));
        }
        const Key key = platform::digit_key(number);
        if (state.clicked || (usable && (ui_.take(key) || ui_.take({.key = key, .shift = true}))))
            pointed.clicked = info.paint;
    }
    return pointed;
}

}  // namespace parlour::ui
