#pragma once

#include "base/settings.hpp"
#include "widgets/focus.hpp"
#include "widgets/motion.hpp"
#include "widgets/scopes.hpp"

namespace parlour::ui {

using platform::ControlEvent;
using platform::Key;
using platform::KeyPress;

/// An extent is a control's size in points. As in Dear ImGui, a width of 0 takes the rest of the
/// line, and a negative width leaves that much of the line free.
struct Extent {
    float width = 0;
    float height = control_height;
};
inline constexpr Extent small_row{0, small_control_height};

/// Says what the player did to a control in this frame.
struct Interaction {
    bool hovered = false;
    bool held = false;
    bool clicked = false;
    bool focused = false;  ///< The control has the focus, and the focus is visible.
    bool reached = false;  ///< The mirror's focus has just moved to the control.
    Rect rect;
};

/// Says how the keyboard reaches a control.
enum class Keys {
    None,   ///< Only the control's board or group is a Tab stop.
    Stop,   ///< Tab stops on the control, which reads its own keys.
    Space,  ///< Tab stops on the control, and Space clicks it. Enter is left for the game.
    SpaceOrEnter,
};

struct Tooltip {
    Rect anchor;
    std::string text;
};

/// Holds the state of a `Lens` between frames.
struct Zoom {
    /// The lens sets this if the board's cells are small enough to need magnifying.
    bool offered = false;
    bool on = false;
    Point offset;  ///< The scroll offset is in pixels.
};

/// Holds everything that is needed to draw one frame, and lasts only for that frame.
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
    /// This is true while a text field has the keyboard.
    bool typing = false;
    /// This is true if a higher Zoom setting would make anything larger.
    bool room_to_zoom = true;
    /// This is the frame's event, if it came from the mirror.
    std::optional<ControlEvent> control_event;
    /// This points to the zoom of the board that is being drawn, or is null.
    Zoom* zoom = nullptr;
    /// This holds the frame's key press until something takes it.
    std::optional<KeyPress> key;
    /// This is true if the frame's key was an Esc that a text field took.
    bool escaped_field = false;
    /// This is true if the frame's event is a key press, a click or a tap.
    bool had_input = false;
    std::optional<Tooltip> tooltip;

    bool compact() const { return layout != Layout::Wide; }
    /// Returns the height, raised in a compact layout so that a finger can hit the control.
    float tall_enough(float height) const {
        return compact() ? std::max(height, control_height) : height;
    }
    /// Returns the room to leave between neighbours, which is less on a phone.
    float spacing() const { return compact() ? unit / 2 : unit; }
    /// Returns the room to leave round the edge of a page, a card or a board.
    float margin() const { return 2 * spacing(); }

    bool has_control_event(ControlEvent::Kind kind, ImGuiID id) const {
        return control_event && control_event->kind == kind && control_event->id == id;
    }
    /// Returns the offset in pixels, if the mirror has just scrolled the scroller `id`.
    std::optional<Point> scrolled_to(ImGuiID id) const;
    /// Returns the state of the scene's last item, so that the caller can add details for the
    /// mirror. Returns null if the scene is not mirrored.
    ItemState* mirror_state() const { return scene.mirrored ? &scene.items.back().state : nullptr; }
    void set_heading() const {
        if (mirror_state()) mirror_state()->heading = true;
    }
    void set_live() const {
        if (mirror_state()) mirror_state()->live = true;
    }
    /// Keeps the scene's last item out of the mirror. Use it for an item that only tests look for.
    void hide_from_mirror() const {
        if (mirror_state()) mirror_state()->hidden_from_mirror = true;
    }
    /// Adds text that only the mirror has, to describe something that is drawn without words.
    void add_spoken_text(Rect rect, std::string_view words) const {
        if (scene.mirrored) paint.add_to_scene(Role::Area, rect, words);
    }

    /// Returns true, and consumes the frame's key press, if it equals `press`.
    bool take(KeyPress press);
    bool take(Key plain) { return take(KeyPress{plain}); }
    /// Takes an arrow key, and returns its step across and down.
    std::optional<Point> take_arrow();
    Point pointer() const;
    /// Returns how far the wheel turned upwards, or 0 if the pointer is not over the rectangle.
    float wheel_over(Rect rect) const;

    /// Call this after each of Dear ImGui's widgets. It records the widget in the scene, and gives
    /// it its place in the Tab order.
    Interaction register_widget(Role role, std::string_view name, ItemState state = {},
                                Keys keys = Keys::Stop, float radius = corner);

    /// Adds an invisible button over something that the caller draws.
    Interaction hit_area(Id id, std::string_view name, Rect rect, Keys keys = Keys::None,
                         float radius = corner);
    /// Adds one Tab stop for everything in the rectangle. Returns true while it has the focus.
    bool group_stop(Id id, std::string_view name, Rect rect);
    /// Adds a `group_stop` for a game's board. Returns true if the board should read the keys,
    /// which it also does while no control visibly has the focus.
    bool board_stop(Id id, std::string_view name, Rect rect) {
        return group_stop(id, name, rect) || !focus.visible();
    }
    bool shows_focus(Id id) const { return focus.shows(imgui_id(id)); }
    void move_focus(Id id) { focus.move_to(imgui_id(id), Focus::By::Keyboard); }
    void focus_ring(Rect rect, float radius = corner) const;

    /// Returns a value that eases towards `target`.
    template <class T>
    T glide(Id id, T target) {
        return motion.glide(imgui_id(id), target);
    }
    /// Shows a tooltip above `anchor` in this frame, on top of everything else.
    void tip(Rect anchor, std::string_view text) { tooltip = Tooltip{anchor, std::string{text}}; }

    /// Returns the room that is left from Dear ImGui's cursor onwards, in points.
    Rect room() const;
    /// Moves the cursor past a row of this height, and returns the row for the caller to draw in.
    Rect reserve(float height, float gap_below = unit) const;
    void gap(float height) const;
    /// Moves the cursor to the rectangle, and returns the size that makes the next control fill it.
    Extent at(Rect rect) const;
    ImVec2 in_pixels(Extent size) const;
};

}  // namespace parlour::ui
