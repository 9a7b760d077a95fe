#include "games/paint/view/easel_frame.hpp"

namespace parlour::ui {
namespace {

constexpr float wide_gutter = 4 * unit;
constexpr int most_wells_in_line = 8;
constexpr float largest_cell = 11 * unit;
constexpr float dot_share = 0.42F;  ///< A dot's radius is this share of its line's width.

void draw_dot(Ui& ui, Rect slot, int number, bool selected, bool hovered) {
    const float radius = std::min(slot.shorter_side() * dot_share, 1.5F * unit);
    const Rgb rest = hovered ? mix(ui.theme.line, ui.theme.accent, 0.35F) : ui.theme.line;
    ui.paint.disc(slot.centre(), radius, selected ? ui.theme.accent : rest);
    if (radius < unit && hovered) ui.tip(slot, std::to_string(number));
    if (radius >= unit) {
        ui.paint.scaled_text(
            slot.centred(radius * 1.5F, std::min(radius * 1.5F, line_height(TextSize::Small))),
            std::to_string(number), selected ? ui.theme.on_accent : ui.theme.text);
    }
}

}  // namespace

EaselFrame::Places EaselFrame::wide_places(const Ui& ui, Rect area, paint::Size size, int paints) {
    const int across = paints > most_wells_in_line ? 2 : 1;
    const int down = (paints + across - 1) / across;
    const float wells_width = (across == 1 ? 8 : 13) * unit;
    const float wells_gap = (across == 1 ? 2 : 2.5F) * unit;
    Rect room = area;
    room.cut_left(wide_gutter);
    room.cut_top(wide_gutter);
    room.cut_right(wells_width + 2 * wells_gap);
    room = room.centred(std::min(room.width, largest_cell * to_float(size.columns)), room.height);
    const BoardLayout board = BoardLayout::fit(ui.paint, room, size);
    const float wells_height =
        std::min({area.height - wide_gutter, std::clamp(board.area.height, 42 * unit, 52 * unit),
                  to_float(down) * (wells_width - unit) / to_float(across) + 3 * unit});
    const Point middle{board.area.right() + wells_gap + wells_width / 2, board.area.centre().y};
    return {
        board, room, wide_gutter, {{}, Rect::around(middle, wells_width, wells_height), across}};
}

EaselFrame::Places EaselFrame::compact_places(const Ui& ui, Rect area, paint::Size size,
                                              int paints) {
    Places places{.gutter = 3.25F * unit};
    if (ui.layout == Layout::Portrait) {
        const int down = (paints + most_wells_in_line - 1) / most_wells_in_line;
        const int across = down == 0 ? 0 : (paints + down - 1) / down;
        const Rect row =
            area.cut_bottom((down == 1 ? 6 * unit : control_height) * to_float(down), unit / 2);
        places.wells = {
            {}, row.centred(std::min(row.width, 8 * unit * to_float(across)), row.height), across};
    } else {
        const int down = std::max(4, static_cast<int>(area.height / control_height));
        const int across = (paints + down - 1) / down;
        places.wells = {{}, area.cut_right(control_height * to_float(across), unit / 2), across};
    }
    area.cut_left(places.gutter);
    area.cut_top(places.gutter);
    places.viewport = area;
    places.board = BoardLayout::fit(
        ui.paint,
        area.centred(std::min(area.width, largest_cell * to_float(size.columns)), area.height),
        size);
    return places;
}

EaselFrame::EaselFrame(Ui& ui, Rect area, const paint::Board& board,
                       std::vector<paint::Paint> wells)
    : ui_(ui),
      size_(board.size()),
      palette_(board.palette()),
      places_((ui.compact() ? compact_places : wide_places)(ui, area, size_,
                                                            static_cast<int>(wells.size()))),
      lens_(ui, places_.viewport, places_.board.area, places_.board.pitch),
      layout_{lens_.board(), lens_.magnifies() ? lens_.board().width / to_float(size_.columns)
                                               : places_.board.pitch} {
    places_.wells.paints = std::move(wells);
    ui.paint.add_to_scene(Role::Area, layout_.area, "Board");
    ui.hide_from_mirror();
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

Pointed<paint::Selection> EaselFrame::draw_dots(const paint::Selection& selected, bool dragged) {
    Pointed<paint::Selection> pointed;
    const float gutter = places_.gutter;
    const auto dot = [&](std::string_view line, int index, Rect slot, bool on,
                         const paint::Selection& part) {
        const Interaction state = ui_.hit_area({part.row ? "row" : "column", index},
                                               fmt::format("{} {}", line, index + 1), slot);
        if (on && ui_.mirror_state()) ui_.mirror_state()->detail = "selected";
        if (ui_.mirror_state()) ui_.mirror_state()->draggable = dragged;
        if (state.held) pointed.held = part;
        if (state.hovered) pointed.hovered = part;
        if (state.clicked) pointed.clicked = part;
        // If dots are too small to hold their numbers, every fifth number is drawn beside its dot.
        if (layout_.pitch * dot_share < unit) {
            const Rect beside = part.row ? slot.cut_left(gutter / 2) : slot.cut_top(gutter / 2);
            if ((index + 1) % 5 == 0)
                ui_.paint.scaled_text(beside.centred(2 * unit, 2 * unit), std::to_string(index + 1),
                                      ui_.theme.muted);
        }
        draw_dot(ui_, slot, index + 1, on, state.hovered);
    };
    const Rect area = dotted_area();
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

Pointed<std::optional<paint::Paint>> EaselFrame::draw_wells(bool usable,
                                                            std::optional<paint::Paint> chosen) {
    const Lens::Beside beside{lens_, places_.wells.area.inset(-unit / 2)};
    return ui::draw_wells(ui_, places_.wells, palette_, usable, chosen);
}

}  // namespace parlour::ui
