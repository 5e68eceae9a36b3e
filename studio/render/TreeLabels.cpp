#include "render/TreeLabels.h"

#include "base/Strings.h"
#include "render/Numbers.h"
#include "render/Typesetting.h"

namespace pathscope {

namespace {

QString foldCountOf(const SearchTree::Item& item)
{
    return '+' + QString::number(item.hiddenCount);
}

} // namespace

QString treeValuesOf(const Moment& moment, TreeNode id)
{
    const auto known = moment.state.known(id.node, id.side);
    if (!known)
        return {};
    const auto text = [](double value) {
        return withLocalPoint(shortNumber(value, value < 1e4 ? 4 : 7));
    };
    const double scale = moment.run->info().costScale;
    const NodeRecord& record = known->record;
    std::vector<std::string> parts;
    if (!std::isnan(record.g))
        parts.push_back("g " + text(record.g / scale));
    if (const auto key = moment.state.keyOf(id.node, id.side))
        parts.push_back("k " + text(key->first)
                        + (std::isnan(key->second) ? "" : "; " + text(key->second)));
    else if (record.h != 0 && !std::isnan(record.g + record.h))
        parts.push_back("f " + text((record.g + record.h) / scale));
    return QString::fromStdString(joined(parts, " · "));
}

TreeLabels::TreeLabels(QPainter& painter, const SearchTree& tree, const Scene& scene,
                       const TreeViewport& viewport)
    : m_painter(painter)
    , m_tree(tree)
    , m_scene(scene)
    , m_viewport(viewport)
    , m_nameFont(sceneFont(11 * viewport.unit, QFont::Medium))
    , m_smallFont(sceneFont(10 * viewport.unit))
    , m_nameMetrics(m_nameFont)
    , m_smallMetrics(m_smallFont)
    , m_lineHeight(13 * viewport.unit)
{
    if (tree.current() != SearchTree::none && !scene.moment->isFinal)
        labelBranch(tree.current());
    for (const SearchTree::Index tip : tree.solutionTips())
        labelBranch(tip);
}

void TreeLabels::labelBranch(SearchTree::Index tip)
{
    std::size_t depth = m_tree.depthOf(tip);
    if (!fitBetweenLevels()) {
        if (m_tree.hasFolds())
            labelOnBranch(tip, depth);
        return;
    }
    const auto [top, bottom] = m_viewport.levelsBetween(
        m_tree, -2 * m_lineHeight, m_viewport.size.height() + 2 * m_lineHeight);
    for (auto at = tip; at != SearchTree::none && depth >= top; at = m_tree[at].parent, --depth) {
        if (depth < bottom)
            labelOnBranch(at, depth);
    }
}

void TreeLabels::labelOnBranch(SearchTree::Index index, std::size_t depth)
{
    const SearchTree::Item& item = m_tree[index];
    const double width = m_viewport.size.width();
    const double pixel = m_viewport.toPixel({item.x, 0}).x();
    if (m_branchCards.contains(index) || pixel < 0 || pixel > width)
        return;
    const double room = roomAround(item, depth);
    auto card = cardWithin(item, depth, room, room);
    if (!card) {
        const double upToDots = std::min(2 * gapAround(item, depth) - 12 * m_viewport.unit, width);
        card = cardWithin(item, depth, m_tree.hasFolds() ? width : upToDots, 0);
        // Labels of the others would only draw the eye from it.
        if (!card || card->rect.width() > gapAround(item, depth) - 3 * m_viewport.unit)
            m_crowdedLevels.insert(depth);
        if (!card)
            return;
        card->rect.moveLeft(
            std::max(1.0, std::min(card->rect.left(), width - card->rect.width() - 1)));
    }
    if (!touchesBranchCard(card->rect))
        m_branchCards.emplace(index, *card);
}

bool TreeLabels::touchesBranchCard(QRectF rect) const
{
    return std::ranges::any_of(m_branchCards,
                               [&](const auto& one) { return one.second.rect.intersects(rect); });
}

void TreeLabels::keepRulerOff(QRectF rect)
{
    if (rect.left() < 60 * m_viewport.unit)
        m_nearRuler.push_back(rect);
}

double TreeLabels::roomAround(const SearchTree::Item& item, std::size_t depth) const
{
    // An SVG is not clipped, and half a label is of no use anyway.
    const double pixel = m_viewport.toPixel({item.x, 0}).x();
    return std::min(2 * std::min(pixel, m_viewport.size.width() - pixel), gapAround(item, depth));
}

double TreeLabels::gapAround(const SearchTree::Item& item, std::size_t depth) const
{
    double room = std::numeric_limits<double>::infinity();
    const auto row = m_tree.level(depth);
    if (&item != &row.front())
        room = std::min(room, (item.x - std::prev(&item)->x) * m_viewport.scale.x());
    if (&item != &row.back())
        room = std::min(room, (std::next(&item)->x - item.x) * m_viewport.scale.x());
    return room;
}

void TreeLabels::write(const QString& text, QPointF centre, const QFont& font, QRgb colour)
{
    const QFontMetricsF& metrics = &font == &m_nameFont ? m_nameMetrics : m_smallMetrics;
    m_painter.setFont(copyable(font, text));
    m_painter.setPen(QColor(colour));
    m_painter.drawText(
        centre + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2), text);
}

std::optional<TreeLabels::Card> TreeLabels::cardOf(const SearchTree::Item& item,
                                                   std::size_t depth) const
{
    if (const auto onBranch = m_branchCards.find(m_tree.indexOf(item));
        onBranch != m_branchCards.end())
        return onBranch->second;
    if (!fitBetweenLevels() || m_crowdedLevels.contains(depth))
        return std::nullopt;
    const double room = roomAround(item, depth);
    const auto card = cardWithin(item, depth, room, room);
    return card && !touchesBranchCard(card->rect) ? card : std::nullopt;
}

std::optional<TreeLabels::Card> TreeLabels::cardWithin(const SearchTree::Item& item,
                                                       std::size_t depth, double roomForName,
                                                       double roomForValues) const
{
    const double unit = m_viewport.unit;
    const double padding = 9 * unit;
    const double spare = padding + 3 * unit;
    if (roomForName < spare + 10 * unit)
        return std::nullopt;
    const double widest = (roomiestTreeScale.x() - 13) * unit;
    const QString count = item.hiddenCount > 0 ? ' ' + foldCountOf(item) : QString();
    const QString name =
        m_nameMetrics.elidedText(
            QString::fromStdString(m_scene.moment->state.nodes().nameOf(item.node)).simplified(),
            Qt::ElideRight, widest - m_nameMetrics.horizontalAdvance(count))
        + count;
    double width = m_nameMetrics.horizontalAdvance(name);
    if (width + spare > roomForName)
        return std::nullopt;
    QString values;
    if (m_viewport.scale.y() >= 3 * m_lineHeight)
        values = m_smallMetrics.elidedText(treeValuesOf(*m_scene.moment, item.id()), Qt::ElideRight,
                                           widest);
    if (const double needed = m_smallMetrics.horizontalAdvance(values);
        needed + spare <= roomForValues)
        width = std::max(width, needed);
    else
        values.clear();

    QRectF rect(0, 0, width + padding, m_lineHeight * (values.isEmpty() ? 1.2 : 2.3));
    rect.moveCenter(m_viewport.toPixel({item.x, double(depth)}));
    return Card{rect, name, values, item.hiddenCount > 0};
}

void TreeLabels::paintCard(const Card& card, QRgb fill, QRgb rim, double rimWidth)
{
    keepRulerOff(card.rect);
    m_painter.setPen(QPen(QColor(rim), rimWidth));
    m_painter.setBrush(QColor(fill));
    const double unit = m_viewport.unit;
    if (card.isFolded)
        m_painter.drawRoundedRect(card.rect.adjusted(3 * unit, 0, -3 * unit, 2.5 * unit), 4 * unit,
                                  4 * unit);
    m_painter.drawRoundedRect(card.rect, 4 * unit, 4 * unit);
    const QRgb ink = inkOn(fill, *m_scene.style.theme);
    const QPointF spread(0, card.values.isEmpty() ? 0 : m_lineHeight / 2);
    write(card.name, card.rect.center() - spread, m_nameFont, ink);
    if (!card.values.isEmpty())
        write(card.values, card.rect.center() + spread, m_smallFont, mixed(ink, fill, 40));
}

void TreeLabels::paintFoldCount(const SearchTree::Item& item, std::size_t depth, double radius)
{
    const QString text = foldCountOf(item);
    QRectF rect(0, 0, m_smallMetrics.horizontalAdvance(text), m_lineHeight * 0.9);
    const double reach = radius + 2 * m_viewport.unit + rect.width();
    if (2 * reach > roomAround(item, depth))
        return;
    // On the side that its line does not come from.
    const bool isLeft = item.parent != SearchTree::none && item.x < m_tree[item.parent].x;
    rect.moveCenter(m_viewport.toPixel({item.x, double(depth)})
                    + QPointF((isLeft ? -1 : 1) * (reach - rect.width() / 2), 0));
    std::erase_if(m_foldCounts, [&](const QRectF& above) { return above.bottom() < rect.top(); });
    if (std::ranges::any_of(m_foldCounts, [&](const QRectF& one) { return one.intersects(rect); })
        || touchesBranchCard(rect))
        return;
    keepRulerOff(rect);
    m_foldCounts.push_back(rect);
    const Theme& theme = *m_scene.style.theme;
    write(text, rect.center(), m_smallFont, inkOn(theme.floor, theme));
}

void TreeLabels::paintRuler()
{
    const auto step =
        std::size_t(roundedUp(std::max(48 * m_viewport.unit / m_viewport.scale.y(), 1.0)));
    const Theme& theme = *m_scene.style.theme;
    const auto [top, bottom] = m_viewport.levelsBetween(
        m_tree, m_lineHeight / 2, m_viewport.size.height() - m_lineHeight / 2);
    for (std::size_t depth = (top + step - 1) / step * step; depth < bottom; depth += step) {
        const QString text = QString::number(depth);
        const QRectF rect(5 * m_viewport.unit,
                          m_viewport.toPixel({0, double(depth)}).y() - m_lineHeight / 2,
                          m_smallMetrics.horizontalAdvance(text), m_lineHeight);
        const QRectF reach = rect.adjusted(0, 0, 3 * m_viewport.unit, 0);
        if (std::ranges::none_of(m_nearRuler, [&](QRectF one) { return one.intersects(reach); }))
            write(text, rect.center(), m_smallFont,
                  mixed(inkOn(theme.floor, theme), theme.floor, 105));
    }
}

} // namespace pathscope
