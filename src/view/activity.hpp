#pragma once

#include "view/finale.hpp"
#include "view/frame_content.hpp"
#include "view/services.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {

/// Why a stored game is opened.
enum class Opening {
    Play,
    Deal,    ///< It was made at random just now, so nothing is known of it, whatever its code.
    Review,  ///< It is a past game, and nothing that is done with it is saved.
};

/// One screen of a game. The shell draws the frame from what the activity says; the activity draws
/// its board and its side column. One that plays a game derives from `GameView`.
class Activity {
public:
    explicit Activity(const Services& services) : services_(services) {}
    virtual ~Activity() = default;

    virtual std::string subtitle() const = 0;
    virtual std::vector<Score> scores() const = 0;
    virtual std::vector<Action> actions() = 0;
    std::optional<ResultCard> result() {
        return finale_.card_is_due() ? result_card() : std::nullopt;
    }
    virtual Help help() const = 0;
    virtual void draw_board(Ui& ui, Rect area) = 0;
    /// At Dear ImGui's cursor, in a child window that scrolls if it must.
    virtual void draw_side(Ui& /*ui*/) {}
    /// A compact layout hides that column. This is a picture that must stay in sight there, and its
    /// width against its height, or 0 if there is none.
    virtual void draw_inset(Ui& /*ui*/, Rect /*area*/) {}
    virtual float inset_shape() const { return 0; }
    Zoom& zoom() { return zoom_; }

    const Finale& finale() const { return finale_; }
    /// Call before drawing each frame.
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

    /// Called before each frame that shows it.
    virtual void prepare() {}
    /// While it waits for a brief job it is not drawn, and input is held back.
    bool waiting() const { return blocking_job_.running(); }
    /// This activity, or the one that is open over it.
    Activity& front() { return overlay_ && !overlay_->closed_ ? overlay_->front() : *this; }

    /// Puts another activity, such as a review, in this one's place until it closes itself.
    void show_overlay(std::unique_ptr<Activity> overlay) { overlay_ = std::move(overlay); }
    void close_overlay() {
        if (overlay_) overlay_->close();
    }
    /// For one that is open over another.
    void close() { closed_ = true; }

    /// Starts a game, if it would otherwise wait to be asked.
    virtual void start_if_idle() {}
    virtual void open(const SavedGame& /*game*/, Opening /*why*/) {}
    /// Its game as it stands, if it has one.
    virtual std::optional<SavedGame> saved() const { return std::nullopt; }
    /// The stars of its game, if that is won.
    virtual std::optional<Stars> stars() const { return std::nullopt; }
    /// The code that gives a friend this puzzle.
    virtual std::optional<std::string> code() const {
        const std::optional<SavedGame> game = saved();
        return game ? std::optional{game->code} : std::nullopt;
    }

protected:
    /// The message that follows from the state of the game.
    virtual Message status() const = 0;
    virtual std::optional<ResultCard> result_card() { return std::nullopt; }
    void celebrate() { finale_.begin(); }

    const Services& services() const { return services_; }

    /// Shows the reason if a step was refused. True if it was not.
    template <class T>
    bool accepted(const Result<T>& step) {
        clear_notice();
        if (step) return true;
        notify(step.error().message, Tone::Problem);
        return false;
    }

    /// For a job of a few milliseconds, without whose reply the next frame would be wrong.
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
    /// Kept after it closes, since it closes from inside its own code.
    std::unique_ptr<Activity> overlay_;
    bool closed_ = false;
    Zoom zoom_;
    Finale finale_;
};

}  // namespace parlour::ui
