#pragma once

#include "games/paint/view/mailbox.hpp"

/// These dialogs import and export pictures, and edit their paints.
namespace parlour::ui {

/// The dialog reads the file, or asks for one, and shows its preview.
std::unique_ptr<Dialog> make_open_dialog(const Services& services, PaintMailbox& mailbox,
                                         const std::optional<std::string>& file);
std::unique_ptr<Dialog> make_export_dialog(const Services& services, PaintMailbox& mailbox,
                                           picture::Picture picture);
/// The dialog renames, deletes, edits, shares or exports one of My puzzles.
std::unique_ptr<Dialog> make_my_puzzle_dialog(const Services& services, PaintMailbox& mailbox,
                                              std::int64_t id, picture::Picture picture);

/// This callback receives the picture with its new palette, and the paint to take in hand.
using PaintMixed = std::function<void(const paint::Board&, paint::Paint)>;
std::unique_ptr<Dialog> make_add_paint_dialog(const paint::Board& board, PaintMixed on_done);
/// The dialog changes or removes a paint, which must not be the ground.
std::unique_ptr<Dialog> make_edit_paint_dialog(const paint::Board& board, paint::Paint paint,
                                               PaintMixed on_done);

}  // namespace parlour::ui
