#include <utility>

#include "ui/art/icons.hpp"
#include "ui/shell/screens.hpp"

namespace parlour::ui {
namespace {

void draw_header(Ui& ui, Rect header, const GameEntry& game) {
    const std::vector<Score> scores = game.panel.activity().scores();
    for (std::size_t index = scores.size(); index-- > 0;) {
        const auto& [label, value] = scores[index];
        const float width = std::max(ui.paint.text_width(label, TextSize::Small),
                                     ui.paint.text_width(value, TextSize::Title, Weight::Bold));
        Rect box = header.cut_right(width, 3 * unit);
        ui.paint.note(Scene::Kind::Area, box, fmt::format("{} = {}", label, value));
        ui.paint.text(box.cut_top(4 * unit), value,
                      {ui.theme.text, TextSize::Title, Weight::Bold, Align::Centre});
        ui.paint.text(box, label,
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    }
    ui.paint.text(header.cut_top(4 * unit), game.info.title,
                  {ui.theme.text, TextSize::Title, Weight::Bold});
    ui.paint.text(header, game.panel.activity().subtitle(), {ui.theme.muted, TextSize::Small});
}

void draw_message(Ui& ui, Rect box, const Message& message) {
    ui.paint.fill(box, ui.theme.panel, corner);
    Rect inside = box.inset(1.5F * unit, 0);
    TextStyle style{ui.theme.text};
    art::Icon icon = art::Icon::Info;
    if (message.tone == Tone::Good) {
        style = {ui.theme.accent, TextSize::Body, Weight::Bold};
        icon = art::Icon::Tick;
    } else if (message.tone == Tone::Problem) {
        style.ink = ui.theme.problem;
        icon = art::Icon::Warning;
    }
    art::draw_icon(ui.paint, inside.cut_left(2.5F * unit, 1.25F * unit).square(), icon,
                   message.tone == Tone::Plain ? ui.theme.muted : style.ink);
    const auto height = [&] {
        return ui.paint.paragraph_height(message.text, inside.width, style);
    };
    if (height() > box.height - unit) style.size = TextSize::Small;
    ui.paint.paragraph(inside.centred(inside.width, height()), message.text, style);
}

constexpr float banner_padding = 1.5F * unit;
constexpr float banner_button = 9 * unit;
constexpr float banner_switch = 3 * unit;

float banner_height(const Ui& ui, float width, const Help& help) {
    return rules_height(ui, width - 3 * banner_padding - banner_button, help, TextSize::Small) +
           2.5F * unit + (help.offers_symbols ? banner_switch : 0);
}

/// False once the player has put it away.
bool draw_rules_banner(Ui& ui, Rect banner, const Help& help) {
    ui.paint.outline(banner, ui.theme.line, corner);
    Rect inside = banner.inset(banner_padding);
    const bool dismissed = button(ui, "Got it",
                                  inside.cut_right(banner_button, banner_padding)
                                      .centred(banner_button, small_control_height));
    draw_rules(ui, inside, help, TextSize::Small);
    if (help.offers_symbols) {
        constexpr std::string_view offer = "Colours hard to tell apart? Add symbols";
        const float width = ui.paint.text_width(offer, TextSize::Small) + 6 * unit;
        toggle(ui, offer, inside.cut_top(banner_switch).cut_left(width), ui.settings.symbols);
    }
    return !dismissed;
}

void draw_actions(Ui& ui, Rect bar, const std::vector<Action>& actions) {
    if (actions.empty()) return;
    const auto label_width = [&](const Action& action) {
        return ui.paint.text_width(action.label, TextSize::Body, Weight::Bold);
    };
    float spare = bar.width + unit;
    for (const Action& action : actions) spare -= label_width(action) + unit;
    const float padding = std::min(5 * unit, spare / real(actions.size()));
    spare -= padding * real(actions.size());

    const Action* chosen = nullptr;
    for (const Action& action : actions) {
        if (action.side == Action::Side::Right) bar.cut_left(std::exchange(spare, 0));
        if (button(ui, action.label, bar.cut_left(label_width(action) + padding, unit),
                   action.look))
            chosen = &action;
    }
    if (chosen) chosen->run();
}

void take_action_keys(Ui& ui, const std::vector<Action>& actions) {
    for (const Action& action : actions) {
        for (const KeyPress press : action.keys) {
            if (action.look == Look::Disabled || !ui.take(press)) continue;
            // The keys go back to the board for a new game.
            if (press == platform::control(Key::N)) ui.focus.clear();
            action.run();
        }
    }
}

void draw_result_card(Ui& ui, Rect& column, const ResultCard& result) {
    constexpr float padding = 2 * unit;
    const float stars_height = result.rating ? 5 * unit : 0;
    const TextStyle title{result.rating ? ui.theme.accent : ui.theme.text, TextSize::Title,
                          Weight::Bold, Align::Centre};
    const TextStyle detail_style{ui.theme.text, TextSize::Small, Weight::Regular, Align::Centre};
    const bool assisted = result.rating && result.rating->assisted;
    const std::string detail = result.detail + (assisted ? " Assisted, so two stars at most." : "");
    const float width = column.width - 2 * padding;
    const float height = stars_height + result.picture_height +
                         ui.paint.paragraph_height(result.title, width, title) +
                         ui.paint.paragraph_height(detail, width, detail_style) +
                         real(result.actions.size()) * (control_height + unit) + unit + 2 * padding;
    const Rect card = column.cut_top(height, 2 * unit);
    ui.paint.fill(card, ui.theme.background, 1.5F * corner);
    ui.paint.outline(card, result.rating ? ui.theme.accent : ui.theme.line, 1.5F * corner, 2);

    Rect inside = card.inset(padding);
    if (result.rating) {
        const Rect stars = inside.cut_top(stars_height - unit / 2, unit / 2);
        ui.paint.note(Scene::Kind::Area, stars, fmt::format("Stars = {}", result.rating->stars()));
        art::draw_stars(ui.paint, stars, result.rating->stars(), ui.theme);
    }
    prose(ui, inside, result.title, title, unit / 2);
    prose(ui, inside, detail, detail_style, 1.5F * unit);
    if (result.draw_picture) result.draw_picture(ui, inside.cut_top(result.picture_height));
    for (const Action& action : result.actions) {
        if (button(ui, action.label, inside.cut_top(control_height, unit),
                   &action == result.actions.data() ? Look::Main : Look::Plain))
            action.run();
    }
}

void draw_activity_switch(Ui& ui, Rect& column, Panel& panel) {
    if (panel.names.size() < 2 || panel.has_overlay()) return;
    const Rect row = column.cut_top(small_control_height, 2 * unit);
    panel.current =
        choose_index(ui, "Mode", row, panel.names, panel.current).value_or(panel.current);
}

}  // namespace

FrameEvents draw_game_frame(Ui& ui, Rect area, GameEntry& game, FrameOptions options) {
    FrameEvents events;
    const bool roomy = options.roomy;
    Activity& activity = game.panel.activity();
    const bool show_rules = options.show_rules && !game.panel.has_overlay() && !activity.result();
    const Rect side = area.cut_right(roomy ? 35 * unit : 27 * unit);
    {
        const Region region{ui, "Game", area};
        Rect rest = area.inset(roomy ? 3 * unit : 2 * unit, 2 * unit);
        const Rect header = rest.cut_top(6 * unit, unit);
        Rect message = rest.cut_top(6.5F * unit, unit);
        const Rect actions = rest.cut_bottom(control_height, 2 * unit);
        const Rect banner = show_rules
                                ? rest.cut_top(banner_height(ui, rest.width, activity.help()), unit)
                                : Rect{};
        rest.cut_top(unit);
        ui.paint.note(Scene::Kind::Area, rest, "Stage");
        activity.draw_board(ui, rest);
        draw_actions(ui, actions, activity.actions());
        if (show_rules) events.rules_dismissed = !draw_rules_banner(ui, banner, activity.help());
        draw_header(ui, header, game);
        if (options.offer_last_game && !game.panel.has_overlay()) {
            events.bring_back =
                button(ui, "Previous Game", message.cut_right(18 * unit, unit), Look::Resting);
        }
        draw_message(ui, message, activity.message());
    }
    {
        const Region region{ui, "Side", side};
        ui.paint.fill(side, ui.theme.panel);

        const std::optional<ResultCard> result = activity.result();
        // A new name starts the scrolling from the top, where the card is.
        Scroller scroller{
            ui, fmt::format("{} {} {}", game.info.title, activity.subtitle(), result.has_value()),
            side, 2 * unit};
        draw_activity_switch(ui, scroller.rest, game.panel);
        if (result) draw_result_card(ui, scroller.rest, *result);

        activity.draw_side(ui, scroller.rest);
    }
    // A focused control has first claim on a key such as Enter.
    take_action_keys(ui, activity.actions());
    return events;
}

}  // namespace parlour::ui
