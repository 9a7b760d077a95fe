#include "games/paint/view/preview.hpp"

#include "base/text.hpp"
#include "games/paint/view/jobs.hpp"

#include "games/paint/view/side.hpp"
#include "widgets/icons.hpp"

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

std::optional<Message> Preview::outcome() const {
    if (board_ && board_->is_bare())
        return Message{"It comes out blank, so there is nothing to paint.", Tone::Problem};
    if (!saved_as_) return std::nullopt;
    const std::string saving = services_.my_puzzles.describe_saving(*saved_as_);
    if (!services_.my_puzzles.on_disk()) return Message{saving, Tone::Problem};
    return Message{saving + " Find it in Teach and make.", Tone::Good};
}

Message Preview::caption() const {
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
    if (ui.compact()) return draw_compact(ui);
    Rect area = ui.reserve(std::clamp(ui.window.height - 16 * unit, 55 * unit, 68 * unit), 0);
    const Rect buttons = area.cut_bottom(control_height, 2 * unit);
    {
        // The scroll area's padding leaves room for focus rings.
        const ScrollArea column{ui, "choices",
                                ui.at(area.cut_right(24 * unit, 3 * unit).inset(-unit)), unit};
        draw_choices(ui);
    }
    draw_pictures(ui, area);
    const bool another =
        draw_buttons(ui, [&](int place) { return buttons.column(place, 5, unit); });
    draw_play(ui, buttons.column(4, 5, unit));
    return another;
}

bool Preview::draw_compact(Ui& ui) {
    const bool upright = ui.layout == Layout::Portrait;
    Rect area =
        ui.reserve(upright ? 32 * unit : ui.window.height - 9.5F * unit, upright ? 2 * unit : 0);
    const Rect side = upright ? Rect{} : area.cut_right(area.width / 2 + unit, unit / 2);
    const Rect play = area.cut_bottom(control_height, unit / 2);
    const Rect rest = ui.room();
    draw_pictures(ui, area);
    draw_play(ui, play);

    std::optional<ScrollArea> column;
    if (upright)
        ui.at(rest);
    else
        column.emplace(ui, "choices", ui.at(side), unit / 2);
    draw_choices(ui);
    const Rect buttons = ui.room().cut_top(2 * control_height + unit);
    return draw_buttons(
        ui, [&](int place) { return buttons.row(place / 2, 2, unit).column(place % 2, 2, unit); });
}

void Preview::draw_pictures(Ui& ui, Rect area) {
    ui.paint.text(area.cut_top(2.5F * unit, unit), name_,
                  {ui.theme.text, TextSize::Body, Weight::Bold});
    // In a wide layout the choices scroll, so the outcome goes here, where it is always in sight.
    const Message said = ui.compact() ? caption() : outcome().value_or(caption());
    const bool plain = said.tone == Tone::Plain;
    ui.paint.paragraph(
        area.cut_bottom((plain ? 2 * unit : 4.5F * unit) + (ui.compact() ? 2.25F * unit : 0), unit),
        said.text, {ink_of(said.tone, ui.theme), TextSize::Small, Weight::Regular, Align::Centre});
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

void Preview::draw_choices(Ui& ui) {
    const Score par = par_.score();
    Rect top = ui.reserve(7.5F * unit, 1.5F * unit);
    ui.paint.add_to_scene(Role::Area, top, par.label, {par.value});
    ui.paint.fill(top, ui.theme.background, corner);
    top = top.inset(1.5F * unit, unit / 2);
    if (board_)
        ui.paint.text(top.cut_bottom(2.5F * unit),
                      par_.unproven() ? fmt::format("Par: from {} to {}",
                                                    par_.unproven()->lower_bound, par.value)
                                      : "The fewest moves",
                      {ui.theme.muted, TextSize::Small});
    ui.paint.text(top.cut_right(7 * unit), par.value,
                  {ui.theme.text, TextSize::Title, Weight::Bold, Align::Right});
    ui.paint.text(top, par.label, {ui.theme.muted, TextSize::Body, Weight::Bold});

    heading(ui, "Grid");
    if (const auto how = describe_grid(source()))
        muted_text(ui, options_.grid == source().default_grid()
                           ? *how + " You can choose another."
                           : "Each cell takes the commonest colour of its square of the picture.");
    options_.grid = pick_size(ui, *options_.grid);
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
                           : "It fills the grid. Drag the frame to choose what stays.");
    }

    if (const std::optional<Message> said = outcome(); said && ui.compact())
        wrapped_text(ui, said->text, {ink_of(said->tone, ui.theme), TextSize::Small});
}

bool Preview::ready() const { return board_ && !board_->is_bare(); }

bool Preview::draw_buttons(Ui& ui, const std::function<Rect(int)>& slot) {
    const auto offer = [&](int place, std::string_view label) {
        return button(ui, {"button", place}, label, ui.at(slot(place)), enabled_if(ready()));
    };
    const bool another = button(ui, "another", "Another File", ui.at(slot(0)));
    if (offer(1, copied_ ? "Copied" : services_.share_label())) {
        services_.share_code(code_of(*board_));
        copied_ = !services_.host.can_share();
    }
    if (offer(2, "Edit in Studio")) edit_in_studio(services_, {name_, *board_});
    if (offer(3, saved_as_ && ui.compact() && services_.my_puzzles.on_disk() ? "Saved"
                                                                             : "Save Puzzle"))
        saved_as_ = services_.my_puzzles.add(name_, code_of(*board_));
    return another;
}

void Preview::draw_play(Ui& ui, Rect place) {
    // Enter may be pressed before the board has been fitted to the latest options.
    if (button(ui, "play", "Play", ui.at(place), enabled_if(ready(), Look::Main)) ||
        ui.take(Key::Enter))
        play_when_fitted_ = true;
    if (!fitting_.running() && std::exchange(play_when_fitted_, false) && ready()) {
        services_.play(saved_as_ ? picture::game_of_my_puzzle({*saved_as_, *board_})
                                 : picture::game_of_file({name_, *board_}));
    }
}

}  // namespace parlour::ui
