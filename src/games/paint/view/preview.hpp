#pragma once

#include "games/paint/view/dialogs.hpp"
#include "games/paint/view/par_watch.hpp"

namespace parlour::ui {

/// The preview shows a picture beside the puzzle that it makes, with the options for converting it.
class Preview {
public:
    Preview(const Services& services, std::string name, picture::Readings readings);

    /// Returns true if the player asks for another file.
    bool draw(Ui& ui);

private:
    const picture::Source& source() const { return readings_.in(colours_); }
    void use_colours(picture::Colours colours);
    void refit();
    void draw_paint_choices(Ui& ui);
    Message caption() const;
    /// Says how saving went, once the player has asked for it.
    Message saving() const;
    void draw_original(Ui& ui, Rect room);
    void draw_choices(Ui& ui);
    void draw_pictures(Ui& ui, Rect area);
    void draw_par(Ui& ui) const;
    /// Returns true if the player asks for another file.
    bool draw_buttons(Ui& ui);
    void draw_play(Ui& ui);
    bool ready() const;

    Services services_;
    std::string name_;
    picture::Readings readings_;
    picture::Colours colours_ = picture::Colours::Own;
    std::shared_ptr<const Image> original_;
    std::optional<std::string> colours_lost_;
    picture::FitOptions options_;
    std::optional<picture::FitOptions> fitted_for_;
    platform::Job fitting_;
    std::optional<paint::Board> board_;
    ParWatch par_;
    std::optional<std::string> saved_as_;
    bool copied_ = false;
    bool play_when_fitted_ = false;
};

}  // namespace parlour::ui
