// Debian's Qt is not built with ThreadSanitizer, which therefore cannot see its locks.
#include <QThreadPool>
#include <sanitizer/tsan_interface.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the tools' names
extern "C" {

const char* __tsan_default_options()
{
    return "ignore_noninstrumented_modules=1";
}

/// The last owner of a QFuture frees its result, and the owners are counted inside Qt.
const char* __tsan_default_suppressions()
{
    return "race:QtPrivate::ResultStoreBase::clear";
}

void __real__ZN11QThreadPool5startEP9QRunnablei(QThreadPool* pool, QRunnable* work, int priority);

/// Stands in for QThreadPool::start(), to show that what came before it precedes the work.
void __wrap__ZN11QThreadPool5startEP9QRunnablei(QThreadPool* pool, QRunnable* work, int priority)
{
    struct Handover : QRunnable
    {
        explicit Handover(QRunnable* wrapped)
            : work(wrapped)
        {
            __tsan_release(this);
        }

        [[clang::no_sanitize("thread")]] void run() override
        {
            __tsan_acquire(this);
            const std::unique_ptr<QRunnable> owner(work->autoDelete() ? work : nullptr);
            work->run();
        }

        QRunnable* work;
    };
    __real__ZN11QThreadPool5startEP9QRunnablei(pool, new Handover(work), priority);
}

} // extern "C"
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
