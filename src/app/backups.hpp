#pragma once

#include "app/file_saver.hpp"
#include "saves/backup.hpp"
#include "view/file_chooser.hpp"
#include "view/frame_content.hpp"
#include "view/services.hpp"

namespace parlour::ui {

/// Back Up and Restore, for the Settings page.
class Backups {
public:
    /// `on_restored` is given all that the saves then hold.
    Backups(const Services& services, std::function<void(saves::StoredProgress)> on_restored)
        : services_(services), on_restored_(std::move(on_restored)) {}

    void draw(Ui& ui);
    void restore(const std::string& file);

private:
    void back_up();

    void choose_backup();
    void report(const Error& error);

    Services services_;
    std::function<void(saves::StoredProgress)> on_restored_;
    FileSaver saver_{services_, "Backed up to",
                     [this](Message message) { status_ = std::move(message); }};
    platform::Job backup_job_;
    platform::Job restore_job_;  ///< Apart, so that no other button can cancel its reply.
    FileChooser chooser_{services_};
    bool asks_for_path_ = false;
    Message status_;
    std::string scrolled_to_status_;
};

}  // namespace parlour::ui
