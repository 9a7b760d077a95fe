#include "view/review.hpp"

#include "base/text.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/ball/view/screens.hpp"

namespace parlour::ui {
namespace {

class BallReview final : public Review {
public:
    BallReview(const Services& services, BallGame game) : Review(services), game_(std::move(game)) {
        seek(last_step());
    }

    std::string subtitle() const override { return "Review"; }
    std::vector<Score> scores() const override {
        return {counted(last_step(), "Guess", "Guesses"), {"Par", std::to_string(par())}};
    }

    void draw_side(Ui& ui) override {
        heading(ui, lying() ? "Guess by guess" : "The decision tree");
        muted_text(ui, lying()
                           ? "A thick bar has boxes that fit every answer, and a thin one those "
                             "that need a lie. The lie's arrow is red."
                           : "Each row is one more guess. Your path is lit; the other branches "
                             "show perfect halving. A box under the line takes more than par.");
        heading(ui, "Your guesses");
        for (int number = 1; number <= last_step(); ++number) {
            step_row(ui, guess_row_height, number);
            draw_ball_guess(ui, game_, number, is_mistake(number));
        }
    }

private:
    int par() const { return ball::par(game_.puzzle()); }
    bool lying() const { return game_.puzzle().temper == ball::Temper::Lying; }
    bool dodges() const { return game_.puzzle().temper != ball::Temper::Plain; }
    bool is_mistake(int number) const override { return was_mistake(game_, number); }
    int last_step() const override { return static_cast<int>(game_.moves().size()); }

    void draw_step(Ui& ui, Rect area) override {
        ui.paint.fill(area, ui.theme.panel, 2 * corner);
        area = area.inset(ui.margin());
        if (lying()) return draw_guess_by_guess(ui, area.inset(2 * unit, 0), game_, step());
        const int boxes = game_.puzzle().boxes;
        const Rect depths = area.cut_left(3 * unit, unit);
        draw_range_bar(ui, area.cut_bottom(unit, unit), game_, step());

        const std::vector<ball::TreeNode> tree =
            ball::decision_tree(boxes, game_.moves().first(step()));
        const int levels =
            std::max(par() + 1, std::ranges::max(tree, {}, &ball::TreeNode::depth).depth);
        const float pitch = area.height / to_float(levels);
        const auto place = [&](int box) {
            return area.at((to_float(box) - 0.5F) / to_float(boxes),
                           (to_float(tree[box].depth) - 0.5F) / to_float(levels));
        };
        for (int depth = 1; depth <= levels && pitch >= 2 * unit; ++depth) {
            ui.paint.text({depths.x, area.y + pitch * to_float(depth - 1), depths.width, pitch},
                          std::to_string(depth), {ui.theme.muted, TextSize::Small});
        }
        const Rect par_line{area.x, area.y + pitch * to_float(par()), area.width, 1};
        ui.paint.fill(par_line, ui.theme.muted);
        ui.paint.text({depths.x, par_line.y - unit, depths.width + unit, 2 * unit},
                      pitch >= 4 * unit ? "par" : "",
                      {ui.theme.text, TextSize::Small, Weight::Bold});

        for (int box = 1; box <= boxes; ++box) {
            if (tree[box].parent > 0)
                ui.paint.line({place(tree[box].parent), place(box)},
                              tree[box].played ? ui.theme.accent : ui.theme.line,
                              tree[box].played ? 3 : 1);
        }
        // A node has the room of the boxes under it, so the upper ones can be numbered in any tree.
        std::vector<int> under(boxes + 1);
        for (int box = 1; box <= boxes; ++box) {
            for (int above = box; above > 0; above = tree[above].parent) ++under[above];
        }
        for (const bool played : {false, true}) {
            for (int box = 1; box <= boxes; ++box) {
                if (tree[box].played != played) continue;
                const float room =
                    played ? 5 * unit : area.width * to_float(under[box] + 1) / to_float(boxes);
                draw_node(ui, place(box),
                          std::clamp(std::min(room, pitch) * 0.42F, 1.5F, 2.25F * unit), box,
                          tree[box]);
            }
        }
    }

    void draw_node(Ui& ui, Point centre, float radius, int box, const ball::TreeNode& node) const {
        const bool late = node.depth > par();
        const bool numbered = radius >= 1.25F * unit;
        Rgb face = numbered ? ui.theme.control_hover : ui.theme.muted;
        if (late) face = ui.theme.problem;
        if (node.played) face = late ? ui.theme.problem : ui.theme.accent;
        ui.paint.disc(centre, numbered || node.played ? radius : std::min(radius, 3.0F), face);
        if (numbered)
            ui.paint.scaled_text(Rect::around(centre, radius * 1.6F, radius * 1.2F),
                                 std::to_string(box),
                                 late || node.played ? ui.theme.on_accent : ui.theme.text);
        if (node.played && is_mistake(node.depth))
            ui.paint.circle(centre, radius + 3, ui.theme.problem, 2);
    }

    Message status() const override {
        if (step() == 0)
            return {fmt::format(
                "{} finds any of {} boxes within {}. Step forward to see your game.",
                lying() ? "Perfect play" : "Halving", group_digits(game_.puzzle().boxes),
                count_of(par(), "guess", "guesses"))};
        const ball::State& before = game_.states()[step() - 1];
        const ball::State& after = game_.states()[step()];
        std::string guess =
            fmt::format("Guess {}, box {}, ", step(), game_.moves()[step() - 1].box);
        if (after.answer == ball::Answer::Correct) {
            guess += "found the ball.";
        } else if (lying()) {
            guess +=
                find_lie(game_) == step() ? "was answered with the lie." : "was answered truly.";
        } else {
            guess += fmt::format("cut {} to {}.", count_of(before.boxes_left(), "box", "boxes"),
                                 after.boxes_left());
        }
        const auto in_words = [](Range boxes) {
            return boxes.size() == 1 ? fmt::format("only box {}", boxes.low)
                                     : fmt::format("any box from {} to {}", boxes.low, boxes.high);
        };
        const std::optional<Range> safe = safe_guesses(game_.puzzle(), before);
        if (!is_mistake(step())) {
            if (safe) return {guess + " Par was still guaranteed.", Tone::Good};
            return {guess +
                    (dodges() ? " It lost no more ground." : " By then, making par needed luck.")};
        }
        if (!dodges())
            return {fmt::format("{} It left par to luck: {} kept it sure.", guess, in_words(*safe)),
                    Tone::Problem};
        const int needed = guesses_needed(before);
        return {fmt::format("{} It lost ground: {} would have finished in {}.", guess,
                            in_words(boxes_that_finish_in(before, needed)),
                            count_of(needed, "guess", "guesses")),
                Tone::Problem};
    }

    BallGame game_;
};

}  // namespace

std::unique_ptr<Activity> make_ball_review(const Services& services, const BallGame& game) {
    return std::make_unique<BallReview>(services, game);
}

}  // namespace parlour::ui
