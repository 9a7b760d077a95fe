#include "app/shell.hpp"

#include "app/app_settings.hpp"
#include "app/compact_frame.hpp"
#include "app/help.hpp"
#include "app/ladder_page.hpp"
#include "app/share_dialog.hpp"
#include "base/text.hpp"

namespace parlour::ui {

namespace {

/// These are in the order of `Page`.
constexpr std::array<std::string_view, 4> page_keys{"today", "progress", "settings", "class"};

/// Returns the stored settings, but with this window's own values for what it shows, and to whom.
SettingValues shared_with_window(SettingValues stored, const Settings& window) {
    for (const std::string_view prefix : {"game.", "mode.", "last_game", "set.code", "set.student",
                                          "set.named_for", "zoom", "full_screen", "window_"}) {
        std::erase_if(stored,
                      [&](const auto& setting) { return setting.first.starts_with(prefix); });
        stored.merge(window.with_prefix(prefix));
    }
    return stored;
}

}  // namespace

Shell::Shell(const Services& services, saves::StoreClient& store, const Launch& launch)
    : games_(services.games), services_(services), store_(store), progress_page_(games_, store) {
    make_panels();
    if (const GameModule* game = games_.find(launch.game)) {
        screen_ = game;
        services.settings.set_text(last_game_key, game->key);
    }
    if (!launch.set.empty()) {
        screen_ = Page::Class;
        class_page_.checklist.open(launch.set, launch.student);
    }
    if (!launch.puzzle) return;
    launched_game_ = games_.game_of(launch.puzzle->kind);
    services.play(*launch.puzzle);
}

void Shell::make_panels() {
    for (const GameModule& game : games_) {
        panels_[&game] = game.views->make_panel(services_);
        panels_[&game]->show(services_.settings.text(mode_key(game.key)));
    }
}

const GameModule* Shell::game_on_screen() const {
    if (past_game_) return past_game_->game;
    return std::holds_alternative<Page>(screen_) ? nullptr : std::get<const GameModule*>(screen_);
}

Panel* Shell::panel_on_screen() const {
    if (past_game_) return past_game_->panel.get();
    return game_on_screen() ? panels_.at(game_on_screen()).get() : nullptr;
}

void Shell::sync_save_warning() {
    if (store_.save_error().has_value() == save_error_shown_.has_value()) return;
    if (store_.save_error() || warning_ == save_error_shown_) warning_ = store_.save_error();
    save_error_shown_ = store_.save_error();
}

bool Shell::prepare() {
    sync_save_warning();
    const int screens_before = screen_changes_;
    navigate(std::exchange(navigation_, {}));
    if (to_review_) review(*std::exchange(to_review_, std::nullopt));
    if (past_game_ && !waiting()) {
        past_game_->review_shown |= past_game_->panel->has_overlay();
        if (!past_game_->panel->has_overlay()) end_review();
    }
    bool requested = false;
    do {
        for (ShellRequest& request : std::exchange(services_.requests, {})) {
            std::visit([this](auto& one) { run(one); }, request);
            requested = true;
        }
        if (const Panel* panel = panel_on_screen(); panel && !waiting()) panel->base().prepare();
    } while (!services_.requests.empty());
    return requested || screen_changes_ != screens_before;
}

bool Shell::waiting() const {
    if (opening_.running() || catching_up_.running()) return true;
    const Panel* panel = panel_on_screen();
    return panel && (panel->base().waiting() || panel->front().waiting());
}

void Shell::run(OpenGame& request) {
    // Another window may have played this puzzle, and so may this one, longer ago than it
    // remembers.
    opening_ =
        services_.log.fetch(request.game.code, [this, wanted = request.game] { open(wanted); });
}

void Shell::open(const GameRecord& wanted) {
    // The ladder may be open over another of the game's modes.
    if (games_.game_of(wanted.kind) == game_on_screen()) panel_on_screen()->base().close_overlay();
    ShowMode mode{wanted.kind};
    run(mode);
    panel_on_screen()->base().open(services_.log.game_to_open(wanted), Opening::Play);
}

void Shell::catch_up() {
    const auto take_in = [this](saves::StoredProgress stored) {
        if (stored.news) warning_ = stored.news;
        // While the saves fail, what is in memory may be all that there is.
        if (stored.save_error) return;
        services_.settings.load(shared_with_window(std::move(stored.settings), services_.settings));
        services_.my_puzzles.load(std::move(stored.my_puzzles));
        if (services_.log.load(stored)) warning_ = saves::split_news;
        class_page_.builder.refresh();
        progress_page_.refresh();
    };
    catching_up_ = services_.jobs.start(saves::CatchUp{services_.log.current_codes()}, take_in,
                                        platform::Lane::Saves);
}

void Shell::run(ShowMode& request) {
    for (const GameModule& game : games_) {
        if (!panels_.at(&game)->show(request.mode)) continue;
        services_.settings.set_text(mode_key(game.key), request.mode);
        if (!request.keeps_focus) go_to(&game);
    }
}

void Shell::run(DealPuzzle& request) {
    if (const Panel* panel = panel_on_screen()) panel->front().notify("Making your puzzle…");
    dealing_ = services_.jobs.start(request, [this](const Result<GameRecord>& dealt) {
        if (const Panel* panel = panel_on_screen()) panel->front().clear_notice();
        services_.request(OpenGame{dealt.value()});
    });
}

void Shell::run(ShowToday& /*request*/) { go_to(Page::Today); }

void Shell::run(ShowStages& /*request*/) {
    dialog_.reset();
    panel_on_screen()->base().show_overlay(make_ladder_page(services_, *game_on_screen()));
    ++screen_changes_;
}

void Shell::run(ShowDialog& request) {
    dialog_ = std::move(request.dialog);
    dialog_is_automatic_ = false;
    ++screen_changes_;
}

void Shell::run(ToggleWorkbench& /*request*/) {
    const GameModule* game = game_on_screen();
    dialog_.reset();
    if (game && game->views->make_workbench)
        workbench_.toggle(*game, panel_on_screen()->base().code().value_or(""), services_);
    ++screen_changes_;
}

void Shell::run(Announce& request) {
    if (const Panel* panel = panel_on_screen())
        panel->front().notify(std::move(request.text), Tone::Good);
}

void Shell::run(Warn& request) { warning_ = std::move(request.text); }

void Shell::go_to(Screen screen) {
    // A puzzle that is still being dealt is no longer wanted, and nor is its notice.
    if (panel_on_screen() && dealing_.running()) panel_on_screen()->front().clear_notice();
    dealing_.cancel();
    if (screen != screen_) workbench_.close();
    won_last_frame_ &= screen == screen_;
    dialog_.reset();
    past_game_.reset();
    screen_ = screen;
    result_shown_for_ = nullptr;
    if (const GameModule* game = game_on_screen())
        services_.settings.set_text(last_game_key, game->key);
    ++screen_changes_;
    today_page_.reset();
    class_page_.refresh();
    progress_page_.refresh();
}

void Shell::review(const GameRecord& game) {
    const GameModule* its_game = games_.game_of(game.kind);
    dialog_.reset();
    past_game_ = PastGame{its_game, its_game->views->make_panel(services_)};
    past_game_->panel->show(game.kind);
    past_game_->panel->base().open(game, Opening::Review);
    ++screen_changes_;
}

void Shell::end_review() {
    // A game that has no review is opened, to show how it ended.
    const GameRecord* game = past_game_->panel->base().record();
    if (game && !past_game_->review_shown) services_.play(*game);
    go_to(screen_);
    workbench_.close();
}

void Shell::open_address(std::string_view address) {
    const std::string key = lower_case(trim(address));
    const auto page =
        std::ranges::find(page_keys, key.empty() ? page_keys.front() : key) - page_keys.begin();
    if (page < std::ssize(page_keys)) return go_to(static_cast<Page>(page));
    if (const GameModule* game = games_.find(key)) {
        go_to(launched_game_ = game);
        return panel_on_screen()->base().start_if_idle();
    }
    if (classroom::is_set_code(address)) return services_.request(OpenSet{std::string{address}});
    const Result<GameRecord> game = games_.read_code(address);
    if (!game) return show_codes(std::string{address});
    launched_game_ = games_.game_of(game->kind);
    linked_code_ = game->code;
    services_.play(*game);
}

Address Shell::address() const {
    const bool covered = (dialog_ && !dialog_is_automatic_) || workbench_.is_open();
    if (const Page* page = std::get_if<Page>(&screen_))
        return {std::string{page_keys.at(static_cast<std::size_t>(*page))}, "",
                covered || past_game_};
    const Panel& panel = *panel_on_screen();
    const GameRecord* game = services_.log.current(panel.modes()[panel.current()].key);
    const bool linked = game && game->code == linked_code_ && !game->finished();
    return {std::string{game_on_screen()->key}, linked ? linked_code_ : "",
            covered || panel.has_overlay()};
}

void Shell::go_back() {
    if (dialog_) return dialog_.reset();
    if (workbench_.is_open()) return workbench_.close();
    if (const Panel* panel = panel_on_screen(); panel && panel->has_overlay())
        panel->front().close();
}

void Shell::reload_progress(saves::StoredProgress stored) {
    go_to(Page::Settings);
    services_.settings.load(std::move(stored.settings));
    services_.my_puzzles.load(std::move(stored.my_puzzles));
    services_.log.load(stored);
    // The reply to this empty write says whether the restored progress has reached the disk.
    store_.write(SettingValues{});
    make_panels();
}

void Shell::show_help() {
    const GameModule* game = game_on_screen();
    services_.request(ShowDialog{make_help_dialog(game ? game->title : "Keys",
                                                  game ? panel_on_screen()->front().help() : Help{},
                                                  games_.size())});
}

void Shell::show_codes(const std::optional<std::string>& refused_code) {
    const Panel* panel = panel_on_screen();
    services_.request(ShowDialog{std::make_unique<ShareDialog>(
        services_,
        ShareDialog::Context{game_on_screen(), panel ? panel->base().code() : std::nullopt,
                             panel ? panel->base().record() : nullptr, refused_code,
                             workbench_.puzzle()})});
}

void Shell::offer_to_erase() {
    services_.confirm({"Erase all progress?",
                       "Every saved game, result, star and streak goes, in every game. This "
                       "cannot be undone. Your settings, your drawing and My puzzles stay.",
                       "Erase Everything", "Keep It"},
                      [this] {
                          services_.log.erase();
                          make_panels();
                          progress_page_.refresh();
                      });
}

void Shell::navigate(const NavigationRequest& navigation) {
    if (navigation.go_to) go_to(*navigation.go_to);
    if (navigation.address) open_address(*navigation.address);
    if (navigation.popup == Popup::OpenFile) open_picture(std::nullopt);
    if (navigation.popup == Popup::Codes) show_codes(std::nullopt);
    if (navigation.popup == Popup::Help) show_help();
    if (navigation.popup == Popup::Options && game_on_screen())
        services_.request(ShowDialog{
            make_options_sheet(services_, *game_on_screen(), *panel_on_screen(), navigation_)});
    if (navigation.popup == Popup::NotSaved && store_.save_error())
        warning_ = save_error_shown_ = store_.save_error();
}

}  // namespace parlour::ui
