#pragma once

#include <functional>

#include "store/database.hpp"

namespace parlour::ui {

using store::OwnPuzzle;

/// "My puzzles", in order of name. Every change is passed on to the store.
class Album {
public:
    static constexpr std::size_t longest_name = 60;

    using Write = std::function<void(std::function<void(store::Database&)>)>;
    explicit Album(Write write) : write_(std::move(write)) {}
    void load(std::vector<OwnPuzzle> puzzles);

    const std::vector<OwnPuzzle>& puzzles() const { return puzzles_; }
    const OwnPuzzle* find(std::int64_t id) const;
    const OwnPuzzle* named(std::string_view name) const;

    /// A typed name, tidied, or the reason why it will not do.
    static Result<std::string> checked_name(std::string_view typed);
    /// Replaces the picture of that name, if there is one.
    void save(const std::string& name, const paint::Board& board);
    /// Replaces nothing: it shortens or numbers the name if it must, and gives the one that it
    /// used.
    std::string add(std::string_view name, const paint::Board& board);
    Result<void> rename(std::int64_t id, std::string_view typed);
    void erase(std::int64_t id);

private:
    void put(const OwnPuzzle& puzzle);

    Write write_;
    std::vector<OwnPuzzle> puzzles_;
};

}  // namespace parlour::ui
