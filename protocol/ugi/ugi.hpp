#pragma once

#include <mutex>
#include <optional>

#include "protocol/protocol.hpp"
#include "protocol/words.hpp"

namespace outflank::protocol::ugi {

struct GoTerms;

/// The Universal Game Interface: UCI for any game, with the engines as its referees. A line that
/// cannot be obeyed is explained in an `info string`.
class Ugi final : public Protocol {
public:
    explicit Ugi(Connection connection);

    Next receive(const InputLine& line) override;
    void finish(Next last) override;

private:
    struct Call {
        Words arguments;
        std::stop_token stop;
    };
    struct Command;

    /// On the reading thread. False if no search is due, so that `isready` can wait its turn.
    bool is_answered_during_search();

    // Everything from here on runs in the background.
    void obey(const Command& command, const InputLine& line, const std::stop_token& stop);
    void identify(Call& call);
    void get_ready(Call& call);
    void set_option(Call& call);
    void new_game(Call& call);
    void set_position(Call& call);
    void query(Call& call);
    void go(Call& call);

    void note_search_begun();
    void note_search_ended();
    [[nodiscard]] Move play(const GoTerms& terms, const std::stop_token& stop);
    [[nodiscard]] Move analyse_until(const std::stop_token& stop);
    void report(const Result& result);

    /// The client's, which a `go` does not change. Nothing after a `position` that was refused.
    std::optional<Game> game_;

    std::mutex mutex_;
    int searches_due_ = 0;
    bool is_searching_ = false;
    /// To be sent when the next search begins, and so after the answers to all before it.
    int readyoks_owed_ = 0;
};

}  // namespace outflank::protocol::ugi
