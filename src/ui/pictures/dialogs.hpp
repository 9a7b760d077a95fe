#pragma once

#include <filesystem>
#include <memory>

#include "ui/kit/ui.hpp"
#include "ui/services.hpp"

/// The dialogs that bring pictures in and take them out. `folder` is where the file chooser starts
/// and is left, and outlives the dialog.
namespace parlour::ui {

class PictureDialog {
public:
    virtual ~PictureDialog() = default;
    /// False once it has been closed. Leaving an errand closes it too.
    virtual bool draw(Ui& ui, Rect window) = 0;
};

/// Reads the file, or asks for one, and shows its preview.
std::unique_ptr<PictureDialog> make_open_dialog(const Services& services,
                                                std::filesystem::path& folder,
                                                const std::optional<std::filesystem::path>& file);
std::unique_ptr<PictureDialog> make_export_dialog(const Services& services,
                                                  std::filesystem::path& folder,
                                                  picture::Picture picture);
/// Renames, deletes or passes on one of My puzzles.
std::unique_ptr<PictureDialog> make_own_puzzle_dialog(const Services& services, std::int64_t id);

}  // namespace parlour::ui
