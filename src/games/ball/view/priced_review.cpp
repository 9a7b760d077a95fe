#include "games/ball/solver/analysis.hpp"
#include "games/ball/view/box.hpp"
#include "games/ball/view/screens.hpp"
#include "view/review.hpp"

namespace parlour::ui {
namespace {

/// Shows, for each guess, what every box that could have been opened would have come to.
class PricedReview final : public Review {
public:
    PricedReview(const Services& services, BallGame game)
        : Review(services), game_(std::move(game)), costs_(game_.puzzle().prices) {
        const std::vector<int> flagged = flagged_steps();
        seek(flagged.empty() ? 1 : flagged.front());
    }

    std::string subtitle() const override { return "Review"; }
    std::vector<Score> scores() const override { return priced_scores(game_); }

    void draw_side(Ui& ui) override {
        heading(ui, "What simple rules pay");
        for (const ball::Habit habit : ball::all_habits)
            stat_row(ui, name_of(habit), fmt::format("${}", paid_by(habit, costs_)));
        heading(ui, "Your guesses");
        for (int number = 1; number <= last_step(); ++number) {
            step_row(ui, guess_row_height, number);
            draw_ball_guess(ui, game_, number, is_mistake(number));
        }
    }

private:
    int last_step() const override { return game_.move_count(); }
    bool is_mistake(int number) const override { return was_mistake(game_, number); }
    /// Returns the boxes that were left to choose from.
    Range choices() const { return game_.states()[std::max(step() - 1, 0)].possible; }

    void draw_step(Ui& ui, Rect area) override {
        ui.paint.fill(area, ui.theme.panel, 2 * corner);
        area = area.inset(ui.margin());
        ui.paint.text(area.cut_top(2.5F * unit, unit / 2),
                      "A box's price, then what the rest costs", {ui.theme.muted, TextSize::Small});
        const auto count = static_cast<int>(choices().size());
        area.height = std::min(area.height, 5 * unit * to_float(count));
        const Range run = choices();
        int longest = 0;
        for (auto box = static_cast<int>(run.low); box <= run.high; ++box)
            longest = std::max(longest, costs_.starting_with(run, box));
        for (int index = 0; index < count; ++index)
            draw_choice(ui, area.row(index, count, 2), static_cast<int>(run.low) + index, longest);
    }

    void draw_choice(Ui& ui, Rect row, int box, int longest) const {
        const int total = costs_.starting_with(choices(), box);
        const bool best = total == costs_.of(choices());
        const bool played = step() > 0 && game_.moves()[step() - 1].box == box;
        const Rgb ink = best ? ui.theme.accent : played ? ui.theme.problem : ui.theme.muted;
        ui.add_spoken_text(
            row, fmt::format("Box {}: ${}, and ${} in all", box, costs_.price(box), total));
        if (played) ui.paint.outline(row.inset(-2, -1), ink, corner / 2, 2);

        const auto label = [&](Rect place, const std::string& text, Rgb colour) {
            ui.paint.scaled_text(
                place.centred(place.width, std::min(place.height, line_height(TextSize::Body))),
                text, colour);
        };
        label(row.cut_left(7 * unit), fmt::format("Box {}", box), ink);
        label(row.cut_right(6 * unit), fmt::format("${}", total), ink);
        Rect bar = row.part(0, 0.15F, to_float(total) / to_float(longest), 0.7F);
        ui.paint.fill(bar, best ? ui.theme.accent : ui.theme.line, 3);
        const Rect price = bar.cut_left(bar.width * to_float(costs_.price(box)) / to_float(total));
        ui.paint.fill(price, art::cardboard, 3);
        if (price.width >= 3 * unit)
            label(price, fmt::format("${}", costs_.price(box)), art::BoxLook{}.lettering);
    }

    Message status() const override {
        if (step() == 0)
            return {fmt::format(
                "Starting with box {}, ${} is sure to be enough. Step forward to see your game.",
                costs_.best_box(choices()), costs_.par())};
        const int box = game_.moves()[step() - 1].box;
        const std::string guess = fmt::format("Box {} cost ${}", box, costs_.price(box));
        if (step() == last_step()) return {guess + ", and had the ball.", Tone::Good};
        const Range left = game_.states()[step()].possible;
        const std::string effect = fmt::format("{}, and left {}, at ${}.", guess,
                                               ball::describe_run(left), costs_.of(left));
        if (!is_mistake(step())) return {effect + " No box was better.", Tone::Good};
        return {fmt::format("{} Box {} would have saved ${}.", effect, costs_.best_box(choices()),
                            costs_.starting_with(choices(), box) - costs_.of(choices())),
                Tone::Problem};
    }

    BallGame game_;
    ball::Costs costs_;
};

}  // namespace

std::unique_ptr<Activity> make_priced_review(const Services& services, const BallGame& game) {
    return std::make_unique<PricedReview>(services, game);
}

}  // namespace parlour::ui
