#include "games/paint/view/board_view.hpp"
#include "games/paint/view/dialogs.hpp"
#include "games/paint/view/screens.hpp"
#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

class MyPuzzlesPage final : public Page {
public:
    using Page::Page;

    std::string title() const override { return "My puzzles"; }

    void prepare() override {
        if (std::exchange(revision_, services().my_puzzles.revision()) ==
            services().my_puzzles.revision())
            return;
        tiles_.clear();
        for (const saves::MyPuzzle& own : services().my_puzzles.puzzles()) {
            const std::optional<paint::Puzzle> puzzle = decode<paint::Rules>(own.code);
            if (!puzzle) continue;
            const picture::Picture picture{own.name, *puzzle->target};
            tiles_.push_back({own.id, picture, game_of_my_puzzle(picture)});
        }
    }

    void draw(Ui& ui) override {
        if (tiles_.empty())
            muted_text(ui,
                       "None yet. Save a drawing in the Studio, or a picture that you open, and it "
                       "appears here.");
        const Grid grid{ui, "puzzles", 14.5F * unit, 7};
        for (int index = 0; index < std::ssize(tiles_); ++index) {
            grid.next();
            const IdScope scope{{"tile", index}};
            draw_tile(ui, tiles_[index]);
        }
    }

private:
    struct Tile {
        std::int64_t id = 0;
        picture::Picture picture;
        GameRecord game;
    };

    void draw_tile(Ui& ui, const Tile& own) const {
        const paint::Board& board = own.picture.board;
        if (picture_tile(ui, "play",
                         {"Play " + own.picture.name, own.picture.name,
                          fmt::format("{}×{}", board.size().columns, board.size().rows),
                          [&](Rect room) { draw_thumbnail(ui, room, board); },
                          services().log.results().stars(own.game.header.origin)}))
            services().play(own.game);
        const Interaction options =
            tile(ui, "options", "Options for " + own.picture.name, small_row, {ui.theme.panel});
        ui.paint.text(options.rect, "Edit, rename…",
                      {ui.theme.muted, TextSize::Small, Weight::Bold, Align::Centre});
        if (options.clicked) show(make_my_puzzle_dialog(services(), own.id, own.picture));
    }

    std::vector<Tile> tiles_;
    int revision_ = 0;
};

}  // namespace

std::unique_ptr<Page> make_my_puzzles_page(const Services& services) {
    return std::make_unique<MyPuzzlesPage>(services);
}

}  // namespace parlour::ui
