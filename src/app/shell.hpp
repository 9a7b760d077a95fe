#pragma once

#include <map>

#include "app/class_page.hpp"
#include "app/screen_stack.hpp"
#include "app/settings_page.hpp"
#include "app/today_page.hpp"
#include "app/workbench_window.hpp"
#include "engine/launch.hpp"

namespace parlour::ui {

/// Says where the player is, in a form that can end a link.
struct Address {
    std::string page;  ///< This is the key of a game, or the address of a page.
    /// This is set if `page` alone would not lead back to the puzzle on screen.
    std::string exact;
    /// The player has opened something over the page, which Back should close.
    bool covered = false;
};

/// The shell owns the stack of screens, which only the queue of requests changes.
class Shell {
public:
    Shell(const Services& services, const Launch& launch);

    /// Call this before each frame. It runs the requests, and returns true if there were any.
    bool prepare();
    /// Returns true while the screen is waiting for a brief job, and cannot be drawn yet.
    bool waiting() const;
    /// Returns true if that job, or a dialog's, has failed. A frame then offers to try it again.
    bool stuck() const;
    /// Draws a frame. Whatever the player asks for in it joins the queue.
    void draw(Ui& ui) const;

    Address address() const;
    /// Returns a counter that rises when the player goes to a screen or opens something over it.
    int screen_changes() const { return stack_.changes(); }

    /// Reads what other windows have stored. Input waits until that is done.
    void catch_up();
    /// Restores a backup, marks hand-ins, or makes a puzzle.
    void handle_dropped_files(const platform::FileDrop& drop);

private:
    void run(const GoTo& request);
    void run(const ShowDay& request);
    void run(const OpenAddress& request);
    void run(const Show& request) { stack_.push(request.layer, request.game); }
    void run(const Close& request) { stack_.remove(request.layer); }
    void run(const CloseDialog& /*request*/) { stack_.remove(stack_.topmost<Dialog>()); }
    void run(const GoBack& /*request*/) { stack_.pop(); }
    void run(const OpenGame& request);
    void run(const ReviewGame& request);
    void run(const DealPuzzle& request);
    void run(const FreePlay& request);
    void run(const ShowLevels& request);
    void run(const ToggleWorkbench& request);
    void run(const ShowHelp& request);
    void run(const ShowCodes& request);
    void run(const OpenPicture& request);
    void run(const Paste& request);
    void run(const EraseProgress& request);
    void run(const ShowClass& request);
    void run(const BackUpNow& request);
    void run(const RestoreNow& request);
    void run(const ChangeStudent& request);
    void run(const AddToSet& request);
    void run(const PrintPuzzle& request);
    void run(const Announce& request) { stack_.screen().notify(request.text, Tone::Good); }
    void run(const Warn& request) { warning_ = request.text; }

    /// Returns false if the game has no part of that name.
    bool open_part_of(const GameModule& game, std::string_view part);
    void open_shared_game(const SharedGame& theirs);
    /// Makes the kind's view the game on screen, and returns it.
    PlayView& show_view(std::string_view kind, bool keeps_focus = false);
    void stop_dealing();
    void sync_save_warning();
    void take_restored(saves::StoredProgress stored);
    /// Returns whether that tab of Class is in front, with nothing over it.
    bool shows(ClassTab tab) const;

    void take_shortcuts(Ui& ui) const;
    void draw_screen(Ui& ui) const;
    void draw_stuck(Ui& ui) const;

    Services services_;
    /// These outlive their time on the stack, since they hold work or things that were typed.
    std::shared_ptr<TodayPage> today_page_ = std::make_shared<TodayPage>(services_);
    std::shared_ptr<ClassPage> class_page_ = std::make_shared<ClassPage>(services_);
    std::shared_ptr<SettingsPage> settings_page_;
    std::shared_ptr<WorkbenchWindow> workbench_ = std::make_shared<WorkbenchWindow>(services_);
    std::map<std::string, std::shared_ptr<PlayView>, std::less<>> views_;  ///< The key is the kind.

    ScreenStack stack_{today_page_};
    std::string warning_;
    /// This is the store's error as it was first put in the warning strip.
    std::optional<std::string> save_error_shown_;
    struct FollowedLink {
        std::string puzzle;   ///< This is the puzzle's code.
        std::string address;  ///< This is the same, unless the link had a friend's game too.
    };
    FollowedLink last_link_;

    /// A puzzle that takes a while to deal is no longer wanted once the player goes elsewhere.
    platform::Job dealing_;
    int dealing_since_change_ = 0;
    platform::Job opening_;
    platform::Job catching_up_;
    platform::Job classifying_;
};

}  // namespace parlour::ui
