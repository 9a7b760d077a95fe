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
    /// Forgets who is playing, so that the checklist asks again.
    void change_student();
    /// Call this before the checklist comes on screen.
    void refresh() { stale_ = true; }
    void draw(Ui& ui);

private:
    /// Says how far the student has got with one puzzle.
    struct Standing {
        std::optional<GameResult> best;  ///< This is nullopt if there is no try.
        bool in_progress = false;
    };

    void load();
    void read_tries();
    void confirm_name(std::string_view typed);
    void claim_tries();

    void draw_code_field(Ui& ui);
    void draw_name_field(Ui& ui);
    void draw_student(Ui& ui);
    void draw_puzzle(Ui& ui, int index);
    void draw_hand_in_controls(Ui& ui);

    ClassDesk& desk_;
    const Services& services_;
    bool stale_ = true;
    std::string code_;
    std::optional<classroom::PuzzleSet> set_;
    std::string name_;  ///< This is empty until somebody has said that they are playing this set.
    /// This is true once the student has said that the tries with no name are not theirs.
    bool disowned_ = false;
    TextField typed_name_;
    TextField typed_code_;
    std::vector<classroom::StudentPuzzle> puzzles_;
    /// `read_tries` derives these from the log, as it was at `log_revision_`.
    std::vector<Standing> standings_;
    bool has_unclaimed_tries_ = false;
    int log_revision_ = 0;
    platform::Job loading_;
};

}  // namespace parlour::ui
