#pragma once

#include "formats/PosthocText.h"
#include "trace/SearchState.h"

namespace pathscope {

/// What the two sorts of trace that we write have in common. One event of a trace is one of the
/// log, with the fields that follow it there.
class PosthocWriter
{
public:
    PosthocWriter(const Run& run, PosthocSyntax syntax);
    virtual ~PosthocWriter() = default;

    Result<> write(const ByteSink& sink, const Task& task);

protected:
    virtual void addHead() = 0;
    /// Whether a later event of the log is written as a part of this one.
    virtual bool belongsTo(const Event& later, const Event& event) const = 0;
    virtual void addEvent(const Event& event, bool isLast) = 0;
    virtual void addTail() {}
    /// Whether a field of this name would be taken for what it is not.
    virtual bool needsEscape(const std::string& name) const;

    const Run& run() const { return m_run; }
    PosthocText& text() { return m_text; }
    /// After the present event.
    const SearchState& state() const { return m_state; }
    /// Those that the present event sets.
    std::vector<const Event*>& fields() { return m_fields; }
    const std::string& textOf(std::uint32_t id) const;

    /// Returns whether it generates a node that has been generated before.
    bool noteGeneration(const Event& event);
    /// All that the node has now, since Posthoc shows and draws each event by itself.
    void addFields(Node node);

private:
    void addField(const Event& field);

    const Run& m_run;
    std::vector<std::string> m_texts;
    SearchState m_state;
    PosthocText m_text;
    std::vector<const Event*> m_fields;
    std::vector<bool> m_wasGenerated;
};

/// For a run with foreignNodesTrait: its trace again, in its own ids, types and coordinates.
std::unique_ptr<PosthocWriter> makeGraphWriter(const Run& run, PosthocSyntax syntax);
/// For any other: a trace on its map, which declares its problem and its own nodes.
std::unique_ptr<PosthocWriter> makeGridWriter(const Run& run, PosthocSyntax syntax);

} // namespace pathscope
