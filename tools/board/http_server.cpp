#include "tools/board/http_server.hpp"

#include <list>
#include <mutex>
#include <thread>
#include <utility>

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/thread.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#include "base/error.hpp"
#include "base/log.hpp"

namespace outflank::board {
namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

constexpr std::size_t kMostStreams = 64;
constexpr std::size_t kLongestHeaders = 1 << 16;

event_base* new_event_base() {
    event_set_log_callback([](int, const char* message) { log_line(message); });
    event_base* const base = evthread_use_pthreads() == 0 ? event_base_new() : nullptr;
    return base != nullptr ? base : throw Error{"cannot start the server"};
}

HttpRequest contents_of(evhttp_request* request) {
    const auto header = [&](const char* name) -> std::optional<std::string> {
        const char* const value =
            evhttp_find_header(evhttp_request_get_input_headers(request), name);
        return value != nullptr ? std::optional{std::string{value}} : std::nullopt;
    };
    const char* const path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    evbuffer* const input = evhttp_request_get_input_buffer(request);
    std::string body(evbuffer_get_length(input), '\0');
    evbuffer_remove(input, body.data(), body.size());
    return {evhttp_request_get_command(request) == EVHTTP_REQ_POST, path != nullptr ? path : "",
            header("Host").value_or(""), header("Origin"), std::move(body)};
}

Owned<evbuffer> buffer_of(std::string_view bytes) {
    Owned<evbuffer> buffer{evbuffer_new(), evbuffer_free};
    evbuffer_add(buffer.get(), bytes.data(), bytes.size());
    return buffer;
}

}  // namespace

/// Only the thread that runs it touches a request. Other threads post it chores.
class HttpServer::Loop {
public:
    [[nodiscard]] evhttp* http() const { return http_.get(); }

    void run(Handler handler, const std::stop_token& stop) {
        handler_ = std::move(handler);
        evhttp_set_gencb(
            http(),
            [](evhttp_request* request, void* loop) { static_cast<Loop*>(loop)->respond(request); },
            this);
        const std::stop_callback on_stop{
            stop, [this] { post([this] { event_base_loopbreak(base_.get()); }); }};
        event_base_dispatch(base_.get());
        for (Flow& flow : flows_) flow.worker.request_stop();
        for (Flow& flow : flows_) flow.worker.join();
        do_chores();
    }

private:
    struct Flow {
        evhttp_request* request;
        std::jthread worker;
    };

    void respond(evhttp_request* request) {
        HttpResponse response = handler_(contents_of(request));
        if (response.stream && flows_.size() == kMostStreams) response = {HTTP_SERVUNAVAIL};
        // On a connection that it could use again, a browser would read on after a cancellation.
        response.headers.emplace_back("Connection", "close");
        for (const auto& [name, value] : response.headers) {
            evhttp_add_header(evhttp_request_get_output_headers(request), name.c_str(),
                              value.c_str());
        }
        if (response.stream) return start_flow(request, std::move(response));
        evhttp_send_reply(request, response.status, nullptr, buffer_of(response.body).get());
    }

    void start_flow(evhttp_request* request, HttpResponse response) {
        const auto flow = flows_.insert(flows_.end(), {request});
        evhttp_connection_set_closecb(
            evhttp_request_get_connection(request),
            [](evhttp_connection*, void* left) { static_cast<Flow*>(left)->worker.request_stop(); },
            &*flow);
        evhttp_send_reply_start(request, response.status, nullptr);
        flow->worker = std::jthread{[this, flow, request, stream = std::move(response.stream)](
                                        const std::stop_token& left) {
            stream(left, [&](const std::string& text) {
                post([request, text] { evhttp_send_reply_chunk(request, buffer_of(text).get()); });
            });
            post([this, flow] { end_flow(flow); });
        }};
    }

    /// A request outlives its connection until it is ended.
    void end_flow(std::list<Flow>::iterator flow) {
        if (evhttp_connection* const connection = evhttp_request_get_connection(flow->request))
            evhttp_connection_set_closecb(connection, nullptr, nullptr);
        evhttp_send_reply_end(flow->request);
        flows_.erase(flow);
    }

    void post(std::function<void()> chore) {
        const std::scoped_lock lock{chores_mutex_};
        chores_.push_back(std::move(chore));
        event_active(wake_.get(), 0, 0);
    }

    void do_chores() {
        std::unique_lock lock{chores_mutex_};
        const std::vector<std::function<void()>> due = std::exchange(chores_, {});
        lock.unlock();
        for (const auto& chore : due) chore();
    }

    Owned<event_base> base_{new_event_base(), event_base_free};
    Owned<evhttp> http_{evhttp_new(base_.get()), evhttp_free};
    Owned<event> wake_{
        event_new(
            base_.get(), -1, 0,
            [](evutil_socket_t, short, void* loop) { static_cast<Loop*>(loop)->do_chores(); },
            this),
        event_free};
    Handler handler_;
    std::mutex chores_mutex_;
    std::vector<std::function<void()>> chores_;
    std::list<Flow> flows_;
};

HttpServer::HttpServer(std::size_t longest_body) : loop_{std::make_unique<Loop>()} {
    evhttp_set_max_body_size(loop_->http(), static_cast<ev_ssize_t>(longest_body));
    evhttp_set_max_headers_size(loop_->http(), kLongestHeaders);
    evhttp_set_allowed_methods(loop_->http(), EVHTTP_REQ_GET | EVHTTP_REQ_POST);
}

HttpServer::~HttpServer() = default;

std::optional<int> HttpServer::listen(int port) {
    evhttp_bound_socket* const bound =
        evhttp_bind_socket_with_handle(loop_->http(), "127.0.0.1", static_cast<ev_uint16_t>(port));
    if (bound == nullptr) return std::nullopt;
    const evutil_socket_t socket = evhttp_bound_socket_get_fd(bound);
    // Connections inherit this. Without it, each short chunk waits for the last to be acknowledged.
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

void HttpServer::serve(Handler handler, const std::stop_token& stop) {
    loop_->run(std::move(handler), stop);
}

}  // namespace outflank::board
