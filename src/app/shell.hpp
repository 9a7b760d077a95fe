#pragma once

#include "app/backups.hpp"
#include "app/class_page.hpp"
#include "app/job_types.hpp"
#include "app/navigation.hpp"
#include "app/progress_page.hpp"
#include "app/today_page.hpp"
#include "app/workbench_window.hpp"
#include "engine/launch.hpp"
#include "view/panel.hpp"

namespace parlour::ui {

/// Where the player is, as the end of a link.
struct Address {
    std::string page;  ///< A game's key, or a page's.
    std::string code;  ///< That of a link that was followed, for as long as its puzzle is in play.
    bool covered = false;  ///< By something that the player opened, and that Back should close.
};

/// The window's layout: the navigation, and beside it a page or a game. It knows which screen is
/// on show, and is the only one to change that.
class Shell {
public:
    Shell(const Services& services, saves::StoreClient& store, const Launch& launch);

    /// Call before each frame. It does what has been requested, and says whether there was any.
    bool prepare();
    /// Whether the screen is waiting for a brief job, and cannot be drawn yet.
    bool waiting() const;
    void draw(Ui& ui);

    /// Goes to a code, a game or a page.
    void open_address(std::string_view address);
    Address address() const;

    /// Closes the top one of the dialog, the Workbench, and what is open over the game.
    void go_back();
    /// Restores a backup, marks hand-ins, or makes a puzzle.
    void handle_dropped_files(const platform::FileDrop& drop);
    int screen_changes() const { return screen_changes_; }

private:
    /// A past game's review has a panel of its own, so that no game in play is disturbed.
    struct PastGame {
        const GameModule* game = nullptr;
        std::unique_ptr<Panel> panel;
        std::optional<int> given_up_at;  ///< After how many moves.
        bool review_shown = false;
    };

    void make_panels();
    const GameModule* game_on_screen() const;
    Panel* panel_on_screen() const;

    void run(OpenGame& request);
    void run(DealPuzzle& request);
    void run(ShowMode& request);
    void run(ShowToday& request);
    void run(ShowStages& request);
    void run(OpenSet& request);
    void run(AddToSet& request);
    void run(PrintPuzzle& request);
    void run(ShowDialog& request);
    void run(ToggleWorkbench& request);
    void run(Announce& request);
    void run(Warn& request);
    void go_to(Screen screen);
    void review(const SavedGame& game);
    void end_review();

    /// Of the file, or of one that the player is asked for.
    void open_picture(const std::optional<std::string>& file);
    void show_class(ClassPage::Tab tab);
    void paste(const std::string& text);
    /// The puzzle that each game would show, where a set could have it.
    std::vector<SavedGame> current_puzzles() const;
    void sync_save_warning();
    void show_help();
    void show_codes(const std::optional<std::string>& refused_code);
    void offer_to_erase();
    void reload_progress(saves::StoredProgress stored);

    void take_shortcuts(Ui& ui);
    void draw_game(Ui& ui, Rect area, FrameSizes sizes);
    void draw_page(Ui& ui, Rect area, FrameSizes sizes);
    void draw_screen(Ui& ui, Rect window);
    void navigate(const NavigationRequest& navigation);

    const GameList& games_;
    Services services_;
    saves::StoreClient& store_;
    std::map<const GameModule*, std::unique_ptr<Panel>> panels_;
    std::optional<PastGame> past_game_;
    TodayPage today_page_{services_};
    ProgressPage progress_page_;
    ClassPage class_page_{services_};
    WorkbenchWindow workbench_;
    Backups backups_{services_,
                     [this](saves::StoredProgress stored) { reload_progress(std::move(stored)); }};
    std::unique_ptr<Dialog> dialog_;
    bool dialog_is_automatic_ = false;
    std::optional<std::string> warning_;
    std::optional<std::string>
        save_error_shown_;  ///< The saves' trouble, as it was first put in the strip.
    platform::Job dealing_;
    platform::Job classifying_;

    Screen screen_ = Page::Today;
    /// What this frame asked for.
    NavigationRequest navigation_;
    std::optional<SavedGame> to_review_;
    /// A puzzle that was asked for by name is under way at once, with no rules to dismiss.
    const GameModule* launched_game_ = nullptr;
    std::string linked_code_;
    const Activity* result_shown_for_ = nullptr;  ///< The one whose result has had its sheet.
    bool won_last_frame_ = false;
    int screen_changes_ = 0;
    int focus_cleared_at_ = 0;  ///< The one on which the focus was placed.
};

}  // namespace parlour::ui
