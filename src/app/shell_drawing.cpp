// This file has the shell's part of a frame: it handles shortcuts and draws the current screen.

#include "app/app_settings.hpp"
#include "app/compact_frame.hpp"
#include "app/game_frame.hpp"
#include "app/help.hpp"
#include "app/settings_page.hpp"
#include "app/shell.hpp"
#include "app/warning_strip.hpp"
#include "base/text.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {

void Shell::take_shortcuts(Ui& ui) {
    using platform::control;
    // Many keyboard layouts need Shift for digits or for plus.
    const auto take_either = [&](Key key) {
        return ui.take(control(key)) || ui.take({.key = key, .control = true, .shift = true});
    };
    for (int index = 0; index < std::min(games_.size(), 9); ++index) {
        if (take_either(platform::digit_key(index + 1))) navigation_.go_to = &games_[index];
    }
    for (const bool back : {false, true}) {
        if (dialog_ || !ui.take({.key = Key::G, .shift = back})) continue;
        const auto index = game_on_screen() ? static_cast<int>(game_on_screen() - &games_[0])
                           : back           ? 0
                                            : -1;
        navigation_.go_to = &games_[(index + (back ? games_.size() - 1 : 1)) % games_.size()];
    }
    if ((!dialog_ || dialog_->frame().closing_key != Key::F1) && ui.take(Key::F1))
        navigation_.popup = Popup::Help;
    if (!dialog_ && ui.take(Key::F2)) services_.request(ToggleWorkbench{});
    if (ui.take(Key::F11)) ui.settings.set(full_screen_setting, !ui.settings[full_screen_setting]);
    if (take_either(Key::Plus)) zoom_by(ui.settings, 1);
    if (take_either(Key::Minus)) zoom_by(ui.settings, -1);
    if (take_either(Key::Digit0)) ui.settings.set(zoom_setting, zoom_setting.default_value);
    if (ui.take(control(Key::O))) navigation_.popup = Popup::OpenFile;
    if (ui.take(control(Key::V))) paste(services_.host.clipboard());
    const Panel* panel = panel_on_screen();
    if (panel && (!dialog_ || dialog_->allows_copying_code()) && ui.take(control(Key::C))) {
        if (const std::optional<std::string> code = panel->base().code())
            services_.copy_code(*code);
    }
}

void Shell::draw_game(Ui& ui, Rect area, FrameSizes sizes) {
    const GameModule& game = *game_on_screen();
    const Panel& panel = *panel_on_screen();
    panel.front().advance_finale(ui);
    const bool first_visit =
        &game != launched_game_ && ui.settings.text(rules_read_key(game.key)).empty();
    // Someone who has won knows the rules. The rules stay up until the next game, so that the board
    // does not move.
    const bool was_won = std::exchange(won_last_frame_, panel.base().stars().has_value());
    if (was_won && !won_last_frame_) ui.settings.set_text(rules_read_key(game.key), "1");
    if (!ui.compact()) return GameFrame{ui, services_, game, panel}.draw(area, sizes, first_visit);

    if (!dialog_) dialog_is_automatic_ = true;
    // The result sheet opens when a game or its review ends. The rules open before a first move.
    const Activity* finished = panel.front().result() ? &panel.front() : nullptr;
    if (!dialog_ && std::exchange(result_shown_for_, finished) != finished && finished) {
        dialog_ = make_result_sheet(services_, game, panel);
    } else if (!dialog_ && first_visit && !panel.has_overlay() &&
               (!panel.base().record() || !has_act(panel.base().record()->entries, Act::Move))) {
        ui.settings.set_text(rules_read_key(game.key), "1");
        dialog_ = make_introduction_dialog(game.title, panel.front().help());
    }
    CompactFrame{ui, services_, game, panel}.draw(area, store_.save_error().has_value(),
                                                  navigation_);
}

void Shell::draw_page(Ui& ui, Rect area, FrameSizes sizes) {
    if (ui.compact()) {
        constexpr std::array titles{"Parlour", "Progress", "Settings", "Class"};
        const Page page = std::get<Page>(screen_);
        const Rect strip = area.cut_top(control_height + unit / 2);
        const Pane pane{ui, "top-bar", strip};
        Rect bar = strip.inset(unit, 0).cut_bottom(control_height);
        if (draw_top_bar(ui, bar, page == Page::Today ? "" : "Home",
                         store_.save_error().has_value(), navigation_))
            navigation_.go_to = Page::Today;
        if (page == Page::Today) draw_home_bar(ui, bar, navigation_);
        ui.paint.text(bar, titles.at(static_cast<std::size_t>(page)),
                      {ui.theme.text, TextSize::Title, Weight::Bold});
    }
    ui.scene.section = Section::Board;
    if (screen_ == Screen{Page::Settings}) {
        draw_settings_page(ui, area, games_, backups_);
    } else if (screen_ == Screen{Page::Class}) {
        class_page_.draw(ui, area, current_puzzles());
    } else if (screen_ == Screen{Page::Progress}) {
        const ProgressPage::Events events = progress_page_.draw(
            ui, area, sizes, panels_.at(&progress_page_.game())->progress_remark());
        if (events.erase) offer_to_erase();
        // A look at a classmate's try would show its answer, at no cost in one's own.
        if (events.open && services_.log.belongs_to_another(*events.open))
            return services_.request(Warn{fmt::format(
                "That try is {}'s. To open it, choose Not You? in its set, and give that name.",
                events.open->from<origin::Set>()->student)});
        if (events.open && events.open->finished()) {
            const auto review = [this, game = *events.open] { to_review_ = game; };
            // The review of a win over par may show an answer that was still to be found.
            events.open->result.measure > events.open->result.par
                ? services_.with_assistance(review)
                : review();
        }
        if (events.open && !events.open->finished()) services_.request(OpenGame{*events.open});
    } else {
        today_page_.draw(ui, area, sizes, navigation_);
    }
}

void Shell::draw_screen(Ui& ui, Rect window) {
    const FrameSizes sizes = frame_sizes(ui.compact() ? 0 : window.width);
    const Rect navigation_area = window.cut_left(ui.compact() ? 0 : sizes.navigation_width);
    const Rect warning_area =
        warning_ ? window.cut_top(warning_height(ui, window.width, *warning_)) : Rect{};
    // The screen is drawn before the rest so that Tab reaches it first.
    game_on_screen() ? draw_game(ui, window, sizes) : draw_page(ui, window, sizes);
    if (warning_ && !draw_warning(ui, warning_area, *warning_)) warning_.reset();
    if (!ui.compact())
        draw_navigation(ui, navigation_area, games_, screen_, store_.save_error().has_value(),
                        navigation_);
}

void Shell::draw(Ui& ui) {
    if (std::exchange(focus_cleared_at_, screen_changes_) != screen_changes_) ui.focus.clear();
    take_shortcuts(ui);

    // What lies under a dialog, or under the Workbench while that has the focus, gets no keys.
    std::optional<KeyPress> held_key;
    if (dialog_) std::swap(held_key, ui.key);
    const bool covered = workbench_.is_open() && ui.compact();
    if (workbench_.draw(ui, ui.window, services_) && !dialog_) std::swap(held_key, ui.key);
    if (!covered) draw_screen(ui, ui.window);

    if (held_key) ui.key = held_key;
    if (!dialog_ && workbench_.is_open() && ui.take(Key::Escape)) workbench_.close();
    if (dialog_) {
        ui.focus.clear_stops();
        ui.scene.clear_for_dialog();
        ui.scene.section = Section::Window;
        ui.tooltip.reset();
    }
    if (!draw_modal(ui, ui.window, dialog_ ? std::optional{dialog_->frame()} : std::nullopt,
                    [&] { return dialog_->draw(ui); }))
        dialog_.reset();
}

}  // namespace parlour::ui
