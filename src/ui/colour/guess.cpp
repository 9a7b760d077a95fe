#include "base/colour_names.hpp"
#include "base/text.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/replay.hpp"
#include "ui/colour/canvas.hpp"
#include "ui/colour/mixer.hpp"
#include "ui/colour/parts.hpp"
#include "ui/colour/views.hpp"

namespace parlour::ui {
namespace {

using colour::HintStyle;
using colour::Level;
using colour::Mode;

constexpr std::array level_names{"Relaxed", "Sharp", "Exact"};
constexpr std::array level_remarks{"A close match wins: a colour difference (ΔE) of 3 or less.",
                                   "Only a near twin wins: a colour difference (ΔE) of 1 or less.",
                                   "Only the exact numbers win."};

class ColourActivity final : public Activity {
public:
    explicit ColourActivity(Settings& settings) : settings_(settings) {}

    void new_game() {
        game_.emplace(colour::random_puzzle(random_, settings_.level));
        mixer_.set({});
        saw_live_mix_ = false;
        begin_game();
    }

    std::string subtitle() const override {
        const bool live = saw_live_mix_ || mode() == Mode::Live;
        return (origin().name.empty() ? "" : origin().name + " · ") +
               fmt::format("{} · {}", live ? "Live" : "Classic",
                           level_names.at(static_cast<std::size_t>(game_ ? game_->puzzle().level
                                                                         : settings_.level)));
    }

    std::vector<Score> scores() const override {
        const colour::State state = game_ ? game_->state() : colour::State{};
        return {{"Guesses", std::to_string(state.guesses)}, {"Hints", std::to_string(state.hints)}};
    }

    std::vector<Action> actions() override {
        const Look plain = playing() ? Look::Plain : Look::Resting;
        return {new_game_action([this] { new_game(); }, game_ ? Look::Plain : Look::Main),
                {"Guess",
                 [this] { guess(); },
                 Action::Side::Right,
                 playing() ? Look::Main : plain,
                 {{Key::Enter}}},
                {"Hint",
                 [this] { play(colour::AskForHint{settings_.hints}, "Hint works"); },
                 Action::Side::Right,
                 plain,
                 {{Key::H}}},
                {"I Give Up!", [this] { give_up(); }, Action::Side::Right, plain}};
    }

    std::optional<ResultCard> result() override {
        if (!game_ || playing()) return std::nullopt;
        const Rgb secret = game_->puzzle().secret;
        const bool won = game_->outcome() == Outcome::Won;
        const std::string_view title = !won                                  ? "Revealed"
                                       : game_->state().last_guess == secret ? "Exact match!"
                                                                             : "You got it!";
        return ResultCard{
            won ? std::optional{Rating{grade(game_->puzzle(), game_->state().guesses)}}
                : std::nullopt,
            std::string{title},
            fmt::format("The secret was {}, nearest to {}.", to_hex(secret),
                        nearest_css_name(secret)),
            {{"Play Again", [this] { new_game(); }}, {"Review", [this] { review(); }}},
            21 * unit,
            [this](Ui& ui, Rect area) { draw_summary(ui, area); }};
    }

    Help help() const override {
        return {{"Find the red, green and blue of a secret colour.",
                 mode() == Mode::Live
                     ? "Your mix is the ring. Make it vanish, then Guess."
                     : "Set the sliders by eye and Guess. Your guess then shows as a ring.",
                 "A hint says which way to change red, green and blue."},
                {{"Enter, H", "Guess; hint"},
                 {"Arrows", "Move the focused slider by 1, or by 16 with Shift"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        const Mixer::Events events =
            mixer_.draw(ui, area.cut_bottom(Mixer::height, 2 * unit), marks());
        if (events.changed && playing()) clear_notice();
        if (events.left_field && !mixer_.checked_colour()) accepted(mixer_.checked_colour());
        if (events.entered) guess();

        std::optional<Rgb> ring = game_ ? game_->state().last_guess : std::nullopt;
        if (playing() && mode() == Mode::Live) {
            ring = mixer_.colour();
            // The black that every game starts with gives nothing away.
            if (ring != black) saw_live_mix_ = true;
        }
        if (game_ && game_->outcome() == Outcome::GaveUp && mode() == Mode::Live)
            ring = mixer_.colour();
        draw_canvas(ui.paint, area, game_ ? game_->puzzle().secret : white, ring);
    }

    void draw_side(Ui& ui, Rect& column) override {
        const bool daily = game_ && origin().daily;
        if (daily) remark(ui, column, "The daily puzzle is Classic and Relaxed.");
        if (!daily)
            choose(ui, "Ring", labelled_row(ui, column, "Ring"), {"Live", "Classic"},
                   settings_.ring);
        choose(ui, "Hints", labelled_row(ui, column, "Hints"), {"Plain", "Graded"},
               settings_.hints);
        draw_model_switch(ui, column);
        if (ui.settings.sliders == ColourModel::Hsv)
            remark(ui, column,
                   "Hints are about red, green and blue, so their marks show on the RGB sliders.");
        if (!daily && choose(ui, "Level", column.cut_top(small_control_height, unit),
                             {level_names[0], level_names[1], level_names[2]}, settings_.level))
            change_level();
        remark(ui, column,
               fmt::format("{} {}",
                           mode() == Mode::Live ? "The ring follows the sliders."
                                                : "The ring changes only when you guess.",
                           level_remarks.at(static_cast<std::size_t>(
                               playing() ? game_->puzzle().level : settings_.level))));
        if (game_) draw_history(ui, column);
    }

    std::optional<SavedGame> save() const override {
        if (!game_) return std::nullopt;
        SavedGame saved = write_down(*game_, origin());
        const colour::State& state = game_->state();
        saved.standing = {state.outcome,
                          state.guesses,
                          state.guesses,
                          static_cast<int>(binary_search(game_->puzzle()).size()),
                          0,
                          mode_of(Kind::Colour, state.mode == Mode::Classic)};
        if (state.outcome == Outcome::Won)
            saved.standing.stars = Rating{grade(game_->puzzle(), state.guesses)}.stars();
        return saved;
    }

    void review() override { open(make_colour_review(*game_)); }

private:
    bool restore(const SavedGame& saved) override {
        auto replayed = replay<colour::Rules>(saved);
        if (!replayed) return false;
        game_ = std::move(replayed);
        mixer_.set(game_->state().last_guess.value_or(black));
        saw_live_mix_ = game_->state().mode == Mode::Live;
        return true;
    }

    Mode mode() const { return origin().daily ? Mode::Classic : settings_.ring; }
    bool playing() const { return game_ && game_->playing(); }

    /// `what_works` starts the explanation that is given when there is no game.
    void play(const colour::Move& move, std::string_view what_works) {
        if (playing()) {
            accepted(game_->play(move));
        } else {
            notify(fmt::format("{} only during a game. Press the New Game button to start one.",
                               what_works),
                   Tone::Problem);
        }
    }

    void guess() {
        const Result<Rgb> mixed = mixer_.checked_colour();
        if (playing() && !accepted(mixed)) return;
        const colour::Guess guess{mixed.value_or(black), saw_live_mix_ ? Mode::Live : mode()};
        play(guess, "Guess works");
    }

    void give_up() {
        if (!playing()) return play(colour::GiveUp{}, "I Give Up! works");
        give_up_by([this] {
            mixer_.set(game_->puzzle().secret);
            play(colour::GiveUp{}, "");
        });
    }

    void change_level() {
        clear_notice();
        if (!playing() || game_->puzzle().level == settings_.level) return;
        if (game_->moves().empty()) {
            game_.emplace(colour::Puzzle{game_->puzzle().secret, settings_.level});
        } else {
            notify("The new level starts with your next game.");
        }
    }

    const colour::AskForHint* latest_hint() const {
        return playing() && !game_->moves().empty()
                   ? std::get_if<colour::AskForHint>(&game_->moves().back())
                   : nullptr;
    }

    Mixer::Marks marks() const {
        Mixer::Marks marks{.live = mode() == Mode::Live};
        if (playing()) marks.open = open_ranges(game_->puzzle(), game_->moves());
        if (const auto* hint = latest_hint()) {
            for (const Channel channel : all_channels) {
                marks.arrows.at(static_cast<std::size_t>(channel)) = advise(
                    *game_->state().last_guess, game_->puzzle().secret, channel, hint->style);
            }
        }
        return marks;
    }

    /// How each channel closed in, and binary search's guesses.
    void draw_summary(Ui& ui, Rect area) const {
        const Rgb secret = game_->puzzle().secret;
        const TextStyle caption{ui.theme.muted, TextSize::Small};
        ui.paint.text(area.cut_top(2 * unit), "How far off you were", caption);
        draw_convergence(ui, area.cut_top(11 * unit, unit / 2), colour::guesses_in(game_->moves()),
                         secret);
        const std::vector<Rgb> searched = binary_search(game_->puzzle());
        ui.paint.text(area.cut_top(2 * unit, unit / 2),
                      fmt::format("Binary search took {}", searched.size()), caption);
        const Rect strip = area.cut_top(3 * unit);
        for (int index = 0; index < std::ssize(searched); ++index)
            ui.paint.fill(strip.column(index, static_cast<int>(searched.size()), 2),
                          searched[index], 3);
    }

    Message status() const override {
        if (!game_) return {"Press the New Game button to start a game."};
        const colour::State& state = game_->state();
        const Rgb secret = game_->puzzle().secret;
        if (state.outcome == Outcome::Won) {
            return {
                fmt::format("You got it in {} and {}!", count_of(state.guesses, "guess", "guesses"),
                            count_of(state.hints, "hint")),
                Tone::Good};
        }
        if (state.outcome == Outcome::GaveUp)
            return {
                fmt::format("The secret colour was {} ({}).", in_numbers(secret), to_hex(secret))};
        if (const auto* hint = latest_hint())
            return {fmt::format("Hint {}: {}", state.hints,
                                hint_text(*state.last_guess, secret, hint->style))};
        if (state.last_guess) {
            return {fmt::format("Guess {}: {} is not {}. Try again, or ask for a hint.",
                                state.guesses, in_numbers(*state.last_guess),
                                game_->puzzle().level == Level::Exact ? "it" : "close enough")};
        }
        return {"Press Guess to make a guess; Hint for a hint."};
    }

    void draw_history(Ui& ui, Rect& column) const {
        heading(ui, column, "Your guesses");
        if (game_->state().guesses == 0) remark(ui, column, "None yet.");
        for (std::size_t index = game_->moves().size(); index-- > 0;) {
            const colour::State& state = game_->states()[index + 1];
            if (const auto* hint = std::get_if<colour::AskForHint>(&game_->moves()[index])) {
                prose(
                    ui, column,
                    fmt::format("Hint {}: {}", state.hints,
                                hint_text(*state.last_guess, game_->puzzle().secret, hint->style)),
                    {ui.theme.muted, TextSize::Small}, unit / 2);
            } else if (const auto* made = std::get_if<colour::Guess>(&game_->moves()[index])) {
                draw_guess_row(ui, column, state.guesses, made->colour, game_->puzzle().secret);
            }
        }
    }

    Settings& settings_;
    Random random_ = Random::unpredictable();
    std::optional<ColourGame> game_;
    Mixer mixer_;
    bool saw_live_mix_ = false;
};

}  // namespace

std::unique_ptr<Activity> make_guess_activity(Settings& settings) {
    return std::make_unique<ColourActivity>(settings);
}

}  // namespace parlour::ui
