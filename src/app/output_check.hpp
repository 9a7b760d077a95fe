#pragma once

#include "app/deal_form.hpp"
#include "classroom/output_jobs.hpp"
#include "view/file_chooser.hpp"

namespace parlour::ui {

/// Lets a student paste what their program printed, and shows the verdict of `parlour check`.
class OutputCheck {
public:
    explicit OutputCheck(const Services& services);

    void take_text(std::string text);
    void take_file(const std::string& file);
    void draw(Ui& ui);

private:
    const GameModule& game() const { return *games_[chosen_]; }
    void judge();
    void draw_verdict(Ui& ui) const;
    void draw_output(Ui& ui) const;

    const Services& services_;
    std::vector<const GameModule*> games_;
    int chosen_ = 0;
    FlagFields fields_;
    bool was_unclear_ = false;
    std::optional<std::string> output_;
    /// An error says why the output could not be judged at all.
    std::optional<Result<Verdict>> verdict_;
    platform::Job reading_;
    platform::Job judging_;
    FileChooser chooser_{services_};
};

}  // namespace parlour::ui
