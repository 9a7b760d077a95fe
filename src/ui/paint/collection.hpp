#pragma once

#include <variant>

#include "picture/levels.hpp"
#include "ui/services.hpp"

namespace parlour::ui {

struct LevelChoice {
    int index = 0;
    bool operator==(const LevelChoice&) const = default;
};
struct ClassicChoice {
    int index = 0;
    bool operator==(const ClassicChoice&) const = default;
};
struct GeneratedChoice {
    int par = 0;
    bool operator==(const GeneratedChoice&) const = default;
};
/// From a file, a code or the studio.
struct OwnPicture {
    bool operator==(const OwnPicture&) const = default;
};
using PictureChoice = std::variant<OwnPicture, LevelChoice, ClassicChoice, GeneratedChoice>;

/// The pictures that there are to play, and the stars won on them.
class Collection {
public:
    explicit Collection(const Services& services) : services_(services) {}

    /// Empty for the first moments after it is first called, while they are decoded.
    const std::vector<picture::Level>& levels() {
        if (!loading_)
            loading_ = services_.background.start<std::vector<picture::Level>>(
                [](const std::stop_token&, const auto& report) { report(picture::levels()); });
        if (auto loaded = loading_->take()) levels_ = std::move(*loaded);
        return levels_;
    }
    static const std::vector<picture::Picture>& classics() {
        // Decoded once, before the window opens, and not again for each review's own panel.
        static const std::vector<picture::Picture> pictures = picture::classic_targets();
        return pictures;
    }

    int stars_on(const paint::Board& target) const { return services_.history.stars_on(target); }
    const Services& services() const { return services_; }

private:
    Services services_;
    std::optional<platform::Job<std::vector<picture::Level>>> loading_;
    std::vector<picture::Level> levels_;
};

}  // namespace parlour::ui
