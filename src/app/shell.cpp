#include "app/shell.hpp"

#include "app/app_settings.hpp"
#include "app/game_frame.hpp"
#include "app/help.hpp"
#include "app/settings_page.hpp"
#include "app/share_dialog.hpp"
#include "app/warning_strip.hpp"

namespace parlour::ui {

Shell::Shell(const GameList& games, const Services& services, saves::StoreClient& store,
             const Launch& launch)
    : games_(games), services_(services), store_(store), progress_page_(games, store) {
    make_panels();
    if (const GameModule* game = games.find(launch.game)) screen_ = game;
    if (!launch.puzzle) return;
    launched_ = games.game_of(launch.puzzle->kind);
    // This is before any frame, so there is time to check a stored game and pass over a bad one.
    const SavedGame stored = services.log.unfinished_or(*launch.puzzle);
    services.request(
        OpenGame{games.find_kind(stored.kind)->replayed(stored) ? stored : *launch.puzzle});
}

void Shell::make_panels() {
    for (const GameModule& game : games_) {
        panels_[&game] = game.views->make_panel(services_);
        panels_[&game]->show(services_.settings.text(mode_key(game.key)));
    }
}

const GameModule* Shell::game_on_show() const {
    if (past_) return past_->game;
    return std::holds_alternative<Page>(screen_) ? nullptr : std::get<const GameModule*>(screen_);
}

Panel* Shell::panel_on_show() const {
    if (past_) return past_->panel.get();
    return game_on_show() ? panels_.at(game_on_show()).get() : nullptr;
}

void Shell::follow_the_saves() {
    if (store_.trouble().has_value() == trouble_told_.has_value()) return;
    if (store_.trouble() || warning_ == trouble_told_) warning_ = store_.trouble();
    trouble_told_ = store_.trouble();
}

bool Shell::prepare() {
    follow_the_saves();
    const int screens_before = screens_shown_;
    follow(std::exchange(navigation_, {}));
    if (to_review_) review(*std::exchange(to_review_, std::nullopt));
    if (past_ && !waiting()) {
        past_->review_shown |= past_->panel->has_overlay();
        if (!past_->panel->has_overlay()) end_review();
    }
    bool requested = false;
    do {
        for (ShellRequest& request : std::exchange(services_.requests, {})) {
            std::visit([this](auto& one) { run(one); }, request);
            requested = true;
        }
        if (const Panel* panel = panel_on_show(); panel && !waiting()) panel->base().prepare();
    } while (!services_.requests.empty());
    return requested || screens_shown_ != screens_before;
}

bool Shell::waiting() const {
    const Panel* panel = panel_on_show();
    return panel && (panel->base().waiting() || panel->front().waiting());
}

void Shell::run(OpenGame& request) {
    ShowMode mode{request.game.kind};
    run(mode);
    panel_on_show()->base().open(request.game, Opening::Play);
}

void Shell::run(ShowMode& request) {
    for (const GameModule& game : games_) {
        if (!panels_.at(&game)->show(request.mode)) continue;
        services_.settings.set_text(mode_key(game.key), request.mode);
        if (!request.keeps_focus) go_to(&game);
    }
}

void Shell::run(ShowDialog& request) {
    dialog_ = std::move(request.dialog);
    ++screens_shown_;
}

void Shell::run(ToggleWorkbench& /*request*/) {
    const GameModule* game = game_on_show();
    if (game && game->views->make_workbench)
        workbench_.toggle(*game, panel_on_show()->base().code().value_or(""), services_);
    ++screens_shown_;
}

void Shell::run(Announce& request) {
    if (const Panel* panel = panel_on_show())
        panel->front().notify(std::move(request.text), Tone::Good);
}

void Shell::run(Warn& request) { warning_ = std::move(request.text); }

void Shell::go_to(Screen screen) {
    if (screen != screen_) workbench_.close();
    dialog_.reset();
    past_.reset();
    screen_ = screen;
    ++screens_shown_;
    today_page_ = {};
    progress_page_.refresh();
}

void Shell::review(const SavedGame& game) {
    const GameModule* its_game = games_.game_of(game.kind);
    past_ = PastGame{its_game, its_game->views->make_panel(services_)};
    past_->panel->show(game.kind);
    past_->panel->base().open(game, Opening::Review);
    ++screens_shown_;
}

void Shell::end_review() {
    std::optional<SavedGame> game = past_->panel->base().saved();
    const bool review_shown = past_->review_shown;
    go_to(screen_);
    workbench_.close();
    if (!game) return;
    // The player asked to retry it. Or the game has no review, and shows how it ended instead.
    if (!game->finished()) game->header = {game->header.name, game->header.source};
    if (!game->finished() || !review_shown) services_.request(OpenGame{*game});
}

void Shell::deal(const DealPuzzle& request) {
    dealing_ = services_.jobs.start(
        request, [this](SavedGame dealt) { services_.request(OpenGame{std::move(dealt)}); });
}

void Shell::open_file(const std::optional<std::string>& file) {
    for (const GameModule& game : games_) {
        if (auto dialog = panels_.at(&game)->open_file(file))
            return services_.request(ShowDialog{std::move(dialog)});
    }
}

void Shell::show_help() {
    const GameModule* game = game_on_show();
    services_.request(ShowDialog{make_help_dialog(game ? game->title : "Keys",
                                                  game ? panel_on_show()->front().help() : Help{},
                                                  games_.size())});
}

void Shell::show_codes(const std::optional<std::string>& refused_code) {
    const Panel* panel = panel_on_show();
    services_.request(ShowDialog{std::make_unique<ShareDialog>(
        games_, services_,
        ShareDialog::Context{game_on_show(), panel ? panel->base().code() : std::nullopt,
                             refused_code},
        [this](const DealPuzzle& request) { deal(request); })});
}

void Shell::offer_to_erase() {
    services_.ask_first({"Erase all progress?",
                         "Every saved game, result, star and streak goes, in every game. This "
                         "cannot be undone. Your settings and My puzzles stay.",
                         "Erase Everything", "Keep It"},
                        [this] {
                            services_.log.erase();
                            make_panels();
                            progress_page_.refresh();
                        });
}

void Shell::follow(const Navigation& navigation) {
    if (navigation.go_to) go_to(*navigation.go_to);
    if (navigation.tool == Tool::OpenFile) open_file(std::nullopt);
    if (navigation.tool == Tool::Codes) show_codes(std::nullopt);
    if (navigation.tool == Tool::Help) show_help();
    if (navigation.tool == Tool::NotSaved && store_.trouble())
        warning_ = trouble_told_ = store_.trouble();
}

void Shell::take_shortcuts(Ui& ui) {
    using platform::control;
    // Many layouts need Shift for digits or for plus.
    const auto take_either = [&](Key key) {
        return ui.take(control(key)) || ui.take({.key = key, .control = true, .shift = true});
    };
    for (int index = 0; index < std::min(games_.size(), 9); ++index) {
        if (take_either(platform::digit_key(index + 1))) navigation_.go_to = &games_[index];
    }
    if ((!dialog_ || dialog_->frame().closing_key != Key::F1) && ui.take(Key::F1))
        navigation_.tool = Tool::Help;
    if (!dialog_ && ui.take(Key::F2)) services_.request(ToggleWorkbench{});
    if (ui.take(Key::F11)) ui.settings.set(full_screen_setting, !ui.settings[full_screen_setting]);
    if (take_either(Key::Plus)) zoom_by(ui.settings, 1);
    if (take_either(Key::Minus)) zoom_by(ui.settings, -1);
    if (take_either(Key::Digit0)) ui.settings.set(zoom_setting, zoom_setting.usual);
    if (ui.take(control(Key::O))) navigation_.tool = Tool::OpenFile;
    if (ui.take(control(Key::V))) {
        const std::string pasted = services_.host.clipboard();
        const Result<SavedGame> game = games_.read_code(pasted);
        game ? services_.play(*game) : show_codes(pasted);
    }
    const Panel* panel = panel_on_show();
    if (panel && (!dialog_ || dialog_->is_about_the_game()) && ui.take(control(Key::C))) {
        if (const std::optional<std::string> code = panel->base().code())
            services_.copy_code(*code);
    }
}

void Shell::draw_screen(Ui& ui, Rect area, FrameSizes sizes) {
    if (const GameModule* game = game_on_show()) {
        const bool first_visit =
            game != launched_ && ui.settings.text(rules_read_key(game->key)).empty();
        GameFrame{ui, services_, *game, *panel_on_show()}.draw(area, sizes, first_visit);
    } else if (screen_ == Screen{Page::Settings}) {
        draw_settings_page(ui, area, games_);
    } else if (screen_ == Screen{Page::Progress}) {
        const ProgressPage::Events events = progress_page_.draw(
            ui, area, sizes, panels_.at(&progress_page_.game())->progress_remark());
        if (events.erase) offer_to_erase();
        if (events.open && events.open->finished()) to_review_ = events.open;
        if (events.open && !events.open->finished()) services_.request(OpenGame{*events.open});
    } else if (const auto pick = today_page_.draw(ui, area, sizes, games_, services_)) {
        const SavedGame* started = services_.log.dailies().find(pick->date, *pick->game);
        started ? services_.request(OpenGame{*started})
                : deal({std::string{pick->game->key}, pick->date});
    }
}

void Shell::draw(Ui& ui, Rect window) {
    if (std::exchange(focus_screen_, screens_shown_) != screens_shown_) ui.focus.clear();
    take_shortcuts(ui);

    // What lies under a dialog, or under the Workbench while that has the focus, gets no keys.
    std::optional<KeyPress> held_key;
    if (dialog_) std::swap(held_key, ui.key);
    if (workbench_.draw(ui, window, services_) && !dialog_) std::swap(held_key, ui.key);

    const FrameSizes sizes = frame_sizes(window.width);
    Rect area = window;
    const Rect navigation_area = area.cut_left(sizes.navigation_width);
    const Rect warning_area =
        warning_ ? area.cut_top(warning_height(ui, area.width, *warning_)) : Rect{};
    // The screen is drawn before the rest so that Tab reaches it first.
    draw_screen(ui, area, sizes);
    if (warning_ && !draw_warning(ui, warning_area, *warning_)) warning_.reset();
    draw_navigation(ui, navigation_area, games_, screen_, store_.trouble().has_value(),
                    navigation_);

    if (held_key) ui.key = held_key;
    if (!dialog_ && workbench_.is_open() && ui.take(Key::Escape)) workbench_.close();
    if (dialog_) {
        ui.focus.trap();
        ui.scene.items.clear();
        ui.tooltip.reset();
    }
    if (!draw_modal(ui, window, dialog_ ? std::optional{dialog_->frame()} : std::nullopt,
                    [&] { return dialog_->draw(ui); }))
        dialog_.reset();
}

}  // namespace parlour::ui
