#include "tools/train/archive.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/system/files.hpp"
#include "base/text.hpp"

namespace outflank::train {
namespace {

constexpr std::string_view kGenerationPrefix = "generation-";
constexpr std::string_view kDeepFolder = "deep";
constexpr std::string_view kBatchExtension = ".games";
constexpr std::string_view kBestWeights = "best.weights";

std::filesystem::path created(std::filesystem::path folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) {
        throw Error{fmt::format("{}: cannot create: {}", folder.string(), failure.message())};
    }
    return folder;
}

}  // namespace

std::filesystem::path Archive::folder_of(int generation) const {
    return folder_ / fmt::format("{}{}", kGenerationPrefix, generation);
}

std::filesystem::path Archive::folder_of(int generation, Tier tier) const {
    return tier == Tier::Deep ? folder_of(generation) / kDeepFolder : folder_of(generation);
}

std::filesystem::path Archive::place_for(int generation, Tier tier, std::string_view batch) const {
    return created(folder_of(generation, tier)) / fmt::format("{}{}", batch, kBatchExtension);
}

std::vector<std::filesystem::path> Archive::batches_of(int generation, Tier tier) const {
    const std::filesystem::path folder = folder_of(generation, tier);
    std::vector<std::filesystem::path> batches;
    if (!std::filesystem::is_directory(folder)) return batches;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        if (entry.path().extension() == kBatchExtension) batches.push_back(entry.path());
    }
    std::sort(batches.begin(), batches.end());
    return batches;
}

bool Archive::is_finished(int generation) const {
    return std::filesystem::exists(folder_of(generation) / kBestWeights);
}

/// Earlier generations may have been deleted.
int Archive::first_unfinished() const {
    int first = 0;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator{folder_, no_folder}) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with(kGenerationPrefix)) continue;
        const std::optional<int> number = to_integer(name.substr(kGenerationPrefix.size()));
        if (number && is_finished(*number)) first = std::max(first, *number + 1);
    }
    return first;
}

bool Archive::has_had(const WeightsFile& weights) const {
    for (int generation = first_unfinished(); generation-- > 0;) {
        if (is_finished(generation) && best_after(generation) == weights) return true;
    }
    return false;
}

WeightsFile Archive::best_after(int generation) const {
    return WeightsFile::read(folder_of(generation) / kBestWeights);
}

void Archive::finish(int generation, const WeightsFile& best) const {
    system::replace_file(created(folder_of(generation)) / kBestWeights, best.encode());
}

}  // namespace outflank::train
