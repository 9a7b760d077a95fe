#include "ui/colour/mixer.hpp"

#include "base/numbers.hpp"
#include "ui/art/icons.hpp"
#include "ui/kit/widgets.hpp"

namespace parlour::ui {
namespace {

constexpr Range channel_range{0, 255};

Result<std::int64_t> parse_channel(std::string_view text, Channel channel) {
    return parse_whole(text, name_of(channel), channel_range);
}

/// How far a key moves a slider.
std::optional<int> take_step(Ui& ui) {
    if (const auto arrow = ui.take_arrow()) return static_cast<int>(arrow->x - arrow->y);
    if (ui.take({.key = Key::Right, .shift = true}) || ui.take(Key::PageUp)) return 16;
    if (ui.take({.key = Key::Left, .shift = true}) || ui.take(Key::PageDown)) return -16;
    if (ui.take(Key::End)) return 255;
    if (ui.take(Key::Home)) return -255;
    return std::nullopt;
}

void draw_advice(Ui& ui, Rect slot, colour::Advice advice) {
    using colour::Direction;
    const art::Icon icon = advice.direction == Direction::Keep     ? art::Icon::Tick
                           : advice.direction == Direction::Larger ? art::Icon::ArrowRight
                                                                   : art::Icon::ArrowLeft;
    const int copies = advice.distance == colour::Distance::ALot ? 2 : 1;
    const Rect row = slot.centred(real(copies) * 1.75F * unit, 1.75F * unit);
    for (int copy = 0; copy < copies; ++copy)
        art::draw_icon(ui.paint, row.column(copy, copies, 0), icon, ui.theme.accent);
}

}  // namespace

Mixer::Events Mixer::draw(Ui& ui, Rect area, const Arrows& arrows) {
    Events events;
    const Rect hex_area = area.cut_right(12 * unit, 2 * unit);
    const Rect numbers = area.cut_right(7 * unit, unit);
    // Sliders first, so that Tab goes from one to the next; then the fields, likewise.
    for (const Channel channel : all_channels) {
        const auto index = static_cast<int>(channel);
        Rect row = area.row(index, 3, unit);
        ui.paint.text(row.cut_left(6.5F * unit), name_of(channel),
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        const Rect arrow = row.cut_left(4 * unit, unit / 2);
        if (arrows.at(index)) draw_advice(ui, arrow, *arrows.at(index));
        draw_slider(ui, row, channel, events);
    }
    for (const Channel channel : all_channels)
        draw_number(ui, numbers.row(static_cast<int>(channel), 3, unit), channel, events);
    draw_hex(ui, hex_area, events);
    if (events.left_field || !platform::Gui::typing()) before_typing_ = colour_;
    return events;
}

void Mixer::draw_slider(Ui& ui, Rect rect, Channel channel, Events& events) {
    constexpr float thumb = 1.5F * unit;
    const std::string name = fmt::format("{} slider", name_of(channel));
    const Rect track = rect.centred(rect.width - 2 * thumb, 2 * unit);
    ui.paint.note(Scene::Kind::Area, track, fmt::format("{} track", name_of(channel)));

    std::optional<std::int64_t> wanted;
    const Interaction state = ui.touch(name, rect);
    if (state.held)
        wanted =
            std::lround(std::clamp((ui.pointer().x - track.x) / track.width, 0.0F, 1.0F) * 255);
    if (const float turn = ui.wheel_over(rect); turn != 0)
        wanted = colour_[channel] + (turn > 0 ? 1 : -1);
    if (ui.stop(name, rect)) {
        if (const auto step = take_step(ui)) {
            wanted = colour_[channel] + *step;
            ui.focus.move_to(name, Focus::By::Keyboard);
        }
        if (ui.focus.visible()) ui.focus_ring(rect.inset(2));
    }
    if (wanted) {
        set_channel(channel, std::clamp(*wanted, channel_range.low, channel_range.high));
        typed(channel) = std::to_string(colour_[channel]);
        events.changed = true;
    }

    Rgb primary;
    primary[channel] = 255;
    const float radius = track.height / 2;
    ui.paint.fill(track.inset(-radius - 1, -1), ui.theme.line, radius + 1);
    ui.paint.disc(track.at(0, 0.5F), radius, black);
    ui.paint.disc(track.at(1, 0.5F), radius, primary);
    ui.paint.gradient(track, black, primary);

    const float position = real(colour_[channel]) / 255;
    const Point centre = track.at(position, 0.5F);
    const float size = state.hovered || state.held ? thumb + 1 : thumb;
    ui.paint.disc(centre, size + 1, {black, 0.45F});
    ui.paint.disc(centre, size, white);
    ui.paint.disc(centre, size - 4, mix(black, primary, position));
}

void Mixer::draw_number(Ui& ui, Rect rect, Channel channel, Events& events) {
    const FieldEvent field = text_field(ui, name_of(channel), rect, typed(channel),
                                        {.wrong = !parse_channel(typed(channel), channel)});
    // Typing "300" passes through 30, which must not stay.
    if (field.edited)
        set_channel(channel,
                    parse_channel(typed(channel), channel).value_or(before_typing_[channel]));
    events = {events.changed || field.edited, events.entered || field.entered,
              events.left_field || field.left};
}

void Mixer::draw_hex(Ui& ui, Rect area, Events& events) {
    ui.paint.text(area.row(0, 3, unit).moved({0, unit}), "Hex code",
                  {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    const FieldEvent field =
        text_field(ui, "Hex", area.row(1, 3, unit), hex_, {.wrong = !parse_hex(hex_)});
    if (field.edited) {
        const std::string as_typed = hex_;
        set(parse_hex(hex_).value_or(before_typing_));
        hex_ = as_typed;
    }
    events = {events.changed || field.edited, events.entered || field.entered,
              events.left_field || field.left};
}

Result<Rgb> Mixer::checked_colour() const {
    for (const Channel channel : all_channels) {
        const auto value = parse_channel(numbers_.at(static_cast<std::size_t>(channel)), channel);
        if (!value) return fail(value.error());
    }
    return parse_hex(hex_);
}

void Mixer::set(Rgb colour) {
    for (const Channel channel : all_channels) {
        set_channel(channel, colour[channel]);
        typed(channel) = std::to_string(colour[channel]);
    }
}

void Mixer::set_channel(Channel channel, std::int64_t value) {
    colour_[channel] = static_cast<std::uint8_t>(value);
    hex_ = to_hex(colour_);
}

}  // namespace parlour::ui
