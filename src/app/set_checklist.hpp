#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/class_desk.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {

/// A student's side of a set: their name, its puzzles as a checklist, and handing in. The set and
/// the name are kept in the settings.
class SetChecklist {
public:
    explicit SetChecklist(ClassDesk& desk) : desk_(desk), services_(desk.services()) {}

    /// Says why, if that is no set's code.
    void open(std::string_view code, const std::string& name = "");
    /// Call when it is about to come on show.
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
    /// As it stands for this set. Where each has their own puzzles, the field is only an offer
    /// until it is confirmed.
    std::string name_;
    TextField typed_name_;
    TextField typed_code_;
    std::vector<classroom::StudentPuzzle> puzzles_;
    std::vector<SavedGame> stored_games_;
    platform::Job loading_;
};

}  // namespace parlour::ui
