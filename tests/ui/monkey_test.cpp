#include <cstdlib>
#include <iostream>
#include <set>

#include "base/image_file.hpp"
#include "base/text.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"
#include "toy/doubling.hpp"

namespace parlour::testing {
namespace {

using platform::Event;

/// Gives random input to every game, and finishes background work late and out of order.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {
        saves::Database::open(folder_.path() / saves::Database::file_name)
            .save(saves::MyPuzzle{1, "Mine", code_of(plain_board({2, 2}, paint::Paint::Red))});
    }

    /// Starts the program on the saves so far, and gives it that many inputs.
    void visit(int steps) {
        Start start{.data_directory = folder_.path(), .seed = random_.next()};
        start.games.push_back(doubling::game_module());
        Player player{start};
        player.host().files = {
            {"flag.txt", "RRBB\nGGYY"},
            {"empty.png", ""},
            {"фото.png", encode_png({40, 90, std::vector(3600, rgb(0x902020))})}};
        player.host().breaks = breaks;
        for (int done = 0; done < steps; ++done) step(player);
        check_stored_games(player, {});
    }

    std::function<bool(const platform::JobRequest&)> breaks = [](const auto&) { return false; };

    /// The names of all that it has seen, and a hash of every screen in turn.
    std::set<std::string> seen;
    std::size_t trail = 0;
    /// The kinds of which it has replayed a stored game that had moves.
    std::set<std::string> kinds_replayed;

private:
    /// Plays stored games through their rules. Each must give the result that is stored.
    void check_stored_games(Player& player, const saves::Filter& filter) {
        std::vector<GameRecord> stored;
        player.store().read([&](saves::Database& database) { stored = database.games(filter); });
        for (const GameRecord& game : stored) {
            if (std::exchange(checked_[game.header.id], game) == game) continue;
            INFO(game.kind, " ", game.code, ": ", format_entries(game.entries));
            const std::optional<GameResult> again =
                player.games().find_kind(game.kind)->replayed(game);
            REQUIRE(again);
            REQUIRE(again->outcome == game.result.outcome);
            REQUIRE(again->measure == game.result.measure);
            REQUIRE(again->assisted == game.result.assisted);
            REQUIRE(has_act(game.entries, Act::End) == game.finished());
            // A picture's stars come from a solver, which replaying does not run.
            if (game.kind != paint::match_kind) REQUIRE(again->stars == game.result.stars);
            if (has_act(game.entries, Act::Move)) kinds_replayed.insert(game.kind);
        }
    }

    void step(Player& player) {
        FakeHost& host = player.host();
        if (random_.between(0, 200) == 0)
            host.screen.size = {random_.between(300, 1700), random_.between(200, 1100)};
        while (!host.waiting_jobs().empty() && random_.between(0, 5) > 0)
            host.run_job(random_.between(0, static_cast<int>(host.waiting_jobs().size()) - 1));
        // Input waits for a brief job, and the screen is stale until then.
        for (ui::Tick tick = player.send_hastily(input(player.scene())); !tick.finished;
             tick = player.send_hastily({})) {
            REQUIRE_FALSE(host.waiting_jobs().empty());
            host.run_job();
        }
        REQUIRE_MESSAGE(host.job_failures.empty(), host.job_failures.front());
        REQUIRE_MESSAGE(!player.store().save_error(), *player.store().save_error());
        // A game is stored anew at each move, so its earlier states can only be checked now.
        check_stored_games(player, {.most = 2});
        trail = trail * 31 + std::hash<std::string>{}(player.scene().describe());
        for (const ui::Scene::Item& item : player.scene().items) seen.insert(item.name);
    }

    std::vector<Event> input(const ui::Scene& scene) {
        const int kind = random_.between(0, 99);
        if (kind < 1)
            return {
                platform::FileDrop{random_.pick(std::array{"flag.txt", "empty.png", "фото.png"})}};
        if (kind < 20)
            return {
                platform::KeyPress{static_cast<Key>(random_.between(0, static_cast<int>(Key::F11))),
                                   random_.between(0, 5) == 0, random_.between(0, 9) == 0}};
        if (kind < 28)
            return {
                platform::TextInput{random_.pick(std::u32string_view{U"0123456789,,. -#%$aé"})}};

        std::vector<const ui::Scene::Item*> controls;
        for (const ui::Scene::Item& item : scene.items) {
            if (item.is_control() && !item.state.disabled) controls.push_back(&item);
        }
        if (controls.empty()) return {};
        const ui::Point at =
            pick(scene, controls).at(ui::to_float(random_.between(1, 9)) / 10, 0.5F);
        if (kind < 33)
            return {platform::PointerMove{at.x, at.y},
                    platform::Scroll{ui::to_float(random_.between(-3, 3))}};
        const ui::Point to = kind < 38 ? random_.pick(controls)->pixels.at(
                                             0.5F, ui::to_float(random_.between(1, 9)) / 10)
                                       : at;
        return {platform::PointerMove{at.x, at.y}, platform::PointerButton{true},
                platform::PointerMove{to.x, to.y}, platform::PointerButton{false}};
    }

    /// Favours the sorts of control that it has used least on such a screen, or a board's many
    /// cells would take nearly every click.
    ui::Rect pick(const ui::Scene& scene, std::vector<const ui::Scene::Item*> controls) {
        const auto uses = [&](const ui::Scene::Item* item) -> int& {
            std::string sort = item->name;
            std::erase_if(sort, [](char letter) { return letter >= '0' && letter <= '9'; });
            return uses_[(sort.starts_with("Go to") ? "" : scene.items.front().name) + sort];
        };
        random_.shuffle(controls);
        const ui::Scene::Item* chosen =
            random_.between(0, 2) == 0 ? controls.front() : std::ranges::min(controls, {}, uses);
        uses(chosen) += chosen->name.starts_with("Go to") ? 3 : 1;
        return chosen->pixels;
    }

    Random random_;
    Scratch folder_;
    std::map<std::string, int> uses_;
    std::map<std::int64_t, GameRecord> checked_;
};

/// Words that show only on one screen or dialog each.
constexpr std::array landmarks{"Past days",
                               "Make One",
                               "Play It",
                               "Make it a puzzle",
                               "Export the picture",
                               "My puzzle",
                               "Share a puzzle",
                               "Erase all progress?",
                               "Theme",
                               "Step forward",
                               "Step Through",
                               "How to read it",
                               "I Give Up!",
                               "Box 1",
                               "Play This",
                               "Double",
                               "Rated puzzles",
                               "Give it out",
                               "Pointed at"};

// PARLOUR_MONKEY_STEPS sets the least length of the run. However small that is, the monkey goes on
// until it has been everywhere.
TEST_CASE(
    "random input gets everywhere and breaks nothing, and every game that it leaves replays") {
    constexpr int steps_a_visit = 250;
    constexpr int steps_to_get_everywhere = 20'000;
    const char* wanted = std::getenv("PARLOUR_MONKEY_STEPS");
    const int least_steps = wanted ? std::stoi(wanted) : 5000;

    Monkey monkey{61};
    const auto still_to_do = [&] {
        std::vector<std::string> missing;
        for (const char* landmark : landmarks) {
            if (!monkey.seen.contains(landmark)) missing.emplace_back(landmark);
        }
        for (const GameModule& game : all_games()) {
            const auto replayed = [&](const Kind& kind) {
                return monkey.kinds_replayed.contains(std::string{kind.key});
            };
            if (std::ranges::none_of(game.kinds, replayed))
                missing.push_back(fmt::format("a stored game of {}", game.key));
        }
        return missing;
    };
    for (int steps = 0;
         steps < least_steps || (steps < steps_to_get_everywhere && !still_to_do().empty());
         steps += steps_a_visit) {
        if (steps > 0 && steps % 10'000 == 0) std::cerr << steps << " steps\n";
        monkey.visit(steps_a_visit);
    }
    CHECK_MESSAGE(still_to_do().empty(), "Never reached: ", list_in_words(still_to_do()));
}

TEST_CASE("random input breaks nothing while each sort of job fails in turn") {
    Monkey monkey{5};
    std::map<std::string, int> tries;
    monkey.breaks = [&](const platform::JobRequest& job) { return tries[job.type]++ % 3 == 0; };
    for (int visit = 0; visit < 6; ++visit) monkey.visit(250);
    CHECK(monkey.seen.contains("Some work could not be done: it broke."));
    CHECK(tries.size() >= 10);
}

TEST_CASE("a monkey's run repeats exactly from its seed") {
    const auto trail_of = [](std::uint64_t seed) {
        Monkey monkey{seed};
        monkey.visit(300);
        return monkey.trail;
    };
    const std::size_t first = trail_of(7);
    CHECK(trail_of(7) == first);
    CHECK(trail_of(8) != first);
}

}  // namespace
}  // namespace parlour::testing
