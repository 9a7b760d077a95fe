#pragma once

#include "view/services.hpp"

namespace parlour::ui {

/// Says, in a sentence or two, how long the saves will last.
std::string_view how_safe(const Services& services);

/// This is a card on Today, for a player whose progress is at risk, or was left in the browser. It
/// has the one step to take, and is shown in only one visit.
class StorageAdvice {
public:
    void prepare(const Services& services);
    void draw(Ui& ui, const Services& services);

private:
    enum class Subject { None, AtRisk, LeftBehind };

    Subject subject_ = Subject::None;
};

}  // namespace parlour::ui
