#include "app/game_frame.hpp"

#include "app/app_settings.hpp"
#include "app/help.hpp"

namespace parlour::ui {
namespace {

constexpr float banner_padding = 1.5F * unit;
constexpr float banner_button = 9 * unit;

float banner_height(const Ui& ui, float width, const Help& help) {
    return rules_height(ui, width - 3 * banner_padding - banner_button, help, TextSize::Small) +
           2.5F * unit + (help.switch_label.empty() ? 0 : checkbox_size + unit / 2);
}

}  // namespace

void GameFrame::draw(Rect area, FrameSizes sizes, bool first_visit) {
    const std::optional<ResultCard> result = activity_.result();
    const Rect side = area.cut_right(sizes.side_width);
    draw_middle(area, sizes.margin, first_visit && !panel_.has_overlay());
    draw_side(side, result);
    take_keys();
    run_chosen_action();
}

void GameFrame::draw_middle(Rect area, float margin, bool show_rules) {
    const Pane pane{ui_, "game", area};
    const IdScope scope{panel_.modes()[panel_.current()].key};
    Rect rest = area.inset(margin, 2 * unit);
    const Rect header = rest.cut_top(6 * unit, unit);
    Rect message = rest.cut_top(6.5F * unit, unit);
    const Rect actions = rest.cut_bottom(control_height, 2 * unit);
    const Help help = show_rules ? activity_.help() : Help{};
    const Rect banner =
        show_rules ? rest.cut_top(banner_height(ui_, rest.width, help), unit) : Rect{};
    rest.cut_top(unit);

    draw_board_area(rest);
    draw_actions(actions);
    draw_header(header);
    if (show_rules) draw_rules_banner(banner, help);
    if (const std::optional<Action> previous = previous_game_action())
        draw_action(*previous, ui_.at(message.cut_right(18 * unit, unit)));
    draw_message(message);
}

void GameFrame::draw_header(Rect header) {
    const Painter& paint = ui_.paint;
    ui_.scene.section = Section::Heading;
    draw_scores(header, TextSize::Title, 3 * unit);
    paint.text(header.cut_top(4 * unit), game_.title,
               {ui_.theme.text, TextSize::Title, Weight::Bold});
    paint.text(header, activity_.subtitle(), {ui_.theme.muted, TextSize::Small});
}

void GameFrame::draw_rules_banner(Rect banner, const Help& help) {
    ui_.paint.outline(banner, ui_.theme.line, corner);
    Rect inside = banner.inset(banner_padding);
    if (button(ui_, "dismiss", "Got it",
               ui_.at(inside.cut_right(banner_button, banner_padding)
                          .centred(banner_button, small_control_height))))
        ui_.settings.set_text(rules_read_key(game_.key), "1");
    draw_rules(ui_, inside, help, TextSize::Small);
    if (help.switch_label.empty()) return;
    ui_.at(inside);
    checkbox(ui_, help.switch_label, help.switch_setting);
}

void GameFrame::draw_actions(Rect bar) {
    ui_.scene.section = Section::Actions;
    std::vector<Action> actions = activity_.actions();
    std::erase_if(actions, [](const Action& action) { return action.only_compact; });
    if (actions.empty()) return;
    const auto label_width = [&](const Action& action) {
        return ui_.paint.text_width(action.label, TextSize::Body, Weight::Bold);
    };
    float spare = bar.width + unit;
    for (const Action& action : actions) spare -= label_width(action) + unit;
    const float padding = std::min(5 * unit, spare / to_float(actions.size()));
    spare -= padding * to_float(actions.size());

    const IdScope scope{"actions"};
    for (const Action& action : actions) {
        if (action.side == Action::Side::Right) bar.cut_left(std::exchange(spare, 0));
        draw_action(action, ui_.at(bar.cut_left(label_width(action) + padding, unit)));
    }
}

void GameFrame::draw_side(Rect side, const std::optional<ResultCard>& result) {
    ui_.scene.section = Section::Side;
    const Pane pane{ui_, "side", side, ui_.theme.panel};
    const Rect footer =
        game_.views->make_workbench ? side.cut_bottom(small_control_height + 3 * unit) : Rect{};
    {
        // A new ID starts the scrolling from the top, where the card is.
        const IdScope scope{game_.key};
        const int layer = (panel_.has_overlay() ? 2 : 0) + (result ? 1 : 0);
        const ScrollArea column{ui_, {"column", layer}, ui_.at(side)};
        draw_modes();
        if (result) draw_result_card(*result);
        activity_.draw_side(ui_);
    }
    if (footer.height == 0) return;
    if (button(ui_, "workbench", "Workbench",
               ui_.at(footer.inset(2 * unit, 0).cut_top(small_control_height).moved({0, unit}))))
        services_.request(ToggleWorkbench{});
}

void GameFrame::draw_result_card(const ResultCard& result) {
    const std::optional<Stars> stars = activity_.stars();
    {
        const Card card{
            ui_,
            "result",
            {ui_.theme.background, stars ? ui_.theme.accent : ui_.theme.line, 2, 1.5F * corner}};
        draw_stars_and_detail(result);
        if (result.draw_more) result.draw_more(ui_);
        for (Action action : result.actions) {
            if (action.id.key == result.actions.front().id.key) action.look = Look::Main;
            draw_action(action, {});
        }
    }
    ui_.gap(unit);
}

}  // namespace parlour::ui
