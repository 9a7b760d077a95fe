#pragma once

#include "widgets/ui.hpp"

/// Dear ImGui's windows, child windows, tables and popups, each open for as long as an object
/// lives.
namespace parlour::ui {

/// A fixed window that fills a rectangle.
class Pane : Scope {
public:
    Pane(Ui& ui, const char* id, Rect rect, std::optional<Rgb> fill = {});
    ~Pane() { ImGui::End(); }
};

/// A child window, which scrolls when what is put in it runs past its bottom. A new ID starts the
/// scrolling from the top.
class ScrollArea : Scope {
public:
    ScrollArea(Ui& ui, Id id, Extent size, float padding = 2 * unit);
    ~ScrollArea();

private:
    Scene& scene_;
    std::uint32_t outer_;
};

/// A pane in the panels' colour, all of which scrolls.
class SidePane : Scope {
public:
    SidePane(Ui& ui, const char* id, Rect rect)
        : pane_(ui, id, rect, ui.theme.panel), contents_(ui, "contents", ui.at(rect)) {}

private:
    Pane pane_;
    ScrollArea contents_;
};

/// A table with no lines. A column's width is in points, and 0 takes an equal share of the rest.
/// Call `ImGui::TableNextColumn` before each cell.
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

/// A rounded box around the controls that are made while it lives.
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

/// Fills a rectangle with a titled card, and gives the room under the title.
Rect titled_card(Ui& ui, Rect rect, std::string_view title);

/// Of the column that has a compact game's message and actions.
float column_width(const Ui& ui);

struct ModalFrame {
    std::string_view title;
    std::string_view close_label = "Close";  ///< Empty for no button.
    float width = dialog_width;
    Key closing_key = Key::Escape;  ///< As well as Esc.
    bool dims = true;               ///< If not, a sheet from the side covers only that column.
};

/// Shows a modal popup over a dimmed window, as a sheet that slides in if the layout is compact, or
/// closes it if there is no frame. `draw_contents` gives false when it is done, and so does this
/// when the player dismisses it.
bool draw_modal(Ui& ui, Rect window, const std::optional<ModalFrame>& frame,
                const std::function<bool()>& draw_contents);

/// Shows the last that `Ui::tip` was given.
void draw_tooltip(Ui& ui, Rect window);

}  // namespace parlour::ui
