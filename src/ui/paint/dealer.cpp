#include "ui/paint/dealer.hpp"

#include "games/paint/generator/generator.hpp"

namespace parlour::ui {

Dealer::Dealer(const Launch& launch, platform::Background& background)
    : background_(background), random_(launch.random_for(GameId::Paint)), collection_(background) {
    if (launch.picture) {
        ready_ = Deal{*launch.picture};
    } else if (launch.names_puzzle_of(GameId::Paint)) {
        // Drawn even when a par is given, so that a seed's picture depends on the par alone.
        const int usual_par = random_.between(6, 12);
        choose(GeneratedChoice{launch.par.value_or(usual_par)});
    } else {
        choose_next();
    }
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
        ready_ = Deal{collection_.classics().at(classic->index)};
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
    const auto classics = static_cast<int>(collection_.classics().size());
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
        return Deal{{"A new weave", std::move(*board)}};
    }
    return std::exchange(ready_, std::nullopt);
}

}  // namespace parlour::ui
