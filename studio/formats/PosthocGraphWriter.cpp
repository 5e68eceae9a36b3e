#include "formats/PosthocTypes.h"
#include "formats/PosthocViews.h"
#include "formats/PosthocWriter.h"

namespace pathscope {

namespace {

/// Undoes what PosthocGraphImporter did.
class GraphWriter : public PosthocWriter
{
public:
    using PosthocWriter::PosthocWriter;

protected:
    void addHead() override { addViewsOf(run(), text()); }

    /// Its only shapes are intervals, which its fields hold too.
    bool belongsTo(const Event& later, const Event&) const override
    {
        return kinds::settingAField.contains(later.kind()) || later.kind() == EventKind::Draw;
    }

    bool needsEscape(const std::string& name) const override
    {
        return name != "x" && name != "y" && PosthocWriter::needsEscape(name);
    }

    void addEvent(const Event& event, bool) override
    {
        const EventKind kind = event.kind();
        const std::string_view usualType = kind == EventKind::Mark
                                               ? textOf(event.textId())
                                               : foreignTypeOf(kind, noteGeneration(event));
        const Event* const type = takeSpelling("type");
        const Event* const parent = takeSpelling("pId");
        text().beginEvent(type ? textOf(type->valueTextId()) : usualType);
        addId("id", event.node());
        if (parent)
            text().addId("pId", textOf(parent->valueTextId()));
        else if (kinds::withParent.contains(kind))
            addId("pId", event.parent());
        else if (const auto known = state().known(event.node()))
            addId("pId", known->record.parent);
        addCost("g", event.g());
        if (!std::isnan(event.g()) || event.h() != 0)
            text().addNumber("h", event.h());
        addCost("f", event.g() + event.h());
        addFields(event.node());
    }

private:
    void addId(std::string_view key, Node node)
    {
        if (const std::string_view id = run().nodes().labelOf(node); !id.empty())
            text().addId(key, id);
    }

    void addCost(std::string_view key, float cost)
    {
        if (const Event* const exact = takeSpelling(key))
            text().addNumber(key, exact->value());
        else if (std::isfinite(cost))
            text().addNumber(key, cost);
    }

    /// The trace's own word for a part of the present event, or null.
    const Event* takeSpelling(std::string_view name)
    {
        const auto found = std::ranges::find_if(fields(), [&](const Event* field) {
            return field->node() == noNode && textOf(field->textId()) == name;
        });
        if (found == fields().end())
            return nullptr;
        const Event* const spelling = *found;
        fields().erase(found);
        return spelling;
    }
};

} // namespace

std::unique_ptr<PosthocWriter> makeGraphWriter(const Run& run, PosthocSyntax syntax)
{
    return std::make_unique<GraphWriter>(run, syntax);
}

} // namespace pathscope
