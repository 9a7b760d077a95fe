#pragma once

#include <map>
#include <variant>

#include "games/rating.hpp"
#include "picture/levels.hpp"
#include "platform/background.hpp"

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
/// The player's own file.
struct OwnPicture {
    bool operator==(const OwnPicture&) const = default;
};
using PictureChoice = std::variant<OwnPicture, LevelChoice, ClassicChoice, GeneratedChoice>;

/// The pictures that there are to play, and the stars won on them.
class Collection {
public:
    explicit Collection(platform::Background& background)
        : loading_(background.start<std::vector<picture::Level>>(
              [](const std::stop_token&, const auto& report) { report(picture::levels()); })) {}

    /// Empty for the first moments, while they are decoded.
    const std::vector<picture::Level>& levels() {
        if (auto loaded = loading_.take()) levels_ = std::move(*loaded);
        return levels_;
    }
    const std::vector<picture::Picture>& classics() const { return classics_; }

    int stars_on(const paint::Board& target) const {
        return stars_.contains(target) ? stars_.at(target) : 0;
    }
    void record(const paint::Board& target, Rating rating) {
        stars_[target] = std::max(stars_on(target), rating.stars());
    }

private:
    platform::Job<std::vector<picture::Level>> loading_;
    std::vector<picture::Level> levels_;
    std::vector<picture::Picture> classics_ = picture::classic_targets();
    std::map<paint::Board, int> stars_;
};

}  // namespace parlour::ui
