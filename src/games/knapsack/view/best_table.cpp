#include "games/knapsack/view/balls.hpp"
#include "games/knapsack/view/screens.hpp"
#include "view/step_through.hpp"
#include "widgets/lens.hpp"

namespace parlour::ui {
namespace {

using knapsack::dollars;

/// The steps fill the table a cell at a time, and then walk back up it a row at a time.
class BestTable final : public StepThrough {
public:
    BestTable(const Services& services, knapsack::Puzzle puzzle, knapsack::Table table)
        : StepThrough(services), puzzle_(std::move(puzzle)), table_(std::move(table)) {}

    std::string subtitle() const override { return "The dynamic-programming table"; }
    std::vector<Score> scores() const override {
        return {{"Cells", fmt::format("{} / {}", std::min(step(), cells()), cells())}};
    }

    void draw_side(Ui& ui) override {
        heading(ui, "How to read it");
        muted_text(ui,
                   "A cell is the most that a sack of that room can be worth, using only the balls "
                   "down to that row.");
        muted_text(ui,
                   "It needs just two cells of the row above: a plain outline for leaving the ball "
                   "out, and a gold one "
                   "for packing it. Choose a cell to see its sum.");
        if (table_.step > 1)
            muted_text(ui,
                       fmt::format(
                           "Every weight is a multiple of {0}, so the rooms go up in steps of {0}.",
                           table_.step));
        muted_text(ui, "The last cell is the answer. Walking back from it finds the balls.");
    }

private:
    struct Spot {
        int row = 0;
        int room = 0;
    };

    int rows() const { return static_cast<int>(puzzle_.balls.size()); }
    int width() const { return static_cast<int>(table_.best[0].size()); }
    int cells() const { return rows() * width(); }
    int last_step() const override { return cells() + rows(); }
    int kilos(int row) const {
        return static_cast<int>(puzzle_.balls[row - 1].weight.whole_part());
    }
    /// Returns the weight of a row's ball in columns, which is also the unit of `Spot::room`.
    int weight(int row) const { return (kilos(row) + table_.step - 1) / table_.step; }
    bool walking_back() const { return step() > cells(); }
    bool packs(int row) const {
        return table_.best[row][table_.column_at[row]] !=
               table_.best[row - 1][table_.column_at[row]];
    }

    Spot current() const {
        if (!walking_back()) return {(step() - 1) / width() + 1, (step() - 1) % width()};
        const int row = rows() - (step() - cells() - 1);
        return {row, table_.column_at[row]};
    }

    Moment moment() const override {
        Moment now{{"best[no balls][any room] = 0",
                    "for each ball, and each room:", " if it does not fit: copy the cell above",
                    " else: max(above, value + above[room − kg])", "walk back from the last cell:",
                    " if it beats above: pack it, and room −= kg", " else: leave the ball out"},
                   0,
                   "best[0][any room]",
                   dollars({})};
        if (step() == 0) return now;
        const auto [row, room] = current();
        now.current_line = walking_back() ? (packs(row) ? 5 : 6) : (weight(row) > room ? 2 : 3);
        now.call = fmt::format("best[{}][{}]", row, room * table_.step);
        now.result = dollars(table_.best[row][room]);
        return now;
    }

    void draw_picture(Ui& ui, Rect area) override {
        const Rect viewport = area;
        area = area.centred(std::min(area.width, 12 * unit + 8 * unit * to_float(width())),
                            std::min(area.height, 6 * unit * to_float(rows() + 2)));
        const float label_width = 11 * unit;
        const Point magnified{label_width + control_height * to_float(width()),
                              4 * unit * to_float(rows() + 2)};
        const Lens lens{ui, viewport, area, (area.width - label_width) / to_float(width()),
                        magnified};
        area = lens.board();
        const Rect labels = area.cut_left(label_width, unit / 2);
        const auto cell = [&](Spot spot) {
            return area.row(spot.row + 1, rows() + 2, 2).column(spot.room, width(), 2);
        };
        const auto write = [&](Rect box, const std::string& text, Rgb ink) {
            ui.paint.scaled_text(
                box.centred(box.width - 4, std::min(box.height, line_height(TextSize::Body))), text,
                ink);
        };

        write(labels.row(0, rows() + 2, 2), "Room", ui.theme.muted);
        write(labels.row(1, rows() + 2, 2), "No balls", ui.theme.muted);
        for (int room = 0; room < width(); ++room)
            write(cell({-1, room}), std::to_string(room * table_.step), ui.theme.muted);
        for (int row = 1; row <= rows(); ++row) {
            const Rect label = labels.row(row + 1, rows() + 2, 2);
            const bool left_out = walking_back() && row >= current().row && !packs(row);
            ui.paint.fill(label, left_out ? ui.theme.control : ball_colour(row - 1), corner / 2);
            write(label.inset(2, 0),
                  fmt::format("{}: ", row) + dollars(puzzle_.balls[row - 1].value) +
                      (puzzle_.weighted() ? fmt::format(" · {} kg", kilos(row)) : ""),
                  left_out ? ui.theme.muted : ball_lettering);
        }

        for (int row = 0; row <= rows(); ++row) {
            for (int room = 0; room < width(); ++room) {
                const int number = (row - 1) * width() + room + 1;
                if (row > 0 && ui.hit_area({"cell", number},
                                           fmt::format("Table {},{}", row, room * table_.step),
                                           cell({row, room}))
                                   .clicked)
                    seek(number);
                if (row > 0 && number <= step() && ui.mirror_state())
                    ui.mirror_state()->detail = dollars(table_.best[row][room]);
                const bool lit = step() > 0 && (walking_back() ? row >= current().row &&
                                                                     room == table_.column_at[row]
                                                               : number == step());
                ui.paint.fill(cell({row, room}),
                              lit                ? ui.theme.accent
                              : number <= step() ? ui.theme.control
                                                 : ui.theme.background,
                              3);
                if (number <= step())
                    write(cell({row, room}), to_string(table_.best[row][room]),
                          lit ? ui.theme.on_accent : ui.theme.text);
            }
        }
        if (step() == 0) return;
        const auto [row, room] = current();
        ui.paint.outline(cell({row - 1, room}), ui.theme.text, 3, 2);
        if (weight(row) <= room)
            ui.paint.outline(cell({row - 1, room - weight(row)}), ui.theme.star, 3, 2);
    }

    Message status() const override {
        if (step() == 0)
            return {
                "With no balls, any sack is worth nothing. Press play to add them one at a time."};
        const auto [row, room] = current();
        const Decimal without = table_.best[row - 1][room];
        if (walking_back()) {
            const std::string end = row == 1 ? fmt::format(" That makes the best sack, {}.",
                                                           dollars(table_.best.back().back()))
                                             : "";
            if (packs(row))
                return {
                    fmt::format(
                        "This beats the {} above it, so ball {} is packed. That leaves room {}.{}",
                        dollars(without), row, table_.column_at[row - 1] * table_.step, end),
                    Tone::Good};
            return {fmt::format("The cell above is the same, so ball {} stays out.{}", row, end)};
        }
        if (weight(row) > room)
            return {fmt::format("Ball {} does not fit in room {}, so copy {} from above.", row,
                                room * table_.step, dollars(without))};
        const Decimal rest = table_.best[row - 1][room - weight(row)];
        const Decimal value = puzzle_.balls[row - 1].value;
        return {fmt::format("Room {}: without ball {}, {}. With it, {} + {} = {}. Keep {}.",
                            room * table_.step, row, dollars(without), dollars(value),
                            dollars(rest), dollars(value + rest), dollars(table_.best[row][room]))};
    }

    knapsack::Puzzle puzzle_;
    knapsack::Table table_;
};

}  // namespace

std::unique_ptr<Activity> make_best_table(const Services& services, knapsack::Puzzle puzzle,
                                          knapsack::Table table) {
    return std::make_unique<BestTable>(services, std::move(puzzle), std::move(table));
}

}  // namespace parlour::ui
