#pragma once

#include <ranges>

#include "view/play_view.hpp"

namespace parlour::ui {

/// Holds all that is open, from the bottom up: a place's page, then any screens, then perhaps the
/// Workbench, and then perhaps one dialog. Only the topmost screen and what floats on it are drawn.
class ScreenStack {
public:
    explicit ScreenStack(std::shared_ptr<Page> place) { start_from(std::move(place)); }

    void start_from(std::shared_ptr<Page> place);
    /// A new layer replaces any dialog, and a new screen the Workbench too. A null `game` is
    /// taken from the layer below.
    void push(std::shared_ptr<Layer> layer, const GameModule* game = nullptr);
    /// Takes the layer off, with all that lies on it. The place at the bottom always stays.
    void remove(const Layer* layer);
    void pop() { remove(entries_.back().layer.get()); }
    /// Takes off the lowest activity, with all that lies on it.
    void remove_activities();
    /// Puts another view in the place of the one on screen, without counting that as a change.
    void swap_view(std::shared_ptr<PlayView> view);

    /// Returns the topmost layer of that type, or null.
    template <class T>
    T* topmost() const {
        for (const Entry& entry : std::views::reverse(entries_)) {
            if (auto* found = dynamic_cast<T*>(entry.layer.get())) return found;
        }
        return nullptr;
    }
    Screen& screen() const { return *topmost<Screen>(); }
    /// Returns the game that is on screen, or that lies under a review or the like, or else null.
    PlayView* view() const {
        return dynamic_cast<Activity*>(&screen()) ? topmost<PlayView>() : nullptr;
    }
    const GameModule* game() const { return entries_.back().game; }
    /// Returns every layer, from the top down.
    auto layers() const {
        return std::views::reverse(entries_) |
               std::views::transform([](const Entry& entry) { return entry.layer.get(); });
    }
    const Page& place() const { return dynamic_cast<const Page&>(*entries_.front().layer); }

    /// Returns a counter that rises whenever a layer comes or goes.
    int changes() const { return changes_; }
    /// Destroys the layers that were taken off. They are kept until now, since a request that is
    /// still in the queue may point at one.
    void destroy_removed() { removed_.clear(); }

private:
    struct Entry {
        std::shared_ptr<Layer> layer;
        const GameModule* game = nullptr;
    };

    void keep_first(std::size_t count);
    /// Takes off the Workbench and any dialog.
    void uncover_screen();

    std::vector<Entry> entries_;
    std::vector<std::shared_ptr<Layer>> removed_;
    int changes_ = 0;
};

}  // namespace parlour::ui
