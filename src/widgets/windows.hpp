#pragma once

#include "widgets/ui.hpp"

/// These wrap Dear ImGui's windows, child windows, tables and popups. Each class keeps its window
/// or table open while it is in scope.
namespace parlour::ui {

/// A pane is a fixed window that fills a rectangle.
class Pane : Scope {
public:
    Pane(Ui& ui, const char* id, Rect rect, std::optional<Rgb> fill = {});
    ~Pane() { ImGui::End(); }
};

/// This child window scrolls when its contents run past its bottom. A new ID starts the scrolling
/// from the top.
class ScrollArea : Scope {
public:
    ScrollArea(Ui& ui, Id id, Extent size, float padding = 2 * unit);
    ~ScrollArea();

private:
    Scene& scene_;
    std::uint32_t outer_;
};

/// Lays out a table with no lines. A column's width is in points, and 0 takes an equal share of the
/// rest. Call `ImGui::TableNextColumn` before each cell.
class Columns : Scope {
public:
    Columns(Ui& ui, const char* id, const std::vector<float>& widths, Point gaps = {unit, unit},
            float width = 0);
    ~Columns();

private:
    StyleScope style_;
    bool open_ = false;
};

struct CardStyle {
    Ink face;
    Ink edge{black, 0};
    float edge_width = 1;
    float radius = corner;
    float padding = 2 * unit;
};

/// Draws a rounded box around the controls that are made while it is in scope.
class Card : Scope {
public:
    Card(Ui& ui, const char* id, const CardStyle& style);
    ~Card();

private:
    Ui& ui_;
    ImGuiID id_;
    float padding_;
    float top_;
    std::optional<Columns> inside_;
};

/// Fills a rectangle with a titled card, and returns the room under the title.
Rect titled_card(Ui& ui, Rect rect, std::string_view title);

/// Describes the title bar, the size and the closing of a dialog.
struct ModalFrame {
    std::string_view title;
    std::string_view close_label = "Close";  ///< If this is empty, there is no button.
    float width = dialog_width;
    Key closing_key = Key::Escape;  ///< This key closes the dialog, as Esc always does.
};

/// Shows a modal popup, which slides in as a sheet if the layout is compact. A `frame` of nullopt
/// closes it. `draw_contents` returns false to close it too. Returns whether it is still open.
bool draw_modal(Ui& ui, Rect window, const std::optional<ModalFrame>& frame,
                const std::function<bool()>& draw_contents);

/// Draws the tooltip from the frame's last call of `Ui::tip`, if there was one.
void draw_tooltip(Ui& ui, Rect window);

}  // namespace parlour::ui
