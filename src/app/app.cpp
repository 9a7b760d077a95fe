#include "app/app.hpp"

#include <algorithm>
#include <cmath>

#include "app/app_settings.hpp"
#include "app/screen_fit.hpp"

namespace parlour::ui {
namespace {

/// Dear ImGui takes this many frames to open a window and size it to its contents, or to hand a
/// text field the keyboard.
constexpr int frames_to_settle = 3;

bool moves_pointer(const platform::Event& event) {
    return std::holds_alternative<platform::PointerMove>(event) ||
           std::holds_alternative<platform::PointerLeave>(event);
}

/// Returns true for a key that leaves a text field. The field keeps all other keys.
bool leaves_text_field(KeyPress press) {
    if (press.key == Key::Tab || press.key == Key::Up || press.key == Key::Down ||
        press.key >= Key::F1)
        return true;
    const bool edits = press.key == Key::A || press.key == Key::C || press.key == Key::V ||
                       press.key == Key::X || press.key == Key::Y || press.key == Key::Z ||
                       press.key >= Key::Tab;
    return press.control && !edits;
}

}  // namespace

App::App(platform::Host& host, const GameList& games, saves::StoredProgress stored,
         const Launch& launch)
    : host_(host),
      gui_(host),
      jobs_(host),
      store_(jobs_, stored.save_error,
             [this](std::string warning) {
                 requests_.emplace_back(Warn{std::move(warning)});
                 // Any news means that the store holds something other than what is shown.
                 shell_.catch_up();
             }),
      settings_(std::move(stored.settings),
                [this](SettingValues changed) { store_.write(std::move(changed)); }),
      log_(games, stored, store_, settings_, host),
      my_puzzles_(std::move(stored.my_puzzles), store_, host),
      shell_({games, host, jobs_, settings_, log_, my_puzzles_, store_, requests_, picture_folder_},
             launch) {
    if (stored.news) requests_.emplace_back(Warn{*stored.news});
    shell_.prepare();
    fit_to_display();
}

Tick App::tick() {
    take_events();
    display_ = host_.display();
    const bool only_moves =
        !input_.empty() && std::ranges::all_of(input_, moves_pointer, &Input::event);
    bool dragged = platform::Gui::dragging();
    const int first_frame = ImGui::GetFrameCount();
    while (true) {
        if (shell_.prepare()) pending_frames_ = frames_to_settle;
        if (std::exchange(screen_changes_, shell_.screen_changes()) != shell_.screen_changes()) {
            focus_.clear();
            pending_frames_ = frames_to_settle;
        }
        if (shell_.waiting() && !shell_.stuck()) return {};
        fit_to_display();
        dragged = dragged || platform::Gui::dragging();
        const bool drawn = ImGui::GetFrameCount() > first_frame;
        // A drag is shown as soon as it can be, and the next tick finishes the settling.
        const bool settles = pending_frames_ > 0 && !dragged;
        if (!input_.empty() && (pending_frames_ == 0 || moves_pointer(input_.front().event))) {
            handle(input_.front());
            input_.pop_front();
        } else if (!input_.empty() || settles || !drawn) {
            run_frame(nullptr);
        } else {
            break;
        }
    }
    fonts_.alphabet().fetch(jobs_);
    host_.set_full_screen(settings_[full_screen_setting]);
    const std::optional<double> reconnect_at = store_.reconnect_if_due(host_.seconds());
    return {.finished = true,
            .follows_pointer = only_moves || dragged,
            .background = theme().background,
            .next_frame = pending_frames_ > 0 ? host_.seconds() : motion_.next_frame(),
            .next_tick = reconnect_at ? reconnect_at : motion_.refresh(),
            .address = shell_.address()};
}

const Theme& App::theme() const { return theme_of(settings_[theme_setting]); }

void App::take_events() {
    for (platform::Event& event : host_.take_events()) {
        auto* reply = std::get_if<platform::JobReply>(&event);
        if (!reply) {
            input_.push_back({std::move(event), host_.seconds()});
            continue;
        }
        pending_frames_ = frames_to_settle;
        const bool was_stuck = shell_.stuck();
        jobs_.deliver(std::move(*reply));
        // What was held back was meant for a screen that has not come.
        if (shell_.stuck() && !was_stuck) input_.clear();
    }
}

void App::fit_to_display() {
    // A minimised window has no size.
    const bool resized =
        display_.size.width > 0 && display_.size.height > 0 && display_.size != size_;
    if (resized) size_ = display_.size;
    const ScreenFit fitted =
        fit_to({size_, display_.scale, display_.touch}, settings_[zoom_setting]);
    const bool new_fonts = fonts_.update(fitted.scale);
    const bool new_layout = std::exchange(layout_, fitted.layout) != fitted.layout;
    if (new_fonts) gui_.upload_fonts();
    if (resized || new_fonts || new_layout) pending_frames_ = frames_to_settle;
}

void App::handle(const Input& input) {
    const platform::Event& event = input.event;
    if (!double_click_.lets_through(event, input.seconds,
                                    {scene_, shell_.screen_changes(), fonts_.scale()}))
        return;
    const auto* press = std::get_if<KeyPress>(&event);
    if (press && leaves_text_field(*press)) platform::Gui::stop_typing();
    // These may change the screen, which must then be prepared before it is drawn.
    if (const auto* drop = std::get_if<platform::FileDrop>(&event)) {
        pending_frames_ = frames_to_settle;
        return shell_.handle_dropped_files(*drop);
    }
    if (const auto* address = std::get_if<platform::OpenAddress>(&event))
        return void(requests_.emplace_back(OpenAddress{address->text}));
    if (std::holds_alternative<platform::GoBack>(event))
        return void(requests_.emplace_back(GoBack{}));
    if (std::holds_alternative<platform::CameToFront>(event)) return shell_.catch_up();
    const auto* control_event = std::get_if<ControlEvent>(&event);
    if (control_event && control_event->kind == ControlEvent::Kind::Focus)
        focus_.move_to(control_event->id, Focus::By::Keyboard);
    if (control_event && control_event->kind == ControlEvent::Kind::Leave &&
        focus_.holds(control_event->id))
        focus_.clear();
    gui_.feed(event);
    run_frame(&event);
    const bool changes_little =
        moves_pointer(event) ||
        (control_event && control_event->kind == ControlEvent::Kind::ScrollTo);
    pending_frames_ = std::max(pending_frames_, changes_little ? 1 : frames_to_settle);
}

void App::run_frame(const platform::Event* event) {
    pending_frames_ = std::max(pending_frames_ - 1, 0);
    const auto* press = std::get_if<KeyPress>(event);
    const auto edited = [](const Scene::Item& item) {
        return item.role == Role::Field && item.state.focused;
    };
    const bool typing =
        (scene_.mirrored ? std::ranges::any_of(scene_.items, edited) : platform::Gui::typing()) &&
        !(press && leaves_text_field(*press));
    const double seconds = host_.seconds();
    apply_to_imgui(theme(), fonts_.scale());
    gui_.begin_frame(size_, seconds);
    motion_.begin_frame(seconds, settings_[motion_setting]);
    focus_.begin_frame();
    scene_.items.clear();
    scene_.scrollers.clear();
    scene_.mirrored = host_.in_browser();

    const Rect window{0, 0, to_float(size_.width) / fonts_.scale(),
                      to_float(size_.height) / fonts_.scale()};
    Ui ui{theme(), settings_, Painter{gui_, fonts_, scene_},
          focus_,  motion_,   scene_,
          window,  layout_,   display_.touch,
          typing};
    ui.room_to_zoom =
        fit_to({size_, display_.scale, ui.touch}, zoom_setting.range.high).scale > fonts_.scale();
    if (const auto* control_event = std::get_if<ControlEvent>(event))
        ui.control_event = *control_event;
    if (press && !typing) ui.key = *press;
    ui.escaped_field = press && typing && press->key == Key::Escape;
    const auto* button = std::get_if<platform::PointerButton>(event);
    ui.had_input = press || (button && button->down) ||
                   (ui.control_event && ui.control_event->kind == ControlEvent::Kind::Press);
    shell_.draw(ui);
    draw_tooltip(ui, window);
    if (ui.key) focus_.navigate(*ui.key);
    gui_.end_frame();
}

}  // namespace parlour::ui
