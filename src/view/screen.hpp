#pragma once

#include "view/services.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {

/// A screen fills the window, beside the navigation. It is either a `Page` or an `Activity`.
class Screen : public Layer {
public:
    explicit Screen(const Services& services) : services_(services) {}

    /// The shell calls this before each frame, on the topmost screen.
    virtual void prepare() {}
    /// Returns true during a `wait_for`. The screen is then not drawn, and input is held back.
    bool waiting() const { return blocking_job_.running(); }
    bool stuck() const { return blocking_job_.failed(); }
    virtual std::vector<Score> scores() const { return {}; }

    Message message() const { return notice_ ? *notice_ : status(); }
    /// A notice replaces the status until the player's next step.
    void notify(std::string text, Tone tone = Tone::Plain) {
        notice_ = Message{std::move(text), tone};
    }
    bool has_notice() const { return notice_.has_value(); }
    void clear_notice() { notice_.reset(); }
    void close() const { services_.request(Close{this}); }

protected:
    /// Returns the message that follows from the screen's state.
    virtual Message status() const { return {}; }
    const Services& services() const { return services_; }
    /// Puts another screen, such as a review, or a dialog on top of this screen.
    void show(std::shared_ptr<Layer> layer) const { services_.request(Show{std::move(layer)}); }

    /// Returns true if the step succeeded, and otherwise shows its error as a notice.
    template <class T>
    bool accepted(const Result<T>& step) {
        clear_notice();
        if (step) return true;
        notify(step.error().message, Tone::Problem);
        return false;
    }

    /// Starts a job, and stops drawing until it replies. Use this only for a job of a few
    /// milliseconds, without whose reply the next frame would be wrong.
    template <class Request>
    void wait_for(const Request& request, std::function<void(typename Request::Reply)> then) {
        blocking_job_ = services_.jobs.start(request, std::move(then));
    }

private:
    Services services_;
    std::optional<Message> notice_;
    platform::Job blocking_job_;
};

/// A page is a titled list, which scrolls.
class Page : public Screen {
public:
    using Screen::Screen;

    virtual std::string title() const = 0;
    /// Returns what follows the # of a link to the page. It is empty if no link leads here.
    virtual std::string address() const { return {}; }
    /// Draws what stays above the list, at Dear ImGui's cursor.
    virtual void draw_pinned(Ui& /*ui*/) {}
    /// Draws the list at Dear ImGui's cursor.
    virtual void draw(Ui& ui) = 0;
    /// Each number that this returns has a scroll position of its own.
    virtual int scroll_key() const { return 0; }
};

/// An activity has a board, such as a game or its review. The shell draws the frame from the
/// values that the activity returns, and the activity draws its own board and side column.
class Activity : public Screen {
public:
    using Screen::Screen;

    virtual std::string subtitle() const = 0;
    virtual std::vector<Action> actions() = 0;
    virtual Help help() const = 0;
    virtual void draw_board(Ui& ui, Rect area) = 0;
    /// Draws the side column at Dear ImGui's cursor. A phone has it under More.
    virtual void draw_side(Ui& /*ui*/) {}
    /// Draws a picture that must stay visible on a phone, which hides the side column.
    virtual void draw_inset(Ui& /*ui*/, Rect /*area*/) {}
    /// Returns the inset's width divided by its height, or 0 if there is no inset.
    virtual float inset_aspect_ratio() const { return 0; }

    Zoom& zoom() { return zoom_; }
    const Zoom& zoom() const { return zoom_; }

private:
    Zoom zoom_;
};

}  // namespace parlour::ui
