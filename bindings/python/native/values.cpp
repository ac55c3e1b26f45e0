#include "bindings/python/native/values.hpp"

#include <array>
#include <string>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace outflank::python {
namespace {

void read_setting(const Setting& setting, Settings& settings, std::string_view value) {
    try {
        setting.read(settings, value);
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", setting.name, error.what())};
    }
}

}  // namespace

Move move_numbered(std::int64_t number) {
    if (number == kPassNumber) return Move::pass();
    if (number >= 0 && number < kSquareCount) return Square{static_cast<int>(number)};
    throw Error{fmt::format("{} is not a move: squares are 0 to 63, and 64 is a pass", number)};
}

std::string_view text_in(const nb::str& text) {
    Py_ssize_t size = 0;
    const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
    if (bytes == nullptr) throw nb::python_error{};
    return {bytes, static_cast<std::size_t>(size)};
}

std::string_view argument_in(const nb::bytes& bytes) {
    const std::string_view argument{bytes.c_str(), bytes.size()};
    if (argument.find('\0') != kNowhere) throw Error{excerpt(argument) + " holds a null byte"};
    return argument;
}

nb::str to_python(std::string_view text) {
    PyObject* const decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
    if (decoded == nullptr) throw nb::python_error{};
    return nb::steal<nb::str>(decoded);
}

nb::str to_python(Move move) {
    // Making the names anew would be most of the time of a playout.
    static const auto names = [] {
        std::array<nb::handle, kMoveNumbers> all;
        for (int number = 0; number < kMoveNumbers; ++number) {
            all[number] = to_python(move_numbered(number).name()).release();
        }
        return all;
    }();
    return nb::borrow<nb::str>(names[number_of(move)]);
}

nb::str to_python(Colour colour) {
    return to_python(std::string(1, symbol_of(colour)));
}

Names names_of(std::span<const Move> moves) {
    const auto names = nb::steal<nb::list>(PyList_New(std::ssize(moves)));
    if (!names.is_valid()) throw nb::python_error{};
    Py_ssize_t index = 0;
    for (const Move move : moves) {
        PyList_SetItem(names.ptr(), index++, to_python(move).release().ptr());
    }
    return nb::borrow<Names>(names);
}

Rules rules_in(const nb::str& name) {
    Settings settings;
    read_setting(setting_named("rules"), settings, text_in(name));
    return settings.rules_or_default();
}

Settings settings_in(const Options& options, Settings defaults) {
    for (const auto [name, value] : options) {
        read_setting(setting_named(text_in(nb::cast<nb::str>(name))), defaults,
                     argument_in(nb::cast<nb::bytes>(value)));
    }
    return defaults;
}

}  // namespace outflank::python
