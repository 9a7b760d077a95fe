#pragma once

#include <functional>
#include <optional>
#include <string>

#include "platform/host_jobs.hpp"
#include "view/services.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {

/// Asks the player which file to open or to save. It uses the system's file dialog, and offers a
/// field for a path where there is no such dialog or where it has failed.
class FileChooser {
public:
    /// Exactly one of these is called for each `show_dialog`. The last two may be left out.
    struct Callbacks {
        std::function<void(const std::string& file)> chosen;
        std::function<void()> no_dialog;
        std::function<void()> cancelled;
    };

    explicit FileChooser(const Services& services) : host_(services.host), jobs_(services.jobs) {}

    bool has_dialog() const { return dialog_error_.empty() && host_.can_choose_files(); }
    bool dialog_is_open() const { return dialog_.running(); }
    /// Says why the dialog failed. It is empty unless that has happened.
    const std::string& dialog_error() const { return dialog_error_; }

    /// With no `start`, the dialog opens in the folder where a typed name would be looked for.
    void show_dialog(platform::ChooseFile request, const Callbacks& callbacks);
    void close_dialog() { dialog_.cancel(); }

    /// Draws the field for a path, with any reason why the dialog failed, and returns the file that
    /// the player submits there.
    std::optional<std::string> draw_path_field(Ui& ui, std::string_view name,
                                               std::string_view example, const FieldButton& submit);
    TextField& path() { return path_; }

private:
    platform::Host& host_;
    platform::Jobs& jobs_;
    platform::Job dialog_;
    std::string dialog_error_;
    TextField path_;
};

/// Returns the question to ask before a file is overwritten.
Confirmation confirmation_to_replace(const std::string& file);

/// A page is never told whether a download was saved, declined or blocked, so this claims no more.
std::string offered_as_download(const std::string& file);

}  // namespace parlour::ui
