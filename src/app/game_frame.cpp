#include "app/game_frame.hpp"

#include "app/app_settings.hpp"
#include "app/help.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

constexpr float banner_padding = 1.5F * unit;
constexpr float banner_button = 9 * unit;

float banner_height(const Ui& ui, float width, const Help& help) {
    return rules_height(ui, width - 3 * banner_padding - banner_button, help, TextSize::Small) +
           2.5F * unit + (help.offer.empty() ? 0 : checkbox_size + unit / 2);
}

}  // namespace

void GameFrame::draw(Rect area, FrameSizes sizes, bool first_visit) {
    const std::optional<ResultCard> result = activity_.result_card();
    const Rect side = area.cut_right(sizes.side_width);
    draw_middle(area, sizes.margin, first_visit && !panel_.has_overlay() && !result);
    draw_side(side, result);
    // A focused control has first claim on a key such as Enter.
    take_keys();
    if (chosen_) chosen_();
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

    ui_.paint.note(Role::Area, rest, "Stage");
    activity_.draw_board(ui_, rest);
    draw_actions(actions);
    if (show_rules) draw_rules_banner(banner, help);
    draw_header(header);

    const std::string_view kind = panel_.modes()[panel_.current()].key;
    if (const SavedGame* previous = panel_.has_overlay() ? nullptr : services_.log.previous(kind)) {
        const bool offered = services_.log.current(kind)->moves.empty();
        if ((offered && button(ui_, "previous", "Previous Game",
                               ui_.at(message.cut_right(18 * unit, unit)), Look::Resting)) ||
            ui_.take({.key = Key::N, .control = true, .shift = true}))
            services_.request(OpenGame{*previous});
    }
    draw_message(message);
}

void GameFrame::draw_header(Rect header) {
    const Painter& paint = ui_.paint;
    const std::vector<Score> scores = activity_.scores();
    for (std::size_t index = scores.size(); index-- > 0;) {
        const auto& [label, value] = scores[index];
        const float width = std::max(paint.text_width(label, TextSize::Small),
                                     paint.text_width(value, TextSize::Title, Weight::Bold));
        Rect box = header.cut_right(width, 3 * unit);
        paint.note(Role::Area, box, label, {value});
        paint.text(box.cut_top(4 * unit), value,
                   {ui_.theme.text, TextSize::Title, Weight::Bold, Align::Centre});
        paint.text(box, label, {ui_.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    }
    paint.text(header.cut_top(4 * unit), game_.title,
               {ui_.theme.text, TextSize::Title, Weight::Bold});
    paint.text(header, activity_.subtitle(), {ui_.theme.muted, TextSize::Small});
}

void GameFrame::draw_message(Rect box) {
    const Message message = activity_.message();
    ui_.paint.fill(box, ui_.theme.panel, corner);
    Rect inside = box.inset(1.5F * unit, 0);
    TextStyle style{ui_.theme.text};
    art::Icon icon = art::Icon::Info;
    if (message.tone == Tone::Good) {
        style = {ui_.theme.accent, TextSize::Body, Weight::Bold};
        icon = art::Icon::Tick;
    } else if (message.tone == Tone::Problem) {
        style.ink = ui_.theme.problem;
        icon = art::Icon::Warning;
    }
    art::draw_icon(ui_.paint, inside.cut_left(2.5F * unit, 1.25F * unit).square(), icon,
                   message.tone == Tone::Plain ? ui_.theme.muted : style.ink);
    const auto height = [&] {
        return ui_.paint.paragraph_height(message.text, inside.width, style);
    };
    if (height() > box.height - unit) style.size = TextSize::Small;
    ui_.paint.paragraph(inside.centred(inside.width, height()), message.text, style, Role::Status);
}

void GameFrame::draw_rules_banner(Rect banner, const Help& help) {
    ui_.paint.outline(banner, ui_.theme.line, corner);
    Rect inside = banner.inset(banner_padding);
    if (button(ui_, "dismiss", "Got it",
               ui_.at(inside.cut_right(banner_button, banner_padding)
                          .centred(banner_button, small_control_height))))
        ui_.settings.set_text(rules_read_key(game_.key), "1");
    draw_rules(ui_, inside, help, TextSize::Small);
    if (help.offer.empty()) return;
    ui_.at(inside);
    checkbox(ui_, help.offer, help.offered);
}

void GameFrame::draw_actions(Rect bar) {
    const std::vector<Action> actions = activity_.actions();
    if (actions.empty()) return;
    const auto label_width = [&](const Action& action) {
        return ui_.paint.text_width(action.label, TextSize::Body, Weight::Bold);
    };
    float spare = bar.width + unit;
    for (const Action& action : actions) spare -= label_width(action) + unit;
    const float padding = std::min(5 * unit, spare / real(actions.size()));
    spare -= padding * real(actions.size());

    const IdScope scope{"actions"};
    for (const Action& action : actions) {
        if (action.side == Action::Side::Right) bar.cut_left(std::exchange(spare, 0));
        if (button(ui_, action.id, action.label,
                   ui_.at(bar.cut_left(label_width(action) + padding, unit)), action.look))
            chosen_ = action.run;
    }
}

void GameFrame::draw_side(Rect side, const std::optional<ResultCard>& result) {
    const Pane pane{ui_, "side", side, ui_.theme.panel};
    const Rect footer =
        game_.views->make_workbench ? side.cut_bottom(small_control_height + 3 * unit) : Rect{};
    {
        // A new ID starts the scrolling from the top, where the card is.
        const IdScope scope{game_.key};
        const int layer = (panel_.has_overlay() ? 2 : 0) + (result ? 1 : 0);
        const ScrollArea column{ui_, {"column", layer}, ui_.at(side)};
        if (panel_.modes().size() > 1 && !panel_.has_overlay()) {
            std::vector<std::string_view> names;
            for (const Panel::Mode& mode : panel_.modes()) names.push_back(mode.name);
            if (const auto picked = choose_index(ui_, "mode", "Mode", names, panel_.current()))
                services_.request(ShowMode{panel_.modes()[*picked].key, true});
            ui_.gap(unit);
        }
        if (result) draw_result_card(*result);
        activity_.draw_side(ui_);
    }
    if (footer.height == 0) return;
    if (button(ui_, "workbench", "Workbench",
               ui_.at(footer.inset(2 * unit, 0).cut_top(small_control_height).moved({0, unit}))))
        services_.request(ToggleWorkbench{});
}

void GameFrame::draw_result_card(const ResultCard& result) {
    const std::optional<Rating> rating = activity_.rating();
    {
        const Card card{
            ui_,
            "result",
            {ui_.theme.background, rating ? ui_.theme.accent : ui_.theme.line, 2, 1.5F * corner}};
        if (rating) {
            const Rect stars = ui_.reserve(4.5F * unit, unit / 2);
            ui_.paint.note(Role::Area, stars, "Stars", {std::to_string(rating->stars())});
            art::draw_stars(ui_.paint, stars, rating->stars(), ui_.theme);
        }
        prose(ui_, result.title,
              {rating ? ui_.theme.accent : ui_.theme.text, TextSize::Title, Weight::Bold,
               Align::Centre},
              unit / 2);
        prose(
            ui_,
            result.detail + (rating && rating->assisted ? " Assisted, so two stars at most." : ""),
            {ui_.theme.text, TextSize::Small, Weight::Regular, Align::Centre}, 1.5F * unit);
        if (result.draw_more) result.draw_more(ui_);
        for (const Action& action : result.actions) {
            if (button(ui_, action.id, action.label, {},
                       &action == result.actions.data() ? Look::Main : Look::Plain))
                chosen_ = action.run;
        }
    }
    ui_.gap(unit);
}

void GameFrame::take_keys() {
    if (!ui_.key) return;
    for (const Action& action : activity_.actions()) {
        for (const KeyPress press : action.keys) {
            if (action.look == Look::Disabled || !ui_.take(press)) continue;
            // The keys go back to the board for a new game.
            if (press == platform::control(Key::N)) ui_.focus.clear();
            chosen_ = action.run;
        }
    }
}

}  // namespace parlour::ui
