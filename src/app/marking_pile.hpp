#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/class_desk.hpp"
#include "view/file_chooser.hpp"

namespace parlour::ui {

/// Holds the hand-ins that a teacher has dropped, chosen or pasted, and shows their marks.
class MarkingPile {
public:
    explicit MarkingPile(ClassDesk& desk) : desk_(desk), services_(desk.services()) {}

    /// A file that is on the pile already is read again.
    void add_files(const std::vector<std::string>& files);
    void add_text(std::string text);
    void draw(Ui& ui);

private:
    void mark();
    void draw_add_controls(Ui& ui);
    void draw_marks(Ui& ui, const classroom::MarkingResult& marked);

    ClassDesk& desk_;
    const Services& services_;
    classroom::MarkClass pile_;
    std::optional<classroom::MarkingResult> marked_;
    platform::Job marking_;
    FileChooser chooser_{services_};
};

}  // namespace parlour::ui
