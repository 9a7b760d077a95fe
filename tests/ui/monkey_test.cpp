#include <cstdlib>
#include <iostream>
#include <set>

#include "picture/image.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using platform::Event;

/// The monkey may read and write only in its own folder.
bool has_strayed(const ui::Scene& scene, const std::filesystem::path& home) {
    return std::ranges::any_of(scene.items, [&](const ui::Scene::Item& item) {
        return item.name.starts_with("Folder = ") && item.name != "Folder = " + home.string();
    });
}

std::vector<Event> random_input(Random& random, const ui::Scene& scene) {
    const int kind = random.between(0, 9);
    if (kind < 3)
        return {platform::KeyPress{static_cast<Key>(random.between(0, static_cast<int>(Key::F1))),
                                   random.between(0, 5) == 0, random.between(0, 9) == 0}};
    if (kind < 4)
        return {platform::TextInput{random.pick(std::u32string_view{U"0123456789,,. -#%$aé"})}};

    // Boards have so many cells that the other controls need a better chance.
    std::vector<ui::Rect> targets;
    for (const ui::Scene::Item& item : scene.items) {
        const bool crowd = item.name.starts_with("Cell ") || item.name.starts_with("Go to ") ||
                           item.name.starts_with("Table ");
        if (item.kind == ui::Scene::Kind::Control && (!crowd || random.between(0, 7) == 0))
            targets.push_back(item.pixels);
    }
    if (targets.empty()) return {};
    const ui::Point at = random.pick(targets).at(ui::real(random.between(1, 9)) / 10, 0.5F);
    if (kind < 5)
        return {platform::PointerMove{at.x, at.y},
                platform::Scroll{ui::real(random.between(-3, 3))}};
    const ui::Point to =
        kind == 5 ? random.pick(targets).at(0.5F, ui::real(random.between(1, 9)) / 10) : at;
    return {platform::PointerMove{at.x, at.y}, platform::PointerButton{true},
            platform::PointerMove{to.x, to.y}, platform::PointerButton{false}};
}

// PARLOUR_MONKEY_STEPS makes a longer run, which is most useful under sanitizers.
TEST_CASE("random input breaks nothing, and every game that it leaves behind replays") {
    const char* wanted = std::getenv("PARLOUR_MONKEY_STEPS");
    const int steps = wanted ? std::stoi(wanted) : 2000;
    const Scratch folder;
    const Scratch pictures;
    const std::array files{
        pictures.add("flag.txt", "RRBB\nGGYY"), pictures.add("empty.png", ""),
        pictures.add("фото.png", picture::encode_png({40, 90, std::vector(3600, rgb(0x902020))}))};
    Random random{61};
    std::set<std::string> seen;
    for (int done = 0; done < steps;) {
        Player player{{.data_directory = folder.path(), .folder = pictures.path()}};
        REQUIRE_FALSE(has(player.words(), "do not replay"));
        for (const int end = done + 500;
             done < end && !has_strayed(player.scene(), pictures.path()); ++done) {
            if (done % 200 == 0)
                player.set_size({random.between(300, 1700), random.between(200, 1100)});
            if (done % 10'000 == 9'999) std::cerr << done + 1 << " steps\n";
            // Background work is left to race with the input.
            player.send_hastily(random.between(0, 150) == 0
                                    ? std::vector<Event>{platform::FileDrop{random.pick(files)}}
                                    : random_input(random, player.scene()));
            REQUIRE_FALSE(has(player.words(), "not being saved"));
            for (const ui::Scene::Item& item : player.scene().items) seen.insert(item.name);
        }
    }
    // Only a long run is sure to get everywhere.
    if (steps < 50'000) return;
    for (const char* landmark :
         {"Today's puzzles", "Weave One", "Play It", "Make it a puzzle", "Export the picture",
          "My puzzle", "Share a puzzle", "Erase all progress?", "Theme", "Step forward",
          "Step Through", "See the Table", "I Give Up!", "Box 1"})
        CHECK_MESSAGE(seen.contains(landmark), "Never reached: ", std::string{landmark});
}

}  // namespace
}  // namespace parlour::testing
