#include "hosts/desktop/main_loop.hpp"

#include <cstdlib>
#include <future>

#include <cmath>
#include "app/app.hpp"
#include "app/job_types.hpp"
#include "base/embedded.hpp"
#include "base/image_file.hpp"
#include "cli/stored_games.hpp"
#include "hosts/desktop/desktop_host.hpp"
#include "hosts/desktop/timers.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "platform/renderer.hpp"

namespace parlour::desktop {
namespace {

constexpr Setting<int> width_setting{
    "window_width", 0, {platform::smallest_window.width, platform::largest_window_side}};
constexpr Setting<int> height_setting{
    "window_height", 0, {platform::smallest_window.height, platform::largest_window_side}};

std::optional<platform::PixelSize> remembered_size(const Settings& settings) {
    const platform::PixelSize size{settings[width_setting], settings[height_setting]};
    return size.width > 0 && size.height > 0 ? std::optional{size} : std::nullopt;
}

void run_frames(ui::App& app, const platform::Host& host, Window& window,
                const os::InterruptWatch& interrupts) {
    platform::Renderer renderer{app.gui()};
    // The window tests read this file to learn where to click.
    const char* scene_file = std::getenv("PARLOUR_SCENE_FILE");
    // Where the driver does not wait for the screen, this keeps an animation from spinning.
    constexpr double shortest_frame = 1.0 / 120;
    while (!window.should_close() && !interrupts.interrupted()) {
        const double now = host.seconds();
        app.settings().set(width_setting, window.windowed_size().width);
        app.settings().set(height_setting, window.windowed_size().height);
        const ui::Tick tick = app.tick();
        std::optional<double> wake = tick.next_tick;
        const auto wait = [&] {
            window.wait(wake ? std::optional{*wake - host.seconds()} : std::nullopt);
        };
        if (window.minimised() || !tick.finished) {
            wait();
            continue;
        }
        renderer.draw(tick.background);
        window.present();
        const bool animating = tick.next_frame && *tick.next_frame <= host.seconds();
        if (scene_file && !animating) os::write_file(scene_file, app.scene().describe());
        if (tick.next_frame)
            wake =
                std::min(wake.value_or(INFINITY), std::max(*tick.next_frame, now + shortest_frame));
        wait();
    }
}

}  // namespace

void run_window(const GameList& games, const Launch& launch, const DesktopOptions& options) {
    const os::InterruptWatch interrupts;
    os::survive_broken_pipes();
    // This is declared early, so that it outlives everything that could hold up quitting, such as a
    // write to a disk that does not answer.
    std::jthread deadline;

    // The display and its driver are slow to start. Meanwhile the saves are read, and then the
    // games and fonts are made ready.
    std::optional<saves::Store> store;
    auto reading = std::async(std::launch::async, [&] {
        return saves::load_progress(
            store.emplace(options.data_directory, cli::journal_for(options.data_directory)), games);
    });
    const Desktop desktop;
    saves::StoredProgress progress = reading.get();
    const platform::PixelSize size = options.window.value_or(
        remembered_size(Settings{progress.settings}).value_or(desktop.suitable_size()));
    const std::jthread waker = interrupts.when_interrupted(Window::wake);

    const std::jthread midnight = when_the_date_changes(Window::wake);
    DesktopHost host{ui::job_types(games, *store), {size, desktop.content_scale()}};
    auto preparing = std::async(std::launch::async, [&] {
        return std::make_unique<ui::App>(host, games, std::move(progress), launch);
    });
    Window window{desktop, size};
    window.set_icon(decode_image(embedded::icon().front().bytes).value());
    const std::unique_ptr<ui::App> app = preparing.get();
    host.attach(window);
    run_frames(*app, host, window, interrupts);
    deadline = exit_after(std::chrono::milliseconds{1800});
}

}  // namespace parlour::desktop
