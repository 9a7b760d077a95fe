#include "view/review.hpp"

#include <map>
#include <ranges>

#include "base/text.hpp"
#include "games/paint/view/jobs.hpp"
#include "games/paint/view/screens.hpp"
#include "games/paint/view/side.hpp"

namespace parlour::ui {
namespace {

class PaintReview final : public Review {
public:
    PaintReview(const Services& services, const PaintGame& game, Coach& coach,
                std::function<void(int)> retry)
        : Review(services), game_(game), coach_(coach), retry_(std::move(retry)) {}

    std::string subtitle() const override { return "Review"; }
    std::vector<Score> scores() const override {
        std::vector<Score> scores{counted(played(), "Move")};
        if (coach_.par()) scores.push_back(par_score(coach_.par()));
        return scores;
    }

    std::vector<Action> actions() override {
        const std::vector<int> flagged = flagged_steps();
        const auto next_mistake = [this, flagged] {
            const auto later = std::ranges::upper_bound(flagged, step());
            seek(later == flagged.end() ? flagged.front() : *later);
        };
        const auto retry = [this] {
            close();
            retry_(std::max(step() - 1, 0));
        };
        return {{"mistake", "Next Mistake", next_mistake, Shown::First,
                 flagged.empty() || flagged == std::vector{step()} ? Look::Disabled : Look::Plain},
                {"retry", step() == 0 ? "Retry from Start" : "Retry This Move", retry, Shown::First,
                 step() <= played() ? Look::Main : Look::Disabled}};
    }

    float inset_aspect_ratio() const override {
        return to_float(game_.puzzle().size.columns) / to_float(game_.puzzle().size.rows);
    }
    void draw_inset(Ui& ui, Rect area) override {
        draw_thumbnail(ui, area.inset(1), *game_.puzzle().target);
    }

    void draw_side(Ui& ui) override {
        draw_target(ui, *game_.puzzle().target, 26 * unit);
        heading(ui, "Your moves");
        if (played() == 0) muted_text(ui, "You made none.");
        for (int number = 1; number <= played(); ++number) {
            step_row(ui, move_row_height(ui, game_.moves()[number - 1]), number);
            draw_move(ui, number, game_.moves()[number - 1], palette(), lost_by(number));
        }
    }

private:
    const paint::Palette& palette() const { return game_.state().palette(); }
    std::string move_in_words(const paint::Move& move) const { return describe(move, palette()); }
    int played() const { return static_cast<int>(game_.moves().size()); }
    bool proven() const { return coach_.par() && coach_.par()->proven(); }
    /// Returns the mistake from which the game on the right branches: the one that is shown, or
    /// else the first. Returns 0 if there is none.
    int branch() const {
        if (step() >= 1 && is_mistake(step())) return step();
        for (int number = 1; number <= played(); ++number) {
            if (is_mistake(number)) return number;
        }
        return 0;
    }

    /// Returns the game that the review recommends, which is the player's own until it goes wrong.
    std::vector<paint::Move> recommended() const {
        const int kept = branch() > 0 ? branch() - 1 : played();
        const paint::Solution* rest = coach_.analysis().from(game_.states()[kept]);
        const bool all_judged =
            std::ranges::all_of(std::views::iota(1, kept + 1),
                                [this](int number) { return lost_by(number).has_value(); });
        if (!rest || !all_judged)
            return coach_.par() ? coach_.par()->moves : std::vector<paint::Move>{};
        std::vector<paint::Move> moves{game_.moves().begin(), game_.moves().begin() + kept};
        const std::vector<paint::Move>& finish =
            better_.contains(branch()) ? better_.at(branch()) : rest->moves;
        moves.insert(moves.end(), finish.begin(), finish.end());
        return moves;
    }

    std::optional<int> lost_by(int number) const {
        return coach_.analysis().moves_lost(game_.states()[number - 1], game_.states()[number]);
    }

    int last_step() const override {
        return std::max(played(), coach_.par() ? coach_.par()->length() : 0);
    }

    bool is_mistake(int number) const override { return number <= played() && lost_by(number) > 0; }

    void draw_step(Ui& ui, Rect area) override {
        coach_.update(game_, played(), false);
        const float gap = ui.margin();
        const bool mistaken = step() >= 1 && is_mistake(step());
        if (branch() > 0) look_for_better(branch());
        const BoardLayout yours = draw_game(ui, area.column(0, 2, gap), "Your game", game_.moves(),
                                            mistaken ? dark_theme.problem : dark_theme.accent);
        if (better_.contains(step()))
            outline_selection(ui.paint, yours, better_.at(step()).front().where, dark_theme.star);
        const std::vector<paint::Move> best = recommended();
        const std::string_view title = proven() && std::ssize(best) > coach_.par()->length()
                                           ? "The best finish"
                                           : "A perfect game";
        draw_game(ui, area.column(1, 2, gap), proven() ? title : "The best known game", best,
                  mistaken ? dark_theme.star : dark_theme.accent);
    }

    void look_for_better(int number) {
        if (better_.contains(number) || std::exchange(looking_at_, number) == number) return;
        const paint::Board& position = game_.states()[number - 1];
        looking_ = services().jobs.start(
            paint::FindNearest{game_.moves()[number - 1], position, *game_.puzzle().target,
                               *coach_.analysis().from(position)},
            [this, number](std::vector<paint::Move> finish) {
                better_[number] = std::move(finish);
            });
    }

    BoardLayout draw_game(Ui& ui, Rect area, std::string_view title,
                          std::span<const paint::Move> moves, Rgb outline) const {
        const std::size_t shown = std::min<std::size_t>(step(), moves.size());
        const paint::Board board = painted(game_.states().front(), moves.first(shown));
        area.cut_top(5.5F * unit + number_margin);
        area.cut_left(number_margin);
        const BoardLayout layout = BoardLayout::fit(ui.paint, area, board.size());
        const float overhang = ui.compact() ? number_margin : 0;
        Rect caption{area.x - overhang, layout.area.y - 5.5F * unit - number_margin,
                     area.width + overhang, 5 * unit};
        ui.paint.text(caption.cut_top(3 * unit), title,
                      {ui.theme.text, TextSize::Body, Weight::Bold, Align::Centre});
        ui.paint.text(caption, fmt::format("Move {} of {}", shown, moves.size()),
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
        ui.paint.add_to_scene(Role::Area, layout.area, title);
        number_lines(ui, layout, board.size());
        draw_cells(ui.paint, layout, board, {ui.settings[symbols_setting]});
        if (shown > 0 && std::cmp_equal(shown, step()))
            outline_selection(ui.paint, layout, moves[shown - 1].where, outline);
        return layout;
    }

    Message summary() const {
        if (played() == 0)
            return {"Press play, or step forward, to watch the answer being painted on the right."};
        const auto checked = std::ranges::count_if(
            game_.states(), [&](const paint::Board& board) { return coach_.is_analysed(board); });
        if (provable(game_.puzzle().size) &&
            (coach_.searching() || (coach_.can_judge() && checked <= played())))
            return {fmt::format("Checking your moves… {} of {}",
                                std::max<std::ptrdiff_t>(checked - 1, 0), played())};
        for (int number = 1; number <= played(); ++number) {
            if (!lost_by(number))
                return {
                    "This board is too hard to judge every move. Step through to compare the two "
                    "games."};
        }
        const auto costly_moves = std::ssize(flagged_steps());
        if (costly_moves == 0) return {"None of your moves was wasted.", Tone::Good};
        return {fmt::format(
            "You made {}. Press Next Mistake, or play to watch a perfect game on the right.",
            count_of(costly_moves, "mistake"))};
    }

    Message status() const override {
        if (step() == 0) return summary();
        if (step() > played()) {
            const std::vector<paint::Move> best = recommended();
            return {fmt::format("Move {} of the game on the right: {}.", step(),
                                move_in_words(best.at(step() - 1)))};
        }
        const std::optional<int> lost = lost_by(step());
        if (!lost)
            return {fmt::format("Move {}: {}.", step(), move_in_words(game_.moves()[step() - 1]))};
        const int finish = step() + coach_.analysis().from(game_.states()[step()])->length();
        if (lost == 0)
            return {fmt::format("Move {} was as good as any: the best finish stayed at {}.", step(),
                                finish),
                    Tone::Good};
        const std::string cost =
            fmt::format("Move {} cost {}.", step(),
                        lost == 1 ? "an extra move" : count_of(*lost, "extra move"));
        if (!better_.contains(step())) return {cost, Tone::Problem};
        const std::vector<paint::Move>& better = better_.at(step());
        return {fmt::format("{} {} Better was {}.", cost,
                            why_ground_was_lost(game_.moves()[step() - 1],
                                                game_.states()[step() - 1], better),
                            move_in_words(better.front())),
                Tone::Problem};
    }

    const PaintGame& game_;
    Coach& coach_;
    std::function<void(int)> retry_;
    /// Each of the player's mistakes has, under its number, the best finish from just before it.
    std::map<int, std::vector<paint::Move>> better_;
    int looking_at_ = 0;
    platform::Job looking_;
};

}  // namespace

std::unique_ptr<Activity> make_paint_review(const Services& services, const PaintGame& game,
                                            Coach& coach, std::function<void(int)> retry) {
    return std::make_unique<PaintReview>(services, game, coach, std::move(retry));
}

}  // namespace parlour::ui
