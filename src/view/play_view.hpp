#pragma once

#include "engine/shared_game.hpp"
#include "view/finale.hpp"
#include "view/screen.hpp"

namespace parlour::ui {

/// Says why a game is being opened.
enum class Opening {
    Play,
    Review,  ///< The game is a past one, and does not become the current game.
};

/// This activity plays one kind of game. It is all that the shell knows of a `GameView`, and has
/// the parts of one that need no rules.
class PlayView : public Activity {
public:
    PlayView(const Services& services, std::string_view kind) : Activity(services), kind_(kind) {}

    std::string_view kind() const { return kind_; }
    const GameModule& module() const { return *services().games.game_of(kind_); }

    virtual void open(const GameRecord& game, Opening why) = 0;
    /// Goes on with the kind's game of Free play, or else starts as the handout does.
    virtual void start_free_play() = 0;
    /// Returns the record of the game on screen, or null if there is no game.
    virtual const GameRecord* record() const = 0;
    /// Returns nullopt unless the game is won.
    virtual std::optional<Stars> stars() const = 0;
    /// Returns the code with which a friend can open this puzzle.
    virtual std::optional<std::string> code() const {
        return record() ? std::optional{record()->code} : std::nullopt;
    }
    /// Returns whether the game has its switches. A level, a daily, a set's puzzle or a friend's
    /// has none.
    bool free_play() const {
        return !record() || (record()->is_free_play() && friends_code().empty());
    }

    /// Returns the actions that lead elsewhere, which are the same in every game.
    std::vector<Action> links();
    /// Draws Free play's switch between the game's kinds, at Dear ImGui's cursor.
    void draw_modes(Ui& ui) const;

    /// Returns the card of a finished game, but not before the finale has reached it.
    std::optional<ResultCard> result();
    const Finale& finale() const { return finale_; }
    /// Call this before drawing each frame.
    void advance_finale(Ui& ui);

protected:
    /// Returns the message that follows from the state of the game.
    virtual Message game_status() const = 0;
    /// Returns what to press next on a guided level, and why.
    virtual Message guidance() const { return game_status(); }
    virtual std::optional<ResultCard> result_card() { return std::nullopt; }

    /// Returns the code of a game of this puzzle that a friend sent, or an empty string.
    std::string_view friends_code() const;
    /// Returns the index of the level that is being played, or nullopt.
    std::optional<int> level() const;
    /// Returns whether the level on screen points at what to press.
    bool guided() const;
    /// Closes a phone's More sheet, if that is open, to show the board and the message line.
    void close_more() const { services().request(CloseDialog{}); }
    void celebrate() { finale_.begin(); }

private:
    /// Returns the friend's game, with the result that its moves make.
    virtual std::optional<SharedGame> from_friend() const = 0;
    /// Shows the finished game beside the friend's.
    virtual void compare() = 0;

    Message status() const final;
    /// Returns the actions that lead a finished game's card.
    std::vector<Action> sharing_actions();
    /// Returns the address of the puzzle on screen, if a newcomer should be offered the lesson.
    std::optional<std::string> address_after_lesson() const;

    std::string_view kind_;
    Finale finale_;
};

}  // namespace parlour::ui
