#pragma once

#include <map>
#include <memory>
#include <string>

#include "view/services.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {

/// Fields for some of a game's options, and the dealing of the puzzle that they ask for.
class DealForm {
public:
    /// It has the options of that use, and those that serve both.
    DealForm(const Services& services, DealFlag::Use use) : services_(services), use_(use) {}

    void fill(const DealOptions& options);
    /// True if Enter was pressed in a field.
    bool draw(Ui& ui, const GameModule& game);
    DealOptions options(const GameModule& game) const;
    /// Opens the puzzle, or adds it to the set in the making. Or else says what is wrong, under the
    /// fields.
    void deal(const GameModule& game, const std::string& seed, bool add_to_set = false);

private:
    bool shows(const DealFlag& option) const {
        return option.use == use_ || option.use == DealFlag::Use::Both;
    }

    Services services_;
    DealFlag::Use use_;
    /// By flag. A switch that is on has some text.
    std::map<std::string, TextField, std::less<>> fields_;
    std::string error_;
    platform::Job dealing_;
};

/// Asks for a puzzle of the player's own. It may start from what a file held.
std::unique_ptr<Dialog> make_example_dialog(const Services& services, const GameModule& game,
                                            Result<Example> example = {});

}  // namespace parlour::ui
