#pragma once

#include "document/Document.h"

#include <set>

namespace pathscope {

/// Decides when live runs are searched, and runs the searches.
class Scheduler : public QObject
{
    Q_OBJECT

public:
    /// Fills the run and finishes it, on a thread of its own.
    using Recording = std::function<void(const Algorithm&, Run&, const Task&)>;

    /// Many agents often have no plan, and a search for one need never end. So it is stopped after
    /// this long, unless search() has asked for it.
    static constexpr int patienceSeconds = 10;

    Scheduler(Document& document, Recording record);

    /// Whether the runs on show are searched after every edit. If not, an edit clears them.
    bool isLive() const { return m_isLive; }
    void setLive(bool isLive);
    /// The view of a project that is to be searched as soon as it is shown.
    static QJsonObject liveView() { return {{"isLive", true}}; }

    /// Searches the live runs on show again.
    void search();
    /// Keeps the events so far.
    void stop();

signals:
    void liveChanged(bool isLive);

private:
    struct Search
    {
        std::shared_ptr<Track> track;
        const Run* run = nullptr;
        Stopwatch age;
        Job job;
    };

    void dropStaleRecordings();
    void stopOverdueSearches();
    void advance();
    void start(Track& track);

    Document& m_document;
    Recording m_record;
    bool m_isLive = true;
    std::map<RunId, Search> m_searches;
    std::set<RunId> m_askedFor; ///< by search(), since the last edit
    QTimer m_timer;
};

} // namespace pathscope
