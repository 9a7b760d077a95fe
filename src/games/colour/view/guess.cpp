#include "base/colour_names.hpp"
#include "base/text.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/colour/view/guess_charts.hpp"
#include "games/colour/view/mixer.hpp"
#include "games/colour/view/screens.hpp"
#include "view/game_view.hpp"

namespace parlour::ui {
namespace {

using colour::Closeness;
using colour::HintStyle;
using colour::Mode;

constexpr Setting<Mode> ring_setting{"ring", Mode::Live};
constexpr Setting<HintStyle> hints_setting{"hints", HintStyle::Graded};
constexpr Setting<Closeness> closeness_setting{"level", Closeness::Relaxed, {0, 2}};

constexpr std::array closeness_remarks{
    "A close match wins: a difference of 3 or less, where 1 is the least that an eye can see.",
    "Only a near twin wins: a difference of 1, the least that an eye can see.",
    "Only the exact numbers win."};

class GuessView final : public GameView<colour::Rules> {
public:
    explicit GuessView(const Services& services)
        : GameView(services, colour::guess_kind), settings_(services.settings) {}

    std::string subtitle() const override {
        const Closeness closeness =
            has_game() ? game().puzzle().closeness : settings_[closeness_setting];
        return with_game_name(
            fmt::format("{} · {}", saw_live_mix_ || mode() == Mode::Live ? "Live" : "Classic",
                        closeness_names.at(static_cast<std::size_t>(closeness))));
    }

    std::vector<Score> scores() const override {
        const colour::State state = has_game() ? game().state() : colour::State{};
        std::vector<Score> scores{counted(state.guesses, "Guess", "Guesses")};
        if (free_play()) scores.push_back(counted(state.hints, "Hint"));
        if (has_game()) scores.push_back({"Par", std::to_string(par())});
        return scores;
    }

    std::vector<Action> actions() override {
        const Look plain = playing() ? Look::Plain : Look::Outlined;
        Action fresh = new_game_action(has_game() ? Look::Plain : Look::Main);
        if (!has_game()) fresh.shown = Shown::First;
        std::vector<Action> actions{fresh,
                                    {"guess",
                                     "Guess",
                                     [this] { guess(); },
                                     Shown::First,
                                     playing() ? Look::Main : plain,
                                     {{Key::Enter}}}};
        // The handout's Hint is a part of play, and costs no star. Elsewhere every guess is
        // answered.
        if (free_play())
            actions.push_back(
                {"hint", "Hint", [this] { hint(); }, Shown::First, plain, {{Key::H}}});
        if (free_play() || playing())
            actions.push_back(give_up_action([this] { reveal(); }, plain,
                                             free_play() ? "I Give Up!" : "Give Up"));
        return actions;
    }

    std::optional<ResultCard> result_card() override {
        if (!has_game() || playing()) return std::nullopt;
        const Rgb secret = game().puzzle().secret;
        const bool won = game().outcome() == Outcome::Won;
        const std::string_view title = !won                                  ? "Revealed"
                                       : game().state().last_guess == secret ? "Exact match!"
                                                                             : "You got it!";
        std::string detail = fmt::format("It was {}.", in_numbers(secret));
        // In Free play the handout's own message gives a secret that was not found.
        if (free_play())
            detail = fmt::format("{} nearest to {}.",
                                 won ? fmt::format("The secret was {},", to_hex(secret)) : "It is",
                                 nearest_css_name(secret));
        ResultCard result = make_result_card(std::string{title}, detail);
        result.draw_more = [this](Ui& ui) { draw_summary(ui); };
        return result;
    }

    Help help() const override {
        return {
            {"Find the red, green and blue of a secret colour.",
             mode() == Mode::Live
                 ? "Your mix is the ring. Make it vanish, then Guess."
                 : "Set the sliders by eye and Guess. Your guess then shows as a ring.",
             free_play()
                 ? "A hint says which way to change red, green and blue. Here, hints cost no stars."
                 : "After each guess, arrows say which way to move red, green and blue."},
            {{"Enter, H", "Guess; hint"},
             {"Arrows", "Move the focused slider by 1, or by 16 with Shift"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        // On a phone, the card of a finished game needs the sliders' room.
        const Mixer::Events events =
            ui.compact() && result()
                ? Mixer::Events{}
                : mixer_.draw(ui, area.cut_bottom(Mixer::height(ui, free_play()), ui.margin()),
                              mixer_hints(), free_play());
        // A level's notice stays on screen while the first mix is made.
        if (events.changed && playing() && (game().move_count() > 0 || !level())) clear_notice();
        if (events.left_field && !mixer_.checked_colour()) accepted(mixer_.checked_colour());
        if (events.entered) guess();

        std::optional<Rgb> ring = has_game() ? game().state().last_guess : std::nullopt;
        if (playing() && mode() == Mode::Live) {
            ring = mixer_.colour();
            // The black that every game starts with gives nothing away.
            if (ring != black) saw_live_mix_ = true;
        }
        if (has_game() && game().outcome() == Outcome::GaveUp && mode() == Mode::Live)
            ring = mixer_.colour();
        draw_canvas(ui.paint, area.inset(ui.compact() ? 3 : 0),
                    has_game() ? game().puzzle().secret : white, ring);
    }

    void draw_side(Ui& ui) override {
        if (free_play()) draw_switches(ui);
        if (has_game()) draw_history(ui);
    }

private:
    void draw_switches(Ui& ui) {
        row_label(ui, "Ring");
        choose(ui, "Ring", {"Live", "Classic"}, ring_setting);
        row_label(ui, "Hints");
        choose(ui, "Hints", {"Plain", "Graded"}, hints_setting);
        draw_model_switch(ui);
        if (settings_[sliders_setting] == ColourModel::Hsv)
            muted_text(
                ui, "Hints are about red, green and blue, so their marks show on the RGB sliders.");
        // The switch shows the puzzle in play, unless another choice is waiting for the next game.
        Closeness closeness = has_game() && !closeness_is_waiting_ ? game().puzzle().closeness
                                                                   : settings_[closeness_setting];
        if (choose(ui, closeness_setting.key, "Win at",
                   {closeness_names[0], closeness_names[1], closeness_names[2]}, closeness))
            change_closeness(closeness);
        if (playing()) closeness = game().puzzle().closeness;
        muted_text(ui, fmt::format("{} {}",
                                   mode() == Mode::Live ? "The ring follows the sliders."
                                                        : "The ring changes only when you guess.",
                                   closeness_remarks.at(static_cast<std::size_t>(closeness))));
    }

    // The handout starts on a white canvas, with no game.
    void first_game() override { saw_live_mix_ = false; }
    bool starts_with_no_game() const override { return true; }

    void new_game() override {
        Random random = services().random();
        const bool follows = has_game() && !closeness_is_waiting_ && free_play();
        start(colour::random_puzzle(
            random, follows ? game().puzzle().closeness : settings_[closeness_setting]));
    }

    int par() const { return colour::par_against(static_cast<int>(game().perfect().size())); }

    void on_open() override {
        closeness_is_waiting_ = false;
        if (std::exchange(keeps_mix_, false)) return;
        mixer_.set(game().state().last_guess.value_or(black));
        saw_live_mix_ = game().state().mode == Mode::Live;
    }

    void review() override { show(make_colour_review(services(), game())); }

    Mode mode() const {
        if (level()) return colour::mode_of_level(*level());
        if (free_play()) return settings_[ring_setting];
        if (const std::optional<FriendsGame> theirs = friends_game())
            return theirs->game.state().mode;
        return from<origin::Set>() ? Mode::Live : Mode::Classic;
    }

    void draw_position(Ui& ui, Rect area, const ColourGame& shown, int made) const override {
        draw_canvas(ui.paint, area, shown.puzzle().secret, shown.states()[made].last_guess);
    }
    bool playing() const { return has_game() && game().playing(); }

    /// Returns whether a game is in progress. If not, it tells the player why `button` did nothing.
    bool require_game_in_play(std::string_view button) {
        if (!playing())
            notify(
                fmt::format("{} works only during a game. Press the New Game button to start one.",
                            button),
                Tone::Problem);
        return playing();
    }

    void guess() {
        const Result<Rgb> mixed = mixer_.checked_colour();
        if (!require_game_in_play("Guess") || !accepted(mixed)) return;
        if (*mixed == game().state().last_guess)
            return notify("That was your last guess, so it costs nothing. Move a slider first.",
                          Tone::Problem);
        play(colour::Guess{*mixed, saw_live_mix_ ? Mode::Live : mode()});
    }

    void hint() {
        if (!require_game_in_play("Hint")) return;
        const bool is_shown = latest_hint() && latest_hint()->style == settings_[hints_setting];
        is_shown ? clear_notice() : void(play(colour::AskForHint{settings_[hints_setting]}));
    }

    void reveal() {
        if (!require_game_in_play("I Give Up!")) return;
        give_up([this] {
            mixer_.set(game().puzzle().secret);
            play(colour::GiveUp{});
        });
    }

    void change_closeness(Closeness closeness) {
        clear_notice();
        settings_.set(closeness_setting, closeness);
        closeness_is_waiting_ = has_game() && game().puzzle().closeness != closeness;
        if (!playing() || !closeness_is_waiting_) return;
        if (game().move_count() > 0) return notify("That starts with your next game.");
        const GameRecord same_secret =
            unplayed<colour::Rules>({game().puzzle().secret, settings_[closeness_setting]},
                                    {header().name, header().origin});
        keeps_mix_ = true;
        open(assisted() || answer_seen() ? helped(same_secret) : same_secret, Opening::Play);
    }

    /// Returns the moves, with the hints that the player has been given.
    std::vector<colour::Move> answered_moves() const {
        return free_play() ? std::vector(game().moves().begin(), game().moves().end())
                           : colour::with_every_answer(game().moves());
    }

    std::optional<colour::AskForHint> latest_hint() const {
        if (!playing() || game().moves().empty()) return std::nullopt;
        const colour::Move latest = answered_moves().back();
        const auto* hint = std::get_if<colour::AskForHint>(&latest);
        return hint ? std::optional{*hint} : std::nullopt;
    }

    Mixer::Hints mixer_hints() const {
        Mixer::Hints hints{.live = mode() == Mode::Live};
        if (playing()) hints.open = open_ranges(game().puzzle(), answered_moves());
        if (const auto hint = latest_hint()) {
            for (const Channel channel : all_channels) {
                hints.arrows.at(static_cast<std::size_t>(channel)) = advise(
                    *game().state().last_guess, game().puzzle().secret, channel, hint->style);
            }
        }
        return hints;
    }

    /// Draws how each channel closed in on the secret, above binary search's guesses.
    void draw_summary(Ui& ui) const {
        const TextStyle caption{ui.theme.muted, TextSize::Small};
        wrapped_text(ui, "How far off you were", caption, 0);
        draw_convergence(ui, ui.reserve(11 * unit, unit / 2),
                         colour::guessed_colours(game().moves()), game().puzzle().secret);
        const std::vector<Rgb>& searched = game().perfect();
        wrapped_text(ui, "Halving takes " + count_of(std::ssize(searched), "guess", "guesses"),
                     caption, leading);
        const Rect strip = ui.reserve(3 * unit);
        for (int index = 0; index < std::ssize(searched); ++index)
            ui.paint.fill(strip.column(index, static_cast<int>(searched.size()), 2),
                          searched[index], 3);
    }

    Message guidance() const override {
        if (wins(game().puzzle(), mixer_.colour()))
            return {"The ring has all but vanished, so that is close enough. Press Guess.",
                    Tone::Plain, "Guess"};
        const auto gap = [this](Channel channel) {
            return game().puzzle().secret[channel] - mixer_.colour()[channel];
        };
        const Channel furthest = std::ranges::max(
            all_channels, {}, [&](Channel channel) { return std::abs(gap(channel)); });
        return {fmt::format("{}The ring is your mix. Slide {} to the {} until the ring vanishes.",
                            game().move_count() > 0 ? "Not yet. " : "",
                            lower_case(name_of(furthest)), gap(furthest) > 0 ? "right" : "left"),
                Tone::Plain, fmt::format("{} slider", name_of(furthest))};
    }

    Message game_status() const override {
        if (!has_game()) return {"Press the New Game button to start a game."};
        const colour::State& state = game().state();
        const Rgb secret = game().puzzle().secret;
        if (state.outcome == Outcome::Won && !free_play())
            return {fmt::format("You got it in {}!", count_of(state.guesses, "guess", "guesses")),
                    Tone::Good};
        if (state.outcome == Outcome::Won) {
            return {
                fmt::format("You got it in {} and {}!", count_of(state.guesses, "guess", "guesses"),
                            count_of(state.hints, "hint")),
                Tone::Good};
        }
        if (state.outcome == Outcome::GaveUp)
            return {
                fmt::format("The secret colour was {} ({}).", in_numbers(secret), to_hex(secret))};
        if (const auto hint = latest_hint()) {
            const std::string advice = hint_text(*state.last_guess, secret, hint->style);
            return {free_play() ? fmt::format("Hint {}: {}", state.hints, advice)
                                : fmt::format("Not yet: {}.", advice)};
        }
        if (state.last_guess) {
            return {
                fmt::format("Guess {}: {} is not {}. Try again, or ask for a hint.", state.guesses,
                            in_numbers(*state.last_guess),
                            game().puzzle().closeness == Closeness::Exact ? "it" : "close enough")};
        }
        if (free_play()) return {"Press Guess to make a guess; Hint for a hint."};
        return {
            mode() == Mode::Live
                ? "Move the sliders until the ring vanishes, then Guess."
                : "Set the sliders to this colour, then Guess. Your guess will show as a ring."};
    }

    void draw_history(Ui& ui) const {
        heading(ui, "Your guesses");
        if (game().state().guesses == 0) muted_text(ui, "None yet.");
        for (std::size_t index = game().moves().size(); index-- > 0;) {
            const colour::State& state = game().states()[index + 1];
            if (const auto* hint = std::get_if<colour::AskForHint>(&game().moves()[index])) {
                wrapped_text(
                    ui,
                    fmt::format("Hint {}: {}", state.hints,
                                hint_text(*state.last_guess, game().puzzle().secret, hint->style)),
                    {ui.theme.muted, TextSize::Small}, unit / 2);
            } else if (const auto* made = std::get_if<colour::Guess>(&game().moves()[index])) {
                draw_guess_row(ui, state.guesses, made->colour, game().puzzle().secret);
            }
        }
    }

    Settings& settings_;

    Mixer mixer_;
    bool saw_live_mix_ = false;
    bool closeness_is_waiting_ = false;  ///< Another closeness has been chosen for the next game.
    /// This is true while the same secret is reopened at another closeness.
    bool keeps_mix_ = false;
};

}  // namespace

std::unique_ptr<PlayView> make_guess_view(const Services& services) {
    return std::make_unique<GuessView>(services);
}

}  // namespace parlour::ui
