#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/class_desk.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {

/// Shows a student's side of a set: their name, the puzzles as a checklist, and handing in. The set
/// and the name are kept in the settings.
class SetChecklist {
public:
    explicit SetChecklist(ClassDesk& desk) : desk_(desk), services_(desk.services()) {}

    /// Shows an error on the status line if `code` is not a set's code.
    void open(std::string_view code, const std::string& name = "");
    /// Call this before the checklist comes on screen.
    void refresh() { stale_ = true; }
    void draw(Ui& ui);

private:
    void load();
    void look_up_games();
    void confirm_name();
    bool has_name() const { return !name_.empty(); }
    std::string hand_in() const;

    void draw_code_field(Ui& ui);
    void draw_name(Ui& ui);
    void draw_puzzle(Ui& ui, int index);
    void draw_hand_in_controls(Ui& ui);

    ClassDesk& desk_;
    const Services& services_;
    bool stale_ = true;
    std::string code_;
    std::optional<classroom::PuzzleSet> set_;
    /// This is the name that was confirmed for this set, or is empty. Where each student has their
    /// own puzzles, `typed_name_` is only a suggestion until it is confirmed.
    std::string name_;
    TextField typed_name_;
    TextField typed_code_;
    std::vector<classroom::StudentPuzzle> puzzles_;
    std::vector<GameRecord> stored_games_;
    platform::Job loading_;
};

}  // namespace parlour::ui
