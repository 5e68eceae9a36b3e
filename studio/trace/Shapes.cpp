#include "trace/Shapes.h"

namespace pathscope {

bool Shape::isDrawable() const
{
    const std::size_t needed = type == PATHSCOPE_TEXT ? 1 : (type == PATHSCOPE_POLYGON ? 3 : 2);
    return type != PATHSCOPE_NODE && points.size() >= needed
           && std::ranges::all_of(points, pathscope::isDrawable);
}

Result<std::uint32_t> Shapes::add(const Shape& shape)
{
    const std::uint32_t id = size();
    if (id * sizeof(Entry) + m_points.size() * sizeof(RealPoint) + m_texts.size()
        > mostDefinitionBytes)
        return fail(Text::tr("there is no room for more than {0} shapes", id));
    if (shape.points.size() > PATHSCOPE_MOST_POINTS)
        return fail(Text::tr("a shape has more than {0} points", int(PATHSCOPE_MOST_POINTS)));
    const std::string_view text = shape.text.substr(0, PATHSCOPE_LONGEST_TEXT);
    const auto pointsAt = m_points.append(shape.points);
    const auto textAt = m_texts.append(text);
    PATHSCOPE_TRY(pointsAt);
    PATHSCOPE_TRY(textAt);
    const Entry entry{shape.layer,
                      shape.node,
                      std::uint32_t(*pointsAt),
                      std::uint32_t(shape.points.size()),
                      std::uint32_t(*textAt),
                      std::uint16_t(text.size()),
                      std::uint8_t(shape.type),
                      shape.flags};
    PATHSCOPE_TRY(m_entries.append({&entry, 1}));
    return id;
}

std::string nameOf(PathscopeDefinitionType type)
{
    return std::array{Text::tr("node"),    Text::tr("line"),   Text::tr("arrow"),
                      Text::tr("polygon"), Text::tr("circle"), Text::tr("rectangle"),
                      Text::tr("text")}
        .at(type);
}

} // namespace pathscope
