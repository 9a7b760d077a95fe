// This file has the shell's part of a frame: it takes shortcuts, and draws the top of the stack.

#include "app/app_settings.hpp"
#include "app/game_frame.hpp"
#include "app/navigation.hpp"
#include "app/page_frame.hpp"
#include "app/shell.hpp"
#include "app/warning_strip.hpp"

namespace parlour::ui {

namespace {

std::string failure_in_words(std::string_view reason) {
    return fmt::format("Some work could not be done: {}.", printable(reason));
}

}  // namespace

void Shell::take_shortcuts(Ui& ui) const {
    using platform::control;
    const GameList& games = services_.games;
    const Dialog* dialog = stack_.topmost<Dialog>();
    // Many keyboard layouts need Shift for digits or for plus.
    const auto take_either = [&](Key key) {
        return ui.take(control(key)) || ui.take({.key = key, .control = true, .shift = true});
    };
    const auto open_game = [&](int index) {
        services_.request(OpenAddress{std::string{games[index].key}});
    };
    for (int index = 0; index < std::min(games.size(), 9); ++index) {
        if (take_either(platform::digit_key(index + 1))) open_game(index);
    }
    for (const bool back : {false, true}) {
        if (dialog || !ui.take({.key = Key::G, .shift = back})) continue;
        const int before_first = back ? 0 : -1;
        const int index =
            stack_.game() ? static_cast<int>(stack_.game() - &games[0]) : before_first;
        open_game((index + (back ? games.size() - 1 : 1)) % games.size());
    }
    if ((!dialog || dialog->frame().closing_key != Key::F1) && ui.take(Key::F1))
        services_.request(ShowHelp{});
    if (!dialog && ui.take(Key::F2)) services_.request(ToggleWorkbench{});
    if (ui.take(Key::F11)) ui.settings.set(full_screen_setting, !ui.settings[full_screen_setting]);
    if (take_either(Key::Plus)) zoom_by(ui.settings, 1);
    if (take_either(Key::Minus)) zoom_by(ui.settings, -1);
    if (take_either(Key::Digit0)) ui.settings.set(zoom_setting, zoom_setting.default_value);
    if (ui.take(control(Key::O))) services_.request(OpenPicture{});
    if (ui.take(control(Key::V))) services_.request(Paste{services_.host.clipboard()});
    if (stack_.view() && (!dialog || dialog->allows_copying_code()) && ui.take(control(Key::C))) {
        if (const std::optional<std::string> code = stack_.view()->code())
            services_.copy_code(*code);
    }
}

void Shell::draw_screen(Ui& ui) const {
    Screen& screen = stack_.screen();
    auto* page = dynamic_cast<Page*>(&screen);
    const bool is_place = page == &stack_.place();
    Rect area = ui.window;
    const Rect navigation = cut_navigation(ui, area, is_place);
    const std::optional<std::string> failure = services_.jobs.failure();
    const Warning warning{failure ? failure_in_words(*failure) : warning_, failure.has_value()};
    const Rect strip = area.cut_top(warning.height(ui, area.width));

    // The screen is drawn before the rest so that Tab reaches it first.
    page ? draw_page_frame(ui, area, services_, *page, is_place)
         : draw_game_frame(ui, area, services_, *stack_.game(), dynamic_cast<Activity&>(screen));
    const Warning::Answer answer = warning.draw(ui, strip);
    if (answer == Warning::Answer::TryAgain) services_.jobs.retry_failed();
    if (answer == Warning::Answer::Dismiss)
        failure ? services_.jobs.cancel_failed() : services_.request(Warn{});
    const bool lies_over = page == settings_page_.get() || (page && page->address() == "progress");
    const std::string place =
        &stack_.place() == today_page_.get() ? "today" : stack_.place().address();
    draw_navigation(ui, navigation, services_, lies_over ? page->address() : place);
}

void Shell::draw_stuck(Ui& ui) const {
    draw_modal(ui, ui.window, std::nullopt, {});
    const Pane pane{ui, "stuck", ui.window};
    const ScrollArea middle{ui, "middle",
                            ui.at(ui.window.centred(std::min(ui.window.width, 48 * unit),
                                                    std::min(ui.window.height, 32 * unit)))};
    wrapped_text(ui, failure_in_words(services_.jobs.failure().value()), {ui.theme.text}, 2 * unit,
                 Role::Status);
    if (button(ui, "again", "Try Again", {}, Look::Main)) services_.jobs.retry_failed();
    if (button(ui, "today", "Go to Today")) services_.request(GoTo{Place::Today});
}

void Shell::draw(Ui& ui) const {
    if (stuck()) return draw_stuck(ui);
    take_shortcuts(ui);
    auto* dialog = stack_.topmost<Dialog>();
    auto* workbench = stack_.topmost<WorkbenchWindow>();

    // What lies under a dialog, or under the Workbench while that has the focus, gets no keys.
    std::optional<KeyPress> held_key;
    if (dialog) std::swap(held_key, ui.key);
    if (workbench && workbench->draw(ui) && !dialog) std::swap(held_key, ui.key);
    if (!workbench || !ui.compact()) draw_screen(ui);
    if (held_key) ui.key = held_key;

    if (dialog) {
        ui.focus.clear_stops();
        ui.scene.clear_for_dialog();
        ui.scene.section = Section::Window;
        ui.tooltip.reset();
    }
    const bool stays_open =
        draw_modal(ui, ui.window, dialog ? std::optional{dialog->frame()} : std::nullopt,
                   [&] { return dialog->draw(ui); });
    if (dialog && !stays_open) services_.request(Close{dialog});
    // Esc never leaves a game, since it is also the key that clears a selection.
    if (stack_.topmost<Layer>() != stack_.view() && ui.take(Key::Escape))
        services_.request(GoBack{});
}

}  // namespace parlour::ui
