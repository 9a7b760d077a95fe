#include "base/text.hpp"
#include "games/paint/rules/generator/generator.hpp"
#include "games/paint/rules/jobs.hpp"
#include "games/paint/view/hinter.hpp"
#include "games/paint/view/screens.hpp"
#include "games/paint/view/side.hpp"
#include "games/paint/view/wells.hpp"
#include "view/game_view.hpp"

namespace parlour::ui {
namespace {

constexpr Setting<bool> differences_setting{"mark_differences"};
/// Only in a compact layout, where the target itself is small.
constexpr Setting<bool> dots_setting{"target_dots", true};
/// Says after each move whether par can still be made.
constexpr Setting<bool> judging_setting{"track_par"};

class MatchView final : public GameView<paint::Rules> {
public:
    MatchView(const Services& services, PaintMailbox& mailbox)
        : GameView(services, paint::match_kind), mailbox_(mailbox) {}

    void prepare() override {
        GameView::prepare();
        if (has_game() && std::exchange(mailbox_.browse, false)) browse();
    }

    std::string subtitle() const override { return weaving_.running() ? "" : header().name; }

    std::vector<Score> scores() const override {
        if (weaving_.running()) return {};
        return {{"Moves", std::to_string(moves())}, par_score(coach_->par())};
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
            seldom(
                {"restart", "Restart", restart, Action::Side::Left, enabled_if(game().can_undo())}),
            hint_action([this] { ask_for_hint(); }, look),
            seldom({"give-up", "Give Up", [this] { review(); }, Action::Side::Right, look}),
            {.id = "levels", .label = "Levels", .run = [this] { browse(); }, .only_compact = true}};
    }

    std::optional<ResultCard> result_card() override {
        if (weaving_.running() || game().playing() || !game().perfect()) return std::nullopt;
        const int best = *game().perfect();
        const bool perfect = par_proven() && moves() == best && !game().assisted();
        ResultCard card{moves() < best ? "A new best!"
                        : perfect      ? "Perfect!"
                                       : "Matched!",
                        fmt::format("{}, {}.", count_of(moves(), "move"),
                                    standing(moves(), best, par_proven())),
                        again_or_review(next_level() ? "Next Level" : "Play Again")};
        if (!level() && !is_from(picture::woven_collection))
            card.actions.push_back({"share", services().share_label(),
                                    [this] { services().share_code(code_of(target())); }});
        return card;
    }

    Help help() const override {
        return {{"Copy the target. Par is the fewest moves possible.",
                 "Select up to one row, one column and one cell.",
                 "Click a colour to paint all that is selected, as one move."},
                {{"Arrows, Space", "Move the cursor; select its cell"},
                 {"R, C", "Select the cursor's row, or its column"},
                 {well_keys_in_words(has_game() ? target().palette() : paint::Palette{}),
                  "Paint with that colour"},
                 {"T", "Show the target on the board"},
                 {"Esc", "Clear the selection"},
                 {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
                 {"H", "Hint: the colour, then the lines, then the whole move"}},
                "Colours hard to tell apart? Add symbols",
                symbols_setting};
    }

    void draw_board(Ui& ui, Rect area) override {
        // So that the levels are there by the time that they are wanted.
        if (!reading_levels_)
            reading_levels_ = services().jobs.start(paint::ReadLevels::all(),
                                                    [this](std::vector<paint::Board> boards) {
                                                        mailbox_.level_boards = std::move(boards);
                                                    });
        if (weaving_.running()) return;
        // Judging marks as many of the latest moves as the list shows.
        constexpr int judged_moves = 8;
        coach_->update(game(), attempt_.tracking ? judged_moves : 0, attempt_.hint.wanted());
        attempt_.hint.update(game().state(), *coach_, easel_);
        if (!game().playing()) easel_.select({});
        if (game().playing() && ui.take(Key::T)) attempt_.peeking = !attempt_.peeking;
        const paint::Selection selected = easel_.selection();
        const std::optional<paint::Move> move =
            easel_.draw(ui, area, game().state(), game().playing(), guides(ui));
        if (easel_.selection() != selected) clear_notice();
        if (move && play(*move)) after_move();

        attempt_.tracking = ui.settings[judging_setting] && coach_->judges();
        if (attempt_.tracking && game().playing() && moves() > 0) mark_assisted();
    }

    float inset_shape() const override {
        return weaving_.running() ? 0 : real(target().size().columns) / real(target().size().rows);
    }
    void draw_inset(Ui& ui, Rect area) override {
        if (tile(ui, "target",
                 attempt_.peeking ? "Show your board" : "Show the target on the board", ui.at(area))
                .clicked)
            attempt_.peeking = !attempt_.peeking;
        draw_thumbnail(ui, area.inset(1), attempt_.peeking ? game().state() : target());
    }

    void draw_side(Ui& ui) override {
        if (button(ui, "browse", "Choose a Level", small_row)) browse();
        ui.gap(unit);
        if (weaving_.running()) return;
        const bool judged = coach_->judges();
        if (game().playing()) {
            if (!ui.compact()) {
                draw_target(ui, target(),
                            std::clamp(ui.room().height - 28 * unit, 24 * unit, 44 * unit));
                checkbox(ui, "peek", "Show it on the board", attempt_.peeking);
            }
            checkbox(ui, "Symbols", symbols_setting);
            ui.compact() ? checkbox(ui, "Dots show the colour that is wanted", dots_setting)
                         : checkbox(ui, "Mark differences", differences_setting);
            if (judged) checkbox(ui, "Judge each move", judging_setting);
            remark(ui, fmt::format("With {}, two stars is the most you can earn.",
                                   judged ? "hints or judging" : "hints"));
        }
        if (coach_->par() && !par_proven()) draw_search(ui);
        draw_moves(ui, game(),
                   attempt_.tracking && game().playing() ? &coach_->analysis() : nullptr);
    }

private:
    /// All that starts anew with each picture.
    struct Attempt {
        Hinter hint;
        bool tracking = false;
        bool peeking = false;  ///< At the target, until the next move.
        bool seen_solution = false;
    };

    const paint::Board& target() const { return *game().puzzle().target; }
    int moves() const { return game().move_count(); }
    int par() const { return coach_->par()->length(); }
    bool par_proven() const { return coach_->par()->proven(); }

    bool is_from(std::string_view collection) const {
        return has_game() && header().source.collection == collection;
    }

    /// The level or the classic that is being played, if it is one.
    const picture::Level* level() const {
        const auto found = std::ranges::find(
            levels_, header().source, [](const picture::Level& one) { return one.header.source; });
        return found == levels_.end() ? nullptr : &*found;
    }

    const picture::Level* next_level() const {
        const picture::Level* next = level() && level() != &levels_.back() ? level() + 1 : nullptr;
        return next && next->header.source.collection == picture::level_collection ? next : nullptr;
    }

    /// Another of the same kind: the next level, a new weave of the same par, or else a classic.
    void new_game() override {
        if (weaving_.running()) return;
        if (is_from(picture::woven_collection))
            return weave(game().perfect().value_or(default_weave_par));
        std::vector<const picture::Level*> classics;
        for (const picture::Level& one : levels_) {
            if (one.header.source.collection == picture::classic_collection && &one != level())
                classics.push_back(&one);
        }
        const picture::Level& chosen =
            next_level() ? *next_level() : *services().random().pick(classics);
        wait_for(paint::ReadLevels{{chosen.file}}, [this, &chosen](
                                                       const std::vector<paint::Board>& boards) {
            const SavedGame fresh =
                unplayed<paint::Rules>(puzzle_of(boards.front()), chosen.header);
            open(next_level() ? services().log.unfinished_or(fresh) : fresh, Opening::Play);
        });
    }

    void weave(std::int64_t par) {
        const auto possible =
            static_cast<int>(std::clamp(par, paint::par_range.low, paint::par_range.high));
        weaving_ = services().jobs.start(paint::Weave{services().random(), possible},
                                         [this](const paint::Board& board) {
                                             open(picture::game_of_woven(board), Opening::Play);
                                         });
    }

    void on_open() override {
        weaving_.cancel();
        coach_.emplace(services().jobs, game(), [this](int length) { learn(length); });
        attempt_ = {};
        easel_.select({});
    }

    void browse() {
        show_overlay(make_level_browser(services(), mailbox_, header().source,
                                        [this](int par) { weave(par); }));
    }

    void review() override {
        attempt_.seen_solution = true;
        if (game().playing()) mark_assisted();
        show_overlay(make_paint_review(services(), game(), *coach_, [this](int kept) {
            rewind(kept);
            mark_assisted();
            easel_.select({});
        }));
    }

    void after_move() {
        easel_.select({});
        attempt_.peeking = false;
        // Reviewing a finished game costs nothing, but playing on afterwards is assisted.
        if (attempt_.seen_solution) mark_assisted();
        attempt_.hint.pass_on(coach_->analysis());
        // On a large board the player may beat the solver.
        if (!game().playing() && coach_->par())
            coach_->analysis().record(game().states().front(),
                                      {{game().moves().begin(), game().moves().end()}});
    }

    void ask_for_hint() {
        clear_notice();
        mark_assisted();
        attempt_.peeking = false;
        attempt_.hint.ask(game().state());
    }

    Guides guides(const Ui& ui) const {
        Guides guides{.differences_from =
                          ui.settings[differences_setting] && !ui.compact() ? &target() : nullptr,
                      .target = &target(),
                      .dots = ui.settings[dots_setting] && ui.compact()};
        if (attempt_.peeking) guides.shown_instead = &target();
        attempt_.hint.add_to(guides, easel_.selection());
        return guides;
    }

    void draw_search(Ui& ui) {
        remark(ui, coach_->searching()
                       ? "Parlour is still searching for par."
                       : "Par is too hard to prove here, so stars go by the best known, and moves "
                         "are not judged. Can you beat the best known?");
        if (game().playing() && coach_->searching() &&
            button(ui, "stop", "Stop Searching", small_row))
            coach_->stop_searching();
    }

    std::optional<Message> verdict() const {
        const paint::Solution* rest = coach_->analysis().from(game().state());
        if (!attempt_.tracking || moves() == 0 || !rest || !rest->proven() || !coach_->par() ||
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
        if (attempt_.peeking)
            return {
                "This is the target. You can select on it; painting brings your own board back."};
        if (attempt_.hint.wanted()) return {attempt_.hint.text(moves(), coach_->par())};
        if (const auto prompt = easel_.prompt()) return {*prompt};
        if (const auto judged = verdict()) return *judged;
        if (level() && !level()->tip.empty()) return {level()->tip};
        if (moves() == 0 && is_from(picture::classic_collection)) {
            return {
                "Select a row, a column and a cell, then pick a colour. New here? The levels have "
                "easier pictures."};
        }
        const std::string range =
            coach_->par() && !par_proven() ? " " + par_range(*coach_->par()) : "";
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
    std::vector<picture::Level> levels_ = picture::levels();
    std::optional<platform::Job> reading_levels_;
    platform::Job weaving_;
    Easel easel_;
    std::optional<Coach> coach_;  ///< Made anew for each picture.
    Attempt attempt_;
};

}  // namespace

std::unique_ptr<Activity> make_match_view(const Services& services, PaintMailbox& mailbox) {
    return std::make_unique<MatchView>(services, mailbox);
}

}  // namespace parlour::ui
