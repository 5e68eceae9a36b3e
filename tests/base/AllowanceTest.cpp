#include "base/Allowance.h"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>
#include <sched.h>

using namespace pathscope;

class AllowanceTest : public QObject
{
    Q_OBJECT

private slots:
    void coresFollowAffinity()
    {
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        QCOMPARE(sched_setaffinity(0, sizeof one, &one), 0);
        QCOMPARE(coreCount(), 1);
    }

    void theTightestCgroupCounts_data()
    {
        QTest::addColumn<QString>("membership");
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<int>("cores");
        QTest::addColumn<int>("bytes");
        QTest::newRow("version 2, limited by a parent")
            << "0::/job/step:1\n"
            << QStringList{"job/cpu.max=250000 100000", "job/step:1/cpu.max=max 100000",
                           "job/memory.max=7000", "job/step:1/memory.max=9000",
                           "other/memory.max=1"}
            << 3 << 7000;
        QTest::newRow("version 2, unlimited")
            << "0::/job\n"
            << QStringList{"job/cpu.max=max 100000", "job/memory.max=max"} << 0 << 0;
        QTest::newRow("version 1")
            << "5:cpuset:/other\n4:memory:/a\n2:cpuacct,cpu:/b\n0::/\n"
            << QStringList{"cpu/cpu.cfs_quota_us=-1",
                           "cpu/cpu.cfs_period_us=100000",
                           "cpu/b/cpu.cfs_quota_us=200000",
                           "cpu/b/cpu.cfs_period_us=100000",
                           "memory/memory.limit_in_bytes=9223372036854771712",
                           "memory/a/memory.limit_in_bytes=4096"}
            << 2 << 4096;
        QTest::newRow("a container that sees its cgroup as the root")
            << "4:memory:/docker/id\n2:cpu:/docker/id\n"
            << QStringList{"cpu/cpu.cfs_quota_us=50000", "cpu/cpu.cfs_period_us=100000",
                           "memory/memory.limit_in_bytes=8192"}
            << 1 << 8192;
        QTest::newRow("nonsense") << "what\n0::/\n"
                                  << QStringList{"cpu.max=5 0", "memory.max="} << 0 << 0;
    }

    void theTightestCgroupCounts()
    {
        QFETCH(const QString, membership);
        QFETCH(const QStringList, files);
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdString();
        std::ofstream(root / "membership") << membership.toStdString();
        for (const QString& file : files) {
            const auto path = root / file.section('=', 0, 0).toStdString();
            std::filesystem::create_directories(path.parent_path());
            std::ofstream(path) << file.section('=', 1).toStdString() << '\n';
        }
        const Cgroups cgroups{root / "membership", root};
        QTEST(cgroups.cores().value_or(0), "cores");
        QTEST(int(cgroups.memoryBytes().value_or(0)), "bytes");
    }
};

QTEST_APPLESS_MAIN(AllowanceTest)
#include "AllowanceTest.moc"
