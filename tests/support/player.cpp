#include "support/player.hpp"

#include "base/text.hpp"

namespace parlour::testing {

Player::Player(const ui::Launch& launch, platform::PixelSize size)
    : keeper_(launch), app_(launch, gui_, background_, keeper_, [this] { return today; }) {
    resize(size);
}

void Player::resize(platform::PixelSize size) {
    size_ = size;
    send({});
}

void Player::send_hastily(const std::vector<platform::Event>& events) {
    app_.fit(size_, content_scale);
    app_.update(events, ++seconds_);
}

void Player::send(const std::vector<platform::Event>& events) {
    send_hastily(events);
    // A result from the background can start more work there.
    for (int round = 0;
         keeper_.wait_until_written() || background_.wait_for_all() || app_.next_frame(); ++round) {
        REQUIRE(round < 5000);
        send_hastily({});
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

void Player::click_at(ui::Point pixel) { drag({pixel}); }

void Player::drag(const std::vector<ui::Point>& pixels) {
    std::vector<platform::Event> events;
    for (const ui::Point pixel : pixels) {
        events.emplace_back(platform::PointerMove{pixel.x, pixel.y});
        if (events.size() == 1) events.emplace_back(platform::PointerButton{true});
    }
    events.insert(events.end(), {platform::PointerButton{false}, platform::PointerLeave{}});
    send(events);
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
    for (const char32_t letter : characters_of(text))
        events.emplace_back(platform::TextInput{letter});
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

paint::Board Player::board_in(std::string_view name, paint::Size size) {
    paint::Board board{size};
    for (const paint::Cell cell : size.cells()) {
        const ui::Rect square =
            area(name).row(cell.row, size.rows, 0).column(cell.column, size.columns, 0);
        board[cell] = paint::nearest_paint(quad_colour_at(square.centre()).value());
    }
    return board;
}

}  // namespace parlour::testing
