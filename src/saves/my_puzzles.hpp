#pragma once

#include <functional>

#include "saves/store_client.hpp"

namespace parlour::saves {

/// "My puzzles", in order of name. Every change is passed on to the store.
class MyPuzzles {
public:
    static constexpr std::size_t longest_name = 60;

    MyPuzzles(std::vector<MyPuzzle> stored, StoreClient& store, platform::Host& host)
        : store_(store), host_(host) {
        load(std::move(stored));
    }

    /// Starts again from what the store holds.
    void load(std::vector<MyPuzzle> puzzles);

    const std::vector<MyPuzzle>& puzzles() const { return puzzles_; }
    /// Rises with every change.
    int revision() const { return revision_; }
    const MyPuzzle* find(std::int64_t id) const;
    const MyPuzzle* named(std::string_view name) const;

    /// How saving the picture of that name stands. It says "Saved" only once that is on the disk.
    std::string describe_saving(std::string_view name) const;
    bool on_disk() const { return !store_.save_error() && !store_.writing(); }

    /// A typed name, tidied, or the reason why it will not do.
    static Result<std::string> checked_name(std::string_view typed);
    /// The name, shortened or numbered if it must be.
    static std::string free_name(std::string_view name,
                                 const std::function<bool(const std::string&)>& taken);
    /// Replaces the picture of that name, if there is one.
    void save(const std::string& name, const std::string& code);
    /// Replaces nothing: it shortens or numbers the name if it must, and gives the one that it
    /// used.
    std::string add(std::string_view name, const std::string& code);
    Result<void> rename(std::int64_t id, std::string_view typed);
    void erase(std::int64_t id);

private:
    void put(const MyPuzzle& puzzle);

    StoreClient& store_;
    platform::Host& host_;
    std::vector<MyPuzzle> puzzles_;
    int revision_ = 1;
};

}  // namespace parlour::saves
