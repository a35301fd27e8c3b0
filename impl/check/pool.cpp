#include "impl/check/pool.hpp"

#include <condition_variable>
#include <future>
#include <map>
#include <mutex>

#include "impl/system/output.hpp"

namespace turnspec {
namespace {

class Pool {
  public:
    Pool(const CheckContext& context, const Cases& cases, std::size_t first, std::size_t stride,
         std::size_t jobs, const Collector& collect)
        : context_(context),
          cases_(cases),
          stride_(stride),
          jobs_(jobs),
          collect_(collect),
          next_to_run_(first),
          next_to_collect_(first) {}

    void work(RemotePort& port) noexcept {
        try {
            while (is_connected(port)) {
                const auto index = claim();
                if (!index) break;
                finish(*index, play_case(context_, port, take_case(*index)));
            }
        } catch (...) {
            const std::lock_guard lock(mutex_);
            if (!error_) error_ = std::current_exception();
            stopped_ = true;
            room_.notify_all();
        }
    }

    /// Call when all jobs have ended.
    void rethrow(const PortOptions& options) const {
        if (error_) std::rethrow_exception(error_);
        if (has_cases_left()) throw PortGone(options);
    }

  private:
    /// Jobs run only so far ahead of a slow case, so that memory does not grow with the run.
    static constexpr std::size_t most_waiting = 256;

    [[nodiscard]] bool has_cases_left() const { return !stopped_ && next_to_run_ < cases_.size(); }

    /// A job waits for a connection as long as the run goes on without it, and then for the timeout.
    bool is_connected(RemotePort& port) {
        if (!port.lacks_connection()) return true;
        const GivesUp gives_up = [&, seconds = port.options().reconnect_timeout] {
            const std::lock_guard lock(mutex_);
            if (waiting_for_connection_ < jobs_) return !has_cases_left();
            return !has_cases_left() || Clock::now() - last_loss_ >= std::chrono::duration<double>(seconds);
        };
        {
            const std::lock_guard lock(mutex_);
            last_loss_ = Clock::now();
            if (++waiting_for_connection_ == jobs_) show_progress("Waiting for the next connection");
        }
        if (!port.reconnect(gives_up)) return false;
        const std::lock_guard lock(mutex_);
        --waiting_for_connection_;
        return true;
    }

    /// A lone job leaves a core free, on which the next game is generated while the port plays this one.
    Case take_case(std::size_t index) {
        if (jobs_ > 1) return cases_[index];
        Case taken = ready_.valid() ? ready_.get() : cases_[index];
        const std::size_t next = index + stride_;
        if (next >= cases_.scenario_names().size() && next < cases_.size())
            ready_ = std::async(std::launch::async, [&cases = cases_, next] { return cases[next]; });
        return taken;
    }

    std::optional<std::size_t> claim() {
        std::unique_lock lock(mutex_);
        room_.wait(lock, [&] { return stopped_ || waiting_.size() < most_waiting; });
        if (!has_cases_left()) return std::nullopt;
        return std::exchange(next_to_run_, next_to_run_ + stride_);
    }

    void finish(std::size_t index, Outcome outcome) {
        const std::lock_guard lock(mutex_);
        waiting_.emplace(index, std::move(outcome));
        while (!stopped_ && waiting_.contains(next_to_collect_)) {
            stopped_ = !collect_(next_to_collect_, std::move(waiting_.extract(next_to_collect_).mapped()));
            next_to_collect_ += stride_;
        }
        room_.notify_all();
    }

    const CheckContext& context_;
    const Cases& cases_;
    std::size_t stride_;
    std::size_t jobs_;
    const Collector& collect_;
    std::mutex mutex_;
    std::condition_variable room_;
    std::size_t next_to_run_;
    std::size_t next_to_collect_;
    std::map<std::size_t, Outcome> waiting_;
    std::size_t waiting_for_connection_ = 0;
    Clock::time_point last_loss_;
    bool stopped_ = false;
    std::exception_ptr error_;
    std::future<Case> ready_;
};

}  // namespace

void run_cases(const CheckContext& context, const Cases& cases, std::size_t first, std::size_t stride,
               RemotePort& port, std::size_t jobs, const Collector& collect) {
    Pool pool(context, cases, first, stride, jobs, collect);
    std::vector<std::unique_ptr<RemotePort>> others;
    while (others.size() + 1 < jobs) others.push_back(port.another());
    {
        // Each future waits for its thread when it goes.
        std::vector<std::future<void>> threads;
        for (const auto& other : others) {
            threads.push_back(std::async(std::launch::async, [&pool, &own = *other] {
                pool.work(own);
                own.stop();
            }));
        }
        pool.work(port);
    }
    for (const auto& other : others) port.inherit_from(*other);
    pool.rethrow(port.options());
}

}  // namespace turnspec
