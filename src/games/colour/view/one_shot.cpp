#include "games/colour/rules/one_shot.hpp"

#include "base/perception.hpp"
#include "games/colour/view/guess_charts.hpp"
#include "games/colour/view/mixer.hpp"
#include "games/colour/view/screens.hpp"
#include "view/game_view.hpp"

namespace parlour::ui {
namespace {

using colour::OneShot;
using platform::double_press_seconds;

constexpr double seconds_to_look = 3;
/// This setting names the colour that was shown last, so that a reload does not show it again.
constexpr std::string_view colour_seen_setting = "colour_seen";

class OneShotView final : public GameView<OneShot> {
public:
    explicit OneShotView(const Services& services) : GameView(services, colour::one_shot_kind) {}

    std::string subtitle() const override {
        if (!free_play()) return game_name();
        return from_memory() ? "One shot, from memory" : "One shot";
    }
    std::vector<Score> scores() const override {
        const int current = guesses_made() + (phase_ == Phase::Revealed ? 0 : 1);
        return {{"Colour", fmt::format("{} / {}", current, OneShot::colours)},
                counted(points(), "Point"),
                {"Par", std::to_string(OneShot::par)}};
    }

    std::vector<Action> actions() override {
        std::vector<Action> actions{new_game_action()};
        constexpr std::array labels{"Show Colour", "I Have It", "Guess", "Next Colour"};
        if (game().playing())
            actions.push_back({"go-on",
                               labels.at(static_cast<std::size_t>(phase_)),
                               [this] { advance_phase(); },
                               Shown::First,
                               Look::Main,
                               {{Key::Enter}}});
        return actions;
    }

    std::optional<ResultCard> result_card() override {
        if (game().playing()) return std::nullopt;
        return make_result_card(count_of(points(), "point"),
                                fmt::format("Out of {}.", OneShot::colours * OneShot::most_points));
    }

    Help help() const override {
        return {{"Five colours, and just one guess at each.",
                 from_memory() ? "Each shows for three seconds. Then mix it."
                               : "You cannot see your mix until you guess.",
                 "The closer you are, the more points, up to 100."},
                {{"Enter", "Guess, or go on"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        const Rect controls = area.cut_bottom(
            game().playing() ? Mixer::height(ui, free_play()) : 10 * unit, ui.margin());
        if (phase_ == Phase::Looking && hide_at_ && ui.motion.now() >= *hide_at_) {
            phase_ = Phase::Mixing;
            // This frame's buttons were chosen before the colour was hidden.
            ui.motion.wake_at(ui.motion.now());
        }
        if (phase_ == Phase::Looking) {
            count_down(ui, controls);
        } else if (phase_ == Phase::Mixing) {
            const Mixer::Events events =
                mixer_.draw(ui, controls, {.live = from_memory()}, free_play());
            if (events.changed) clear_notice();
            if (events.entered) advance_phase();
        } else if (phase_ == Phase::Revealed) {
            draw_misses(ui, controls);
        }

        if (phase_ == Phase::Waiting) {
            ui.paint.fill(area, ui.theme.panel, 2 * corner);
            ui.paint.text(area, "Ready? Press Show Colour.",
                          {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});
        } else if (phase_ == Phase::Revealed) {
            draw_canvas(ui.paint, area, secret(guesses_made() - 1), game().state().back());
        } else {
            draw_canvas(
                ui.paint, area,
                phase_ == Phase::Mixing && from_memory() ? mixer_.colour() : secret(guesses_made()),
                std::nullopt);
        }
    }

    void draw_side(Ui& ui) override {
        if (free_play() &&
            choose(ui, "memory", "Colour", {"In sight", "From memory"}, wants_memory_)) {
            if (guesses_made() == 0 || !game().playing()) {
                new_game();
            } else {
                notify("That starts with your next round.");
            }
        }
        if (free_play()) draw_model_switch(ui);
        ui.gap(unit);
        heading(ui, "This round");
        if (guesses_made() == 0) muted_text(ui, "No guesses yet.");
        for (int index = 0; index < guesses_made(); ++index)
            draw_guess_row(ui, index + 1, game().state()[index], secret(index));
    }

private:
    enum class Phase { Waiting, Looking, Mixing, Revealed };

    void new_game() override {
        Random random = services().random();
        start(colour::random_round(random, wants_memory_));
    }

    void on_open() override {
        wants_memory_ = from_memory();
        next_colour(Phase::Waiting);
        if (guesses_made() > 0) phase_ = Phase::Revealed;
        if (services().settings.text(colour_seen_setting) == name_of_colour())
            phase_ = Phase::Mixing;
    }

    std::string name_of_colour() const {
        return fmt::format("{}/{}", record()->code, guesses_made());
    }

    void draw_position(Ui& ui, Rect area, const Session<OneShot>& shown, int made) const override {
        draw_canvas(ui.paint, area, secret(std::max(made - 1, 0)),
                    made > 0 ? std::optional{shown.moves()[made - 1]} : std::nullopt);
    }

    void review() override { show(make_round_review(services(), game())); }

    bool from_memory() const { return game().puzzle().from_memory; }
    int guesses_made() const { return static_cast<int>(game().state().size()); }
    int points() const { return colour::points(game().puzzle(), game().state()); }
    Rgb secret(int index) const { return game().puzzle().secrets.at(index); }

    void next_colour(Phase if_from_memory) {
        phase_ = from_memory() ? if_from_memory : Phase::Mixing;
        hide_at_.reset();
        mixer_.set({});
        clear_notice();
    }

    void advance_phase() {
        // One key or button does every step, so a press that bounces must not cost the colour.
        const double now = services().host.seconds();
        const bool costly =
            phase_ == Phase::Looking || (phase_ == Phase::Mixing && mixer_.colour() == black);
        if (costly && now - advanced_at_ < double_press_seconds) return;
        advanced_at_ = now;
        if (phase_ == Phase::Looking) {
            phase_ = Phase::Mixing;
        } else if (phase_ != Phase::Mixing) {
            next_colour(Phase::Looking);
            if (from_memory()) services().settings.set_text(colour_seen_setting, name_of_colour());
        } else if (const Result<Rgb> guess = mixer_.checked_colour();
                   accepted(guess) && play(*guess)) {
            phase_ = Phase::Revealed;
        }
    }

    void count_down(Ui& ui, Rect area) {
        hide_at_ = hide_at_.value_or(ui.motion.now() + seconds_to_look);
        const double left = *hide_at_ - ui.motion.now();

        ui.paint.text(area, fmt::format("{:.0f}", std::ceil(left)),
                      {ui.theme.text, TextSize::Title, Weight::Bold, Align::Centre});
        ui.motion.wake_at(*hide_at_ - std::ceil(left) + 1.001);
    }

    /// Draws the last guess against its secret, channel by channel.
    void draw_misses(Ui& ui, Rect area) const {
        for (const Channel channel : all_channels) {
            const int guess = game().state().back()[channel];
            const int truth = secret(guesses_made() - 1)[channel];
            const Rect row = between_words(
                ui, area.row(static_cast<int>(channel), 3, unit), channel_label(ui, channel),
                {guess == truth ? fmt::format("{}, exactly", truth)
                                : fmt::format("was {}, not {}", truth, guess),
                 16.5F * unit,
                 {ui.theme.text}});
            const Rect track = row.centred(row.width - 2 * unit, unit / 2);
            ui.paint.fill(track, ui.theme.control);
            ui.paint.fill(track.part(to_float(std::min(guess, truth)) / 255, 0,
                                     to_float(std::abs(guess - truth)) / 255, 1),
                          ink_of(channel, ui));
            ui.paint.disc(track.at(to_float(truth) / 255, 0.5F), unit, ink_of(channel, ui));
            ui.paint.circle(track.at(to_float(guess) / 255, 0.5F), unit, ui.theme.text, 2);
        }
    }

    Message game_status() const override {
        if (phase_ == Phase::Waiting)
            return {"The colour will show for three seconds. Then mix it from memory."};
        if (phase_ == Phase::Looking) return {"Remember this colour."};
        if (phase_ == Phase::Mixing)
            return {
                from_memory()
                    ? "The canvas now shows your mix. Make it the colour that you saw, then Guess."
                    : "Set the sliders to this colour, then Guess. You get one try."};
        const Rgb guess = game().state().back();
        return {fmt::format("{}. The ring is your guess. It is {:.1f} off, where 1 is the least "
                            "that an eye can see.",
                            count_of(colour::points(guess, secret(guesses_made() - 1)), "point"),
                            delta_e(guess, secret(guesses_made() - 1))),
                Tone::Plain};
    }

    Mixer mixer_;
    Phase phase_ = Phase::Mixing;
    bool wants_memory_ = false;
    double advanced_at_ = -double_press_seconds;
    std::optional<double> hide_at_;
};

}  // namespace

std::unique_ptr<PlayView> make_one_shot_view(const Services& services) {
    return std::make_unique<OneShotView>(services);
}

}  // namespace parlour::ui
