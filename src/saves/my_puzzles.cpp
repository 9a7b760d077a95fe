#include "saves/my_puzzles.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::saves {

void MyPuzzles::load(std::vector<MyPuzzle> puzzles) {
    puzzles_ = std::move(puzzles);
    ++revision_;
    std::ranges::sort(puzzles_, {}, [](const MyPuzzle& puzzle) { return lower_case(puzzle.name); });
}

const MyPuzzle* MyPuzzles::find(std::int64_t id) const {
    const auto found = std::ranges::find(puzzles_, id, &MyPuzzle::id);
    return found == puzzles_.end() ? nullptr : &*found;
}

const MyPuzzle* MyPuzzles::named(std::string_view name) const {
    const auto found = std::ranges::find(puzzles_, name, &MyPuzzle::name);
    return found == puzzles_.end() ? nullptr : &*found;
}

std::string MyPuzzles::describe_saving(std::string_view name) const {
    if (store_.save_error())
        return fmt::format(
            "{} is in My puzzles, but not on the disk yet: it is lost if Parlour still cannot save "
            "when you quit.",
            quote(name));
    return on_disk() ? fmt::format("Saved {} to My puzzles.", quote(name))
                     : fmt::format("Saving {}…", quote(name));
}

Result<std::string> MyPuzzles::checked_name(std::string_view typed) {
    if (trim(typed).empty()) return fail("Give the puzzle a name first.");
    if (characters_of(trim(typed)).size() > longest_name)
        return fail("A name can have at most {} characters.", longest_name);
    return printable(trim(typed));
}

void MyPuzzles::put(const MyPuzzle& puzzle) {
    std::vector<MyPuzzle> others = puzzles_;
    std::erase_if(others, [&](const MyPuzzle& other) { return other.id == puzzle.id; });
    others.push_back(puzzle);
    store_.write(puzzle);
    load(std::move(others));
}

void MyPuzzles::save(const std::string& name, const std::string& code) {
    const MyPuzzle* old = named(name);
    if (old && old->code == code) return;
    put({old ? old->id : new_id(host_.random_seed()), name, code});
}

std::string MyPuzzles::free_name(std::string_view name,
                                 const std::function<bool(const std::string&)>& taken) {
    std::string stem = printable(trim(name).empty() ? "Picture" : trim(name));
    if (checked_name(stem) && !taken(stem)) return stem;
    // Shorten the name until a number fits after it.
    while (!checked_name(stem + " (9999)")) {
        while (continues_character(stem.back())) stem.pop_back();
        stem.pop_back();
    }
    std::string free = stem;
    for (int number = 2; taken(free); ++number) free = fmt::format("{} ({})", stem, number);
    return free;
}

std::string MyPuzzles::add(std::string_view name, const std::string& code) {
    std::string free = free_name(
        name, [&](const std::string& other) { return named(other) && named(other)->code != code; });
    save(free, code);
    return free;
}

Result<void> MyPuzzles::rename(std::int64_t id, std::string_view typed) {
    const Result<std::string> name = checked_name(typed);
    if (!name) return fail(name.error());
    if (named(*name) && named(*name)->id != id)
        return fail("You already have a puzzle called {}.", quote(*name));
    if (const MyPuzzle* puzzle = find(id)) put({id, *name, puzzle->code});
    return {};
}

void MyPuzzles::erase(std::int64_t id) {
    std::erase_if(puzzles_, [&](const MyPuzzle& puzzle) { return puzzle.id == id; });
    store_.write(EraseMyPuzzle{id});
    ++revision_;
}

}  // namespace parlour::saves
