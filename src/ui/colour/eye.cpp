#include "base/perception.hpp"
#include "ui/colour/parts.hpp"
#include "ui/colour/views.hpp"
#include "ui/kit/chart.hpp"

namespace parlour::ui {
namespace {

class EyeActivity final : public Activity {
public:
    explicit EyeActivity(const History& history) : history_(history) {}

    std::string subtitle() const override { return "Your eye"; }
    std::vector<Score> scores() const override {
        return {{"Blind guesses", std::to_string(recent().size())}};
    }
    std::vector<Action> actions() override { return {}; }
    Help help() const override {
        return {{"Blind guesses show how your eye reads RGB.",
                 "They are one shots, and first guesses in Classic.",
                 "A bias shows once it is too steady to be chance."}};
    }

    void draw_board(Ui& ui, Rect area) override {
        Rect bias = card(ui, area.cut_top(19 * unit, unit), "Your bias");
        for (const Channel channel : all_channels)
            draw_bias(ui, bias.row(static_cast<int>(channel), 3, unit / 2), channel);

        const Rect trend = card(ui, area, "Your error over time, in ΔE: lower is better");
        if (recent().empty()) {
            ui.paint.text(trend, "Play a one-shot round to start the chart.",
                          {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});
            return;
        }
        Series errors{.colour = ui.theme.accent};
        for (const auto& [guess, secret] : recent())
            errors.values.push_back(static_cast<float>(delta_e(guess, secret)));
        draw_line_chart(ui, trend, {{errors}, 10});
    }

    void draw_side(Ui& ui, Rect& column) override {
        remark(ui, column,
               "Guesses from memory, and guesses with the sliders untouched, do not count.");
        heading(ui, column, "Latest blind guesses");
        const std::vector<colour::BlindGuess> log = recent();
        if (log.empty()) remark(ui, column, "None yet.");
        for (std::size_t back = 1; back <= std::min<std::size_t>(log.size(), 12); ++back) {
            const auto& [guess, secret] = log[log.size() - back];
            draw_guess_row(ui, column, static_cast<int>(back), guess, secret);
        }
    }

private:
    std::vector<colour::BlindGuess> recent() const { return history_.blind_guesses(); }
    Message status() const override { return {describe_bias(recent())}; }

    void draw_bias(Ui& ui, Rect row, Channel channel) const {
        constexpr float widest = 64;
        const colour::Bias bias = bias_of(recent(), channel);
        ui.paint.text(row.cut_left(8 * unit), name_of(channel),
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        const std::string verdict =
            bias.supported
                ? fmt::format("{:.0f} too {}", std::abs(bias.mean), bias.mean > 0 ? "high" : "low")
                : "Not clear yet";
        ui.paint.text(row.cut_right(13 * unit, 2 * unit), verdict,
                      {bias.supported ? ui.theme.text : ui.theme.muted, TextSize::Small});
        const Rect track = row.centred(row.width, 1.5F * unit);
        ui.paint.fill(track, ui.theme.control, 3);
        const float reach =
            bias.supported ? std::clamp(static_cast<float>(bias.mean) / widest, -1.0F, 1.0F) / 2
                           : 0;
        ui.paint.fill(track.part(0.5F + std::min(reach, 0.0F), 0, std::abs(reach), 1),
                      ink_of(channel, ui));
        ui.paint.fill(track.centred(2, 2.5F * unit), ui.theme.muted);
    }

    const History& history_;
};

}  // namespace

std::unique_ptr<Activity> make_eye_activity(const History& history) {
    return std::make_unique<EyeActivity>(history);
}

}  // namespace parlour::ui
