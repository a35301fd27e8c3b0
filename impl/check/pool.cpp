#include "impl/check/pool.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace turnspec {
namespace {

class Pool {
  public:
    Pool(const CheckContext& context, const Cases& cases, std::size_t first, std::size_t stride,
         const Collector& collect)
        : context_(context),
          cases_(cases),
          stride_(stride),
          collect_(collect),
          next_to_run_(first),
          next_to_collect_(first) {}

    void work(Port& port) noexcept {
        try {
            while (const auto index = claim()) finish(*index, play_case(context_, port, cases_[*index]));
        } catch (...) {
            const std::lock_guard lock(mutex_);
            if (!error_) error_ = std::current_exception();
            stopped_ = true;
            room_.notify_all();
        }
    }

    void rethrow() const {
        if (error_) std::rethrow_exception(error_);
    }

  private:
    /// Jobs run only so far ahead of a slow case, so that memory does not grow with the run.
    static constexpr std::size_t most_waiting = 256;

    std::optional<std::size_t> claim() {
        std::unique_lock lock(mutex_);
        room_.wait(lock, [&] { return stopped_ || waiting_.size() < most_waiting; });
        if (stopped_ || next_to_run_ >= cases_.size()) return std::nullopt;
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
    const Collector& collect_;
    std::mutex mutex_;
    std::condition_variable room_;
    std::size_t next_to_run_;
    std::size_t next_to_collect_;
    std::map<std::size_t, Outcome> waiting_;
    bool stopped_ = false;
    std::exception_ptr error_;
};

}  // namespace

void run_cases(const CheckContext& context, const Cases& cases, std::size_t first, std::size_t stride,
               Port& port, const PortOptions& options, std::size_t jobs, const Collector& collect) {
    Pool pool(context, cases, first, stride, collect);
    {
        std::vector<std::jthread> others;
        for (std::size_t job = 1; job < jobs; ++job) {
            others.emplace_back([&] {
                RemotePort own(context.game, options);
                pool.work(own);
            });
        }
        pool.work(port);
    }
    pool.rethrow();
}

}  // namespace turnspec
