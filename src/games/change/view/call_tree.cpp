#include "games/change/view/call_tree.hpp"

#include <imgui.h>

#include <fmt/ranges.h>
#include "base/text.hpp"

namespace parlour::ui {
namespace {

constexpr Point node_size{13.5F * unit, 5 * unit};
constexpr Point node_pitch{15 * unit, 8 * unit};

}  // namespace

CallTree::CallTree(std::vector<change::Call> calls, change::CoinSet coins,
                   art::CoinStyle coin_style)
    : calls_(std::move(calls)),
      coins_(std::move(coins)),
      coin_style_(coin_style),
      places_(calls_.size()) {
    for (std::size_t index = 1; index < calls_.size(); ++index)
        places_[index].deepest = places_[index].depth = places_[*calls_[index].parent].depth + 1;
    for (std::size_t index = calls_.size(); index-- > 1;) {
        int& deepest = places_[*calls_[index].parent].deepest;
        deepest = std::max(deepest, places_[index].deepest);
    }
    std::vector<int> columns_taken(places_[0].deepest + 1);
    lay_out(0, 0, columns_taken);
    size_ = {node_pitch.x * to_float(std::ranges::max(columns_taken)),
             node_pitch.y * to_float(columns_taken.size())};
}

void CallTree::lay_out(int call, int column, std::vector<int>& columns_taken) {
    Place& place = places_[call];
    place.column = column;
    place.made_at = static_cast<int>(steps_.size());
    columns_taken[place.depth] = column + 1;
    const std::optional<int> with = calls_[call].with;
    if (with) {
        steps_.push_back({call, Step::Does::AskWith});
        lay_out(*with, column, columns_taken);
    }
    if (const std::optional<int> without = calls_[call].without) {
        steps_.push_back({call, Step::Does::AskWithout});
        // The call goes to the right of everything placed at the depths that its subtree reaches.
        const int clear = *std::max_element(columns_taken.begin() + place.depth + 1,
                                            columns_taken.begin() + places_[*without].deepest + 1);
        lay_out(*without, with ? clear : column, columns_taken);
    }
    place.answered_at = static_cast<int>(steps_.size());
    steps_.push_back({call, Step::Does::Return});
}

Rect CallTree::box_of(int call) const {
    return Rect::around({node_pitch.x * (to_float(places_[call].column) + 0.5F),
                         node_pitch.y * (to_float(places_[call].depth) + 0.5F)},
                        node_size.x, node_size.y);
}

void CallTree::draw(Ui& ui, Rect viewport, Camera& camera, int step) const {
    const int current = steps_[step].call;
    const Camera::View view = camera.update(ui, viewport, size_, box_of(current).centre());
    const Rect pixels = ui.paint.to_pixels(viewport);
    ImGui::PushClipRect({pixels.x, pixels.y}, {pixels.right(), pixels.bottom()}, true);
    int in_sight = 0;
    for (int index = 0; index < std::ssize(calls_); ++index) {
        const Rect box = view.place(box_of(index));
        if (box.y - node_pitch.y * view.scale > viewport.bottom() || box.bottom() < viewport.y ||
            box.right() < viewport.x)
            continue;
        // Where calls are only specks, the lines between them would hide them.
        if (const std::optional<int> parent = calls_[index].parent; parent && box.width >= 3) {
            const Point from = view.place(box_of(*parent)).at(0.5F, 1);
            const Point to = box.at(0.5F, 0);
            const float bend = std::lerp(from.y, to.y, 0.2F);
            const bool open = is_made(index, step) && places_[index].answered_at >= step;
            if (from.x < viewport.right())
                ui.paint.line({from, {from.x, bend}, {to.x, bend}, to},
                              open ? ui.theme.accent : ui.theme.line, open ? 2.5F : 1);
            const change::Call& caller = calls_[*parent];
            if (view.scale > 0.65F && box.x < viewport.right())
                ui.paint.scaled_text({to.x + 3, bend + 1, box.width / 2, to.y - bend - 3},
                                     (caller.with == index ? "use " : "skip ") +
                                         art::coin_name(coins_[caller.first], coin_style_),
                                     ui.theme.muted);
        }
        if (box.x > viewport.right()) continue;
        draw_call(ui, box, index, step);
        in_sight += viewport.contains(box.centre()) ? 1 : 0;
    }
    if (const Rect box = view.place(box_of(current)); box.width < 2 * unit)
        ui.paint.circle(box.centre(), 1.25F * unit, ui.theme.accent, 2);
    ImGui::PopClipRect();
    ui.paint.add_to_scene(Role::Area, viewport, "Calls in sight", {std::to_string(in_sight)});
}

void CallTree::draw_call(const Ui& ui, Rect box, int index, int step) const {
    const change::Call& call = calls_[index];
    const bool answered = places_[index].answered_at <= step;
    Rgb face = !is_made(index, step) ? ui.theme.background : ui.theme.control_hover;
    if (answered && call.kind == change::Call::Kind::Paid)
        face = mix(ui.theme.accent, ui.theme.panel, 0.55F);
    if (answered && call.kind == change::Call::Kind::Remembered)
        face = mix(ui.theme.star, ui.theme.panel, 0.6F);
    const bool current = steps_[step].call == index;
    if (current) face = ui.theme.accent;
    if (box.width < 5 * unit)
        return ui.paint.fill(box.centred(std::max(box.width, 1.0F), std::max(box.height, 1.0F)),
                             is_made(index, step) ? mix(face, ui.theme.text, 0.2F) : ui.theme.line);

    ui.paint.fill(box, face, box.height / 6);
    const Rgb ink = current                ? ui.theme.on_accent
                    : is_made(index, step) ? ui.theme.text
                                           : ui.theme.muted;
    Rect inside = box.inset(box.height * 0.08F);
    const std::span left = std::span{coins_.values()}.subspan(call.first);
    ui.paint.scaled_text(
        inside.cut_top(inside.height / 2),
        fmt::format("{}, [{}{}]", call.amount,
                    fmt::join(left.first(std::min<std::size_t>(left.size(), 4)), " "),
                    left.size() > 4 ? " …" : ""),
        ink);
    if (answered) ui.paint.scaled_text(inside, "→ " + count_of(call.ways, "way"), ink);
}

}  // namespace parlour::ui
