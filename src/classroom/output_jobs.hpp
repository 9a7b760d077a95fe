#pragma once

#include "engine/checker.hpp"
#include "engine/game_list.hpp"

/// These jobs check a program's output for the window.
namespace parlour::classroom {

struct ReadOutput {
    static constexpr std::string_view key = "class.read-output";
    static constexpr bool large = true;
    using Reply = Result<std::string>;

    std::string file;

    Reply run(const GameList& /*games*/, const JobContext& context) const {
        return context.read_file(file, check_output_size).and_then(decode_output);
    }
    void serialize(auto& archive) { archive(file); }
};

struct JudgeOutput {
    static constexpr std::string_view key = "class.judge-output";
    static constexpr bool large = true;
    using Reply = Result<Verdict>;

    std::string game;
    DealOptions asked;
    std::string output;

    Reply run(const GameList& games, const JobContext& /*context*/) const {
        return games.find(game)->checker->judge(output, asked);
    }
    void serialize(auto& archive) { archive(game, asked, output); }
};

}  // namespace parlour::classroom
