#include "base/system/code_page.hpp"

#include <iconv.h>

namespace outflank::system {

std::optional<std::string> decode(std::string_view bytes, CodePage page) {
    constexpr std::size_t kMostGrowth = 3;
    const std::string name = "CP" + std::to_string(static_cast<int>(page));
    iconv_t converter = iconv_open("UTF-8", name.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string input{bytes};
    std::string text(kMostGrowth * input.size(), '\0');
    char* from = input.data();
    char* to = text.data();
    std::size_t left = input.size();
    std::size_t room = text.size();
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    if (left > 0) return std::nullopt;
    text.resize(text.size() - room);
    return text;
}

}  // namespace outflank::system
