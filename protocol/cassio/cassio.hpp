#pragma once

#include <mutex>

#include "protocol/protocol.hpp"
#include "protocol/words.hpp"

namespace outflank::protocol::cassio {

inline constexpr std::string_view kPrefix = "ENGINE-PROTOCOL";

/// Cassio's engine protocol: the GUI keeps the game and the clock, and asks for single searches.
class Cassio final : public Protocol {
public:
    explicit Cassio(Connection connection);

    Next receive(const InputLine& line) override;
    void finish(Next last) override;

private:
    struct Progress {
        std::uint64_t nodes = 0;
        Seconds elapsed{0};
    };

    // These run on the reading thread.
    void acknowledge(Words& arguments);
    void get_version(Words& arguments);
    void empty_hash(Words& arguments);
    void feed_hash(Words& arguments);
    void midgame_search(Words& arguments);
    void endgame_search(Words& arguments);
    void stop(Words& arguments);
    void get_search_infos(Words& arguments);

    void post_search(const Request& request);
    /// Answers in turn, unless a stop drops the answer.
    void post_answer(std::string text);
    /// Answers at once while a search is due, and otherwise with "ready." in turn.
    void answer_if_searching(std::string (*describe)(const Progress&));

    void search(const Request& request, const std::stop_token& stop);

    Rules rules_;
    /// Also keeps an answer about a search from coming after that search's "ready.".
    std::mutex mutex_;
    int searches_due_ = 0;
    Progress progress_;
};

}  // namespace outflank::protocol::cassio
