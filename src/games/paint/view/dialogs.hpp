#pragma once

#include "games/paint/view/mailbox.hpp"

/// The dialogs that bring pictures in, mix their paints and take them out.
namespace parlour::ui {

/// Reads the file, or asks for one, and shows its preview.
std::unique_ptr<Dialog> make_open_dialog(const Services& services, PaintMailbox& mailbox,
                                         const std::optional<std::string>& file);
std::unique_ptr<Dialog> make_export_dialog(const Services& services, PaintMailbox& mailbox,
                                           picture::Picture picture);
/// Renames, deletes or passes on one of My puzzles.
std::unique_ptr<Dialog> make_my_puzzle_dialog(const Services& services, PaintMailbox& mailbox,
                                              std::int64_t id, picture::Picture picture);

/// Is given the picture with its new palette, and the paint to take in hand.
using PaintMixed = std::function<void(const paint::Board&, paint::Paint)>;
std::unique_ptr<Dialog> make_add_paint_dialog(const paint::Board& board, PaintMixed on_done);
/// Changes or removes any paint but the ground.
std::unique_ptr<Dialog> make_edit_paint_dialog(const paint::Board& board, paint::Paint paint,
                                               PaintMixed on_done);

}  // namespace parlour::ui
