#include "games/paint/view/easel_frame.hpp"

#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

constexpr float usual_gutter = 4 * unit;
constexpr float largest_cell = 11 * unit;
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

EaselFrame::Places EaselFrame::wide_places(const Ui& ui, Rect area, paint::Size size) {
    constexpr float wells_width = 8 * unit;
    constexpr float wells_gap = 2 * unit;
    Rect room = area;
    room.cut_left(usual_gutter);
    room.cut_top(usual_gutter);
    room.cut_right(wells_width + 2 * wells_gap);
    room = room.centred(std::min(room.width, largest_cell * real(size.columns)), room.height);
    const BoardLayout board = BoardLayout::fit(ui.paint, room, size);
    return {board, room, usual_gutter,
            Rect::around({board.area.right() + wells_gap + wells_width / 2, board.area.centre().y},
                         wells_width,
                         std::min(area.height - usual_gutter,
                                  std::clamp(board.area.height, 42 * unit, 52 * unit)))};
}

EaselFrame::Places EaselFrame::compact_places(const Ui& ui, Rect area, paint::Size size) {
    Places places{.gutter = 3.25F * unit};
    if (ui.layout == Layout::Portrait) {
        places.wells_across = paint::paint_count;
        places.wells = area.cut_bottom(control_height, unit / 2);
    } else {
        places.wells_across = area.height >= control_height * paint::paint_count ? 1 : 2;
        places.wells = area.cut_right(control_height * real(places.wells_across), unit / 2);
    }
    area.cut_left(places.gutter);
    area.cut_top(places.gutter);
    places.viewport = area;
    places.board = BoardLayout::fit(
        ui.paint,
        area.centred(std::min(area.width, largest_cell * real(size.columns)), area.height), size);
    return places;
}

EaselFrame::EaselFrame(Ui& ui, Rect area, paint::Size size)
    : ui_(ui),
      size_(size),
      places_(ui.compact() ? compact_places(ui, area, size) : wide_places(ui, area, size)),
      lens_(ui, places_.viewport, places_.board.area, places_.board.pitch),
      layout_{lens_.board(),
              lens_.magnifies() ? lens_.board().width / real(size.columns) : places_.board.pitch} {
    ui.paint.note(Role::Area, layout_.area, "Board");
    ui.leave_unspoken();
}

Rect EaselFrame::well_slot(int index) const {
    if (!ui_.compact())
        return places_.wells.inset(unit).row(index, paint::paint_count, unit).square();
    const int across = places_.wells_across;
    return places_.wells.row(index / across, (paint::paint_count + across - 1) / across, 0)
        .column(index % across, across, 0)
        .square();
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
    const float gutter = places_.gutter;
    const auto dot = [&](std::string_view line, int index, Rect slot, bool on,
                         const paint::Selection& part) {
        const Interaction state = ui_.hit_area({part.row ? "row" : "column", index},
                                               fmt::format("{} {}", line, index + 1), slot);
        if (on && ui_.mirrored()) ui_.mirrored()->detail = "selected";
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
    // Beside a magnified board, the dots keep to the edge.
    const Rect area = lens_.magnifies() ? places_.viewport : layout_.area;
    {
        const Lens::Beside margin{lens_, {area.x - gutter, area.y, gutter - 1, area.height}};
        for (int row = 0; row < size_.rows; ++row)
            dot("Row", row, {area.x - gutter, layout_.row(row).y, gutter, layout_.pitch},
                selected.row == row, {.row = row});
    }
    const Lens::Beside margin{lens_, {area.x, area.y - gutter, area.width, gutter - 1}};
    for (int column = 0; column < size_.columns; ++column)
        dot("Column", column, {layout_.column(column).x, area.y - gutter, layout_.pitch, gutter},
            selected.column == column, {.column = column});
    return pointed;
}

EaselFrame::Pointed<std::optional<paint::Paint>> EaselFrame::draw_wells(bool usable,
                                                                        WellMarks marks) {
    Pointed<std::optional<paint::Paint>> pointed;
    const Rect wells = places_.wells;
    const Lens::Beside beside{lens_, wells.inset(-unit / 2)};
    if (!ui_.compact()) ui_.paint.fill(wells, ui_.theme.panel, wells.width / 2);
    for (const paint::PaintInfo& info : paint::palette) {
        const int number = index_of(info.paint) + 1;
        Rect slot = well_slot(number - 1);
        const Id id{"well", number};
        const Interaction state = usable ? ui_.hit_area(id, fmt::format("Paint {}", info.name),
                                                        slot, Keys::SpaceOrEnter, slot.width / 2)
                                         : Interaction{};
        if (ItemState* told = usable ? ui_.mirrored() : nullptr)
            told->detail = marks.in_hand == info.paint  ? "in hand"
                           : marks.hinted == info.paint ? "hinted"
                                                        : "";
        if (ui_.compact()) slot = slot.inset(2);
        const float radius = slot.width / 2 - 2 + 2 * ui_.glide(id, state.hovered ? 1.0F : 0.0F);
        ui_.paint.disc(slot.centre(), radius, info.colour);
        ui_.paint.circle(slot.centre(), radius, {ui_.theme.text, 0.35F});
        if (marks.in_hand == info.paint) {
            ui_.paint.circle(slot.centre(), slot.width / 2 + 3, ui_.theme.text, 3);
            ui_.paint.note(Role::Area, slot, "In hand", {std::string{info.name}});
            ui_.leave_unspoken();
        }
        if (marks.hinted == info.paint) {
            ui_.paint.circle(slot.centre(), slot.width / 2 + 3, ui_.theme.star, 3);
            if (!ui_.compact())
                art::draw_icon(ui_.paint,
                               Rect::around({wells.right() + 1.25F * unit, slot.centre().y},
                                            2.25F * unit, 2.25F * unit),
                               art::Icon::ArrowLeft, ui_.theme.star);
        }
        if (usable && ui_.focus.visible() && !ui_.compact() && marks.hinted != info.paint)
            ui_.paint.stamp(
                Rect::around({wells.right() + unit, slot.centre().y}, 2 * unit, 2 * unit),
                std::to_string(number), ui_.theme.muted);
        if (ui_.settings[symbols_setting]) draw_symbol(ui_.paint, slot, info.paint);
        if (state.hovered || state.focused) {
            pointed.hovered = info.paint;
            // To the side, where it hides neither the board nor another well.
            if (ui_.compact()) {
                ui_.tip(slot, info.name);
            } else {
                ui_.tip(slot.moved({wells.width + 2 * unit, slot.height / 2 + 2 * unit}),
                        fmt::format("{}, key {}", info.name, number));
            }
        }
        const Key key = platform::digit_key(number);
        if (state.clicked || (usable && (ui_.take(key) || ui_.take({.key = key, .shift = true}))))
            pointed.clicked = info.paint;
    }
    return pointed;
}

}  // namespace parlour::ui
