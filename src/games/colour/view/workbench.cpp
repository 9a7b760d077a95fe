#include "base/colour_names.hpp"
#include "base/perception.hpp"
#include "base/text.hpp"
#include "games/colour/view/jobs.hpp"
#include "games/colour/view/screens.hpp"

namespace parlour::ui {
namespace {

class ColourWorkbench final : public Workbench {
public:
    /// Only the closeness is taken from the game in play, so that its secret is not given away.
    ColourWorkbench(const Services& services, colour::Closeness closeness)
        : services_(services), puzzle_{rgb(0xD9662B), closeness} {
        chart();
    }

    void draw(Ui& ui) override {
        if (choose(ui, "level", "Win at",
                   {closeness_names[0], closeness_names[1], closeness_names[2]}, puzzle_.closeness,
                   bench_row(ui, "Win at")))
            chart();
        choose(ui, "secret", "Secret", {"By hand", "At random"}, at_random_,
               bench_row(ui, "Secret"));
        if (at_random_)
            return muted_text(ui,
                              "The secret will be a surprise, so the game can earn three stars.");
        for (const Channel channel : all_channels) {
            int value = puzzle_.secret[channel];
            if (!bench_slider(ui, {"channel", static_cast<int>(channel)},
                              fmt::format("Its {}", lower_case(name_of(channel))), value, {0, 255}))
                continue;
            puzzle_.secret[channel] = static_cast<std::uint8_t>(value);
            varied_ = channel;
            chart();
        }
        const Rect swatch = ui.reserve(9 * unit, 1.5F * unit);
        ui.paint.fill(swatch, puzzle_.secret, corner);
        ui.paint.text(swatch,
                      fmt::format("{}, nearest to {}", to_hex(puzzle_.secret),
                                  nearest_css_name(puzzle_.secret)),
                      {readable_on(puzzle_.secret), TextSize::Small, Weight::Bold, Align::Centre});
        draw_vision(ui);
        if (guesses_.empty()) return;
        stat_row(ui, "Halving each range finds it in",
                 count_of(guesses_.at(puzzle_.secret[varied_]), "guess", "guesses"));
        ui.gap(unit);
        const std::string across = lower_case(name_of(varied_));
        bench_plot(ui, "guesses",
                   {fmt::format("Its guesses, for any {}", across),
                    {guesses_.begin(), guesses_.end()},
                    across,
                    puzzle_.secret[varied_],
                    9});
    }

    Result<GameRecord> game(Random random) const override {
        const GameRecord game = unplayed<colour::Rules>(
            at_random_ ? colour::random_puzzle(random, puzzle_.closeness) : puzzle_);
        return at_random_ ? game : helped(game);
    }

private:
    void chart() {
        charting_ = services_.jobs.start(
            colour::ChartSearch{puzzle_, varied_},
            [this](std::vector<int> guesses) { guesses_ = std::move(guesses); });
    }

    void draw_vision(Ui& ui) const {
        heading(ui, "As colour-blind players see it");
        constexpr std::array names{"Protanopia", "Deuteranopia", "Tritanopia"};
        const Rect row = ui.reserve(8 * unit);
        for (const Dichromacy eyes : {Dichromacy::Protan, Dichromacy::Deutan, Dichromacy::Tritan}) {
            const auto index = static_cast<int>(eyes);
            Rect cell = row.column(index, 3, unit);
            const Rgb seen = as_seen_with(eyes, puzzle_.secret);
            ui.paint.text(cell.cut_bottom(2.5F * unit), names.at(index),
                          {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
            ui.paint.fill(cell, seen, corner / 2);
            ui.paint.add_to_scene(Role::Area, cell, names.at(index), {to_hex(seen)});
        }
    }

    Services services_;

    colour::Puzzle puzzle_;
    bool at_random_ = false;
    Channel varied_ = Channel::Red;
    platform::Job charting_;
    std::vector<int> guesses_;
};

}  // namespace

std::unique_ptr<Workbench> make_colour_workbench(const Services& services, std::string_view code) {
    return std::make_unique<ColourWorkbench>(
        services, decode<colour::Rules>(code).value_or(colour::Puzzle{}).closeness);
}

}  // namespace parlour::ui
