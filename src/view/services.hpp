#pragma once

#include "base/sound.hpp"
#include "engine/deal.hpp"
#include "saves/game_log.hpp"
#include "saves/my_puzzles.hpp"
#include "view/dialog.hpp"
#include "view/frame_content.hpp"

namespace parlour::ui {

/// Opens the game, or one of the same puzzle that is under way.
struct OpenGame {
    GameRecord game;
};
struct ShowMode {
    std::string_view mode;     ///< This is the mode's key in a game's `Panel`.
    bool keeps_focus = false;  ///< The mode switch sets this, so that it keeps the focus.
};
struct ShowDialog {
    std::unique_ptr<Dialog> dialog;
};
struct ToggleWorkbench {};
struct ShowToday {};
/// Opens the set with this code. An empty code goes back to the set that is already open.
struct OpenSet {
    std::string code;
};
/// Goes back to the set that is open, and asks who is playing.
struct ChangeStudent {};
struct AddToSet {
    GameRecord puzzle;
};
struct PrintPuzzle {
    std::string code;
};
/// Opens the ladder of the game on screen.
struct ShowStages {};
/// Shows good news on the message line of the game on screen.
struct Announce {
    std::string text;
};
/// Shows a warning in a strip across the window.
struct Warn {
    std::string text;
};

/// The shell runs requests between frames, since a request may destroy the view that made it.
using ShellRequest =
    std::variant<OpenGame, DealPuzzle, ShowMode, ShowToday, ShowStages, OpenSet, ChangeStudent,
                 AddToSet, PrintPuzzle, ShowDialog, ToggleWorkbench, Announce, Warn>;

inline constexpr Setting<bool> sound_setting{"sound", true};
/// This becomes true once the player has accepted `assistance_rule`.
inline constexpr Setting<bool> assistance_known_setting{"assistance_known"};

/// Holds everything that a view may use. The objects that it refers to outlive the views.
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
    /// Runs `help`, which is anything that can cost a star. Until the player has agreed once, it
    /// shows `assistance_rule` and asks first.
    void with_assistance(const std::function<void()>& help) const {
        if (settings[assistance_known_setting]) return help();
        confirm({"Before you take help", std::string{assistance_rule}, "Go Ahead", "Not Yet"},
                [&known = settings, help] {
                    known.set(assistance_known_setting, true);
                    help();
                });
    }

    void play(const GameRecord& game) const { request(OpenGame{game}); }
    void play_again(const GameRecord& game) const {
        // Where codes recur by chance, nothing but this shows that the puzzle is the same.
        const bool known = games.find_kind(game.kind)->codes_recur && game.finished();
        play(known ? helped(another_try_at(game)) : another_try_at(game));
    }

    void sound(Sound wanted) const {
        if (settings[sound_setting]) host.play_sound(synthesise(wanted));
    }

    /// Copies a code to the clipboard, as a link if the host has links.
    void copy_code(const std::string& code) const {
        host.set_clipboard(host.link_to(code));
        request(Announce{host.in_browser()
                             ? "A link to this puzzle is copied. Paste it to a friend."
                             : "The puzzle's code is copied. Paste it into Parlour, here or "
                               "anywhere, to open the same puzzle."});
    }
    /// Shares a code through the system's share sheet, or copies it if there is no such sheet.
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
