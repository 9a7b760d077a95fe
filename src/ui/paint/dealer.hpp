#pragma once

#include "ui/paint/collection.hpp"

namespace parlour::ui {

/// Decides which picture is played next, and fetches or generates it.
class Dealer {
public:
    struct Deal {
        picture::Picture picture;
        std::string tip;
    };

    explicit Dealer(const Services& services);

    /// Goes on from a stored game, whose name says what kind of picture it was.
    void resume(std::string_view name);

    void choose(PictureChoice choice);
    /// Another of the same kind: the next level, another classic, or a new picture of the same par.
    void choose_next();
    /// The chosen picture, once, when it is ready.
    std::optional<Deal> take();

    PictureChoice choice() const { return choice_; }
    bool generating() const { return generating_; }
    bool has_next_level();
    Collection& collection() { return collection_; }

private:
    platform::Background& background_;
    Random random_ = Random::unpredictable();
    Collection collection_;
    PictureChoice choice_;
    std::optional<Deal> ready_;
    platform::Job<paint::Board> generator_;
    bool generating_ = false;
};

}  // namespace parlour::ui
