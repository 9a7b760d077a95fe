#include "base/colour_names.hpp"
#include "base/perception.hpp"
#include "games/paint/files/reduce.hpp"
#include "games/paint/rules/drawing.hpp"
#include "games/paint/rules/paint_names.hpp"
#include "games/paint/view/board_view.hpp"
#include "games/paint/view/dialogs.hpp"
#include "widgets/controls.hpp"
#include "widgets/text.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {
namespace {

class PaintDialog final : public Dialog {
public:
    PaintDialog(paint::Board board, std::optional<paint::Paint> edited, Rgb colour,
                PaintMixed on_done)
        : board_(std::move(board)),
          edited_(edited),
          colour_(colour),
          on_done_(std::move(on_done)) {}

    ModalFrame frame() const override {
        return {edited_ ? "Edit the paint" : "Add a paint", "Cancel", 76 * unit};
    }

    bool draw(Ui& ui) override {
        const bool upright = ui.layout == Layout::Portrait;
        const float picker = std::min(30 * unit, 0.4F * ui.room().width);
        const Columns halves{ui,
                             "halves",
                             upright ? std::vector{0.0F} : std::vector{picker, 0.0F},
                             {1.5F * ui.margin(), unit}};
        ImGui::TableNextColumn();
        colour_picker(ui, "picker", "Colour picker", colour_,
                      std::clamp(picker, 22 * unit, 26 * unit));
        const Result<paint::Board> mixed = edited_ ? with_paint_changed(board_, *edited_, colour_)
                                                   : with_paint_added(board_, colour_);
        const std::string problem = mixed ? warning(mixed->palette()) : mixed.error().message;
        ui.paint.paragraph(ui.reserve(4.5F * unit, 0),
                           typing_error_.empty() ? problem : typing_error_,
                           {ui.theme.problem, TextSize::Small});
        ImGui::TableNextColumn();
        draw_sample(ui, mixed);
        for (const Channel channel : all_channels) {
            int level = colour_[channel];
            labelled_slider(ui, name_of(channel), name_of(channel), level, {0, 255});
            colour_[channel] = static_cast<std::uint8_t>(level);
        }
        ui.gap(unit);
        const bool usable = mixed && typing_error_.empty();
        if (edited_) {
            const Result<paint::Board> without = with_paint_removed(board_, *edited_);
            if (button(ui, "remove", "Remove It", {ui.room().width / 2 - unit / 2},
                       enabled_if(without.has_value()))) {
                on_done_(*without, paint::paint_at(0));
                return false;
            }
            ImGui::SameLine();
        }
        const bool accepted = button(ui, "done", edited_ ? "Change It" : "Add It", {},
                                     enabled_if(usable, Look::Main)) ||
                              ui.take(Key::Enter);
        if (!accepted || !usable) return true;
        on_done_(*mixed, place());
        return false;
    }

private:
    paint::Paint place() const { return edited_.value_or(board_.palette().ground()); }

    void draw_sample(Ui& ui, const Result<paint::Board>& mixed) {
        const Columns row{ui, "sample", {6 * unit, 0, edited_ ? 7 * unit : 1}, {unit, 0}};
        ImGui::TableNextColumn();
        const Rect swatch = ui.reserve(8 * unit, 0);
        ui.paint.fill(swatch, colour_, corner);
        ui.paint.outline(swatch, ui.theme.line, corner);
        ImGui::TableNextColumn();
        ui.paint.text(ui.reserve(3 * unit, 0), mixed ? name_of(place(), mixed->palette()) : "",
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        draw_code(ui);
        ImGui::TableNextColumn();
        if (edited_) draw_thumbnail(ui, ui.reserve(swatch.height, 0), mixed.value_or(board_));
    }

    /// The field follows the picker and the sliders, but is not rewritten while the player types.
    void draw_code(Ui& ui) {
        if (std::exchange(in_field_, colour_) != colour_) {
            code_.text = to_hex(colour_);
            typing_error_.clear();
        }
        if (!text_field(ui, "code", "Colour code", code_, {}, {"#FF8800", !typing_error_.empty()})
                 .edited)
            return;
        const Result<Rgb> typed = parse_colour(code_.text);
        typing_error_ = typed ? "" : "Type a colour's name, or a code such as #FF8800.";
        in_field_ = colour_ = typed.value_or(colour_);
    }

    std::string warning(const paint::Palette& palette) const {
        for (const paint::Pigment other : palette.pigments()) {
            if (other && other != colour_ && picture::too_close(*other, colour_))
                return fmt::format("Players could mistake it for {}.",
                                   name_of(palette.find(other).value(), palette));
        }
        return "";
    }

    paint::Board board_;
    std::optional<paint::Paint> edited_;
    Rgb colour_;
    std::optional<Rgb> in_field_;
    TextField code_;
    std::string typing_error_;
    PaintMixed on_done_;
};

}  // namespace

std::unique_ptr<Dialog> make_edit_paint_dialog(const paint::Board& board, paint::Paint paint,
                                               PaintMixed on_done) {
    return std::make_unique<PaintDialog>(board, paint, board.palette()[paint].value(),
                                         std::move(on_done));
}

std::unique_ptr<Dialog> make_add_paint_dialog(const paint::Board& board, PaintMixed on_done) {
    // The dialog starts on whichever of these colours is furthest from the palette.
    constexpr std::array starters{rgb(0x22212B), rgb(0x8A5632), rgb(0xF59BB8), rgb(0x8ED3F4),
                                  rgb(0x9A9CA6), rgb(0x14625B), rgb(0xF3CFA0), rgb(0x7A1F3D)};
    const auto gap = [&](Rgb colour) {
        double least = 100;
        for (const paint::Pigment other : board.palette().pigments())
            least = std::min(least, delta_e(colour, other.value_or(white)));
        return least;
    };
    return std::make_unique<PaintDialog>(board, std::nullopt, std::ranges::max(starters, {}, gap),
                                         std::move(on_done));
}

}  // namespace parlour::ui
