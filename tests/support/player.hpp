#pragma once

#include <filesystem>

#include "app/app.hpp"
#include "engine/replay.hpp"
#include "games/list.hpp"
#include "games/paint/rules/rules.hpp"
#include "support/fake_host.hpp"
#include "support/screen.hpp"

namespace parlour::testing {

using platform::control;
using platform::Key;

/// How a `Player` begins.
struct Start {
    std::string address;
    std::optional<GameRecord> puzzle;
    std::optional<std::filesystem::path> data_directory;  ///< With none, the saves are in memory.
    std::vector<GameModule> games = all_games();
    std::uint64_t seed = 1;
    /// Whether the first help that is taken comes with a question.
    bool new_to_help = false;
};

template <Game G>
Start on_puzzle(const typename G::Puzzle& puzzle, std::string name = "test") {
    return {.puzzle = unplayed<G>(puzzle, {std::move(name)})};
}
inline Start on_seed(std::string_view game, std::string_view seed,
                     const DealOptions& options = {}) {
    return {.puzzle =
                GameList{all_games()}.find(game)->deal(Random::from_text(seed), options).value()};
}
inline Start on_board(const paint::Board& target, std::string name = "test") {
    return on_puzzle<paint::Rules>(puzzle_of(target), std::move(name));
}

/// Plays the whole interface on a fake host, by the names of its controls.
class Player {
public:
    explicit Player(const Start& start, platform::PixelSize size = {1280, 800});
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    /// Finishes writing the saves, as a real host does.
    ~Player();

    FakeHost& host() { return host_; }
    ui::App& app() { return app_; }
    saves::Store& store() { return store_; }
    const GameList& games() const { return games_; }
    void resize(platform::PixelSize size);

    /// Sends events all at once, then waits for animation and background work to end.
    void send(const std::vector<platform::Event>& events);
    /// Runs no job and waits for nothing, as a quick hand would not.
    ui::Tick send_hastily(const std::vector<platform::Event>& events);
    /// A name that starts with # is no control, but an address to open.
    void click(std::initializer_list<std::string_view> names);
    void click(std::string_view name) { click({name}); }
    void click_at(ui::Point pixel);
    /// Holds the button down through these pixels.
    void drag(const std::vector<ui::Point>& pixels);
    /// Drags from the middle of one control to the middle of another.
    void swipe(std::string_view from, std::string_view to) {
        drag({place_of(from).centre(), place_of(to).centre()});
    }
    /// Clicks a slider at this fraction of its length.
    void slide(std::string_view name, float across);
    void drop(const std::string& name, std::string bytes);
    void hover(std::string_view name);
    void press(platform::KeyPress key) { send({key}); }
    void press(std::initializer_list<Key> keys);
    void paste(const std::string& text) {
        host_.copied = text;
        press(control(Key::V));
    }
    /// Replaces what a field holds.
    void type(std::string_view field, std::string_view text);
    /// Returns the name of the control that the screen points at, or nothing.
    std::string pointed_at() const;
    void win_picture_by_hints();
    /// Opens the boxes that perfect play does, from the start.
    void find_the_ball();
    /// Takes a step of the tour.
    void follow(std::string_view step);

    const ui::Scene& scene() const { return app_.scene(); }
    std::string words() const { return words_on(scene()); }
    bool offers(std::string_view name) const { return find_control(scene(), name).has_value(); }
    ui::Rect area(std::string_view name) const;
    /// The code of the puzzle on show, as Ctrl+C gives it.
    std::string code();
    /// The colour of the topmost quad at a pixel.
    std::optional<Rgb> quad_colour_at(ui::Point pixel);
    /// The board that is drawn in an area, read from its quads.
    paint::Board board_in(std::string_view name, paint::Size size);

private:
    ui::Rect place_of(std::string_view control) const;

    GameList games_;
    saves::Store store_;
    FakeHost host_;
    ui::App app_;
};

}  // namespace parlour::testing
