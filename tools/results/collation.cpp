#include "tools/results/collation.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace outflank::results {

bool Collation::add(std::int64_t number, LineAddress address) {
    if (has(number)) return false;
    taken_[number / kNumbersPerWord] |= std::uint64_t{1} << (number % kNumbersPerWord);
    lines_.emplace_back(number, address);
    highest_ = std::max(highest_, number);
    return true;
}

bool Collation::has(std::int64_t number) const {
    const auto word = taken_.find(number / kNumbersPerWord);
    return word != taken_.end() && (word->second >> (number % kNumbersPerWord) & 1) != 0;
}

void Collation::replay(std::span<const std::string> paths, const LineReceiver& receive) {
    constexpr std::size_t kMostOpenFiles = 200;
    std::ranges::sort(lines_, {}, [](const auto& line) { return line.first; });
    std::unordered_map<std::size_t, JournalReader> readers;
    for (const auto& [number, address] : lines_) {
        if (readers.size() == kMostOpenFiles && !readers.contains(address.file))
            readers.erase(readers.begin());
        JournalReader& reader =
            readers.try_emplace(address.file, paths[address.file]).first->second;
        reader.go_to(address.offset);
        if (!reader.next(receive))
            throw Error{paths[address.file] + ": changed while it was being merged"};
    }
}

}  // namespace outflank::results
