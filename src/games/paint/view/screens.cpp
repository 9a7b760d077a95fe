#include "games/paint/view/screens.hpp"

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

std::optional<Action> gallery_link(const Services& services) {
    const auto is_exhibit = [](const GameRecord& game) {
        return game.kind == paint::match_kind && game.result.outcome == Outcome::Won;
    };
    if (std::ranges::none_of(services.log.records(), is_exhibit)) return std::nullopt;
    return Action{"gallery", "Gallery",
                  [services] { services.request(Show{make_gallery(services)}); }};
}

constexpr std::array paint_tools{
    Tool{Tool::Purpose::Make, "Studio", "Draw a puzzle of your own.",
         [](const Services& /*services*/) -> ShellRequest { return FreePlay{paint::studio_kind}; }},
    Tool{Tool::Purpose::Make, "Open a picture", "Turn a photo or a drawing into a puzzle.",
         [](const Services& /*services*/) -> ShellRequest { return OpenPicture{}; }},
    Tool{Tool::Purpose::Make, "My puzzles", "Play, edit or share those that you saved.",
         [](const Services& services) -> ShellRequest {
             return Show{make_my_puzzles_page(services)};
         }}};

constexpr std::array paint_switches{
    SettingSwitch{symbols_setting, "Symbols", "Give each Quick Colour paint a shape of its own."},
    SettingSwitch{dots_setting, "Dots",
                  "On a small screen, each wrong cell shows a dot of the colour that it needs."},
    SettingSwitch{differences_setting, "Mark differences",
                  "Fold the corner of each cell that differs from the picture."}};

}  // namespace

const GameViews paint_views{draw_paint_emblem, make_paint_workbench, paint_tools,
                            paint_switches,    gallery_link,         draw_paint_puzzle,
                            make_open_dialog};

}  // namespace parlour::ui
