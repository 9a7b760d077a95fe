#pragma once

#include "games/paint/files/levels.hpp"
#include "games/paint/rules/rules.hpp"
#include "view/services.hpp"

namespace parlour::ui {

/// What one of Quick Colour's screens leaves for another, which takes it when it is next shown.
struct PaintMailbox {
    std::optional<picture::Picture> to_edit;  ///< For the Studio.
    bool browse = false;                      ///< Opens the levels over the game.
    std::vector<paint::Board> level_boards;   ///< Once they have been read.
    std::string folder;                       ///< Of the last file, for the next file dialog.
};

inline void edit_in_studio(const Services& services, PaintMailbox& mailbox,
                           picture::Picture picture) {
    mailbox.to_edit = std::move(picture);
    services.request(ShowMode{paint::studio_kind});
}

}  // namespace parlour::ui
