#pragma once

#include "app/deal_form.hpp"
#include "app/job_types.hpp"
#include "view/services.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {

/// Shows the puzzle's code, and takes a code or a seed to open.
class CodesDialog final : public Dialog {
public:
    struct Context {
        const GameModule* game = nullptr;    ///< This is the game on screen, or null.
        std::optional<std::string> code;     ///< This is the code of the puzzle on screen.
        const GameRecord* record = nullptr;  ///< This is the game on screen, or null.
        /// This is set if the dialog opens because a code could not be read.
        std::optional<std::string> refused_code;
        /// This is set if the Workbench is open, and is what is set up there.
        std::optional<Result<GameRecord>> on_workbench;
    };

    CodesDialog(const Services& services, Context context);

    ModalFrame frame() const override { return {own_code_ ? "Share a puzzle" : "Codes and seeds"}; }
    bool allows_copying_code() const override { return true; }
    bool draw(Ui& ui) override;

private:
    /// Add to Set and Print take the puzzle that the teacher set up last.
    enum class SetUp { OnScreen, OnWorkbench, ByCode, BySeed };

    void draw_own_code(Ui& ui);
    void draw_for_teachers(Ui& ui);
    /// Calls `use` with the puzzle that was set up, or shows why there is none.
    void with_puzzle(const std::function<void(const GameRecord&)>& use);
    void open(const std::string& code);
    void draw_seed(Ui& ui);

    const GameList& games_;
    Services services_;
    std::optional<std::string> own_code_;

    SetUp set_up_ = SetUp::OnScreen;
    /// These say what lies behind the dialog.
    SetUp behind_ = SetUp::OnScreen;
    Result<GameRecord> puzzle_ = fail(Error{});
    std::string puzzle_error_;
    platform::Job dealing_;
    DealForm seed_form_{services_, DealFlag::Use::WithSeed};
    TextField code_;
    TextField seed_;
    int seeded_game_ = 0;
    std::string error_;
    bool copied_ = false;
};

}  // namespace parlour::ui
