#include <cstdlib>

#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using platform::Event;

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
    return {platform::PointerMove{at.x, at.y}, platform::PointerButton{true},
            platform::PointerButton{false}};
}

// PARLOUR_MONKEY_STEPS makes a longer run, which is most useful under sanitizers.
TEST_CASE("random input breaks nothing, and every game that it leaves behind replays") {
    const char* wanted = std::getenv("PARLOUR_MONKEY_STEPS");
    const int steps = wanted ? std::stoi(wanted) : 2000;
    const Scratch folder;
    Random random{61};
    for (int done = 0; done < steps;) {
        Player player{{.data_directory = folder.path()}};
        REQUIRE_FALSE(has(player.words(), "do not replay"));
        for (const int end = done + 500; done < end; ++done) {
            player.send(random_input(random, player.scene()));
            if (done % 200 == 0)
                player.resize({random.between(300, 1700), random.between(200, 1100)});
            REQUIRE_FALSE(has(player.words(), "not being saved"));
        }
    }
}

}  // namespace
}  // namespace parlour::testing
