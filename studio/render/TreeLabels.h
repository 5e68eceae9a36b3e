// The text in a drawing of a tree.
#pragma once

#include "render/Scene.h"
#include "render/TreeViewport.h"

#include <QPainter>

#include <set>

namespace pathscope {

/// As in "g 3 · f 12", with the key in place of f if the node has one. It may be empty.
QString treeValuesOf(const Moment& moment, TreeNode id);

/// Writes on nodes, as much as fits between each and its neighbours. The current branch and the
/// solution come first, and in a folded tree their names may cover neighbours.
class TreeLabels
{
public:
    struct Card
    {
        QRectF rect;
        QString name;
        QString values; ///< empty if they do not fit
        bool isFolded;
    };

    TreeLabels(QPainter& painter, const SearchTree& tree, const Scene& scene,
               const TreeViewport& viewport);

    /// Whether the levels are far enough apart for any.
    bool fitBetweenLevels() const { return m_viewport.scale.y() >= 1.35 * m_lineHeight; }
    /// None if not even its name fits.
    std::optional<Card> cardOf(const SearchTree::Item& item, std::size_t depth) const;
    void paintCard(const Card& card, QRgb fill, QRgb rim, double rimWidth);
    /// How many nodes a fold hides, beside its dot. Folds must come from the top down.
    void paintFoldCount(const SearchTree::Item& item, std::size_t depth, double radius);
    /// Round depths down the left edge, where no other text is. It comes last.
    void paintRuler();

private:
    /// The distance to a node's nearest neighbour on its level.
    double gapAround(const SearchTree::Item& item, std::size_t depth) const;
    /// The width that is free around it, if its neighbours have cards too.
    double roomAround(const SearchTree::Item& item, std::size_t depth) const;
    std::optional<Card> cardWithin(const SearchTree::Item& item, std::size_t depth,
                                   double roomForName, double roomForValues) const;
    void labelBranch(SearchTree::Index tip);
    void labelOnBranch(SearchTree::Index index, std::size_t depth);
    bool touchesBranchCard(QRectF rect) const;
    void keepRulerOff(QRectF rect);
    void write(const QString& text, QPointF centre, const QFont& font, QRgb colour);

    QPainter& m_painter;
    const SearchTree& m_tree;
    const Scene& m_scene;
    const TreeViewport& m_viewport;
    QFont m_nameFont;
    QFont m_smallFont;
    QFontMetricsF m_nameMetrics;
    QFontMetricsF m_smallMetrics;
    double m_lineHeight;
    std::vector<QRectF> m_foldCounts; ///< those that the next one might overlap
    std::map<SearchTree::Index, Card> m_branchCards;
    std::set<std::size_t> m_crowdedLevels; ///< where a branch has too little room
    std::vector<QRectF> m_nearRuler;
};

} // namespace pathscope
