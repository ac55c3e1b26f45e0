// HTTP on the loopback address, by libevent.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace outflank::board {

struct HttpRequest {
    bool is_post;
    /// Without any query.
    std::string path;
    std::string host;
    std::optional<std::string> origin;
    std::string body;
};

struct HttpResponse {
    using Stream = std::function<void(const std::stop_token& client_left,
                                      const std::function<void(const std::string&)>& send)>;

    int status;
    std::vector<std::pair<std::string, std::string>> headers;
    std::string body;
    /// In place of the body. It runs on a thread of its own, and must not throw.
    Stream stream;
};

class HttpServer {
public:
    using Handler = std::function<HttpResponse(HttpRequest)>;

    explicit HttpServer(std::size_t longest_body);
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    /// Port 0 is any free one. Gives the port, or nothing if it cannot be had.
    [[nodiscard]] std::optional<int> listen(int port);

    /// Until the stop, which also ends all streams.
    void serve(Handler handler, const std::stop_token& stop);

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

}  // namespace outflank::board
