#pragma once

#include "app/app.hpp"
#include "games/list.hpp"
#include "hosts/web/web_host.hpp"
#include "platform/renderer.hpp"

namespace parlour::web {

/// This is the instance of the program that draws the screen. The browser owns the loop.
class Page {
public:
    /// `progress` is what the saves' worker read.
    Page(Value browser, std::string progress);

    WebHost& host() { return host_; }
    /// Ticks the app. Returns what the page needs from the `ui::Tick`, with the mirror, or null if
    /// the tick did not finish.
    Value tick();
    /// Draws the last tick's picture, if it finished, in the current WebGL context.
    void draw();
    /// Call this when the WebGL context is lost. The next `start_drawing` makes everything again.
    void stop_drawing() { renderer_.reset(); }
    void start_drawing() { renderer_.emplace(app_.gui()); }

private:
    GameList games_{all_games()};
    WebHost host_;
    ui::App app_;
    std::optional<platform::Renderer> renderer_;
    std::optional<Rgb> background_;  ///< This is nullopt while there is no picture to draw.
};

}  // namespace parlour::web
