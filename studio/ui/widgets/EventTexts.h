// Events and nodes in words, for the panels that list them.
#pragma once

#include "analysis/EventFilter.h"
#include "document/Track.h"
#include "ui/widgets/TextTable.h"

namespace pathscope {

/// Empty for noNode.
QString nodeText(const Run& run, Node node);
/// In brackets, and kept short.
QString nodeInSentence(const Run& run, Node node);
/// "Cell" for a run without nodes of its own.
QString nodeHeading(const Run* run);
QString keyText(Key key, int digits = 6);
QString tileText(Tile tile);
/// The value that a Field or TextField event sets. Null gives an empty entry.
TextTable::Entry fieldEntry(const Run& run, const Event* event);

/// What an event says beside its kind, node, parent, g and h.
QString detailText(const Run& run, const Event& event);
/// Its kind, and that.
QString eventText(const Run& run, const Event& event);
/// Its kind, its node, and that.
QString eventSummary(const Run& run, const Event& event);
/// NaN where it has none.
double trueGOf(const Run& run, const Event& event);

/// One of each name.
std::vector<EventKind> namedKinds();
/// What an EventFilter can compare in this run, beside g, h and f.
std::vector<std::string> fieldNamesOf(const Track& track);
/// What the user typed, with a number in the user's locale rewritten as files have it.
std::string plainNumberOrText(const QString& typed);

} // namespace pathscope
