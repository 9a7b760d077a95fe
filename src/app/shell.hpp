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

/// Says where the player is, in a form that can end a link.
struct Address {
    std::string page;  ///< This is the key of a game or of a page.
    /// This is the code from a link that was followed, while its puzzle is in progress.
    std::string code;
    /// The player has opened something over the page, which Back should close.
    bool covered = false;
};

/// The shell lays out the window: the navigation, and beside it a page or a game. It knows which
/// screen is current, and nothing else changes that.
class Shell {
public:
    Shell(const Services& services, saves::StoreClient& store, const Launch& launch);

    /// Call this before each frame. It runs the pending requests, and returns true if there were
    /// any or if the screen changed.
    bool prepare();
    /// Returns true while the screen is waiting for a brief job, and cannot be drawn yet.
    bool waiting() const;
    void draw(Ui& ui);

    /// Goes to a code, a game or a page.
    void open_address(std::string_view address);
    Address address() const;

    /// Reads what other windows have stored. Input waits until that is done.
    void catch_up();
    /// Closes the dialog, or else the Workbench, or else the game's overlay.
    void go_back();
    /// Restores a backup, marks hand-ins, or makes a puzzle.
    void handle_dropped_files(const platform::FileDrop& drop);
    /// Returns a counter that rises when the player goes to a screen or opens something over it.
    int screen_changes() const { return screen_changes_; }

private:
    /// A past game's review has a panel of its own, so that no game in play is disturbed.
    struct PastGame {
        const GameModule* game = nullptr;
        std::unique_ptr<Panel> panel;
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
    void run(ChangeStudent& request);
    void run(AddToSet& request);
    void run(PrintPuzzle& request);
    void run(ShowDialog& request);
    void run(ToggleWorkbench& request);
    void run(Announce& request);
    void run(Warn& request);
    void go_to(Screen screen);
    void open(const GameRecord& wanted);
    void review(const GameRecord& game);
    void end_review();

    /// Makes a puzzle from a picture file. With nullopt, it asks the player for the file.
    void open_picture(const std::optional<std::string>& file);
    void show_class(ClassPage::Tab tab);
    void paste(const std::string& text);
    bool checking_output() const;
    /// Returns each game's current puzzle, leaving out any that could not go in a set.
    std::vector<GameRecord> current_puzzles() const;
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
    /// This is the store's error as it was first put in the warning strip.
    std::optional<std::string> save_error_shown_;
    platform::Job dealing_;
    platform::Job opening_;
    platform::Job catching_up_;
    platform::Job classifying_;

    Screen screen_ = Page::Today;
    /// This collects what the current frame asks for. The next `prepare` acts on it.
    NavigationRequest navigation_;
    std::optional<GameRecord> to_review_;
    /// This game was opened by a link or from the command line, so it starts with no rules to
    /// dismiss.
    const GameModule* launched_game_ = nullptr;
    std::string linked_code_;
    /// The result sheet has already been shown for this activity.
    const Activity* result_shown_for_ = nullptr;
    bool won_last_frame_ = false;
    int screen_changes_ = 0;
    /// This is `screen_changes_` as of the last clearing of the focus.
    int focus_cleared_at_ = 0;
};

}  // namespace parlour::ui
