#include "app/shell.hpp"

#include "app/app_settings.hpp"
#include "app/compact_frame.hpp"
#include "app/help.hpp"
#include "app/ladder_page.hpp"
#include "app/share_dialog.hpp"
#include "base/text.hpp"

namespace parlour::ui {

namespace {

/// In the order of `Page`.
constexpr std::array<std::string_view, 4> page_keys{"today", "progress", "settings", "class"};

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
    launched_ = games_.game_of(launch.puzzle->kind);
    // This is before any frame, so there is time to check a stored game and pass over a bad one.
    const SavedGame stored = services.log.unfinished_or(*launch.puzzle);
    services.request(
        OpenGame{games_.find_kind(stored.kind)->replayed(stored) ? stored : *launch.puzzle});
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
    if (store_.save_error().has_value() == save_error_shown_.has_value()) return;
    if (store_.save_error() || warning_ == save_error_shown_) warning_ = store_.save_error();
    save_error_shown_ = store_.save_error();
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
    // The ladder may be open over another of the game's modes.
    if (games_.game_of(request.game.kind) == game_on_show())
        panel_on_show()->base().close_overlay();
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

void Shell::run(DealPuzzle& request) {
    if (const Panel* panel = panel_on_show()) panel->front().notify("Making your puzzle…");
    dealing_ = services_.jobs.start(request, [this](const Result<SavedGame>& dealt) {
        if (const Panel* panel = panel_on_show()) panel->front().clear_notice();
        services_.request(OpenGame{dealt.value()});
    });
}

void Shell::run(ShowToday& /*request*/) { go_to(Page::Today); }

void Shell::run(ShowStages& /*request*/) {
    dialog_.reset();
    panel_on_show()->base().show_overlay(make_ladder_page(services_, *game_on_show()));
    ++screens_shown_;
}

void Shell::run(ShowDialog& request) {
    dialog_ = std::move(request.dialog);
    dialog_came_unasked_ = false;
    ++screens_shown_;
}

void Shell::run(ToggleWorkbench& /*request*/) {
    const GameModule* game = game_on_show();
    dialog_.reset();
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
    // A puzzle that is still being made is no longer wanted, and nor is the notice of it.
    if (panel_on_show() && dealing_.running()) panel_on_show()->front().clear_notice();
    dealing_.cancel();
    if (screen != screen_) workbench_.close();
    won_on_show_ &= screen == screen_;
    dialog_.reset();
    past_.reset();
    screen_ = screen;
    result_shown_ = nullptr;
    if (const GameModule* game = game_on_show())
        services_.settings.set_text(last_game_key, game->key);
    ++screens_shown_;
    today_page_.reset();
    class_page_.refresh();
    progress_page_.refresh();
}

void Shell::review(const SavedGame& game) {
    const GameModule* its_game = games_.game_of(game.kind);
    dialog_.reset();
    past_ = PastGame{
        its_game, its_game->views->make_panel(services_),
        game.result.outcome == Outcome::GaveUp ? std::optional{game.cursor} : std::nullopt};
    past_->panel->show(game.kind);
    past_->panel->base().open(game, Opening::Review);
    ++screens_shown_;
}

void Shell::end_review() {
    std::optional<SavedGame> game = past_->panel->base().saved();
    const bool review_shown = past_->review_shown;
    // A picture that was given up is unfinished, whether or not the player asked to retry it.
    if (game && game->cursor == past_->given_up_at && review_shown) game.reset();
    go_to(screen_);
    workbench_.close();
    if (!game) return;
    // The player asked to retry it. Or the game has no review, and shows how it ended instead.
    if (!game->finished()) game->header = another_try_at(*game).header;
    if (!game->finished() || !review_shown) services_.request(OpenGame{*game});
}

void Shell::open_address(std::string_view address) {
    const std::string key = lower_case(trim(address));
    const auto page =
        std::ranges::find(page_keys, key.empty() ? page_keys.front() : key) - page_keys.begin();
    if (page < std::ssize(page_keys)) return go_to(static_cast<Page>(page));
    if (const GameModule* game = games_.find(key)) {
        go_to(launched_ = game);
        return panel_on_show()->base().start_if_idle();
    }
    if (classroom::is_set_code(address)) return services_.request(OpenSet{std::string{address}});
    const Result<SavedGame> game = games_.read_code(address);
    if (!game) return show_codes(std::string{address});
    launched_ = games_.game_of(game->kind);
    linked_code_ = game->code;
    services_.play(*game);
}

Address Shell::address() const {
    const bool covered = (dialog_ && !dialog_came_unasked_) || workbench_.is_open();
    if (const Page* page = std::get_if<Page>(&screen_))
        return {std::string{page_keys.at(static_cast<std::size_t>(*page))}, "", covered || past_};
    const Panel& panel = *panel_on_show();
    const SavedGame* game = services_.log.current(panel.modes()[panel.current()].key);
    const bool linked = game && game->code == linked_code_ && !game->finished();
    return {std::string{game_on_show()->key}, linked ? linked_code_ : "",
            covered || panel.has_overlay()};
}

void Shell::go_back() {
    if (dialog_) return dialog_.reset();
    if (workbench_.is_open()) return workbench_.close();
    if (const Panel* panel = panel_on_show(); panel && panel->has_overlay()) panel->front().close();
}

void Shell::start_again(saves::StoredProgress stored) {
    go_to(Page::Settings);
    services_.log.load(stored);
    services_.my_puzzles.load(std::move(stored.my_puzzles));
    services_.settings.load(std::move(stored.settings));
    store_.write(SettingValues{});  // Its reply says whether all this has reached the disk.
    make_panels();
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
        services_,
        ShareDialog::Context{game_on_show(), panel ? panel->base().code() : std::nullopt,
                             panel ? panel->base().saved() : std::nullopt, refused_code})});
}

void Shell::offer_to_erase() {
    services_.confirm({"Erase all progress?",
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
    if (navigation.address) open_address(*navigation.address);
    if (navigation.tool == Tool::OpenFile) open_picture(std::nullopt);
    if (navigation.tool == Tool::Codes) show_codes(std::nullopt);
    if (navigation.tool == Tool::Help) show_help();
    if (navigation.tool == Tool::Options && game_on_show())
        services_.request(ShowDialog{
            make_options_sheet(services_, *game_on_show(), *panel_on_show(), navigation_)});
    if (navigation.tool == Tool::NotSaved && store_.save_error())
        warning_ = save_error_shown_ = store_.save_error();
}

}  // namespace parlour::ui
