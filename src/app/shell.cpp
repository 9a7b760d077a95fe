#include "app/shell.hpp"

#include "app/app_settings.hpp"
#include "app/codes_dialog.hpp"
#include "app/games_page.hpp"
#include "app/help.hpp"
#include "app/levels_page.hpp"
#include "app/progress_page.hpp"
#include "app/teach_page.hpp"
#include "view/sharing.hpp"

namespace parlour::ui {
namespace {

/// Returns the stored settings, but with this window's own values for what it shows, and to whom.
SettingValues shared_with_window(SettingValues stored, const Settings& window) {
    for (const std::string_view prefix : {"game.", "mode.", "set.code", "set.student",
                                          "set.named_for", "zoom", "full_screen", "window_"}) {
        std::erase_if(stored,
                      [&](const auto& setting) { return setting.first.starts_with(prefix); });
        stored.merge(window.with_prefix(prefix));
    }
    return stored;
}

}  // namespace

Shell::Shell(const Services& services, const Launch& launch)
    : services_(services),
      settings_page_(std::make_shared<SettingsPage>(
          services_, [this](saves::StoredProgress stored) { take_restored(std::move(stored)); })) {
    if (!launch.set.empty()) {
        run(ShowClass{});
        class_page_->checklist.open(launch.set, launch.student);
    } else if (launch.puzzle) {
        services.play(*launch.puzzle);
    } else {
        services.request(OpenAddress{launch.address});
    }
}

void Shell::sync_save_warning() {
    const std::optional<std::string>& error = services_.store.save_error();
    if (error.has_value() == save_error_shown_.has_value()) return;
    if (error || warning_ == save_error_shown_) warning_ = error.value_or("");
    save_error_shown_ = error;
}

bool Shell::prepare() {
    sync_save_warning();
    const bool requested = !services_.requests.empty();
    do {
        for (const ShellRequest& request : std::exchange(services_.requests, {}))
            std::visit([this](const auto& one) { run(one); }, request);
        if (services_.requests.empty() && !waiting()) stack_.screen().prepare();
    } while (!services_.requests.empty());
    if (dealing_.running() && dealing_since_change_ != stack_.changes()) stop_dealing();
    stack_.destroy_removed();
    return requested;
}

bool Shell::waiting() const {
    return opening_.running() || catching_up_.running() || stack_.screen().waiting();
}

bool Shell::stuck() const {
    // Whatever lies over the screen would cover the strip that offers another try.
    if (stack_.topmost<Layer>() != &stack_.screen() && services_.jobs.failure()) return true;
    return opening_.failed() || catching_up_.failed() || stack_.screen().stuck();
}

void Shell::run(const GoTo& request) {
    if (stuck()) services_.jobs.cancel_failed();
    if (request.place == Place::Today) {
        today_page_->show_today();
        return stack_.start_from(today_page_);
    }
    if (request.place == Place::Games) return stack_.start_from(make_games_page(services_));
    if (request.place == Place::Teach) return stack_.start_from(make_teach_page(services_));
    if (request.place == Place::Class) return run(ShowClass{class_page_->tab});
    // These two lie over whatever is there, so that Back returns to it.
    stack_.remove(settings_page_.get());
    stack_.remove(stack_.topmost<ProgressPage>());
    if (request.place == Place::Settings) return stack_.push(settings_page_);
    stack_.push(std::make_shared<ProgressPage>(services_));
}

void Shell::run(const ShowDay& request) {
    run(GoTo{Place::Today});
    today_page_->show_day(request.date);
}

PlayView& Shell::show_view(std::string_view kind, bool keeps_focus) {
    std::shared_ptr<PlayView>& view = views_[std::string{kind}];
    if (!view) view = services_.games.find_kind(kind)->make_view(services_);
    services_.settings.set_text(last_kind_key(view->module().key), kind);
    if (keeps_focus) {
        stack_.swap_view(view);
        return *view;
    }
    stack_.remove_activities();
    // Back should not lead to another game's levels, or to Settings.
    stack_.remove(settings_page_.get());
    if (stack_.game() && stack_.game() != &view->module()) run(GoTo{Place::Games});
    stack_.push(view, &view->module());
    return *view;
}

void Shell::run(const OpenGame& request) {
    // Another window may have played this puzzle, and so may this one, longer ago than it
    // remembers.
    opening_ = services_.log.fetch(request.game.code, [this, request] {
        const GameRecord game = request.friends_code.empty()
                                    ? services_.log.game_to_open(request.game)
                                    : take_up(services_, request.game, request.friends_code);
        if (game.from<origin::Set>()) run(ShowClass{});
        show_view(game.kind).open(game, Opening::Play);
    });
}

void Shell::run(const FreePlay& request) {
    PlayView& view = show_view(request.kind, request.keeps_focus);
    view.start_free_play();
    if (request.then) request.then(view);
}

void Shell::run(const ReviewGame& request) {
    const std::shared_ptr<PlayView> view =
        services_.games.find_kind(request.game.kind)->make_view(services_);
    stack_.push(view, &view->module());
    view->open(request.game, Opening::Review);
}

void Shell::run(const DealPuzzle& request) {
    const auto* shared = std::get_if<DealPuzzle::Shared>(&request.wanted);
    const auto open = [this,
                       friends_code = shared ? shared->code : ""](const Result<GameRecord>& dealt) {
        stop_dealing();
        services_.request(dealt ? ShellRequest{OpenGame{*dealt, friends_code}}
                                : Warn{dealt.error().message});
    };
    // A level is dealt in a moment, so no frame need show the wait.
    if (std::holds_alternative<DealPuzzle::OfLevel>(request.wanted)) {
        opening_ = services_.jobs.start(request, open);
        return;
    }
    run(CloseDialog{});
    stack_.screen().notify("Making your puzzle…");
    dealing_ = services_.jobs.start(request, open);
    dealing_since_change_ = stack_.changes();
}

void Shell::stop_dealing() {
    dealing_.cancel();
    for (Layer* layer : stack_.layers()) {
        if (auto* screen = dynamic_cast<Screen*>(layer)) screen->clear_notice();
    }
}

void Shell::run(const ShowLevels& request) {
    stack_.push(make_levels_page(services_, *request.game), request.game);
}

void Shell::run(const ToggleWorkbench& /*request*/) {
    if (stack_.topmost<WorkbenchWindow>()) return stack_.remove(workbench_.get());
    const GameModule* game = stack_.game();
    if (!game || !game->views->make_workbench) return;
    workbench_->set_up(*game, stack_.view() ? stack_.view()->code().value_or("") : "");
    stack_.push(workbench_);
}

void Shell::run(const ShowHelp& /*request*/) {
    const auto* activity = dynamic_cast<const Activity*>(&stack_.screen());
    stack_.push(make_help_dialog(activity ? stack_.game()->title : "Keys",
                                 activity ? activity->help() : Help{}, services_.games.size()));
}

void Shell::run(const ShowCodes& request) {
    const PlayView* view = stack_.view();
    stack_.push(std::make_shared<CodesDialog>(
        services_,
        CodesDialog::Context{stack_.game(), view ? view->code() : std::nullopt,
                             view ? view->record() : nullptr, request.refused_code,
                             stack_.topmost<WorkbenchWindow>() ? std::optional{workbench_->puzzle()}
                                                               : std::nullopt}));
}

void Shell::run(const EraseProgress& /*request*/) {
    services_.log.erase();
    services_.settings.clear_prefix("lesson.");
    services_.settings.clear_prefix(friend_prefix);
    views_.clear();
    run(GoTo{Place::Today});
    run(GoTo{Place::Progress});
}

void Shell::run(const BackUpNow& /*request*/) {
    run(GoTo{Place::Settings});
    settings_page_->backups.back_up();
}

void Shell::run(const RestoreNow& /*request*/) {
    run(GoTo{Place::Settings});
    settings_page_->backups.choose_backup();
}

void Shell::catch_up() {
    const auto take_in = [this](saves::StoredProgress stored) {
        if (stored.news) warning_ = *stored.news;
        // While the saves fail, what is in memory may be all that there is.
        if (stored.save_error) return;
        services_.settings.load(shared_with_window(std::move(stored.settings), services_.settings));
        services_.my_puzzles.load(std::move(stored.my_puzzles));
        if (services_.log.load(stored)) warning_ = saves::split_news;
        class_page_->builder.refresh();
    };
    catching_up_ = services_.jobs.start(saves::CatchUp{services_.log.current_codes()}, take_in,
                                        platform::Lane::Saves);
}

void Shell::take_restored(saves::StoredProgress stored) {
    services_.settings.load(std::move(stored.settings));
    services_.my_puzzles.load(std::move(stored.my_puzzles));
    services_.log.load(stored);
    // The reply to this empty write says whether the restored progress has reached the disk.
    services_.store.write(SettingValues{});
    views_.clear();
    run(GoTo{Place::Today});
    run(GoTo{Place::Settings});
}

}  // namespace parlour::ui
