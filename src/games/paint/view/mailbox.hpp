#pragma once

#include "games/paint/files/levels.hpp"
#include "games/paint/rules/rules.hpp"
#include "view/services.hpp"

namespace parlour::ui {

/// Quick Colour's screens share this state. One screen leaves a request here, and another takes it
/// when it is next shown.
struct PaintMailbox {
    std::optional<picture::Picture> to_edit;  ///< The Studio opens this picture.
    bool browse = false;                     ///< If true, the Match screen opens the level browser.
    std::vector<paint::Board> level_boards;  ///< This is empty until the levels have been read.
    std::string folder;  ///< The next file dialog starts in the last file's folder.
};

inline void edit_in_studio(const Services& services, PaintMailbox& mailbox,
                           picture::Picture picture) {
    mailbox.to_edit = std::move(picture);
    services.request(ShowMode{paint::studio_kind});
}

}  // namespace parlour::ui
