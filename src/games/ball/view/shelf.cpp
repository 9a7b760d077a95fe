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

/// Uses one row while the boxes stay large, and otherwise puts a round number of boxes in each row.
Packing pack_boxes(Rect area, int boxes, bool compact) {
    Packing best = Packing::in_columns(area, boxes, boxes, largest_box);
    if (best.pitch >= smallest_box) return best;
    for (const int columns : {5, 10, 20, 25, 40, 50}) {
        if (columns == 5 && !compact) continue;
        const Packing other =
            Packing::in_columns(area, boxes, std::min(columns, boxes), largest_box);
        if (other.pitch > best.pitch) best = other;
    }
    return best;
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
};

void draw_one_box(Ui& ui, Rect slot, const BoxState& box) {
    const bool shows_doubt =
        box.doubt == ball::Doubt::OneLie && !box.has_ball && slot.width >= 4 * unit;
    const std::string label = fmt::format("{}{}", box.number, shows_doubt ? "?" : "");
    art::BoxLook look{.label = label, .has_ball = box.has_ball};
    if (box.doubt == ball::Doubt::OneLie && !box.has_ball) {
        look.colour = doubted_colour(ui.theme);
        look.lettering = readable_on(look.colour);
    }
    if (box.hovered) look.colour = mix(look.colour, white, 0.3F);
    if (box.doubt == ball::Doubt::RuledOut) {
        look.colour = box.opened ? ui.theme.line : ui.theme.control;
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
        art::draw_ball(ui.paint, tile.centre(), tile.width * 0.46F, art::ball_red);
    } else if (slot.width >= smallest_numbered) {
        ui.paint.scaled_text(
            tile.centred(tile.width - 2, std::min(tile.height, line_height(TextSize::Small))),
            label, look.lettering);
    }
}

void number_rows(Ui& ui, const Packing& packing, float margin) {
    const int rows_apart = packing.pitch < line_height(TextSize::Small) ? 2 : 1;
    for (int first = 0; first < packing.count; first += rows_apart * packing.columns) {
        const Rect label{packing.area.x - margin, packing.cell(first).y, margin - unit / 2,
                         packing.pitch};
        ui.paint.text(label, std::to_string(first + 1),
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Right});
        ui.hide_from_mirror();
    }
}

void draw_plank(Ui& ui, Rect plank) {
    constexpr Rgb wood = rgb(0x8A5F35);
    for (const float across : {0.12F, 0.88F}) {
        const Point top = plank.at(across, 0.5F);
        ui.paint.shape({top - Point{unit, 0}, top + Point{unit, 0}, top + Point{0, 2.5F * unit}},
                       mix(wood, black, 0.25F));
    }
    ui.paint.fill(plank.inset(-unit / 2, 0).moved({0, -2}), wood, 3);
}

/// Draws the bars that show where the ball can be, under the boxes. If the boxes are few, it moves
/// `packing` up to make room for a bar for each guess.
void draw_ranges(Ui& ui, Rect area, Packing& packing, float top, const BallGame& game) {
    const int boxes = game.puzzle().boxes;
    const bool one_row = packing.columns == boxes;
    const bool few = ui.compact() && boxes <= 20 && area.height - packing.area.height >= 16 * unit;
    if (!one_row && !few)
        return draw_range_bar(ui, {packing.area.x, top + 1.5F * unit, packing.area.width, unit},
                              game, game.move_count());

    packing.area.y =
        area.y + (one_row ? std::max(packing.pitch * 0.7F, area.height * 0.34F - packing.pitch)
                          : (area.height - packing.area.height - 16 * unit) / 3);
    Rect below{packing.area.x, packing.area.bottom(), packing.area.width,
               area.bottom() - packing.area.bottom()};
    draw_plank(ui, below.cut_top(1.5F * unit, 3 * unit).inset(ui.compact() ? unit / 2 : 0, 0));
    if (ui.compact()) below = below.centred(area.width - 2 * unit, below.height);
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
    const Rect place = footer.cut_right((ui.compact() ? 10 : 14) * unit, unit);
    // The hovered box's number goes in the footer, where it covers no other box.
    ui.paint.text(footer,
                  hovered_box_ ? fmt::format("Box {}", *hovered_box_) : describe_range(game),
                  {hovered_box_ ? ui.theme.text : ui.theme.muted,
                   ui.compact() ? TextSize::Small : TextSize::Body});
    if (!game.playing()) return std::nullopt;
    constexpr std::size_t most_digits = 5;
    for (int digit = 0; digit <= 9; ++digit) {
        if (ui.take(platform::digit_key(digit)) && number_.text.size() < most_digits)
            number_.text += std::to_string(digit);
    }
    if (!number_.text.empty() && ui.take(Key::Backspace)) number_.text.pop_back();
    const Result<std::int64_t> box = parse_whole(number_.text, "", {0, 99'999});
    const FieldEvent event = text_field(ui, "number", "Box number", number_, ui.at(place),
                                        {.example = ui.compact() ? "Number" : "Type a box",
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
    area = area.inset(ui.compact() ? unit / 2 : 2 * unit);
    std::optional<ball::Guess> guess = draw_footer(
        ui, area.cut_bottom(control_height, unit / 2).inset(ui.compact() ? unit / 2 : 0, 0), game);
    hovered_box_.reset();

    Rect room{area.x, area.y, area.width, area.height - 2.5F * unit};
    Packing packing = pack_boxes(room, puzzle.boxes, ui.compact());
    constexpr float margin = 4 * unit;
    const bool zoomed = ui.zoom && ui.zoom->on && ui.touch && packing.pitch < smallest_numbered;
    if (packing.pitch < smallest_numbered && !zoomed) {
        room.cut_left(margin);
        packing = pack_boxes(room, puzzle.boxes, ui.compact());
        number_rows(ui, packing, margin);
    }
    wraps_ = packing.columns < puzzle.boxes;
    draw_ranges(ui, area, packing, zoomed ? room.bottom() : packing.area.bottom(), game);
    const Lens lens{ui, room, packing.area, packing.pitch};
    packing.pitch *= lens.board().width / packing.area.width;
    packing.area = lens.board();

    if (game.playing() && ui.board_stop(shelf_id, "Boxes in play", packing.area) && !guess)
        guess = take_keys(ui, game, wraps_ ? packing.columns : 0);

    // Each box has the number of the guess that opened it, or 0.
    std::vector<int> opened(puzzle.boxes + 1);
    for (int number = 1; number <= game.move_count(); ++number)
        opened[game.moves()[number - 1].box] = number;
    for (int number = 1; number <= puzzle.boxes; ++number) {
        const Rect slot = packing.cell(number - 1);
        const std::string name = fmt::format("Box {}", number);
        const Interaction state = ui.hit_area({"box", number}, name, slot);
        const bool possible = game.state().may_hold(number);
        const bool at_cursor = ui.shows_focus(shelf_id) && number == cursor_;
        if (state.clicked) guess = ball::Guess{number};
        const BoxState box{number, game.state().doubt(number), opened[number] > 0,
                           holds_ball(number, game),
                           possible && game.playing() && (state.hovered || at_cursor)};
        if (ItemState* mirrored_item = ui.mirror_state()) {
            mirrored_item->detail = describe_box(box);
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
        ui.paint.outline(packing.cell(*hinted_ - 1).inset(-1), ui.theme.star, corner / 2, 3);
        ui.paint.add_to_scene(Role::Area, packing.cell(*hinted_ - 1), "Hinted",
                              {std::to_string(*hinted_)});
    }
    if (ui.shows_focus(shelf_id)) ui.focus_ring(packing.cell(cursor_ - 1).inset(2), corner / 2);

    return guess;
}

}  // namespace parlour::ui
