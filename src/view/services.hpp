#pragma once

#include "base/sound.hpp"
#include "engine/deal.hpp"
#include "saves/game_log.hpp"
#include "saves/my_puzzles.hpp"
#include "view/dialog.hpp"
#include "view/frame_content.hpp"

namespace parlour::ui {

struct OpenGame {
    SavedGame game;
};
struct ShowMode {
    std::string_view mode;     ///< Its key in a game's `Panel`.
    bool keeps_focus = false;  ///< For the switch between modes, which stays where it is.
};
struct ShowDialog {
    std::unique_ptr<Dialog> dialog;
};
struct ToggleWorkbench {};
struct ShowToday {};
/// A set's code, or none to go back to the one that is open.
struct OpenSet {
    std::string code;
};
struct AddToSet {
    SavedGame puzzle;
};
struct PrintPuzzle {
    std::string code;
};
/// The ladder of the game on show.
struct ShowStages {};
/// Good news, for the message line.
struct Announce {
    std::string text;
};
/// Bad news, for a strip across the window.
struct Warn {
    std::string text;
};

/// The shell does these between frames, since they may replace what asked for them.
using ShellRequest =
    std::variant<OpenGame, DealPuzzle, ShowMode, ShowToday, ShowStages, OpenSet, AddToSet,
                 PrintPuzzle, ShowDialog, ToggleWorkbench, Announce, Warn>;

inline constexpr Setting<bool> sound_setting{"sound", true};
inline constexpr Setting<bool> assistance_known_setting{"assistance_known"};

/// What a view may use. All of it outlives the views.
struct Services {
    const GameList& games;
    platform::Host& host;
    platform::Jobs& jobs;
    Settings& settings;
    saves::GameLog& log;
    saves::MyPuzzles& my_puzzles;
    std::vector<ShellRequest>& requests;

    void request(ShellRequest wanted) const { requests.push_back(std::move(wanted)); }
    void confirm(Confirmation confirmation, std::function<void()> on_yes) const {
        request(ShowDialog{make_confirmation_dialog(std::move(confirmation), std::move(on_yes))});
    }
    /// For anything that can cost a star. The first time ever, it gives the rule and asks.
    void with_help(const std::function<void()>& help) const {
        if (settings[assistance_known_setting]) return help();
        confirm({"Before you take help", std::string{assistance_rule}, "Go Ahead", "Not Yet"},
                [&known = settings, help] {
                    known.set(assistance_known_setting, true);
                    help();
                });
    }

    /// Goes on with an unfinished game of that puzzle, if one is at hand.
    void play(const SavedGame& fresh) const { request(OpenGame{log.unfinished_or(fresh)}); }
    void play_again(const SavedGame& game) const { request(OpenGame{another_try_at(game)}); }

    void sound(Sound wanted) const {
        if (settings[sound_setting]) host.play_sound(synthesise(wanted));
    }

    /// To the clipboard, as a link where there are links.
    void copy_code(const std::string& code) const {
        host.set_clipboard(host.link_to(code));
        request(Announce{host.in_browser()
                             ? "A link to this puzzle is copied. Paste it to a friend."
                             : "The puzzle's code is copied. Paste it into Parlour, here or "
                               "anywhere, to open the same puzzle."});
    }
    /// The same, but through the system's sheet if it has one.
    void share_code(const std::string& code) const {
        host.can_share() ? host.share(host.link_to(code)) : copy_code(code);
    }
    const char* share_label() const {
        if (host.can_share()) return "Share";
        return host.in_browser() ? "Copy Link" : "Copy Code";
    }
    Random random() const { return Random{host.random_seed()}; }
};

}  // namespace parlour::ui
