#pragma once

#include "app/backups.hpp"
#include "view/screen.hpp"

namespace parlour::ui {

class SettingsPage final : public Page {
public:
    /// `on_restored` is passed everything that the store holds after a backup is restored.
    SettingsPage(const Services& services, std::function<void(saves::StoredProgress)> on_restored)
        : Page(services), backups(services, std::move(on_restored)) {}

    std::string title() const override { return "Settings"; }
    std::string address() const override { return "settings"; }
    void draw(Ui& ui) override;

    Backups backups;
};

}  // namespace parlour::ui
