#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"
#include "games/paint/view/brush.hpp"
#include "games/paint/view/dialogs.hpp"
#include "games/paint/view/easel.hpp"
#include "games/paint/view/par_watch.hpp"
#include "games/paint/view/screens.hpp"
#include "games/paint/view/side.hpp"
#include "view/game_view.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {
namespace {

class Studio final : public GameView<paint::Drawing> {
public:
    explicit Studio(const Services& services)
        : GameView(services, paint::studio_kind), par_(services.jobs) {}

    std::string subtitle() const override { return "Studio · free colouring"; }
    std::vector<Score> scores() const override {
        return {counted(game().move_count(), "Move"), par_.score()};
    }

    std::vector<Action> actions() override {
        Action fresh = new_game_action();
        fresh.label = "New";
        const auto export_it = [this] {
            services().request(Show{make_export_dialog(services(), {title(), puzzle()})});
        };
        return {fresh,
                undo_action(),
                redo_action(),
                {"export", "Export", export_it, Shown::Seldom},
                {"play", "Play It", [this] { play_it(); }, Shown::First,
                 enabled_if(!blank(), Look::Main)}};
    }

    Help help() const override {
        return {{"Draw a puzzle of your own. Par shows how few moves it can be solved in.",
                 "Pick a colour, then drag on the board. A dot paints its whole line.",
                 "Play it, save it to My puzzles, or export it as a file."},
                {{well_keys_in_words(has_game() ? board().palette() : paint::Palette{}),
                  "Pick that colour"},
                 {"Arrows, Space, R, C", "Move the cursor; paint its cell, row or column"},
                 {"B, F, L, I", "Choose Brush, Fill, Lines or the eyedropper"},
                 {"M", "Change the mirror"},
                 {services().host.in_browser() ? "Ctrl+Z, Ctrl+Y, S" : "Ctrl+Z, Ctrl+Y, Ctrl+S",
                  "Undo, redo; save to My puzzles"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        if (tool_ == Tool::Lines) {
            draw_easel(ui, area);
        } else if (const auto drawn = brush_.draw(ui, area, board(), reach(), symmetry_)) {
            change_to(*drawn);
        }
        if (brush_.take_eyedropper_used()) eyedropper_active_ = false;
        par_.update(as_puzzle(brush_.draft().value_or(board())));
        take_tool_keys(ui);
        if (ui.take(platform::control(Key::S))) save_to_my_puzzles();
        if (name_change_ && name_change_->undone != (game().moves().size() <= name_change_->step)) {
            name_change_->undone = !name_change_->undone;
            std::swap(name_.text, name_change_->name);
        }
        if (name_.text != header().name) rename(name_.text);
    }

    void draw_side(Ui& ui) override {
        heading(ui, "Tool");
        if (choose(ui, "tool", "Tool", {"Brush", "Fill", "Lines"}, tool_)) {
            clear_notice();
            eyedropper_active_ = false;
        }
        ui.gap(unit);
        if (tool_ != Tool::Lines) {
            draw_paints(ui);
            heading(ui, "Mirror as you paint");
            choose(ui, "mirror", "Mirror", {"Off", "← →", "↑ ↓", "Both"}, symmetry_);
            ui.gap(unit);
        }
        heading(ui, "Size");
        if (const paint::Size size = pick_size(ui, board().size()); size != board().size())
            resize(size);
        ui.gap(unit);
        heading(ui, "Save it to My puzzles");
        const FieldEvent field =
            text_field(ui, "name", "Name", name_, {-8.5F * unit},
                       {.example = "My drawing", .longest = saves::MyPuzzles::longest_name});
        if (field.edited) clear_notice();
        ImGui::SameLine();
        if (button(ui, "save", "Save") || field.entered) {
            close_more();
            save_to_my_puzzles();
        }
        if (button(ui, "browse", "See My Puzzles", small_row, Look::Outlined))
            show(make_my_puzzles_page(services()));
        if (par_.unproven())
            muted_text(ui, par_range_text(*par_.unproven()) +
                               " It is proven where rows and columns add up to 24 or fewer.");
    }

    std::optional<std::string> code() const override {
        return blank() ? encode<paint::Drawing>({board().size()}) : code_of(puzzle());
    }

    void edit(const picture::Picture& picture) {
        const bool covers_work = !blank() && board() != picture.board;
        if (covers_work) keep_drawing();
        kept_as_.reset();
        name_change_ = {game().moves().size(), std::exchange(name_.text, picture.name), false};
        if (picture.board == board()) name_change_.reset();
        change_to(picture.board);
        if (covers_work)
            notify(
                "This picture has replaced your drawing. Undo brings that back, and it is in My "
                "puzzles.");
    }

private:
    enum class Tool { Brush, Fill, Lines };

    /// Importing a picture also changes the name. This lets undo and redo across that step swap the
    /// name too.
    struct NameChange {
        std::size_t step = 0;
        std::string name;
        bool undone = false;
    };

    const paint::Board& board() const { return game().state(); }
    paint::Board puzzle() const { return as_puzzle(board()); }
    bool blank() const { return puzzle().is_bare(); }
    paint::Paint chosen() const { return brush_.chosen(board().palette()); }
    Brush::Reach reach() const {
        if (eyedropper_active_) return Brush::Reach::Eyedropper;
        return tool_ == Tool::Fill ? Brush::Reach::Patch : Brush::Reach::Cell;
    }
    std::string title() const {
        return saves::MyPuzzles::checked_name(name_.text).value_or("My drawing");
    }

    void first_game() override { start({}); }
    void new_game() override { start({board().size()}); }

    /// Puts a drawing that is about to be replaced in My puzzles, unless it is there already.
    void keep_drawing() {
        const std::string code = blank() ? "" : code_of(puzzle());
        if (!blank() &&
            std::ranges::count(services().my_puzzles.puzzles(), code, &saves::MyPuzzle::code) == 0)
            kept_as_ = services().my_puzzles.add(title(), code);
    }

    void on_leave() override { keep_drawing(); }

    void on_open() override {
        if (const auto name = std::exchange(kept_as_, std::nullopt))
            notify(fmt::format("Your last drawing is now {}, in My puzzles.", quote(*name)));
        name_.text = game().history().empty() ? "" : header().name;
        name_change_.reset();
        easel_.select({});
    }

    void make(const paint::Drawing::Move& move) {
        if (!play(move)) return;

        easel_.select({});
        before_resizing_.reset();
        if (name_change_ && name_change_->undone) name_change_.reset();
    }

    void change_to(const paint::Board& picture) {
        if (picture != board()) make(edit_between(board(), picture));
    }

    void resize(paint::Size size) {
        const paint::Board whole =
            before_resizing_ && resized(*before_resizing_, board().size()) == board()
                ? *before_resizing_
                : board();
        change_to(resized(whole, size));
        if (resized(board(), whole.size()) == whole) return;
        before_resizing_ = whole;
        notify("That cut off some of the picture. Undo, or a larger size, brings it back.");
    }

    /// Shows the message `loss` if the change removes a paint.
    void change_paints(const paint::Board& picture, std::string loss) {
        const paint::Palette before = board().palette();
        change_to(picture);
        if (picture.palette().size() < before.size()) notify(std::move(loss));
    }

    void draw_paints(Ui& ui) {
        const paint::Palette palette = board().palette();
        const auto mixed = [this](const paint::Board& picture, paint::Paint paint) {
            change_paints(picture,
                          "That paint is gone, and its cells are bare. Undo brings it back.");
            brush_.choose(paint);
        };
        heading(ui, "Paints");
        if (button(ui, "add", "Add Paint", {ui.room().width / 2 - unit / 2, small_control_height},
                   enabled_if(palette.size() < paint::most_paints)))
            services().request(Show{make_add_paint_dialog(board(), mixed)});
        ImGui::SameLine();
        if (button(ui, "drop", eyedropper_active_ ? "Cancel" : "Eyedropper", small_row)) {
            toggle_eyedropper();
            close_more();
        }
        if (button(ui, "edit", "Edit or Remove Paint", small_row,
                   enabled_if(chosen() != palette.ground())))
            services().request(Show{make_edit_paint_dialog(board(), chosen(), mixed)});
        if (bool clear = !palette[palette.ground()];
            checkbox(ui, "clear", "Transparent ground", clear)) {
            const Result<paint::Board> changed =
                with_ground(board(), clear ? paint::Pigment{} : white);
            changed
                ? change_paints(*changed,
                                "The white paint is now part of the ground. Undo parts them again.")
                : notify(changed.error().message, Tone::Problem);
        }
        ui.gap(unit / 2);
    }

    void toggle_eyedropper() {
        eyedropper_active_ = !eyedropper_active_;
        if (tool_ == Tool::Lines) tool_ = Tool::Brush;
        clear_notice();
    }

    void draw_easel(Ui& ui, Rect area) {
        // Undo can take away the row that was selected.
        if (!paint::Rules::apply({board().size()}, board(),
                                 {paint::paint_at(0), easel_.selection()}))
            easel_.select({});
        const paint::Selection before = easel_.selection();
        const std::optional<paint::Move> move =
            easel_.draw(ui, area, board(), true, {all_paints(board().palette())});
        if (easel_.selection() != before) clear_notice();
        if (move) make(*move);
    }

    void take_tool_keys(Ui& ui) {
        if (brush_.draft()) return;
        const Tool before = tool_;
        if (ui.take(Key::B)) tool_ = Tool::Brush;
        if (ui.take(Key::F)) tool_ = Tool::Fill;
        if (ui.take(Key::L)) tool_ = Tool::Lines;
        eyedropper_active_ &= tool_ == before;
        if (ui.take(Key::I) || (eyedropper_active_ && ui.take(Key::Escape))) toggle_eyedropper();
        if (ui.take(Key::M))
            symmetry_ = symmetry_ == paint::Symmetry::Both
                            ? paint::Symmetry::Off
                            : static_cast<paint::Symmetry>(static_cast<int>(symmetry_) + 1);
    }

    void play_it() {
        const saves::MyPuzzle* own = services().my_puzzles.named(title());
        const picture::Picture picture{title(), puzzle()};
        services().play(own && own->code == code_of(puzzle()) ? game_of_my_puzzle(picture)
                                                              : game_of_file(picture));
    }

    void save_to_my_puzzles() {
        if (blank()) return notify("The picture is bare. Paint something first.", Tone::Problem);
        if (trim(name_.text).empty())
            name_.text = services().my_puzzles.add(title(), code_of(puzzle()));
        const Result<std::string> name = saves::MyPuzzles::checked_name(name_.text);
        if (!name) return notify(name.error().message, Tone::Problem);
        const saves::MyPuzzle* old = services().my_puzzles.named(*name);
        const auto write_puzzle = [this, name = *name] {
            services().my_puzzles.save(name, code_of(puzzle()));
            clear_notice();
            saved_ = {name, board()};
        };
        if (!old || old->code == code_of(puzzle())) return write_puzzle();
        services().confirm(
            {"Replace the puzzle?",
             fmt::format("You already have a different picture called {}. To keep both, give "
                         "this one another name.",
                         quote(*name)),
             "Replace", "Keep It"},
            write_puzzle);
    }

    Message game_status() const override {
        const saves::MyPuzzles& own = services().my_puzzles;
        if (saved_ && saved_->board == board() && saved_->name == title() && own.named(title()) &&
            easel_.selection().empty())
            return {own.describe_saving(saved_->name), own.on_disk() ? Tone::Good : Tone::Plain};
        if (eyedropper_active_) return {"Pick a cell, to paint in its colour."};
        const std::string colour = name_of(chosen(), board().palette());
        if (zoom().on && zoom().offered)
            return {fmt::format("One finger paints in {}, and two move the board.", colour)};
        if (tool_ == Tool::Brush)
            return {fmt::format(
                "Drag on the board to paint in {}. A numbered dot paints its whole line.", colour)};
        if (tool_ == Tool::Fill)
            return {fmt::format("Pick a patch of one colour to fill it with {}.", colour)};
        return {easel_.prompt().value_or(
            "As in the game: select a row, a column or a cell, then pick a colour.")};
    }

    TextField name_;
    std::optional<picture::Picture> saved_;  ///< This picture was the last saved to My puzzles.
    std::optional<std::string> kept_as_;     ///< The drawing that was just left has this name.
    std::optional<NameChange> name_change_;
    /// This keeps the cells that resizing cut off, so that a larger size restores them.
    std::optional<paint::Board> before_resizing_;
    Tool tool_ = Tool::Brush;
    bool eyedropper_active_ = false;  ///< The eyedropper replaces the tool for one click.
    paint::Symmetry symmetry_ = paint::Symmetry::Off;
    Brush brush_;
    Easel easel_;
    ParWatch par_;
};

}  // namespace

void edit_in_studio(const Services& services, const picture::Picture& picture) {
    services.request(FreePlay{.kind = paint::studio_kind, .then = [picture](PlayView& view) {
                                  dynamic_cast<Studio&>(view).edit(picture);
                              }});
}

std::unique_ptr<PlayView> make_studio(const Services& services) {
    return std::make_unique<Studio>(services);
}

}  // namespace parlour::ui
