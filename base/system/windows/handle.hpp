#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <io.h>
#include <windows.h>

namespace outflank::system {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// The handle behind a file descriptor, which still owns it.
inline HANDLE handle_of(int descriptor) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// Sets `errno` to the nearest match for the last error of a Windows call. Always false.
bool note_failure();

}  // namespace outflank::system
