#include "hosts/web/page.hpp"

#include "base/job_bytes.hpp"
#include "hosts/web/mirror.hpp"

namespace parlour::web {
namespace {

constexpr double seconds_to_rest = 0.2;

std::string css_colour(Rgb colour) {
    return fmt::format("rgb({} {} {})", colour.red, colour.green, colour.blue);
}

}  // namespace

Page::Page(Value browser, std::string progress)
    : host_(std::move(browser)),
      app_(host_, games_,
           progress.empty() ? saves::StoredProgress{}
                            : from_bytes<saves::StoredProgress>(std::move(progress)),
           {}) {}

Value Page::tick() {
    ui::Tick tick = app_.tick();
    while (host_.has_events()) tick = app_.tick();
    background_.reset();
    if (!tick.finished) return Value::null();
    background_ = tick.background;

    Value result = Value::object();
    if (tick.next_frame) result.set("nextFrame", *tick.next_frame);
    if (tick.next_tick) result.set("nextTick", *tick.next_tick);
    // The rest of the page costs more than the picture does, so it waits for the pointer to rest.
    if (tick.follows_pointer) {
        const double rested = host_.seconds() + seconds_to_rest;
        result.set("nextTick", std::min(rested, tick.next_tick.value_or(rested)));
        return result;
    }
    const GameModule* game = games_.find(tick.address.page);
    result.set("page", tick.address.page);
    result.set("exact", tick.address.exact);
    result.set("covered", tick.address.covered);
    result.set("title", game ? fmt::format("{} · Parlour", game->title) : "Parlour");
    result.set("paper", css_colour(tick.background));
    result.set("ink", css_colour(app_.theme().text));
    result.set("scale", app_.scale());
    result.set("mirror", to_json(mirror_of(app_.scene())));
    return result;
}

void Page::draw() {
    if (renderer_ && background_) renderer_->draw(*background_);
}

}  // namespace parlour::web
