#include "view/review.hpp"

#include "base/perception.hpp"
#include "base/text.hpp"
#include "games/colour/solver/analysis.hpp"
#include "games/colour/view/guess_charts.hpp"
#include "games/colour/view/screens.hpp"

namespace parlour::ui {
namespace {

class ColourReview final : public Review {
public:
    ColourReview(const Services& services, const ColourGame& game)
        : Review(services),
          secret_(game.puzzle().secret),
          yours_(colour::guessed_colours(game.moves())),
          searched_(game.perfect()) {
        seek(1);
    }

    std::string subtitle() const override { return "Review"; }
    std::vector<Score> scores() const override {
        return {{"Yours", std::to_string(yours_.size())},
                {"Binary search", std::to_string(searched_.size())}};
    }

    void draw_side(Ui& ui) override {
        heading(ui, "Binary search");
        muted_text(ui,
                   "It never looks at the colour. It guesses the middle of each range, is told "
                   "higher or lower, and so halves all three. It needs at most 9 guesses.");
        for (int number = 1; number <= std::ssize(searched_); ++number) {
            step_row(ui, colour_row_height, number);
            draw_guess_row(ui, number, searched_[number - 1], secret_);
        }
    }

private:
    int last_step() const override {
        return static_cast<int>(std::max(yours_.size(), searched_.size()));
    }
    std::span<const Rgb> so_far(const std::vector<Rgb>& guesses) const {
        return std::span{guesses}.first(std::min<std::size_t>(step(), guesses.size()));
    }

    void draw_step(Ui& ui, Rect area) override {
        const float gap = 1.5F * ui.margin();
        draw_run(ui, area.column(0, 2, gap), "You", yours_);
        draw_run(ui, area.column(1, 2, gap), "Binary search", searched_);
    }

    void draw_run(Ui& ui, Rect area, std::string_view who, const std::vector<Rgb>& guesses) const {
        const std::span<const Rgb> shown = so_far(guesses);
        const ScrollArea column{ui, {who}, ui.at(area.inset(-2)), 2};
        wrapped_text(ui, who, {ui.theme.text, TextSize::Body, Weight::Bold, Align::Centre}, 0);
        wrapped_text(ui, fmt::format("Guess {} of {}", shown.size(), guesses.size()),
                     {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre}, unit / 2);
        draw_canvas(ui.paint, ui.reserve(0.4F * ui.room().height, ui.margin()), secret_,
                    shown.empty() ? std::nullopt : std::optional{shown.back()});
        wrapped_text(ui, "How far off each channel was", {ui.theme.muted, TextSize::Small}, 0);
        ChartExtent room{static_cast<std::size_t>(last_step())};
        for (const std::vector<Rgb>* run : {&yours_, &searched_}) {
            for (const Rgb guess : *run) {
                for (const Channel channel : all_channels)
                    room.miss = std::max(room.miss, std::abs(guess[channel] - secret_[channel]));
            }
        }
        draw_convergence(ui, ui.room(), shown, secret_, room);
    }

    Message status() const override {
        if (step() == 0) return {"Press play to race binary search to the same secret."};
        const auto progress_of = [&](const std::vector<Rgb>& guesses, std::string_view was) {
            if (std::ssize(guesses) < step())
                return fmt::format("had stopped after {}",
                                   count_of(std::ssize(guesses), "guess", "guesses"));
            return fmt::format("{} {:.1f} off", was, delta_e(guesses[step() - 1], secret_));
        };
        return {fmt::format("Guess {}: you {}; binary search {}.", step(),
                            progress_of(yours_, "were"), progress_of(searched_, "was"))};
    }

    Rgb secret_;
    std::vector<Rgb> yours_;
    std::vector<Rgb> searched_;
};

class RoundReview final : public Review {
public:
    RoundReview(const Services& services, Session<colour::OneShot> round)
        : Review(services), round_(std::move(round)) {}

    std::string subtitle() const override { return "Review"; }
    std::vector<Score> scores() const override {
        return {counted(colour::points(round_.puzzle(), round_.state()), "Point")};
    }

    void draw_side(Ui& ui) override {
        heading(ui, "This round");
        for (int index = 0; index <= last_step(); ++index) {
            step_row(ui, colour_row_height, index);
            draw_guess_row(ui, index + 1, round_.state()[index], round_.puzzle().secrets.at(index));
        }
    }

private:
    Rgb secret() const { return round_.puzzle().secrets.at(step()); }
    int last_step() const override { return static_cast<int>(round_.state().size()) - 1; }
    void draw_step(Ui& ui, Rect area) override {
        draw_canvas(ui.paint, area, secret(), round_.state()[step()]);
    }
    Message status() const override {
        return {fmt::format("The secret was {}. The ring is your guess: {}.", in_numbers(secret()),
                            in_numbers(round_.state()[step()]))};
    }

    Session<colour::OneShot> round_;
};

}  // namespace

std::unique_ptr<Activity> make_round_review(const Services& services,
                                            const Session<colour::OneShot>& round) {
    return std::make_unique<RoundReview>(services, round);
}

std::unique_ptr<Activity> make_colour_review(const Services& services, const ColourGame& game) {
    return std::make_unique<ColourReview>(services, game);
}

}  // namespace parlour::ui
