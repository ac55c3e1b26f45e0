#include "eval/guide/guide.hpp"

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "base/envelope.hpp"
#include "base/system/files.hpp"
#include "eval/embedded.hpp"

namespace outflank {
namespace {

constexpr Envelope kGuideEnvelope{.magic = "OFLKGUID", .kind = "guide", .version = 1};
constexpr std::uint64_t kLargestGuideFile = 4 << 20;

void give_first_notions(GuideNet& net) {
    constexpr int kCostPerReply = 24;
    constexpr int kGainPerDisc = 4;
    net.linear.front() = 1 << GuideNet::kShift;
    for (int row = GuideNet::kReplies; row < GuideNet::kAlphas; ++row) {
        const int replies = (row - GuideNet::kReplies) / (GuideNet::kMostCorners + 1);
        net.rows[row].front() = static_cast<std::int16_t>(kCostPerReply * replies);
    }
    for (int row = GuideNet::kSurpluses; row < GuideNet::kOwnMoves; ++row) {
        net.rows[row].front() =
            static_cast<std::int16_t>(-kGainPerDisc * (row - GuideNet::kSurpluses));
    }
}

template <FlipRule Rule>
std::shared_ptr<const Guide> unpack_embedded_guide() {
    static const std::shared_ptr<const Guide> guide =
        Guide::decode(embedded_guide(Rule), "the embedded guide");
    return guide;
}

}  // namespace

std::unique_ptr<Guide> Guide::untrained(FlipRule flip_rule) {
    auto guide = std::make_unique<Guide>();
    guide->flip_rule = flip_rule;
    give_first_notions(guide->light);
    give_first_notions(guide->informed);
    return guide;
}

std::shared_ptr<const Guide> Guide::embedded(FlipRule flip_rule) {
    return flip_rule == FlipRule::Chain ? unpack_embedded_guide<FlipRule::Chain>()
                                        : unpack_embedded_guide<FlipRule::Lines>();
}

std::unique_ptr<Guide> Guide::decode(std::string_view bytes, std::string_view name) {
    try {
        ByteReader reader{kGuideEnvelope.open(bytes)};
        const auto rule = reader.read<std::uint32_t>();
        if (rule > static_cast<std::uint32_t>(FlipRule::Chain)) throw Error{"unknown flip rule"};
        auto guide = std::make_unique<Guide>();
        guide->name = name;
        guide->flip_rule = static_cast<FlipRule>(rule);
        reader.read_into<GuideNet>({&guide->light, 1});
        reader.read_into<GuideNet>({&guide->informed, 1});
        if (!reader.rest().empty()) throw Error{"more weights than a guide has"};
        return guide;
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", name, error.what())};
    }
}

std::unique_ptr<Guide> Guide::read(const std::filesystem::path& path) {
    return decode(system::read_file(path, kLargestGuideFile), path.string());
}

std::string Guide::encode() const {
    std::string contents;
    append_value(contents, static_cast<std::uint32_t>(flip_rule));
    append_values<GuideNet>(contents, {&light, 1});
    append_values<GuideNet>(contents, {&informed, 1});
    return kGuideEnvelope.seal(contents);
}

}  // namespace outflank
