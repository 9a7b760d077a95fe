#pragma once

#include <variant>

#include "picture/picture.hpp"

/// What a panel or a dialog can ask of the shell, which does it in the next frame.
namespace parlour::ui {

struct ChoosePicture {};
struct BrowsePuzzles {};
struct PlayPicture {
    picture::Picture picture;
};
struct EditPicture {
    picture::Picture picture;
};
struct ExportPicture {
    picture::Picture picture;
};
struct ManageOwnPuzzle {
    std::int64_t id = 0;
};
/// Good news, for the message line.
struct Announce {
    std::string text;
};

using Errand = std::variant<ChoosePicture, BrowsePuzzles, PlayPicture, EditPicture, ExportPicture,
                            ManageOwnPuzzle, Announce>;

}  // namespace parlour::ui
