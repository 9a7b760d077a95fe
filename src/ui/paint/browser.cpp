#include "games/paint/rules/generator/generator.hpp"
#include "ui/art/icons.hpp"
#include "ui/paint/board_view.hpp"
#include "ui/paint/parts.hpp"

namespace parlour::ui {
namespace {

struct Tile {
    PictureChoice choice;
    std::string_view name;
    const paint::Board& board;
    std::string caption;
    std::optional<std::int64_t> own_id;  ///< For one of My puzzles.
};

class LevelBrowser final : public Activity {
public:
    LevelBrowser(Collection& collection, PictureChoice current,
                 std::function<void(PictureChoice)> choose)
        : collection_(collection), current_(current), choose_(std::move(choose)) {
        if (const auto* generated = std::get_if<GeneratedChoice>(&current)) par_ = generated->par;
    }

    std::string subtitle() const override { return "Levels"; }
    std::vector<Score> scores() const override {
        int stars = 0;
        for (const picture::Level& level : collection_.levels())
            stars += collection_.stars_on(level.picture.board);
        return {{"Stars",
                 fmt::format("{} / {}", stars, Rating::most_stars * collection_.levels().size())}};
    }
    std::vector<Action> actions() override { return {back_action()}; }
    Help help() const override {
        return {{"Click a picture to play it. The packs get harder as you go down.",
                 "Par is the fewest moves that can paint it.",
                 "Finish on par, without help, for three stars."},
                {{"Esc", "Go back"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        Scroller scroller{ui, "Levels", area.inset(-2 * unit, -unit), 2 * unit};
        std::vector<Tile> pack;
        for (const OwnPuzzle& own : collection_.services().album.puzzles()) {
            const paint::Size size = own.board.size();
            pack.push_back({OwnPicture{}, own.name, own.board,
                            fmt::format("{}×{}", size.columns, size.rows), own.id});
        }
        if (!pack.empty()) draw_pack(ui, scroller.rest, "My puzzles", std::exchange(pack, {}));
        const auto& levels = collection_.levels();
        for (int index = 0; index < std::ssize(levels); ++index) {
            pack.push_back({LevelChoice{index}, levels[index].picture.name,
                            levels[index].picture.board, fmt::format("Par {}", levels[index].par)});
            if (index + 1 == std::ssize(levels) || levels[index + 1].pack != levels[index].pack)
                draw_pack(ui, scroller.rest, levels[index].pack, std::exchange(pack, {}));
        }
        for (const picture::Picture& classic : Collection::classics())
            pack.push_back(
                {ClassicChoice{static_cast<int>(pack.size())}, classic.name, classic.board});
        draw_pack(ui, scroller.rest, "Classics", pack);
    }

    void draw_side(Ui& ui, Rect& column) override {
        heading(ui, column, "Endless pictures");
        remark(ui, column,
               "Choose how many moves it should take, and Parlour weaves a new picture with "
               "exactly that par.");
        par_ +=
            stepper(ui, "Par", column.cut_top(control_height, unit), fmt::format("Par {}", par_));
        par_ = static_cast<int>(
            std::clamp<std::int64_t>(par_, paint::par_range.low, paint::par_range.high));
        if (button(ui, "Weave One", column.cut_top(control_height, 4 * unit)))
            pick(GeneratedChoice{par_});

        heading(ui, column, "Your own pictures");
        remark(ui, column,
               "Any photo or drawing can be a puzzle: drop it on this window. Those that you save, "
               "from a file or from the Studio, appear here as My puzzles.");
        if (button(ui, "Open a Picture", column.cut_top(control_height)))
            collection_.services().errand = ChoosePicture{};
    }

private:
    Message status() const override {
        return {"Click a picture to play it. New here? Start with Stripes."};
    }

    void pick(PictureChoice choice) {
        close();
        choose_(choice);
    }

    void draw_pack(Ui& ui, Rect& page, std::string_view name, const std::vector<Tile>& tiles) {
        constexpr float narrowest = 15.5F * unit;
        const int columns =
            std::clamp(static_cast<int>((page.width + unit) / (narrowest + unit)), 1, 8);
        ui.paint.text(page.cut_top(3 * unit, unit), name,
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        Rect row;
        for (int index = 0; index < std::ssize(tiles); ++index) {
            if (index % columns == 0)
                row = page.cut_top(tiles[0].own_id ? 22.5F * unit : 18 * unit, unit);
            draw_tile(ui, row.column(index % columns, columns, unit), tiles[index]);
        }
        page.cut_top(unit);
    }

    void draw_tile(Ui& ui, Rect card, const Tile& tile) {
        const Rect options = tile.own_id ? card.cut_bottom(small_control_height, unit / 2) : Rect{};
        // One of My puzzles may have the name of a level.
        const Interaction state =
            ui.control(fmt::format("Play {}{}", tile.own_id ? "my " : "", tile.name), card);
        if (state.clicked && !tile.own_id) pick(tile.choice);
        if (tile.own_id) draw_own(ui, options, tile, state.clicked);
        if (!ui.paint.can_see(card)) return;
        ui.paint.fill(card, state.hovered ? ui.theme.control : ui.theme.panel, corner);
        if (tile.choice == current_ && !tile.own_id)
            ui.paint.outline(card, ui.theme.muted, corner, 2);

        Rect inside = card.inset(unit);
        Rect footer = inside.cut_bottom(2 * unit);
        ui.paint.text(inside.cut_bottom(2.5F * unit, unit / 2), tile.name,
                      {ui.theme.text, TextSize::Small, Weight::Bold});
        art::draw_stars(ui.paint, footer.cut_right(5.5F * unit), collection_.stars_on(tile.board),
                        ui.theme);
        ui.paint.text(footer, tile.caption, {ui.theme.muted, TextSize::Small});
        draw_thumbnail(ui, inside, tile.board);
    }

    void draw_own(Ui& ui, Rect options, const Tile& tile, bool played) {
        std::optional<Errand>& errand = collection_.services().errand;
        if (played)
            errand = PlayPicture{{fmt::format("{}{}", own_puzzle_prefix, tile.name), tile.board}};
        const Interaction state = ui.control(fmt::format("Options for {}", tile.name), options);
        if (state.clicked) errand = ManageOwnPuzzle{*tile.own_id};
        ui.paint.fill(options, state.hovered ? ui.theme.control : ui.theme.panel, corner);
        ui.paint.text(options, "Edit, rename…",
                      {ui.theme.muted, TextSize::Small, Weight::Bold, Align::Centre});
    }

    Collection& collection_;
    PictureChoice current_;
    std::function<void(PictureChoice)> choose_;
    int par_ = 8;
};

}  // namespace

std::unique_ptr<Activity> make_level_browser(Collection& collection, PictureChoice current,
                                             std::function<void(PictureChoice)> choose) {
    return std::make_unique<LevelBrowser>(collection, current, std::move(choose));
}

}  // namespace parlour::ui
