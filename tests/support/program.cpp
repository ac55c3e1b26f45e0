#include "tests/support/program.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <sys/wait.h>

#include "base/system/files.hpp"

namespace outflank::test {
namespace {

std::string shell_word(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string{letter};
    return word + "'";
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "outflank-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error{"cannot make " + name};
    root_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view contents) const {
    std::ofstream{path(name), std::ios::binary} << contents;
    return path(name);
}

std::string TemporaryFolder::read(std::string_view name) const {
    return system::read_file(path(name), 1 << 30);
}

std::string outflank_binary() {
    const char* const stand_in =
        std::getenv("OUTFLANK_UNDER_TEST");  // NOLINT(concurrency-mt-unsafe)
    return stand_in != nullptr ? stand_in : OUTFLANK_BINARY;
}

std::string scripted_engine_binary() {
    return OUTFLANK_SCRIPTED_ENGINE;
}

Run run_shell(const std::string& command, std::string_view input) {
    const TemporaryFolder folder;
    const std::string script = "OUTFLANK=" + shell_word(outflank_binary()) + "; (" + command +
                               ") <" + shell_word(folder.write("in", input)) + " >" +
                               shell_word(folder.path("out")) + " 2>" +
                               shell_word(folder.path("err"));
    // NOLINTNEXTLINE(bugprone-command-processor, concurrency-mt-unsafe)
    const int status = std::system(script.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, folder.read("out"), folder.read("err")};
}

Run run_outflank(const std::vector<std::string>& arguments, std::string_view input) {
    std::string command = "\"$OUTFLANK\"";
    for (const std::string& argument : arguments) command += " " + shell_word(argument);
    return run_shell(command, input);
}

std::string data_file(std::string_view name) {
    return (std::filesystem::path{OUTFLANK_TEST_DATA} / name).string();
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    std::istringstream stream{std::string{text}};
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

}  // namespace outflank::test
