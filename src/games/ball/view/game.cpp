#include "base/text.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/ball/view/screens.hpp"
#include "games/ball/view/shelf_view.hpp"

namespace parlour::ui {
namespace {

class BallView final : public ShelfView {
public:
    explicit BallView(const Services& services) : ShelfView(services, ball::ball_kind) {}

    std::string subtitle() const override {
        constexpr std::array tempers{"", " · sly ball", " · lying ball"};
        return with_game_name(count_of(game().puzzle().boxes, "box", "boxes") +
                              tempers.at(static_cast<std::size_t>(temper())));
    }

    std::vector<Score> scores() const override {
        return {counted(game().state().guesses, "Guess", "Guesses"),
                {"Par", std::to_string(ball::par(game().puzzle()))}};
    }
    std::vector<Action> actions() override {
        const auto advise = [this] {
            return std::pair{best_box(game().state()), hint_text(game().puzzle(), game().state())};
        };
        return {new_game_action(), hint_about_box(advise)};
    }

    std::optional<ResultCard> result_card() override {
        if (game().playing()) return std::nullopt;
        constexpr std::array verdicts{"That is over par.",
                                      "Within par, but by luck: it could have taken longer.",
                                      "Your plan was sure to make par, wherever the ball was."};
        std::string detail =
            fmt::format("Box {}, in {}. {}", game().state().possible.low, guesses(),
                        verdicts.at(static_cast<std::size_t>(stars()->grade) - 1));
        if (const std::optional<int> lie = find_lie(game()))
            detail += fmt::format(" It lied at guess {}.", *lie);
        return make_result_card("Found it!", detail);
    }

    Help help() const override {
        return {{"One box hides a ball. Open boxes until you find it.",
                 temper() == ball::Temper::Lying
                     ? "A miss tells you which side the ball is on, but one answer may be a lie."
                     : "A miss tells you which side of the ball you were on.",
                 "Par counts only if your guesses were sure to make it, wherever the ball was."},
                keys()};
    }

    void draw_side(Ui& ui) override {
        const ball::Puzzle puzzle = game().puzzle();
        if (temper() != ball::Temper::Lying)
            offer_step_through(ui,
                               [this, puzzle] { show(make_binary_search(services(), puzzle)); });
        if (free_play()) draw_switches(ui);
        draw_history(ui);
    }

private:
    void draw_switches(Ui& ui) {
        const ball::Puzzle puzzle = game().puzzle();
        constexpr std::array sizes{10, 100};
        constexpr std::array<std::string_view, 3> labels{"10", "100", "Other"};
        heading(ui, "Boxes");
        if (const auto size = choose_index(
                ui, "boxes", "Boxes", labels,
                static_cast<int>(std::ranges::find(sizes, puzzle.boxes) - sizes.begin())))
            *size < std::ssize(sizes) ? hide_ball(sizes.at(*size), temper())
                                      : services().request(ToggleWorkbench{});
        if (ball::Temper wanted = temper();
            choose(ui, "ball", "Ball", {"Plain", "Sly", "Lying"}, wanted))
            hide_ball(wanted == ball::Temper::Lying
                          ? std::min(puzzle.boxes, ball::most_boxes_for_a_liar)
                          : puzzle.boxes,
                      wanted);
        constexpr std::array tempers{
            "A plain ball stays where it was put.",
            "A sly ball dodges to the larger side of every guess, so only perfect play makes par.",
            "A lying ball is sly, and may give one false answer. If it has, it may be in a dim "
            "box."};
        muted_text(ui, tempers.at(static_cast<std::size_t>(temper())));

        heading(ui, "Since you opened Parlour");
        stat_row(ui, "Games played", std::to_string(totals_.games));
        stat_row(ui, "Average guesses", totals_.average());
        ui.gap(2 * unit);
    }

    void first_game() override { hide_ball(ball::default_boxes, ball::Temper::Plain); }
    void new_game() override { hide_ball(game().puzzle().boxes, temper()); }
    ball::Temper temper() const { return game().puzzle().temper; }
    void on_found() override { totals_.add(game().state()); }
    void review() override { show(make_ball_review(services(), game())); }

    void hide_ball(int boxes, ball::Temper wanted) {
        Random random = services().random();
        start(ball::random_puzzle(random, boxes, wanted));
    }

    std::string guesses() const { return count_of(game().state().guesses, "guess", "guesses"); }

    Message guidance() const override {
        const std::string box = fmt::format("Box {}", best_box(game().state()));
        if (game().move_count() > 0) return {game_status().text, Tone::Plain, box};
        return {"One box hides a ball. Open the middle one: even a miss tells you where it is.",
                Tone::Plain, box};
    }

    Message game_status() const override {
        if (!game().playing())
            return {fmt::format("Correct! You got it in {}!", guesses()), Tone::Good};
        if (!game().state().answer)
            return {fmt::format("One box hides a ball. Open one, and you learn which way to go.{}",
                                temper() == ball::Temper::Lying ? " This ball may lie once." : "")};
        const ball::Answer answer = *game().state().answer;
        const bool low = answer == ball::Answer::ToTheLeft;
        const std::string go = direction();
        if (temper() == ball::Temper::Lying)
            return {fmt::format("The ball says: {} {}", go,
                                std::ranges::count(game().state().doubts, ball::Doubt::None) > 0
                                    ? "It may lie once, so the dim boxes are not ruled out."
                                    : "It has told its lie by now, so the rest will be true.")};
        // The handout's words are for Free play, and need the boxes in one row.
        if (wraps() || !free_play())
            return {fmt::format("Too {}! Go {}", low ? "low" : "high", go)};
        return {fmt::format("{} Go {}", describe_miss(answer), go)};
    }

    ball::Totals totals_;
};

}  // namespace

std::unique_ptr<PlayView> make_ball_view(const Services& services) {
    return std::make_unique<BallView>(services);
}

}  // namespace parlour::ui
