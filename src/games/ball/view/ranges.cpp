#include "games/ball/view/ranges.hpp"

#include "games/ball/solver/analysis.hpp"
#include "games/ball/view/box.hpp"

namespace parlour::ui {

Rgb doubted_colour(const Theme& theme) { return mix(art::cardboard, theme.control, 0.45F); }

art::Icon arrow_after(const BallGame& game, int number) {
    return game.states()[number].answer == ball::Answer::ToTheLeft ? art::Icon::ArrowRight
                                                                   : art::Icon::ArrowLeft;
}

void draw_range_bar(Ui& ui, Rect bar, const BallGame& game, int guesses) {
    const ball::State& state = game.states()[guesses];
    const float boxes = to_float(game.puzzle().boxes);
    ui.paint.fill(bar, ui.theme.control, bar.height / 2);
    for (auto first = static_cast<int>(state.possible.low), end = first;
         first <= state.possible.high; first = end) {
        const ball::Doubt doubt = state.doubt(first);
        while (end <= state.possible.high && state.doubt(end) == doubt) ++end;
        if (doubt == ball::Doubt::RuledOut) continue;
        const Rect part =
            bar.part(to_float(first - 1) / boxes, 0, to_float(end - first) / boxes, 1);
        const bool trusted = doubt == ball::Doubt::None;
        ui.paint.fill(part.centred(std::max(part.width, 3.0F), part.height * (trusted ? 1 : 0.5F)),
                      trusted ? art::cardboard : doubted_colour(ui.theme), bar.height / 2);
    }
}

void draw_guess_by_guess(Ui& ui, Rect area, const BallGame& game, int guesses) {
    const int rungs = guesses + (game.states()[guesses].answer == ball::Answer::Correct ? 0 : 1);
    const float pitch = std::min(5 * unit, area.height / to_float(rungs));
    for (int rung = 0; rung < rungs; ++rung) {
        const Rect row = area.cut_top(pitch);
        draw_range_bar(ui, row.centred(row.width, std::min(unit, pitch / 3)), game, rung);
        if (rung == guesses) break;
        const Point centre =
            row.column(game.moves()[rung].box - 1, game.puzzle().boxes, 0).centre();
        const Rect spot = Rect::around(centre, pitch * 0.72F, pitch * 0.72F);
        if (game.states()[rung + 1].answer == ball::Answer::Correct) {
            art::draw_ball(ui.paint, centre, spot.width / 2, art::ball_red);
            continue;
        }
        ui.paint.disc(centre, spot.width / 2,
                      ball::find_lie(game) == rung + 1 ? ui.theme.problem : ui.theme.text);
        // The next bar shows which way the answer went, so a number says more than an arrow.
        if (spot.width >= 2.5F * unit) {
            ui.paint.scaled_text(spot.inset(spot.width * 0.14F, spot.height * 0.2F),
                                 std::to_string(game.moves()[rung].box), ui.theme.panel);
        } else {
            art::draw_icon(ui.paint, spot.inset(spot.width * 0.2F), arrow_after(game, rung + 1),
                           ui.theme.panel);
        }
    }
}

void draw_ball_guess(Ui& ui, const BallGame& game, int number, bool flagged) {
    constexpr std::array verdicts{"too low", "the ball!", "too high"};
    const int box = game.moves()[number - 1].box;
    Rect block = ui.reserve(guess_row_height, 0);
    block.cut_top(unit / 2);
    Rect row = block.cut_top(2.5F * unit, 2);
    ui.paint.text(row.cut_left(3 * unit), std::to_string(number),
                  {ui.theme.muted, TextSize::Small});
    draw_range_bar(ui, {row.x, block.y, row.width, unit / 2}, game, number);
    if (flagged)
        art::draw_icon(ui.paint, row.cut_right(2 * unit).square(), art::Icon::Warning,
                       ui.theme.problem);
    ui.paint.text(
        row,
        fmt::format(
            "Box {}{}: {}{}", box,
            game.puzzle().priced() ? fmt::format(", ${}", game.puzzle().prices[box - 1]) : "",
            verdicts.at(static_cast<std::size_t>(*game.states()[number].answer)),
            ball::find_lie(game) == number ? ", a lie" : ""),
        {ui.theme.text, TextSize::Small});
}

}  // namespace parlour::ui
