#include "games/knapsack/view/balls.hpp"
#include "games/knapsack/view/jobs.hpp"
#include "games/knapsack/view/screens.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {
namespace {

/// The fields and the sliders edit the same copy of the puzzle.
class KnapsackWorkbench final : public Workbench {
public:
    KnapsackWorkbench(const Services& services, knapsack::Puzzle puzzle)
        : services_(services), puzzle_(std::move(puzzle)) {
        widen_sliders();
        fill_fields();
    }

    void draw(Ui& ui) override {
        if (draw_sliders(ui)) fill_fields();
        heading(ui, "Or type them");
        bool typed = false;
        for (int index = 0; index < std::ssize(fields_); ++index) {
            constexpr std::array names{"Values", "Weights", "Capacity"};
            typed |= text_field(ui, {"typed", index}, names.at(index), fields_.at(index),
                                bench_row(ui, names.at(index)),
                                {.example = index == 1 ? "1 each" : "", .size = TextSize::Small})
                         .edited;
        }
        if (typed) read_fields();
    }

    Result<GameRecord> game(Random /*random*/) const override {
        if (refusal_) return fail(*refusal_);
        return unless_it_counts(unplayed<knapsack::Rules>(puzzle_), services_.log);
    }

private:
    static int whole(Decimal number) {
        return static_cast<int>(std::min<std::int64_t>(number.whole_part(), 1'000'000));
    }

    /// Only typing widens the sliders, so that a slider's scale stays put while it is dragged.
    void widen_sliders() {
        top_capacity_ = std::max(30, whole(puzzle_.capacity));
        top_value_ =
            std::max(50, whole(std::ranges::max(puzzle_.balls, {}, &knapsack::Ball::value).value));
        top_weight_ = std::max(
            15, whole(std::ranges::max(puzzle_.balls, {}, &knapsack::Ball::weight).weight));
    }

    void fill_fields() {
        auto& [values, weights, capacity] = fields_;
        values.text = weights.text = "";
        for (const knapsack::Ball& ball : puzzle_.balls) {
            const std::string comma = values.text.empty() ? "" : ", ";
            values.text += comma + to_string(ball.value);
            if (puzzle_.weighted()) weights.text += comma + to_string(ball.weight);
        }
        capacity.text = to_string(puzzle_.capacity);
        use(knapsack::within_limits(puzzle_));
    }

    void read_fields() {
        const auto& [values, weights, capacity] = fields_;
        use(knapsack::parse_puzzle(values.text, weights.text, capacity.text));
    }

    void use(const Result<knapsack::Puzzle>& wanted) {
        const Result<knapsack::Puzzle> puzzle = wanted.and_then(knapsack::playable);
        refusal_ = puzzle ? std::nullopt : std::optional{puzzle.error()};
        if (!puzzle) return;
        if (std::exchange(puzzle_, *puzzle) != *puzzle) widen_sliders();
        charting_ = services_.jobs.start(knapsack::ChartCapacities{puzzle_, top_capacity_},
                                         [this, charted = puzzle_](knapsack::CapacityChart chart) {
                                             charted_ = charted;
                                             chart_ = std::move(chart);
                                         });
    }

    bool draw_sliders(Ui& ui) {
        bool moved = false;
        if (int capacity = whole(puzzle_.capacity);
            bench_slider(ui, "capacity", "Capacity", capacity, {1, top_capacity_})) {
            puzzle_.capacity = Decimal::whole(capacity);
            moved = true;
        }
        if (auto count = static_cast<int>(puzzle_.balls.size());
            bench_slider(ui, "count", "Balls", count, {1, knapsack::most_playable_balls})) {
            puzzle_.balls.resize(count, {Decimal::whole(1)});
            moved = true;
        }
        const Columns table{
            ui, "balls", {(ui.compact() ? 7.5F : 8) * unit, 0, 0}, {unit, unit / 2}};
        for (const std::string_view title : {"", "Value, in $", "Weight, in kg"}) {
            ImGui::TableNextColumn();
            row_label(ui, title, ui.room().width, 2 * unit);
        }
        for (int index = 0; index < std::ssize(puzzle_.balls); ++index) {
            const std::string name = fmt::format("Ball {}", index + 1);
            const auto edit = [&](std::string_view key, Decimal& number, Range range) {
                ImGui::TableNextColumn();
                int value = whole(number);
                if (!slider(ui, {key, index}, fmt::format("{} {}", name, key), value, range))
                    return;
                number = Decimal::whole(value);
                moved = true;
            };
            ImGui::TableNextColumn();
            Rect label = ui.reserve(ui.tall_enough(3.25F * unit), 0);
            ui.paint.disc(label.cut_left(1.5F * unit, unit / 2).centre(), 0.75F * unit,
                          ball_colour(index));
            ui.paint.text(label, name, {ui.theme.muted, TextSize::Small, Weight::Bold});
            edit("value", puzzle_.balls[index].value, {0, top_value_});
            edit("weight", puzzle_.balls[index].weight, {1, top_weight_});
        }
        return moved;
    }

    /// Dims the balls that are not in `sack`. If `sack` is null, no ball is dimmed.
    void draw_balls(Ui& ui, Rect area, const knapsack::Choice* sack) const {
        const auto count = static_cast<int>(charted_.balls.size());
        const Packing places = Packing::best(area, count, 6 * unit);
        for (int ball = 0; ball < count; ++ball) {
            const Rect slot = places.centred_cell(ball).inset(1);
            const bool left_out = sack && std::ranges::count(*sack, ball) == 0;
            ui.paint.disc(slot.centre(), slot.width / 2,
                          left_out ? ui.theme.control : ball_colour(ball));
            if (slot.width >= 3 * unit)
                ui.paint.scaled_text(slot.centred(slot.width * 0.8F, 2 * unit),
                                     knapsack::dollars(charted_.balls[ball].value),
                                     left_out ? ui.theme.muted : ball_lettering);
        }
        if (sack)
            ui.paint.add_to_scene(Role::Area, area, "In the best sack",
                                  {knapsack::describe(*sack)});
    }

    void draw_outcome(Ui& ui) const override {
        const int capacity = whole(charted_.capacity);
        Plot best{"The best sack, in $", {}, "capacity", capacity};
        Plot lost{"Lost by grabbing the best-looking, in $", {}, "capacity", capacity};
        const auto height = [](Decimal value) {
            return to_float(value.millionths) / to_float(Decimal::one);
        };
        for (std::size_t room = 0; room < chart_.best.size(); ++room) {
            best.values.push_back(height(chart_.best[room]));
            lost.values.push_back(height(chart_.best[room] - chart_.greedy[room]));
        }
        bool related = false;
        bool hidden = false;
        for (const auto& [played, counts_once] : puzzles_in_play<knapsack::Rules>(
                 services_.log, {knapsack::top_few_kind, knapsack::weights_kind})) {
            const auto shared =
                std::ranges::count_if(played.balls, [&](const knapsack::Ball& ball) {
                    return std::ranges::count(charted_.balls, ball) > 0;
                });
            if (2 * shared <= std::ssize(played.balls)) continue;
            related = true;
            hidden |= counts_once;
            best.withheld = lost.withheld = whole(played.capacity);
        }
        // The best sack is hidden if it would give away much of the answer to a game in play.
        draw_balls(ui, ui.reserve(8 * unit), related ? nullptr : &chart_.best_sack);
        if (hidden) return muted_text(ui, too_near_one_that_counts);
        stat_row(ui, "The best sack",
                 best.withheld == capacity
                     ? withheld_answer
                     : knapsack::dollars(total_of(chart_.best_sack, charted_).value));
        ui.gap(unit);
        bench_plot(ui, "best", best);
        bench_plot(ui, "lost", lost);
    }

    Services services_;
    knapsack::Puzzle puzzle_;
    std::optional<Error> refusal_;
    std::array<TextField, 3> fields_;
    int top_capacity_ = 0;
    int top_value_ = 0;
    int top_weight_ = 0;
    platform::Job charting_;
    /// The last chart stays on screen until the next is ready.
    knapsack::Puzzle charted_;
    knapsack::CapacityChart chart_;
};

}  // namespace

std::unique_ptr<Workbench> make_knapsack_workbench(const Services& services,
                                                   std::string_view code) {
    return std::make_unique<KnapsackWorkbench>(
        services, decode<knapsack::Rules>(code).value_or(knapsack::handout_puzzle()));
}

}  // namespace parlour::ui
