#include "games/paint/rules/generator/challenge.hpp"
#include "games/paint/view/board_view.hpp"
#include "games/paint/view/dialogs.hpp"
#include "games/paint/view/jobs.hpp"
#include "games/paint/view/screens.hpp"
#include "view/practice_cards.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

struct Tile {
    std::string pack;
    picture::Picture picture;
    GameHeader header;
    std::string caption;
    std::optional<std::int64_t> my_puzzle_id;  ///< This is set only for one of My puzzles.
};

class LevelBrowser final : public Activity {
public:
    LevelBrowser(const Services& services, PaintMailbox& mailbox, Origin current,
                 std::function<void(int)> weave)
        : Activity(services),
          mailbox_(mailbox),
          current_(std::move(current)),
          weave_(std::move(weave)) {
        if (!mailbox.level_boards.empty()) {
            list_levels();
            return;
        }
        wait_for(paint::ReadLevels::all(), [this](std::vector<paint::Board> boards) {
            mailbox_.level_boards = std::move(boards);
            list_levels();
        });
    }

    std::string subtitle() const override { return "Levels"; }
    std::vector<Score> scores() const override {
        return {{"Stars", fmt::format("{} / {}", stars_, most_stars_)}};
    }

    std::vector<Action> actions() override { return {back_action()}; }
    Help help() const override {
        return {{"Click a picture to play it. The packs get harder as you go down.",
                 "Par is the fewest moves that can paint it.",
                 "Finish on par, without help, for three stars."},
                {{"Esc", "Go back"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        read_my_puzzles();
        // My puzzles are at the top, so a change to them scrolls back there.
        const ScrollArea page{
            ui,
            {"levels", my_puzzles_revision_},
            ui.at(ui.compact() ? area.inset(-unit, 0) : area.inset(-2 * unit, -unit)),
            ui.compact() ? unit : 2 * unit};
        draw_offers(ui);
        draw_pack(ui, my_puzzle_tiles_);
        for (auto first = levels_.begin(); first != levels_.end();) {
            const auto end = std::find_if(
                first, levels_.end(), [&](const Tile& level) { return level.pack != first->pack; });
            draw_pack(ui, {std::exchange(first, end), end});
        }
    }

    void draw_side(Ui& ui) override {
        heading(ui, "Endless pictures");
        muted_text(ui,
                   "Choose how many moves it should take, and Parlour weaves a new picture with "
                   "exactly that par, on which the obvious moves will not do.");
        const int step = stepper(ui, "par", "Par", fmt::format("Par {}", par_), {});
        if (paint::challenge_pars.contains(par_ + step)) par_ += step;
        if (button(ui, "weave", "Weave One")) {
            close();
            weave_(par_);
        }
        ui.gap(3 * unit);
        heading(ui, "Your own pictures");
        muted_text(
            ui,
            "Any photo or drawing can be a puzzle. Those that you save, from a file or from the "
            "Studio, appear here as My puzzles.");
        if (button(ui, "open", "Open a Picture"))
            services().request(ShowDialog{make_open_dialog(services(), mailbox_, std::nullopt)});
    }

private:
    Message status() const override {
        return {stars_ == 0 ? "Click a picture to play it. New here? Start with Stripes."
                            : "Click a picture to play it."};
    }

    void list_levels() {
        auto board = mailbox_.level_boards.begin();
        for (const picture::Level& level : picture::levels()) {
            levels_.push_back({level.pack,
                               {level.name, *board++},
                               level.header,
                               level.par ? fmt::format("Par {}", *level.par) : ""});
            if (!level.in_a_pack()) continue;
            stars_ += services().log.results().stars(level.header.origin);
            most_stars_ += Stars::most;
        }
    }

    void draw_offers(Ui& ui) {
        const int columns = std::clamp(static_cast<int>(ui.room().width / (27 * unit)), 1, 3);
        const Columns grid{ui, "offers", std::vector(columns, 0.0F)};
        draw_practice_cards(ui, services(), *services().games.game_of(paint::match_kind));
        ImGui::TableNextColumn();
        if (draw_link_card(ui, "gallery", "Gallery", "The pictures that you have finished.", ""))
            show_overlay(make_gallery(services()));
    }

    void read_my_puzzles() {
        if (std::exchange(my_puzzles_revision_, services().my_puzzles.revision()) ==
            services().my_puzzles.revision())
            return;
        my_puzzle_tiles_.clear();
        for (const saves::MyPuzzle& own : services().my_puzzles.puzzles()) {
            const std::optional<paint::Puzzle> puzzle = decode<paint::Rules>(own.code);
            if (!puzzle) continue;
            const picture::Picture picture{own.name, *puzzle->target};
            my_puzzle_tiles_.push_back(
                {"My puzzles", picture, game_of_my_puzzle(picture).header,
                 fmt::format("{}×{}", puzzle->size.columns, puzzle->size.rows), own.id});
        }
    }

    void draw_pack(Ui& ui, std::span<const Tile> tiles) {
        if (tiles.empty()) return;
        const float narrowest = (ui.compact() ? 14.5F : 15.5F) * unit;
        const int columns =
            std::clamp(static_cast<int>((ui.room().width + unit) / (narrowest + unit)), 1, 8);
        wrapped_text(ui, tiles[0].pack, {ui.theme.text, TextSize::Body, Weight::Bold}, unit / 2);
        ui.set_heading();
        {
            const IdScope pack{
                {tiles[0].my_puzzle_id ? "mine" : "levels",
                 tiles[0].my_puzzle_id ? 0 : static_cast<int>(tiles.data() - levels_.data())}};
            const Columns grid{ui, "pack", std::vector(columns, 0.0F)};
            for (int index = 0; index < std::ssize(tiles); ++index) {
                const IdScope place{{"tile", index}};
                ImGui::TableNextColumn();
                draw_tile(ui, tiles[index]);
            }
        }
        ui.gap(unit / 2);
    }

    void draw_tile(Ui& ui, const Tile& level) {
        const picture::Picture& picture = level.picture;
        StyleScope style{ui.paint};
        style.lengths(ImGuiStyleVar_ItemSpacing, {unit, unit / 2});
        // One of My puzzles may have the name of a level.
        const Interaction card = tile(
            ui, "play", fmt::format("Play {}{}", level.my_puzzle_id ? "my " : "", picture.name),
            {0, 18 * unit}, {ui.theme.panel});
        if (card.clicked)
            services().play(unplayed<paint::Rules>(puzzle_of(picture.board), level.header));
        if (level.my_puzzle_id) {
            const Interaction options =
                tile(ui, "options", fmt::format("Options for {}", picture.name), small_row,
                     {ui.theme.panel});
            ui.paint.text(options.rect, "Edit, rename…",
                          {ui.theme.muted, TextSize::Small, Weight::Bold, Align::Centre});
            if (options.clicked)
                services().request(ShowDialog{
                    make_my_puzzle_dialog(services(), mailbox_, *level.my_puzzle_id, picture)});
        }
        if (!ui.paint.can_see(card.rect) && !ui.scene.mirrored) return;
        if (level.header.origin == current_) ui.paint.outline(card.rect, ui.theme.muted, corner, 2);
        Rect inside = card.rect.inset(unit);
        Rect footer = inside.cut_bottom(2 * unit);
        ui.paint.text(inside.cut_bottom(2.5F * unit, unit / 2), picture.name,
                      {ui.theme.text, TextSize::Small, Weight::Bold});
        const Rect stars = footer.cut_right(5.5F * unit);
        const int won = services().log.results().stars(level.header.origin);
        art::draw_stars(ui.paint, stars, won, ui.theme);
        ui.paint.add_to_scene(Role::Area, stars, fmt::format("Stars on {}", picture.name),
                              {std::to_string(won)});
        ui.paint.text(footer, level.caption, {ui.theme.muted, TextSize::Small});
        if (ui.paint.can_see(inside)) draw_thumbnail(ui, inside, picture.board);
    }

    PaintMailbox& mailbox_;
    Origin current_;
    std::function<void(int)> weave_;
    std::vector<Tile> levels_;
    std::vector<Tile> my_puzzle_tiles_;
    int my_puzzles_revision_ = 0;
    int stars_ = 0;
    int most_stars_ = 0;
    int par_ = default_weave_par;
};

}  // namespace

std::unique_ptr<Activity> make_level_browser(const Services& services, PaintMailbox& mailbox,
                                             Origin current, std::function<void(int)> weave) {
    return std::make_unique<LevelBrowser>(services, mailbox, std::move(current), std::move(weave));
}

}  // namespace parlour::ui
