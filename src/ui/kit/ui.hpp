#pragma once

#include <optional>
#include <string_view>

#include "ui/kit/focus.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/painter.hpp"
#include "ui/settings.hpp"

namespace parlour::ui {

using platform::Key;
using platform::KeyPress;

struct Interaction {
    bool hovered = false;
    bool held = false;
    bool clicked = false;
};

/// All that one frame is drawn with. It lasts for that frame.
struct Ui {
    const Theme& theme;
    Settings& settings;
    Painter paint;
    Focus& focus;
    Motion& motion;
    Scene& scene;
    /// This frame's key, until something takes it.
    std::optional<KeyPress> key;
    /// Whether this frame's key was an Esc that a text field took.
    bool escaped_field = false;
    /// Set while a click would be the second of a pair whose first changed the screen.
    bool ignores_clicks = false;

    bool take(KeyPress press);
    bool take(Key plain) { return take(KeyPress{plain}); }
    /// Takes an arrow key, and gives its step across and down.
    std::optional<Point> take_arrow();

    Point pointer() const;
    /// How far the wheel turned upwards over the rectangle.
    float wheel_over(Rect rect) const;

    /// An area for the pointer alone. Names are unique on a screen.
    Interaction touch(std::string_view name, Rect rect);
    /// A place where Tab stops. True while it has the focus.
    bool stop(std::string_view name, Rect rect);
    /// A stop for a game's board, which also gets the keys while no control visibly has them.
    bool board_stop(std::string_view name, Rect rect) {
        return stop(name, rect) || !focus.visible();
    }
    /// Both an area and a stop, with a focus ring. Space clicks it; Enter is left for the game.
    Interaction piece(std::string_view name, Rect rect, float radius = corner);
    /// A piece that Enter clicks too.
    Interaction control(std::string_view name, Rect rect, float radius = corner);

    void focus_ring(Rect rect, float radius = corner) const;
    /// A short label above the rectangle, over everything else.
    void tip(Rect anchor, std::string_view text) const;
};

/// A Dear ImGui window that fills a rectangle for as long as this object lives.
class Region {
public:
    enum class Layer { Base, Dialog };

    Region(Ui& ui, const char* name, Rect rect, Layer layer = Layer::Base);
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
    ~Region();
};

/// A part of a region that scrolls when what is drawn in it runs past its bottom.
class Scroller {
public:
    Scroller(Ui& ui, std::string_view name, Rect rect, float padding);
    Scroller(const Scroller&) = delete;
    Scroller& operator=(const Scroller&) = delete;
    ~Scroller();

    /// Cut the contents from the top of this. Its height goes negative once they need scrolling.
    Rect rest;

private:
    float scale_;
    float padding_;
};

}  // namespace parlour::ui
