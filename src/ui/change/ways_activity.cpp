#include <fmt/format.h>

#include "base/text.hpp"
#include "games/code.hpp"
#include "ui/change/parts.hpp"
#include "ui/change/slice.hpp"
#include "ui/change/way_view.hpp"

namespace parlour::ui {
namespace {

using change::Count;

class WaysActivity final : public Activity {
public:
    explicit WaysActivity(platform::Background& background) : background_(background) {
        read_question();
    }

    void new_game() {
        typed_amount_ = std::to_string(random_.between(11, 99));
        read_question();
    }

    std::string subtitle() const override { return "Every way"; }
    std::vector<Score> scores() const override {
        return {{"Ways", shown_ ? brief(shown_->total) : "–"}};
    }

    std::vector<Action> actions() override {
        const bool earlier = shown_ && position_ > 0;
        const bool later = shown_ && !shown_->ways.empty() && position_ + rows_ < shown_->total;
        Action fresh = new_game_action([this] { new_game(); });
        fresh.label = "New Amount";
        return {fresh,
                {"Step Through", [this] { step_through(); }, Action::Side::Left,
                 shown_ ? Look::Plain : Look::Disabled},
                {"Previous",
                 [this] { go_to(position_ - rows_); },
                 Action::Side::Right,
                 earlier ? Look::Plain : Look::Disabled,
                 {{Key::PageUp}}},
                {"Next",
                 [this] { go_to(position_ + rows_); },
                 Action::Side::Right,
                 later ? Look::Plain : Look::Disabled,
                 {{Key::PageDown}}}};
    }

    Help help() const override {
        return {{"Type an amount, and choose a set of coins.",
                 "Every way to pay is listed, largest coins first.",
                 "For a puzzle, switch to Fewest or Find all."},
                {{"Page Up, Page Down", "Turn the pages of the list"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        if (std::optional<Result<Slice>> answer = job_.take()) {
            waiting_ = false;
            // A refused jump leaves the page as it was.
            if (*answer) shown_ = std::move(**answer);
            if (!*answer && position_ == 0) shown_.reset();
            if (!*answer) accepted(*answer);
            if (shown_) position_ = shown_->first;
        }
        draw_question(ui, area);
        ui.paint.fill(area, ui.theme.panel, corner);
        Rect list = area.inset(1.5F * unit, unit);
        const Rect footer = list.cut_bottom(2.5F * unit);
        rows_ = std::clamp(static_cast<int>(list.height / way_row_height), 1,
                           static_cast<int>(slice_length));
        if (!shown_ || shown_->ways.empty()) {
            std::string reason =
                waiting_ ? "Counting…" : "The ways appear once the amount and the coins are valid.";
            if (shown_)
                reason = shown_->total == 0
                             ? "No mix of these coins makes that amount."
                             : fmt::format("Ways are listed for amounts up to {}.",
                                           group_digits(change::listable_range.high));
            ui.paint.text(area, reason,
                          {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});
            return;
        }
        draw_slice(ui, list, footer, *shown_, rows_);
        if (const float turn = ui.wheel_over(area); turn != 0) {
            go_to(turn > 0
                      ? position_ - 1
                      : std::max(position_, std::min<Count>(position_ + 1, shown_->total - rows_)));
        }
    }

    void draw_side(Ui& ui, Rect& column) override {
        if (!shown_) return;
        heading(ui, column, "Your coins");
        constexpr float pitch = 5.5F * unit;
        const auto count = static_cast<int>(std::min<std::size_t>(shown_->coins.size(), 20));
        const int columns = static_cast<int>(column.width / pitch);
        const Packing purse{column.cut_top(pitch * real((count + columns - 1) / columns), unit),
                            count, columns, pitch};
        for (int index = 0; index < count; ++index)
            art::draw_coin(ui.paint, purse.cell(index).inset(2), shown_->coins[index],
                           shown_->mint);
        if (const auto more = std::ssize(shown_->coins.values()) - count; more > 0)
            remark(ui, column, fmt::format("And {} more.", group_digits(more)));
        column.cut_top(unit);

        draw_greedy_verdict(ui, column, shown_->greedy_failure, shown_->coins, shown_->mint);
        if (shown_->ways.empty()) return;
        heading(ui, column, "Jump to way number");
        Rect row = column.cut_top(small_control_height);
        const Rect go = row.cut_right(6 * unit, unit);
        const bool entered = text_field(ui, "Way number", row, typed_position_).entered;
        if (button(ui, "Go", go) || entered) jump();
    }

    std::optional<SavedGame> save() const override {
        return SavedGame::unplayed(
            change::Question{question_.amount, question_.coins, question_.mint}, origin());
    }

private:
    enum class Coins { Us, Euro, Uk, Own };

    bool restore(const SavedGame& saved) override {
        const Result<AnyPuzzle> puzzle = decode(saved.code);
        const auto* question = puzzle ? std::get_if<change::Question>(&*puzzle) : nullptr;
        if (!question) return false;
        typed_amount_ = std::to_string(question->amount);
        coins_ = question->currency ? static_cast<Coins>(*question->currency) : Coins::Own;
        if (coins_ == Coins::Own)
            typed_coins_ = fmt::format("{}", fmt::join(question->coins.values(), ", "));
        read_question();
        return true;
    }

    void draw_question(Ui& ui, Rect& area) {
        Rect labels = area.cut_top(2 * unit, unit / 2);
        Rect row = area.cut_top(control_height, unit);
        const TextStyle label{ui.theme.muted, TextSize::Small, Weight::Bold};
        ui.paint.text(labels.cut_left(18 * unit, 2 * unit),
                      coins_ == Coins::Uk ? "Amount, in pence" : "Amount, in cents", label);
        ui.paint.text(labels, "Coins", label);
        bool changed = number_field(ui, "Amount", row.cut_left(18 * unit, 2 * unit), typed_amount_,
                                    change::amount_range, {"56 or $1.25", !read_amount()})
                           .edited;
        changed |= choose(ui, "Coins", row.cut_left(std::min(row.width, 32 * unit), 2 * unit),
                          {"US", "Euro", "UK", "Your own"}, coins_);
        if (coins_ == Coins::Own) {
            if (row.width < 20 * unit) row = area.cut_top(control_height, unit);
            changed |=
                text_field(ui, "Your own coins", row, typed_coins_, {"10, 5, 1", !read_coins()})
                    .edited;
        }
        if (changed) read_question();
    }

    art::Mint mint() const {
        return coins_ == Coins::Own ? art::Mint{} : static_cast<change::Currency>(coins_);
    }
    Result<change::Cents> read_amount() const { return change::parse_amount(typed_amount_); }
    Result<change::CoinSet> read_coins() const {
        return mint() ? change::coins_of(*mint()) : change::parse_coins(typed_coins_);
    }

    void read_question() {
        const auto amount = read_amount();
        const auto coins = read_coins();
        position_ = 0;
        if (accepted(amount) && accepted(coins)) {
            ask({*amount, *coins, mint()});
        } else {
            job_ = {};
            waiting_ = false;
            shown_.reset();
        }
    }

    void ask(Slice question) {
        question_ = std::move(question);
        waiting_ = true;
        job_ = background_.start<Result<Slice>>(
            [slice = question_](const std::stop_token& stop, const auto& report) {
                report(fill_slice(slice, stop));
            });
    }

    void go_to(const Count& position) {
        clear_notice();
        position_ = std::max<Count>(position, 0);
        Slice question = question_;
        question.first = position_;
        ask(std::move(question));
    }

    void step_through() {
        auto calls = change::trace_recursion(shown_->amount, shown_->coins);
        if (accepted(calls))
            open(make_recursion_view(std::move(*calls), shown_->coins, shown_->mint));
    }

    void jump() {
        const Result<Count> number = change::parse_count(typed_position_, "The way's number");
        if (!accepted(number)) return;
        if (*number >= 1 && *number <= shown_->total) {
            go_to(*number - 1);
        } else {
            notify(fmt::format("The ways are numbered from 1 to {}.",
                               group_digits(shown_->total.str())),
                   Tone::Problem);
        }
    }

    Message status() const override {
        if (!shown_) return {"Counting…"};
        const std::string amount = art::amount_name(shown_->amount, shown_->mint);
        if (shown_->amount == 0)
            return {"There is 1 way to make change for nothing: hand over no coins."};
        if (shown_->total == 1)
            return {fmt::format("There is 1 way to make change for {}.", amount)};
        const std::string digits = shown_->total.str();
        return {fmt::format("There are {} ways to make change for {}.",
                            digits.size() <= 60 ? group_digits(digits) : brief(shown_->total),
                            amount)};
    }

    platform::Background& background_;
    Random random_ = Random::unpredictable();
    std::string typed_amount_ = "56";
    Coins coins_ = Coins::Us;
    std::string typed_coins_ = "10, 5, 1";
    std::string typed_position_;

    Slice question_;
    platform::Job<Result<Slice>> job_;
    bool waiting_ = false;
    /// The last answer stays up until the next one is ready.
    std::optional<Slice> shown_;
    Count position_;
    int rows_ = 1;
};

}  // namespace

std::unique_ptr<Activity> make_ways_activity(platform::Background& background) {
    return std::make_unique<WaysActivity>(background);
}

}  // namespace parlour::ui
