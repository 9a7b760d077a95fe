#include "ui/main_loop.hpp"

#include <cstdlib>
#include <future>

#include "base/embedded.hpp"
#include "picture/image.hpp"
#include "platform/environment.hpp"
#include "platform/files.hpp"
#include "platform/imgui_versions.hpp"
#include "platform/interrupt.hpp"
#include "platform/renderer.hpp"
#include "platform/stopwatch.hpp"
#include "platform/window.hpp"
#include "ui/app.hpp"

namespace parlour::ui {

namespace {

std::optional<platform::PixelSize> remembered_size(const Settings& settings) {
    const bool usable = settings.window.width >= platform::smallest_window.width &&
                        settings.window.height >= platform::smallest_window.height;
    return usable ? std::optional{settings.window} : std::nullopt;
}

/// Lets the keeper wake the window for just as long as there is one.
class WakeLink {
public:
    explicit WakeLink(Keeper& keeper) : keeper_(keeper) {
        keeper.wake_with(platform::Window::wake);
    }
    WakeLink(const WakeLink&) = delete;
    WakeLink& operator=(const WakeLink&) = delete;
    ~WakeLink() {
        keeper_.wake_with([] {});
    }

private:
    Keeper& keeper_;
};

}  // namespace

void run_window(const Launch& launch) {
    const platform::InterruptWatch interrupts;
    platform::survive_broken_pipes();
    // The display and its driver are slow to start. Meanwhile the saves are read, and then the
    // games and fonts are made ready.
    auto reading = std::async(std::launch::async, [&] { return std::make_unique<Keeper>(launch); });
    const platform::Desktop desktop;
    const std::unique_ptr<Keeper> owned_keeper = reading.get();
    Keeper& keeper = *owned_keeper;
    const platform::PixelSize size = launch.window.value_or(
        remembered_size(keeper.settings()).value_or(desktop.suitable_size()));
    const WakeLink link{keeper};
    const std::jthread waker = interrupts.when_interrupted(platform::Window::wake);
    platform::Background background{platform::Window::wake};
    platform::Gui gui;
    auto preparing = std::async(std::launch::async, [&, scale = desktop.content_scale()] {
        auto app = std::make_unique<App>(launch, gui, background, keeper, platform::today);
        app->fit(size, scale);
        return app;
    });
    platform::Window window{desktop, size};
    window.set_icon(picture::decode_image(embedded::icon().front().bytes).value());
    const std::unique_ptr<App> app = preparing.get();
    platform::Renderer renderer{gui};
    platform::imgui::use_window_clipboard();

    // The window tests read this file to learn where to click.
    const char* scene_file = std::getenv("PARLOUR_SCENE_FILE");

    const platform::Stopwatch clock;
    // Where the driver does not wait for the screen, this keeps an animation from spinning.
    constexpr double shortest_frame = 1.0 / 120;

    std::vector<platform::Event> events;
    while (!window.should_close() && !interrupts.interrupted()) {
        if (window.minimised() && events.empty()) {
            events = window.wait_for_events(std::nullopt);
            continue;
        }
        const double now = clock.seconds();
        if (app->fit(window.framebuffer_size(), window.content_scale())) renderer.upload_fonts();
        keeper.settings().window = window.usual_size();
        app->update(events, now);
        renderer.draw(app->background_colour());
        window.present();
        window.set_full_screen(keeper.settings().full_screen);

        const std::optional<double> next = app->next_frame();
        const bool animating = next && *next <= now;
        if (scene_file && !animating) platform::write_file(scene_file, app->scene().describe());
        events = window.wait_for_events(
            next ? std::optional{std::max(*next, now + shortest_frame) - clock.seconds()}
                 : std::nullopt);
    }
}

}  // namespace parlour::ui
