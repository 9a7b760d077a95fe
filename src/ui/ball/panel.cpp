#include "base/text.hpp"
#include "games/ball/rules/analysis.hpp"
#include "games/replay.hpp"
#include "ui/art/box.hpp"
#include "ui/ball/parts.hpp"
#include "ui/panels.hpp"

namespace parlour::ui {
namespace {

class BallActivity final : public Activity {
public:
    void new_game() { start(game_.puzzle().boxes); }

    std::string subtitle() const override {
        return (origin().name.empty() ? "" : origin().name + " · ") +
               count_of(game_.puzzle().boxes, "box", "boxes") +
               (game_.puzzle().sly ? " · sly ball" : "");
    }
    std::vector<Score> scores() const override {
        return {{"Guesses", std::to_string(game_.state().guesses)},
                {"Par", std::to_string(ball::par(game_.puzzle().boxes))}};
    }
    std::vector<Action> actions() override {
        const auto hint = [this] {
            game_.mark_assisted();
            notify("Hint: " + hint_text(game_.puzzle(), game_.state()));
            shelf_.point_out(ball::middle_of(game_.state().possible));
        };
        return {new_game_action([this] { new_game(); }),
                hint_action(hint, game_.playing() ? Look::Plain : Look::Disabled)};
    }

    std::optional<ResultCard> result() override {
        if (game_.playing()) return std::nullopt;
        const Grade grade = ball::grade(game_.puzzle(), game_.states(), game_.moves());
        constexpr std::array verdicts{"That is over par.",
                                      "Within par, but by luck: it could have taken longer.",
                                      "Your plan was sure to make par, wherever the ball was."};
        return ResultCard{
            Rating{grade, game_.assisted()},
            "Found it!",
            fmt::format("Box {}, in {}. {}", game_.state().possible.low, guesses(),
                        verdicts.at(static_cast<std::size_t>(grade) - 1)),
            {{"Play Again", [this] { new_game(); }}, {"Review", [this] { review(); }}}};
    }

    Help help() const override {
        return {{"One box hides a ball. Click a box to open it.",
                 "A miss tells you which side of the ball you were on.",
                 "Good play finds it within par, wherever it is."},
                {{"Arrows, Space", "Choose a box; open it"}, {"H", "Hint"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        if (const auto guess = shelf_.draw(ui, area, game_)) play(*guess);
    }

    void draw_side(Ui& ui, Rect& column) override {
        heading(ui, column, "Boxes");
        if (choose(ui, "Boxes", column.cut_top(small_control_height, unit), {"10", "100", "Other"},
                   size_)) {
            if (size_ == Size::Other) {
                ui.focus.move_to("Number of boxes", Focus::By::Keyboard);
            } else {
                start(size_ == Size::Ten ? 10 : 100);
            }
        }
        if (size_ == Size::Other) draw_box_count(ui, column.cut_top(small_control_height, unit));
        const bool was_sly = sly_;
        toggle(ui, "Sly ball", column.cut_top(3.5F * unit), sly_);
        if (sly_ != was_sly) new_game();
        remark(
            ui, column,
            "A sly ball dodges to the larger side of every guess, so only perfect play makes par.");
        if (game_.playing()) remark(ui, column, "With hints, two stars is the most you can earn.");

        heading(ui, column, "Since you opened Parlour");
        figure(ui, column, "Games played", std::to_string(tally_.games));
        figure(ui, column, "Average guesses", tally_.average());
        column.cut_top(2 * unit);
        draw_history(ui, column);
    }

    std::optional<SavedGame> save() const override {
        SavedGame saved = write_down(game_, origin());
        saved.standing.par = ball::par(game_.puzzle().boxes);
        saved.standing.mode = mode_of(Kind::Ball, game_.puzzle().sly);
        if (saved.finished())
            saved.standing.stars =
                Rating{ball::grade(game_.puzzle(), game_.states(), game_.moves()), game_.assisted()}
                    .stars();
        return saved;
    }

    void review() override { open(make_ball_review(game_)); }

private:
    enum class Size { Ten, Hundred, Other };

    bool restore(const SavedGame& saved) override {
        auto replayed = replay<ball::Rules>(saved);
        if (!replayed) return false;
        game_ = std::move(*replayed);
        shelf_ = {};
        const int boxes = game_.puzzle().boxes;
        sly_ = game_.puzzle().sly;
        size_ = boxes == 10 ? Size::Ten : boxes == 100 ? Size::Hundred : Size::Other;
        typed_boxes_ = size_ == Size::Other ? std::to_string(boxes) : "";
        return true;
    }

    std::string guesses() const { return count_of(game_.state().guesses, "guess", "guesses"); }

    void start(int boxes) {
        game_ = BallGame{ball::random_puzzle(random_, boxes, sly_)};
        shelf_ = {};
        begin_game();
    }

    void play(ball::Guess guess) {
        if (game_.playing() && !game_.state().possible.contains(guess.box)) {
            notify(fmt::format(
                       "Box {} is already ruled out, so that costs no guess. Try a bright one.",
                       guess.box),
                   Tone::Problem);
        } else if (accepted(game_.play(guess)) && !game_.playing()) {
            tally_.add(game_.state());
        }
    }

    Message status() const override {
        if (!game_.playing())
            return {fmt::format("Correct! You got it in {}!", guesses()), Tone::Good};
        if (!game_.state().answer) return {"Click a box to look inside."};
        const ball::Answer answer = *game_.state().answer;
        return {fmt::format("{} Go {} than {}.", describe_miss(answer),
                            answer == ball::Answer::ToTheLeft ? "higher" : "lower",
                            game_.moves().back().box)};
    }

    void draw_box_count(Ui& ui, Rect row) {
        const Rect start_button = row.cut_right(8 * unit, unit);
        const FieldEvent field = number_field(
            ui, "Number of boxes", row, typed_boxes_, ball::box_count_range,
            {"2 to 1,000", !typed_boxes_.empty() && !ball::parse_box_count(typed_boxes_)});
        if (button(ui, "Start", start_button) || field.entered) {
            const Result<int> boxes = ball::parse_box_count(typed_boxes_);
            if (!accepted(boxes)) return;
            start(*boxes);
            ui.focus.clear();
        }
    }

    void draw_history(Ui& ui, Rect& column) const {
        heading(ui, column, "Your guesses");
        if (game_.moves().empty()) remark(ui, column, "None yet.");
        for (auto number = static_cast<int>(game_.moves().size()); number > 0; --number)
            draw_ball_guess(ui, column, game_, number, false);
    }

    Random random_ = Random::unpredictable();
    BallGame game_{ball::random_puzzle(random_, ball::default_boxes)};
    bool sly_ = false;
    Size size_ = Size::Ten;
    std::string typed_boxes_;
    Shelf shelf_;
    ball::Tally tally_;
};

void draw_ball_emblem(const Painter& paint, Rect square) {
    art::draw_box(paint, square.part(0.07F, 0.2F, 0.86F, 0.8F), {.open = 1, .has_ball = true});
}

}  // namespace

void make_ball_panel(Panel& panel, const Services& /*services*/) {
    panel.draw_emblem = draw_ball_emblem;
    panel.add("Play", std::make_unique<BallActivity>());
}

}  // namespace parlour::ui
