#include "games/paint/view/preview.hpp"

#include "base/text.hpp"
#include "games/paint/view/jobs.hpp"
#include "games/paint/view/side.hpp"
#include "widgets/flow.hpp"

namespace parlour::ui {

using picture::Framing;

namespace {

void draw_swatches(const Ui& ui, Rect room, const paint::Palette& palette) {
    paint::Board row{{palette.size(), 1}, palette};
    for (const paint::Cell cell : row.size().cells()) row[cell] = paint::paint_at(cell.column);
    draw_cells(ui.paint, BoardLayout::fit(ui.paint, room, row.size()), row,
               {ui.settings[symbols_setting]});
}

}  // namespace

Preview::Preview(const Services& services, std::string name, picture::Readings readings)
    : services_(services),
      name_(std::move(name)),
      readings_(std::move(readings)),
      options_{.grid = source().default_grid()},
      par_(services.jobs) {
    if (readings_.own.own_grid) colours_lost_ = colours_lost(readings_.own, {});
    use_colours(readings_.default_colours);
}

void Preview::use_colours(picture::Colours colours) {
    if (options_.grid == source().default_grid())
        options_.grid = readings_.in(colours).default_grid();
    colours_ = colours;
    original_ = std::make_shared<const Image>(
        on_ground(source().whole(), colours == picture::Colours::Own ? clear_mean : white));
    fitted_for_.reset();
}

Message Preview::saving() const {
    if (!saved_as_) return {};
    const std::string words = services_.my_puzzles.describe_saving(*saved_as_);
    if (!services_.my_puzzles.on_disk()) return {words, Tone::Problem};
    return {words + " Find it in Teach and make.", Tone::Good};
}

Message Preview::caption() const {
    if (board_ && board_->is_bare())
        return {"It comes out blank, so there is nothing to paint.", Tone::Problem};
    if (!source().note.empty()) return {source().note, Tone::Problem};
    if (colours_ == picture::Colours::Classic)
        return {readings_.default_colours == colours_
                    ? "It is in the seven classic paints."
                    : "Seven paints, and no black or grey: dark parts turn blue."};
    if (colours_lost_) return {*colours_lost_, Tone::Problem};
    if (!board_) return {};
    const paint::Palette& palette = board_->palette();
    return {fmt::format("{} paints, counting the {} ground.", palette.size(),
                        palette[palette.ground()] ? "white" : "transparent")};
}

// Only one fit runs at a time, so that a drag shows results as it goes and does not pile up
// threads.
void Preview::refit() {
    if (!fitting_.running() && fitted_for_ != options_) {
        fitted_for_ = options_;
        fitting_ =
            services_.jobs.start(paint::FitPicture{source(), options_}, [this](paint::Board board) {
                if (board != board_) {
                    saved_as_.reset();
                    copied_ = false;
                }
                board_ = std::move(board);
            });
    }
    if (board_) par_.update(*board_);
}

bool Preview::draw(Ui& ui) {
    const bool beside = ui.layout != Layout::Portrait;
    // Only a desktop has room for the buttons under the pictures.
    const bool buttons_last = ui.compact();
    const float spare_height = ui.window.height - (buttons_last ? 22 : 39) * unit;
    const Columns halves{ui,
                         "halves",
                         beside ? std::vector{0.0F, 32 * unit} : std::vector{0.0F},
                         {ui.spacing(), unit / 2}};
    ImGui::TableNextColumn();
    const float top = ui.room().y;
    ui.paint.text(ui.reserve(2.5F * unit, unit / 2), name_,
                  {ui.theme.text, TextSize::Body, Weight::Bold});
    const Rect pictures =
        ui.reserve(beside ? std::min(spare_height, 45 * unit) : 0.3F * spare_height, 0);
    const Rect below = ui.room();
    draw_pictures(ui, pictures);
    ui.at(below);
    const Message said = caption();
    text_beside_controls(
        ui, said.text,
        {ink_of(said.tone, ui.theme), TextSize::Small, Weight::Regular, Align::Centre});
    draw_play(ui);
    const bool another = !buttons_last && draw_buttons(ui);
    const float used = ui.room().y - top - unit;

    // The choices scroll by themselves, so that their effect stays in sight.
    ImGui::TableNextColumn();
    const ScrollArea column{ui,
                            "choices",
                            {0, beside ? used : spare_height + 5 * unit - used},
                            beside ? unit : unit / 2};
    draw_choices(ui);
    return buttons_last ? draw_buttons(ui) : another;
}

void Preview::draw_pictures(Ui& ui, Rect area) {
    ui.paint.fill(area, ui.theme.background, corner);
    area = area.inset(1.5F * unit);
    draw_original(ui, area.cut_left(area.width * 0.4F));
    art::draw_icon(ui.paint, area.cut_left(4 * unit).centred(2.5F * unit, 2.5F * unit),
                   art::Icon::ArrowRight, ui.theme.muted);
    refit();
    if (board_) {
        if (colours_ == picture::Colours::Own)
            draw_swatches(ui, area.cut_bottom(2.5F * unit, unit), board_->palette());
        const BoardLayout layout = BoardLayout::fit(ui.paint, area, board_->size());
        ui.paint.add_to_scene(Role::Area, layout.area, "Preview");
        draw_cells(ui.paint, layout, *board_, {ui.settings[symbols_setting]});
    }
}

void Preview::draw_original(Ui& ui, Rect room) {
    const Image& image = source().whole();
    const float scale =
        std::min(room.width / to_float(image.width), room.height / to_float(image.height));
    const Rect place = room.centred(scale * to_float(image.width), scale * to_float(image.height));
    ui.paint.photo(place, original_);
    ui.paint.outline(place.inset(-1), ui.theme.line);
    // Its own cells fill their grid, so nothing is cropped.
    if (options_.grid == source().own_grid) return;

    const picture::GridPlacement placement = placement_of(source(), options_);
    const float pitch = static_cast<float>(placement.pitch) * scale;
    const Rect kept{place.x + static_cast<float>(placement.left) * scale,
                    place.y + static_cast<float>(placement.top) * scale,
                    pitch * to_float(options_.grid->columns),
                    pitch * to_float(options_.grid->rows)};
    const Point slack{place.width - kept.width, place.height - kept.height};
    if (options_.framing != Framing::Crop || std::max(slack.x, slack.y) < 1) return;

    const bool across = slack.x > slack.y;
    Rect cut_off = place;
    const Ink shade{black, 0.6F};
    ui.paint.fill(across ? cut_off.cut_left(kept.x - place.x) : cut_off.cut_top(kept.y - place.y),
                  shade);
    ui.paint.fill(across ? cut_off.cut_right(place.right() - kept.right())
                         : cut_off.cut_bottom(place.bottom() - kept.bottom()),
                  shade);
    ui.paint.outline(kept, dark_theme.accent, 0, 2);

    const Interaction handle = ui.hit_area("crop", "Crop frame", place, Keys::Space, 0);
    if (ItemState* item = ui.mirror_state()) item->draggable = true;
    if (handle.held) {
        const Point from_middle = ui.pointer() - place.centre();
        options_.slide = 0.5 + (across ? from_middle.x / slack.x : from_middle.y / slack.y);
    }
    if (const auto step = handle.focused ? ui.take_arrow() : std::nullopt)
        options_.slide += (step->x + step->y) / 10;
    options_.slide = std::clamp(options_.slide, 0.0, 1.0);
}

void Preview::draw_paint_choices(Ui& ui) {
    heading(ui, "Colours");
    if (picture::Colours colours = colours_;
        choose(ui, "colours", "Colours", {"Its own", "Classic"}, colours))
        use_colours(colours);
    if (colours_ == picture::Colours::Own) {
        // Until it is moved, the slider shows how many paints the picture came out with.
        int paints = options_.paints.value_or(board_ ? board_->palette().size()
                                                     : source().default_paint_count());
        if (labelled_slider(ui, "paints", "At most", paints, paint::paints_range))
            options_.paints = paints;
    }
    ui.gap(unit);
}

void Preview::draw_par(Ui& ui) const {
    const Score par = par_.score();
    const Card card{ui, "par", {.face = ui.theme.background, .padding = unit}};
    ui.paint.add_to_scene(Role::Area, {ui.room().x, ui.room().y, ui.room().width, 3 * unit},
                          par.label, {par.value});
    stat_row(ui, par.label, par.value);
    if (const auto unproven = par_.unproven())
        wrapped_text(ui, fmt::format("Par: from {} to {}", unproven->lower_bound, par.value),
                     {ui.theme.muted, TextSize::Small}, 0);
}

void Preview::draw_choices(Ui& ui) {
    draw_par(ui);
    heading(ui, "Grid");
    options_.grid = pick_size(ui, *options_.grid);
    if (const auto how = describe_grid(source()))
        muted_text(ui, options_.grid == source().default_grid()
                           ? *how + " You can choose another."
                           : "Each cell takes the commonest colour of its square of the picture.");
    ui.gap(unit);
    draw_paint_choices(ui);
    heading(ui, "Framing");
    choose(ui, "framing", "Framing", {"Fit", "Crop"}, options_.framing);
    const paint::Size grid = *options_.grid;
    const Image& image = source().image_for(grid);
    if (std::int64_t{grid.columns} * image.height == std::int64_t{grid.rows} * image.width) {
        muted_text(ui, "The picture has the grid's shape, so all of it shows either way.");
    } else {
        muted_text(ui, options_.framing == Framing::Fit
                           ? "All of the picture shows, with bare cells around it."
                           : "Drag the frame to choose what stays.");
    }
}

bool Preview::ready() const { return board_ && !board_->is_bare(); }

bool Preview::draw_buttons(Ui& ui) {
    // The room for this is always kept, so that no button moves from under a finger.
    const Message said = saving();
    text_beside_controls(ui, said.text, {ink_of(said.tone, ui.theme), TextSize::Small});
    const Grid grid{ui, "buttons", 13 * unit, ui.room().width < 60 * unit ? 2 : 4};
    const Look look = enabled_if(ready());
    const bool another = grid.button("another", "Another File");
    if (grid.button("share", copied_ ? "Copied" : services_.share_label(), look)) {
        services_.share_code(code_of(*board_));
        copied_ = !services_.host.can_share();
    }
    if (grid.button("edit", "Edit in Studio", look)) edit_in_studio(services_, {name_, *board_});
    if (grid.button("save", saved_as_ && services_.my_puzzles.on_disk() ? "Saved" : "Save Puzzle",
                    look))
        saved_as_ = services_.my_puzzles.add(name_, code_of(*board_));
    return another;
}

void Preview::draw_play(Ui& ui) {
    // Enter may be pressed before the board has been fitted to the latest options.
    if (button(ui, "play", "Play", {}, enabled_if(ready(), Look::Main)) || ui.take(Key::Enter))
        play_when_fitted_ = true;
    if (!fitting_.running() && std::exchange(play_when_fitted_, false) && ready()) {
        services_.play(saved_as_ ? picture::game_of_my_puzzle({*saved_as_, *board_})
                                 : picture::game_of_file({name_, *board_}));
    }
}

}  // namespace parlour::ui
