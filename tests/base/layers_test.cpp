#include "support/process.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// Runs the build's check on a source tree that has only this file, with this include.
bool is_allowed(const std::filesystem::path& file, std::string_view include) {
    const Scratch sources;
    std::filesystem::create_directories(sources.path() / file.parent_path());
    sources.add(file.string(), fmt::format("#include <vector>\n#include {}\n", include));
    const std::vector<std::string> command{CMAKE_PROGRAM, "-DSOURCES=" + sources.path().string(),
                                           "-P",
                                           PARLOUR_SOURCE_DIR "/src/cmake/check_layers.cmake"};
    return Process{command, {}, sources.path() / "log"}.wait() == 0;
}

TEST_CASE("the build refuses an include that breaks the layers") {
    const std::string rules = "games/ball/rules/rules.cpp";
    for (const char* include : {"\"games/ball/rules/deep/rules.hpp\"",
                                "\"games/ball/solver/liar.hpp\"", "\"base/rgb.hpp\""})
        CHECK_MESSAGE(is_allowed(rules, include), std::string{include});
    for (const char* include :
         {"<imgui.h>", "<GLFW/glfw3.h>", "<GL/gl.h>", "<glad/gl.h>", "<CLI/CLI.hpp>", "<sqlite3.h>",
          "\"app/app.hpp\"", "\"games/list.hpp\"", "\"platform/host.hpp\"",
          "\"games/ball/view/box.hpp\"", "\"games/ball/teaching/teaching.hpp\"",
          "\"games/change/rules/coins.hpp\"", "\"os/files.hpp\""})
        CHECK_MESSAGE(!is_allowed(rules, include), std::string{include});
}

TEST_CASE("nothing includes a host, and every folder needs a layer") {
    CHECK(is_allowed("hosts/desktop/main.cpp", "\"app/app.hpp\""));
    for (const char* file : {"platform/gui.cpp", "cli/play.cpp", "hosts/web/page.cpp"})
        CHECK_FALSE(is_allowed(file, "\"hosts/desktop/window.hpp\""));
    CHECK_FALSE(is_allowed("games/ball/extras/extra.cpp", "<string>"));
}

}  // namespace
}  // namespace parlour::testing
