#include "base/text.hpp"
#include "games/replay.hpp"
#include "ui/paint/dealer.hpp"
#include "ui/paint/hinter.hpp"
#include "ui/paint/parts.hpp"
#include "ui/paint/side.hpp"

namespace parlour::ui {
namespace {

class MatchActivity final : public Activity {
public:
    explicit MatchActivity(const Services& services)
        : background_(services.background), dealer_(services) {
        take_deal();
    }

    std::string subtitle() const override { return dealer_.generating() ? "" : origin().name; }

    std::vector<Score> scores() const override {
        if (dealer_.generating()) return {};
        return {{"Moves", std::to_string(moves())}, par_score(coach_->par())};
    }

    std::vector<Action> actions() override {
        std::vector<Action> actions{new_game_action([this] { next_picture(); })};
        if (dealer_.generating()) return actions;
        const auto restart = [this] {
            game_.rewind();
            start_afresh();
        };
        actions.insert(actions.end(), {undo_action(game_),
                                       redo_action(game_),
                                       {"Restart", restart, Action::Side::Left,
                                        game_.can_undo() ? Look::Plain : Look::Disabled}});
        const Look look = game_.playing() ? Look::Plain : Look::Disabled;
        actions.push_back(hint_action([this] { ask_for_hint(); }, look));
        actions.push_back({"Give Up", [this] { review(); }, Action::Side::Right, look});
        return actions;
    }

    std::optional<ResultCard> result() override {
        if (dealer_.generating() || game_.playing() || !coach_->par()) return std::nullopt;
        const std::string_view mark = par_proven() ? "par" : "the best known";
        const std::string standing = moves() == par()
                                         ? fmt::format("equal to {}", mark)
                                         : fmt::format("{} over {}", moves() - par(), mark);
        ResultCard card{
            rating(),
            par_proven() && moves() == par() && !game_.assisted() ? "Perfect!" : "Matched!",
            fmt::format("{}, {}.", count_of(moves(), "move"), standing),
            {{dealer_.has_next_level() ? "Next Level" : "Play Again", [this] { next_picture(); }},
             {"Review", [this] { review(); }}}};
        const auto share = [this] {
            platform::Gui::copy_text(code_of(target()));
            notify("The puzzle's code is copied. A friend pastes it into Parlour.", Tone::Good);
        };
        if (std::holds_alternative<OwnPicture>(dealer_.choice())) {
            card.actions.push_back({"Copy Code", share});
        }
        return card;
    }

    Help help() const override {
        return {{"Copy the target. Par is the fewest moves possible.",
                 "Select up to one row, one column and one cell.",
                 "Click a colour to paint all that is selected, as one move."},
                {{"Arrows, Space", "Move the cursor; select its cell"},
                 {"R, C", "Select the cursor's row, or its column"},
                 {"1 … 7", "Paint with that colour"},
                 {"T", "Show the target on the board"},
                 {"Esc", "Clear the selection"},
                 {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
                 {"H", "Hint: the colour, then the lines, then the whole move"}},
                true};
    }

    void draw_board(Ui& ui, Rect area) override {
        take_deal();
        dealer_.collection().levels();  // So that they are there by the time that one is wanted.
        if (dealer_.generating()) return;
        coach_->update(game_, attempt_.hint.wanted());
        attempt_.hint.update(game_.state(), *coach_, easel_);
        if (!game_.playing()) easel_.select({});
        const paint::Selection selected = easel_.selection();
        const std::optional<paint::Move> move =
            easel_.draw(ui, area, game_.state(), game_.playing(), guides(ui.settings));
        if (easel_.selection() != selected) clear_notice();
        if (move && accepted(game_.play(*move))) after_move();

        attempt_.tracking = ui.settings.track_par && provable(game_.puzzle().size);
        if (attempt_.tracking && game_.playing() && moves() > 0) game_.mark_assisted();
    }

    void draw_side(Ui& ui, Rect& column) override {
        if (button(ui, "Choose a Level", column.cut_top(small_control_height, 2 * unit))) browse();
        if (dealer_.generating()) return;
        if (game_.playing()) {
            draw_target(ui, column, target(),
                        std::clamp(column.height - 30 * unit, 26 * unit, 44 * unit));
            toggle(ui, "Show it on the board", column.cut_top(3.5F * unit), attempt_.peeking);
            if (ui.take(Key::T)) attempt_.peeking = !attempt_.peeking;
            toggle(ui, "Symbols", column.cut_top(3.5F * unit), ui.settings.symbols);
            toggle(ui, "Mark differences", column.cut_top(3.5F * unit),
                   ui.settings.mark_differences);
            if (provable(game_.puzzle().size))
                toggle(ui, "Judge each move", column.cut_top(3.5F * unit), ui.settings.track_par);
            remark(ui, column,
                   provable(game_.puzzle().size)
                       ? "With hints or judging, two stars is the most you can earn."
                       : "With hints, two stars is the most you can earn.");
        }
        if (coach_->par() && !par_proven()) draw_search(ui, column);
        draw_moves(ui, column, game_,
                   attempt_.tracking && game_.playing() ? &coach_->analysis() : nullptr);
    }

    std::optional<SavedGame> save() const override {
        SavedGame saved = write_down(game_, origin());
        if (saved.finished() && coach_->par()) {
            saved.standing.par = par();
            saved.standing.stars = rating().stars();
        }
        return saved;
    }

    bool browse() override {
        open(make_level_browser(dealer_.collection(), dealer_.choice(),
                                [this](PictureChoice choice) {
                                    dealer_.choose(choice);
                                    take_deal();
                                }));
        return true;
    }

    void review() override {
        attempt_.seen_solution = true;
        if (game_.playing()) game_.mark_assisted();
        open(make_paint_review(game_, *coach_, [this](int kept) {
            while (moves() > kept) game_.undo();
            game_.mark_assisted();
            start_afresh();
        }));
    }

private:
    /// All that starts anew with each picture.
    struct Attempt {
        std::string tip;
        Hinter hint;
        bool tracking = false;
        bool peeking = false;  ///< At the target, until the next move.
        bool seen_solution = false;
    };

    const paint::Board& target() const { return *game_.puzzle().target; }
    int moves() const { return static_cast<int>(game_.moves().size()); }
    int par() const { return coach_->par()->length(); }
    bool par_proven() const { return coach_->par()->proven(); }
    Rating rating() const { return {paint::grade(moves(), par()), game_.assisted()}; }

    void start_afresh() {
        easel_.select({});
        clear_notice();
    }

    void next_picture() {
        dealer_.choose_next();
        take_deal();
    }

    void take_deal() {
        std::optional<Dealer::Deal> deal = dealer_.take();
        if (!deal) return;
        start(PaintGame{{deal->picture.board.size(), deal->picture.board}});
        attempt_.tip = deal->tip;
        begin_game(deal->picture.name);
    }

    void start(PaintGame next) {
        game_ = std::move(next);
        coach_.emplace(background_, game_);
        attempt_ = {};
        start_afresh();
    }

    bool restore(const SavedGame& saved) override {
        auto replayed = replay<paint::Rules>(saved);
        if (!replayed || !replayed->puzzle().target) return false;
        dealer_.resume(saved.origin.name);
        start(std::move(*replayed));
        return true;
    }

    void after_move() {
        easel_.select({});
        attempt_.peeking = false;
        // Reviewing a finished game costs nothing, but playing on afterwards is assisted.
        if (attempt_.seen_solution) game_.mark_assisted();
        attempt_.hint.pass_on(coach_->analysis());
        // On a large board the player may beat the solver.
        if (!game_.playing() && coach_->par())
            coach_->analysis().record(game_.states().front(),
                                      {{game_.moves().begin(), game_.moves().end()}});
    }

    void ask_for_hint() {
        clear_notice();
        game_.mark_assisted();
        attempt_.peeking = false;
        attempt_.hint.ask(game_.state());
    }

    Guides guides(const Settings& settings) const {
        Guides guides{.differences_from = settings.mark_differences ? &target() : nullptr};
        if (attempt_.peeking) guides.shown_instead = &target();
        attempt_.hint.add_to(guides, easel_.selection());
        return guides;
    }

    void draw_search(Ui& ui, Rect& column) {
        remark(ui, column,
               fmt::format("{} The fewest moves is between {} and {}.",
                           coach_->searching() ? "Still searching." : "Too large to prove.",
                           coach_->par()->lower_bound, par()));
        if (coach_->searching() &&
            button(ui, "Stop Searching", column.cut_top(small_control_height, 2 * unit)))
            coach_->stop_searching();
    }

    std::optional<Message> verdict() const {
        const paint::Solution* rest = coach_->analysis().from(game_.state());
        if (!attempt_.tracking || moves() == 0 || !rest || !coach_->par()) return std::nullopt;
        const int finish = moves() + rest->length();
        if (finish == par()) return Message{"Still on par.", Tone::Good};
        const bool just_lost =
            coach_->analysis().strokes_lost(game_.states()[moves() - 1], game_.state()) > 0;
        if (!just_lost)
            return Message{fmt::format("A good move. The best finish is still {}.", finish)};
        return Message{
            fmt::format("That move cost you: the best finish is now {}. Undo is free.", finish),
            Tone::Problem};
    }

    Message status() const override {
        if (dealer_.generating()) return {"Weaving a picture…"};
        if (!game_.playing())
            return {fmt::format("Congratulations! You matched the target in {}.",
                                count_of(moves(), "move")),
                    Tone::Good};
        if (attempt_.peeking)
            return {
                "This is the target. You can select on it; painting brings your own board back."};
        if (attempt_.hint.wanted()) return {attempt_.hint.text(moves(), coach_->par())};
        if (const auto prompt = easel_.prompt()) return {*prompt};
        if (const auto judged = verdict()) return *judged;
        if (!attempt_.tip.empty()) return {attempt_.tip};
        if (moves() == 0 && std::holds_alternative<ClassicChoice>(dealer_.choice())) {
            return {
                "Select a row, a column and a cell, then pick a colour. New here? The Choose a "
                "Level button has easier pictures."};
        }
        if (moves() == 0)
            return {
                "Copy the target: select a row, a column and a cell, or any of them, then pick a "
                "colour."};
        return {fmt::format("{} from the target.",
                            count_of(std::ssize(differences(game_.state(), target())),
                                     "cell differs", "cells differ"))};
    }

    platform::Background& background_;
    Dealer dealer_;
    PaintGame game_{paint::Puzzle{}};
    Easel easel_;
    std::optional<Coach> coach_;  ///< Made anew for each picture.
    Attempt attempt_;
};

}  // namespace

std::unique_ptr<Activity> make_match_activity(const Services& services) {
    return std::make_unique<MatchActivity>(services);
}

}  // namespace parlour::ui
