#pragma once

#include "exporter/ExportSettings.h"
#include "render/Legend.h"

namespace pathscope {

/// Where the parts of a frame or figure go. No two overlap, and all lie within it.
struct Layout
{
    struct Pane
    {
        QRect caption;
        QRect scene; ///< empty where the tree takes its place
        QRect tree;
    };

    struct Needs
    {
        std::size_t panes;
        QSizeF content; ///< of each pane, in cells' widths
        int captionLines;
        std::function<double(double width, double textSize)> legendHeight;
        /// How much of each pane's width its tree takes, from 0 to 1. Empty if there are no trees.
        std::vector<double> treeShares = {};
        bool isStrip = false; ///< the panes are read in order, so a figure keeps them in rows
    };

    /// A height of 0 means as high as the content needs.
    Layout(const ExportSettings& settings, QSize wanted, const Needs& needs);

    QSize size;
    double textSize = 0;
    QRect title;
    std::vector<Pane> panes;
    QRect plot;
    QRect progress;
    QRect legend;
};

} // namespace pathscope
