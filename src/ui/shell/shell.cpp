#include "ui/shell/shell.hpp"

#include <utility>

#include "ui/shell/screens.hpp"

namespace parlour::ui {
namespace {

constexpr std::string_view bad_save =
    "A saved game's moves do not replay, so it was not opened. It is still in the database.";

int rules_bit(GameId game) { return 1 << static_cast<int>(game); }

}  // namespace

Shell::Shell(const Launch& launch, Keeper& keeper, platform::Background& background,
             std::function<Date()> today)
    : keeper_(keeper),
      services_{background, keeper.settings(), keeper.history(), keeper.album(), errand_},
      folder_(launch.folder),
      today_(std::move(today)),
      tables_(keeper, services_) {
    if (tables_.found_a_bad_save()) warning_ = bad_save;
    if (launch.game) screen_ = *launch.game;
    if (!launch.puzzle) return;
    const SavedGame game = keeper.game_for(*launch.puzzle, launch.name);
    if (!open(game)) open(SavedGame::unplayed(*launch.puzzle, Origin::fresh(launch.name)));
    // The puzzle is under way at once, with nothing to dismiss.
    tables_[info_of(game.kind).game].skip_rules = true;
}

GameEntry* Shell::current_game() {
    if (GameEntry* past = tables_.under_review()) return past;
    const GameId* game = std::get_if<GameId>(&screen_);
    return game ? &tables_[*game] : nullptr;
}

void Shell::go_to(Screen screen) {
    tables_.end_review();
    if (dialog_ == Dialog::Question) dialog_.reset();  // It was about the screen that is left.
    screen_ = screen;
    moved_ = true;
    today_page_ = {};
    progress_page_.refresh();
}

bool Shell::open(const SavedGame& game) {
    if (!tables_.open(game)) {
        warning_ = bad_save;
        return false;
    }
    go_to(info_of(game.kind).game);
    return true;
}

void Shell::deal_and_open(std::function<SavedGame()> deal) {
    dealing_ = services_.background.start<SavedGame>(
        [deal = std::move(deal)](const std::stop_token&, const auto& report) { report(deal()); });
}

void Shell::take_shortcuts(Ui& ui) {
    using platform::control;
    // Many layouts need Shift for digits or for plus.
    const auto take_either = [&](Key key) {
        return ui.take(control(key)) || ui.take({.key = key, .control = true, .shift = true});
    };
    for (const GameInfo& game : catalogue) {
        if (!take_either(platform::digit_key(static_cast<int>(game.id) + 1))) continue;
        go_to(game.id);
        dialog_.reset();
    }
    if (ui.take(Key::F1))
        dialog_ = dialog_ == Dialog::Help ? std::nullopt : std::optional{Dialog::Help};
    if (ui.take(Key::F11)) ui.settings.full_screen = !ui.settings.full_screen;
    if (take_either(Key::Plus)) ui.settings.zoom_by(1);
    if (take_either(Key::Minus)) ui.settings.zoom_by(-1);
    if (take_either(Key::Digit0)) ui.settings.zoom = Settings{}.zoom;
    if (ui.take(control(Key::O))) errand_ = ChoosePicture{};
    if (ui.take(control(Key::V))) {
        dialog_.reset();
        open_pasted(platform::Gui::pasted_text());
    }
    GameEntry* game = current_game();
    if (const auto code = game && dialog_ != Dialog::Picture && ui.take(control(Key::C))
                              ? game->panel.base().code()
                              : std::nullopt) {
        platform::Gui::copy_text(*code);
        game->panel.activity().notify(
            "The puzzle's code is copied. Paste it into Parlour, here or anywhere, to open the "
            "same puzzle.",
            Tone::Good);
    }
}

void Shell::draw_game(Ui& ui, Rect area, GameEntry& game, bool roomy) {
    const auto keep = [&] {
        const std::optional<SavedGame> saved = game.panel.base().save();
        if (saved) keeper_.keep(*saved, today_());
        return saved ? keeper_.slot(saved->kind).previous : std::nullopt;
    };
    // Both before and after, so that a game is never replaced before its last move is kept.
    const std::optional<SavedGame> previous = keep();
    const bool fresh = previous && keeper_.slot(previous->kind).current->moves.empty();
    const bool rules_read =
        game.skip_rules || (ui.settings.rules_read & rules_bit(game.info.id)) != 0;
    const FrameEvents events = draw_game_frame(ui, area, game, {roomy, !rules_read, fresh});
    keep();
    if (auto question = game.panel.activity().take_question()) ask_player(std::move(*question));
    ui.settings.modes.at(static_cast<std::size_t>(game.info.id)) = game.panel.current;
    if (events.rules_dismissed) ui.settings.rules_read |= rules_bit(game.info.id);
    if (previous && (events.bring_back || ui.take({.key = Key::N, .control = true, .shift = true})))
        open(*previous);
}

void Shell::draw_screen(Ui& ui, Rect area, bool roomy) {
    if (GameEntry* past = tables_.under_review()) {
        draw_game_frame(ui, area, *past, {roomy});
        if (past->panel.has_overlay()) return;
        if (const std::optional<SavedGame> retry = tables_.end_review()) open(*retry);
    } else if (GameEntry* game = current_game()) {
        draw_game(ui, area, *game, roomy);
    } else if (screen_ == Screen{Page::Settings}) {
        draw_settings_page(ui, area);
    } else if (screen_ == Screen{Page::Progress}) {
        const ProgressPage::Events events = progress_page_.draw(ui, area, keeper_, roomy);
        if (events.erase) offer_to_erase();
        if (events.open && !events.open->finished()) open(*events.open);
        if (events.open && events.open->finished() && !tables_.review(*events.open))
            warning_ = bad_save;
    } else if (const auto pick = today_page_.draw(ui, area, tables_.games(),
                                                  keeper_.history().diary, today_(), roomy)) {
        if (const SavedGame* started = keeper_.history().diary.find(pick->date, pick->game)) {
            open(SavedGame{*started});
            return;
        }
        deal_and_open([pick = *pick, today = today_()] {
            Origin origin = Origin::fresh("Daily, " + to_string(pick.date));
            origin.daily = pick.date;
            origin.started = today;
            return SavedGame::unplayed(daily_puzzle(pick.game, pick.date), origin);
        });
    }
}

void Shell::draw(Ui& ui, Rect window) {
    if (std::optional<std::string> warning = keeper_.take_warning()) warning_ = std::move(warning);
    if (const std::optional<SavedGame> dealt = dealing_.take()) open(*dealt);
    if (ui.key) keyed_at_ = ui.motion.now();
    take_shortcuts(ui);
    if (const std::optional<Errand> errand = std::exchange(errand_, std::nullopt)) run(*errand);
    if (dialog_ != Dialog::Picture) picture_dialog_.reset();
    constexpr double double_click_seconds = 0.4;
    ui.ignores_clicks = ui.motion.now() - moved_at_ < double_click_seconds &&
                        Rect::around(moved_under_, unit, unit).contains(ui.pointer());
    // What lies under a dialog gets no keys.
    const bool covered = dialog_.has_value();
    const std::optional<KeyPress> dialog_key =
        covered ? std::exchange(ui.key, std::nullopt) : std::nullopt;

    const bool roomy = window.width >= roomy_width;
    Rect area = window;
    const Rect navigation_area = area.cut_left(roomy ? 28 * unit : 8 * unit);
    const Rect warning_area =
        warning_ ? area.cut_top(warning_height(ui, area.width, *warning_)) : Rect{};
    // The screen is drawn before the rest so that Tab reaches it first.
    draw_screen(ui, area, roomy);
    if (warning_area.height > 0 && !draw_warning(ui, warning_area, *warning_)) warning_.reset();
    const Navigation navigation = draw_navigation(ui, navigation_area, tables_.games(), screen_);
    if (navigation.go_to) go_to(*navigation.go_to);

    if (covered) {
        ui.key = dialog_key;
        ui.focus.trap();
        ui.scene.clear();
        draw_dialog(ui, window);
    }
    if (navigation.dialog == Dialog::Picture) {
        errand_ = ChoosePicture{};
    } else if (navigation.dialog) {
        dialog_ = navigation.dialog;
    }
    if (errand_) ui.motion.wake_at(ui.motion.now());
    if (std::exchange(moved_, false)) {
        ui.focus.clear();
        if (keyed_at_ != ui.motion.now()) moved_at_ = ui.motion.now();
        moved_under_ = ui.pointer();
    }
    keeper_.keep_settings();
}

}  // namespace parlour::ui
