#include "base/error.hpp"
#include "base/version.hpp"
#include "bindings/python/native/values.hpp"

namespace outflank::python {
namespace {

void translate_error(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const Error& error) {
        PyErr_SetObject(PyExc_ValueError, to_python(error.what()).ptr());
    }
}

}  // namespace
}  // namespace outflank::python

NB_MODULE(_core, module) {
    namespace python = outflank::python;
    // What a daemon thread still holds at the exit is no fault.
    nanobind::set_leak_warnings(false);
    nanobind::register_exception_translator(python::translate_error);
    module.attr("version") = python::to_python(outflank::version());
    python::bind_game(module);
    python::bind_reader(module);
    python::bind_engine(module);
    python::bind_boards(module);
    python::bind_searches(module);
}
