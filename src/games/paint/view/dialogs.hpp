#pragma once

#include "games/paint/files/levels.hpp"
#include "games/paint/rules/rules.hpp"
#include "view/services.hpp"

/// These dialogs import and export pictures, and edit their paints.
namespace parlour::ui {

/// Opens the Studio, with the picture in place of its drawing.
void edit_in_studio(const Services& services, const picture::Picture& picture);

/// The dialog reads the file, or asks for one, and shows its preview.
std::unique_ptr<Dialog> make_open_dialog(const Services& services,
                                         const std::optional<std::string>& file);
std::unique_ptr<Dialog> make_export_dialog(const Services& services, picture::Picture picture);
/// The dialog renames, deletes, edits, shares or exports one of My puzzles.
std::unique_ptr<Dialog> make_my_puzzle_dialog(const Services& services, std::int64_t id,
                                              picture::Picture picture);

/// This callback receives the picture with its new palette, and the paint for the brush.
using PaintMixed = std::function<void(const paint::Board&, paint::Paint)>;
std::unique_ptr<Dialog> make_add_paint_dialog(const paint::Board& board, PaintMixed on_done);
/// The dialog changes or removes a paint, which must not be the ground.
std::unique_ptr<Dialog> make_edit_paint_dialog(const paint::Board& board, paint::Paint paint,
                                               PaintMixed on_done);

}  // namespace parlour::ui
