#include "ui/shell/shell.hpp"

#include <utility>

#include "ui/panels.hpp"
#include "ui/shell/screens.hpp"

namespace parlour::ui {

Shell::Shell(const Launch& launch, platform::Background& background) {
    for (std::size_t index = 0; index < catalogue.size(); ++index) {
        const GameInfo& info = catalogue.at(index);
        GameEntry& game = games_.at(index);
        game.info = info;
        game.show_rules = !launch.names_puzzle_of(info.id);
        panel_makers.at(index)(game.panel, launch, background);
    }
    if (launch.game) screen_ = *launch.game;
}

GameEntry* Shell::current_game() {
    const GameId* game = std::get_if<GameId>(&screen_);
    return game ? &games_.at(static_cast<std::size_t>(*game)) : nullptr;
}

void Shell::take_shortcuts(Ui& ui) {
    using platform::control;
    // Many layouts need Shift for digits or for plus.
    const auto take_either = [&](Key key) {
        return ui.take(control(key)) || ui.take({.key = key, .control = true, .shift = true});
    };
    for (int index = 0; index < std::ssize(games_); ++index) {
        if (!take_either(platform::digit_key(index + 1))) continue;
        screen_ = games_[index].info.id;
        help_open_ = false;
        ui.focus.clear();
    }
    if (ui.take(Key::F1)) help_open_ = !help_open_;
    if (ui.take(Key::F11)) ui.settings.full_screen = !ui.settings.full_screen;
    if (take_either(Key::Plus)) ui.settings.zoom_by(1);
    if (take_either(Key::Minus)) ui.settings.zoom_by(-1);
    if (take_either(Key::Digit0)) ui.settings.zoom = Settings{}.zoom;
}

void Shell::draw(Ui& ui, Rect window) {
    take_shortcuts(ui);
    // What lies under a dialog gets no keys.
    const bool dialog = help_open_;
    const std::optional<KeyPress> dialog_key =
        dialog ? std::exchange(ui.key, std::nullopt) : std::nullopt;

    const bool roomy = window.width >= roomy_width;
    Rect area = window;
    const Rect navigation_area = area.cut_left(roomy ? 28 * unit : 8 * unit);

    // The screen is drawn before the navigation so that Tab reaches it first.
    std::optional<Screen> next;
    if (GameEntry* game = current_game()) {
        draw_game_frame(ui, area, *game, roomy);
    } else if (screen_ == Screen{Page::Settings}) {
        draw_settings_page(ui, area);
    } else {
        next = draw_home(ui, area, games_);
    }
    const Navigation navigation = draw_navigation(ui, navigation_area, games_, screen_);
    if (navigation.go_to) next = navigation.go_to;
    if (next) {
        screen_ = *next;
        ui.focus.clear();
    }

    if (dialog) {
        ui.key = dialog_key;
        ui.focus.trap();
        ui.scene.clear();
        help_open_ = draw_help_dialog(ui, window, current_game());
    }
    if (navigation.open_help) help_open_ = true;
}

}  // namespace parlour::ui
