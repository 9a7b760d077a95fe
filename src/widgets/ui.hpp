#pragma once

#include "base/settings.hpp"
#include "widgets/focus.hpp"
#include "widgets/motion.hpp"
#include "widgets/scopes.hpp"

namespace parlour::ui {

using platform::ControlEvent;
using platform::Key;
using platform::KeyPress;

/// A control's size, in points. As in Dear ImGui, a width of 0 takes the rest of the line, and one
/// below 0 leaves that much of it.
struct Extent {
    float width = 0;
    float height = control_height;
};
inline constexpr Extent small_row{0, small_control_height};

struct Interaction {
    bool hovered = false;
    bool held = false;
    bool clicked = false;
    bool focused = false;  ///< Visibly, by the keyboard.
    bool reached = false;  ///< A screen reader has just moved to it.
    Rect rect;
};

/// How the keyboard reaches a control.
enum class Keys {
    None,   ///< Through the stop of its board or its group.
    Stop,   ///< Tab stops on it, and it reads its own keys.
    Space,  ///< Space also clicks it. Enter is left for the game.
    SpaceOrEnter,
};

struct Tooltip {
    Rect anchor;
    std::string text;
};

/// How a `Lens` stands.
struct Zoom {
    bool offered = false;
    bool on = false;
    Point offset;  ///< In pixels.
};

/// All that one frame is drawn with. It lasts for that frame.
struct Ui {
    const Theme& theme;
    Settings& settings;
    Painter paint;
    Focus& focus;
    Motion& motion;
    Scene& scene;
    Rect window;
    Layout layout = Layout::Wide;
    bool touch = false;
    /// Whether a text field has the keyboard.
    bool typing = false;
    /// Whether a higher Zoom setting would make anything larger.
    bool room_to_zoom = true;
    /// This frame's event from the mirror.
    std::optional<ControlEvent> asked;
    /// That of the board that is being drawn.
    Zoom* zoom = nullptr;
    /// This frame's key, until something takes it.
    std::optional<KeyPress> key;
    /// Whether this frame's key was an Esc that a text field took.
    bool escaped_field = false;
    /// Whether this frame's event is the player's doing: a key, a press or a tap.
    bool had_input = false;
    std::optional<Tooltip> tooltip;

    bool compact() const { return layout != Layout::Wide; }
    /// A control's height, made large enough for a finger in a compact layout.
    float tall_enough(float height) const {
        return compact() ? std::max(height, control_height) : height;
    }
    /// Parlour's own words, with "tap" for "click" on a touch screen.
    std::string worded(std::string_view words) const;

    bool has_control_event(ControlEvent::Kind kind, ImGuiID id) const {
        return asked && asked->kind == kind && asked->id == id;
    }
    /// Where the mirror has just scrolled something to, in pixels.
    std::optional<Point> scrolled_to(ImGuiID id) const;
    /// The last item of the scene, to say more about. None if there is no mirror to tell.
    ItemState* mirrored() const { return scene.mirrored ? &scene.items.back().state : nullptr; }
    void set_heading() const {
        if (mirrored()) mirrored()->heading = true;
    }
    void set_live() const {
        if (mirrored()) mirrored()->live = true;
    }
    /// For an item that only tests look for.
    void leave_unspoken() const {
        if (mirrored()) mirrored()->hidden_from_mirror = true;
    }
    /// Words for a mirror alone, about something that is only drawn.
    void say(Rect rect, std::string_view words) const {
        if (scene.mirrored) paint.add_to_scene(Role::Area, rect, words);
    }

    bool take(KeyPress press);
    bool take(Key plain) { return take(KeyPress{plain}); }
    /// Takes an arrow key, and gives its step across and down.
    std::optional<Point> take_arrow();
    Point pointer() const;
    /// How far the wheel turned upwards over the rectangle.
    float wheel_over(Rect rect) const;

    /// Call it after each of Dear ImGui's widgets. It records that widget in the scene, and gives
    /// it its place in the Tab order.
    Interaction register_widget(Role role, std::string_view name, ItemState state = {},
                                Keys keys = Keys::Stop, float radius = corner);

    /// Something drawn that can be clicked.
    Interaction hit_area(Id id, std::string_view name, Rect rect, Keys keys = Keys::None,
                         float radius = corner);
    /// One stop for all that lies in the rectangle. True while it has the focus.
    bool group_stop(Id id, std::string_view name, Rect rect);
    /// The same for a game's board, which also gets the keys while no control visibly has them.
    bool board_stop(Id id, std::string_view name, Rect rect) {
        return group_stop(id, name, rect) || !focus.visible();
    }
    bool shows_focus(Id id) const { return focus.shows(imgui_id(id)); }
    void move_focus(Id id) { focus.move_to(imgui_id(id), Focus::By::Keyboard); }
    void focus_ring(Rect rect, float radius = corner) const;

    /// A value that glides to its target.
    template <class T>
    T glide(Id id, T target) {
        return motion.glide(imgui_id(id), target);
    }
    /// A short label above the rectangle, over everything else.
    void tip(Rect anchor, std::string_view text) { tooltip = Tooltip{anchor, std::string{text}}; }

    /// Dear ImGui's own layout, in points. This is the room from its cursor onwards.
    Rect room() const;
    /// Takes a row of that room to draw in.
    Rect reserve(float height, float gap_below = unit) const;
    void gap(float height) const;
    /// Puts the next control in this rectangle instead.
    Extent at(Rect rect) const;
    ImVec2 in_pixels(Extent size) const;
};

}  // namespace parlour::ui
