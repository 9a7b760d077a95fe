#pragma once

#include "base/sound.hpp"
#include "saves/game_log.hpp"
#include "saves/my_puzzles.hpp"
#include "view/dialog.hpp"
#include "view/frame_content.hpp"
#include "view/requests.hpp"

namespace parlour::ui {

inline constexpr Setting<bool> sound_setting{"sound", true};
/// This becomes true once the player has been asked about a hint, and has taken it.
inline constexpr Setting<bool> assistance_known_setting{"assistance_known"};

inline Confirmation hint_question() {
    return {"Take a hint?", std::string{stars_rule}, "Go Ahead", "Not Yet"};
}
/// This is asked before the review of a win that left the answer still to be found.
inline Confirmation review_question() {
    return {"See the review?",
            "It shows a perfect game, so another try at this puzzle can earn only two stars.",
            "Go Ahead", "Not Yet"};
}

inline Confirmation comparison_question() {
    return {"See your friend's game?",
            "It is perfect, so another try at this puzzle can earn only two stars.", "Go Ahead",
            "Not Yet"};
}

/// Holds everything that a view may use. The objects that it refers to outlive the views.
struct Services {
    const GameList& games;
    platform::Host& host;
    platform::Jobs& jobs;
    Settings& settings;
    saves::GameLog& log;
    saves::MyPuzzles& my_puzzles;
    saves::StoreClient& store;
    std::vector<ShellRequest>& requests;
    std::string& picture_folder;  ///< The next dialog for a picture's file starts here.

    void request(ShellRequest wanted) const { requests.push_back(std::move(wanted)); }
    void confirm(Confirmation confirmation, std::function<void()> on_yes) const {
        request(Show{make_confirmation_dialog(std::move(confirmation), std::move(on_yes))});
    }
    /// Runs `help`, which is anything that can cost a star. Until the player has agreed once, it
    /// asks the question first.
    void with_assistance(const Confirmation& question, const std::function<void()>& help) const {
        if (settings[assistance_known_setting]) return help();
        confirm(question, [&known = settings, help] {
            known.set(assistance_known_setting, true);
            help();
        });
    }
    /// Returns the words that suit the player's device.
    std::string_view for_device(std::string_view finger, std::string_view mouse) const {
        return host.display().touch ? finger : mouse;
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
