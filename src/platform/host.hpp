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
    float scale = 1;     ///< The scale is 2 on a "200%" screen.
    bool touch = false;  ///< This is true if a finger is the usual pointer.
};

/// Says how long the saves last.
enum class Keeping {
    OnDisk,
    Persistent,  ///< A browser has promised to keep them.
    WhileThereIsRoom,
    ForAWeek,  ///< Safari erases a site's storage after seven days of use without a visit.
};

/// A lane says where a job runs.
enum class Lane {
    Any,
    /// Where memory is short, these jobs run one at a time, in order.
    Large,
    /// These jobs run where the saves live: one at a time, in order, and even if cancelled.
    Saves,
};

struct JobRequest {
    JobId id = 0;
    std::string type;
    std::string bytes;
    Lane lane = Lane::Any;
};

/// This is the app's interface to the desktop, the browser or a test. The host owns the loop: it
/// calls `App::tick` when it has events, and at the time that the last tick asked for.
///
/// Not every difference between hosts passes through this class. Each host also has its own
/// codecs.cpp, runs the jobs of host_jobs.hpp in its own way, and decides where the saves live.
/// opengl.hpp picks the OpenGL version, only the desktop has a command line, and some views branch
/// on `in_browser()`.
class Host {
public:
    virtual ~Host() = default;

    virtual Display display() const = 0;
    virtual void set_full_screen(bool full_screen) = 0;
    /// Returns the input and the job replies that have come since the last call, in order.
    virtual std::vector<Event> take_events() = 0;

    virtual std::string clipboard() = 0;
    /// A browser may ask the player first, and then sends Ctrl+V as an event. No other host needs
    /// it.
    virtual void ask_to_paste() {}
    virtual void set_clipboard(const std::string& text) = 0;
    /// Returns whether the system has a share sheet, which `share` opens to send text to a friend.
    virtual bool can_share() const { return false; }
    virtual void share(const std::string& /*text*/) {}

    /// In a browser, page elements mirror the whole scene and do the editing of text fields. Files
    /// have no paths, the clipboard can be read only on a paste, and the browser keeps its own
    /// shortcuts.
    virtual bool in_browser() const { return false; }
    virtual Keeping keeping() const { return Keeping::OnDisk; }
    /// An iPhone's Home Screen app starts with empty saves, whatever was played in its browser.
    virtual bool is_apart_from_browser() const { return false; }
    /// Returns the text that takes a friend to a code or a page. In a browser it is a URL.
    virtual std::string link_to(std::string_view address) const { return std::string{address}; }

    /// Plays mono samples at `sample_rate`. It never blocks, and does nothing if there is no
    /// audio device.
    virtual void play_sound(std::vector<float> samples) = 0;

    /// Reads a monotonic clock, whose zero is arbitrary.
    virtual double seconds() const = 0;
    /// Reads the calendar's clock, which the player can set back.
    virtual Time time() const = 0;
    /// Returns the date in the player's time zone.
    virtual Date today() const = 0;
    virtual double seconds_left_today() const = 0;
    virtual std::uint64_t random_seed() = 0;

    /// Runs one of `job_types`, or one of the host's own, which are in host_jobs.hpp.
    virtual void start_job(JobRequest request) = 0;
    /// Never blocks. Replies that were already sent may still arrive.
    virtual void cancel_job(JobId id) = 0;

    /// Returns whether `ChooseFile` has a dialog to show.
    virtual bool can_choose_files() const = 0;
    /// Returns the file that the player means by a typed name or path.
    virtual std::string resolve_path(std::string_view typed) const = 0;
};

}  // namespace parlour::platform
