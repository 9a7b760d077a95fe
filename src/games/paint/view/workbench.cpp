#include "games/paint/rules/generator/generator.hpp"
#include "games/paint/view/board_view.hpp"
#include "games/paint/view/jobs.hpp"
#include "games/paint/view/screens.hpp"

namespace parlour::ui {
namespace {

class PaintWorkbench final : public Workbench {
public:
    explicit PaintWorkbench(const Services& services) : jobs_(services.jobs) { weave(); }

    void draw_outcome(Ui& ui) const override {
        const Rect preview = ui.reserve((ui.compact() ? 22 : 30) * unit);
        ui.paint.fill(preview, ui.theme.panel, corner);
        if (board_) {
            draw_thumbnail(ui, preview.inset(1.5F * unit), *board_);
            ui.paint.add_to_scene(Role::Area, preview, "Preview", {code_of(*board_)});
        }
    }

    void draw(Ui& ui) override {
        bool changed = bench_slider(ui, "par", "Par", par_, paint::par_range);
        changed |= bench_slider(ui, "seed", "Seed", seed_, seeds);
        if (changed) weave();
        muted_text(ui, weaving_.running()
                           ? "Weaving…"
                           : "A new picture for any par. The same seed gives it anywhere.");
        Plot pars{"Moves that its first rows would take",
                  {0},
                  "rows from the top",
                  paint::handout_size.rows};
        pars.values.insert(pars.values.end(), pars_.begin(), pars_.end());
        if (!pars_.empty()) bench_plot(ui, "pars", pars);
    }

    Result<GameRecord> game(Random /*random*/) const override {
        if (!board_ || weaving_.running()) return fail(Error{});
        GameRecord game = picture::game_of_woven(*board_);
        game.header = {fmt::format("Seed {}", seed_)};
        return game;
    }

private:
    static constexpr Range seeds{1, 999};

    /// Makes the picture that `parlour new paint` makes for this seed and par.
    void weave() {
        Random random = Random::from_text(std::to_string(seed_));
        paint::random_default_par(random);
        charting_.cancel();
        weaving_ = jobs_.start(paint::Weave{random, par_}, [this](paint::Board board) {
            board_ = std::move(board);
            charting_ = jobs_.start(paint::ParByRows{*board_},
                                    [this](std::vector<int> pars) { pars_ = std::move(pars); });
        });
    }

    platform::Jobs& jobs_;
    int par_ = default_weave_par;
    int seed_ = 1;
    platform::Job weaving_;
    platform::Job charting_;
    /// The last results stay on screen until the next are ready.
    std::optional<paint::Board> board_;
    std::vector<int> pars_;
};

}  // namespace

std::unique_ptr<Workbench> make_paint_workbench(const Services& services,
                                                std::string_view /*code*/) {
    return std::make_unique<PaintWorkbench>(services);
}

}  // namespace parlour::ui
