#include "app/frame_parts.hpp"

#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

/// In a compact layout, a plain message has no icon.
float icon_room(const Ui& ui, Tone tone) {
    if (!ui.compact()) return 3.75F * unit;
    return tone == Tone::Plain ? 0 : 3.25F * unit;
}

float message_padding(const Ui& ui) { return ui.compact() ? unit : 1.5F * unit; }

}  // namespace

void FrameParts::draw_scores(Rect& header, TextSize size, float gap) const {
    const Painter& paint = ui_.paint;
    const std::vector<Score> scores = activity_.scores();
    const auto width_of = [&](const Score& score) {
        return std::max(paint.text_width(score.label, TextSize::Small),
                        paint.text_width(score.value, size, Weight::Bold));
    };
    float total = 0;
    for (const Score& score : scores) total += width_of(score) + gap;
    Rect row = header.cut_right(total).moved({gap, 0});
    for (const Score& score : scores) {
        Rect box = row.cut_left(width_of(score), gap);
        paint.add_to_scene(Role::Area, box, score.label, {score.value});
        // Each move changes the first score, so a screen reader should announce that one.
        if (&score == &scores.front()) ui_.set_live();
        paint.text(box.cut_top(line_height(size) + 2), score.value,
                   {ui_.theme.text, size, Weight::Bold, Align::Centre});
        paint.text(box, score.label,
                   {ui_.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    }
}

float FrameParts::message_height(float width) const {
    const Message message = activity_.message();
    return ui_.paint.paragraph_height(
               ui_.adapt_to_touch(message.text),
               width - 2 * message_padding(ui_) - icon_room(ui_, message.tone),
               {.size = TextSize::Small,
                .weight = message.tone == Tone::Good ? Weight::Bold : Weight::Regular}) +
           unit / 2;
}

void FrameParts::draw_message(Rect box) const {
    ui_.scene.section = Section::Message;
    const Message message = activity_.message();
    const std::string text = ui_.adapt_to_touch(message.text);
    ui_.paint.fill(box, ui_.theme.panel, corner);
    Rect inside = box.inset(message_padding(ui_), 0);
    TextStyle style{ui_.theme.text};
    art::Icon icon = art::Icon::Info;
    if (message.tone == Tone::Good) {
        style = {ui_.theme.accent, TextSize::Body, Weight::Bold};
        icon = art::Icon::Tick;
    } else if (message.tone == Tone::Problem) {
        style.ink = ui_.theme.problem;
        icon = art::Icon::Warning;
    }
    if (Rect place = inside.cut_left(icon_room(ui_, message.tone)); place.width > 0)
        art::draw_icon(ui_.paint, place.cut_left(2.5F * unit).square(), icon,
                       message.tone == Tone::Plain ? ui_.theme.muted : style.ink);
    const auto height = [&] { return ui_.paint.paragraph_height(text, inside.width, style); };
    if (height() > box.height - unit) style.size = TextSize::Small;
    ui_.paint.paragraph(inside.centred(inside.width, height()), text, style, Role::Status);
}

void FrameParts::draw_board_area(Rect area) const {
    ui_.scene.section = Section::Board;
    ui_.paint.add_to_scene(Role::Area, area, "Stage");
    ui_.hide_from_mirror();
    ui_.zoom = &activity_.zoom();
    ui_.zoom->offered = false;
    activity_.draw_board(ui_, area);
    ui_.zoom = nullptr;
}

bool FrameParts::is_playing_set() const {
    const GameRecord* game = services_.log.current(panel_.modes()[panel_.current()].key);
    return game && game->from<origin::Set>();
}

void FrameParts::draw_modes() const {
    if (panel_.has_overlay()) return;
    std::vector<std::string_view> names;
    for (const Panel::Mode& mode : panel_.modes()) names.push_back(mode.name);
    if (names.size() > 1) {
        if (const auto picked = choose_index(ui_, "mode", "Mode", names, panel_.current()))
            services_.request(ShowMode{panel_.modes()[*picked].key, true});
    }
    if (is_playing_set()) {
        if (button(ui_, "set", "See the Set",
                   {(ui_.room().width - unit) / 2, small_control_height}))
            services_.request(OpenSet{});
        ImGui::SameLine();
        if (button(ui_, "student", "Not You?", small_row)) services_.request(ChangeStudent{});
    }
    if (!game_.ladder.empty() && button(ui_, "stages", "Choose a Stage", small_row))
        services_.request(ShowStages{});
    if (names.size() > 1 || !game_.ladder.empty()) ui_.gap(unit);
}

void FrameParts::draw_stars_and_detail(const ResultCard& result) const {
    const std::optional<Stars> stars = activity_.stars();
    if (stars) {
        const Rect star_row = ui_.reserve(4.5F * unit, unit / 2);
        ui_.paint.add_to_scene(Role::Area, star_row, "Stars", {std::to_string(stars->count())});
        art::draw_stars(ui_.paint, star_row, stars->count(), ui_.theme,
                        activity_.finale().stars_arrived());
    }
    // A sheet has the title at its top.
    if (!ui_.compact())
        wrapped_text(ui_, result.title,
                     {stars ? ui_.theme.accent : ui_.theme.text, TextSize::Title, Weight::Bold,
                      Align::Centre},
                     unit / 2);
    wrapped_text(
        ui_, result.detail + (stars && stars->assisted ? " Assisted, so two stars at most." : ""),
        {ui_.theme.text, TextSize::Small, Weight::Regular, Align::Centre}, 1.5F * unit);
}

void FrameParts::draw_action(const Action& action, Extent size) {
    if (button(ui_, action.id, action.label, size, action.look)) chosen_action_ = action.run;
}

const GameRecord* FrameParts::previous_game() const {
    return panel_.has_overlay() ? nullptr
                                : services_.log.previous(panel_.modes()[panel_.current()].key);
}

std::optional<Action> FrameParts::previous_game_action() const {
    if (!previous_game() || !services_.log.current(previous_game()->kind)->entries.empty())
        return std::nullopt;
    return Action{"previous", "Previous Game",
                  [this] { services_.request(OpenGame{*previous_game()}); }, Action::Side::Left,
                  Look::Outlined};
}

void FrameParts::take_keys() {
    if (!ui_.key) return;
    if (previous_game() && ui_.take({.key = Key::N, .control = true, .shift = true}))
        services_.request(OpenGame{*previous_game()});
    for (const Action& action : activity_.actions()) {
        for (const KeyPress press : action.keys) {
            if (action.look == Look::Disabled || !ui_.take(press)) continue;
            // A new game clears the focus, so that key presses reach the board again.
            if (press == platform::control(Key::N)) ui_.focus.clear();
            chosen_action_ = action.run;
        }
    }
}

bool FrameParts::run_chosen_action() const {
    if (chosen_action_) chosen_action_();
    return chosen_action_ != nullptr;
}

}  // namespace parlour::ui
