#include <fmt/format.h>

#include <fmt/ranges.h>
#include "base/text.hpp"
#include "games/change/view/jobs.hpp"
#include "games/change/view/screens.hpp"
#include "games/change/view/way_page.hpp"
#include "games/change/view/way_view.hpp"
#include "view/game_view.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {
namespace {

using change::Count;

constexpr change::Cents opening_amount = 56;

class WaysView final : public GameView<change::Listing> {
public:
    explicit WaysView(const Services& services) : GameView(services, change::ways_kind) {}

    std::string subtitle() const override { return "Every way"; }
    std::vector<Score> scores() const override {
        return {
            {page_ && page_->total == 1 ? "Way" : "Ways", page_ ? abbreviated(page_->total) : "–"}};
    }

    std::vector<Action> actions() override {
        const bool earlier = page_ && position_ > 0;
        const bool later = page_ && !page_->ways.empty() && position_ + rows_ < page_->total;
        Action fresh = new_game_action();
        fresh.label = "New Amount";
        return {fresh,
                {"step", "Step Through", [this] { step_through(); }, Shown::Seldom,
                 enabled_if(page_.has_value())},
                {"earlier",
                 "Previous",
                 [this] { go_to(position_ - rows_); },
                 Shown::First,
                 enabled_if(earlier),
                 {{Key::PageUp}}},
                {"later",
                 "Next",
                 [this] { go_to(position_ + rows_); },
                 Shown::First,
                 enabled_if(later),
                 {{Key::PageDown}}}};
    }

    Help help() const override {
        return {{"Type an amount, and choose a set of coins.",
                 "Every way to pay is listed, largest coins first.",
                 "For a puzzle, switch to Fewest or Find all."},
                {{"Page Up, Page Down", "Turn the pages of the list"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        draw_payment(ui, ui.at(area).width);
        area.cut_top(ui.room().y - area.y);
        ui.paint.fill(area, ui.theme.panel, corner);
        Rect list = area.inset(ui.compact() ? unit : 1.5F * unit, unit);
        const Rect footer = list.cut_bottom(2.5F * unit);
        rows_ = std::clamp(
            static_cast<int>(list.height /
                             (page_ ? way_row_height(ui, list.width, *page_) : list.height)),
            1, static_cast<int>(change::WayPage::length));
        if (!page_ || page_->ways.empty()) {
            std::string reason = listing_.running()
                                     ? "Counting…"
                                     : "The ways appear once the amount and the coins are valid.";
            if (page_)
                reason = page_->total == 0 ? "No mix of these coins makes that amount."
                                           : fmt::format("Ways are listed for amounts up to {}.",
                                                         group_digits(change::listable_range.high));
            ui.paint.text(area, reason,
                          {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});
            return;
        }
        draw_way_page(ui, list, footer, *page_, rows_);
        if (const float turn = ui.wheel_over(area); turn != 0) {
            go_to(turn > 0
                      ? position_ - 1
                      : std::max(position_, std::min<Count>(position_ + 1, page_->total - rows_)));
        }
    }

    void draw_side(Ui& ui) override {
        if (!page_) return;
        heading(ui, "Your coins");
        constexpr float pitch = 5.5F * unit;
        const auto count = static_cast<int>(std::min<std::size_t>(page_->payment.coins.size(), 20));
        const int columns = static_cast<int>(ui.room().width / pitch);
        const Packing purse{ui.reserve(pitch * to_float((count + columns - 1) / columns), unit),
                            count, columns, pitch};
        for (int index = 0; index < count; ++index)
            art::draw_coin(ui.paint, purse.cell(index).inset(2), page_->payment.coins[index],
                           page_->payment.currency);
        if (const auto more = std::ssize(page_->payment.coins.values()) - count; more > 0)
            muted_text(ui, fmt::format("And {} more.", group_digits(more)));
        ui.gap(unit);

        draw_greedy_verdict(ui, page_->greedy_failure, page_->payment.coins,
                            page_->payment.currency);
        if (page_->ways.empty()) return;
        heading(ui, "Jump to way number");
        if (field_with_button(
                ui, "position", "Way number", typed_position_,
                {.label = "Go", .needs_text = false, .size = {6 * unit, small_control_height}}))
            jump();
    }

private:
    enum class Coins { Us, Euro, Uk, Own };

    void first_game() override { read_payment(); }

    void new_game() override {
        typed_amount_.text = std::to_string(services().random().between(11, 99));
        read_payment();
    }

    void on_open() override {
        const change::Payment& payment = game().puzzle();
        // What the player is typing stays as it is.
        if (read_amount().value_or(-1) != payment.amount)
            typed_amount_.text = std::to_string(payment.amount);
        coins_ = payment.currency ? static_cast<Coins>(*payment.currency) : Coins::Own;
        if (coins_ == Coins::Own && read_coins() != payment.coins)
            typed_coins_.text = payment.coins.size() == 0
                                    ? "[]"
                                    : fmt::format("{}", fmt::join(payment.coins.values(), ", "));
        go_to(0);
    }

    void draw_payment(Ui& ui, float width) {
        const Columns form{ui,
                           "payment",
                           std::vector(width > 60 * unit ? 2 : 1, 0.0F),
                           {2 * unit, unit / 2},
                           width};
        ImGui::TableNextColumn();
        bool changed = draw_amount(ui);
        ImGui::TableNextColumn();
        changed |= choose(ui, "coins", "Coins", {"US", "Euro", "UK", "Your own"}, coins_, {});
        if (coins_ == Coins::Own)
            changed |= text_field(ui, "own", "Your own coins", typed_coins_, {},
                                  {"10, 5, 1", !read_coins()})
                           .edited;
        if (changed) read_payment();
    }

    /// Returns true if the amount changed. The buttons are for those who cannot type.
    bool draw_amount(Ui& ui) {
        row_label(ui, coins_ == Coins::Uk ? "Pence" : "Cents", 6 * unit, control_height);
        bool changed =
            text_field(ui, "amount", "Amount", typed_amount_, {-2 * (control_height + 2)},
                       {.example = "56 or $1.25", .wrong = !read_amount(), .digits = true})
                .edited;
        for (const auto& [step, sign] : {std::pair{-1, "−"}, {1, "+"}}) {
            ImGui::SameLine(0, ui.paint.pixels(2));
            const Interaction state =
                tile(ui, {"step", step}, fmt::format("Amount: {}", sign), {control_height},
                     {ui.theme.control, corner, Keys::None});
            ui.paint.scaled_text(state.rect.inset(1.25F * unit), sign, ui.theme.text);
            if (!state.clicked) continue;
            const Range range = change::amount_range;
            typed_amount_.text = std::to_string(
                std::clamp<change::Cents>(read_amount().value_or(0) + step, range.low, range.high));
            changed = true;
        }
        return changed;
    }

    art::CoinStyle coin_style() const {
        return coins_ == Coins::Own ? art::CoinStyle{} : static_cast<change::Currency>(coins_);
    }
    Result<change::Cents> read_amount() const { return change::parse_amount(typed_amount_.text); }
    Result<change::CoinSet> read_coins() const {
        if (coin_style()) return change::coins_of(*coin_style());
        const auto coins = change::parse_coins(typed_coins_.text, read_amount().value_or(0));
        if (coins && coins->usable.size() == 0 && !coins->too_large.empty())
            return fail("Every coin is larger than the amount.");
        return coins.map([](const change::TypedCoins& typed) { return typed.usable; });
    }

    void read_payment() {
        const auto amount = read_amount();
        const auto coins = read_coins();
        if (accepted(amount) && accepted(coins)) return start({*amount, *coins, coin_style()});
        listing_.cancel();
        page_.reset();
    }

    void go_to(const Count& position) {
        clear_notice();
        position_ = std::max<Count>(position, 0);
        listing_ = services().jobs.start(change::ListWays{game().puzzle(), position_},
                                         [this](Result<change::WayPage> page) {
                                             // A refused jump leaves the page as it was.
                                             if (!page) accepted(page);
                                             if (!page && position_ == 0) page_.reset();
                                             if (page) page_ = std::move(*page);
                                             if (page_) position_ = page_->first;
                                         });
    }

    /// The opening amount makes thousands of calls, so a small example stands in for it.
    void step_through() {
        const change::Payment payment = page_->payment;
        if (payment.amount != opening_amount || payment.currency != change::Currency::Us)
            return show_recursion(payment);
        show_recursion(
            {11, change::CoinSet{{10, 5, 1}}},
            Action{"own", "Try " + art::amount_name(payment.amount, payment.currency) + " Instead",
                   [this, payment] { show_recursion(payment); }});
    }

    void show_recursion(const change::Payment& payment, const std::optional<Action>& instead = {}) {
        wait_for(change::TraceRecursion{payment},
                 [this, payment, instead](Result<change::Traces> calls) {
                     if (accepted(calls))
                         show(make_recursion_view(services(), payment, std::move(*calls), instead));
                 });
    }

    void jump() {
        const Result<Count> number = change::parse_count(typed_position_.text, "The way's number");
        if (!accepted(number)) return;
        if (*number >= 1 && *number <= page_->total) {
            go_to(*number - 1);
        } else {
            notify(fmt::format("The ways are numbered from 1 to {}.",
                               group_digits(page_->total.str())),
                   Tone::Problem);
        }
    }

    Message game_status() const override {
        if (!page_) return {"Counting…"};
        const std::string amount = art::amount_name(page_->payment.amount, page_->payment.currency);
        if (page_->payment.amount == 0)
            return {"There is 1 way to make change for nothing: hand over no coins."};
        if (page_->total == 1)
            return {fmt::format("There is 1 way to make change for {}.", amount)};
        const std::string digits = page_->total.str();
        return {fmt::format("There are {} ways to make change for {}.",
                            digits.size() <= 60 ? group_digits(digits) : abbreviated(page_->total),
                            amount)};
    }

    TextField typed_amount_{std::to_string(opening_amount)};
    Coins coins_ = Coins::Us;
    TextField typed_coins_{"10, 5, 1"};
    TextField typed_position_;
    platform::Job listing_;
    /// The last page stays on screen until the next is ready.
    std::optional<change::WayPage> page_;
    Count position_;
    int rows_ = 1;
};

}  // namespace

std::unique_ptr<PlayView> make_ways_view(const Services& services) {
    return std::make_unique<WaysView>(services);
}

}  // namespace parlour::ui
