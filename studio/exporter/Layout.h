#pragma once

#include "exporter/ExportSettings.h"

namespace pathscope {

/// Where the parts of a frame or figure go. No two overlap, and all lie within it.
struct Layout
{
    struct Pane
    {
        QRect caption;
        QRect scene; ///< empty where the tree takes its place
        QRect tree;
        QRect ruled; ///< the scene with its rulers
    };

    /// What a part needs at a width. It is empty for a part that is left out.
    using Height = std::function<double(double width, double textSize)>;

    struct Needs
    {
        std::size_t panes;
        QSizeF content; ///< of each pane, in cells' widths
        /// How much of each pane's width its tree takes, from 0 to 1. Empty if there are no trees.
        std::vector<double> treeShares = {};
        /// So many panes are read in order, and a figure keeps them in a row where it can.
        std::size_t stripLength = 1;
        Height title = {};
        /// For the row that has these panes.
        std::function<double(std::size_t first, std::size_t count, double width, double textSize)>
            caption = {};
        std::function<QSize(double textSize)> rulers = {};
        Height message = {};
        Height plot = {};
        Height legend = {};
        Height key = {};
    };

    /// A height of 0 means as high as the content needs.
    Layout(const ExportSettings& settings, QSize wanted, const Needs& needs);

    QSize size;
    double textSize = 0;
    QRect title;
    std::vector<Pane> panes;
    std::size_t columns = 1;
    QRect message; ///< a bookmark's name
    QRect plot;
    QRect progress;
    QRect legend;
    QRect key; ///< to the numbers in cells

private:
    /// At the present text size. False if the text leaves the panes too little of a frame.
    bool arrange(const ExportSettings& settings, QSize wanted, const Needs& needs);
    void addPane(QRect rect, int captionHeight, QSize rulers, double treeShare, int gap);
};

} // namespace pathscope
