#include "base/text.hpp"
#include "games/change/view/jobs.hpp"
#include "games/change/view/screens.hpp"

namespace parlour::ui {
namespace {

class ChangeWorkbench final : public Workbench {
public:
    ChangeWorkbench(const Services& services, const change::Puzzle& puzzle)
        : services_(services),
          goal_(puzzle.goal),
          amount_(static_cast<int>(std::clamp(puzzle.amount, change::playable_amounts.low,
                                              change::playable_amounts.high))) {
        for (const change::Cents coin : puzzle.coins.values()) {
            if (coin_values.contains(coin) && coins_.size() < change::most_playable_coins)
                coins_.push_back(static_cast<int>(coin));
        }
        if (coins_.empty()) coins_ = {1};
        chart();
    }

    void draw(Ui& ui) override {
        choose(ui, "goal", "Goal", {"Fewest", "Find all"}, goal_, bench_row(ui, "Goal"));
        bench_slider(ui, "amount", "Amount", amount_, change::playable_amounts);
        auto kinds = static_cast<int>(coins_.size());
        bool changed =
            bench_slider(ui, "kinds", "How many", kinds, {1, change::most_playable_coins});
        coins_.resize(std::min<std::size_t>(kinds, coins_.size()));
        for (int coin = 1; std::ssize(coins_) < kinds; ++coin) {
            if (std::ranges::count(coins_, coin) == 0) coins_.push_back(coin);
        }
        for (int index = 0; index < kinds; ++index)
            changed |= bench_slider(ui, {"coin", index}, fmt::format("Coin {}", index + 1),
                                    coins_[index], coin_values);
        if (changed) chart();
    }

    Result<GameRecord> game(Random /*random*/) const override {
        const change::Puzzle puzzle{amount_, coin_set(), goal_};
        return change::playable(puzzle).and_then(
            [&] { return unless_it_counts(unplayed<change::Rules>(puzzle), services_.log); });
    }

private:
    static constexpr Range coin_values{1, change::playable_amounts.high};

    change::CoinSet coin_set() const { return change::CoinSet{{coins_.begin(), coins_.end()}}; }

    void chart() {
        charting_ = services_.jobs.start(
            change::ChartAmounts{coin_set()},
            [this, charted = coin_set()](std::vector<change::AmountAnswers> answers) {
                charted_ = charted;
                answers_ = std::move(answers);
            });
    }

    void draw_outcome(Ui& ui) const override {
        const auto count = static_cast<int>(charted_.size());
        const Rect purse = ui.reserve(6 * unit);
        if (answers_.empty()) return;
        const Packing places = Packing::in_columns(purse, count, count, purse.height);
        for (int index = 0; index < count; ++index)
            art::draw_coin(ui.paint, places.cell(index).inset(2), charted_[index], {});

        const bool fewest = goal_ == change::Goal::Fewest;
        Plot answer{fewest ? "The fewest coins" : "Ways to pay", {}, "amount", amount_};
        Plot wasted{"Coins wasted by taking the largest first", {}, "amount", amount_};
        for (const change::AmountAnswers& one : answers_) {
            answer.values.push_back(fewest ? to_float(one.fewest) : to_float(one.ways));
            wasted.values.push_back(to_float(std::max(one.greedy - one.fewest, 0)));
        }
        for (const auto& [played, counts_once] : puzzles_in_play<change::Rules>(
                 services_.log, {change::Rules::kind_of({.goal = goal_})})) {
            const auto shared =
                std::ranges::count_if(played.coins.values(), [&](change::Cents coin) {
                    return std::ranges::count(charted_.values(), coin) > 0;
                });
            if (2 * shared <= std::ssize(played.coins.values())) continue;
            if (counts_once) return muted_text(ui, too_near_one_that_counts);
            answer.withheld = wasted.withheld = static_cast<int>(played.amount);
        }
        const change::AmountAnswers& here = answers_.at(amount_);
        const std::string words = here.ways == 0 ? "No way"
                                  : fewest       ? count_of(here.fewest, "coin")
                                                 : count_of(here.ways, "way");
        stat_row(ui, fmt::format("To pay {}¢", amount_),
                 answer.withheld == amount_ ? withheld_answer : words);
        ui.gap(unit);
        bench_plot(ui, "answer", answer);
        if (fewest) bench_plot(ui, "wasted", wasted);
    }

    Services services_;
    change::Goal goal_;
    int amount_;
    /// The coins are in the sliders' order, unsorted, so that a drag does not move a slider.
    std::vector<int> coins_;
    platform::Job charting_;
    /// The last chart stays on screen until the next is ready.
    change::CoinSet charted_;
    std::vector<change::AmountAnswers> answers_;
};

}  // namespace

std::unique_ptr<Workbench> make_change_workbench(const Services& services, std::string_view code) {
    const change::Payment listed = decode<change::Listing>(code).value_or(change::Payment{});
    return std::make_unique<ChangeWorkbench>(
        services,
        decode<change::Rules>(code).value_or(change::Puzzle{listed.amount, listed.coins}));
}

}  // namespace parlour::ui
