#include "view/review.hpp"

#include "base/text.hpp"
#include "games/change/solver/analysis.hpp"
#include "games/change/view/jobs.hpp"
#include "games/change/view/screens.hpp"
#include "games/change/view/way_view.hpp"

namespace parlour::ui {
namespace {

/// Replays the player's tray, above greedy's way and the best one.
class FewestReview final : public Review {
public:
    FewestReview(const Services& services, ChangeGame game)
        : Review(services), game_(std::move(game)) {
        const std::vector<int> flagged = flagged_steps();
        seek(flagged.empty() ? last_step() : flagged.front());
    }

    std::string subtitle() const override {
        return fmt::format("Review: {}¢ in the fewest coins", puzzle().amount);
    }
    std::vector<Score> scores() const override {
        return {{"Fewest", std::to_string(change::coin_count(game_.perfect().fewest))}};
    }

    void draw_side(Ui& ui) override {
        draw_greedy_verdict(ui, game_.perfect().greedy_failure, puzzle().coins, {});
        if (button(ui, "table", "See the Table")) show(make_fewest_table(services(), game_));
    }

private:
    const change::Puzzle& puzzle() const { return game_.puzzle(); }
    std::optional<std::int64_t> finish_after(int moves) const {
        return best_finish(puzzle(), game_.perfect(), game_.states()[moves].tray);
    }
    int last_step() const override {
        return static_cast<int>(game_.moves().size()) -
               (game_.outcome() == Outcome::GaveUp ? 1 : 0);
    }

    bool is_mistake(int move) const override {
        const auto before = finish_after(move - 1);
        const auto after = finish_after(move);
        return before && (!after || after > before);
    }

    void draw_step(Ui& ui, Rect area) override {
        const auto draw_row = [&](int index, std::string_view who,
                                  const std::optional<change::Way>& way) {
            const Rect inside = titled_card(
                ui, area.row(index, 3, ui.spacing()),
                way ? fmt::format("{}: {}", who, count_of(change::coin_count(*way), "coin"))
                    : fmt::format("{}: gets stuck", who));
            if (way)
                draw_way(ui,
                         inside.centred(inside.width, std::min(inside.height + unit,
                                                               (ui.compact() ? 7 : 10) * unit)),
                         *way, puzzle().coins, {});
        };
        draw_row(0, "Your tray", game_.states()[step()].tray);
        draw_row(1, "Greedy, always the largest that fits", game_.perfect().greedy);
        draw_row(2, "The best", game_.perfect().fewest);
    }

    Message status() const override {
        if (last_step() == 0) return {"You paid no coins. Compare greedy with the best."};
        if (step() == 0) return {"Step forward to see what each coin did to your best finish."};
        const change::Move& move = game_.moves()[step() - 1];
        if (std::holds_alternative<change::Check>(move)) {
            if (game_.states()[step()].outcome == Outcome::Won)
                return {"Your check was right: no way has fewer coins.", Tone::Good};
            return {"You checked, but fewer coins can do it."};
        }
        if (const auto* whole = std::get_if<change::Arrange>(&move))
            return {whole->undoes ? "You undid a move." : "You cleared the tray."};
        const auto* removed = std::get_if<change::RemoveCoin>(&move);
        const change::Cents added =
            change::value_of(game_.states()[step()].tray, puzzle().coins) -
            change::value_of(game_.states()[step() - 1].tray, puzzle().coins);
        const std::string what =
            fmt::format("{} {}¢", removed ? "Taking back" : "Adding", std::abs(added));
        if (!finish_after(step()))
            return {what + " left an amount that no coins can make.", Tone::Problem};
        if (is_mistake(step()))
            return {fmt::format("{} was a mistake: you could have finished in {}, and now need {}.",
                                what, count_of(*finish_after(step() - 1), "coin"),
                                *finish_after(step())),
                    Tone::Problem};
        return {fmt::format("{} left your best finish at {}.", what,
                            count_of(*finish_after(step()), "coin"))};
    }

    ChangeGame game_;
};

/// Goes through the ways in the order that cannot miss one.
class EveryWayReview final : public Review {
public:
    EveryWayReview(const Services& services, const ChangeGame& game)
        : Review(services),
          puzzle_(game.puzzle()),
          ways_(game.perfect().ways),
          found_(first_answer(game).found) {
        seek(last_step());
    }

    std::string subtitle() const override {
        return fmt::format("Review: every way to pay {}¢", puzzle_.amount);
    }
    std::vector<Score> scores() const override {
        return {{"At first try", std::to_string(found_.size())}, counted(std::ssize(ways_), "Way")};
    }

    void draw_side(Ui& ui) override {
        heading(ui, "How to miss none");
        muted_text(
            ui,
            "Use the largest coin as often as it fits, and pay the rest with smaller ones. Then "
            "use it once less, and so on down to none.");
        if (!button(ui, "recursion", "See the Recursion")) return;
        const change::Payment payment{puzzle_.amount, puzzle_.coins};
        wait_for(change::TraceRecursion{payment}, [this, payment](Result<change::Traces> calls) {
            if (accepted(calls)) show(make_recursion_view(services(), payment, std::move(*calls)));
        });
    }

private:
    bool is_mistake(int number) const override {
        return std::ranges::find(found_, ways_[number - 1]) == found_.end();
    }
    int last_step() const override { return static_cast<int>(ways_.size()); }

    void draw_step(Ui& ui, Rect area) override {
        ui.paint.fill(area, ui.theme.panel, corner);
        for (int number = 1; number <= step(); ++number) {
            Rect row =
                area.inset(ui.margin(), unit).row(number - 1, std::max(last_step(), 6), unit);
            ui.paint.text(row.cut_right(8 * unit), is_mistake(number) ? "Missed" : "Found",
                          {is_mistake(number) ? ui.theme.problem : ui.theme.accent, TextSize::Body,
                           Weight::Bold, Align::Right});
            draw_way(ui, row.centred(row.width, std::min(row.height, 7 * unit)), ways_[number - 1],
                     puzzle_.coins, {});
        }
    }

    Message status() const override {
        if (step() == 0) return {"Step forward to list the ways, with the largest coins first."};
        const std::int64_t count = ways_[step() - 1][0];
        return {fmt::format("Way {} uses {} × {}¢, which leaves {}¢ for the smaller coins. {}",
                            step(), count, puzzle_.coins[0],
                            puzzle_.amount - count * puzzle_.coins[0],
                            is_mistake(step()) ? "You missed it." : "You found it.")};
    }

    change::Puzzle puzzle_;
    std::vector<change::Way> ways_;
    std::vector<change::Way> found_;
};

}  // namespace

std::unique_ptr<Activity> make_change_review(const Services& services, const ChangeGame& game) {
    if (game.puzzle().goal == change::Goal::Fewest)
        return std::make_unique<FewestReview>(services, game);
    return std::make_unique<EveryWayReview>(services, game);
}

}  // namespace parlour::ui
