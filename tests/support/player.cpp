#include "support/player.hpp"

namespace parlour::testing {

Player::Player(const ui::Launch& launch, platform::PixelSize size)
    : keeper_(launch), app_(launch, gui_, background_, keeper_, [this] { return today; }) {
    resize(size);
}

void Player::resize(platform::PixelSize size) {
    size_ = size;
    send({});
}

void Player::send(const std::vector<platform::Event>& events) {
    app_.fit(size_, 1);
    app_.update(events, ++seconds_);
    // A result from the background can start more work there.
    for (int round = 0;
         keeper_.wait_until_written() || background_.wait_for_all() || app_.next_frame(); ++round) {
        REQUIRE(round < 5000);
        app_.fit(size_, 1);
        app_.update({}, ++seconds_);
    }
}

ui::Point Player::centre_of(std::string_view name) const {
    const std::optional<ui::Rect> rect = find_control(scene(), name);
    if (!rect)
        throw std::runtime_error(fmt::format("No control '{}' on this screen:\n{}", name, words()));
    return rect->centre();
}

void Player::click(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) click_at(centre_of(name));
}

void Player::click_at(ui::Point pixel) {
    send({platform::PointerMove{pixel.x, pixel.y}, platform::PointerButton{true},
          platform::PointerButton{false}, platform::PointerLeave{}});
}

void Player::hover(std::string_view name) {
    send({platform::PointerMove{centre_of(name).x, centre_of(name).y}});
}

void Player::press(std::initializer_list<Key> keys) {
    std::vector<platform::Event> events;
    for (const Key key : keys) events.emplace_back(platform::KeyPress{key});
    send(events);
}

void Player::type(std::string_view field, std::string_view text) {
    click(field);
    std::vector<platform::Event> events{control(Key::A), platform::KeyPress{Key::Delete}};
    for (const char letter : text)
        events.emplace_back(platform::TextInput{static_cast<char32_t>(letter)});
    send(events);
}

ui::Rect Player::area(std::string_view name) const {
    const std::optional<ui::Rect> rect = find_area(scene(), name);
    if (!rect)
        throw std::runtime_error(fmt::format("No area '{}' on this screen:\n{}", name, words()));
    return *rect;
}

std::optional<Rgb> Player::quad_colour_at(ui::Point pixel) {
    std::optional<Rgb> colour;
    for (const platform::QuadBatch& batch : gui_.quad_batches()) {
        for (const platform::Quad& quad : batch.quads) {
            if (ui::Rect{quad.x, quad.y, quad.width, quad.height}.contains(pixel))
                colour = quad.fill.colour;
        }
    }
    return colour;
}

}  // namespace parlour::testing
