#include "toy/doubling.hpp"

#include <bit>

#include "view/game_view.hpp"
#include "view/game_views.hpp"

namespace parlour::doubling {
namespace {

constexpr std::string_view only_kind = "doubling";
constexpr Range targets{2, 255};

/// Get from 1 to the target in as few moves as you can.
struct Rules {
    using Puzzle = int;
    using State = int;
    enum class Move { AddOne, Double };

    static State start(Puzzle /*target*/) { return 1; }
    static Result<State> apply(Puzzle target, State number, Move move) {
        const int next = move == Move::Double ? 2 * number : number + 1;
        if (next > target) return fail("{} is past {}.", next, target);
        return next;
    }
    static Outcome outcome(Puzzle target, State number) {
        return number == target ? Outcome::Won : Outcome::Playing;
    }
    static bool can_take_back(Move /*move*/) { return true; }

    static Assessment assess(const Session<Rules>& game) {
        // One doubling for each binary digit after the first, and an addition for each that is 1.
        const auto target = static_cast<unsigned>(game.puzzle());
        const int par = static_cast<int>(std::bit_width(target)) + std::popcount(target) - 2;
        return {"plain", game.move_count(), par,
                game.move_count() == par ? Grade::Perfect : Grade::Won};
    }

    static std::string_view kind_of(Puzzle /*target*/) { return only_kind; }
    static CodeBits to_code_bits(Puzzle target) {
        CodeBits bits{'D'};
        bits.put(target, 8);
        return bits;
    }
    static std::optional<Puzzle> from_code_bits(CodeBits bits) {
        const int target = bits.take(8);
        return bits.letter() == 'D' && targets.contains(target) ? std::optional{target}
                                                                : std::nullopt;
    }
    static MoveNotation format_move(Move move) { return {move == Move::Double ? 'D' : 'A'}; }
    static Move parse_move(const MoveNotation& notation) {
        return notation.letter == 'D' ? Move::Double : Move::AddOne;
    }
};

Result<GameRecord> deal(Random random, const DealOptions& /*options*/) {
    return unplayed<Rules>(random.between(5, 40));
}

class View final : public ui::GameView<Rules> {
public:
    explicit View(const ui::Services& services) : GameView(services, only_kind) {}

    std::vector<ui::Score> scores() const override {
        return {{"Number", std::to_string(game().state())}};
    }
    ui::Help help() const override {
        return {{"Start from 1.", "Add one, or double.",
                 "Land on the target in as few moves as you can."}};
    }
    std::optional<ui::ResultCard> result_card() override {
        if (game().playing()) return std::nullopt;
        return ui::ResultCard{"There!", "You landed on it."};
    }
    void draw_board(ui::Ui& ui, ui::Rect area) override {
        if (button(ui, "add", "Add One", ui.at(area.column(0, 2, ui::unit))))
            play(Rules::Move::AddOne);
        if (button(ui, "double", "Double", ui.at(area.column(1, 2, ui::unit))))
            play(Rules::Move::Double);
    }

private:
    void new_game() override { open(deal(services().random(), {}).value(), ui::Opening::Play); }
    ui::Message game_status() const override { return {fmt::format("Reach {}.", game().puzzle())}; }
};

void draw_emblem(const ui::Painter& paint, ui::Rect square) {
    paint.disc(square.centre(), square.width / 2, rgb(0xF59219));
}

std::unique_ptr<ui::PlayView> make_view(const ui::Services& services) {
    return std::make_unique<View>(services);
}

constexpr ui::GameViews views{draw_emblem};

}  // namespace

GameModule game_module() {
    return {
        .key = "doubling",
        .title = "Doubling",
        .short_title = "Doubling",
        .tagline = "Reach a number from 1.",
        .kinds = {kind_with_rules<Rules>({only_kind,
                                          "Play",
                                          make_view,
                                          Scoring::AgainstPar,
                                          "move",
                                          "moves",
                                          {{"plain", "Plain"}}})},
        .deal = deal,
        .views = &views,
    };
}

}  // namespace parlour::doubling
