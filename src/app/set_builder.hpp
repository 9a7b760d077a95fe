#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/class_desk.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {

/// Edits a teacher's draft set, which is kept in the settings.
class SetBuilder {
public:
    explicit SetBuilder(ClassDesk& desk) : desk_(desk), services_(desk.services()) {}

    /// Reports success on the status line, and failure in the warning strip.
    void add(const GameRecord& puzzle);
    /// Call this when the settings may have been replaced.
    void refresh() { stale_ = true; }
    void draw(Ui& ui);

private:
    void load();
    void save_draft();
    void clear();
    /// Takes the typed title, unless the set would then have no code.
    void retitle();

    void draw_item(Ui& ui, int index);
    void draw_add_controls(Ui& ui);
    void draw_share_controls(Ui& ui);

    ClassDesk& desk_;
    const Services& services_;
    bool stale_ = true;
    classroom::PuzzleSet set_;
    /// `save_draft` derives `code_` and `tasks_` from `set_`.
    std::string code_;
    std::vector<std::pair<const GameModule*, std::string>> tasks_;
    TextField title_;
    TextField typed_code_;
    TextField names_;
    std::vector<platform::Job> can_vary_jobs_;
};

}  // namespace parlour::ui
