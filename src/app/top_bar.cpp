#include "app/top_bar.hpp"

#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

TextSize heading_size(const Ui& ui) { return ui.compact() ? TextSize::Body : TextSize::Title; }

/// Draws the scores on the right of the bar, and cuts their space from it.
void draw_scores(const Ui& ui, Rect& bar, const std::vector<Score>& scores) {
    const TextSize size = heading_size(ui);
    const float gap = 1.5F * ui.margin();
    const auto width_of = [&](const Score& score) {
        return std::max(ui.paint.text_width(score.label, TextSize::Small),
                        ui.paint.text_width(score.value, size, Weight::Bold));
    };
    float total = 0;
    for (const Score& score : scores) total += width_of(score) + gap;
    Rect row = bar.cut_right(total).moved({gap, 0});
    for (const Score& score : scores) {
        Rect box = row.cut_left(width_of(score), gap);
        ui.paint.add_to_scene(Role::Area, box, score.label, {score.value});
        // Each move changes the first score, so a screen reader should announce that one.
        if (&score == &scores.front()) ui.set_live();
        ui.paint.text(box.cut_top(line_height(size) + 2), score.value,
                      {ui.theme.text, size, Weight::Bold, Align::Centre});
        ui.paint.text(box, score.label,
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    }
}

void draw_titles(const Ui& ui, Rect bar, const TopBar& contents) {
    const TextStyle bold{ui.theme.text,
                         contents.subtitle.empty() ? TextSize::Title : heading_size(ui),
                         Weight::Bold};
    const auto fits = [&](std::string_view words, Weight weight) {
        return ui.paint.text_width(words, TextSize::Small, weight) <= bar.width;
    };
    if (contents.subtitle.empty()) {
        ui.paint.text(bar, contents.title, bold);
    } else if (fits(contents.title, Weight::Bold) && fits(contents.subtitle, Weight::Regular)) {
        ui.paint.text(bar.cut_top(line_height(bold.size) + 2), contents.title, bold);
        ui.set_heading();
        return ui.paint.text(bar, contents.subtitle, {ui.theme.muted, TextSize::Small});
    } else {
        // The board shows which game this is, so the subtitle has first claim on both lines.
        const bool whole =
            ui.paint.paragraph_height(contents.subtitle, bar.width,
                                      {{}, TextSize::Small, Weight::Bold}) <= bar.height;
        ui.paint.text(bar, whole ? contents.subtitle : contents.brief_title, bold);
    }
    ui.set_heading();
}

}  // namespace

float top_bar_height(const Ui& ui) { return ui.compact() ? control_height : 6 * unit; }

void draw_top_bar(Ui& ui, Rect bar, const Services& services, const TopBar& contents) {
    ui.scene.section = Section::Heading;
    const IdScope scope{"top-bar"};
    const auto pressed = [&](std::string_view name, Rect place, art::Icon icon, Rgb ink) {
        return icon_button(ui, name, name, place.square(), icon, ink);
    };
    // The arrow's own margin stands in for the screen's.
    if (!contents.is_place &&
        pressed("Back", bar.cut_left(control_height, -unit / 2).moved({-unit / 2, 0}),
                art::Icon::ArrowLeft, ui.theme.text))
        services.request(GoBack{});
    if (contents.is_place && ui.layout == Layout::Portrait) {
        art::draw_logo(ui.paint, bar.cut_left(4 * unit, unit).square(), ui.theme);
        const Rect ends = bar.cut_right(2 * control_height, unit / 2);
        if (pressed("Go to Progress", ends.column(0, 2, 0), art::Icon::Progress, ui.theme.text))
            services.request(GoTo{Place::Progress});
        if (pressed("Go to Settings", ends.column(1, 2, 0), art::Icon::Settings, ui.theme.text))
            services.request(GoTo{Place::Settings});
    }
    if (const std::optional<std::string>& error = services.store.save_error()) {
        const Rect place = bar.cut_right(control_height);
        if (pressed("Not saved", place, art::Icon::Warning, ui.theme.problem))
            services.request(Warn{*error});
        if (ImGui::IsItemHovered()) ui.tip(place, "Not saved");
    }
    draw_scores(ui, bar, contents.scores);
    draw_titles(ui, bar, contents);
}

}  // namespace parlour::ui
