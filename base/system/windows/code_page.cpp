#include "base/system/code_page.hpp"

#include <windows.h>

namespace outflank::system {

std::optional<std::string> decode(std::string_view bytes, CodePage page) {
    constexpr int kMostGrowth = 3;
    const auto size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    const int units = MultiByteToWideChar(static_cast<UINT>(page), MB_ERR_INVALID_CHARS,
                                          bytes.data(), size, wide.data(), size);
    if (units == 0) return std::nullopt;
    std::string text(kMostGrowth * wide.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), units, text.data(), kMostGrowth * size,
                                    nullptr, nullptr));
    return text;
}

}  // namespace outflank::system
