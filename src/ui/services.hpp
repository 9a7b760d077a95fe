#pragma once

#include "platform/background.hpp"
#include "ui/album.hpp"
#include "ui/errand.hpp"
#include "ui/history.hpp"
#include "ui/settings.hpp"

namespace parlour::ui {

/// What a panel may use. All of it outlives the panels.
struct Services {
    platform::Background& background;
    Settings& settings;
    const History& history;
    Album& album;
    std::optional<Errand>& errand;
};

}  // namespace parlour::ui
