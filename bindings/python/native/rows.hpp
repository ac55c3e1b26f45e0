// Arrays with a board to a row, and work on all of their rows.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include <nanobind/ndarray.h>

#include "base/error.hpp"
#include "bindings/python/native/values.hpp"

namespace outflank::python {

/// Another thread may write to one at any time, so a row is checked after it is read.
template <typename Element, Py_ssize_t... Inner>
using GivenArray =
    nb::ndarray<const Element, nb::numpy, nb::shape<-1, Inner...>, nb::c_contig, nb::device::cpu>;
using Boards = GivenArray<std::uint64_t, 2>;

template <typename Element>
using NewArray = nb::ndarray<Element, nb::numpy>;

/// Its elements are not yet set.
template <typename Element, typename... Sizes>
[[nodiscard]] NewArray<Element> new_array(Sizes... sizes) {
    const std::array shape{static_cast<std::size_t>(sizes)...};
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    auto elements = std::make_unique_for_overwrite<Element[]>((std::size_t{1} * ... * sizes));
    const nb::capsule owner{elements.get(),
                            [](void* data) noexcept { delete[] static_cast<Element*>(data); }};
    return {elements.release(), shape.size(), shape.data(), owner};
}

/// Throws `Error` if the sides share a square.
[[nodiscard]] Position position_on(Board board, Rules rules, Colour side = Colour::Black);

/// Throws as above.
[[nodiscard]] inline Position position_in(const Boards& boards, std::size_t row, Rules rules) {
    const std::uint64_t* const words = boards.data() + 2 * row;
    return position_on({Bitboard{words[0]}, Bitboard{words[1]}}, rules);
}

/// One thread's share of an array at a time.
struct RowBlock {
    std::size_t first;
    std::size_t end;
    int thread;
};

[[noreturn]] void refuse_row(std::size_t row, const Error& cause);

/// Adds the row's number to any `Error`.
template <typename Job>
void for_rows_in(RowBlock block, const Job& job) {
    std::size_t row = block.first;
    try {
        for (; row < block.end; ++row) job(row);
    } catch (const Error& error) {
        refuse_row(row, error);
    }
}

/// All cores, unless the options say otherwise or the rows are too few to share.
[[nodiscard]] Settings settings_for_rows(const Options& options, std::size_t rows);

/// If several blocks throw an `Error`, the first one's goes on. Call it with the GIL, which the job
/// may lack.
void for_each_block(std::size_t rows, int threads, const std::function<void(RowBlock)>& job);

}  // namespace outflank::python
