#include "base/text.hpp"
#include "games/replay.hpp"
#include "ui/paint/brush.hpp"
#include "ui/paint/easel.hpp"
#include "ui/paint/par_watch.hpp"
#include "ui/paint/parts.hpp"
#include "ui/paint/side.hpp"

namespace parlour::ui {
namespace {

class Studio final : public Activity {
public:
    explicit Studio(const Services& services) : services_(services), par_(services.background) {}

    std::string subtitle() const override { return "Studio · free colouring"; }
    std::vector<Score> scores() const override { return {par_.score()}; }

    std::vector<Action> actions() override {
        const auto start_over = [this] {
            drawing_ = Sheet{{board().size()}};
            name_.clear();
            other_name_.reset();
            easel_.select({});
            begin_game();
        };
        const auto unless_blank = [&](Look look) { return blank() ? Look::Disabled : look; };
        return {{"New", start_over, Action::Side::Left, Look::Plain, {platform::control(Key::N)}},
                undo_action(drawing_),
                redo_action(drawing_),
                {"Export", [this] { services_.errand = ExportPicture{{title(), board()}}; },
                 Action::Side::Right},
                {"Play It", [this] { play(); }, Action::Side::Right, unless_blank(Look::Main)}};
    }

    Help help() const override {
        return {{"Draw a puzzle of your own. Par shows how few moves it can be solved in.",
                 "Pick a colour, then drag on the board. A dot paints its whole line.",
                 "Play it, save it to My puzzles, or export it as a file."},
                {{"1 … 7", "Pick that colour"},
                 {"Arrows, Space, R, C", "Move the cursor; paint its cell, row or column"},
                 {"B, F, L", "Choose the Brush, Fill or Lines tool"},
                 {"M", "Change the mirror"},
                 {"Ctrl+Z, Ctrl+Y, Ctrl+S", "Undo, redo; save to My puzzles"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        if (tool_ == Tool::Lines) {
            draw_easel(ui, area);
        } else if (const auto drawn = brush_.draw(
                       ui, area, board(),
                       tool_ == Tool::Fill ? Brush::Reach::Patch : Brush::Reach::Cell, mirror_)) {
            change_to(*drawn);
        }
        par_.update(brush_.wet().value_or(board()));
        take_tool_keys(ui);
        if (other_name_ && other_name_->undone != (drawing_.moves().size() <= other_name_->step)) {
            other_name_->undone = !other_name_->undone;
            std::swap(name_, other_name_->name);
        }
    }

    void draw_side(Ui& ui, Rect& column) override {
        heading(ui, column, "Tool");
        if (choose(ui, "Tool", column.cut_top(small_control_height, 2 * unit),
                   {"Brush", "Fill", "Lines"}, tool_))
            clear_notice();
        if (tool_ != Tool::Lines) {
            heading(ui, column, "Mirror as you paint");
            choose(ui, "Mirror", column.cut_top(small_control_height, 2 * unit),
                   {"Off", "← →", "↑ ↓", "Both"}, mirror_);
        }
        heading(ui, column, "Size");
        if (const paint::Size size = pick_size(ui, column, board().size()); size != board().size())
            resize(size);
        column.cut_top(unit);
        heading(ui, column, "Save it to My puzzles");
        Rect row = column.cut_top(control_height, unit);
        const Rect save = row.cut_right(7.5F * unit, unit);
        const FieldEvent field = text_field(ui, "Name", row, name_, {"My drawing"});
        if (field.edited) clear_notice();
        if (button(ui, "Save", save) || field.entered || ui.take(platform::control(Key::S))) keep();
        if (button(ui, "See My Puzzles", column.cut_top(small_control_height, 2 * unit),
                   Look::Resting))
            services_.errand = BrowsePuzzles{};
        if (par_.unproven()) remark(ui, column, ParWatch::why_unproven);
    }

    std::optional<SavedGame> save() const override {
        // The shell asks every frame, and a long history is slow to write down.
        const Version version{origin().id, changes_, drawing_.moves().size()};
        if (!written_ || written_->first != version)
            written_ = {version, write_down(drawing_, origin())};
        SavedGame saved = written_->second;
        saved.origin.name = name_;
        return saved;
    }
    std::optional<std::string> code() const override {
        return blank() ? encode(paint::Puzzle{board().size()}) : code_of(board());
    }

    bool edit(const picture::Picture& picture) override {
        const bool covers_work = !blank() && board() != picture.board;
        other_name_ = {drawing_.moves().size(), std::exchange(name_, picture.name), false};
        if (picture.board == board()) other_name_.reset();
        change_to(picture.board);
        if (covers_work) notify("This picture has replaced your drawing. Undo brings that back.");
        return true;
    }

private:
    using Sheet = Session<paint::Drawing>;
    using Version = std::tuple<std::int64_t, int, std::size_t>;
    enum class Tool { Brush, Fill, Lines };

    /// Undo and redo across the step that brought a picture in change the name too.
    struct OtherName {
        std::size_t step = 0;
        std::string name;
        bool undone = false;
    };

    const paint::Board& board() const { return drawing_.state(); }
    bool blank() const { return board() == paint::Board{board().size()}; }
    std::string title() const { return Album::checked_name(name_).value_or("My drawing"); }

    bool restore(const SavedGame& saved) override {
        auto replayed = saved.kind == Kind::Free ? replay<paint::Drawing>(saved) : std::nullopt;
        if (!replayed) return false;
        drawing_ = std::move(*replayed);
        ++changes_;
        name_ = saved.moves.empty() ? "" : saved.origin.name;
        other_name_.reset();
        easel_.select({});
        return true;
    }

    void make(const paint::Drawing::Move& move) {
        if (!accepted(drawing_.play(move))) return;
        ++changes_;
        easel_.select({});
        uncut_.reset();
        if (other_name_ && other_name_->undone) other_name_.reset();
    }

    void change_to(const paint::Board& picture) {
        if (picture != board()) make(edit_between(board(), picture));
    }

    void resize(paint::Size size) {
        const paint::Board whole =
            uncut_ && resized(*uncut_, board().size()) == board() ? *uncut_ : board();
        change_to(resized(whole, size));
        if (resized(board(), whole.size()) == whole) return;
        uncut_ = whole;
        notify("That cut off some of the picture. Undo, or a larger size, brings it back.");
    }

    void draw_easel(Ui& ui, Rect area) {
        // Undo can take away the row that was selected.
        if (!paint::Rules::apply({board().size()}, board(), {.where = easel_.selection()}))
            easel_.select({});
        const paint::Selection before = easel_.selection();
        const std::optional<paint::Move> move = easel_.draw(ui, area, board(), true, {});
        if (easel_.selection() != before) clear_notice();
        if (move) make(*move);
    }

    void take_tool_keys(Ui& ui) {
        if (brush_.wet()) return;
        if (ui.take(Key::B)) tool_ = Tool::Brush;
        if (ui.take(Key::F)) tool_ = Tool::Fill;
        if (ui.take(Key::L)) tool_ = Tool::Lines;
        if (ui.take(Key::M))
            mirror_ = mirror_ == paint::Mirror::Both
                          ? paint::Mirror::Off
                          : static_cast<paint::Mirror>(static_cast<int>(mirror_) + 1);
    }

    void play() {
        const OwnPuzzle* saved = services_.album.named(title());
        const bool own = saved && saved->board == board();
        services_.errand = PlayPicture{
            {fmt::format("{}{}", own ? own_puzzle_prefix : picture_prefix, title()), board()}};
    }

    void keep() {
        if (blank())
            return notify("The picture is all white. Paint something first.", Tone::Problem);
        if (trim(name_).empty()) name_ = services_.album.add(title(), board());
        const Result<std::string> name = Album::checked_name(name_);
        if (!name) return notify(name.error().message, Tone::Problem);
        const OwnPuzzle* old = services_.album.named(*name);
        const auto put_away = [this, name = *name] {
            services_.album.save(name, board());
            notify(fmt::format("Saved {} to My puzzles.", quote(name)), Tone::Good);
        };
        if (!old || old->board == board()) return put_away();
        ask_first({"Replace the puzzle?",
                   fmt::format("You already have a different picture called {}. To keep both, give "
                               "this one another name.",
                               quote(*name)),
                   "Replace", "Keep It"},
                  put_away);
    }

    Message status() const override {
        const std::string_view colour = info_of(brush_.in_hand()).name;
        if (tool_ == Tool::Brush)
            return {fmt::format(
                "Drag on the board to paint in {}, or click a dot to paint its whole line.",
                colour)};
        if (tool_ == Tool::Fill)
            return {fmt::format("Click a patch of one colour to fill it with {}.", colour)};
        return {easel_.prompt().value_or(
            "As in the game: select a row, a column or a cell, then pick a colour.")};
    }

    Services services_;
    Sheet drawing_{paint::Puzzle{}};
    int changes_ = 0;
    mutable std::optional<std::pair<Version, SavedGame>> written_;
    std::string name_;
    std::optional<OtherName> other_name_;
    std::optional<paint::Board> uncut_;  ///< The picture before a run of changes of size.
    Tool tool_ = Tool::Brush;
    paint::Mirror mirror_ = paint::Mirror::Off;
    Brush brush_;
    Easel easel_;
    ParWatch par_;
};

}  // namespace

std::unique_ptr<Activity> make_studio(const Services& services) {
    return std::make_unique<Studio>(services);
}

}  // namespace parlour::ui
