#pragma once

#include <map>
#include <memory>
#include <string>

#include "view/services.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {

/// Shows a field or a check box for each of some options, and keeps what is typed there.
class FlagFields {
public:
    void fill(const DealOptions& options);
    FieldEvent draw(Ui& ui, std::span<const DealFlag> flags);
    DealOptions options(std::span<const DealFlag> flags) const;

private:
    /// The key is the option's flag. A switch is on if its text is not empty.
    std::map<std::string, TextField, std::less<>> fields_;
};

/// Shows fields for some of a game's options, and deals the puzzle that they describe.
class DealForm {
public:
    /// The form shows the options whose use is `use` or `Both`.
    DealForm(const Services& services, DealFlag::Use use) : services_(services), use_(use) {}

    void fill(const DealOptions& options) { fields_.fill(options); }
    /// Returns true if Enter was pressed in a field.
    bool draw(Ui& ui, const GameModule& game);
    DealOptions options(const GameModule& game) const { return fields_.options(flags_of(game)); }
    /// Deals the puzzle, and opens it or adds it to the draft set. Any error is shown under the
    /// fields.
    void deal(const GameModule& game, const std::string& seed, bool add_to_set = false);

private:
    std::vector<DealFlag> flags_of(const GameModule& game) const;

    Services services_;
    DealFlag::Use use_;
    FlagFields fields_;
    std::string error_;
    platform::Job dealing_;
};

/// Makes a dialog in which the player types a puzzle. `example` is what was read from a file, and
/// fills in the fields.
std::unique_ptr<Dialog> make_example_dialog(const Services& services, const GameModule& game,
                                            Result<Example> example = {});

}  // namespace parlour::ui
