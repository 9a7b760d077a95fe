#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/class_desk.hpp"
#include "view/file_chooser.hpp"

namespace parlour::ui {

/// Holds the hand-ins that a teacher has dropped, chosen or pasted, and shows their marks. The
/// pile is kept in the settings, so that a reload does not lose it.
class MarkingPile {
public:
    explicit MarkingPile(ClassDesk& desk) : desk_(desk), services_(desk.services()) {}

    void add_files(const std::vector<std::string>& files);
    void add_text(std::string_view text);
    /// Call this when the settings may have been replaced.
    void refresh() { stale_ = true; }
    void draw(Ui& ui);

private:
    void add(const std::vector<classroom::Submission>& submissions);
    void mark();
    void clear();
    void draw_add_controls(Ui& ui);
    void draw_marks(Ui& ui, const classroom::MarkingResult& marked);

    ClassDesk& desk_;
    const Services& services_;
    bool stale_ = true;
    std::vector<platform::Job> reading_;
    std::optional<classroom::MarkingResult> marked_;
    bool shows_all_problems_ = false;
    bool shows_all_notes_ = false;
    platform::Job marking_;
    FileChooser chooser_{services_};
};

}  // namespace parlour::ui
