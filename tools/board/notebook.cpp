#include "tools/board/notebook.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/system/files.hpp"
#include "base/text.hpp"

namespace outflank::board {
namespace {

/// The page chooses among these, and names no file itself.
std::string_view file_of_shelf(const std::string& shelf) {
    if (shelf == "address") return "address.txt";
    if (shelf == "recent") return "recent.json";
    if (shelf == "drills") return "drills.jsonl";
    if (shelf == "games") return "games.jsonl";
    throw Error{excerpt(shelf) + " is no shelf"};
}

}  // namespace

std::optional<Json> Notebook::handle(const Call& call) const {
    const std::string operation = call.operation();
    if (operation != "recall" && operation != "keep") return std::nullopt;
    const std::string_view name = file_of_shelf(call.request.at("shelf"));
    if (operation == "recall") return Json(read(name));
    const std::string line = call.request.at("line").get<std::string>() + '\n';
    name.ends_with(".jsonl") ? append(name, line) : write(name, line);
    return Json(true);
}

std::string Notebook::read(std::string_view name) const {
    std::error_code ignored;
    const std::filesystem::path path = folder_ / name;
    return std::filesystem::exists(path, ignored) ? system::read_file(path, kLongestRequest) : "";
}

void Notebook::write(std::string_view name, std::string_view text) const {
    system::replace_file(writable(name), text);
}

/// Another tab, or another server, waits its turn.
void Notebook::append(std::string_view name, std::string_view line) const {
    system::Replacement replacement{writable(name)};
    const std::string earlier = read(name);
    replacement.write(earlier);
    if (!earlier.empty() && !earlier.ends_with('\n')) replacement.write("\n");
    replacement.write(line);
    replacement.commit();
}

std::filesystem::path Notebook::writable(std::string_view name) const {
    namespace fs = std::filesystem;
    std::error_code ignored;  // writing the file then names the cause
    if (fs::create_directories(folder_, ignored))
        fs::permissions(folder_, fs::perms::owner_all, ignored);
    return folder_ / name;
}

}  // namespace outflank::board
