#pragma once

#include "app/file_saver.hpp"
#include "saves/backup.hpp"
#include "view/file_chooser.hpp"
#include "view/frame_content.hpp"
#include "view/services.hpp"

namespace parlour::ui {

/// Draws and runs the Back Up and Restore buttons of the Settings page.
class Backups {
public:
    /// `on_restored` is passed everything that the store holds after a restore.
    Backups(const Services& services, std::function<void(saves::StoredProgress)> on_restored)
        : services_(services), on_restored_(std::move(on_restored)) {}

    void draw(Ui& ui);
    void back_up();
    void choose_backup();
    void restore(const std::string& file);

private:
    void report(const Error& error);

    Services services_;
    std::function<void(saves::StoredProgress)> on_restored_;
    FileSaver saver_{services_, "Backed up to",
                     [this](Message message) { status_ = std::move(message); }};
    platform::Job backup_job_;
    /// A restore has its own handle, so that Back Up cannot cancel its reply.
    platform::Job restore_job_;
    FileChooser chooser_{services_};
    bool asks_for_path_ = false;
    Message status_;
    std::string scrolled_to_status_;
};

}  // namespace parlour::ui
