#pragma once

#include "document/Document.h"
#include "document/Source.h"

namespace pathscope {

/// Brings opened files into the document, and streams their events in while they are on show. A
/// file whose reading was cancelled is read again when all of it is needed.
class Loader : public QObject
{
    Q_OBJECT

public:
    /// The file that the document was opened from, by which a command line can repeat the work.
    struct Origin : Source
    {
        Problem problem;
        std::vector<std::weak_ptr<const Run>> runs;
    };

    Loader(Document& document, Activities& activities);

    /// Replaces the document.
    void show(const OpenedSource& file);
    /// Adds the file's recordings to the list, as kept runs.
    void addRuns(const OpenedSource& file);
    const Origin& origin() const { return m_origin; }

    /// Calls `then(true)` once every run has all its events, at once if they have. That includes
    /// removed ones, which undo may bring back after their file is replaced. It calls
    /// `then(false)` if reading them is cancelled or fails.
    void whenWhole(const std::function<void(bool isWhole)>& then);

signals:
    void originChanged();
    /// Part of this file is not in the document, and never will be.
    void gaveUp(const QString& path);

private:
    struct Reading
    {
        Source source;
        /// For each of the file's recordings, the track that waits for it, if any.
        std::vector<std::weak_ptr<Track>> tracks;
        Task task;
    };
    using ReadingPointer = std::shared_ptr<Reading>;

    void readEvents(const OpenedSource& file);
    void readAgain(const ReadingPointer& reading);
    void finish(const ReadingPointer& reading, const Result<std::vector<SavedRun>>& result);
    bool isAwaited(const Reading& reading, Track::State state) const;
    void answerIfWhole();
    void answer(bool isWhole);

    Document& m_document;
    Activities& m_activities;
    Origin m_origin;
    std::vector<ReadingPointer> m_readings;
    std::vector<std::function<void(bool)>> m_waiting;
};

} // namespace pathscope
