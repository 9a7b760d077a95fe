#pragma once

#include <optional>
#include <vector>

#include "base/date.hpp"
#include "platform/input.hpp"

namespace parlour::platform {

inline constexpr PixelSize smallest_window{360, 360};
inline constexpr int largest_window_side = 8192;

struct Display {
    PixelSize size;
    float scale = 1;     ///< 2 on a "200%" screen.
    bool touch = false;  ///< A finger is the usual pointer.
};

enum class Lane {
    Any,
    /// Where the saves live. These run one at a time, in order, and even if they are cancelled.
    Saves,
};

struct JobRequest {
    JobId id = 0;
    std::string type;
    std::string bytes;
    Lane lane = Lane::Any;
};

/// All that differs between a desktop, a browser and a test. The host owns the loop: it calls
/// `App::tick` when it has events, and when the time comes that the last tick asked for.
class Host {
public:
    virtual ~Host() = default;

    virtual Display display() const = 0;
    virtual void set_full_screen(bool full_screen) = 0;
    /// Input and jobs' replies since the last call, in order.
    virtual std::vector<Event> take_events() = 0;

    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    /// Whether the system has a sheet that sends text to a friend, and showing it.
    virtual bool can_share() const { return false; }
    virtual void share(const std::string& /*text*/) {}

    /// There, the page has controls of its own that mirror the whole scene, and edits the fields.
    /// Files have no paths, the clipboard is read only by pasting, and the browser keeps its keys.
    virtual bool in_browser() const { return false; }
    /// What to give a friend, so that they get to a code or a page.
    virtual std::string link_to(std::string_view address) const { return std::string{address}; }

    /// One channel, at `samples_a_second`. It never waits, and with no audio it does nothing.
    virtual void play_sound(std::vector<float> samples) = 0;

    /// Since some moment, and never going back.
    virtual double seconds() const = 0;
    /// On the player's own calendar.
    virtual Date today() const = 0;
    virtual double seconds_left_today() const = 0;
    virtual std::uint64_t random_seed() = 0;

    /// Runs one of `job_types`, or one of the host's own, which are in host_jobs.hpp.
    virtual void start_job(JobRequest request) = 0;
    /// Never waits. Replies that are already on their way may still come.
    virtual void cancel_job(JobId id) = 0;

    /// Whether `ChooseFile` has a dialog to show.
    virtual bool can_choose_files() const = 0;
    /// The file that the player means by a typed name or path.
    virtual std::string file_named(std::string_view typed) const = 0;
};

}  // namespace parlour::platform
