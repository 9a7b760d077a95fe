#include "base/text.hpp"
#include "games/change/solver/analysis.hpp"
#include "games/change/view/screens.hpp"
#include "games/change/view/way_view.hpp"
#include "view/step_through.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

using change::Cents;

/// The steps fill in an amount at a time, and then walk back a coin at a time.
class FewestTable final : public StepThrough {
public:
    FewestTable(const Services& services, const ChangeGame& game)
        : StepThrough(services),
          puzzle_(game.puzzle()),
          fewest_(game.perfect().fewest_by_amount),
          walk_(owed_along_best_way(puzzle_, game.perfect())) {}

    std::string subtitle() const override {
        return fmt::format("The table for {}¢", puzzle_.amount);
    }
    std::vector<Score> scores() const override {
        return {{"Amounts", fmt::format("{} / {}", filled(), puzzle_.amount)}};
    }

    void draw_side(Ui& ui) override {
        heading(ui, "How to read it");
        muted_text(
            ui,
            "Each cell has an amount, over the fewest coins that pay it. The last coin must be "
            "one of the set, so a cell needs only those that are one coin back.");
        muted_text(
            ui,
            "They are outlined, and the best of them is gold. The last cell is the answer, and "
            "walking back from it finds the coins.");
        if (walked() <= 0) return;
        heading(ui, "Paid so far");
        change::Way paid(puzzle_.coins.size());
        for (int coin = 1; coin <= walked(); ++coin)
            ++paid[std::ranges::find(puzzle_.coins.values(), walk_[coin - 1] - walk_[coin]) -
                   puzzle_.coins.values().begin()];
        draw_way(ui, ui.reserve(4.5F * unit), paid, puzzle_.coins, {});
    }

private:
    int last_step() const override {
        return static_cast<int>(puzzle_.amount + std::ssize(walk_) - 1);
    }
    Cents filled() const { return std::min<Cents>(step(), puzzle_.amount); }
    int walked() const { return step() - static_cast<int>(puzzle_.amount); }
    Cents current() const { return walked() > 0 ? walk_[walked() - 1] : step(); }

    /// Returns the largest coin that starts a shortest way to pay the current amount.
    std::optional<Cents> best_coin() const {
        for (const Cents coin : puzzle_.coins.values()) {
            if (coin <= current() && fewest_[current() - coin] &&
                *fewest_[current() - coin] + 1 == fewest_[current()])
                return coin;
        }
        return std::nullopt;
    }

    std::string entry(Cents amount) const {
        return fewest_[amount] ? std::to_string(*fewest_[amount]) : "–";
    }

    Moment moment() const override {
        const std::vector<std::string_view> lines{
            "fewest[0] = 0",
            "for each amount, from 1 up:", " fewest[amount] = 1 + the least fewest[amount − coin]",
            "while something is owed:", " pay a coin that makes fewest[owed] drop by 1"};
        if (walked() > 0)
            return {lines, 4, fmt::format("owed = {}", current()),
                    fmt::format("pay {}¢", *best_coin())};
        return {lines, step() == 0 ? 0 : 2, fmt::format("fewest[{}]", current()),
                fewest_[current()] ? entry(current()) : "no way"};
    }

    void draw_picture(Ui& ui, Rect area) override {
        const auto count = static_cast<int>(puzzle_.amount) + 1;
        Packing cells = Packing::in_columns(area, count, std::min(count, 10), 9 * unit);
        if (const Packing wider = Packing::in_columns(area, count, 20, 9 * unit);
            wider.pitch > cells.pitch)
            cells = wider;
        for (int amount = 0; amount < count; ++amount) {
            Rect cell = cells.cell(amount).inset(1);
            const bool lit =
                amount == current() ||
                std::ranges::count(std::span{walk_}.first(std::max(walked(), 0)), amount) > 0;
            ui.paint.fill(cell,
                          lit                  ? ui.theme.accent
                          : amount <= filled() ? ui.theme.control
                                               : ui.theme.background,
                          3);
            if (const Cents coin = current() - amount;
                std::ranges::count(puzzle_.coins.values(), coin) > 0)
                ui.paint.outline(cell, coin == best_coin() ? ui.theme.star : ui.theme.text, 3,
                                 coin == best_coin() ? 3 : 1.5F);
            cell = cell.inset(cell.width * 0.08F);
            ui.paint.scaled_text(cell.cut_top(cell.height * 0.4F), fmt::format("{}¢", amount),
                                 lit ? ui.theme.on_accent : ui.theme.muted);
            if (amount <= filled())
                ui.paint.scaled_text(cell, entry(amount), lit ? ui.theme.on_accent : ui.theme.text);
        }
    }

    Message status() const override {
        if (step() == 0) return {"Nothing takes no coins. Press play to work upwards from there."};
        if (!best_coin())
            return {
                fmt::format("No coin leads back from {}¢ to an amount that can be paid, so it "
                            "cannot be either.",
                            current())};
        const Cents rest = current() - *best_coin();
        if (walked() <= 0)
            return {fmt::format(
                "For {}¢, the best last coin is {}¢: the other {}¢ takes {}, so this takes {}.",
                current(), *best_coin(), rest, entry(rest), entry(current()))};
        return {fmt::format(
                    "{}¢ is owed, which takes {}. Paying {}¢ leaves {}¢, which takes one fewer.{}",
                    current(), count_of(*fewest_[current()], "coin"), *best_coin(), rest,
                    rest == 0 ? fmt::format(" That is all: {}.", count_of(walked(), "coin")) : ""),
                Tone::Good};
    }

    change::Puzzle puzzle_;
    std::vector<std::optional<std::int64_t>> fewest_;
    std::vector<Cents> walk_;
};

}  // namespace

std::unique_ptr<Activity> make_fewest_table(const Services& services, const ChangeGame& game) {
    return std::make_unique<FewestTable>(services, game);
}

}  // namespace parlour::ui
