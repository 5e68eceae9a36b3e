#include "formats/PosthocWriter.h"

#include "formats/PosthocTypes.h"

namespace pathscope {

PosthocWriter::PosthocWriter(const Run& run, PosthocSyntax syntax)
    : m_run(run)
    , m_texts(run.texts())
    , m_state(run)
    , m_text(syntax)
    , m_wasGenerated(run.nodes().end())
{}

Result<> PosthocWriter::write(const ByteSink& sink, const Task& task)
{
    addHead();
    const EventLog& log = m_run.log();
    for (Position index = 0, end = 0; index < log.size(); index = end) {
        const Event& event = log[index];
        m_fields.clear();
        for (; end < log.size() && (end == index || belongsTo(log[end], event)); ++end) {
            if (kinds::settingAField.contains(log[end].kind()))
                m_fields.push_back(&log[end]);
        }
        m_state.replay(end);
        addEvent(event, end == log.size());
        PATHSCOPE_TRY(m_text.flushIfFull(sink));
        PATHSCOPE_TRY(task.advance(double(index), double(log.size())));
    }
    m_fields.clear();
    addTail();
    return m_text.finish(sink);
}

bool PosthocWriter::needsEscape(const std::string& name) const
{
    return isReservedInPosthoc(name);
}

const std::string& PosthocWriter::textOf(std::uint32_t id) const
{
    static const std::string none;
    return id < m_texts.size() ? m_texts[id] : none;
}

bool PosthocWriter::noteGeneration(const Event& event)
{
    if (!kinds::generating.contains(event.kind()) || event.node() >= m_wasGenerated.size())
        return false;
    const bool isRepeat = m_wasGenerated[event.node()];
    m_wasGenerated[event.node()] = true;
    return isRepeat;
}

void PosthocWriter::addFields(Node node)
{
    for (const FieldColumn& column : m_state.fields()) {
        if (const Event* const field = column.values.of(node, m_run.log()))
            m_fields.push_back(field);
    }
    // Only the last of each name counts.
    std::ranges::stable_sort(m_fields, {}, &Event::textId);
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        if (index + 1 == m_fields.size()
            || m_fields[index + 1]->textId() != m_fields[index]->textId())
            addField(*m_fields[index]);
    }
}

void PosthocWriter::addField(const Event& field)
{
    // A key of YAML's ends within 1,024 characters, of which an escape takes six.
    const std::string name = textOf(field.textId()).substr(0, 160);
    const std::string key =
        writeJson(needsEscape(name) ? std::string(posthocFieldEscape) + name : name);
    if (field.kind() == EventKind::Field) {
        m_text.addNumber(key, field.value());
        return;
    }
    const std::string& value = textOf(field.valueTextId());
    m_text.addJson(key, field.isJson() && Json::accept(value) ? value : writeJson(value));
}

Result<> writePosthoc(const RunPointer& run, PosthocSyntax syntax, const ByteSink& sink,
                      const Task& task)
{
    const bool isForeign = run->isTrace() && (run->outcome()->traits & foreignNodesTrait) != 0;
    return (isForeign ? makeGraphWriter : makeGridWriter)(*run, syntax)->write(sink, task);
}

} // namespace pathscope
