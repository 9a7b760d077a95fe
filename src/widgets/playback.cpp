#include "widgets/playback.hpp"
#include "widgets/controls.hpp"

namespace parlour::ui {
namespace {

constexpr float track_margin = 1.5F * unit;

/// A long run goes faster, so that it is over in about half a minute.
double seconds_per_step(int last) { return std::clamp(30.0 / std::max(last, 1), 0.1, 0.9); }

enum class Glyph { Back, Play, Pause, Forward };

bool glyph_button(Ui& ui, Id id, std::string_view name, Rect rect, Glyph glyph) {
    const Interaction state = tile(ui, id, name, ui.at(rect), {ui.theme.control});
    if (state.hovered) ui.tip(rect, name);
    const Rect box = rect.centred(1.75F * unit, 1.75F * unit);
    const Rgb ink = ui.theme.text;
    if (glyph == Glyph::Play) {
        ui.paint.shape({box.at(0.1F, -0.05F), box.at(1.05F, 0.5F), box.at(0.1F, 1.05F)}, ink);
    } else if (glyph == Glyph::Pause) {
        for (const float left : {0.08F, 0.62F}) ui.paint.fill(box.part(left, 0, 0.3F, 1), ink, 1);
    } else {
        const float tip = glyph == Glyph::Back ? 0.25F : 0.75F;
        ui.paint.line({box.at(1 - tip, 0), box.at(tip, 0.5F), box.at(1 - tip, 1)}, ink, 2.5F);
    }
    return state.clicked;
}

}  // namespace

void Playback::draw(Ui& ui, Rect bar, int last, const std::vector<int>& flagged) {
    Rect buttons = bar.cut_left(3 * height + unit, unit);
    position_ = std::clamp(position_, 0, last);
    // A presenter's clicker sends Page Up and Page Down, so they work wherever the focus is.
    if (ui.take(Key::PageUp)) seek(std::max(position_ - 1, 0));
    if (ui.take(Key::PageDown)) seek(std::min(position_ + 1, last));
    int dragged = position_;
    const Interaction timeline =
        invisible_slider(ui, "timeline", "Timeline", bar, track_margin, dragged, last);
    if (timeline.held || dragged != position_) seek(dragged);
    if (timeline.focused || !ui.focus.visible()) take_keys(ui, last);
    if (glyph_button(ui, "back", "Step back", buttons.column(0, 3, unit / 2), Glyph::Back))
        seek(position_ - 1);
    if (glyph_button(ui, "play", "Play or pause", buttons.column(1, 3, unit / 2),
                     next_step_at_ ? Glyph::Pause : Glyph::Play))
        toggle_playing(ui, last);
    if (glyph_button(ui, "forward", "Step forward", buttons.column(2, 3, unit / 2), Glyph::Forward))
        seek(position_ + 1);

    if (next_step_at_ && ui.motion.now() >= *next_step_at_) {
        next_step_at_ = ui.motion.now() + seconds_per_step(last);
        if (++position_ >= last) next_step_at_.reset();
        // This frame has already drawn the button, and the words for the step before.
        ui.motion.wake_at(ui.motion.now());
    }
    if (next_step_at_) ui.motion.wake_at(*next_step_at_);
    position_ = std::clamp(position_, 0, last);
    draw_track(ui, bar, last, flagged);
}

void Playback::take_keys(Ui& ui, int last) {
    if (ui.take(Key::Left)) seek(position_ - 1);
    if (ui.take(Key::Right)) seek(position_ + 1);
    if (ui.take(Key::Home)) seek(0);
    if (ui.take(Key::End)) seek(last);
    if (ui.take(Key::Space)) toggle_playing(ui, last);
}

void Playback::toggle_playing(const Ui& ui, int last) {
    if (next_step_at_) {
        next_step_at_.reset();
    } else if (position_ >= last) {
        position_ = 0;
        next_step_at_ = ui.motion.now() + seconds_per_step(last);
    } else {
        next_step_at_ = ui.motion.now();
    }
}

void Playback::draw_track(Ui& ui, Rect area, int last, const std::vector<int>& flagged) const {
    const Rect track = area.centred(area.width - 2 * track_margin, 0.75F * unit);
    ui.paint.add_to_scene(Role::Area, track, "Track");
    ui.hide_from_mirror();

    const auto place = [&](int position) {
        return track.at(to_float(position) / to_float(std::max(last, 1)), 0.5F);
    };
    ui.paint.fill(track, ui.theme.control_hover, track.height / 2);
    ui.paint.fill({track.x, track.y, place(position_).x - track.x, track.height}, ui.theme.accent,
                  track.height / 2);
    for (int step = 1; step < last && track.width / to_float(last) >= unit; ++step)
        ui.paint.disc(place(step), 1.5F, ui.theme.background);
    ui.paint.disc(place(position_), 1.125F * unit, ui.theme.text);
    for (const int step : flagged) {
        const Point tip = place(step) - Point{0, 1.25F * unit};
        ui.paint.shape({tip + Point{-5, -unit}, tip + Point{5, -unit}, tip}, ui.theme.problem);
    }
}

}  // namespace parlour::ui
