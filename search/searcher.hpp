#pragma once

#include <cstdint>
#include <memory>
#include <stop_token>

#include "engine/cpu.hpp"
#include "search/result.hpp"

namespace outflank {

class Weights;
struct Guide;

using Mebibytes = Quantity<struct MebibyteUnit>;

inline constexpr int kMaxThreads = 1024;

struct SearcherOptions {
    int threads = 1;
    Mebibytes hash{64};
    Cpu cpu = best_cpu();
    /// By default the embedded ones for each request's rules.
    std::shared_ptr<const Weights> weights;
    /// Likewise. It decides how fast a solve is, and nothing else.
    std::shared_ptr<const Guide> guide;
    /// Called all the time on the thread that searches, for a host that has no other thread from
    /// which to request a stop. It must be quick, and not throw.
    void (*on_poll)() = nullptr;

    /// Throws `Error` if the weights are for other rules.
    void require_fit_for(Rules rules) const;

    bool operator==(const SearcherOptions&) const = default;
};

/// The one door to the search. It prints nothing and shares nothing with other searchers.
/// One search runs at a time, and what it learns helps the next.
class Searcher {
public:
    /// Throws `Error` if the options ask for more than the machine has.
    explicit Searcher(const SearcherOptions& options = {});
    Searcher(Searcher&& other) noexcept;
    Searcher& operator=(Searcher&& other) noexcept;
    ~Searcher();

    [[nodiscard]] const SearcherOptions& options() const;
    /// Starts afresh under these rules, and remembers only the lag. Throws as the constructor and
    /// `prepare_for` do, and then changes nothing.
    void reconfigure(const SearcherOptions& options, Rules rules);

    /// Unpacks the weights, as the first search under these rules otherwise would. Throws `Error`
    /// if they are for other rules.
    void prepare_for(Rules rules);
    /// Takes the table's memory from the system, as the first search with these limits of time
    /// otherwise would.
    void prepare_for_time(const Limits& limits);
    /// A client has charged a move so much more than it took here. Clocks then allow for that.
    void note_lag(Seconds unseen);
    /// Whether the search is likely to end in a proof.
    [[nodiscard]] bool expects_proof(const Request& request) const;

    /// Returns when a limit is reached or soon after a stop is requested; even then it names a
    /// move. Throws `Error` if the weights are for other rules.
    Result search(const Request& request, const std::stop_token& stop = {},
                  const Observer& observer = {});

    /// Makes the next search run as in a new process. It is cheap: no large table is wiped.
    void forget();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace outflank
