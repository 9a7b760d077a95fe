#include "widgets/windows.hpp"

#include "platform/imgui_versions.hpp"
#include "widgets/controls.hpp"

namespace parlour::ui {
namespace {

constexpr ImGuiWindowFlags fixed_window =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
    ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings;

void place_next_window(const Ui& ui, Rect rect) {
    const Rect pixels = ui.paint.to_pixels(rect);
    ImGui::SetNextWindowPos({pixels.x, pixels.y});
    ImGui::SetNextWindowSize({pixels.width, pixels.height});
}

/// Lets the mirror scroll the current window, and makes it the scroller of the items that follow.
void mirror_scrolling(Ui& ui, ImGuiID id) {
    if (const std::optional<Point> offset = ui.scrolled_to(id)) ImGui::SetScrollY(offset->y);
    const ImVec2 place = ImGui::GetWindowPos();
    const ImVec2 size = ImGui::GetWindowSize();
    ui.scene.begin_scroller({id,
                             {place.x, place.y, size.x, size.y},
                             {0, ImGui::GetScrollY()},
                             {0, ImGui::GetScrollMaxY()}});
}

/// Slides a sheet in from the bottom in portrait, leaving the message line on screen, and otherwise
/// from the right.
void place_sheet(Ui& ui, Rect window, const ModalFrame& frame, bool appearing) {
    // A new glide starts at its target, so this first call starts the sheet fully hidden.
    if (appearing) ui.glide("sheet", 1.0F);
    const float hidden = ui.glide("sheet", 0.0F);
    const bool portrait = ui.layout == Layout::Portrait;
    const float from_side = std::min(window.width - 3 * unit, 0.7F * frame.width);
    const float width = ui.paint.pixels(portrait ? window.width : from_side);
    const float height = ui.paint.pixels(window.height - (portrait ? 6 * unit : 0));
    ImGui::SetNextWindowSizeConstraints({width, portrait ? 0 : height}, {width, height});
    ImGui::SetNextWindowPos({ui.paint.pixels(window.width), ui.paint.pixels(window.height)},
                            ImGuiCond_Always,
                            {portrait ? 1 : 1 - hidden, portrait ? 1 - hidden : 1});
}

void place_dialog(const Ui& ui, Rect window, float width) {
    width = ui.paint.pixels(std::min(width, window.width - 2 * unit));
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, ui.paint.pixels(window.height - unit)});
    ImGui::SetNextWindowPos(
        {ui.paint.pixels(window.centre().x), ui.paint.pixels(window.centre().y)}, ImGuiCond_Always,
        {0.5F, 0.5F});
}

/// Blending is slow under software rendering, so what the card hides is not dimmed, and the card is
/// an opaque fill.
void draw_backdrop(const Ui& ui, Rect window, Rect card) {
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    const Rect hidden = card.inset(2 * corner);
    for (const Rect strip :
         {window.cut_top(hidden.y - window.y), window.cut_bottom(window.bottom() - hidden.bottom()),
          window.cut_left(hidden.x - window.x), window.cut_right(window.right() - hidden.right())})
        ui.paint.fill(strip, {black, 0.6F});
    if (ui.compact()) {
        // A sheet has corners only on the side that it slides towards.
        (ui.layout == Layout::Portrait ? card.height : card.width) += 2 * corner;
        ui.paint.outline(card.inset(-1), ui.theme.line, 2 * corner + 1, 2);
    }
    ui.paint.fill(card, ui.theme.panel, 2 * corner);
    ImGui::GetWindowDrawList()->PopClipRect();
}

/// Returns true if the button beside the title is pressed.
bool draw_modal_title(Ui& ui, const ModalFrame& frame) {
    const bool has_button = !frame.close_label.empty();
    StyleScope style{ui.paint};
    style.lengths(ImGuiStyleVar_ItemSpacing, {unit, ui.margin()});
    const Columns row{ui, "title", {0, has_button ? dialog_button_width : 1}, {0, 0}};
    ImGui::TableNextColumn();
    ui.paint.text(ui.reserve(control_height, 0), frame.title,
                  {ui.theme.text, TextSize::Title, Weight::Bold});
    ui.set_heading();
    ImGui::TableNextColumn();
    return has_button && button(ui, "close", frame.close_label);
}

bool draw_modal_inside(Ui& ui, Rect window, const ModalFrame& frame,
                       const std::function<bool()>& draw_contents) {
    const Rect card = ui.paint.to_points(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    draw_backdrop(ui, window, card);
    if (ui.compact()) mirror_scrolling(ui, imgui_id({frame.title}));
    const bool closed = draw_modal_title(ui, frame);
    const bool open = draw_contents();
    ui.scene.scroller = 0;
    const bool clicked_outside =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !card.contains(ui.pointer());
    return open && !closed && !clicked_outside && !ui.escaped_field && !ui.take(Key::Escape) &&
           !ui.take(frame.closing_key);
}

}  // namespace

Pane::Pane(Ui& ui, const char* id, Rect rect, std::optional<Rgb> fill) {
    place_next_window(ui, rect);
    ImGui::Begin(id, nullptr,
                 fixed_window | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::SetScrollY(0);
    // Software rendering draws an opaque fill several times as fast as a window's own background.
    if (fill) ui.paint.fill(rect, *fill);
}

ScrollArea::ScrollArea(Ui& ui, Id id, Extent size, float padding)
    : scene_(ui.scene), outer_(ui.scene.scroller) {
    const ImGuiID key = imgui_id(id);
    StyleScope style{ui.paint};
    if (ui.compact()) style.length(ImGuiStyleVar_ScrollbarSize, 0.875F * unit);
    platform::imgui::begin_padded_child(key, ui.in_pixels(size), ui.paint.pixels(padding));
    mirror_scrolling(ui, key);
}

ScrollArea::~ScrollArea() {
    ImGui::EndChild();
    scene_.scroller = outer_;
}

Columns::Columns(Ui& ui, const char* id, const std::vector<float>& widths, Point gaps, float width)
    : style_(ui.paint) {
    style_.lengths(ImGuiStyleVar_CellPadding, gaps * 0.5F);
    open_ = ImGui::BeginTable(id, static_cast<int>(widths.size()),
                              ImGuiTableFlags_NoClip | ImGuiTableFlags_NoSavedSettings |
                                  ImGuiTableFlags_SizingStretchSame,
                              {ui.in_pixels({width}).x, 0});
    for (const float column : open_ ? widths : std::vector<float>{})
        ImGui::TableSetupColumn(
            "", column > 0 ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch,
            ui.paint.pixels(column));
}

Columns::~Columns() {
    if (open_) ImGui::EndTable();
}

// The box goes under contents that are not laid out yet, so its height is the last frame's.
Card::Card(Ui& ui, const char* id, const CardStyle& style)
    : ui_(ui), id_(ImGui::GetID(id)), padding_(style.padding), top_(ui.room().y) {
    const Rect box = ui.room().cut_top(ImGui::GetStateStorage()->GetFloat(id_));
    ui.paint.fill(box, style.face, style.radius);
    ui.paint.outline(box, style.edge, style.radius, style.edge_width);
    ImGui::Indent(ui.paint.pixels(padding_));
    inside_.emplace(ui, id, std::vector{0.0F}, Point{0, 2 * padding_}, -padding_);
    ImGui::TableNextColumn();
}

Card::~Card() {
    inside_.reset();
    ImGui::Unindent(ui_.paint.pixels(padding_));
    ImGui::GetStateStorage()->SetFloat(id_, ImGui::GetItemRectMax().y / ui_.paint.scale() - top_);
}

Rect titled_card(Ui& ui, Rect rect, std::string_view title) {
    ui.paint.fill(rect, ui.theme.panel, corner);
    Rect inside = ui.compact() ? rect.inset(unit) : rect.inset(2 * unit, 1.5F * unit);
    const float height =
        ui.paint.paragraph_height(title, inside.width, {{}, TextSize::Small, Weight::Bold});
    ui.paint.text(inside.cut_top(std::max(2.5F * unit, height), ui.compact() ? unit / 2 : unit),
                  title, {ui.theme.text, TextSize::Body, Weight::Bold});
    return inside;
}

bool draw_modal(Ui& ui, Rect window, const std::optional<ModalFrame>& frame,
                const std::function<bool()>& draw_contents) {
    constexpr const char* id = "dialog";
    const bool appearing = frame && !ImGui::IsPopupOpen(id);
    if (appearing) ImGui::OpenPopup(id);
    if (!ImGui::IsPopupOpen(id)) return false;

    const float padding = ui.compact() ? 1.5F * unit : 3 * unit;
    ui.compact() ? place_sheet(ui, window, frame.value_or(ModalFrame{}), appearing)
                 : place_dialog(ui, window, (frame ? frame->width : 0) + 2 * padding);
    // A sheet scrolls, with no bar to take its width.
    const ImGuiWindowFlags flags =
        ImGuiWindowFlags_AlwaysAutoResize |
        (fixed_window & ~(ui.compact() ? ImGuiWindowFlags_NoScrollWithMouse : 0));
    StyleScope style{ui.paint};
    style.lengths(ImGuiStyleVar_WindowPadding, {padding, padding});
    if (!ImGui::BeginPopupModal(id, nullptr, flags)) return frame.has_value();
    const bool open = frame && draw_modal_inside(ui, window, *frame, draw_contents);
    if (!open) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return open;
}

void draw_tooltip(Ui& ui, Rect window) {
    if (!ui.tooltip) return;
    const auto& [anchor, text] = *ui.tooltip;
    Rect box = anchor.centred(ui.paint.text_width(text, TextSize::Small, Weight::Bold) + 2 * unit,
                              3 * unit);
    box.x = std::max(unit / 2, std::min(box.x, window.width - box.width - unit / 2));
    box.y = anchor.y >= 4 * unit ? anchor.y - box.height - unit / 2 : anchor.bottom() + unit / 2;
    place_next_window(ui, box);
    StyleScope style{ui.paint};
    style.font(TextSize::Small, Weight::Bold)
        .colour({ImGuiCol_PopupBg}, ui.theme.text)
        .colour({ImGuiCol_Text}, ui.theme.background);
    style.lengths(ImGuiStyleVar_WindowPadding, {unit, unit / 2})
        .length(ImGuiStyleVar_WindowRounding, 0.75F * corner);
    ImGui::BeginTooltip();
    ImGui::TextUnformatted(text.c_str());
    ImGui::EndTooltip();
}

}  // namespace parlour::ui
