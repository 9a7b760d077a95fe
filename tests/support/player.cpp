#include "support/player.hpp"

#include "app/job_types.hpp"
#include "base/text.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/paint/rules/classic.hpp"
#include "support/tour.hpp"

namespace parlour::testing {

Player::Player(const Start& start, platform::PixelSize size)
    : games_(start.games),
      store_(start.data_directory),
      host_(ui::job_types(games_, store_), start.seed),
      app_(host_, games_, saves::load_progress(store_, games_), {start.address, start.puzzle}) {
    host_.files = {tour_files.begin(), tour_files.end()};
    if (!start.new_to_help) app_.settings().set(ui::assistance_known_setting, true);
    resize(size);
}

Player::~Player() {
    for (std::size_t index = 0; index < host_.waiting_jobs().size();)
        host_.waiting_jobs()[index].lane == platform::Lane::Saves ? host_.run_job(index)
                                                                  : void(++index);
}

void Player::resize(platform::PixelSize size) {
    host_.screen.size = size;
    send({});
}

ui::Tick Player::send_hastily(const std::vector<platform::Event>& events) {
    host_.events.insert(host_.events.end(), events.begin(), events.end());
    ++host_.now;
    return app_.tick();
}

void Player::send(const std::vector<platform::Event>& events) {
    ui::Tick tick = send_hastily(events);
    // A job's reply can start another.
    for (int round = 0; !tick.finished || tick.next_frame || !host_.waiting_jobs().empty();
         ++round) {
        if (round == 5000) throw std::runtime_error("The screen never comes to rest:\n" + words());
        while (!host_.waiting_jobs().empty()) host_.run_job();
        tick = send_hastily({});
    }
}

ui::Rect Player::place_of(std::string_view control) const {
    const std::optional<ui::Rect> rect = find_control(scene(), control);
    if (!rect)
        throw std::runtime_error(
            fmt::format("No control '{}' on this screen:\n{}", control, words()));
    return *rect;
}

void Player::click(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        name.starts_with('#') ? send({platform::OpenAddress{std::string{name.substr(1)}}})
                              : slide(name, 0.5F);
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

void Player::slide(std::string_view name, float across) {
    click_at(place_of(name).at(across, 0.5F));
}

void Player::drop(const std::string& name, std::string bytes) {
    host_.files[name] = std::move(bytes);
    send({platform::FileDrop{name}});
}

void Player::hover(std::string_view name) {
    const ui::Point centre = place_of(name).centre();
    send({platform::PointerMove{centre.x, centre.y}});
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

void Player::follow(std::string_view step) {
    constexpr std::string_view file = "File ";
    if (step == "F2") return press({Key::F2});
    if (!step.starts_with(file)) return click(step);
    type("Path", step.substr(file.size()));
    press({Key::Enter});
}

std::string Player::pointed_at() const {
    const auto found = std::ranges::find(scene().items, "Pointed at", &ui::Scene::Item::name);
    return found == scene().items.end() ? "" : found->state.value;
}

void Player::find_the_ball() {
    const Session<ball::Rules> perfect = perfect_game(decode<ball::Rules>(code()).value());
    for (const ball::Guess guess : perfect.moves()) click(fmt::format("Box {}", guess.box));
}

void Player::win_picture_by_hints() {
    while (words().find("Congratulations") == std::string::npos) {
        press({.key = Key::H, .shift = true});
        click(pointed_at());
    }
}

std::string Player::code() {
    press(control(Key::C));
    return host_.copied;
}

ui::Rect Player::area(std::string_view name) const {
    const std::optional<ui::Rect> rect = find_area(scene(), name);
    if (!rect)
        throw std::runtime_error(fmt::format("No area '{}' on this screen:\n{}", name, words()));
    return *rect;
}

std::optional<Rgb> Player::quad_colour_at(ui::Point pixel) {
    std::optional<Rgb> colour;
    for (const platform::QuadBatch& batch : app_.gui().quad_batches()) {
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
