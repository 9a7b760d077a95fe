#include "base/perception.hpp"
#include "base/text.hpp"
#include "games/colour/rules.hpp"
#include "ui/colour/canvas.hpp"
#include "ui/colour/mixer.hpp"
#include "ui/panels.hpp"

namespace parlour::ui {
namespace {

using colour::HintStyle;
using colour::Level;
using colour::Mode;

constexpr std::array level_names{"Relaxed", "Sharp", "Exact"};
constexpr std::array level_remarks{"A close match wins: a colour difference (ΔE) of 3 or less.",
                                   "Only a near twin wins: a colour difference (ΔE) of 1 or less.",
                                   "Only the exact numbers win."};

std::string in_numbers(Rgb colour) {
    return fmt::format("red {}, green {}, blue {}", colour.red, colour.green, colour.blue);
}

class ColourActivity final : public Activity {
public:
    explicit ColourActivity(const Launch& launch) : random_(launch.random_for(GameId::Colour)) {
        if (launch.names_puzzle_of(GameId::Colour)) new_game();
    }

    void new_game() {
        game_.emplace(colour::random_puzzle(random_, level_));
        mixer_.set({});
        saw_live_mix_ = false;
        clear_notice();
    }

    std::string subtitle() const override {
        const Mode mode = saw_live_mix_ ? Mode::Live : mode_;
        return fmt::format(
            "{} · {}", mode == Mode::Live ? "Live" : "Classic",
            level_names.at(static_cast<std::size_t>(game_ ? game_->puzzle().level : level_)));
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
                 [this] { play(colour::AskForHint{hint_style_}, "Hint works"); },
                 Action::Side::Right,
                 plain,
                 {{Key::H}}},
                {"I Give Up!", [this] { give_up(); }, Action::Side::Right, plain}};
    }

    std::optional<ResultCard> result() override {
        if (!game_ || playing()) return std::nullopt;
        const Rgb secret = game_->puzzle().secret;
        const std::string answer =
            fmt::format("The secret was {}: {}.", to_hex(secret), in_numbers(secret));
        if (game_->outcome() == Outcome::GaveUp)
            return ResultCard{
                std::nullopt, "Revealed", answer, {{"Play Again", [this] { new_game(); }}}};
        return ResultCard{Rating{},
                          game_->state().last_guess == secret ? "Exact match!" : "Close enough!",
                          answer,
                          {{"Play Again", [this] { new_game(); }}}};
    }

    Help help() const override {
        return {{"Find the red, green and blue of a secret colour.",
                 "Your mix is the ring. Make it vanish, then Guess.",
                 "A hint says which way to move each slider."},
                {{"Enter, H", "Guess; hint"},
                 {"Arrows", "Move the focused slider by 1, or by 16 with Shift"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        const Mixer::Events events =
            mixer_.draw(ui, area.cut_bottom(Mixer::height, 2 * unit), arrows());
        if (events.changed && playing()) clear_notice();
        if (events.left_field && !mixer_.checked_colour()) accepted(mixer_.checked_colour());
        if (events.entered) guess();

        std::optional<Rgb> ring = game_ ? game_->state().last_guess : std::nullopt;
        if (playing() && mode_ == Mode::Live) {
            ring = mixer_.colour();
            // The black that every game starts with gives nothing away.
            if (ring != black) saw_live_mix_ = true;
        }
        draw_canvas(ui.paint, area, game_ ? game_->puzzle().secret : white, ring);
    }

    void draw_side(Ui& ui, Rect& column) override {
        heading(ui, column, "Ring");
        choose(ui, "Ring", column.cut_top(small_control_height, unit / 2), {"Live", "Classic"},
               mode_);
        remark(ui, column,
               mode_ == Mode::Live ? "The ring follows the sliders."
                                   : "The ring changes only when you guess.");
        heading(ui, column, "Level");
        if (choose(ui, "Level", column.cut_top(small_control_height, unit / 2),
                   {level_names[0], level_names[1], level_names[2]}, level_))
            change_level();
        remark(ui, column, level_remarks.at(static_cast<std::size_t>(level_)));
        heading(ui, column, "Hints");
        choose(ui, "Hints", column.cut_top(small_control_height, unit / 2), {"Plain", "Graded"},
               hint_style_);
        remark(ui, column,
               hint_style_ == HintStyle::Plain ? "Hints say larger or smaller."
                                               : "Hints also say a little or a lot.");
        if (game_) draw_history(ui, column);
    }

private:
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
        play(colour::Guess{mixed.value_or(black), saw_live_mix_ ? Mode::Live : mode_},
             "Guess works");
    }

    void give_up() {
        if (playing()) mixer_.set(game_->puzzle().secret);
        play(colour::GiveUp{}, "I Give Up! works");
    }

    void change_level() {
        clear_notice();
        if (!playing() || game_->puzzle().level == level_) return;
        if (game_->moves().empty()) {
            game_.emplace(colour::Puzzle{game_->puzzle().secret, level_});
        } else {
            notify("The new level starts with your next game.");
        }
    }

    const colour::AskForHint* latest_hint() const {
        return playing() && !game_->moves().empty()
                   ? std::get_if<colour::AskForHint>(&game_->moves().back())
                   : nullptr;
    }

    Mixer::Arrows arrows() const {
        Mixer::Arrows arrows;
        if (const auto* hint = latest_hint()) {
            for (const Channel channel : all_channels) {
                arrows.at(static_cast<std::size_t>(channel)) = advise(
                    *game_->state().last_guess, game_->puzzle().secret, channel, hint->style);
            }
        }
        return arrows;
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
                Rect row = column.cut_top(3 * unit, unit / 2);
                ui.paint.text(row.cut_left(3 * unit), std::to_string(state.guesses),
                              {ui.theme.muted, TextSize::Small});
                const Rect swatch = row.cut_left(5 * unit, unit);
                ui.paint.fill(swatch, made->colour, corner / 2);
                ui.paint.outline(swatch, ui.theme.line, corner / 2);
                ui.paint.text(row,
                              fmt::format("{}, {}, {}", made->colour.red, made->colour.green,
                                          made->colour.blue),
                              {ui.theme.text, TextSize::Small});
            }
        }
    }

    Random random_;
    std::optional<Session<colour::Rules>> game_;
    Mixer mixer_;
    Mode mode_ = Mode::Live;
    Level level_ = Level::Relaxed;
    HintStyle hint_style_ = HintStyle::Graded;
    bool saw_live_mix_ = false;
};

void draw_emblem(const Painter& paint, Rect square) {
    const Rgb secret = rgb(0x7A4FD6);
    paint.fill(square, secret, square.width / 10);
    paint.fill(square.inset(square.width / 5), rgb(0xF08BC0));
    paint.fill(square.inset(square.width * 2 / 5), secret);
}

}  // namespace

Panel make_colour_panel(const Launch& launch, platform::Background& /*background*/) {
    Panel panel{draw_emblem};
    panel.add("Play", std::make_unique<ColourActivity>(launch));
    return panel;
}

}  // namespace parlour::ui
