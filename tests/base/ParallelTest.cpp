#include "base/Parallel.h"

#include <QTest>

#include <latch>

using namespace pathscope;

class ParallelTest : public QObject
{
    Q_OBJECT

private slots:
    void eachIndexIsVisitedOnce()
    {
        std::vector<int> visits(1000);
        forEachInParallel(1000, [&](int index) { ++visits[index]; }, 4);
        QCOMPARE(std::ranges::count(visits, 1), 1000);
    }

    void anExceptionInAnotherThreadReachesTheCaller()
    {
        const auto caller = std::this_thread::get_id();
        std::latch allAreWorking(4);
        const auto work = [&](int) {
            allAreWorking.arrive_and_wait();
            if (std::this_thread::get_id() != caller)
                throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, forEachInParallel(4, work, 4));
    }
};

QTEST_APPLESS_MAIN(ParallelTest)
#include "ParallelTest.moc"
