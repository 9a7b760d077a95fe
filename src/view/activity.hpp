#pragma once

#include "view/finale.hpp"
#include "view/frame_content.hpp"
#include "view/services.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {

/// Says why a game is being opened.
enum class Opening {
    Play,
    Review,  ///< The game is a past one, and does not become the current game.
};

/// An activity is one screen of a game. The shell draws the frame from the values that the activity
/// returns; the activity draws its own board and side column. An activity that plays a game derives
/// from `GameView`.
class Activity {
public:
    explicit Activity(const Services& services) : services_(services) {}
    virtual ~Activity() = default;

    virtual std::string subtitle() const = 0;
    virtual std::vector<Score> scores() const = 0;
    virtual std::vector<Action> actions() = 0;
    /// Returns the card of a finished game, but not before the finale has reached it.
    std::optional<ResultCard> result() {
        return finale_.card_is_due() ? result_card() : std::nullopt;
    }
    virtual Help help() const = 0;
    virtual void draw_board(Ui& ui, Rect area) = 0;
    /// Draws the side column at Dear ImGui's cursor, in a child window that can scroll.
    virtual void draw_side(Ui& /*ui*/) {}
    /// Draws a picture that must stay visible in a compact layout, which hides the side column.
    virtual void draw_inset(Ui& /*ui*/, Rect /*area*/) {}
    /// Returns the inset's width divided by its height, or 0 if there is no inset.
    virtual float inset_aspect_ratio() const { return 0; }
    Zoom& zoom() { return zoom_; }

    const Finale& finale() const { return finale_; }
    /// Call this before drawing each frame.
    void advance_finale(Ui& ui) {
        constexpr std::array chimes{Sound::OneStar, Sound::TwoStars, Sound::ThreeStars};
        if (finale_.advance(ui) && stars()) services_.sound(chimes.at(stars()->count() - 1));
    }

    Message message() const { return notice_ ? *notice_ : status(); }
    /// A notice replaces the status until the player's next step.
    void notify(std::string text, Tone tone = Tone::Plain) {
        notice_ = Message{std::move(text), tone};
    }

    void clear_notice() { notice_.reset(); }

    /// The shell calls this before each frame, on the base activity of the panel on screen.
    virtual void prepare() {}
    /// Returns true during a `wait_for`. The activity is then not drawn, and input is held back.
    bool waiting() const { return blocking_job_.running(); }
    /// Returns the topmost open overlay, or this activity if it has no overlay.
    Activity& front() { return overlay_ && !overlay_->closed_ ? overlay_->front() : *this; }

    /// Shows another activity, such as a review, in place of this one until the overlay is closed.
    void show_overlay(std::unique_ptr<Activity> overlay) { overlay_ = std::move(overlay); }
    void close_overlay() {
        if (overlay_) overlay_->close();
    }
    /// Closes this activity, if it is an overlay.
    void close() { closed_ = true; }

    /// Starts a game, if the activity would otherwise wait for the player to start one.
    virtual void start_if_idle() {}
    virtual void open(const GameRecord& /*game*/, Opening /*why*/) {}
    /// Returns the record of the game on screen, or null if there is no game.
    virtual const GameRecord* record() const { return nullptr; }
    /// Returns nullopt unless the game is won.
    virtual std::optional<Stars> stars() const { return std::nullopt; }
    /// Returns the code with which a friend can open this puzzle.
    virtual std::optional<std::string> code() const {
        return record() ? std::optional{record()->code} : std::nullopt;
    }

protected:
    /// Returns the message that follows from the state of the game.
    virtual Message status() const = 0;
    virtual std::optional<ResultCard> result_card() { return std::nullopt; }
    void celebrate() { finale_.begin(); }

    const Services& services() const { return services_; }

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

    Action back_action() {
        return {"back",      "Back",         [this] { close(); }, Action::Side::Left,
                Look::Plain, {{Key::Escape}}};
    }

private:
    Services services_;
    std::optional<Message> notice_;
    platform::Job blocking_job_;
    /// A closed overlay is not destroyed at once, since it closes from inside its own code.
    std::unique_ptr<Activity> overlay_;
    bool closed_ = false;
    Zoom zoom_;
    Finale finale_;
};

}  // namespace parlour::ui
