#include "base/text.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/ball/view/screens.hpp"
#include "view/step_through.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

/// Each call of the search takes two steps: it finds the middle, and it acts on the reply. Then the
/// calls return, one a step.
class BinarySearch final : public StepThrough {
public:
    BinarySearch(const Services& services, const ball::Puzzle& puzzle)
        : StepThrough(services), game_(perfect_game(puzzle)) {}

    std::string subtitle() const override {
        return fmt::format("Binary search of {} boxes", group_digits(game_.puzzle().boxes));
    }
    std::vector<Score> scores() const override {
        return {counted(replies(), "Guess", "Guesses"),
                {"Par", std::to_string(par(game_.puzzle()))}};
    }

    void draw_side(Ui& ui) override {
        heading(ui, "The idea");
        muted_text(
            ui,
            "Whichever way a reply points, the middle box leaves at most half. So each doubling "
            "of the boxes costs one more guess.");
        heading(ui, "Its guesses");
        if (replies() == 0) muted_text(ui, "None yet.");
        for (int number = 1; number <= replies(); ++number)
            draw_ball_guess(ui, game_, number, false);
    }

private:
    int calls() const { return game_.move_count(); }
    int last_step() const override { return 3 * calls() - 2; }
    bool unwinding() const { return step() >= 2 * calls(); }
    int replies() const { return std::min((step() + 1) / 2, calls()); }
    /// Returns the depth of the running call. The outermost call has depth 0.
    int depth() const { return unwinding() ? last_step() - step() : step() / 2; }
    bool has_reply() const { return depth() < replies(); }
    Range range() const { return game_.states()[depth()].possible; }
    int middle() const { return game_.moves()[depth()].box; }
    ball::Answer answer() const { return game_.states()[depth() + 1].answer.value(); }

    Moment moment() const override {
        constexpr std::array line_of_answer{3, 2, 4};
        return {{"find(low, high):", " middle = (low + high) ÷ 2, rounded down",
                 " if the ball is in middle: return middle",
                 " if middle is too low: return find(middle + 1, high)",
                 " otherwise: return find(low, middle − 1)"},
                has_reply() ? line_of_answer.at(static_cast<std::size_t>(answer())) : 1,
                fmt::format("find({}, {})", range().low, range().high),
                replies() == calls() ? fmt::format("box {}", game_.moves().back().box) : ""};
    }

    void draw_picture(Ui& ui, Rect area) override {
        Rect rungs = area.cut_top(std::min(area.height, 5 * unit * to_float(calls())));
        const Rect labels = rungs.cut_left(std::min(17 * unit, rungs.width * 0.35F), unit);
        const int shown = std::min(step() / 2 + 1, calls());
        rungs.height *= to_float(std::min(replies() + 1, calls())) / to_float(calls());
        draw_guess_by_guess(ui, rungs.inset(1.5F * unit, 0), game_, replies());
        for (int call = 0; call < shown; ++call) {
            const Rect row = labels.row(call, calls(), 0);
            const Range left = game_.states()[call].possible;
            ui.paint.scaled_text(
                row.centred(row.width, std::min(row.height, line_height(TextSize::Body))),
                fmt::format("find({}, {})", left.low, left.high),
                call == depth() ? ui.theme.accent : ui.theme.muted);
        }
    }

    Message status() const override {
        if (unwinding())
            return {fmt::format("This call passes back the answer that it was given: box {}.",
                                game_.moves().back().box),
                    Tone::Good};
        if (!has_reply())
            return {fmt::format("{} left. The middle of {} and {} is {}.",
                                count_of(range().size(), "box is", "boxes are"), range().low,
                                range().high, middle())};
        if (answer() == ball::Answer::Correct)
            return {fmt::format("The ball is in box {}, after {}.", middle(),
                                count_of(calls(), "guess", "guesses")),
                    Tone::Good};
        const Range rest = game_.states()[depth() + 1].possible;
        return {fmt::format("Box {} is too {}, so ask the same of {} to {}.", middle(),
                            answer() == ball::Answer::ToTheLeft ? "low" : "high", rest.low,
                            rest.high)};
    }

    BallGame game_;
};

}  // namespace

std::unique_ptr<Activity> make_binary_search(const Services& services, const ball::Puzzle& puzzle) {
    return std::make_unique<BinarySearch>(services, puzzle);
}

}  // namespace parlour::ui
