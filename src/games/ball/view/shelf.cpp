#include "games/ball/view/shelf.hpp"

#include "base/perception.hpp"
#include "base/text.hpp"
#include "games/ball/view/box.hpp"
#include "widgets/controls.hpp"
#include "widgets/icons.hpp"
#include "widgets/lens.hpp"

namespace parlour::ui {
namespace {

constexpr Id shelf_id = "shelf";
constexpr float largest_box = 16 * unit;
/// Smaller boxes are drawn as plain tiles.
constexpr float smallest_box = 5 * unit;
/// Smaller tiles have no numbers; their rows do.
constexpr float smallest_numbered = 3 * unit;

/// Says where the boxes stand. A row may be taller than its boxes, so that the rows fill the room.
struct Rows {
    Rect area;
    int boxes = 0;
    int columns = 1;

    int count() const { return (boxes + columns - 1) / columns; }
    float pitch() const { return area.width / to_float(columns); }
    Rect row(int index) const { return area.row(index, count(), 0); }
    /// A box is square, and stands at the foot of its row. A plain tile fills the row's height.
    Rect slot(int index) const {
        Rect cell = row(index / columns).column(index % columns, columns, 0);
        return pitch() >= smallest_box ? cell.cut_bottom(pitch()) : cell;
    }
};

/// A desktop keeps one row while the boxes stay large, as the handout's "left" and "right" need.
/// Otherwise the boxes are as large as they can be, with a round number in a row if there are many.
Rows arrange(Rect area, int boxes, bool compact) {
    Packing best = Packing::in_columns(area, boxes, boxes, largest_box);
    const bool wraps = compact ? boxes > 3 : best.pitch < smallest_box;
    for (const int columns : {3, 4, 5, 10, 20, 25, 40, 50}) {
        if (!wraps || (columns < 10 && (!compact || boxes > 50))) continue;
        const Packing other =
            Packing::in_columns(area, boxes, std::min(columns, boxes), largest_box);
        if (other.pitch > best.pitch) best = other;
    }
    // One row has arrows above its boxes.
    const float stretch = best.columns == boxes ? 1.7F : 1.5F;
    return {area.centred(best.area.width, std::min(area.height, stretch * best.area.height)), boxes,
            best.columns};
}

bool holds_ball(int box, const BallGame& game) {
    return !game.playing() && box == game.state().possible.low;
}

struct BoxState {
    int number = 0;
    ball::Doubt doubt = ball::Doubt::None;
    bool opened = false;
    bool has_ball = false;
    bool hovered = false;
    std::string price;
};

void draw_one_box(Ui& ui, Rect slot, const BoxState& box) {
    const bool shows_doubt =
        box.doubt == ball::Doubt::OneLie && !box.has_ball && slot.width >= 4 * unit;
    const std::string label = fmt::format("{}{}", box.number, shows_doubt ? "?" : "");
    art::BoxLook look{.label = label, .has_ball = box.has_ball, .price = box.price};
    if (box.doubt == ball::Doubt::OneLie && !box.has_ball) {
        look.colour = doubted_colour(ui.theme);
        look.lettering = readable_on(look.colour);
    }
    if (box.hovered) look.colour = mix(look.colour, white, 0.3F);
    if (box.doubt == ball::Doubt::RuledOut) {
        look.colour = look.tag = box.opened ? ui.theme.line : ui.theme.control;
        look.lettering = {box.opened ? ui.theme.text
                                     : mix(ui.theme.muted, ui.theme.control, 0.35F)};
    }
    if (slot.width >= smallest_box) {
        look.open = ui.glide({"lid", box.number}, box.opened ? 1 : box.hovered ? 0.2F : 0);

        art::draw_box(ui.paint, slot.inset(slot.width * 0.03F), look);
        return;
    }
    const Rect tile = slot.inset(std::max(0.5F, slot.width * 0.05F));
    ui.paint.fill(tile, look.colour, slot.width > 3 * unit ? 3 : 0);
    if (box.has_ball) {
        art::draw_ball(ui.paint, tile.centre(), tile.shorter_side() * 0.46F, art::ball_red);
    } else if (slot.width >= smallest_numbered) {
        ui.paint.scaled_text(
            tile.centred(tile.width - 2, std::min(tile.height, line_height(TextSize::Small))),
            box.price.empty() ? label : box.price, look.lettering);
    }
}

void number_rows(Ui& ui, const Rows& rows, float margin) {
    const int rows_apart = rows.row(0).height < line_height(TextSize::Small) ? 2 : 1;
    for (int row = 0; row < rows.count(); row += rows_apart) {
        const Rect label{rows.area.x - margin, rows.row(row).y, margin - unit / 2,
                         rows.row(row).height};
        ui.paint.text(label, std::to_string(row * rows.columns + 1),
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Right});
        ui.hide_from_mirror();
    }
}

void draw_planks(const Ui& ui, const Rows& rows) {
    for (int row = 0; row < rows.count() && rows.pitch() >= smallest_box; ++row)
        ui.paint.fill({rows.area.x, rows.row(row).bottom() - 3, rows.area.width, unit},
                      rgb(0x8A5F35), 3);
}

/// Draws where the ball can be, under the boxes: a bar for each guess if there is room, and
/// otherwise only the latest.
void draw_ranges(Ui& ui, Rect below, const BallGame& game) {
    if (below.height < 12 * unit)
        return draw_range_bar(ui, below.cut_bottom(unit), game, game.move_count());
    below.cut_top(3 * unit);
    ui.paint.text(below.cut_top(2 * unit), "Where the ball could be, guess by guess",
                  {ui.theme.muted, TextSize::Small});
    ui.hide_from_mirror();
    draw_guess_by_guess(ui, below, game, game.move_count());
}

std::string_view describe_box(const BoxState& box) {
    if (box.has_ball) return "has the ball";
    if (box.opened) return "opened, empty";
    constexpr std::array states{"closed", "possible only by a lie", "ruled out"};
    return states.at(static_cast<std::size_t>(box.doubt));
}

std::string describe_range(const BallGame& game) {
    const Range range = game.state().possible;
    if (!game.playing()) return fmt::format("The ball was in box {}", range.low);
    if (range.size() == 1) return fmt::format("The ball must be in box {}", range.low);
    if (!game.state().doubts.empty())
        return fmt::format("{} boxes could still hold the ball", game.state().boxes_left());
    return fmt::format("The ball is in one of {} boxes: {} to {}", group_digits(range.size()),
                       group_digits(range.low), group_digits(range.high));
}

}  // namespace

std::optional<ball::Guess> Shelf::draw_footer(Ui& ui, Rect footer, const BallGame& game) {
    // A few large boxes are quicker to press than to type, though the keys still type them.
    const bool has_field =
        game.playing() && (game.puzzle().boxes > 31 || !number_.text.empty() || !ui.compact());
    const Rect place = footer.cut_right(has_field ? 12 * unit : 0, unit);
    // The hovered box's number goes in the footer, where it covers no other box.
    ui.paint.text(footer,
                  hovered_box_ ? fmt::format("Box {}", *hovered_box_) : describe_range(game),
                  {hovered_box_ ? ui.theme.text : ui.theme.muted});
    if (!game.playing()) return std::nullopt;
    constexpr std::size_t most_digits = 5;
    for (int digit = 0; digit <= 9; ++digit) {
        if (ui.take(platform::digit_key(digit)) && number_.text.size() < most_digits)
            number_.text += std::to_string(digit);
    }
    if (!number_.text.empty() && ui.take(Key::Backspace)) number_.text.pop_back();
    const Result<std::int64_t> box = parse_whole(number_.text, "", {0, 99'999});
    const FieldEvent event = !has_field
                                 ? FieldEvent{}
                                 : text_field(ui, "number", "Box number", number_, ui.at(place),
                                              {.example = "Number",
                                               .wrong = !box && !number_.text.empty(),
                                               .longest = most_digits,
                                               .digits = true});
    number_.wants_keyboard |= event.entered && !ui.touch;
    if (!box || !(event.entered || ui.take(Key::Enter))) return std::nullopt;
    number_.text.clear();
    return ball::Guess{static_cast<int>(*box)};
}

std::optional<ball::Guess> Shelf::take_keys(Ui& ui, const BallGame& game, int columns) {
    const Range possible = game.state().possible;
    const bool had_key = ui.key.has_value();
    if (const auto step = ui.take_arrow())
        cursor_ += static_cast<int>(step->x) + static_cast<int>(step->y) * columns;
    if (ui.take(Key::Home)) cursor_ = static_cast<int>(possible.low);
    if (ui.take(Key::End)) cursor_ = static_cast<int>(possible.high);
    cursor_ = static_cast<int>(std::clamp<std::int64_t>(cursor_, possible.low, possible.high));
    // The first press only shows the cursor, so that no guess is made blind.
    const bool chosen = (ui.take(Key::Space) || ui.take(Key::Enter)) && ui.focus.visible();
    if (had_key && !ui.key) ui.move_focus(shelf_id);
    return chosen ? std::optional{ball::Guess{cursor_}} : std::nullopt;
}

std::optional<ball::Guess> Shelf::draw(Ui& ui, Rect area, const BallGame& game) {
    const ball::Puzzle& puzzle = game.puzzle();
    ui.paint.fill(area, ui.theme.panel, 2 * corner);
    area = area.inset(ui.margin());
    std::optional<ball::Guess> guess =
        draw_footer(ui, area.cut_bottom(control_height, unit / 2), game);
    hovered_box_.reset();

    Rect room{area.x, area.y, area.width, area.height - 2.5F * unit};
    Rows rows = arrange(room, puzzle.boxes, ui.compact());
    constexpr float margin = 4 * unit;
    const bool zoomed = ui.zoom && ui.zoom->on && ui.touch && rows.pitch() < smallest_numbered;
    if (rows.pitch() < smallest_numbered && !zoomed) {
        room.cut_left(margin);
        rows = arrange(room, puzzle.boxes, ui.compact());
        number_rows(ui, rows, margin);
    }
    wraps_ = rows.columns < puzzle.boxes;
    if (!wraps_) rows.area.y = room.y + std::max(0.0F, 0.4F * room.height - rows.area.height);
    const float foot = zoomed ? room.bottom() : rows.area.bottom();
    draw_ranges(ui, {rows.area.x, foot, rows.area.width, area.bottom() - foot}, game);

    // Magnified tiles are square.
    const Point magnified =
        Point{to_float(rows.columns), to_float(rows.count())} * (control_height + 1);
    const Lens lens{ui, room, rows.area, rows.pitch(), magnified};
    rows.area = lens.board();
    draw_planks(ui, rows);
    if (game.playing() && ui.board_stop(shelf_id, "Boxes in play", rows.area) && !guess)
        guess = take_keys(ui, game, wraps_ ? rows.columns : 0);

    // Each box has the number of the guess that opened it, or 0.
    std::vector<int> opened(puzzle.boxes + 1);
    for (int number = 1; number <= game.move_count(); ++number)
        opened[game.moves()[number - 1].box] = number;
    for (int number = 1; number <= puzzle.boxes; ++number) {
        const Rect slot = rows.slot(number - 1);
        const std::string name = fmt::format("Box {}", number);
        const Interaction state = ui.hit_area({"box", number}, name, slot);
        const bool possible = game.state().may_hold(number);
        const bool at_cursor = ui.shows_focus(shelf_id) && number == cursor_;
        if (state.clicked) guess = ball::Guess{number};
        const BoxState box{number,
                           game.state().doubt(number),
                           opened[number] > 0,
                           holds_ball(number, game),
                           possible && game.playing() && (state.hovered || at_cursor),
                           puzzle.priced() ? fmt::format("${}", puzzle.prices[number - 1]) : ""};
        if (ItemState* mirrored_item = ui.mirror_state()) {
            mirrored_item->detail =
                fmt::format("{}{}{}", describe_box(box), puzzle.priced() ? ", " : "", box.price);
            mirrored_item->current = number == cursor_;
        }
        if (state.reached && possible) {
            cursor_ = number;
            ui.move_focus(shelf_id);
        }
        draw_one_box(ui, slot, box);
        if ((state.hovered || at_cursor) && slot.width < smallest_numbered && game.playing())
            hovered_box_ = number;
        if (!wraps_ && opened[number] > 0 && !holds_ball(number, game)) {
            const Rect above = slot.moved({0, -slot.height * 0.7F}).inset(slot.width * 0.3F);
            art::draw_icon(ui.paint, above, arrow_after(game, opened[number]), ui.theme.text);
        }
    }
    if (guess) hinted_.reset();
    if (hinted_) {
        ui.paint.outline(rows.slot(*hinted_ - 1).inset(-1), ui.theme.star, corner / 2, 3);
        ui.paint.add_to_scene(Role::Area, rows.slot(*hinted_ - 1), "Hinted",
                              {std::to_string(*hinted_)});
    }
    if (ui.shows_focus(shelf_id)) ui.focus_ring(rows.slot(cursor_ - 1).inset(2), corner / 2);

    return guess;
}

}  // namespace parlour::ui
