#include "base/text.hpp"
#include "games/paint/rules/generator/challenge.hpp"
#include "games/paint/rules/peel.hpp"
#include "games/paint/view/guide.hpp"
#include "games/paint/view/hinter.hpp"
#include "games/paint/view/jobs.hpp"
#include "games/paint/view/screens.hpp"
#include "games/paint/view/side.hpp"
#include "view/game_view.hpp"
#include "view/lesson.hpp"

namespace parlour::ui {
namespace {

class MatchView final : public GameView<paint::Rules> {
public:
    explicit MatchView(const Services& services) : GameView(services, paint::match_kind) {}

    std::vector<Score> scores() const override {
        return {counted(moves(), "Move"), par_score(coach_->par())};
    }

    std::vector<Action> actions() override {
        if (weaving_.running()) return {};
        const auto restart = [this] {
            rewind(0);
            easel_.select({});
        };
        const auto tell = [this] { with_hint([this] { ask_for_hint(&Hinter::ask_for_move); }); };
        const Look look = enabled_if(game().playing());
        // While a hint is peeling, the way to its end takes the place of the player's own Peel.
        const Shown peel_shown = guided() && !teaches_peel() ? Shown::Never : Shown::First;
        return {new_game_action(),
                undo_action(),
                redo_action(),
                {"restart", "Restart", restart, Shown::Often, enabled_if(game().can_undo())},
                {"peel",
                 "Peel",
                 [this] { peel(); },
                 play_.hint.is_peeling() ? Shown::Seldom : peel_shown,
                 look,
                 {{Key::B}}},
                {"tell",
                 "Tell Me",
                 tell,
                 play_.hint.is_peeling() ? Shown::First : Shown::Never,
                 look,
                 {{.key = Key::H, .shift = true}}},
                hint_action([this] { ask_for_hint(&Hinter::ask); }),
                give_up_action([this] { give_up([this] { show_review(); }); }, look)};
    }

    std::optional<ResultCard> result_card() override {
        if (weaving_.running() || game().playing() || !game().perfect()) return std::nullopt;
        const int best = *game().perfect();
        const bool perfect = par_proven() && moves() == best && !assisted();
        const std::string_view title = perfect ? "Perfect!" : "Matched!";
        ResultCard result =
            make_result_card(std::string{moves() < best ? "A new best!" : title},
                             fmt::format("{}, {}.", count_of(moves(), "move"),
                                         compare_with_par(moves(), best, par_proven())),
                             "New Game");
        if (moves() > best)
            offer_another_try(result, par_proven() ? "Try for Par" : "Try for Fewer");
        return result;
    }

    Help help() const override {
        return {{"Copy the picture. Par is the fewest moves that can do it.",
                 services().for_device(
                     "Swipe along a row and a column, and tap a cell. Any one of them will do.",
                     "Drag along a row and a column, or click their numbers, and click a cell. Any "
                     "one of them will do."),
                 "Pick a colour to paint them all, as one move. Peel helps you to plan backwards, "
                 "and Settings can give each colour a symbol."},
                {{"Arrows, Space", "Move the cursor; select its cell"},
                 {"R, C", "Select the cursor's row, or its column"},
                 {well_keys_in_words(target().palette()), "Paint with that colour"},
                 {"B", "Peel the picture, to plan backwards"},
                 {"T", "Show the picture on the board"},
                 {"Esc", "Clear the selection"},
                 {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
                 {"H, Shift+H", "Hint; go straight to the move to make now"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        if (weaving_.running()) return;
        // Judging covers about as many of the latest moves as the list shows.
        constexpr int judged_moves = 8;
        coach_->update(game(), judging() ? judged_moves : 0, play_.hint.shown());
        play_.hint.update(game().state(), *coach_, easel_);
        if (!game().playing()) easel_.select({});
        if (game().playing() && ui.take(Key::T)) play_.peeking = !play_.peeking;
        const paint::Selection before = easel_.selection();
        const std::optional<paint::Move> move = easel_.draw(
            ui, area, game().state(), game().playing() && play_.to_play.empty(), guides());
        if (easel_.selection() != before) {
            clear_notice();
            play_.hint.put_away();
        }
        if (move && move->where.empty()) {
            notify(std::string{services().for_device(
                "Swipe along a row or a column first, and then tap the colour.",
                "Select a row, a column or a cell first, and then click the colour.")});
        } else if (move && play(*move)) {
            after_move();
        }
        play_the_plan(ui);
        pointed_on_target_ = {};
    }

    float inset_aspect_ratio() const override {
        return weaving_.running()
                   ? 0
                   : to_float(target().size().columns) / to_float(target().size().rows);
    }

    void draw_inset(Ui& ui, Rect area) override {
        if (tile(ui, "target", "See the picture larger", ui.at(area)).clicked)
            show(make_target_dialog(target()));
        draw_highlighted(ui, BoardLayout::fit(ui.paint, area.inset(1), target().size()), target(),
                         {easel_.selection(), easel_.pointed()});
    }

    void draw_side(Ui& ui) override {
        if (weaving_.running()) return;
        const bool in_play = game().playing() || !finale().card_is_due();
        if (in_play && !ui.compact())
            pointed_on_target_ = draw_target(
                ui, target(), std::clamp(ui.room().height - 12 * unit, 26 * unit, 48 * unit),
                {easel_.selection(), easel_.pointed()});
        if (free_play()) draw_switches(ui, in_play);
        if (coach_->par() && !par_proven()) draw_search(ui);
        draw_moves(ui, game(), judging() && game().playing() ? &coach_->analysis() : nullptr);
    }

private:
    /// This state is reset for each picture.
    struct PlayState {
        Hinter hint;
        bool judging = false;
        bool peeking = false;  ///< If true, the target replaces the board until the next move.
        /// These moves of a peeled plan have yet to be played. The last move comes first.
        std::vector<paint::Move> to_play;
        double next_move_at = 0;
    };

    const paint::Board& target() const { return *game().puzzle().target; }
    int moves() const { return game().move_count(); }
    int par() const { return coach_->par()->length(); }
    bool par_proven() const { return coach_->par()->proven(); }

    bool judging() const { return play_.judging && coach_->can_judge(); }
    /// The lesson's levels teach painting, and a later guided level teaches Peel.
    bool teaches_peel() const { return guided() && *level() >= lesson_length(module()); }

    void draw_switches(Ui& ui, bool in_play) {
        if (in_play) checkbox(ui, "peek", "Show it on the board", play_.peeking);
        if (bool on = play_.judging;
            in_play && coach_->can_judge() && checkbox(ui, "judging", "Judge each move", on))
            switch_judging(on);
        heading(ui, "Make a new picture");
        const int step = stepper(ui, "par", "Par", fmt::format("Par {}", weave_par_), {});
        if (paint::challenge_pars.contains(weave_par_ + step)) weave_par_ += step;
        if (button(ui, "weave", "Make One")) {
            close_more();
            weave(weave_par_);
        }
        ui.gap(unit);
    }

    void switch_judging(bool on) {
        play_.judging = false;
        if (!on) return;
        services().with_assistance(hint_question(), [this] {
            if (game().playing()) take_help(Act::Judging);
            play_.judging = true;
        });
    }

    void first_game() override {
        deal_and_start(paint::DealClassic{services().random(), has_game() ? record()->code : ""});
    }

    /// Starts another of the handout's pictures after one of them, and otherwise makes a picture
    /// of the same par.
    void new_game() override {
        header().name.empty() && record()->dealt()
            ? first_game()
            : weave(game().perfect().value_or(default_weave_par));
    }

    void weave(std::int64_t par) {
        const auto possible = static_cast<int>(
            std::clamp(par, paint::challenge_pars.low, paint::challenge_pars.high));
        weaving_ = services().jobs.start(paint::WeaveChallenge{services().random(), possible},
                                         [this](const paint::Board& board) {
                                             open(picture::game_of_woven(board), Opening::Play);
                                         });
    }

    void on_open() override {
        weaving_.cancel();
        coach_.emplace(services().jobs, services().settings, game(),
                       [this](int length) { learn(length); });
        play_ = {.judging = !record()->finished() && is_judged()};
        plan_.emplace(services().settings, *record(), target());
        easel_ = {};
    }

    /// A hint has cost its star already, so from then on every move is judged too.
    bool is_judged() const {
        return has_act(record()->entries, Act::Judging) || has_act(record()->entries, Act::Hint);
    }

    void draw_position(Ui& ui, Rect area, const PaintGame& shown, int made) const override {
        const BoardLayout layout = BoardLayout::fit(ui.paint, area, target().size());
        draw_cells(ui.paint, layout, shown.states()[made], {ui.settings[symbols_setting]});
        if (made > 0)
            outline_selection(ui.paint, layout, shown.moves()[made - 1].where, dark_theme.accent);
    }

    void review() override {
        after_review_question([this] { show_review(); });
    }

    void show_review() {
        end_as_given_up();
        see_answer();
        show(make_paint_review(services(), game(), *coach_, [this](int kept) {
            if (reviewing()) return services().play(game_from_move(kept));
            rewind(kept);
            easel_.select({});
        }));
    }

    void peel() {
        play_.hint.put_away();
        show(make_peeler(services(), game(), *coach_, *plan_, guided(),
                         [this] { start_the_plan(); }));
    }

    /// Undoes any moves that the finished plan does not need, and queues the rest of it.
    void start_the_plan() {
        const std::vector<paint::Move> whole =
            game_of_plan(game().moves(), plan_->moves(), target());
        rewind(static_cast<int>(std::ranges::mismatch(whole, game().moves()).in1 - whole.begin()));
        play_.to_play = {whole.rbegin(), whole.rend() - moves()};
        play_.next_move_at = 0;
        play_.peeking = false;
    }

    /// Plays a peeled plan a move at a time. Any key or click plays the rest at once.
    void play_the_plan(Ui& ui) {
        constexpr double seconds_per_move = 0.45;
        if (play_.next_move_at == 0) play_.next_move_at = ui.motion.now() + seconds_per_move;
        while (!play_.to_play.empty() && (ui.had_input || ui.motion.now() >= play_.next_move_at)) {
            if (game().playing() && play(play_.to_play.back())) after_move();
            play_.to_play.pop_back();
            play_.next_move_at = ui.motion.now() + seconds_per_move;
        }
        if (!play_.to_play.empty()) ui.motion.wake_at(play_.next_move_at);
    }

    void after_move() {
        easel_.select({});
        play_.peeking = false;

        // Playing on from a finished game starts another, which has not been judged.
        play_.judging &= is_judged();
        play_.hint.after_move(coach_->analysis());
        if (!game().playing()) plan_->keep_first(0);
        // On a large board the player may beat the solver.
        if (!game().playing() && coach_->par())
            coach_->analysis().record(game().states().front(),
                                      {{game().moves().begin(), game().moves().end()}});
    }

    void ask_for_hint(void (Hinter::*ask)(const paint::Board&)) {
        clear_notice();
        play_.peeking = false;
        play_.judging = true;
        (play_.hint.*ask)(game().state());
    }

    Guides guides() const {
        // The handout's game has all of its wells.
        Guides guides{.wells = free_play() && record()->dealt() ? all_paints(target().palette())
                                                                : paints_in(target()),
                      .target = &target(),
                      .shown_instead = play_.peeking ? &target() : nullptr,
                      .to_swipe = guided() ? guide_step().to_swipe : paint::Selection{},
                      .pointed_elsewhere = pointed_on_target_,
                      .revealed = game().playing() ? 0 : finale().revealed()};
        play_.hint.add_to(guides);
        return guides;
    }

    GuideStep guide_step() const {
        const std::string& idea = module().levels[*level()].idea;
        if (play_.hint.shown() || !play_.to_play.empty() || (teaches_peel() && moves() > 0))
            return {game_status()};
        if (teaches_peel()) return {{idea + " Press Peel.", Tone::Plain, "Peel"}};
        const paint::Solution* rest = coach_->analysis().from(game().state());
        if (!rest || !coach_->par()) return {{idea}};
        if (moves() + rest->length() > par())
            return {
                {"That move did not help. Undo is free, so take it back.", Tone::Plain, "Undo"}};
        GuideStep step =
            guide_to_paint(services(), game().state(), rest->moves, easel_.selection());
        step.message.text = fmt::format("{} {}", idea, step.message.text);
        return step;
    }

    Message guidance() const override { return guide_step().message; }

    void draw_search(Ui& ui) {
        muted_text(ui,
                   coach_->searching()
                       ? "Parlour is still searching for par."
                       : "Par is too hard to prove here, so stars go by the best known, and moves "
                         "are not judged. Can you beat the best known?");
        if (game().playing() && coach_->searching() &&
            button(ui, "stop", "Stop Searching", small_row))
            coach_->stop_searching();
    }

    std::optional<Message> verdict() const {
        const paint::Solution* rest = coach_->analysis().from(game().state());
        if (!judging() || moves() == 0 || !rest || !rest->proven() || !coach_->par() ||
            !par_proven())
            return std::nullopt;
        const int finish = moves() + rest->length();
        if (finish == par()) return Message{"Still on par.", Tone::Good};
        const bool just_lost =
            coach_->analysis().moves_lost(game().states()[moves() - 1], game().state()) > 0;
        if (!just_lost)
            return Message{fmt::format("A good move. The best finish is still {}.", finish)};
        return Message{
            fmt::format("That move cost you: the best finish is now {}. Undo is free.", finish),
            Tone::Problem};
    }

    Message game_status() const override {
        if (weaving_.running()) return {"Making your picture…"};
        if (!game().playing() && !game().perfect())
            return {"You matched the picture. Your stars come when the search for par ends.",
                    Tone::Good};
        if (!game().playing())
            return {fmt::format("Congratulations! You matched the target in {}.",
                                count_of(moves(), "move")),
                    Tone::Good};
        if (!play_.to_play.empty()) return {"Your plan is playing forwards."};
        if (play_.peeking)
            return {
                "This is the picture. You can select on it; painting brings your own board back."};
        if (play_.hint.shown()) return play_.hint.message(moves(), coach_->par());
        if (const std::optional<std::string> prompt = easel_.prompt()) return {*prompt};
        if (const std::optional<Message> judged = verdict()) return *judged;
        if (level() && !module().levels[*level()].idea.empty())
            return {module().levels[*level()].idea};

        const std::string range =
            coach_->par() && !par_proven() ? " " + par_range_text(*coach_->par()) : "";
        if (moves() == 0)
            return {fmt::format(
                "{}{}",
                services().for_device("Copy the picture. A move is one row, one column and one "
                                      "cell, or any of them. Swipe, then tap a colour.",
                                      "Copy the picture. Select a row, a column and a cell, or any "
                                      "of them, then click a colour."),
                range)};
        return {fmt::format("{} from the picture.{}",
                            count_of(std::ssize(differences(game().state(), target())),
                                     "cell differs", "cells differ"),
                            range)};
    }

    paint::Selection pointed_on_target_;
    int weave_par_ = default_weave_par;
    platform::Job weaving_;
    Easel easel_;
    std::optional<Coach> coach_;  ///< Each picture gets a new coach.
    std::optional<PeelPlan> plan_;
    PlayState play_;
};

}  // namespace

std::unique_ptr<PlayView> make_match_view(const Services& services) {
    return std::make_unique<MatchView>(services);
}

}  // namespace parlour::ui
