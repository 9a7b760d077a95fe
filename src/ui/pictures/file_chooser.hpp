#pragma once

#include "platform/background.hpp"
#include "platform/folders.hpp"
#include "ui/kit/ui.hpp"

namespace parlour::ui {

/// A folder's contents to click through. They are read in the background.
class FileChooser {
public:
    FileChooser(platform::Background& background, std::filesystem::path& folder);

    /// Gives the name of a file that was picked.
    std::optional<std::string> draw(Ui& ui, Rect area);

    const std::filesystem::path& folder() const { return folder_; }
    void go_to(std::filesystem::path folder);

private:
    struct Listing {
        std::vector<std::filesystem::path> places;
        Result<std::vector<platform::FolderEntry>> entries;
    };

    std::optional<std::filesystem::path> draw_places(Ui& ui, Rect row) const;
    /// Gives the entry that was picked.
    const platform::FolderEntry* draw_entries(Ui& ui, Rect area);
    void take_keys(Ui& ui, int count);

    platform::Background& background_;
    std::filesystem::path& folder_;
    std::optional<platform::Job<Listing>> reading_;
    Listing listing_;
    int cursor_ = 0;
};

}  // namespace parlour::ui
