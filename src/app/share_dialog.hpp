#pragma once

#include "app/deal_form.hpp"
#include "app/job_types.hpp"
#include "view/services.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {

/// Shows the puzzle's code, and takes a code or a seed to open.
class ShareDialog final : public Dialog {
public:
    struct Context {
        const GameModule* game = nullptr;  ///< The one on show, if any,
        std::optional<std::string> code;   ///< and its puzzle.
        std::optional<SavedGame> saved;
        std::optional<std::string>
            refused_code;  ///< What was pasted, if that is why the dialog opens.
    };

    ShareDialog(const Services& services, Context context);

    ModalFrame frame() const override { return {"Share a puzzle"}; }
    bool allows_copying_code() const override { return true; }
    bool draw(Ui& ui) override;

private:
    void draw_own_code(Ui& ui);
    void draw_for_teachers(Ui& ui);
    void open(const std::string& code);
    void draw_seed(Ui& ui);

    const GameList& games_;
    Services services_;
    std::optional<std::string> own_code_;

    std::optional<SavedGame> puzzle_;  ///< The one on show, if it can be printed.
    DealForm seed_form_{services_, DealFlag::Use::WithSeed};
    TextField code_;
    TextField seed_;
    int seeded_game_ = 0;
    std::string error_;
    bool copied_ = false;
};

}  // namespace parlour::ui
