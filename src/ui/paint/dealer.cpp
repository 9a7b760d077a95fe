#include "ui/paint/dealer.hpp"

#include "base/text.hpp"
#include "games/paint/rules/generator/generator.hpp"

namespace parlour::ui {

namespace {

constexpr std::string_view woven_name = "A new weave";

}  // namespace

Dealer::Dealer(const Services& services) : background_(services.background), collection_(services) {
    choose_next();
}

void Dealer::resume(std::string_view name) {
    const std::vector<std::string_view> words = split_list(name);
    const auto index =
        static_cast<int>(words.size() < 2 ? 0 : parse_whole(words[1], "", {1, 999}).value_or(0)) -
        1;
    constexpr int usual_par = 8;
    choose(OwnPicture{});
    if (name == woven_name) choice_ = GeneratedChoice{usual_par};
    if (index >= 0 && words[0] == "Level") choice_ = LevelChoice{index};
    if (index >= 0 && words[0] == "Classic") choice_ = ClassicChoice{index};
}

void Dealer::choose(PictureChoice choice) {
    choice_ = choice;
    generator_ = {};
    generating_ = false;
    if (const auto* chosen = std::get_if<LevelChoice>(&choice)) {
        const picture::Level& level = collection_.levels().at(chosen->index);
        ready_ = Deal{{fmt::format("Level {} · {}", chosen->index + 1, level.picture.name),
                       level.picture.board},
                      level.tip};
    } else if (const auto* classic = std::get_if<ClassicChoice>(&choice)) {
        ready_ = Deal{Collection::classics().at(classic->index)};
    } else if (const auto* generated = std::get_if<GeneratedChoice>(&choice)) {
        generating_ = true;
        generator_ =
            background_.start<paint::Board>([random = Random{random_.next()}, par = generated->par](
                                                const std::stop_token& stop, const auto& report) {
                if (auto board =
                        paint::generate(random, par, {[&] { return stop.stop_requested(); }}))
                    report(std::move(*board));
            });
    }
}

bool Dealer::has_next_level() {
    const auto* level = std::get_if<LevelChoice>(&choice_);
    return level && level->index + 1 < std::ssize(collection_.levels());
}

void Dealer::choose_next() {
    const auto classics = static_cast<int>(Collection::classics().size());
    if (has_next_level()) {
        choose(LevelChoice{std::get<LevelChoice>(choice_).index + 1});
    } else if (std::holds_alternative<GeneratedChoice>(choice_)) {
        choose(choice_);
    } else if (const auto* classic = std::get_if<ClassicChoice>(&choice_);
               classic && classics > 1) {
        choose(ClassicChoice{(classic->index + random_.between(1, classics - 1)) % classics});
    } else {
        choose(ClassicChoice{random_.between(0, classics - 1)});
    }
}

std::optional<Dealer::Deal> Dealer::take() {
    if (std::optional<paint::Board> board = generator_.take()) {
        generating_ = false;
        return Deal{{std::string{woven_name}, std::move(*board)}};
    }
    return std::exchange(ready_, std::nullopt);
}

}  // namespace parlour::ui
