// This file exports everything that the page's scripts can call.

#include <emscripten/bind.h>

#include "base/text.hpp"
#include "hosts/web/keymap.hpp"
#include "hosts/web/page.hpp"
#include "hosts/web/workers.hpp"

namespace parlour::web {
namespace {

using namespace platform;

/// Queues the key press and returns true, unless the key is left to the browser.
bool press_key(Page& page, std::string key, std::string code, bool control, bool shift) {
    const auto press = translate_key({std::move(key), std::move(code), control, shift});
    if (press) page.host().add(*press);
    return press.has_value();
}

template <ControlEvent::Kind Kind>
void add_control_event(Page& page, std::uint32_t id) {
    page.host().add(ControlEvent{Kind, id});
}

void edit_control(Page& page, std::uint32_t id, const std::string& text) {
    page.host().add(ControlEvent{ControlEvent::Kind::Edit, id, text});
}

void scroll_to(Page& page, std::uint32_t id, float x, float y) {
    page.host().add(ControlEvent{ControlEvent::Kind::ScrollTo, id, {}, {x, y}});
}

void deliver_reply(Page& page, double id, int stage, std::string bytes) {
    page.host().add(
        JobReply{static_cast<JobId>(id), static_cast<JobReply::Stage>(stage), std::move(bytes)});
}

template <class EventType, class... Fields>
void add_event(Page& page, Fields... fields) {
    page.host().add(EventType{std::move(fields)...});
}

EMSCRIPTEN_BINDINGS(parlour) {
    using emscripten::class_;
    using Kind = ControlEvent::Kind;
    class_<Page>("Page")
        .constructor<Value, std::string>()
        .function("tick", &Page::tick)
        .function("draw", &Page::draw)
        .function("startDrawing", &Page::start_drawing)
        .function("stopDrawing", &Page::stop_drawing)
        .function("key", &press_key)
        .function("point", &add_event<PointerMove, float, float>)
        .function("pointAway", &add_event<PointerLeave>)
        .function("button", &add_event<PointerButton, bool>)
        .function("wheel", &add_event<Scroll, float>)
        .function(
            "dropFiles",
            +[](Page& page, const std::string& first, const Value& others) {
                page.host().add(FileDrop{first, emscripten::vecFromJSArray<std::string>(others)});
            })
        .function("openAddress", &add_event<OpenAddress, std::string>)
        .function("goBack", &add_event<GoBack>)
        .function("cameToFront", &add_event<CameToFront>)
        .function("press", &add_control_event<Kind::Press>)
        .function("focus", &add_control_event<Kind::Focus>)
        .function("leave", &add_control_event<Kind::Leave>)
        .function("enter", &add_control_event<Kind::Enter>)
        .function("edit", &edit_control)
        .function("scrollTo", &scroll_to)
        .function("reply", &deliver_reply)
        .function(
            "paste", +[](Page& page, std::string text) { page.host().paste(std::move(text)); })
        .function(
            "chosen", +[](Page& page, double id, const std::string& file) {
                page.host().reply_with_file(static_cast<JobId>(id), file);
            });
    emscripten::function("onOneLine", +[](const std::string& text) { return on_one_line(text); });
    class_<JobWorker>("JobWorker").constructor().function("run", &JobWorker::run);
    class_<SavesWorker>("SavesWorker")
        .constructor<std::string>()
        .function("load", &SavesWorker::load)
        .function("run", &SavesWorker::run)
        .function("setAside", &SavesWorker::set_aside)
        .function("forgetAside", &SavesWorker::forget_aside)
        .function("reopen", &SavesWorker::reopen)
        .class_function("withSaveError", &SavesWorker::with_save_error);
}

}  // namespace
}  // namespace parlour::web
