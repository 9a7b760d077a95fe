#include "app/deal_form.hpp"

#include <imgui.h>
#include "base/text.hpp"
#include "widgets/controls.hpp"
#include "widgets/scopes.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

class ExampleDialog final : public Dialog {
public:
    ExampleDialog(const Services& services, const GameModule& game, Result<Example> example)
        : games_(services.games),
          chosen_(static_cast<int>(&game - &games_[0])),
          form_(services, DealFlag::Use::ForExample),
          example_(std::move(example)) {
        if (example_) form_.fill(example_->options);
    }

    ModalFrame frame() const override { return {"Your own example", "Cancel"}; }

    bool draw(Ui& ui) override {
        std::vector<std::string_view> titles;
        for (const GameModule& game : games_) titles.push_back(game.short_title);
        chosen_ = choose_index(ui, "game", "Example of", titles, chosen_).value_or(chosen_);
        if (!example_) error_text(ui, example_.error().message);
        for (const std::string& note : example_.value_or(Example{}).notes) muted_text(ui, note);
        const GameModule& game = games_[chosen_];
        const bool entered = form_.draw(ui, game);
        const bool typed = !form_.options(game).empty();
        if ((button(ui, "play", "Play It", {(ui.room().width - unit) / 2},
                    enabled_if(typed, Look::Main)) ||
             entered) &&
            typed)
            form_.deal(game, "");
        ImGui::SameLine();
        if (button(ui, "add", "Add to Set", {}, enabled_if(typed))) form_.deal(game, "", true);
        return true;
    }

private:
    const GameList& games_;
    int chosen_;
    DealForm form_;
    Result<Example> example_;
};

}  // namespace

void FlagFields::fill(const DealOptions& options) {
    for (const auto& [flag, value] : options) fields_[flag].text = value.empty() ? "on" : value;
}

FieldEvent FlagFields::draw(Ui& ui, std::span<const DealFlag> flags) {
    FieldEvent any;
    for (const DealFlag& option : flags) {
        TextField& field = fields_[std::string{option.flag}];
        if (option.value.empty()) {
            if (bool on = !field.text.empty(); checkbox(ui, option.flag, option.label, on)) {
                field.text = on ? "on" : "";
                any.edited = true;
            }
            continue;
        }
        row_label(ui, option.label, 11 * unit, ui.tall_enough(small_control_height));
        const std::string example = fmt::format("such as {}", option.example);
        const FieldEvent event =
            text_field(ui, option.flag, option.label, field, small_row, {.example = example});
        any.edited |= event.edited;
        any.entered |= event.entered;
    }
    return any;
}

DealOptions FlagFields::options(std::span<const DealFlag> flags) const {
    DealOptions options;
    for (const DealFlag& option : flags) {
        const auto field = fields_.find(option.flag);
        if (field != fields_.end() && !trim(field->second.text).empty())
            options.emplace(option.flag, option.value.empty() ? "" : field->second.text);
    }
    return options;
}

std::vector<DealFlag> DealForm::flags_of(const GameModule& game) const {
    std::vector<DealFlag> flags;
    std::ranges::copy_if(game.flags, std::back_inserter(flags), [&](const DealFlag& option) {
        return option.use == use_ || option.use == DealFlag::Use::Both;
    });
    return flags;
}

bool DealForm::draw(Ui& ui, const GameModule& game) {
    const FieldEvent event = fields_.draw(ui, flags_of(game));
    if (event.edited) error_.clear();
    error_text(ui, error_);
    return event.entered;
}

void DealForm::deal(const GameModule& game, const std::string& seed, bool add_to_set) {
    dealing_ = services_.jobs.start(
        DealPuzzle{std::string{game.key}, DealPuzzle::Seeded{seed, options(game)}},
        [this, add_to_set](const Result<GameRecord>& dealt) {
            error_ = dealt ? "" : dealt.error().message;
            if (dealt)
                services_.request(add_to_set ? ShellRequest{AddToSet{*dealt}} : OpenGame{*dealt});
        });
}

std::unique_ptr<Dialog> make_example_dialog(const Services& services, const GameModule& game,
                                            Result<Example> example) {
    return std::make_unique<ExampleDialog>(services, game, std::move(example));
}

}  // namespace parlour::ui
