#include "app/result_card.hpp"

#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

constexpr float star_row_height = 4.5F * unit;

/// A phone's card takes the place of the message line. The message mostly says what the card does,
/// so it is kept only if it is a notice, or the handout's own.
std::string words_for_phone(const PlayView& view, const ResultCard& result) {
    if (!view.has_notice() && !view.free_play()) return result.detail;
    return fmt::format("{} {}", view.message().text, result.detail);
}

TextStyle detail_style(const Ui& ui) {
    return {ui.theme.text, TextSize::Small, Weight::Regular, Align::Centre};
}

void draw_verdict(Ui& ui, const PlayView& view, const ResultCard& result) {
    const std::optional<Stars> stars = view.stars();
    if (stars) {
        const Rect row = ui.reserve(star_row_height, 0);
        ui.paint.add_to_scene(Role::Area, row, "Stars", {std::to_string(stars->count())});
        art::draw_stars(ui.paint, row, stars->count(), ui.theme, view.finale().stars_arrived());
    }
    wrapped_text(
        ui, result.title,
        {stars ? ui.theme.accent : ui.theme.text, TextSize::Title, Weight::Bold, Align::Centre}, 0);
}

}  // namespace

void draw_result_card(Ui& ui, const PlayView& view, const ResultCard& result,
                      ChosenAction& chosen) {
    {
        const Card card{ui,
                        "result",
                        {ui.theme.background, view.stars() ? ui.theme.accent : ui.theme.line, 2,
                         1.5F * corner}};
        draw_verdict(ui, view, result);
        wrapped_text(ui, result.detail, detail_style(ui), 1.5F * unit);
        if (result.draw_more) result.draw_more(ui);
        for (const Action& action : result.actions) {
            if (button(ui, action.id, action.label, {}, action.look)) chosen = action.run;
        }
    }
    ui.gap(unit);
}

float result_height(const Ui& ui, const PlayView& view, const ResultCard& result, float width) {
    return (view.stars() ? star_row_height : 0) + line_height(TextSize::Title) +
           ui.paint.paragraph_height(words_for_phone(view, result), width - 2 * unit,
                                     detail_style(ui)) +
           control_height + 4.5F * unit;
}

void draw_phone_result(Ui& ui, Rect area, const PlayView& view, const ResultCard& result,
                       ChosenAction& chosen) {
    ui.scene.section = Section::Actions;
    const Rect main = area.cut_bottom(control_height, unit);
    ui.paint.fill(area, ui.theme.panel, 2 * corner);
    {
        const ScrollArea card{ui, "result", ui.at(area), unit};
        draw_verdict(ui, view, result);
        wrapped_text(ui, words_for_phone(view, result), detail_style(ui), 0, Role::Status);
    }
    for (int index = 0; index < result.leading; ++index) {
        const Action& action = result.actions[index];
        if (button(ui, action.id, action.label, ui.at(main.column(index, result.leading, unit)),
                   action.look))
            chosen = action.run;
    }
}

}  // namespace parlour::ui
