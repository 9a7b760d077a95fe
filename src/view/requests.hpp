#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "engine/deal.hpp"
#include "view/layer.hpp"

/// Nothing changes what is on screen except by one of these requests to the shell.
namespace parlour::ui {

/// The first three are the places, one of which is always at the bottom of the stack.
enum class Place { Today, Games, Teach, Class, Progress, Settings };

struct GoTo {
    Place place = Place::Today;
};
/// Goes to the page of a day's puzzles.
struct ShowDay {
    Date date;
};
/// Opens what may follow the # of a link: a page, a game, a puzzle's code or a set's.
struct OpenAddress {
    std::string address;
};
/// Puts a screen or a dialog on top of the stack.
struct Show {
    std::shared_ptr<Layer> layer;
    const GameModule* game = nullptr;  ///< If this is null, it is the game that is on screen.
};
/// Takes a layer off the stack, with all that lies on it.
struct Close {
    const Layer* layer = nullptr;
};
struct CloseDialog {};
/// Closes whatever is on top.
struct GoBack {};

/// Opens the game, or one of the same puzzle that is under way.
struct OpenGame {
    GameRecord game;
    std::string friends_code;  ///< If a friend sent a game of the puzzle, this is its code.
};
/// Reviews a finished game, without disturbing any game in play.
struct ReviewGame {
    GameRecord game;
};
struct FreePlay {
    std::string_view kind;
    bool keeps_focus = false;  ///< The mode switch sets this, so that it keeps the focus.
    std::function<void(PlayView&)> then;  ///< If set, this is given the view once it is shown.
};
struct ShowLevels {
    const GameModule* game = nullptr;
};
struct ToggleWorkbench {};
struct ShowHelp {};
struct ShowCodes {
    /// This is set if the dialog opens because a code could not be read.
    std::optional<std::string> refused_code;
};
/// Makes a puzzle from a picture file. With nullopt, it asks the player for the file.
struct OpenPicture {
    std::optional<std::string> file;
};
struct Paste {
    std::string text;
};
struct EraseProgress {};
/// These go to Settings, and press its Back Up or Restore.
struct BackUpNow {};
struct RestoreNow {};

enum class ClassTab { Play, Make, Mark, Check };

struct ShowClass {
    ClassTab tab = ClassTab::Play;
};
/// Goes back to the set that is open, and asks who is playing.
struct ChangeStudent {};
struct AddToSet {
    GameRecord puzzle;
};
struct PrintPuzzle {
    std::string code;
};

/// Shows good news on the screen's message line.
struct Announce {
    std::string text;
};
/// Shows a warning in a strip across the window. An empty text takes the strip away.
struct Warn {
    std::string text;
};

/// The shell runs requests between frames, since a request may destroy the screen that made it.
using ShellRequest =
    std::variant<GoTo, ShowDay, OpenAddress, Show, Close, CloseDialog, GoBack, OpenGame, ReviewGame,
                 DealPuzzle, FreePlay, ShowLevels, ToggleWorkbench, ShowHelp, ShowCodes,
                 OpenPicture, Paste, EraseProgress, BackUpNow, RestoreNow, ShowClass, ChangeStudent,
                 AddToSet, PrintPuzzle, Announce, Warn>;

}  // namespace parlour::ui
