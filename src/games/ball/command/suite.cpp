#include "cli/suite.hpp"

#include <bit>

#include "base/text.hpp"
#include "base/tokens.hpp"
#include "games/ball/command/commands.hpp"
#include "games/ball/teaching/checker.hpp"
#include "os/stopwatch.hpp"

namespace parlour::cli {
namespace {

/// Picks at random among the guesses that are sure to win as soon as halving is, so that a program
/// with a fair limit on tries never cuts a game short.
std::int64_t pick_guess(Range boxes, Random& random) {
    const auto largest_side =
        static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(boxes.size()))) - 1;
    return random.between(static_cast<int>(boxes.high - largest_side),
                          static_cast<int>(boxes.low + largest_side));
}

std::string_view last_line_of(std::string_view text) {
    text = trim(text);
    return text.substr(text.find_last_of("\r\n") + 1);
}

/// Plays games against a guessing program. Nothing shows when a program is waiting for a guess, so
/// the player goes by its prompt and its pauses, as a person does.
class TerminalPlayer {
public:
    TerminalPlayer(const StudentProgram& program, const ball::GuessingGame& game, Random random)
        : program_(program), game_(game), random_(random) {}

    Verdict play() {
        ProgramRun run{program_, std::nullopt};
        transcript_.clear();
        bool running = hear_welcome(run);
        ball::Hearing hearing = hear_transcript(without_terminal_codes(transcript_), game_);
        bool silent = false;
        while (running && hearing.to_guess && !hearing.awaits_reply) {
            const std::string guess = std::to_string(pick_guess(*hearing.to_guess, random_));
            const std::string prompt{last_line_of(transcript_)};
            if (!transcript_.empty() && !transcript_.ends_with('\n')) transcript_ += '\n';
            transcript_ += guess + '\n';
            run.type_line(guess);
            std::string reply;
            running = hear_reply(run, guess, prompt, reply, hearing);
            silent = trim(reply).empty();
            transcript_ += reply;
        }
        Verdict verdict = hearing.verdict;
        if (const auto failure = run.failure()) {
            verdict = {Judged::Wrong, *failure};
        } else if (silent && running) {
            verdict = {Judged::Wrong, fmt::format("It did not reply in {}, and was stopped.",
                                                  count_of(program_.seconds, "second"))};
        } else if (!running && hearing.to_guess && (silent || !hearing.awaits_reply)) {
            verdict = {Judged::Wrong, "It ended before the ball was found."};
        }
        if (verdict.judged != Judged::Right) {
            verdict.reason += as_exhibit("The game", transcript_);
            return verdict;
        }
        ++games_won_;
        answers_.merge(hearing.answers);
        winning_boxes_.insert(hearing.winning_box.value_or(0));
        return judge_games_together().value_or(verdict);
    }

private:
    static constexpr double pause = 0.05;
    /// A program that has printed something, and then nothing for this long, has said its all.
    static constexpr double long_pause = 2;

    /// A program that accepts every guess on one side never contradicts itself within a game.
    std::optional<Verdict> judge_games_together() const {
        const bool says_high = answers_.contains(ball::Answer::ToTheRight);
        // A ball that keeps to one or two boxes could honestly be always on one side.
        if (games_won_ < 20 || winning_boxes_.size() < 3 ||
            (says_high && answers_.contains(ball::Answer::ToTheLeft)))
            return std::nullopt;
        return Verdict{Judged::Wrong, fmt::format("In {} games it never said that a guess was too "
                                                  "{}, so it calls such guesses correct.",
                                                  games_won_, says_high ? "low" : "high")};
    }

    /// Returns false if the program will print no more.
    bool hear_welcome(ProgramRun& run) {
        os::Stopwatch quiet;
        for (const os::Stopwatch clock; clock.seconds() < program_.seconds;) {
            const std::size_t before = transcript_.size();
            if (!run.listen(transcript_)) return false;
            if (transcript_.size() > before) quiet = {};
            if (quiet.seconds() > (transcript_.empty() && greets_ ? long_pause : pause)) break;
        }
        greets_ = !transcript_.empty();
        return true;
    }

    bool hear_reply(ProgramRun& run, const std::string& guess, std::string_view prompt,
                    std::string& reply, ball::Hearing& hearing) {
        const os::Stopwatch clock;
        os::Stopwatch quiet;
        std::optional<std::size_t> judged_size;
        while (true) {
            const std::size_t before = reply.size();
            const bool running = run.listen(reply);
            // A program that edits its own lines shows the guess itself.
            if (reply.starts_with(guess + "\r\n")) reply.erase(0, guess.size() + 2);
            if (reply.size() != before) quiet = {};
            const bool asks_again =
                !prompt.empty() && !reply.ends_with('\n') && last_line_of(reply) == prompt;
            const bool over = !running || asks_again || clock.seconds() > program_.seconds ||
                              (!trim(reply).empty() && quiet.seconds() > long_pause);
            if (!over && quiet.seconds() < pause) continue;
            if (std::exchange(judged_size, reply.size()) != reply.size())
                hearing = hear_transcript(without_terminal_codes(transcript_ + reply), game_);
            // After the last reply, a program gets a little longer to give its count or to crash.
            if (over ||
                (!hearing.awaits_reply && (hearing.to_guess || quiet.seconds() > 2 * pause)))
                return running;
        }
    }

    const StudentProgram& program_;
    const ball::GuessingGame& game_;
    Random random_;
    std::string transcript_;
    bool greets_ = true;
    int games_won_ = 0;
    std::set<ball::Answer> answers_;
    std::set<std::int64_t> winning_boxes_;
};

void run_ball_suite(const StudentProgram& program, const DealOptions& options, Random random,
                    const ReportCase& report) {
    // A ball that is out of range in one game of ten is missed by 40 games under 2% of the time.
    constexpr int cases = 8;
    constexpr int games_in_a_case = 5;
    const ball::GuessingGame game = require(ball::parse_guessing_game(options));
    TerminalPlayer player{program, game, random};
    for (int first = 1; first <= cases * games_in_a_case; first += games_in_a_case) {
        Verdict verdict{Judged::Right};
        for (int played = 0; played < games_in_a_case && verdict.judged == Judged::Right; ++played)
            verdict = player.play();
        if (verdict.judged == Judged::Right)
            verdict.reason = "Each game was won, and no reply or count was false.";
        report(fmt::format("Games {} to {}", first, first + games_in_a_case - 1), verdict);
    }
}

}  // namespace

Suite ball_suite() {
    return {.flags = {ball::checker.flags.begin(), ball::checker.flags.end()},
            .help =
                "After --, a command is played 40 times at a terminal. It reads one guess a line,\n"
                "and replies as the handout does, or with too low, too high and correct.\n\n"
                "Examples:\n"
                "  parlour check ball -- java GuessingGame\n"
                "  parlour check ball --boxes 100 transcript.txt",
            .run = run_ball_suite};
}

}  // namespace parlour::cli
