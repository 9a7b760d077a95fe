#include "games/change/view/call_tree.hpp"

#include <fmt/ranges.h>
#include <imgui.h>

#include <numeric>

#include "base/text.hpp"

namespace parlour::ui {
namespace {

using Does = CallTree::Step::Does;

constexpr Point close_up_box{15 * unit, 5 * unit};
constexpr Point close_up_pitch{16 * unit, 8 * unit};

constexpr float overview_box_height = line_height(TextSize::Small) + 2;
constexpr float overview_row_pitch = overview_box_height + unit;
constexpr float overview_gap = unit / 2;
constexpr float caption_height = line_height(TextSize::Small) + unit / 2;

}  // namespace

CallTree::CallTree(std::vector<change::Call> calls, change::CoinSet coins)
    : calls_(std::move(calls)),
      coins_(std::move(coins)),
      times_(calls_.size()),
      unfolded_(lay_out_tree(calls_)) {
    add_steps(0);
}

void CallTree::add_steps(int call) {
    times_[call].made = static_cast<int>(steps_.size());
    if (const std::optional<int> with = calls_[call].with) {
        steps_.push_back({call, Does::AskWith});
        add_steps(*with);
        steps_.push_back({call, Does::Prepend});
    }
    if (const std::optional<int> without = calls_[call].without) {
        steps_.push_back({call, Does::AskWithout});
        add_steps(*without);
    }
    times_[call].answered = static_cast<int>(steps_.size());
    steps_.push_back({call, Does::Return});
}

int CallTree::step_over(int step) const {
    const bool asks = steps_[step].does == Does::AskWith || steps_[step].does == Does::AskWithout;
    return (asks ? times_[steps_[step + 1].call].answered : step) + 1;
}

std::string CallTree::arguments_of(int call, std::size_t most_coins) const {
    const std::span left = std::span{coins_.values()}.subspan(calls_[call].first);
    return fmt::format("{}, [{}{}]", calls_[call].amount,
                       fmt::join(left.first(std::min(left.size(), most_coins)), ", "),
                       left.size() > most_coins ? ", …" : "");
}

CallTree::Overview CallTree::overview_of(const Ui& ui, TreeLayout layout, Point room) const {
    std::vector<std::string> labels;
    std::vector<float> edges(layout.columns + 1);
    for (const TreeLayout::Box& box : layout.boxes) {
        // Short labels let more of a large tree unfold, and the first coin tells which are left.
        const bool brief =
            layout.boxes.size() < calls_.size() && coins_.size() - calls_[box.call].first > 2;
        std::string& label = labels.emplace_back(arguments_of(box.call, brief ? 1 : 3));
        std::erase(label, ',');
        if (box.folded > 0) label += fmt::format(" +{}", box.folded);
        float& width = edges[box.column + 1];
        width = std::max(
            width, ui.paint.text_width(label, TextSize::Small, Weight::Bold) + 2 * overview_gap);
    }
    std::partial_sum(edges.begin(), edges.end(), edges.begin());
    return {std::move(layout), std::move(labels), std::move(edges), room};
}

CallTree::Overview CallTree::fitted_overview(const Ui& ui, Point room) const {
    auto largest_folded = static_cast<int>(calls_.size());
    Overview best = overview_of(ui, lay_out_tree(calls_, largest_folded), room);
    while (largest_folded > 1) {
        largest_folded = largest_folded * 3 / 4;
        TreeLayout layout = lay_out_tree(calls_, largest_folded);
        if (to_float(layout.rows) * overview_row_pitch > room.y ||
            to_float(layout.columns) * 3 * unit > room.x)
            break;
        // One that is too wide does not end the search, since unfolding can shorten labels.
        Overview finer = overview_of(ui, std::move(layout), room);
        if (finer.column_edges.back() <= room.x) best = std::move(finer);
    }
    return best;
}

void CallTree::draw_whole(Ui& ui, Rect area, int step) {
    const Rect caption = area.cut_bottom(caption_height);
    if (!overview_ || overview_->room.x != area.width || overview_->room.y != area.height)
        overview_ = fitted_overview(ui, {area.width, area.height});
    const auto& [layout, labels, edges, room] = *overview_;
    const float rows = to_float(layout.rows);
    const float scale =
        std::min({room.x / edges.back(), room.y / (rows * overview_row_pitch), 1.75F});
    const float pitch = std::min(room.y / rows, 2 * overview_row_pitch * scale);
    const Rect tree = area.centred(edges.back() * scale, rows * pitch);
    std::vector<Rect> places;
    for (const TreeLayout::Box& box : layout.boxes) {
        const Rect cell{tree.x + edges[box.column] * scale, tree.y + to_float(box.row) * pitch,
                        (edges[box.column + 1] - edges[box.column]) * scale, pitch};
        const Rect place = cell.centred(cell.width - overview_gap, overview_box_height * scale);
        if (box.parent) draw_link(ui, places[*box.parent], place, box.call, step);
        const Rgb ink = draw_box(ui, place, box, step);
        ui.paint.scaled_text(place.inset(1), labels[places.size()], ink);
        places.push_back(place);
    }
    ui.paint.add_to_scene(Role::Area, area, "Calls in sight", {std::to_string(places.size())});
    ui.paint.text(caption,
                  places.size() < calls_.size() ? "+ counts the calls folded into a box."
                                                : "Down is the first call. Right skips a coin.",
                  {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
}

void CallTree::draw_close_up(Ui& ui, Rect viewport, Camera& camera, int step) const {
    const auto drawn = [&](int call) {
        const TreeLayout::Box& box = unfolded_.boxes[call];
        return Rect::around({close_up_pitch.x * (to_float(box.column) + 0.5F),
                             close_up_pitch.y * (to_float(box.row) + 0.5F)},
                            close_up_box.x, close_up_box.y);
    };
    const Point size{close_up_pitch.x * to_float(unfolded_.columns),
                     close_up_pitch.y * to_float(unfolded_.rows)};
    const Camera::View view = camera.update(ui, viewport, size, drawn(steps_[step].call).centre());
    const Rect pixels = ui.paint.to_pixels(viewport);
    ImGui::PushClipRect({pixels.x, pixels.y}, {pixels.right(), pixels.bottom()}, true);
    int in_sight = 0;
    for (const TreeLayout::Box& box : unfolded_.boxes) {
        const Rect place = view.place(drawn(box.call));
        const Rect from = box.parent ? view.place(drawn(*box.parent)) : place;
        if (from.bottom() > viewport.bottom() + place.height || from.x > viewport.right() ||
            place.bottom() < viewport.y || place.right() < viewport.x)
            continue;
        if (box.parent) {
            draw_link(ui, from, place, box.call, step);
            const change::Call& caller = calls_[*box.parent];
            ui.paint.scaled_text(place.part(0.53F, -0.42F, 0.47F, 0.4F),
                                 fmt::format("{} {}", caller.with == box.call ? "use" : "skip",
                                             coins_[caller.first]),
                                 ui.theme.muted);
        }
        const Rgb ink = draw_box(ui, place, box, step);
        Rect inside = place.inset(place.height * 0.08F);
        ui.paint.scaled_text(inside.cut_top(inside.height / 2), arguments_of(box.call, 3), ink);
        if (times_[box.call].answered <= step) {
            const std::string list = list_returned(calls_, box.call, coins_, 3);
            ui.paint.scaled_text(
                inside, "→ " + (list.size() <= 16 ? list : count_of(calls_[box.call].ways, "way")),
                ink);
        }
        in_sight += viewport.contains(place.centre()) ? 1 : 0;
    }
    ImGui::PopClipRect();
    ui.paint.add_to_scene(Role::Area, viewport, "Calls in sight", {std::to_string(in_sight)});
}

void CallTree::draw_link(const Ui& ui, Rect from, Rect to, int call, int step) const {
    const Point start = from.at(0.5F, 1);
    const Point end = to.at(0.5F, 0);
    const float bend = std::lerp(start.y, end.y, 0.3F);
    const bool on_stack = is_made(call, step) && times_[call].answered >= step;
    const bool straight = std::abs(start.x - end.x) < 1;
    ui.paint.line(straight ? std::vector{start, end}
                           : std::vector<Point>{start, {start.x, bend}, {end.x, bend}, end},
                  on_stack ? Ink{ui.theme.accent} : Ink{ui.theme.muted, 0.6F}, on_stack ? 2.5F : 1);
}

Rgb CallTree::draw_box(const Ui& ui, Rect place, const TreeLayout::Box& box, int step) const {
    const float radius = place.height / 6;
    if (steps_[step].call >= box.call && steps_[step].call <= box.call + box.folded) {
        ui.paint.fill(place, ui.theme.accent, radius);
        return ui.theme.on_accent;
    }
    if (!is_made(box.call, step)) {
        ui.paint.outline(place, ui.theme.line, radius);
        return ui.theme.muted;
    }
    const change::Call::Kind kind = calls_[box.call].kind;
    Rgb face = ui.theme.control_hover;
    if (kind == change::Call::Kind::Paid) face = mix(ui.theme.accent, ui.theme.panel, 0.65F);
    if (kind == change::Call::Kind::Remembered) face = mix(ui.theme.star, ui.theme.panel, 0.65F);
    ui.paint.fill(place, face, radius);
    if (times_[box.call].answered > step) ui.paint.outline(place, ui.theme.accent, radius, 1.5F);
    return ui.theme.text;
}

}  // namespace parlour::ui
