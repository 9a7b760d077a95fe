#include "games/paint/view/screens.hpp"

#include "base/text.hpp"
#include "engine/code.hpp"
#include "games/paint/view/board_view.hpp"
#include "games/paint/view/dialogs.hpp"

namespace parlour::ui {
namespace {

void draw_paint_emblem(const Painter& paint, Rect square) {
    using enum paint::Paint;
    paint::Board board{{4, 4}};
    board = painted(board, {Yellow, {.row = 2, .column = 3}});
    board = painted(board, {Blue, {.column = 1}});
    board = painted(board, {Red, {.row = 1}});
    for (const paint::Cell cell : board.size().cells()) {
        const float gap = std::max(1.0F, square.width / 40);
        paint.fill(square.row(cell.row, 4, gap).column(cell.column, 4, gap),
                   board[cell] == White ? rgb(0xE4E4E4) : board.pigment(cell).value(),
                   square.width / 30);
    }
}

void draw_paint_puzzle(const Ui& ui, Rect room, std::string_view code) {
    if (const auto puzzle = decode<paint::Rules>(code); puzzle && puzzle->target)
        draw_thumbnail(ui, room, *puzzle->target);
}

class PaintPanel final : public Panel {
public:
    explicit PaintPanel(const Services& services) : services_(services) {
        add(paint::match_kind, "Match", make_match_view(services, mailbox_));
        add(paint::studio_kind, "Studio", make_studio(services, mailbox_));
    }

    std::unique_ptr<Dialog> open_file(const std::optional<std::string>& file) override {
        return make_open_dialog(services_, mailbox_, file);
    }

    std::string progress_remark() override {
        const int stars = services_.log.results().stars_in(origin::Level::Series::Packs) +
                          services_.log.results().stars_in(origin::Level::Series::Classics);
        return fmt::format("You have {} on the levels and classics.", count_of(stars, "star"));
    }

private:
    Services services_;
    PaintMailbox mailbox_;
};

std::unique_ptr<Panel> make_paint_panel(const Services& services) {
    return std::make_unique<PaintPanel>(services);
}

constexpr std::array paint_switches{
    SettingSwitch{symbols_setting, "Symbols", "Give each Quick Colour paint a shape of its own."}};

}  // namespace

const GameViews paint_views{draw_paint_emblem, make_paint_panel, make_paint_workbench,
                            "Open a picture",  paint_switches,   draw_paint_puzzle};

}  // namespace parlour::ui
