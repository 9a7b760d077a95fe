#pragma once

#include "app/app.hpp"
#include "games/list.hpp"
#include "hosts/web/web_host.hpp"
#include "platform/renderer.hpp"

namespace parlour::web {

/// The instance of the program that has the screen. The browser owns the loop.
class Page {
public:
    /// `progress` is what the saves' worker read.
    Page(Value browser, std::string progress);

    WebHost& host() { return host_; }
    /// What the page needs of an `ui::Tick`, with the mirror.
    Value tick();
    /// The last finished tick's picture, into the current WebGL context.
    void draw();
    /// For when that context is lost. The next `start_drawing` makes everything anew.
    void stop_drawing() { renderer_.reset(); }
    void start_drawing() { renderer_.emplace(app_.gui()); }

private:
    GameList games_{all_games()};
    WebHost host_;
    ui::App app_;
    std::optional<platform::Renderer> renderer_;
    std::optional<Rgb> background_;  ///< None while there is no picture to draw.
};

}  // namespace parlour::web
