#pragma once

#include <initializer_list>

#include "support/screen.hpp"
#include "support/testing.hpp"
#include "ui/app.hpp"

namespace parlour::testing {

using platform::control;
using platform::Key;

inline ui::Launch on_puzzle(const AnyPuzzle& puzzle, std::string name = "test") {
    return {.puzzle = puzzle, .name = std::move(name)};
}
inline ui::Launch on_seed(GameId game, std::string_view seed, const DealOptions& options = {}) {
    return on_puzzle(deal(game, Random::from_text(seed), options), "");
}
inline ui::Launch on_board(const paint::Board& target, std::string name = "test") {
    return on_puzzle(paint::Puzzle{target.size(), target}, std::move(name));
}

/// Plays the whole interface with no window, by the names of its controls.
class Player {
public:
    explicit Player(const ui::Launch& launch, platform::PixelSize size = {1280, 800});

    /// Takes effect with the next events.
    void set_size(platform::PixelSize size) { size_ = size; }
    void resize(platform::PixelSize size);
    /// Sends events all at once, then waits for animation and background work to end.
    void send(const std::vector<platform::Event>& events);
    /// Waits for nothing, as a quick hand would not.
    void send_hastily(const std::vector<platform::Event>& events);
    void click(std::initializer_list<std::string_view> names);
    void click(std::string_view name) { click({name}); }
    void click_at(ui::Point pixel);
    /// Holds the button down through these pixels.
    void drag(const std::vector<ui::Point>& pixels);
    void drop(const std::filesystem::path& file) { send({platform::FileDrop{file.string()}}); }
    void hover(std::string_view name);
    void press(platform::KeyPress key) { send({key}); }
    void press(std::initializer_list<Key> keys);
    /// Replaces what a field holds.
    void type(std::string_view field, std::string_view text);

    const ui::Scene& scene() const { return app_.scene(); }
    const ui::Settings& settings() { return keeper_.settings(); }
    std::string words() const { return words_on(scene()); }
    bool offers(std::string_view name) const { return find_control(scene(), name).has_value(); }
    ui::Rect area(std::string_view name) const;
    /// The colour of the topmost quad at a pixel.
    std::optional<Rgb> quad_colour_at(ui::Point pixel);

    /// The board that is drawn in an area, read from its quads.
    paint::Board board_in(std::string_view name, paint::Size size);

    /// What the calendar says. A test may change it at any time.
    Date today = std::chrono::year{2026} / 12 / 25;
    float content_scale = 1;

private:
    ui::Point centre_of(std::string_view name) const;

    ui::Keeper keeper_;
    platform::Background background_{[] {}};
    platform::Gui gui_;
    ui::App app_;
    platform::PixelSize size_;
    double seconds_ = 0;
};

}  // namespace parlour::testing
