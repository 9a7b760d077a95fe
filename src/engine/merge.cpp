#include "engine/merge.hpp"

#include <algorithm>
#include <functional>

namespace parlour {
namespace {

// Releases before 0.3.0 stored that a game had help but not when, so that entry is put first. It is
// left out of comparisons, or a game would not extend a backup that was made before its first hint.
int leading_help(const GameRecord& game) {
    return !game.entries.empty() && game.entries.front().act == Act::Helped ? 1 : 0;
}

/// Counts the entries that two versions begin with in common, after any leading help.
std::size_t shared_entries(const GameRecord& one, const GameRecord& other) {
    const auto mine = std::span{one.entries}.subspan(leading_help(one));
    const auto theirs = std::span{other.entries}.subspan(leading_help(other));
    const auto shared = std::span{
        mine.begin(), std::ranges::mismatch(mine, theirs, std::mem_fn(&Entry::same_as)).in1};
    // The same moves end in different results with and without help.
    if (leading_help(one) != leading_help(other))
        return std::ranges::find(shared, Act::End, &Entry::act) - shared.begin();
    return shared.size();
}

template <class T>
void keep_least(T& one, T& other) {
    one = other = std::min(one, other);
}

/// Makes two versions agree on all that they have in common.
void reconcile(GameRecord& one, GameRecord& other) {
    if (leading_help(one) + leading_help(other) == 2)
        keep_least(one.entries.front().stamp, other.entries.front().stamp);
    const std::size_t shared = shared_entries(one, other);
    for (std::size_t index = 0; index < shared; ++index) {
        Entry& entry = one.entries[index + leading_help(one)];
        keep_least(entry.stamp, other.entries[index + leading_help(other)].stamp);
        // Only one of them may have waited for the picture's par.
        if (entry.act == Act::End) one.result = other.result = std::max(one.result, other.result);
    }
    keep_least(one.header.opened, other.header.opened);
    if (!one.entries.empty() && !other.entries.empty())
        keep_least(one.header.started, other.header.started);
    // A try that a student has claimed sorts after the same try with no name.
    one.header.origin = other.header.origin = std::max(one.header.origin, other.header.origin);
}

}  // namespace

bool extends(const GameRecord& longer, const GameRecord& shorter) {
    return longer.same_game_as(shorter) && leading_help(longer) >= leading_help(shorter) &&
           shared_entries(longer, shorter) + leading_help(shorter) == shorter.entries.size();
}

Merged merge(std::vector<GameRecord>& branches, GameRecord other) {
    for (GameRecord& branch : branches) reconcile(branch, other);
    for (GameRecord& branch : branches) {
        if (!extends(branch, other)) continue;
        // A drawing can be renamed with no new entry.
        if (extends(other, branch)) branch.header.name = other.header.name;
        return Merged::Known;
    }
    const auto replaced =
        std::erase_if(branches, [&](const GameRecord& branch) { return extends(other, branch); });
    branches.push_back(std::move(other));
    return replaced == 0 && branches.size() > 1 ? Merged::Split : Merged::Added;
}

}  // namespace parlour
