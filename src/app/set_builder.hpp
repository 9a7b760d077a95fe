#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/class_desk.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {

/// A teacher's set in the making, which is kept in the settings.
class SetBuilder {
public:
    explicit SetBuilder(ClassDesk& desk) : desk_(desk), services_(desk.services()) {}

    /// Says how it went.
    void add(const SavedGame& puzzle);
    /// Call when the settings may have been replaced.
    void refresh() { stale_ = true; }
    /// `on_screen` has the puzzle that each game would show.
    void draw(Ui& ui, const std::vector<SavedGame>& current_puzzles);

private:
    void load();
    void save_draft();

    void draw_item(Ui& ui, int index);
    void draw_add_controls(Ui& ui, const std::vector<SavedGame>& current_puzzles);
    void draw_share_controls(Ui& ui);

    ClassDesk& desk_;
    const Services& services_;
    bool stale_ = true;
    classroom::PuzzleSet set_;
    /// These follow from the set.
    std::string code_;
    std::vector<std::pair<const GameModule*, std::string>> tasks_;
    TextField title_;
    TextField typed_code_;
    TextField names_;
    std::vector<platform::Job> can_vary_jobs_;
};

}  // namespace parlour::ui
