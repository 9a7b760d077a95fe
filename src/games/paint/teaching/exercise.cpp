#include "games/paint/teaching/teaching.hpp"

#include <map>
#include <numeric>
#include <set>

#include <fmt/ranges.h>
#include "base/html.hpp"
#include "base/text.hpp"
#include "games/paint/rules/generator/challenge.hpp"
#include "games/paint/rules/generator/generator.hpp"
#include "games/paint/rules/paint_names.hpp"
#include "games/paint/rules/peel.hpp"
#include "games/paint/solver/par_memo.hpp"

namespace parlour::paint {
namespace {

/// Shuffles `count` lines so that lines opposite each other about the middle stay opposite.
std::vector<int> symmetric_shuffle(int count, Random& random) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::span half = std::span{order}.first(count / 2);
    random.shuffle(half);
    for (int index = 0; index < count / 2; ++index)
        order[count - 1 - index] = count - 1 - order[index];
    return order;
}

std::vector<Paint> paints_over_ground(const Board& picture) {
    std::set<Paint> used;
    for (const Cell cell : picture.size().cells()) used.insert(picture[cell]);
    used.erase(picture.palette().ground());
    return {used.begin(), used.end()};
}

/// Shuffles the picture's lines and paints, which leaves its par unchanged.
Board rearranged(const Board& picture, Random& random) {
    const std::vector<int> rows = symmetric_shuffle(picture.size().rows, random);
    const std::vector<int> columns = symmetric_shuffle(picture.size().columns, random);
    const std::vector<Paint> paints = paints_over_ground(picture);
    std::vector<Paint> swapped = paints;
    random.shuffle(swapped);
    Board other = picture.cleared();
    for (const Cell cell : picture.size().cells()) {
        const auto paint =
            std::ranges::find(paints, picture[{rows[cell.row], columns[cell.column]}]);
        if (paint != paints.end()) other[cell] = swapped[paint - paints.begin()];
    }
    return other;
}

class PictureExercise final : public ExerciseOf<Rules> {
public:
    explicit PictureExercise(const Puzzle& puzzle, std::optional<int> par = {})
        : ExerciseOf(puzzle), par_(par) {}

    std::string task() const override {
        return fmt::format("Copy a picture of {} by {} in as few moves as you can.",
                           puzzle().size.columns, puzzle().size.rows);
    }

    void use(Notebook& notebook, const std::string& name) override {
        if (quickly_proven(puzzle().size)) return;
        notebook_ = &notebook;
        name_ = name;
    }

    bool may_be_drawn() const override { return true; }

    bool can_vary() override {
        if (puzzle().size == handout_size) return par_range.contains(par());
        return puzzle().size == challenge_size && challenge_pars.contains(par());
    }

    /// Making a picture can take a second, and marking makes every student's. So students share a
    /// few new pictures, and each student gets one of them rearranged.
    std::unique_ptr<Exercise> variant(Random random) override {
        const bool slow = puzzle().size == challenge_size && par() > 10;
        const int index = random.between(1, par() <= 6 ? 32 : slow ? 2 : 8);
        if (!pool_.contains(index)) {
            const Random seed = Random::from_text(fmt::format("{} {}", code_of(target()), index));
            pool_[index] = puzzle().size == handout_size
                               ? generate(seed, par(), one_thread()).value()
                               : make_challenge(seed, par(), one_thread()).value().picture;
        }
        return std::make_unique<PictureExercise>(puzzle_of(rearranged(pool_.at(index), random)),
                                                 par());
    }

    WrittenAnswer answer() override { return written_answer(solution(), target().palette()); }
    /// A large picture's par is not worth its search, unless an answer key has needed it.
    std::string worksheet() override {
        return printed_worksheet(
            target(), solution_ || quickly_proven(puzzle().size) ? &solution() : nullptr);
    }
    std::string answer_key() override { return printed_answer_key(target(), solution()); }

private:
    static SolverControl one_thread() { return {.parallel = false, .effort = Effort::Full}; }

    const Board& target() const { return puzzle().target.value(); }

    const Solution& solution() {
        if (!solution_ && notebook_)
            solution_ = read_par_memo(notebook_->memos[par_memo_name(target())], target());
        if (solution_) return *solution_;

        if (notebook_) notebook_->before_long_work(fmt::format("Working out par for {}…", name_));
        solution_ = solve(target().cleared(), target(), one_thread());
        if (notebook_) notebook_->memos[par_memo_name(target())] = to_par_memo(*solution_);
        return *solution_;
    }

    int par() { return par_ ? *par_ : solution().length(); }

    void add_par(Session<Rules>& won) override { won.set_perfect_play(par()); }

    /// These checks need no search, which for a whole class would take too long.
    std::vector<std::string> diagnose(const Session<Rules>& game) override {
        if (game.playing()) return {};
        std::set<std::string> diagnoses;
        const std::span<const Move> moves = game.moves();
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Selection& where = moves[index].where;
            const auto later = moves.subspan(index + 1);
            const auto paints_again = [&](const Move& move) {
                return (where.row && move.where.row == where.row) ||
                       (where.column && move.where.column == where.column);
            };
            if (std::ranges::any_of(later, paints_again)) {
                diagnoses.insert("Painted the same line twice, so began in the wrong order.");
            } else if (paint_to_peel(where, later, target()) != moves[index].paint) {
                diagnoses.insert("Made a move that was wholly painted over.");
            }
        }
        const auto with = [&](const auto& fits) {
            return std::ranges::count_if(moves, fits, &Move::where);
        };
        if (4 * with([](const Selection& where) { return !where.row && !where.column; }) >
            std::ssize(moves))
            diagnoses.insert("Spent over a quarter of the moves on single cells.");
        if (with([](const Selection& where) {
                return (where.row && where.column) || (where.cell && (where.row || where.column));
            }) == 0)
            diagnoses.insert("Never put a row, a column or a cell together in one move.");
        if (diagnoses.empty())
            diagnoses.insert("Wasted no move outright, but missed a shorter plan.");
        return {diagnoses.begin(), diagnoses.end()};
    }

    std::optional<int> par_;
    std::optional<Solution> solution_;
    std::map<int, Board> pool_;
    Notebook* notebook_ = nullptr;
    std::string name_;
};

}  // namespace

WrittenAnswer written_answer(const Solution& solution, const Palette& palette) {
    std::string text = solution.proven()
                           ? fmt::format("Par {} (proven)\n", solution.length())
                           : fmt::format("Best known {} (not proven; lower bound {})\n",
                                         solution.length(), solution.lower_bound);
    const auto line = [](std::optional<int> index) { return index ? Json(*index + 1) : Json(); };
    Json::Array moves;
    for (const auto& [paint, where] : solution.moves) {
        const Json cell =
            where.cell ? Json(std::vector{where.cell->row + 1, where.cell->column + 1}) : Json();
        moves.emplace_back(Json::Object{{"colour", paint_as_text(paint, palette)},
                                        {"row", line(where.row)},
                                        {"column", line(where.column)},
                                        {"cell", cell}});
        const std::string code =
            palette.classic() ? "" : fmt::format(" ({})", paint_as_text(paint, palette));
        text += fmt::format("{:3}. {}{}: {}\n", moves.size(), name_of(paint, palette), code,
                            describe(where));
    }
    return {text,
            {{"par", solution.length()},
             {"proven", solution.proven()},
             {"lower_bound", solution.lower_bound},
             {"moves", moves}}};
}

std::unique_ptr<Exercise> exercise(std::string_view code) {
    const std::optional<Puzzle> puzzle = decode<Rules>(code);
    return puzzle ? std::make_unique<PictureExercise>(*puzzle) : nullptr;
}

}  // namespace parlour::paint
