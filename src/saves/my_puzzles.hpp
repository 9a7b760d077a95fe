#pragma once

#include <functional>

#include "saves/store_client.hpp"

namespace parlour::saves {

/// Holds "My puzzles", sorted by name. Every change is passed on to the store.
class MyPuzzles {
public:
    static constexpr std::size_t longest_name = 60;

    MyPuzzles(std::vector<MyPuzzle> stored, StoreClient& store, platform::Host& host)
        : store_(store), host_(host) {
        load(std::move(stored));
    }

    /// Replaces the list in memory, without writing to the store.
    void load(std::vector<MyPuzzle> puzzles);

    const std::vector<MyPuzzle>& puzzles() const { return puzzles_; }
    /// The revision rises with every change.
    int revision() const { return revision_; }
    const MyPuzzle* find(std::int64_t id) const;
    const MyPuzzle* named(std::string_view name) const;

    /// Returns a status message for a save. It says "Saved" only once the picture is on the disk.
    std::string describe_saving(std::string_view name) const;
    bool on_disk() const { return !store_.save_error() && !store_.writing(); }

    /// Returns a typed name tidied, or the reason why it is refused.
    static Result<std::string> checked_name(std::string_view typed);
    /// Shortens or numbers the name, if necessary, until it is valid and not taken.
    static std::string free_name(std::string_view name,
                                 const std::function<bool(const std::string&)>& taken);
    /// Saves a picture, and replaces any picture that has the same name.
    void save(const std::string& name, const std::string& code);
    /// Saves a picture without replacing another. Returns the name that it used, which may be
    /// shortened or numbered.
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
