#include "games/colour/solver/eye.hpp"
#include "base/perception.hpp"
#include "games/colour/view/guess_charts.hpp"
#include "games/colour/view/screens.hpp"
#include "widgets/chart.hpp"

namespace parlour::ui {
namespace {

class EyePage final : public Page {
public:
    explicit EyePage(const Services& services)
        : Page(services), recent_(colour::find_blind_guesses(services.log.records())) {}

    std::string title() const override { return "Your eye"; }
    std::vector<Score> scores() const override {
        return {counted(std::ssize(recent_), "Blind guess", "Blind guesses")};
    }

    void draw(Ui& ui) override {
        wrapped_text(ui, describe_bias(recent_), {ui.theme.text});
        muted_text(ui,
                   "A blind guess is one that you made before seeing your mix: a one shot, or a "
                   "first guess with no ring.");
        const Rect bias = titled_card(ui, ui.reserve(17 * unit), "Your bias");
        for (const Channel channel : all_channels)
            draw_bias(ui, bias.row(static_cast<int>(channel), 3, unit / 2), channel);

        Series errors{.colour = ui.theme.accent};
        for (const auto& [guess, secret] : recent_)
            errors.values.push_back(static_cast<float>(delta_e(guess, secret)));
        draw_line_chart(ui,
                        titled_card(ui, ui.reserve(28 * unit),
                                    "How far off you were, over time: lower is better"),
                        {{errors}, 10});

        heading(ui, "Latest blind guesses");
        for (std::size_t back = 1; back <= std::min<std::size_t>(recent_.size(), 12); ++back) {
            const auto& [guess, secret] = recent_[recent_.size() - back];
            draw_guess_row(ui, static_cast<int>(back), guess, secret);
        }
    }

private:
    void draw_bias(Ui& ui, Rect row, Channel channel) const {
        constexpr float widest = 64;
        const colour::Bias bias = bias_of(recent_, channel);

        const std::string verdict =
            bias.is_significant
                ? fmt::format("{:.0f} too {}", std::abs(bias.mean), bias.mean > 0 ? "high" : "low")
                : "Not clear yet";
        row = between_words(
            ui, row, channel_label(ui, channel),
            {verdict,
             11 * unit,
             {bias.is_significant ? ui.theme.text : ui.theme.muted, TextSize::Small}});
        const Rect track = row.centred(row.width, 1.5F * unit);
        ui.paint.fill(track, ui.theme.control, 3);
        const float reach =
            bias.is_significant
                ? std::clamp(static_cast<float>(bias.mean) / widest, -1.0F, 1.0F) / 2
                : 0;
        ui.paint.fill(track.part(0.5F + std::min(reach, 0.0F), 0, std::abs(reach), 1),
                      ink_of(channel, ui));
        ui.paint.fill(track.centred(2, 2.5F * unit), ui.theme.muted);
    }

    std::vector<colour::BlindGuess> recent_;
};

}  // namespace

std::unique_ptr<Page> make_eye_page(const Services& services) {
    return std::make_unique<EyePage>(services);
}

}  // namespace parlour::ui
