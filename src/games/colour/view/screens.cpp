#include "games/colour/view/screens.hpp"
#include "games/colour/solver/eye.hpp"

namespace parlour::ui {
namespace {

void draw_colour_emblem(const Painter& paint, Rect square) {
    const Rgb secret = rgb(0x7A4FD6);
    paint.fill(square, secret, square.width / 10);
    paint.fill(square.inset(square.width / 5), rgb(0xF08BC0));
    paint.fill(square.inset(square.width * 2 / 5), secret);
}

class ColourPanel final : public Panel {
public:
    explicit ColourPanel(const Services& services) : log_(services.log) {
        add(colour::guess_kind, "Game", make_guess_view(services));
        add(colour::one_shot_kind, "One shot", make_one_shot_view(services));
        add("eye", "Eye", make_eye_view(services));
    }

    std::string progress_remark() override {
        if (std::exchange(revision_, log_.revision()) != log_.revision())
            bias_ = describe_bias(colour::find_blind_guesses(log_.records()));
        return bias_;
    }

private:
    const saves::GameLog& log_;
    int revision_ = 0;
    std::string bias_;
};

std::unique_ptr<Panel> make_colour_panel(const Services& services) {
    return std::make_unique<ColourPanel>(services);
}

}  // namespace

const GameViews colour_views{draw_colour_emblem, make_colour_panel, make_colour_workbench};

}  // namespace parlour::ui
