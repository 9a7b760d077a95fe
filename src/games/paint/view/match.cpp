#include "base/text.hpp"
#include "games/paint/rules/generator/challenge.hpp"
#include "games/paint/view/hinter.hpp"
#include "games/paint/view/jobs.hpp"
#include "games/paint/view/packs.hpp"
#include "games/paint/view/screens.hpp"
#include "games/paint/view/side.hpp"
#include "games/paint/view/wells.hpp"
#include "view/game_view.hpp"

namespace parlour::ui {
namespace {

constexpr Setting<bool> differences_setting{"mark_differences"};
/// This setting applies only in a compact layout, where the target itself is small.
constexpr Setting<bool> dots_setting{"target_dots", true};

class MatchView final : public GameView<paint::Rules> {
public:
    MatchView(const Services& services, PaintMailbox& mailbox)
        : GameView(services, paint::match_kind), mailbox_(mailbox) {}

    void prepare() override {
        GameView::prepare();
        if (has_game() && std::exchange(mailbox_.browse, false)) browse();
    }

    std::string subtitle() const override { return weaving_.running() ? "" : game_name(); }

    std::vector<Score> scores() const override {
        if (weaving_.running()) return {};
        return {counted(moves(), "Move"), par_score(coach_->par())};
    }

    std::vector<Action> actions() override {
        if (weaving_.running()) return {new_game_action()};
        const auto restart = [this] {
            rewind(0);
            easel_.select({});
        };
        const Look look = enabled_if(game().playing());
        return {
            new_game_action(),
            undo_action(),
            redo_action(),
            low_priority(
                {"restart", "Restart", restart, Action::Side::Left, enabled_if(game().can_undo())}),
            {"peel", "Peel", [this] { peel(); }, Action::Side::Right, look, {{Key::B}}},
            hint_action([this] { ask_for_hint(); }, look),
            low_priority({"give-up", "Give Up", [this] { review(); }, Action::Side::Right, look}),
            {.id = "levels", .label = "Levels", .run = [this] { browse(); }, .only_compact = true}};
    }

    std::optional<ResultCard> result_card() override {
        if (weaving_.running() || game().playing() || !game().perfect()) return std::nullopt;
        const int best = *game().perfect();
        const bool perfect = par_proven() && moves() == best && !assisted();
        ResultCard result = make_result_card(
            moves() < best ? "A new best!"
            : perfect      ? "Perfect!"
                           : "Matched!",
            fmt::format("{}, {}. It joins your gallery.", count_of(moves(), "move"),
                        compare_with_par(moves(), best, par_proven())),
            next_label());
        const auto pack = packs_.completed_pack(header().origin);
        if (!pack.empty() && (had_no_stars_ || &pack.back() == level()))
            packs_.add_ending(result, pack, mailbox_.level_boards);
        if (moves() > best) {
            if (from<origin::Day>())
                std::erase_if(result.actions,
                              [](const Action& action) { return action.id.key == "again"; });
            result.actions.insert(result.actions.begin(),
                                  {"for-par", par_proven() ? "Try for Par" : "Try for Fewer",
                                   [this] { services().play_again(*record()); }});
            if (!answer_seen())
                result.detail += " A review shows the answer, so try first for three stars.";
        }
        if (moves() <= best)
            result.actions.push_back(
                {"gallery", "Gallery", [this] { show_overlay(make_gallery(services())); }});
        if (!level() && !record()->dealt() && !from<origin::Set>())
            result.actions.push_back({"share", services().share_label(),
                                      [this] { services().share_code(code_of(target())); }});
        return result;
    }

    Help help() const override {
        return {{"Copy the target. Par is the fewest moves possible.",
                 "Select up to one row, one column and one cell.",
                 "Click a colour to paint them all, as one move. Or take the colour first."},
                {{"Arrows, Space", "Move the cursor; select its cell"},
                 {"R, C", "Select the cursor's row, or its column"},
                 {well_keys_in_words(has_game() ? target().palette() : paint::Palette{}),
                  "Paint with that colour, or take it in hand"},
                 {"B", "Peel the target, to plan backwards"},
                 {"T", "Show the target on the board"},
                 {"Esc", "Clear the selection, or put the paint down"},
                 {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
                 {"H", "Hint: the colour, then the lines, then the whole move"}},
                "Colours hard to tell apart? Add symbols",
                symbols_setting};
    }

    void draw_board(Ui& ui, Rect area) override {
        // The levels are read early, so that they are in memory by the time that they are wanted.
        if (!reading_levels_)
            reading_levels_ = services().jobs.start(paint::ReadLevels::all(),
                                                    [this](std::vector<paint::Board> boards) {
                                                        mailbox_.level_boards = std::move(boards);
                                                    });
        if (weaving_.running()) return;
        // Judging covers about as many of the latest moves as the list shows.
        constexpr int judged_moves = 8;
        coach_->update(game(), judging() ? judged_moves : 0, play_.hint.wanted());
        play_.hint.update(game().state(), *coach_, easel_);
        if (!game().playing()) easel_.select({});
        if (game().playing() && ui.take(Key::T)) play_.peeking = !play_.peeking;
        const Easel::Picks picked = easel_.picks();
        const std::optional<paint::Move> move = easel_.draw(
            ui, area, game().state(), game().playing() && play_.to_play.empty(), guides(ui));
        if (easel_.picks() != picked) clear_notice();
        if (move && play(*move)) after_move();
        play_the_plan(ui);
        pointed_on_target_ = {};
    }

    float inset_aspect_ratio() const override {
        return weaving_.running()
                   ? 0
                   : to_float(target().size().columns) / to_float(target().size().rows);
    }
    void draw_inset(Ui& ui, Rect area) override {
        if (tile(ui, "target", play_.peeking ? "Show your board" : "Show the target on the board",
                 ui.at(area))
                .clicked)
            play_.peeking = !play_.peeking;

        draw_highlighted(ui, BoardLayout::fit(ui.paint, area.inset(1), target().size()),
                         play_.peeking ? game().state() : target(),
                         {easel_.selection(), easel_.pointed()});
    }

    void draw_side(Ui& ui) override {
        if (button(ui, "browse", "Choose a Level", small_row)) browse();
        ui.gap(unit);
        if (weaving_.running()) return;
        const bool judged = coach_->can_judge();
        if (game().playing() || !finale().card_is_due()) {
            if (!ui.compact()) {
                pointed_on_target_ = draw_target(
                    ui, target(), std::clamp(ui.room().height - 20 * unit, 30 * unit, 48 * unit),
                    {easel_.selection(), easel_.pointed()});
                checkbox(ui, "peek", "Show it on the board", play_.peeking);
            }
            checkbox(ui, "Symbols", symbols_setting);
            ui.compact() ? checkbox(ui, "Dots show the colour that is wanted", dots_setting)
                         : checkbox(ui, "Mark differences", differences_setting);
            if (bool wanted = play_.judging;
                judged && checkbox(ui, "judging", "Judge each move", wanted))
                switch_judging(wanted);
            muted_text(ui, fmt::format("With {}, two stars is the most you can earn.",
                                       judged ? "hints or judging" : "hints"));
        }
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

    bool is_classic() const { return level() && !level()->in_a_pack(); }
    bool judging() const { return play_.judging && coach_->can_judge(); }

    void switch_judging(bool on) {
        if (!on) {
            play_.judging = false;
            return;
        }
        services().with_assistance([this] {
            if (game().playing()) take_help(Act::Judging);
            play_.judging = true;
        });
    }

    const picture::Level* level() const { return packs_.find(header().origin); }

    std::string next_label() const {
        const picture::Level* next = packs_.after(header().origin);
        if (!next) return "New Picture";
        return next->pack == level()->pack ? "Next Level" : "Next Pack";
    }

    void first_game() override { play_level(packs_.first()); }

    /// Starts the next level, or another classic, or else weaves a picture of the same par.
    void new_game() override {
        if (weaving_.running()) return;
        if (const picture::Level* next = packs_.after(header().origin)) return play_level(*next);
        if (is_classic())
            return play_level(packs_.another_classic(header().origin, services().random()));
        weave(game().perfect().value_or(default_weave_par));
    }

    void play_level(const picture::Level& chosen) {
        wait_for(paint::ReadLevels{{chosen.file}}, [this, &chosen](
                                                       const std::vector<paint::Board>& boards) {
            services().play(unplayed<paint::Rules>(puzzle_of(boards.front()), chosen.header));
        });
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
        coach_.emplace(services().jobs, game(), [this](int length) { learn(length); });
        play_ = {.judging = !record()->finished() && has_act(record()->entries, Act::Judging)};
        plan_.emplace(services().settings, *record(), target());
        easel_ = {};
        had_no_stars_ = services().log.results().stars(header().origin) == 0;
    }

    void browse() {
        show_overlay(make_level_browser(services(), mailbox_, header().origin,
                                        [this](int par) { weave(par); }));
    }

    void review() override {
        if (answer_seen() || reviewing()) return show_review();
        game().playing() ? give_up([this] { show_review(); })
                         : services().with_assistance([this] { show_review(); });
    }

    void show_review() {
        end_as_given_up();
        see_answer();
        show_overlay(make_paint_review(services(), game(), *coach_, [this](int kept) {
            if (reviewing()) return services().play(game_from_move(kept));
            rewind(kept);
            easel_.select({});
        }));
    }

    void peel() {
        show_overlay(make_peeler(services(), game(), *coach_, *plan_, [this] {
            play_.to_play = plan_->moves();
            play_.next_move_at = 0;
            play_.peeking = false;
        }));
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
        play_.judging &= has_act(record()->entries, Act::Judging);
        play_.hint.after_move(coach_->analysis());
        if (!game().playing()) plan_->keep_first(0);
        // On a large board the player may beat the solver.
        if (!game().playing() && coach_->par())
            coach_->analysis().record(game().states().front(),
                                      {{game().moves().begin(), game().moves().end()}});
    }

    void ask_for_hint() {
        clear_notice();
        play_.peeking = false;
        play_.hint.ask(game().state());
    }

    Guides guides(const Ui& ui) const {
        Guides guides{.differences_from =
                          ui.settings[differences_setting] && !ui.compact() ? &target() : nullptr,
                      .target = &target(),
                      .dots = ui.settings[dots_setting] && ui.compact(),
                      .pointed_elsewhere = pointed_on_target_,
                      .revealed = game().playing() ? 0 : finale().revealed()};
        if (play_.peeking) guides.shown_instead = &target();
        play_.hint.add_to(guides, easel_.selection());
        return guides;
    }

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
            coach_->analysis().strokes_lost(game().states()[moves() - 1], game().state()) > 0;
        if (!just_lost)
            return Message{fmt::format("A good move. The best finish is still {}.", finish)};
        return Message{
            fmt::format("That move cost you: the best finish is now {}. Undo is free.", finish),
            Tone::Problem};
    }

    Message status() const override {
        if (weaving_.running()) return {"Weaving a picture…"};
        if (!game().playing())
            return {
                fmt::format(
                    "Congratulations! You matched the target in {}.{}", count_of(moves(), "move"),
                    game().perfect() ? "" : " Your stars come when the search for par ends."),
                Tone::Good};
        if (!play_.to_play.empty()) return {"Your plan is playing forwards."};
        if (play_.peeking)
            return {
                "This is the target. You can select on it; painting brings your own board back."};
        if (play_.hint.wanted()) return {play_.hint.text(moves(), coach_->par())};
        const std::optional<std::string> prompt = easel_.prompt(target().palette());
        const std::optional<Message> judged = verdict();
        // A paint may stay in hand all game, and must not hide the judging.
        if (prompt && !(judged && easel_.selection().empty())) return {*prompt};
        if (judged) return *judged;
        if (level() && !level()->tip.empty()) return {level()->tip};
        if (moves() == 0 && is_classic() &&
            services().log.results().stars_in(origin::Level::Series::Packs) == 0)
            return {
                "Select a row, a column and a cell, then pick a colour. New here? The levels have "
                "easier pictures."};
        const std::string range =
            coach_->par() && !par_proven() ? " " + par_range_text(*coach_->par()) : "";
        if (moves() == 0 && !range.empty())
            return {"Copy the target in as few moves as you can." + range};
        if (moves() == 0)
            return {
                "Copy the target: select a row, a column and a cell, or any of them, then pick a "
                "colour."};
        return {fmt::format("{} from the target.{}",
                            count_of(std::ssize(differences(game().state(), target())),
                                     "cell differs", "cells differ"),
                            range)};
    }

    PaintMailbox& mailbox_;
    Packs packs_{services().log};
    bool had_no_stars_ = false;  ///< This is as of when the picture was opened.
    paint::Selection pointed_on_target_;
    std::optional<platform::Job> reading_levels_;
    platform::Job weaving_;
    Easel easel_;
    std::optional<Coach> coach_;  ///< Each picture gets a new coach.
    std::optional<PeelPlan> plan_;
    PlayState play_;
};

}  // namespace

std::unique_ptr<Activity> make_match_view(const Services& services, PaintMailbox& mailbox) {
    return std::make_unique<MatchView>(services, mailbox);
}

}  // namespace parlour::ui
