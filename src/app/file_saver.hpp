#pragma once

#include <functional>
#include <string>

#include "view/file_chooser.hpp"
#include "view/frame_content.hpp"
#include "view/services.hpp"

namespace parlour::ui {

/// Saves a file where the player chooses. With no file dialog it uses the default folder, and in a
/// browser it downloads the file.
class FileSaver {
public:
    /// `on_status` is called with each error, and after each save with `success_prefix` followed by
    /// the file's name.
    FileSaver(const Services& services, std::string_view success_prefix,
              std::function<void(Message)> on_status)
        : services_(services), success_prefix_(success_prefix), on_status_(std::move(on_status)) {}

    /// `title` is for the file dialog. `on_saved` is called only if the file is written.
    void save(const std::string& title, std::string_view name, std::string bytes,
              std::function<void()> on_saved = {});

private:
    void write(const std::string& file, const std::string& bytes, platform::IfExists if_exists);

    Services services_;
    std::string_view success_prefix_;
    std::function<void(Message)> on_status_;
    std::function<void()> on_saved_;
    platform::Job job_;
    FileChooser chooser_{services_};
};

}  // namespace parlour::ui
