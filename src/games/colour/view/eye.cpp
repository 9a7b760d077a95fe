#include "games/colour/solver/eye.hpp"
#include "base/perception.hpp"
#include "games/colour/view/guess_charts.hpp"
#include "games/colour/view/screens.hpp"
#include "widgets/chart.hpp"

namespace parlour::ui {
namespace {

class EyeView final : public Activity {
public:
    using Activity::Activity;

    void prepare() override {
        const saves::GameLog& log = services().log;
        if (std::exchange(revision_, log.revision()) != log.revision())
            recent_ = colour::find_blind_guesses(log.records());
    }

    std::string subtitle() const override { return "Your eye"; }
    std::vector<Score> scores() const override {
        return {counted(std::ssize(recent_), "Blind guess", "Blind guesses")};
    }
    std::vector<Action> actions() override { return {}; }
    Help help() const override {
        return {{"Blind guesses show how your eye reads RGB.",
                 "They are one shots, and first guesses in Classic.",
                 "A bias shows once it is too steady to be chance."}};
    }

    void draw_board(Ui& ui, Rect area) override {
        Rect bias =
            titled_card(ui, area.cut_top((ui.compact() ? 15 : 19) * unit, unit), "Your bias");
        for (const Channel channel : all_channels)
            draw_bias(ui, bias.row(static_cast<int>(channel), 3, unit / 2), channel);

        const Rect trend =
            titled_card(ui, area, "How far off you were, over time: lower is better");
        if (recent_.empty()) {
            ui.paint.text(trend, "Play a one-shot round to start the chart.",
                          {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});
            return;
        }
        Series errors{.colour = ui.theme.accent};
        for (const auto& [guess, secret] : recent_)
            errors.values.push_back(static_cast<float>(delta_e(guess, secret)));
        draw_line_chart(ui, trend, {{errors}, 10});
    }

    void draw_side(Ui& ui) override {
        muted_text(ui,
                   "Guesses from memory, and guesses with the sliders untouched, do not count.");
        heading(ui, "Latest blind guesses");

        if (recent_.empty()) muted_text(ui, "None yet.");
        for (std::size_t back = 1; back <= std::min<std::size_t>(recent_.size(), 12); ++back) {
            const auto& [guess, secret] = recent_[recent_.size() - back];
            draw_guess_row(ui, static_cast<int>(back), guess, secret);
        }
    }

private:
    Message status() const override { return {describe_bias(recent_)}; }

    void draw_bias(Ui& ui, Rect row, Channel channel) const {
        constexpr float widest = 64;
        const colour::Bias bias = bias_of(recent_, channel);
        ui.paint.text(row.cut_left((ui.compact() ? 7 : 8) * unit), name_of(channel),
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        const std::string verdict =
            bias.is_significant
                ? fmt::format("{:.0f} too {}", std::abs(bias.mean), bias.mean > 0 ? "high" : "low")
                : "Not clear yet";
        ui.paint.text(
            ui.compact() ? row.cut_right(11 * unit, unit) : row.cut_right(13 * unit, 2 * unit),
            verdict, {bias.is_significant ? ui.theme.text : ui.theme.muted, TextSize::Small});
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
    int revision_ = 0;
};

}  // namespace

std::unique_ptr<Activity> make_eye_view(const Services& services) {
    return std::make_unique<EyeView>(services);
}

}  // namespace parlour::ui
