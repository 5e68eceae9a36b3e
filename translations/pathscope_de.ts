<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Names</name>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>wetland</source>
        <translation>Feuchtgebiet</translation>
    </message>
    <message>
        <source>cliff</source>
        <translation>Felswand</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>glacier</source>
        <translation>Gletscher</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>scrub</source>
        <translation>Buschland</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>farmland</source>
        <translation>Ackerland</translation>
    </message>
    <message>
        <source>built-up</source>
        <translation>Bebauung</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>open ground</source>
        <translation>offenes Gelände</translation>
    </message>
    <message>
        <source>walker</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Pkw</translation>
    </message>
    <message>
        <source>off-road</source>
        <translation>Geländewagen</translation>
    </message>
    <message>
        <source>backtracker</source>
        <translation>Backtracker</translation>
    </message>
    <message>
        <source>prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>division</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>simple</source>
        <translation>einfach</translation>
    </message>
    <message>
        <source>imperfect</source>
        <translation>unvollkommen</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>swirl</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>checkerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>caves</source>
        <translation>Höhlen</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>A* that skips the many equal paths of a uniform grid. It runs in straight lines and stops only where a wall&apos;s corner may force a turn.</source>
        <translation>A*, das die vielen gleichwertigen Wege eines einheitlichen Gitters überspringt. Es läuft geradeaus und hält nur, wo eine Wandecke zum Abbiegen zwingen kann.</translation>
    </message>
    <message>
        <source>A* whose cells take their parent&apos;s parent whenever it is in sight, so that paths run at any angle. They are short, but not always shortest.</source>
        <translation>A*, dessen Zellen den Vorgänger ihres Vorgängers übernehmen, wenn er in Sicht ist. Die Wege verlaufen in beliebigem Winkel und sind kurz, aber nicht immer die kürzesten.</translation>
    </message>
    <message>
        <source>A* with landmarks</source>
        <translation>A* mit Landmarken</translation>
    </message>
    <message>
        <source>Backtracking walk</source>
        <translation>Backtracking-Lauf</translation>
    </message>
    <message>
        <source>Bidirectional A*</source>
        <translation>Bidirektionales A*</translation>
    </message>
    <message>
        <source>Bidirectional Dijkstra</source>
        <translation>Bidirektionaler Dijkstra</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>Breitensuche</translation>
    </message>
    <message>
        <source>Corridor radius in blocks</source>
        <translation>Korridorradius in Blöcken</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>Tiefensuche</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Expands cells in the order they were found, so its path has the fewest steps. That is the cheapest only where all steps cost the same.</source>
        <translation>Expandiert Zellen in der Reihenfolge ihres Fundes, daher hat der Weg die wenigsten Schritte. Am günstigsten ist er nur, wenn alle Schritte gleich viel kosten.</translation>
    </message>
    <message>
        <source>Expands the frontier cell of least cost so far, so it spreads evenly in all directions and slows down on dear ground.</source>
        <translation>Expandiert die Randzelle mit den geringsten bisherigen Kosten, breitet sich also gleichmäßig aus und wird auf teurem Boden langsamer.</translation>
    </message>
    <message>
        <source>Expands the frontier cell of least f = g + h, where g is the cost so far and h estimates the rest. A weight above 1, or Manhattan distance on 8 moves, finds a path sooner but not always the cheapest.</source>
        <translation>Expandiert die Randzelle mit dem kleinsten f = g + h; g sind die bisherigen Kosten, h schätzt den Rest. Ein Gewicht über 1 oder die Manhattan-Distanz bei 8 Zügen findet früher einen Weg, aber nicht immer den günstigsten.</translation>
    </message>
    <message>
        <source>Expands the frontier cell that looks nearest to the goal, whatever it cost to get there. Quick in the open, and easily led into dead ends.</source>
        <translation>Expandiert die Randzelle, die dem Ziel am nächsten scheint, was auch immer der Weg dorthin gekostet hat. Im Freien schnell, aber leicht in Sackgassen zu locken.</translation>
    </message>
    <message>
        <source>Find all solutions</source>
        <translation>Alle Lösungen finden</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>Gierige Bestensuche</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heuristik</translation>
    </message>
    <message>
        <source>Heuristic weight</source>
        <translation>Heuristikgewicht</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Jump Point Search</translation>
    </message>
    <message>
        <source>Keeps its frontier on a stack. Neighbours are pushed top, right, bottom, left, so it goes left first and turns back only at a dead end.</source>
        <translation>Hält den Rand auf einem Stapel. Die Nachbarn kommen in der Folge oben, rechts, unten, links darauf; so geht es zuerst nach links und kehrt erst in einer Sackgasse um.</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Landmarken</translation>
    </message>
    <message>
        <source>Measures the cost from a few far-flung landmarks to every cell, once per map. The triangle inequality then gives A* a heuristic that knows about walls.</source>
        <translation>Misst einmal je Karte die Kosten von einigen entlegenen Landmarken zu jeder Zelle. Die Dreiecksungleichung gibt A* dann eine Heuristik, die Wände kennt.</translation>
    </message>
    <message>
        <source>Progressive A*</source>
        <translation>Progressives A*</translation>
    </message>
    <message>
        <source>Runs A* from both ends in turn, and stops when the least f on either side reaches the cost of the best meeting so far.</source>
        <translation>Führt A* abwechselnd von beiden Enden aus und hält an, sobald das kleinste f einer Seite die Kosten des besten Treffens erreicht.</translation>
    </message>
    <message>
        <source>Searches a coarse copy of the map first, then runs A* only in a corridor round that route, widening it until a path is found. Approximate, and much faster on large terrain.</source>
        <translation>Durchsucht erst eine grobe Kopie der Karte und führt A* dann nur in einem Korridor um diese Route aus, der wächst, bis ein Weg gefunden ist. Näherungsweise, und auf großem Gelände viel schneller.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Spreads from both ends in turn, and stops when the two radii add up to the cost of the best meeting so far.</source>
        <translation>Breitet sich abwechselnd von beiden Enden aus und hält an, sobald beide Radien zusammen die Kosten des besten Treffens erreichen.</translation>
    </message>
    <message>
        <source>Theta*</source>
        <translation>Theta*</translation>
    </message>
    <message>
        <source>Ties go to</source>
        <translation>Bei Gleichstand</translation>
    </message>
    <message>
        <source>Walks depth-first until f passes a bound, then raises the bound and starts again. It repeats much work, so keep it to small maps.</source>
        <translation>Läuft in die Tiefe, bis f eine Schranke übersteigt, hebt sie dann an und beginnt von vorn. Es wiederholt viel Arbeit und eignet sich nur für kleine Karten.</translation>
    </message>
    <message>
        <source>Walks like a person in a maze: it tries each direction, bumps into walls, and steps back from dead ends. Finding all solutions takes exponential time in open rooms.</source>
        <translation>Läuft wie ein Mensch im Labyrinth: probiert jede Richtung, stößt an Wände und kehrt aus Sackgassen zurück. Alle Lösungen zu finden dauert in offenen Räumen exponentiell lange.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>chebyshev</source>
        <translation>Tschebyschow</translation>
    </message>
    <message>
        <source>euclidean</source>
        <translation>euklidisch</translation>
    </message>
    <message>
        <source>larger-g</source>
        <translation>größeres g</translation>
    </message>
    <message>
        <source>manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>newest</source>
        <translation>neueste</translation>
    </message>
    <message>
        <source>octile</source>
        <translation>oktil</translation>
    </message>
    <message>
        <source>oldest</source>
        <translation>älteste</translation>
    </message>
    <message>
        <source>smaller-g</source>
        <translation>kleineres g</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>null</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>small road</source>
        <translation>kleine Straße</translation>
    </message>
    <message>
        <source>medium road</source>
        <translation>mittlere Straße</translation>
    </message>
    <message>
        <source>large road</source>
        <translation>große Straße</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>tobler</source>
        <translation>Tobler</translation>
    </message>
    <message>
        <source>unknown space</source>
        <translation>unbekannter Raum</translation>
    </message>
    <message>
        <source>wall margin</source>
        <translation>Wandabstand</translation>
    </message>
    <message>
        <source>unknown wall margin</source>
        <translation>unbekannter Wandabstand</translation>
    </message>
    <message>
        <source>free space</source>
        <translation>freier Raum</translation>
    </message>
    <message>
        <source>A* for a vehicle that pays to turn. A state is a cell and the heading of the step into it, so a cell may be expanded once for each heading. The first step turns for nothing.</source>
        <translation>A* für ein Fahrzeug, bei dem das Abbiegen etwas kostet. Ein Zustand ist eine Zelle mit der Richtung des Schritts in sie hinein; eine Zelle kann also je Richtung einmal expandiert werden. Der erste Schritt dreht kostenlos.</translation>
    </message>
    <message>
        <source>A* with headings</source>
        <translation>A* mit Fahrtrichtung</translation>
    </message>
    <message>
        <source>ARA*</source>
        <translation>ARA*</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>Clustergröße</translation>
    </message>
    <message>
        <source>Cost of turning 45 degrees</source>
        <translation>Kosten je 45°-Drehung</translation>
    </message>
    <message>
        <source>Cuts the map into square clusters, once, and joins the entrances of each into an abstract graph. A* searches that graph, and its edges are then refined into steps. Fast, but the path may not be the cheapest.</source>
        <translation>Teilt die Karte einmalig in quadratische Cluster und verbindet deren Eingänge zu einem abstrakten Graphen. A* durchsucht diesen Graphen, dessen Kanten dann zu Schritten verfeinert werden. Schnell, aber der Weg ist nicht immer der günstigste.</translation>
    </message>
    <message>
        <source>Fall in weight each round</source>
        <translation>Gewichtsabnahme je Runde</translation>
    </message>
    <message>
        <source>Finds a path quickly with a weighted heuristic, then lowers the weight and repairs the search, round after round, until the path is a cheapest one. If it is stopped, its best path stands.</source>
        <translation>Findet mit gewichteter Heuristik schnell einen Weg, senkt dann Runde um Runde das Gewicht und repariert die Suche, bis der Weg ein günstigster ist. Wird die Suche angehalten, gilt ihr bester Weg.</translation>
    </message>
    <message>
        <source>First heuristic weight</source>
        <translation>Erstes Heuristikgewicht</translation>
    </message>
    <message>
        <source>Grows a tree of straight lines towards random points, and rewires it round each new one, so that the path keeps improving. Guided, it first samples the edge of what it sees until it has a path, and then mostly near that path. It knows walls and weights, but not heights or water.</source>
        <translation>Lässt einen Baum aus geraden Linien zu zufälligen Punkten wachsen und verknüpft ihn um jeden neuen Punkt neu, sodass der Weg immer besser wird. Gelenkt zieht es Stichproben zuerst am Rand seiner Sicht, bis es einen Weg hat, und dann meist in dessen Nähe. Es kennt Wände und Gewichte, aber weder Höhen noch Wasser.</translation>
    </message>
    <message>
        <source>Guided sampling</source>
        <translation>Gelenkte Stichproben</translation>
    </message>
    <message>
        <source>HPA*</source>
        <translation>HPA*</translation>
    </message>
    <message>
        <source>Longest edge in cells</source>
        <translation>Längste Kante in Zellen</translation>
    </message>
    <message>
        <source>RRT*</source>
        <translation>RRT*</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Abstract graph</source>
        <translation>Abstrakter Graph</translation>
    </message>
    <message>
        <source>Abstract path</source>
        <translation>Abstrakter Weg</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Coarse level</source>
        <translation>Grobe Ebene</translation>
    </message>
    <message>
        <source>Corridor edge</source>
        <translation>Korridorgrenze</translation>
    </message>
    <message>
        <source>Edges of start and goal</source>
        <translation>Kanten von Start und Ziel</translation>
    </message>
    <message>
        <source>Entrances</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>Faulty A*</source>
        <translation>Fehlerhaftes A*</translation>
    </message>
    <message>
        <source>Full detail, corridor radius {0}</source>
        <translation>Volle Auflösung, Korridorradius {0}</translation>
    </message>
    <message>
        <source>Inconsistent</source>
        <translation>Inkonsistent</translation>
    </message>
    <message>
        <source>Promises the cheapest path and does not always find it. The checks show where it first goes wrong.</source>
        <translation>Verspricht den günstigsten Weg und findet ihn nicht immer. Die Prüfungen zeigen, wo es zuerst schiefgeht.</translation>
    </message>
    <message>
        <source>Rewiring radius</source>
        <translation>Radius zum Umhängen</translation>
    </message>
    <message>
        <source>Round {0}, weight {1}</source>
        <translation>Runde {0}, Gewicht {1}</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>bound ← h(start)
repeat: walk(start), then raise the bound
walk(n):
  if n was reached as cheaply: turn back
  if g(n) + h(n) &gt; bound: turn back
  step on to n
  if n is the goal: return its path
  for each neighbour m: walk(m)
  step back from n</source>
        <translation>Schranke ← h(Start)
wiederhole: gehe(Start), erhöhe die Schranke
gehe(n):
  war n schon so günstig erreicht: kehre um
  wenn g(n) + h(n) &gt; Schranke: kehre um
  betritt n
  ist n das Ziel: gib den Weg zurück
  für jeden Nachbarn m: gehe(m)
  tritt von n zurück</translation>
    </message>
    <message>
        <source>f ≤ {0}</source>
        <translation>f ≤ {0}</translation>
    </message>
    <message>
        <source>find a route with A* on coarse blocks
lay a corridor round that route
put the start on the frontier
while the frontier is not empty:
  take the cell n of least f = g + h
  if n is the goal: return its path
  add its neighbours in the corridor
widen the corridor, and start again</source>
        <translation>finde mit A* eine Route auf groben Blöcken
lege einen Korridor um diese Route
lege den Start auf den Rand
solange der Rand nicht leer ist:
  nimm die Zelle n mit kleinstem f = g + h
  ist n das Ziel: gib den Weg zurück
  ergänze ihre Nachbarn im Korridor
verbreitere den Korridor, beginne neu</translation>
    </message>
    <message>
        <source>h(n) ← the Manhattan distance to the goal
put the start on the frontier
while the frontier is not empty:
  take the cell n of least f = g + h
  if n is the goal: return its path
  for each neighbour m of n:
    g′ ← g(n) + cost(n, m)
    if m is new: add it with g′
    else if g′ &lt; g(m): g(m) ← g′
there is no path</source>
        <translation>h(n) ← die Manhattan-Distanz zum Ziel
lege den Start auf den Rand
solange der Rand nicht leer ist:
  nimm die Zelle n mit kleinstem f = g + h
  ist n das Ziel: gib den Weg zurück
  für jeden Nachbarn m von n:
    g′ ← g(n) + Kosten(n, m)
    ist m neu: füge m mit g′ hinzu
    sonst, wenn g′ &lt; g(m): g(m) ← g′
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>once: join the entrances of each cluster
join the start and goal to that graph
while the frontier is not empty:
  take the node n of least f = g + h
  if n is the goal: refine its path
  for each edge from n to m:
    g′ ← g(n) + cost(n, m)
    if m is new: add it with g′
    else if g′ &lt; g(m): g(m) ← g′
there is no path</source>
        <translation>einmal: verbinde die Eingänge jedes Clusters
verbinde Start und Ziel mit diesem Graphen
solange der Rand nicht leer ist:
  nimm den Knoten n mit kleinstem f = g + h
  ist n das Ziel: verfeinere den Weg
  für jede Kante von n nach m:
    g′ ← g(n) + Kosten(n, m)
    ist m neu: füge m mit g′ hinzu
    sonst, wenn g′ &lt; g(m): g(m) ← g′
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>once: measure d from each landmark L
h(n) ← max of d(L, goal) − d(L, n)
put the start on the frontier
while the frontier is not empty:
  take the cell n of least f = g + h
  if n is the goal: return its path
  for each neighbour m of n:
    g′ ← g(n) + cost(n, m)
    if m is new: add it with g′
    else if g′ &lt; g(m): g(m) ← g′
there is no path</source>
        <translation>einmal: miss d von jeder Landmarke L
h(n) ← Maximum von d(L, Ziel) − d(L, n)
lege den Start auf den Rand
solange der Rand nicht leer ist:
  nimm die Zelle n mit kleinstem f = g + h
  ist n das Ziel: gib den Weg zurück
  für jeden Nachbarn m von n:
    g′ ← g(n) + Kosten(n, m)
    ist m neu: füge m mit g′ hinzu
    sonst, wenn g′ &lt; g(m): g(m) ← g′
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>push the start on the stack
while the stack is not empty:
  pop the newest cell n
  if n is the goal: return its path
  for each unexpanded neighbour m:
    push m on the stack
there is no path</source>
        <translation>lege den Start auf den Stapel
solange der Stapel nicht leer ist:
  nimm die neueste Zelle n
  ist n das Ziel: gib den Weg zurück
  für jeden nicht expandierten Nachbarn m:
    lege m auf den Stapel
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>put the start in the queue
while the queue is not empty:
  take the oldest cell n
  if n is the goal: return its path
  for each new neighbour m of n:
    put m at the back of the queue
there is no path</source>
        <translation>stelle den Start in die Schlange
solange die Schlange nicht leer ist:
  nimm die älteste Zelle n
  ist n das Ziel: gib den Weg zurück
  für jeden neuen Nachbarn m von n:
    stelle m ans Ende der Schlange
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>put the start on the frontier
for each weight w, down to 1:
  reorder the frontier by g + w·h
  while a key is below the goal’s:
    take the cell n of least key
    improve each neighbour m of n
    a closed m waits for the next w
  publish the path
return the best path</source>
        <translation>lege den Start auf den Rand
für jedes Gewicht w, hinab bis 1:
  ordne den Rand neu nach g + w·h
  solange ein Schlüssel unter dem des Ziels ist:
    nimm die Zelle n mit kleinstem Schlüssel
    verbessere jeden Nachbarn m von n
    ein geschlossenes m wartet aufs nächste w
  gib den Weg bekannt
gib den besten Weg zurück</translation>
    </message>
    <message>
        <source>put the start on the frontier
while the frontier is not empty:
  take the cell n of least f = g + h
  if n is the goal: return its path
  for each direction worth trying:
    run on to the next jump point m
    if m is new: add it
    else if this is cheaper: lower g(m)
there is no path</source>
        <translation>lege den Start auf den Rand
solange der Rand nicht leer ist:
  nimm die Zelle n mit kleinstem f = g + h
  ist n das Ziel: gib den Weg zurück
  für jede lohnende Richtung:
    laufe bis zum nächsten Sprungpunkt m
    ist m neu: füge m hinzu
    sonst, wenn günstiger: senke g(m)
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>put the start on the frontier
while the frontier is not empty:
  take the cell n of least f = g + h
  if n is the goal: return its path
  for each neighbour m of n:
    g′ ← g(n) + cost(n, m)
    if m is new: add it with g′
    else if g′ &lt; g(m): g(m) ← g′
there is no path</source>
        <translation>lege den Start auf den Rand
solange der Rand nicht leer ist:
  nimm die Zelle n mit kleinstem f = g + h
  ist n das Ziel: gib den Weg zurück
  für jeden Nachbarn m von n:
    g′ ← g(n) + Kosten(n, m)
    ist m neu: füge m mit g′ hinzu
    sonst, wenn g′ &lt; g(m): g(m) ← g′
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>put the start on the frontier
while the frontier is not empty:
  take the cell n of least f = g + h
  if n is the goal: return its path
  for each neighbour m of n:
    if parent(n) can see m:
      reach m straight from parent(n)
    else: reach m from n
there is no path</source>
        <translation>lege den Start auf den Rand
solange der Rand nicht leer ist:
  nimm die Zelle n mit kleinstem f = g + h
  ist n das Ziel: gib den Weg zurück
  für jeden Nachbarn m von n:
    wenn Vorgänger(n) m sieht:
      erreiche m direkt von Vorgänger(n)
    sonst: erreiche m von n aus
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>put the start on the frontier
while the frontier is not empty:
  take the cell n of least g
  if n is the goal: return its path
  for each neighbour m of n:
    g′ ← g(n) + cost(n, m)
    if m is new: add it with g′
    else if g′ &lt; g(m): g(m) ← g′
there is no path</source>
        <translation>lege den Start auf den Rand
solange der Rand nicht leer ist:
  nimm die Zelle n mit kleinstem g
  ist n das Ziel: gib den Weg zurück
  für jeden Nachbarn m von n:
    g′ ← g(n) + Kosten(n, m)
    ist m neu: füge m mit g′ hinzu
    sonst, wenn g′ &lt; g(m): g(m) ← g′
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>put the start on the frontier
while the frontier is not empty:
  take the cell n of least h
  if n is the goal: return its path
  for each new neighbour m of n:
    add m to the frontier
there is no path</source>
        <translation>lege den Start auf den Rand
solange der Rand nicht leer ist:
  nimm die Zelle n mit kleinstem h
  ist n das Ziel: gib den Weg zurück
  für jeden neuen Nachbarn m von n:
    lege m auf den Rand
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>put the start on the frontier
while the frontier is not empty:
  take the state n of least f = g + h
  if n is at the goal: return its path
  for each step, to a cell and heading m:
    g′ ← g(n) + cost(n, m) + turning
    if m is new: add it with g′
    else if g′ &lt; g(m): g(m) ← g′
there is no path</source>
        <translation>lege den Start auf den Rand
solange der Rand nicht leer ist:
  nimm den Zustand n mit kleinstem f = g + h
  liegt n am Ziel: gib den Weg zurück
  für jeden Schritt zu Zelle und Richtung m:
    g′ ← g(n) + Kosten(n, m) + Drehung
    ist m neu: füge m mit g′ hinzu
    sonst, wenn g′ &lt; g(m): g(m) ← g′
es gibt keinen Weg</translation>
    </message>
    <message>
        <source>the tree is only the start
for each random sample:
  n ← a point towards it, if in sight
  give n the cheapest parent nearby
  add n to the tree
  rewire the points that gain by n
  if the goal is cheaper: keep its path
return the best path</source>
        <translation>der Baum ist nur der Start
für jede zufällige Stichprobe:
  n ← ein Punkt in ihre Richtung, falls sichtbar
  gib n den günstigsten nahen Vorgänger
  füge n dem Baum hinzu
  hänge Punkte um, die durch n gewinnen
  ist das Ziel günstiger: merke den Weg
gib den besten Weg zurück</translation>
    </message>
    <message>
        <source>walk(n):
  step on to n, and mark it
  if n is the goal: a path is found
  for each unmarked neighbour m:
    if the way is blocked: try the next
    else: walk(m)
  step back from n</source>
        <translation>gehe(n):
  betritt n und markiere es
  ist n das Ziel: ein Weg ist gefunden
  für jeden unmarkierten Nachbarn m:
    ist der Weg versperrt: nimm den nächsten
    sonst: gehe(m)
  tritt von n zurück</translation>
    </message>
    <message>
        <source>Cells to look ahead</source>
        <translation>Zellen Vorausschau</translation>
    </message>
    <message>
        <source>D* Lite</source>
        <translation>D* Lite</translation>
    </message>
    <message>
        <source>LPA*</source>
        <translation>LPA*</translation>
    </message>
    <message>
        <source>LRTA*</source>
        <translation>LRTA*</translation>
    </message>
    <message>
        <source>Lifelong Planning A* keeps g and a look-ahead value, rhs, for each cell, and after a change expands only cells where they differ. For a robot it searches from the goal, and gives its whole queue new keys after each move.</source>
        <translation>Lifelong Planning A* führt für jede Zelle g und einen Vorausschauwert rhs und expandiert nach einer Änderung nur Zellen, in denen beide abweichen. Für einen Roboter sucht es vom Ziel aus und gibt nach jeder Bewegung der ganzen Warteschlange neue Schlüssel.</translation>
    </message>
    <message>
        <source>Looks only a few cells ahead, raises their h to what it saw there, and moves to the most promising cell on the rim. So it fills a dead end with learnt h until the way out is the cheapest.</source>
        <translation>Schaut nur wenige Zellen voraus, erhöht deren h auf das dort Gesehene und geht zur aussichtsreichsten Zelle am Rand. So füllt es eine Sackgasse mit gelerntem h, bis der Ausweg am günstigsten ist.</translation>
    </message>
    <message>
        <source>Searches from the goal to a robot, and repairs only what a change has spoilt. When the robot moves it adds km to new keys, and so need not sort its queue again. Give the robot a sensor to see it replan.</source>
        <translation>Sucht vom Ziel zum Roboter und repariert nur, was eine Änderung ungültig gemacht hat. Bewegt sich der Roboter, addiert es km zu neuen Schlüsseln und muss seine Warteschlange nicht neu sortieren. Geben Sie dem Roboter einen Sensor, um das Neuplanen zu sehen.</translation>
    </message>
    <message>
        <source>g below rhs</source>
        <translation>g unter rhs</translation>
    </message>
    <message>
        <source>learnt h</source>
        <translation>gelerntes h</translation>
    </message>
    <message>
        <source>rhs</source>
        <translation>rhs</translation>
    </message>
    <message>
        <source>settled g</source>
        <translation>gesetztes g</translation>
    </message>
    <message>
        <source>Nothing that is still open can lead to a path for less than {0}</source>
        <translation>Nichts, was noch offen ist, führt zu einem Weg für weniger als {0}</translation>
    </message>
    <message>
        <source>The searches meet, and the best path so far costs {0}</source>
        <translation>Die Suchen treffen sich, und der bisher beste Weg kostet {0}</translation>
    </message>
    <message>
        <source>start a frontier at each end
repeat:
  forward: take the cell of least f
    add or improve its neighbours
  backward: take the cell of least f
    add or improve its neighbours
until f ≥ the best meeting so far
return the path through that meeting</source>
        <translation>beginne an jedem Ende einen Rand
wiederhole:
  vorwärts: nimm die Zelle mit kleinstem f
    ergänze oder verbessere ihre Nachbarn
  rückwärts: nimm die Zelle mit kleinstem f
    ergänze oder verbessere ihre Nachbarn
bis f ≥ das bisher beste Treffen ist
gib den Weg durch dieses Treffen zurück</translation>
    </message>
    <message>
        <source>start a frontier at each end
repeat:
  forward: take the cell of least g
    add or improve its neighbours
  backward: take the cell of least g
    add or improve its neighbours
until g + g ≥ the best meeting so far
return the path through that meeting</source>
        <translation>beginne an jedem Ende einen Rand
wiederhole:
  vorwärts: nimm die Zelle mit kleinstem g
    ergänze oder verbessere ihre Nachbarn
  rückwärts: nimm die Zelle mit kleinstem g
    ergänze oder verbessere ihre Nachbarn
bis g + g ≥ das bisher beste Treffen ist
gib den Weg durch dieses Treffen zurück</translation>
    </message>
    <message>
        <source>rhs(goal) ← 0, and queue it
while the robot&apos;s g may be wrong:
  take the cell n of least key
  if its key is old: queue it anew
  else g(n) ← rhs(n), or ∞ if too low
  each neighbour m gets its best rhs
  keep m queued only if g(m) ≠ rhs(m)
follow the parents to the goal
move on, until the map has changed
km ← km + h(moved); update those cells</source>
        <translation>rhs(Ziel) ← 0, und reihe es ein
solange g des Roboters falsch sein kann:
  nimm die Zelle n mit kleinstem Schlüssel
  ist er veraltet: reihe n neu ein
  sonst g(n) ← rhs(n), oder ∞ falls zu klein
  jeder Nachbar m erhält sein bestes rhs
  m bleibt nur eingereiht, wenn g(m) ≠ rhs(m)
folge den Vorgängern zum Ziel
gehe weiter, bis sich die Karte ändert
km ← km + h(Weg); aktualisiere diese Zellen</translation>
    </message>
    <message>
        <source>rhs(root) ← 0, and queue it
while the target&apos;s g may be wrong:
  take the cell n of least key
  g(n) ← rhs(n), or ∞ if too low
  each neighbour m gets its best rhs
  keep m queued only if g(m) ≠ rhs(m)
follow the parents to the root
move on, until the map has changed
make new keys; update those cells</source>
        <translation>rhs(Wurzel) ← 0, und reihe sie ein
solange g des Zielorts falsch sein kann:
  nimm die Zelle n mit kleinstem Schlüssel
  g(n) ← rhs(n), oder ∞ falls zu klein
  jeder Nachbar m erhält sein bestes rhs
  m bleibt nur eingereiht, wenn g(m) ≠ rhs(m)
folge den Vorgängern zur Wurzel
gehe weiter, bis sich die Karte ändert
bilde neue Schlüssel; aktualisiere diese Zellen</translation>
    </message>
    <message>
        <source>stand on the start
until the goal is reached:
  look a few cells ahead with A*
    their neighbours join the rim
  raise their h by way of the rim
  move to the rim&apos;s cell of least f
give up if there is no rim</source>
        <translation>stelle dich auf den Start
bis das Ziel erreicht ist:
  schaue mit A* einige Zellen voraus
    ihre Nachbarn kommen an den Rand
  erhöhe ihr h über den Rand
  gehe zur Randzelle mit kleinstem f
gib auf, wenn es keinen Rand gibt</translation>
    </message>
    <message>
        <source>Agent {0}</source>
        <translation>Agent {0}</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>Umgehung</translation>
    </message>
    <message>
        <source>Bypass conflicts</source>
        <translation>Konflikte umgehen</translation>
    </message>
    <message>
        <source>Cardinal conflicts first</source>
        <translation>Kardinale Konflikte zuerst</translation>
    </message>
    <message>
        <source>Conflict-based search</source>
        <translation>Konfliktbasierte Suche</translation>
    </message>
    <message>
        <source>Finds the plan of least sum of costs, for tens of agents. Each agent plans alone. Where two meet, it tries forbidding that step to one, and then to the other.</source>
        <translation>Findet den Plan mit der kleinsten Kostensumme, für Dutzende Agenten. Jeder Agent plant allein. Treffen sich zwei, verbietet sie diesen Schritt erst dem einen, dann dem anderen.</translation>
    </message>
    <message>
        <source>LaCAM</source>
        <translation>LaCAM</translation>
    </message>
    <message>
        <source>Moves thousands of agents, all at once and a step at a time. Those that have been under way longest push others aside. Given time, it finds a plan if there is one.</source>
        <translation>Bewegt Tausende Agenten, alle zugleich und Schritt für Schritt. Wer am längsten unterwegs ist, schiebt andere beiseite. Mit genug Zeit findet es einen Plan, wenn es einen gibt.</translation>
    </message>
    <message>
        <source>Plans one agent after another, each around the paths of those before it. It is quick, but may miss a plan that exists.</source>
        <translation>Plant einen Agenten nach dem anderen, jeden um die Wege seiner Vorgänger herum. Das ist schnell, kann aber einen Plan übersehen.</translation>
    </message>
    <message>
        <source>Prioritized planning</source>
        <translation>Priorisierte Planung</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Who goes first</source>
        <translation>Wer zuerst geht</translation>
    </message>
    <message>
        <source>agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>cardinality</source>
        <translation>Kardinalität</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>constraints</source>
        <translation>Verbote</translation>
    </message>
    <message>
        <source>farthest</source>
        <translation>der fernste</translation>
    </message>
    <message>
        <source>for each agent, in order:
  put its start on the frontier
  while the frontier is not empty:
    take the safe interval n of least f = g + h
    if it can stay on its goal: reserve its path
    for each safe interval m of a neighbour:
      g′ ← the earliest arrival in m, after waiting
      if g′ &lt; g(m): g(m) ← g′
  if it has no path: put it first, and start again
return the paths</source>
        <translation>für jeden Agenten der Reihe nach:
  lege seinen Start auf den Rand
  solange der Rand nicht leer ist:
    nimm das sichere Intervall n mit kleinstem f = g + h
    kann er am Ziel bleiben: reserviere seinen Weg
    für jedes sichere Intervall m eines Nachbarn:
      g′ ← früheste Ankunft in m, nach Warten
      wenn g′ &lt; g(m): g(m) ← g′
  hat er keinen Weg: beginne neu, mit ihm zuerst
gib die Wege zurück</translation>
    </message>
    <message>
        <source>given</source>
        <translation>wie gegeben</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>der nächste</translation>
    </message>
    <message>
        <source>paths</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>push the configuration of the starts
while the stack is not empty:
  look at the configuration n on top
  if all are on their goals: return the way to n
  if n has no constraint left to try: pop it
  else fix some agents&apos; moves by its next constraint
    let PIBT move the others, which gives m
    if m is new: push it
    else: push the known m again
there is no plan</source>
        <translation>lege die Konfiguration der Starts auf den Stapel
solange der Stapel nicht leer ist:
  betrachte die oberste Konfiguration n
  sind alle am Ziel: gib den Weg zu n zurück
  hat n keine Vorgabe mehr: entferne n
  sonst lege Züge nach der nächsten Vorgabe fest
    PIBT bewegt die anderen, das ergibt m
    ist m neu: lege es auf den Stapel
    sonst: lege das bekannte m erneut darauf
es gibt keinen Plan</translation>
    </message>
    <message>
        <source>safe from</source>
        <translation>sicher ab</translation>
    </message>
    <message>
        <source>safe until</source>
        <translation>sicher bis</translation>
    </message>
    <message>
        <source>the root has each agent&apos;s cheapest path
while the frontier is not empty:
  take the node n of least sum of costs
  if its plan has no conflict: return it
  choose a conflict, a cardinal one if there is one
  for each of the two agents:
    forbid it that step, and find its path again
    if that costs no more and has fewer conflicts:
      n takes the path, and chooses again
  add both children to the frontier
there is no plan</source>
        <translation>die Wurzel hat den billigsten Weg jedes Agenten
solange der Rand nicht leer ist:
  nimm den Knoten n mit kleinster Kostensumme
  ist sein Plan konfliktfrei: gib ihn zurück
  wähle einen Konflikt, möglichst einen kardinalen
  für jeden der beiden Agenten:
    verbiete ihm den Schritt, und suche seinen Weg neu
    wenn nicht teurer und mit weniger Konflikten:
      n übernimmt den Weg und wählt neu
  lege beide Kinder auf den Rand
es gibt keinen Plan</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>unterwegs</translation>
    </message>
    <message>
        <source>Direct edges</source>
        <translation>Direkte Kanten</translation>
    </message>
    <message>
        <source>Edges tried</source>
        <translation>Versuchte Kanten</translation>
    </message>
    <message>
        <source>Joins the corners of walls into a graph, once, ranks them, and adds shortcuts past the lower ones. A search only climbs, from both ends, and so finds a cheapest path among very few nodes.</source>
        <translation>Verbindet die Ecken der Wände einmalig zu einem Graphen, ordnet sie nach Rang und fügt Abkürzungen an den niedrigeren vorbei hinzu. Eine Suche steigt von beiden Enden nur auf und findet so unter sehr wenigen Knoten einen günstigsten Pfad.</translation>
    </message>
    <message>
        <source>Path before unpacking</source>
        <translation>Pfad vor dem Entpacken</translation>
    </message>
    <message>
        <source>Subgoal hierarchy</source>
        <translation>Teilziel-Hierarchie</translation>
    </message>
    <message>
        <source>Subgoals</source>
        <translation>Teilziele</translation>
    </message>
    <message>
        <source>The climbs meet, by the shortest path so far</source>
        <translation>Die Aufstiege treffen sich, auf dem bisher kürzesten Pfad</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>once: rank the corners, add shortcuts
if no wall is in the way: walk there
join start and goal to their corners
for each corner n reached, low to high:
  if the climbs meet at n: keep best
  if n cannot beat that: drop it
  from the start: expand n
    follow its taut edges upward
  from the goal: expand n
    follow its taut edges upward
unpack the best meeting&apos;s shortcuts
if they never met, there is no path</source>
        <translation>einmal: Ecken ordnen, abkürzen
wenn keine Wand stört: hingehen
Start und Ziel mit Ecken verbinden
für jede erreichte Ecke n, aufwärts:
  Treffen bei n: das beste merken
  kann n es nicht schlagen: verwerfen
  vom Start: n expandieren
    straffen Kanten aufwärts folgen
  vom Ziel: n expandieren
    straffen Kanten aufwärts folgen
Abkürzungen des besten entpacken
ohne Treffen gibt es keinen Pfad</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>no path was found, but there is one that costs {0}</source>
        <translation>es wurde kein Weg gefunden, aber es gibt einen, der {0} kostet</translation>
    </message>
    <message>
        <source>the path costs {0}, but the cheapest costs {1}</source>
        <translation>der Weg kostet {0}, der günstigste aber {1}</translation>
    </message>
    <message>
        <source>this cell is expanded again, but the algorithm declares that none is</source>
        <translation>diese Zelle wird erneut expandiert, obwohl der Algorithmus das ausschließt</translation>
    </message>
    <message>
        <source>g is {0}, but the way through its parents costs {1}</source>
        <translation>g ist {0}, aber der Weg über die Vorgänger kostet {1}</translation>
    </message>
    <message>
        <source>its parent should have been reached first, but {0} never was</source>
        <translation>ihr Vorgänger hätte zuerst erreicht werden müssen, aber {0} wurde nie erreicht</translation>
    </message>
    <message>
        <source>it should come from a cell that was reached, but has no such parent</source>
        <translation>sie sollte von einer erreichten Zelle stammen, hat aber keinen solchen Vorgänger</translation>
    </message>
    <message>
        <source>parents should lead to the start, but {0} descends from this cell</source>
        <translation>die Vorgänger sollten zum Start führen, aber {0} stammt von dieser Zelle ab</translation>
    </message>
    <message>
        <source>it should be one legal move from its parent, but there is none from {0} to {1}</source>
        <translation>sie sollte einen erlaubten Zug vom Vorgänger entfernt sein, aber von {0} nach {1} gibt es keinen</translation>
    </message>
    <message>
        <source>h falls from {0} to {1}, but it may fall by at most the step&apos;s cost of {2}</source>
        <translation>h fällt von {0} auf {1}, darf aber höchstens um die Schrittkosten {2} fallen</translation>
    </message>
    <message>
        <source>h is {0}, but the true cost from here is only {1}</source>
        <translation>h ist {0}, aber die wahren Kosten von hier sind nur {1}</translation>
    </message>
    <message>
        <source>this cell is expanded with {0} = {1}, but {2} is waiting with {3}</source>
        <translation>diese Zelle wird mit {0} = {1} expandiert, aber {2} wartet mit {3}</translation>
    </message>
    <message>
        <source>this cell is a wall, but the move is not marked as refused</source>
        <translation>diese Zelle ist eine Wand, aber der Zug ist nicht als abgelehnt markiert</translation>
    </message>
    <message>
        <source>the cell {0} is not within the map&apos;s {1} x {2} cells</source>
        <translation>die Zelle {0} liegt nicht in den {1} x {2} Zellen der Karte</translation>
    </message>
    <message>
        <source>Frontier size</source>
        <translation>Größe des Randes</translation>
    </message>
    <message>
        <source>Expansions</source>
        <translation>Expansionen</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>es ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>not the JSON that was expected: {0}</source>
        <translation>nicht das erwartete JSON: {0}</translation>
    </message>
    <message>
        <source>the name must end in one of {0}</source>
        <translation>der Name muss auf eines davon enden: {0}</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>{0} is not one of {1}</source>
        <translation>{0} ist keiner der Werte {1}</translation>
    </message>
    <message>
        <source>{0} is off the map, which is {1} x {2} cells</source>
        <translation>{0} liegt außerhalb der Karte mit {1} x {2} Zellen</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
    <message>
        <source>Iteration {0}</source>
        <translation>Iteration {0}</translation>
    </message>
    <message>
        <source>Cost {0}</source>
        <translation>Kosten {0}</translation>
    </message>
    <message>
        <source>Frontier {0}</source>
        <translation>Rand {0}</translation>
    </message>
    <message>
        <source>a picture shows from 1 to {0} runs, in at most {1} panes</source>
        <translation>ein Bild zeigt 1 bis {0} Läufe in höchstens {1} Feldern</translation>
    </message>
    <message>
        <source>there is no iteration {0}; the last is {1}</source>
        <translation>es gibt keine Iteration {0}; die letzte ist {1}</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <translation>kann nicht geschrieben werden: {0}</translation>
    </message>
    <message>
        <source>that would be {0} frames, and the limit is {1}; choose a length or a step</source>
        <translation>das wären {0} Bilder, die Grenze liegt bei {1}; wählen Sie eine Länge oder Schrittweite</translation>
    </message>
    <message>
        <source>{0} must be a number from {1} to {2}, but is {3}</source>
        <translation>{0} muss eine Zahl von {1} bis {2} sein, ist aber {3}</translation>
    </message>
    <message>
        <source>{0} is not a number</source>
        <translation>{0} ist keine Zahl</translation>
    </message>
    <message>
        <source>this row has {0} cells, but the header gives {1}</source>
        <translation>diese Zeile hat {0} Zellen, der Kopf nennt aber {1}</translation>
    </message>
    <message>
        <source>the grid has {0} values, but the header gives {1}</source>
        <translation>das Gitter hat {0} Werte, der Kopf nennt aber {1}</translation>
    </message>
    <message>
        <source>this is not a Pathscope project</source>
        <translation>das ist kein Pathscope-Projekt</translation>
    </message>
    <message>
        <source>this project has format version {0}, from a newer Pathscope; this one reads version {1}</source>
        <translation>dieses Projekt hat die Formatversion {0} aus einem neueren Pathscope; dieses liest Version {1}</translation>
    </message>
    <message>
        <source>the project is damaged or truncated: its checksum does not match</source>
        <translation>das Projekt ist beschädigt oder abgeschnitten: Die Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>the project is damaged: {0}</source>
        <translation>das Projekt ist beschädigt: {0}</translation>
    </message>
    <message>
        <source>the data ends early</source>
        <translation>die Daten enden zu früh</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>heightScaleFactor must be more than 0</source>
        <translation>heightScaleFactor muss größer als 0 sein</translation>
    </message>
    <message>
        <source>{0} bytes are not a square of two-byte cells</source>
        <translation>{0} Bytes sind kein Quadrat aus Zwei-Byte-Zellen</translation>
    </message>
    <message>
        <source>the cell {0} has class {1}, but only {2} classes have a cost</source>
        <translation>die Zelle {0} hat die Klasse {1}, aber nur {2} Klassen haben Kosten</translation>
    </message>
    <message>
        <source>the bounds enclose no area</source>
        <translation>die Grenzen umschließen keine Fläche</translation>
    </message>
    <message>
        <source>Dimdal&apos;s files hold only square terrain, and this map is {0} x {1}</source>
        <translation>Dimdal-Dateien fassen nur quadratisches Gelände, diese Karte ist {0} x {1}</translation>
    </message>
    <message>
        <source>Dimdal&apos;s files hold 16 classes of ground, and this profile has {0}</source>
        <translation>Dimdal-Dateien fassen 16 Bodenklassen, dieses Profil hat {0}</translation>
    </message>
    <message>
        <source>walls and cells with no data need a class of ground that cannot be crossed</source>
        <translation>Wände und Zellen ohne Daten brauchen eine unpassierbare Bodenklasse</translation>
    </message>
    <message>
        <source>{0} is not a cell; write it as X,Y</source>
        <translation>{0} ist keine Zelle; schreiben Sie X,Y</translation>
    </message>
    <message>
        <source>{0} is not a kind of event</source>
        <translation>{0} ist keine Ereignisart</translation>
    </message>
    <message>
        <source>{0} is not a cost</source>
        <translation>{0} ist keine Kostenangabe</translation>
    </message>
    <message>
        <source>{0} is not a trait</source>
        <translation>{0} ist keine Eigenschaft</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {0} MB</source>
        <translation>die Datei überschreitet die Grenze von {0} MB</translation>
    </message>
    <message>
        <source>expected &apos;rows:N cols:M&apos;, but found {0}</source>
        <translation>erwartet wurde &apos;rows:N cols:M&apos;, gefunden {0}</translation>
    </message>
    <message>
        <source>unknown symbol {0} in column {1}; the symbols are {2}</source>
        <translation>unbekanntes Zeichen {0} in Spalte {1}; erlaubt sind {2}</translation>
    </message>
    <message>
        <source>lines of the wrong length that were skipped: {0}</source>
        <translation>übersprungene Zeilen falscher Länge: {0}</translation>
    </message>
    <message>
        <source>the solution ends before it reaches the goal</source>
        <translation>die Lösung endet, bevor sie das Ziel erreicht</translation>
    </message>
    <message>
        <source>no line has the {0} cells that the header gives</source>
        <translation>keine Zeile hat die {0} Zellen, die der Kopf nennt</translation>
    </message>
    <message>
        <source>a grid for each iteration would take {0:.0f} GB; save a project instead</source>
        <translation>ein Gitter je Iteration bräuchte {0:.0f} GB; speichern Sie stattdessen ein Projekt</translation>
    </message>
    <message>
        <source>this line is longer than {0} characters</source>
        <translation>diese Zeile ist länger als {0} Zeichen</translation>
    </message>
    <message>
        <source>a second {0}, but a maze has one start and one goal</source>
        <translation>ein zweites {0}, aber ein Labyrinth hat einen Start und ein Ziel</translation>
    </message>
    <message>
        <source>this row has {0} cells, but the rows above have {1}</source>
        <translation>diese Zeile hat {0} Zellen, die darüber aber {1}</translation>
    </message>
    <message>
        <source>expected &apos;height N&apos;, &apos;width N&apos; and then &apos;map&apos;, but found {0}</source>
        <translation>erwartet wurden &apos;height N&apos;, &apos;width N&apos; und dann &apos;map&apos;, gefunden {0}</translation>
    </message>
    <message>
        <source>the file ends before the line &apos;map&apos;</source>
        <translation>die Datei endet vor der Zeile &apos;map&apos;</translation>
    </message>
    <message>
        <source>a row has 9 fields, but this one has {0}</source>
        <translation>eine Zeile hat 9 Felder, diese aber {0}</translation>
    </message>
    <message>
        <source>{0} is not a whole number</source>
        <translation>{0} ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>there are more rows than the {0} that the header gives</source>
        <translation>es gibt mehr Zeilen als die {0}, die der Kopf nennt</translation>
    </message>
    <message>
        <source>the map ends after {0} rows, but the header gives {1}</source>
        <translation>die Karte endet nach {0} Zeilen, der Kopf nennt aber {1}</translation>
    </message>
    <message>
        <source>the scenario has no rows</source>
        <translation>das Szenario hat keine Zeilen</translation>
    </message>
    <message>
        <source>this is no Posthoc trace: it has no list called &apos;events&apos; or &apos;eventList&apos;</source>
        <translation>das ist kein Posthoc-Trace: Eine Liste namens &apos;events&apos; oder &apos;eventList&apos; fehlt</translation>
    </message>
    <message>
        <source>an event must be a set of fields</source>
        <translation>ein Ereignis muss aus Feldern bestehen</translation>
    </message>
    <message>
        <source>the trace needs {0} x {1} cells, but the map has {2} x {3}</source>
        <translation>der Trace braucht {0} x {1} Zellen, die Karte hat aber {2} x {3}</translation>
    </message>
    <message>
        <source>the trace ends before it reaches the goal</source>
        <translation>der Trace endet, bevor er das Ziel erreicht</translation>
    </message>
    <message>
        <source>it was saved while it ran</source>
        <translation>er wurde gespeichert, während er lief</translation>
    </message>
    <message>
        <source>a saved path leaves its map</source>
        <translation>ein gespeicherter Weg verlässt seine Karte</translation>
    </message>
    <message>
        <source>a project holds at most {0} runs</source>
        <translation>ein Projekt fasst höchstens {0} Läufe</translation>
    </message>
    <message>
        <source>none of the features lies on the map</source>
        <translation>keines der Objekte liegt auf der Karte</translation>
    </message>
    <message>
        <source>the map has no coordinate system, so it has no longitudes and latitudes</source>
        <translation>die Karte hat kein Koordinatensystem und daher keine Längen- und Breitengrade</translation>
    </message>
    <message>
        <source>the coordinate systems cannot be converted into each other</source>
        <translation>die Koordinatensysteme lassen sich nicht ineinander umrechnen</translation>
    </message>
    <message>
        <source>without coordinates, the raster must be {0} x {1} cells like the map</source>
        <translation>ohne Koordinaten muss das Raster wie die Karte {0} x {1} Zellen haben</translation>
    </message>
    <message>
        <source>the raster does not overlap the map</source>
        <translation>das Raster überlappt die Karte nicht</translation>
    </message>
    <message>
        <source>the cell size must be more than 0</source>
        <translation>die Zellgröße muss größer als 0 sein</translation>
    </message>
    <message>
        <source>there is no coordinate system, and the cells are so small that they were taken for degrees</source>
        <translation>es gibt kein Koordinatensystem, und die Zellen sind so klein, dass sie als Grad gelesen wurden</translation>
    </message>
    <message>
        <source>the heights have no unit, and were taken to be in that of the coordinates</source>
        <translation>die Höhen haben keine Einheit und wurden in der Einheit der Koordinaten gelesen</translation>
    </message>
    <message>
        <source>this is a colour picture, but a raster must be grey or have one band</source>
        <translation>das ist ein Farbbild, aber ein Raster muss grau sein oder ein Band haben</translation>
    </message>
    <message>
        <source>every cell is marked as no-data</source>
        <translation>jede Zelle ist als datenlos markiert</translation>
    </message>
    <message>
        <source>a path was returned, but there is no goal</source>
        <translation>ein Weg wurde geliefert, aber es gibt kein Ziel</translation>
    </message>
    <message>
        <source>the path begins at {0}, but the start is {1}</source>
        <translation>der Weg beginnt bei {0}, der Start ist aber {1}</translation>
    </message>
    <message>
        <source>the path ends at {0}, but the goal is {1}</source>
        <translation>der Weg endet bei {0}, das Ziel ist aber {1}</translation>
    </message>
    <message>
        <source>the path goes from {0} to {1}, which is not a legal move</source>
        <translation>der Weg führt von {0} nach {1}, was kein erlaubter Zug ist</translation>
    </message>
    <message>
        <source>the path is far longer than the map has cells</source>
        <translation>der Weg ist weit länger, als die Karte Zellen hat</translation>
    </message>
    <message>
        <source>A perfect maze of long, winding corridors.</source>
        <translation>Ein perfektes Labyrinth mit langen, gewundenen Gängen.</translation>
    </message>
    <message>
        <source>A perfect maze with many short dead ends.</source>
        <translation>Ein perfektes Labyrinth mit vielen kurzen Sackgassen.</translation>
    </message>
    <message>
        <source>A perfect maze grown everywhere at once.</source>
        <translation>Ein perfektes Labyrinth, das überall zugleich wächst.</translation>
    </message>
    <message>
        <source>A perfect maze, with every one equally likely.</source>
        <translation>Ein perfektes Labyrinth; jedes ist gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>A perfect maze of long, straight walls.</source>
        <translation>Ein perfektes Labyrinth aus langen, geraden Wänden.</translation>
    </message>
    <message>
        <source>Rooms that each open to two neighbours, with loops.</source>
        <translation>Räume, die sich zu je zwei Nachbarn öffnen, mit Schleifen.</translation>
    </message>
    <message>
        <source>Walls grown in crosses, with an opening in each arm.</source>
        <translation>Kreuzförmig gewachsene Wände mit einer Öffnung je Arm.</translation>
    </message>
    <message>
        <source>Walls scattered at random.</source>
        <translation>Zufällig verstreute Wände.</translation>
    </message>
    <message>
        <source>One spiral corridor.</source>
        <translation>Ein spiralförmiger Gang.</translation>
    </message>
    <message>
        <source>Alternating cells, for showing a flood.</source>
        <translation>Abwechselnde Zellen, um das Fluten zu zeigen.</translation>
    </message>
    <message>
        <source>Rounded caves.</source>
        <translation>Rundliche Höhlen.</translation>
    </message>
    <message>
        <source>Rooms joined by corridors.</source>
        <translation>Durch Gänge verbundene Räume.</translation>
    </message>
    <message>
        <source>Hills, lakes, woods and roads.</source>
        <translation>Hügel, Seen, Wälder und Straßen.</translation>
    </message>
    <message>
        <source>a generated map needs at least 3 cells a side</source>
        <translation>eine generierte Karte braucht mindestens 3 Zellen je Seite</translation>
    </message>
    <message>
        <source>{0} is not one of the keys {1}</source>
        <translation>{0} ist keiner der Schlüssel {1}</translation>
    </message>
    <message>
        <source>the classes of road are small, medium and large</source>
        <translation>die Straßenklassen heißen small, medium und large</translation>
    </message>
    <message>
        <source>the size is {0} x {1} cells, but each side must be from 1 to {2}</source>
        <translation>die Größe ist {0} x {1} Zellen, aber jede Seite muss zwischen 1 und {2} liegen</translation>
    </message>
    <message>
        <source>the start {0}</source>
        <translation>der Start {0}</translation>
    </message>
    <message>
        <source>the goal {0}</source>
        <translation>das Ziel {0}</translation>
    </message>
    <message>
        <source>{0} is on a wall</source>
        <translation>{0} liegt auf einer Wand</translation>
    </message>
    <message>
        <source>{0} is on a cell with no data</source>
        <translation>{0} liegt auf einer Zelle ohne Daten</translation>
    </message>
    <message>
        <source>{0} is on {1}, which cannot be crossed</source>
        <translation>{0} liegt auf {1}, was unpassierbar ist</translation>
    </message>
    <message>
        <source>there is no start</source>
        <translation>es gibt keinen Start</translation>
    </message>
    <message>
        <source>the cell {0} is off the map</source>
        <translation>die Zelle {0} liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>a profile needs from 1 to {0} classes of ground</source>
        <translation>ein Profil braucht 1 bis {0} Bodenklassen</translation>
    </message>
    <message>
        <source>{0} has the negative value {1}, but it must be 0 or more</source>
        <translation>{0} hat den negativen Wert {1}, muss aber mindestens 0 sein</translation>
    </message>
    <message>
        <source>the costs of climbing and of exposure must be finite</source>
        <translation>die Kosten für Anstieg und Sichtbarkeit müssen endlich sein</translation>
    </message>
    <message>
        <source>{0} does not set a parameter of {1}; write NAME=VALUE, with a name from: {2}</source>
        <translation>{0} setzt keinen Parameter von {1}; schreiben Sie NAME=WERT mit einem dieser Namen: {2}</translation>
    </message>
    <message>
        <source>{0} needs uniform costs, and this map has weights, terrain or water</source>
        <translation>{0} braucht einheitliche Kosten, diese Karte hat aber Gewichte, Gelände oder Wasser</translation>
    </message>
    <message>
        <source>{0} does not support 8 moves</source>
        <translation>{0} unterstützt keine 8 Züge</translation>
    </message>
    <message>
        <source>{0} does not support cutting corners</source>
        <translation>{0} unterstützt keine Züge über Ecken</translation>
    </message>
    <message>
        <source>{0} needs a goal</source>
        <translation>{0} braucht ein Ziel</translation>
    </message>
    <message>
        <source>the command is empty</source>
        <translation>der Befehl ist leer</translation>
    </message>
    <message>
        <source>the map {0} is not beside the scenario</source>
        <translation>die Karte {0} liegt nicht neben dem Szenario</translation>
    </message>
    <message>
        <source>hardly any two cells of the map are connected</source>
        <translation>kaum zwei Zellen der Karte sind verbunden</translation>
    </message>
    <message>
        <source>the row is for a map of {0} x {1} cells, but its map has {2} x {3}</source>
        <translation>die Zeile gilt für eine Karte mit {0} x {1} Zellen, ihre Karte hat aber {2} x {3}</translation>
    </message>
    <message>
        <source>random queries need a map</source>
        <translation>zufällige Anfragen brauchen eine Karte</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Suboptimal</source>
        <translation>Suboptimal</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>it was built for ABI version {0}, but this Pathscope has version {1}; rebuild it</source>
        <translation>es wurde für ABI-Version {0} gebaut, dieses Pathscope hat aber Version {1}; bauen Sie es neu</translation>
    </message>
    <message>
        <source>no algorithm is called {0}; &apos;pathscope algorithms&apos; lists them</source>
        <translation>kein Algorithmus heißt {0}; &apos;pathscope algorithms&apos; listet sie auf</translation>
    </message>
    <message>
        <source>the plugin cannot be loaded: {0}</source>
        <translation>das Plugin kann nicht geladen werden: {0}</translation>
    </message>
    <message>
        <source>{0} already has the id {1}</source>
        <translation>{0} hat bereits die Kennung {1}</translation>
    </message>
    <message>
        <source>the folder is not empty</source>
        <translation>der Ordner ist nicht leer</translation>
    </message>
    <message>
        <source>memInit names {0}, which is not a file within this folder</source>
        <translation>memInit nennt {0}, was keine Datei in diesem Ordner ist</translation>
    </message>
    <message>
        <source>no config.json names this file, so every class of ground costs 1</source>
        <translation>keine config.json nennt diese Datei, daher kostet jede Bodenklasse 1</translation>
    </message>
    <message>
        <source>this file is for benchmarks, and holds no map</source>
        <translation>diese Datei ist für Benchmarks und enthält keine Karte</translation>
    </message>
    <message>
        <source>this file holds features, which need a terrain to be added to</source>
        <translation>diese Datei enthält Objekte, die zu einem Gelände hinzugefügt werden müssen</translation>
    </message>
    <message>
        <source>this is a program or a plugin, and holds no map</source>
        <translation>das ist ein Programm oder Plugin und enthält keine Karte</translation>
    </message>
    <message>
        <source>line {0} of its output: {1}</source>
        <translation>Zeile {0} seiner Ausgabe: {1}</translation>
    </message>
    <message>
        <source>the solved line marks no path from the start to the goal</source>
        <translation>die gelöste Zeile markiert keinen Weg vom Start zum Ziel</translation>
    </message>
    <message>
        <source>it printed nothing</source>
        <translation>es hat nichts ausgegeben</translation>
    </message>
    <message>
        <source>there is no route to write</source>
        <translation>es gibt keine Route zum Schreiben</translation>
    </message>
    <message>
        <source>this map has no heights</source>
        <translation>diese Karte hat keine Höhen</translation>
    </message>
    <message>
        <source>it overwrote the runner&apos;s own data</source>
        <translation>es hat die Daten des Runners überschrieben</translation>
    </message>
    <message>
        <source>it failed: {0}</source>
        <translation>es ist gescheitert: {0}</translation>
    </message>
    <message>
        <source>this format holds a run, and there is none</source>
        <translation>dieses Format enthält einen Lauf, und es gibt keinen</translation>
    </message>
    <message>
        <source>the weights</source>
        <translation>die Gewichte</translation>
    </message>
    <message>
        <source>the water</source>
        <translation>das Wasser</translation>
    </message>
    <message>
        <source>the cost raster</source>
        <translation>das Kostenraster</translation>
    </message>
    <message>
        <source>the cell size</source>
        <translation>die Zellgröße</translation>
    </message>
    <message>
        <source>{0} ignores costs: it counts steps</source>
        <translation>{0} ignoriert Kosten: Es zählt Schritte</translation>
    </message>
    <message>
        <source>{0}, after event {1} ({2} at {3})</source>
        <translation>{0}, nach Ereignis {1} ({2} bei {3})</translation>
    </message>
    <message>
        <source>the height scale must be 0 or more</source>
        <translation>der Höhenmaßstab muss mindestens 0 sein</translation>
    </message>
    <message>
        <source>this map is no terrain, so the options for terrain do not apply</source>
        <translation>diese Karte ist kein Gelände, daher gelten die Geländeoptionen nicht</translation>
    </message>
    <message>
        <source>longitude {0}, latitude {1} is off the map</source>
        <translation>Länge {0}, Breite {1} liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>{0} while preparing</source>
        <translation>{0}, während der Vorbereitung</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>es wurde angehalten</translation>
    </message>
    <message>
        <source>it passed the time limit of {0} s</source>
        <translation>es hat das Zeitlimit von {0} s überschritten</translation>
    </message>
    <message>
        <source>it passed the memory limit of {0} MB</source>
        <translation>es hat das Speicherlimit von {0} MB überschritten</translation>
    </message>
    <message>
        <source>it crashed with {0}</source>
        <translation>es ist mit {0} abgestürzt</translation>
    </message>
    <message>
        <source>it exited with status {0}</source>
        <translation>es endete mit Status {0}</translation>
    </message>
    <message>
        <source>it does not export {0}()</source>
        <translation>es exportiert {0}() nicht</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Only {0}</source>
        <translation>Nur {0}</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Backward frontier</source>
        <translation>Rückwärtsrand</translation>
    </message>
    <message>
        <source>Path so far</source>
        <translation>Bisheriger Weg</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Refused move</source>
        <translation>Abgelehnter Zug</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Keine Heatmap</translation>
    </message>
    <message>
        <source>Cost so far, g</source>
        <translation>Bisherige Kosten, g</translation>
    </message>
    <message>
        <source>Estimate, h</source>
        <translation>Schätzung, h</translation>
    </message>
    <message>
        <source>Total, f</source>
        <translation>Summe, f</translation>
    </message>
    <message>
        <source>Expansion order</source>
        <translation>Expansionsreihenfolge</translation>
    </message>
    <message>
        <source>Times expanded</source>
        <translation>Anzahl der Expansionen</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Höhenlinien</translation>
    </message>
    <message>
        <source>Land cover</source>
        <translation>Bodenbedeckung</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>In Sicht</translation>
    </message>
    <message>
        <source>Too steep</source>
        <translation>Zu steil</translation>
    </message>
    <message>
        <source>Plugin layers</source>
        <translation>Plugin-Ebenen</translation>
    </message>
    <message>
        <source>expand</source>
        <translation>expandieren</translation>
    </message>
    <message>
        <source>generate</source>
        <translation>erzeugen</translation>
    </message>
    <message>
        <source>expand backward</source>
        <translation>rückwärts expandieren</translation>
    </message>
    <message>
        <source>generate backward</source>
        <translation>rückwärts erzeugen</translation>
    </message>
    <message>
        <source>step on</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>refused move</source>
        <translation>abgelehnter Zug</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>Neubeginn</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>paint</source>
        <translation>malen</translation>
    </message>
    <message>
        <source>visit</source>
        <translation>besuchen</translation>
    </message>
    <message>
        <source>change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>unknown event</source>
        <translation>unbekanntes Ereignis</translation>
    </message>
    <message>
        <source>the limit of {0} million events was reached</source>
        <translation>die Grenze von {0} Millionen Ereignissen ist erreicht</translation>
    </message>
    <message>
        <source>no more events can be recorded: {0}</source>
        <translation>weitere Ereignisse können nicht aufgezeichnet werden: {0}</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Geflutet</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Abgestürzt</translation>
    </message>
    <message>
        <source>Invalid path</source>
        <translation>Ungültiger Weg</translation>
    </message>
    <message>
        <source>the video cannot be encoded: {0}</source>
        <translation>das Video kann nicht kodiert werden: {0}</translation>
    </message>
    <message>
        <source>{0} is not a class of the base profile; a new class needs a colour, tags or codes</source>
        <translation>{0} ist keine Klasse des Basisprofils; eine neue Klasse braucht colour, tags oder codes</translation>
    </message>
    <message>
        <source>it has changed since it was opened, so the rest of its runs cannot be read</source>
        <translation>sie wurde seit dem Öffnen geändert, daher lässt sich der Rest ihrer Läufe nicht lesen</translation>
    </message>
    <message>
        <source>the program {0} has not been added</source>
        <translation>das Programm {0} wurde nicht hinzugefügt</translation>
    </message>
    <message>
        <source>the plugin {0} is not installed</source>
        <translation>das Plugin {0} ist nicht installiert</translation>
    </message>
    <message>
        <source>this would destroy the input {0}; choose another name</source>
        <translation>das würde die Eingabe {0} zerstören; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>this is the same file as the output {0}; choose another name</source>
        <translation>das ist dieselbe Datei wie die Ausgabe {0}; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>there is no folder {0}</source>
        <translation>es gibt keinen Ordner {0}</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>den Start</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>the rule of {0} moves</source>
        <translation>die Regel der {0} Richtungen</translation>
    </message>
    <message>
        <source>the rule on cutting corners</source>
        <translation>die Regel zum Schneiden von Ecken</translation>
    </message>
    <message>
        <source>the observers</source>
        <translation>die Beobachter</translation>
    </message>
    <message>
        <source>the terrain, with its heights, costs and coordinates</source>
        <translation>das Gelände mit Höhen, Kosten und Koordinaten</translation>
    </message>
    <message>
        <source>the walls</source>
        <translation>die Wände</translation>
    </message>
    <message>
        <source>which cells are swamp or trees</source>
        <translation>welche Zellen Sumpf oder Bäume sind</translation>
    </message>
    <message>
        <source>the exact heights</source>
        <translation>die genauen Höhen</translation>
    </message>
    <message>
        <source>the land cover and roads under walls and no-data</source>
        <translation>Bodenbedeckung und Straßen unter Wänden und Datenlücken</translation>
    </message>
    <message>
        <source>the coordinates</source>
        <translation>die Koordinaten</translation>
    </message>
    <message>
        <source>the cost of climbing</source>
        <translation>die Kosten des Steigens</translation>
    </message>
    <message>
        <source>the cost of exposure</source>
        <translation>die Kosten des Gesehenwerdens</translation>
    </message>
    <message>
        <source>the limits on slopes</source>
        <translation>die Grenzen für Steigungen</translation>
    </message>
    <message>
        <source>the profile&apos;s names, colours and tags</source>
        <translation>Namen, Farben und Tags des Profils</translation>
    </message>
    <message>
        <source>accumulated cost is counted from the start, and there is none</source>
        <translation>kumulierte Kosten zählen ab dem Start, und es gibt keinen</translation>
    </message>
    <message>
        <source>this describes the raster that was replaced, but cannot be removed: {0}</source>
        <translation>dies beschreibt das ersetzte Raster, lässt sich aber nicht entfernen: {0}</translation>
    </message>
    <message>
        <source>{0} should be a cost, but is not a number</source>
        <translation>{0} sollte ein Kostenwert sein, ist aber keine Zahl</translation>
    </message>
    <message>
        <source>the solved line marks no path of 4 moves, so its path is not checked</source>
        <translation>die gelöste Zeile markiert keinen Pfad mit 4 Richtungen, daher wird ihr Pfad nicht geprüft</translation>
    </message>
    <message>
        <source>this trace was made on another map, or with other options for its terrain</source>
        <translation>diese Aufzeichnung entstand auf einer anderen Karte oder mit anderen Optionen für ihr Gelände</translation>
    </message>
    <message>
        <source>its rows do not say which map they were made on, so they can be opened and joined, but not resumed</source>
        <translation>ihre Zeilen nennen ihre Karte nicht; sie lassen sich öffnen und zusammenführen, aber nicht fortsetzen</translation>
    </message>
    <message>
        <source>its row {0} of {1} was made on another map, under other rules, or for a query that is not asked now</source>
        <translation>ihre Zeile {0} von {1} entstand auf einer anderen Karte, unter anderen Regeln oder für eine Anfrage, die jetzt nicht gestellt wird</translation>
    </message>
    <message>
        <source>the files of {0} changed while the benchmark ran</source>
        <translation>die Dateien von {0} haben sich während des Benchmarks geändert</translation>
    </message>
    <message>
        <source>{0}.json cannot be read, so nothing says whether its rows are complete</source>
        <translation>{0}.json ist nicht lesbar, daher ist unbekannt, ob die Zeilen vollständig sind</translation>
    </message>
    <message>
        <source>random queries</source>
        <translation>Zufallsanfragen</translation>
    </message>
    <message>
        <source>{0} on {1}: shard {2} of {3} is incomplete, with {4} of its {5} rows</source>
        <translation>{0} auf {1}: Teil {2} von {3} ist unvollständig, mit {4} von {5} Zeilen</translation>
    </message>
    <message>
        <source>{0} on {1}: missing shard {2} of {3}</source>
        <translation>{0} auf {1}: Teil {2} von {3} fehlt</translation>
    </message>
    <message>
        <source>the map, the rules or the query of this row have changed since it was run</source>
        <translation>Karte, Regeln oder Anfrage dieser Zeile haben sich seit ihrem Lauf geändert</translation>
    </message>
    <message>
        <source>the options for terrain need the map under this trace</source>
        <translation>die Optionen für Gelände brauchen die Karte zu dieser Aufzeichnung</translation>
    </message>
    <message>
        <source>{0} has a map of its own, so {1} is not used</source>
        <translation>{0} hat eine eigene Karte, daher wird {1} nicht verwendet</translation>
    </message>
    <message>
        <source>this is another maze: it has {0} at {1}, but the maze given has {2}</source>
        <translation>dies ist ein anderes Labyrinth: es hat {0} bei {1}, das übergebene aber {2}</translation>
    </message>
    <message>
        <source>it cannot be started: {0}</source>
        <translation>es lässt sich nicht starten: {0}</translation>
    </message>
    <message>
        <source>this format is only read</source>
        <translation>dieses Format wird nur gelesen</translation>
    </message>
    <message>
        <source>Dimdal terrain</source>
        <translation>Dimdal-Gelände</translation>
    </message>
    <message>
        <source>Accumulated cost as GeoTIFF</source>
        <translation>Kumulierte Kosten als GeoTIFF</translation>
    </message>
    <message>
        <source>Heights as GeoTIFF</source>
        <translation>Höhen als GeoTIFF</translation>
    </message>
    <message>
        <source>Cost of the ground as GeoTIFF</source>
        <translation>Bodenkosten als GeoTIFF</translation>
    </message>
    <message>
        <source>Text maze</source>
        <translation>Textlabyrinth</translation>
    </message>
    <message>
        <source>Fornax solution</source>
        <translation>Fornax-Lösung</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving-AI-Karte</translation>
    </message>
    <message>
        <source>Moving AI scenario</source>
        <translation>Moving-AI-Szenario</translation>
    </message>
    <message>
        <source>Benchmark results</source>
        <translation>Benchmark-Ergebnisse</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Posthoc trace as YAML</source>
        <translation>Posthoc-Aufzeichnung als YAML</translation>
    </message>
    <message>
        <source>Posthoc trace as JSON</source>
        <translation>Posthoc-Aufzeichnung als JSON</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Esri ASCII grid</source>
        <translation>Esri-ASCII-Raster</translation>
    </message>
    <message>
        <source>Route as CSV</source>
        <translation>Route als CSV</translation>
    </message>
    <message>
        <source>Route as GeoJSON</source>
        <translation>Route als GeoJSON</translation>
    </message>
    <message>
        <source>{0}. Only part of the file is open, so Save asks for another name</source>
        <translation>{0}. Die Datei ist nur teilweise geöffnet, daher fragt „Speichern“ nach einem anderen Namen</translation>
    </message>
    <message>
        <source>not valid YAML: {0}</source>
        <translation>kein gültiges YAML: {0}</translation>
    </message>
    <message>
        <source>{0} has {1} values, but needs {2}</source>
        <translation>{0} hat {1} Werte, braucht aber {2}</translation>
    </message>
    <message>
        <source>a ROS map needs the key {0}</source>
        <translation>eine ROS-Karte braucht den Schlüssel {0}</translation>
    </message>
    <message>
        <source>a robot&apos;s radius and unknown cells are for ROS maps</source>
        <translation>Roboterradius und unbekannte Zellen gelten für ROS-Karten</translation>
    </message>
    <message>
        <source>it is no raster or picture, so what its values are is not in question</source>
        <translation>dies ist weder Raster noch Bild, daher steht die Bedeutung der Werte fest</translation>
    </message>
    <message>
        <source>pixels per cell are for a picture that is read as walls</source>
        <translation>Pixel pro Zelle gelten für ein Bild, das als Wände gelesen wird</translation>
    </message>
    <message>
        <source>values from {0} up were taken for walls</source>
        <translation>Werte ab {0} wurden als Wände gelesen</translation>
    </message>
    <message>
        <source>values below {0} were taken for walls</source>
        <translation>Werte unter {0} wurden als Wände gelesen</translation>
    </message>
    <message>
        <source>it looks like a drawing, so its dark pixels were taken for walls</source>
        <translation>es sieht wie eine Zeichnung aus, daher wurden dunkle Pixel als Wände gelesen</translation>
    </message>
    <message>
        <source>it has many greys, which were taken for heights</source>
        <translation>es hat viele Grautöne, die als Höhen gelesen wurden</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>ROS map</source>
        <translation>ROS-Karte</translation>
    </message>
    <message>
        <source>its picture, {0}, is not in its folder</source>
        <translation>das zugehörige Bild {0} liegt nicht im selben Ordner</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, PGM, BMP or GIF picture</source>
        <translation>dies ist kein PNG-, JPEG-, PGM-, BMP- oder GIF-Bild</translation>
    </message>
    <message>
        <source>its pixels end early, or do not follow its format</source>
        <translation>die Pixel enden zu früh oder entsprechen nicht dem Format</translation>
    </message>
    <message>
        <source>unknown cells, which count as blocked: {0}</source>
        <translation>unbekannte Zellen, die als gesperrt gelten: {0}</translation>
    </message>
    <message>
        <source>a ROS map has square cells, and these are {0:.4g} by {1:.4g} m</source>
        <translation>eine ROS-Karte hat quadratische Zellen, diese messen {0:.4g} mal {1:.4g} m</translation>
    </message>
    <message>
        <source>the green mark was taken for the start, and the red one for the goal</source>
        <translation>die grüne Marke wurde als Start gelesen, die rote als Ziel</translation>
    </message>
    <message>
        <source>the two openings in the outer wall were taken for the start and the goal</source>
        <translation>die beiden Öffnungen der Außenwand wurden als Start und Ziel gelesen</translation>
    </message>
    <message>
        <source>inside its margin, it has a lattice of {0} x {1} cells</source>
        <translation>innerhalb des Randes liegt ein Gitter aus {0} x {1} Zellen</translation>
    </message>
    <message>
        <source>it has no regular lattice, so each pixel is a cell</source>
        <translation>es hat kein regelmäßiges Gitter, daher ist jedes Pixel eine Zelle</translation>
    </message>
    <message>
        <source>the earlier results in {0} are replaced; until this benchmark succeeds, they are kept as {1}</source>
        <translation>die früheren Ergebnisse in {0} werden ersetzt; bis dieser Benchmark gelingt, bleiben sie als {1} erhalten</translation>
    </message>
    <message>
        <source>the scenarios&apos; maps are taken from {0}</source>
        <translation>die Karten der Szenarien stammen aus {0}</translation>
    </message>
    <message>
        <source>bad rows of scenarios that were skipped: {0}. The first is {1}</source>
        <translation>übersprungene fehlerhafte Szenariozeilen: {0}. Die erste ist {1}</translation>
    </message>
    <message>
        <source>more searches at once ({0}) than usable cores ({1}) make the times too long</source>
        <translation>mehr gleichzeitige Suchen ({0}) als nutzbare Kerne ({1}) machen die Zeiten zu lang</translation>
    </message>
    <message>
        <source>infinite (no path)</source>
        <translation>unendlich (kein Weg)</translation>
    </message>
    <message>
        <source>the header has no column {0}</source>
        <translation>die Kopfzeile hat keine Spalte {0}</translation>
    </message>
    <message>
        <source>the row ends before the column {0}</source>
        <translation>die Zeile endet vor der Spalte {0}</translation>
    </message>
    <message>
        <source>{0} is no value for the column {1}</source>
        <translation>{0} ist kein Wert für die Spalte {1}</translation>
    </message>
    <message>
        <source>no line names the columns of benchmark results, which are {0}</source>
        <translation>keine Zeile nennt die Spalten von Benchmark-Ergebnissen, nämlich {0}</translation>
    </message>
    <message>
        <source>the earlier results in {0} were replaced</source>
        <translation>die früheren Ergebnisse in {0} wurden ersetzt</translation>
    </message>
    <message>
        <source>Dimdal&apos;s files hold only terrain, and this map has no heights</source>
        <translation>Dimdals Dateien enthalten nur Gelände, und diese Karte hat keine Höhen</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer; &apos;git lfs pull&apos; fetches the file itself</source>
        <translation>dies ist ein Git-LFS-Zeiger; &apos;git lfs pull&apos; holt die Datei selbst</translation>
    </message>
    <message>
        <source>this is a web page; download the raw file, not the page about it</source>
        <translation>dies ist eine Webseite; laden Sie die Rohdatei herunter, nicht die Seite darüber</translation>
    </message>
    <message>
        <source>this is a PDF document; save its maze as text or as a picture</source>
        <translation>dies ist ein PDF-Dokument; speichern Sie sein Labyrinth als Text oder als Bild</translation>
    </message>
    <message>
        <source>this is a word processor&apos;s or a spreadsheet&apos;s document; save it as plain text or CSV</source>
        <translation>dies ist ein Dokument einer Textverarbeitung oder Tabellenkalkulation; speichern Sie es als reinen Text oder CSV</translation>
    </message>
    <message>
        <source>this file is packed with {0}; unpack it, and open what it holds</source>
        <translation>diese Datei ist mit {0} gepackt; entpacken Sie sie und öffnen Sie den Inhalt</translation>
    </message>
    <message>
        <source>this is XML of a kind that Pathscope does not read</source>
        <translation>dies ist XML einer Art, die Pathscope nicht liest</translation>
    </message>
    <message>
        <source>this file begins with nothing but zeros, as an unfinished copy does</source>
        <translation>diese Datei beginnt mit lauter Nullen, wie eine unfertige Kopie</translation>
    </message>
    <message>
        <source>this is a link to a file that is not there</source>
        <translation>dies ist ein Link auf eine Datei, die es nicht gibt</translation>
    </message>
    <message>
        <source>this is a folder; choose a file in it</source>
        <translation>dies ist ein Ordner; wählen Sie eine Datei darin</translation>
    </message>
    <message>
        <source>this is a pipe or a device; save its contents as a file first</source>
        <translation>dies ist eine Pipe oder ein Gerät; speichern Sie den Inhalt zuerst als Datei</translation>
    </message>
    <message>
        <source>the folder cannot be made: {0}</source>
        <translation>der Ordner kann nicht angelegt werden: {0}</translation>
    </message>
    <message>
        <source>{0} is read as the start</source>
        <translation>{0} wird als Start gelesen</translation>
    </message>
    <message>
        <source>{0} is read as the goal</source>
        <translation>{0} wird als Ziel gelesen</translation>
    </message>
    <message>
        <source>spaces are read as floor</source>
        <translation>Leerzeichen werden als Boden gelesen</translation>
    </message>
    <message>
        <source>{0} and {1} mark the same end, but a maze has one start and one goal</source>
        <translation>{0} und {1} markieren dasselbe Ende, aber ein Labyrinth hat einen Start und ein Ziel</translation>
    </message>
    <message>
        <source>digits are read as weights, and 0 as a wall</source>
        <translation>Ziffern werden als Gewichte gelesen, und 0 als Wand</translation>
    </message>
    <message>
        <source>digits are read as weights</source>
        <translation>Ziffern werden als Gewichte gelesen</translation>
    </message>
    <message>
        <source>0 is read as a wall and 1 as floor, to suit the start and the goal</source>
        <translation>0 wird als Wand und 1 als Boden gelesen, passend zu Start und Ziel</translation>
    </message>
    <message>
        <source>1 is read as a wall and 0 as floor</source>
        <translation>1 wird als Wand und 0 als Boden gelesen</translation>
    </message>
    <message>
        <source>the opening at {0} is read as the start</source>
        <translation>die Öffnung bei {0} wird als Start gelesen</translation>
    </message>
    <message>
        <source>the opening at {0} is read as the goal</source>
        <translation>die Öffnung bei {0} wird als Ziel gelesen</translation>
    </message>
    <message>
        <source>there are no cells in this text</source>
        <translation>dieser Text enthält keine Zellen</translation>
    </message>
    <message>
        <source>the drawing is read as {0} x {1} cells: one for each room, wall and post</source>
        <translation>die Zeichnung wird als {0} x {1} Zellen gelesen: eine für jeden Raum, jede Wand und jeden Pfosten</translation>
    </message>
    <message>
        <source>blank lines between the rows are skipped</source>
        <translation>Leerzeilen zwischen den Zeilen werden übersprungen</translation>
    </message>
    <message>
        <source>this text is too long for a maze, which has at most {0} rows</source>
        <translation>dieser Text ist zu lang für ein Labyrinth, das höchstens {0} Zeilen hat</translation>
    </message>
    <message>
        <source>every other column is empty, and is skipped</source>
        <translation>jede zweite Spalte ist leer und wird übersprungen</translation>
    </message>
    <message>
        <source>the heights of an octile-corner map are not kept; cells on cliffs that became walls: {0}</source>
        <translation>die Höhen einer octile-corner-Karte werden nicht übernommen; Zellen an Klippen, die zu Wänden wurden: {0}</translation>
    </message>
    <message>
        <source>this trace has no events</source>
        <translation>dieser Trace hat keine Ereignisse</translation>
    </message>
    <message>
        <source>this trace has no start: no event of the type source, expanding or generating has an x and a y on a grid</source>
        <translation>dieser Trace hat keinen Start: kein Ereignis vom Typ source, expanding oder generating hat ein x und ein y auf einem Gitter</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>the file ends in the middle of a value, as if it were cut short</source>
        <translation>die Datei endet mitten in einem Wert, als wäre sie abgeschnitten</translation>
    </message>
    <message>
        <source>this is not valid YAML or JSON: {0}</source>
        <translation>dies ist kein gültiges YAML oder JSON: {0}</translation>
    </message>
    <message>
        <source>the alias {0} names no value that ends before it</source>
        <translation>der Alias {0} nennt keinen Wert, der vor ihm endet</translation>
    </message>
    <message>
        <source>its aliases repeat far more than the file holds</source>
        <translation>ihre Aliase wiederholen weit mehr, als die Datei enthält</translation>
    </message>
    <message>
        <source>the file is cut short, at row {0} of {1}</source>
        <translation>die Datei ist abgeschnitten, bei Zeile {0} von {1}</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>the PBF data is not valid: {0}</source>
        <translation>die PBF-Daten sind ungültig: {0}</translation>
    </message>
    <message>
        <source>the compressed data is cut short, or fails its checksum</source>
        <translation>die komprimierten Daten sind unvollständig, oder ihre Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>no feature is a plain polygon, or has a highway, waterway, natural or landuse tag that the profile knows</source>
        <translation>kein Objekt ist ein einfaches Polygon oder hat ein highway-, waterway-, natural- oder landuse-Tag, das das Profil kennt</translation>
    </message>
    <message>
        <source>areas that the extract cuts open, closed with straight lines: {0}</source>
        <translation>vom Ausschnitt angeschnittene Flächen, mit geraden Linien geschlossen: {0}</translation>
    </message>
    <message>
        <source>polygons with no tags, taken as no-go areas and drawn as walls: {0}</source>
        <translation>Polygone ohne Tags, als Sperrgebiete gedeutet und als Wände gezeichnet: {0}</translation>
    </message>
    <message>
        <source>there are no plain polygons to give the class to</source>
        <translation>es gibt keine einfachen Polygone, die die Klasse erhalten könnten</translation>
    </message>
    <message>
        <source>the profile has no class for water, so the sea is not drawn</source>
        <translation>das Profil hat keine Klasse für Wasser, daher wird das Meer nicht gezeichnet</translation>
    </message>
    <message>
        <source>the coastline ends within the map, and is continued with straight lines</source>
        <translation>die Küstenlinie endet innerhalb der Karte und wird mit geraden Linien fortgesetzt</translation>
    </message>
    <message>
        <source>features with points that the file lacks, drawn as far as it has them: {0}</source>
        <translation>Objekte, deren Punkte in der Datei fehlen und die nur so weit wie vorhanden gezeichnet werden: {0}</translation>
    </message>
    <message>
        <source>the XML is not valid: {0}</source>
        <translation>das XML ist ungültig: {0}</translation>
    </message>
    <message>
        <source>{0} is not a valid value of {1}</source>
        <translation>{0} ist kein gültiger Wert für {1}</translation>
    </message>
    <message>
        <source>this is XML of the kind {0}, and not OpenStreetMap data</source>
        <translation>dies ist XML der Art {0}, keine OpenStreetMap-Datei</translation>
    </message>
    <message>
        <source>no whole Shapefile is at the top of this archive</source>
        <translation>auf der obersten Ebene dieses Archivs liegt kein vollständiges Shapefile</translation>
    </message>
    <message>
        <source>this database is cut short, or is no GeoPackage with features</source>
        <translation>diese Datenbank ist unvollständig oder kein GeoPackage mit Objekten</translation>
    </message>
    <message>
        <source>a Shapefile needs its .shx file beside it</source>
        <translation>ein Shapefile braucht seine .shx-Datei im selben Ordner</translation>
    </message>
    <message>
        <source>this is not whole, valid GeoJSON</source>
        <translation>dies ist kein vollständiges, gültiges GeoJSON</translation>
    </message>
    <message>
        <source>this is not OpenStreetMap data, GeoJSON, a Shapefile or a GeoPackage</source>
        <translation>dies sind weder OpenStreetMap-Daten noch GeoJSON, ein Shapefile oder ein GeoPackage</translation>
    </message>
    <message>
        <source>{0} has no coordinate system, so the map&apos;s is assumed</source>
        <translation>{0} hat kein Koordinatensystem, daher wird das der Karte angenommen</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>kann nicht gelesen werden: {0}</translation>
    </message>
    <message>
        <source>the unit {0} is no known length, so the heights were taken for metres</source>
        <translation>die Einheit {0} ist keine bekannte Länge, daher wurden die Höhen als Meter aufgefasst</translation>
    </message>
    <message>
        <source>there is no coordinate system, so the coordinates were taken for metres</source>
        <translation>es gibt kein Koordinatensystem, daher wurden die Koordinaten als Meter aufgefasst</translation>
    </message>
    <message>
        <source>the coordinates are too large to be the degrees that the file says, so they were taken for metres</source>
        <translation>die Koordinaten sind zu groß für die in der Datei angegebenen Grad und wurden daher als Meter aufgefasst</translation>
    </message>
    <message>
        <source>the file has south at the top, so its rows were reversed</source>
        <translation>in der Datei liegt Süden oben, daher wurden ihre Zeilen umgekehrt</translation>
    </message>
    <message>
        <source>the file has east at the left, so its columns were reversed</source>
        <translation>in der Datei liegt Osten links, daher wurden ihre Spalten umgekehrt</translation>
    </message>
    <message>
        <source>an SRTM tile must be named for its corner, as N42E001.hgt is, and hold all 1201 or 3601 rows of two-byte heights</source>
        <translation>eine SRTM-Kachel muss wie N42E001.hgt nach ihrer Ecke benannt sein und alle 1201 oder 3601 Zeilen mit Höhen zu je zwei Byte enthalten</translation>
    </message>
    <message>
        <source>the value {0} was taken for no-data, though the file does not say so (cells: {1})</source>
        <translation>der Wert {0} wurde als fehlender Wert aufgefasst, obwohl die Datei das nicht angibt (Zellen: {1})</translation>
    </message>
    <message>
        <source>in this projection, distances would be over 1% from those on the ground; reproject it with: {0}</source>
        <translation>in dieser Projektion wichen Entfernungen um mehr als 1 % von denen im Gelände ab; projizieren Sie die Datei um mit: {0}</translation>
    </message>
    <message>
        <source>slopes over the limit</source>
        <translation>Hänge über dem Grenzwert</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>land from which water cannot be entered</source>
        <translation>Land, von dem aus kein Wasser betreten werden kann</translation>
    </message>
    <message>
        <source>the sides of a tunnel</source>
        <translation>die Wände eines Tunnels</translation>
    </message>
    <message>
        <source>the edge of the map</source>
        <translation>Kartenrand</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>cells with no data</source>
        <translation>Zellen ohne Daten</translation>
    </message>
    <message>
        <source>{0} is enclosed in its own cell by {1}</source>
        <translation>{0} ist in der eigenen Zelle eingeschlossen durch: {1}</translation>
    </message>
    <message>
        <source>{0} is enclosed in {1} cells by {2}</source>
        <translation>{0} ist in {1} Zellen eingeschlossen durch: {2}</translation>
    </message>
    <message>
        <source>the observer {0}</source>
        <translation>der Beobachter {0}</translation>
    </message>
    <message>
        <source>{0} is {1}, but it must be one of {2}</source>
        <translation>{0} ist {1}, muss aber eines von {2} sein</translation>
    </message>
    <message>
        <source>costUnit is {0}, but it must be s or empty</source>
        <translation>costUnit ist {0}, muss aber s oder leer sein</translation>
    </message>
    <message>
        <source>there is no profile called {0}; there are {1}</source>
        <translation>es gibt kein Profil namens {0}; es gibt {1}</translation>
    </message>
    <message>
        <source>a viewshed is what observers see, and there are none</source>
        <translation>ein Sichtfeld zeigt, was Beobachter sehen, und es gibt keine</translation>
    </message>
    <message>
        <source>Viewshed as GeoTIFF</source>
        <translation>Sichtfeld als GeoTIFF</translation>
    </message>
    <message>
        <source>Route as GPX</source>
        <translation>Route als GPX</translation>
    </message>
    <message>
        <source>the tunnels, and who may use each way</source>
        <translation>die Tunnel und wer welchen Weg benutzen darf</translation>
    </message>
    <message>
        <source>{0} is not a place; write it as X,Y</source>
        <translation>{0} ist kein Ort; schreiben Sie X,Y</translation>
    </message>
    <message>
        <source>{0} is not a place; write two numbers of degrees, or as in 42°27&apos;49&quot;N 1°29&apos;29&quot;E</source>
        <translation>{0} ist kein Ort; schreiben Sie zwei Gradzahlen oder etwa 42°27&apos;49&quot;N 1°29&apos;29&quot;E</translation>
    </message>
    <message>
        <source>{0}, but would be on it with the two swapped</source>
        <translation>{0}, läge aber darauf, wenn beide vertauscht würden</translation>
    </message>
    <message>
        <source>the map has no coordinates of its own, only cells</source>
        <translation>die Karte hat keine eigenen Koordinaten, nur Zellen</translation>
    </message>
    <message>
        <source>{0},{1} is off the map, whose corners are {2} and {3}</source>
        <translation>{0},{1} liegt außerhalb der Karte, deren Ecken {2} und {3} sind</translation>
    </message>
    <message>
        <source>the cells have no size, so slopes are measured as if each were 1 m wide</source>
        <translation>die Zellen haben keine Größe, daher werden Neigungen gemessen, als wäre jede 1 m breit</translation>
    </message>
    <message>
        <source>a slope limit needs a cell size, so the bounds gave {0} x {1} m; costs are now for metres</source>
        <translation>eine Neigungsgrenze braucht eine Zellengröße, daher ergaben die Grenzen {0} x {1} m; die Kosten gelten nun pro Meter</translation>
    </message>
    <message>
        <source>this format ({0}) needs the map that was searched, which a trace does not hold</source>
        <translation>dieses Format ({0}) braucht die durchsuchte Karte, die ein Trace nicht enthält</translation>
    </message>
    <message>
        <source>a class for plain polygons needs a file of features</source>
        <translation>eine Klasse für einfache Polygone braucht eine Datei mit Objekten</translation>
    </message>
    <message>
        <source>the profile has no class called {0}; it has {1}</source>
        <translation>das Profil hat keine Klasse namens {0}; es hat {1}</translation>
    </message>
    <message>
        <source>the code {0} is not a whole number</source>
        <translation>der Code {0} ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>the robot&apos;s radius</source>
        <translation>den Roboterradius</translation>
    </message>
    <message>
        <source>{0} cells have the grey that ROS saves for unknown space, but a free_thresh of {1} makes them free; 0.196 would not</source>
        <translation>{0} Zellen haben das Grau, das ROS für Unbekanntes speichert, doch ein free_thresh von {1} macht sie frei; 0.196 täte das nicht</translation>
    </message>
    <message>
        <source>the lines are light on dark, so those are the walls instead</source>
        <translation>die Linien sind hell auf dunkel, daher sind sie die Wände</translation>
    </message>
    <message>
        <source>this would also replace {0}; choose another name</source>
        <translation>dies würde auch {0} ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>Zeile {0}</translation>
    </message>
    <message>
        <source>row {0} (counted from 0)</source>
        <translation>Eintrag {0} (ab 0 gezählt)</translation>
    </message>
    <message>
        <source>{0} is at fault: {1} gives the cost {2}, but the true cost is {3}. Answers are judged by the true cost. Such rows: {4}; scenarios with any: {5}</source>
        <translation>{0} ist fehlerhaft: {1} nennt die Kosten {2}, die wahren Kosten sind aber {3}. Antworten werden an den wahren Kosten gemessen. Solche Zeilen: {4}; betroffene Szenarien: {5}</translation>
    </message>
    <message>
        <source>{0}:{1}: this line holds no result, and is skipped. Such lines: {2}</source>
        <translation>{0}:{1}: diese Zeile enthält kein Ergebnis und wird übersprungen. Solche Zeilen: {2}</translation>
    </message>
    <message>
        <source>this is a binary file of a kind that Pathscope does not read, or UTF-16 text without a byte-order mark, which can be saved as UTF-8</source>
        <translation>dies ist eine Binärdatei einer Art, die Pathscope nicht liest, oder UTF-16-Text ohne Byte-Order-Mark, der sich als UTF-8 speichern lässt</translation>
    </message>
    <message>
        <source>{0} is read as a title, and skipped</source>
        <translation>{0} wird als Titel gelesen und übersprungen</translation>
    </message>
    <message>
        <source>the numbers of the columns and rows are skipped</source>
        <translation>die Nummern der Spalten und Zeilen werden übersprungen</translation>
    </message>
    <message>
        <source>{0} is read as the maze&apos;s size, and skipped</source>
        <translation>{0} wird als Größe des Labyrinths gelesen und übersprungen</translation>
    </message>
    <message>
        <source>this gives the size {0}, but what follows has {1} rows of {2} cells</source>
        <translation>hier steht die Größe {0}, es folgen aber {1} Zeilen mit je {2} Zellen</translation>
    </message>
    <message>
        <source>{0} is read as a wall</source>
        <translation>{0} wird als Wand gelesen</translation>
    </message>
    <message>
        <source>{0} is not a cell of a maze, which is one symbol or a whole number from 0 to 99</source>
        <translation>{0} ist keine Zelle eines Labyrinths; diese ist ein Zeichen oder eine ganze Zahl von 0 bis 99</translation>
    </message>
    <message>
        <source>100 is read as a wall and 0 as floor</source>
        <translation>100 wird als Wand gelesen und 0 als Boden</translation>
    </message>
    <message>
        <source>true is read as 1 and false as 0</source>
        <translation>true wird als 1 gelesen und false als 0</translation>
    </message>
    <message>
        <source>this is a list of points (XYZ), which Pathscope does not read; gdal_translate or gdal_grid can make a GeoTIFF of it</source>
        <translation>dies ist eine Punktliste (XYZ), die Pathscope nicht liest; gdal_translate oder gdal_grid macht daraus ein GeoTIFF</translation>
    </message>
    <message>
        <source>the water and cliffs that were already there are kept (cells: {0})</source>
        <translation>bereits vorhandene Gewässer und Klippen bleiben erhalten (Zellen: {0})</translation>
    </message>
    <message>
        <source>areas left out, since no class of the profile has their tag: {0} ({1})</source>
        <translation>ausgelassene Flächen, da keine Klasse des Profils ihr Tag hat: {0} ({1})</translation>
    </message>
    <message>
        <source>the file lacks the nodes of its ways; an Overpass query gets them with &apos;out geom&apos;</source>
        <translation>der Datei fehlen die Knoten ihrer Wege; eine Overpass-Abfrage liefert sie mit &apos;out geom&apos;</translation>
    </message>
    <message>
        <source>its waterways run underground, so there is nothing to draw</source>
        <translation>ihre Wasserläufe verlaufen unterirdisch, daher gibt es nichts zu zeichnen</translation>
    </message>
    <message>
        <source>the data is partial, since the Overpass query failed: {0}</source>
        <translation>die Daten sind unvollständig, da die Overpass-Abfrage fehlschlug: {0}</translation>
    </message>
    <message>
        <source>the .dbf file of {0} is missing or unreadable, so its features have no tags</source>
        <translation>die .dbf-Datei von {0} fehlt oder ist unlesbar, daher haben die Objekte keine Tags</translation>
    </message>
    <message>
        <source>features whose &quot;type&quot; is not &quot;Feature&quot;, and whose tags may be lost: {0}</source>
        <translation>Objekte, deren &quot;type&quot; nicht &quot;Feature&quot; ist und deren Tags fehlen können: {0}</translation>
    </message>
    <message>
        <source>features left out, since their geometry is missing or of no known type: {0}</source>
        <translation>ausgelassene Objekte, deren Geometrie fehlt oder von unbekanntem Typ ist: {0}</translation>
    </message>
    <message>
        <source>the values are depths, so they became negative heights</source>
        <translation>die Werte sind Tiefen und wurden daher zu negativen Höhen</translation>
    </message>
    <message>
        <source>the tag {0} is given to both {1} and {2}; keep it in one</source>
        <translation>das Tag {0} steht sowohl bei {1} als auch bei {2}; behalten Sie es bei einer Klasse</translation>
    </message>
    <message>
        <source>the code {0} is given to both {1} and {2}; keep it in one</source>
        <translation>der Code {0} steht sowohl bei {1} als auch bei {2}; behalten Sie ihn bei einer Klasse</translation>
    </message>
    <message>
        <source>the profile has no class {0}, so it stays impassable</source>
        <translation>das Profil hat keine Klasse {0}, daher bleibt sie unpassierbar</translation>
    </message>
    <message>
        <source>the profile has no class {0}, so it is kept at cost {1}</source>
        <translation>das Profil hat keine Klasse {0}, daher bleibt sie mit den Kosten {1} erhalten</translation>
    </message>
    <message>
        <source>this is KML, which Pathscope does not read; convert its features with: {0}</source>
        <translation>dies ist KML, das Pathscope nicht liest; wandeln Sie seine Objekte um mit: {0}</translation>
    </message>
    <message>
        <source>this is an SVG drawing; save it as a PNG picture, and open that</source>
        <translation>dies ist eine SVG-Zeichnung; speichern Sie sie als PNG-Bild und öffnen Sie dieses</translation>
    </message>
    <message>
        <source>this is a raster in the {0} format, which Pathscope does not read; convert it with: {1}</source>
        <translation>dies ist ein Raster im Format {0}, das Pathscope nicht liest; wandeln Sie es um mit: {1}</translation>
    </message>
    <message>
        <source>these values are no class of the profile: {0}; give them to classes as Codes in the Cost Table, or as &quot;codes&quot; in a profile&apos;s file</source>
        <translation>diese Werte sind keine Klasse des Profils: {0}; weisen Sie sie Klassen zu, als Codes in der Kostentabelle oder als &quot;codes&quot; in einer Profildatei</translation>
    </message>
    <message>
        <source>on a cost raster, ground that cannot be crossed bars the way (cells: {0}), and other classes of ground do not count</source>
        <translation>auf einem Kostenraster versperrt unpassierbarer Boden den Weg (Zellen: {0}), und andere Bodenklassen zählen nicht</translation>
    </message>
    <message>
        <source>{0} already means the class {1}</source>
        <translation>{0} steht bereits für die Klasse {1}</translation>
    </message>
    <message>
        <source>this solution should cost at most {0} times the cheapest, but costs {1}, and there is a path for {2}</source>
        <translation>diese Lösung sollte höchstens das {0}-Fache der günstigsten kosten, kostet aber {1}, und es gibt einen Weg für {2}</translation>
    </message>
    <message>
        <source>{0} is neither a cell nor a node that was made</source>
        <translation>{0} ist weder eine Zelle noch ein angelegter Knoten</translation>
    </message>
    <message>
        <source>the link from {0} should cost 0 or more, but costs {1}</source>
        <translation>die Kante von {0} sollte 0 oder mehr kosten, kostet aber {1}</translation>
    </message>
    <message>
        <source>the link from {0} is said to cost {1}, but the step costs {2}</source>
        <translation>die Kante von {0} soll {1} kosten, aber der Schritt kostet {2}</translation>
    </message>
    <message>
        <source>it should come from a node that was reached, but has no such parent</source>
        <translation>er sollte von einem erreichten Knoten stammen, hat aber keinen solchen Vorgänger</translation>
    </message>
    <message>
        <source>parents should lead to a root, but {0} descends from this node</source>
        <translation>die Vorgänger sollten zu einer Wurzel führen, aber {0} stammt von diesem Knoten ab</translation>
    </message>
    <message>
        <source>the line from {0} to {1} goes through a wall or off the map</source>
        <translation>die Strecke von {0} nach {1} führt durch eine Wand oder aus der Karte hinaus</translation>
    </message>
    <message>
        <source>it stays in the cell of {0}, but the algorithm does not declare that it waits</source>
        <translation>er bleibt in der Zelle von {0}, aber der Algorithmus gibt nicht an, dass er wartet</translation>
    </message>
    <message>
        <source>the link from {0} to {1} costs {2}, but the cheapest way costs {3}</source>
        <translation>die Kante von {0} nach {1} kostet {2}, der günstigste Weg aber {3}</translation>
    </message>
    <message>
        <source>it is expanded with the key [{0}, {1}], but {2} is waiting with [{0}, {3}]</source>
        <translation>er wird mit dem Schlüssel [{0}, {1}] expandiert, aber {2} wartet mit [{0}, {3}]</translation>
    </message>
    <message>
        <source>it is expanded with the key {0}, but {1} is waiting with {2}</source>
        <translation>er wird mit dem Schlüssel {0} expandiert, aber {1} wartet mit {2}</translation>
    </message>
    <message>
        <source>this node is expanded with {0} = {1}, but {2} is waiting with {3}</source>
        <translation>dieser Knoten wird mit {0} = {1} expandiert, aber {2} wartet mit {3}</translation>
    </message>
    <message>
        <source>its key should be a number, but is not one</source>
        <translation>sein Schlüssel sollte eine Zahl sein, ist aber keine</translation>
    </message>
    <message>
        <source>the cell of this node is not within the map&apos;s {0} x {1} cells</source>
        <translation>die Zelle dieses Knotens liegt nicht in den {0} x {1} Zellen der Karte</translation>
    </message>
    <message>
        <source>g falls from {0} to {1}, but no step may cost less than 0</source>
        <translation>g fällt von {0} auf {1}, aber kein Schritt darf weniger als 0 kosten</translation>
    </message>
    <message>
        <source>this node is expanded again, but the algorithm declares that none is</source>
        <translation>dieser Knoten wird erneut expandiert, obwohl der Algorithmus das ausschließt</translation>
    </message>
    <message>
        <source>the path is said to cost {0}, but the search reached its end with g = {1}</source>
        <translation>der Weg soll {0} kosten, aber die Suche hat sein Ende mit g = {1} erreicht</translation>
    </message>
    <message>
        <source>h is {0}, but the reported links lead from here to the goal for {1}</source>
        <translation>h ist {0}, aber die gemeldeten Kanten führen von hier für {1} zum Ziel</translation>
    </message>
    <message>
        <source>the answer costs {0}, but the reported links lead through {1} to the goal for {2}</source>
        <translation>die Antwort kostet {0}, aber die gemeldeten Kanten führen über {1} für {2} zum Ziel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Best cost {0}</source>
        <translation>Beste Kosten {0}</translation>
    </message>
    <message>
        <source>no run has a curve called {0} to plot; the curves are: {1}</source>
        <translation>kein Lauf hat eine Kurve namens {0}; die Kurven sind: {1}</translation>
    </message>
    <message>
        <source>a program has up to {0} measures, named in up to {1} bytes</source>
        <translation>ein Programm hat bis zu {0} Messgrößen, mit Namen von bis zu {1} Bytes</translation>
    </message>
    <message>
        <source>a path has a cost of its own only after &apos;traits own-costs&apos;</source>
        <translation>ein Pfad hat nur nach &apos;traits own-costs&apos; eigene Kosten</translation>
    </message>
    <message>
        <source>no shape in this layer is named {0}</source>
        <translation>keine Form in dieser Ebene heißt {0}</translation>
    </message>
    <message>
        <source>{0} cannot name a node, because it is a place</source>
        <translation>{0} kann keinen Knoten benennen, weil es ein Ort ist</translation>
    </message>
    <message>
        <source>the node {0} has another place already</source>
        <translation>der Knoten {0} hat bereits einen anderen Ort</translation>
    </message>
    <message>
        <source>{0} is not a cell; write it as X,Y, or declare it in a &apos;node&apos; line first</source>
        <translation>{0} ist keine Zelle; schreiben Sie X,Y, oder deklarieren Sie es zuvor in einer &apos;node&apos;-Zeile</translation>
    </message>
    <message>
        <source>the node {0} has no place on the map</source>
        <translation>der Knoten {0} hat keinen Ort auf der Karte</translation>
    </message>
    <message>
        <source>there is no room for more names</source>
        <translation>für weitere Namen ist kein Platz</translation>
    </message>
    <message>
        <source>{0} is not a number of cells</source>
        <translation>{0} ist keine Anzahl von Zellen</translation>
    </message>
    <message>
        <source>&apos;prepared&apos; may come only once, and before the search begins</source>
        <translation>&apos;prepared&apos; darf nur einmal vorkommen, und zwar vor Beginn der Suche</translation>
    </message>
    <message>
        <source>the line ends before its {0}</source>
        <translation>die Zeile endet vor der Angabe {0}</translation>
    </message>
    <message>
        <source>the line should end before {0}</source>
        <translation>die Zeile sollte vor {0} enden</translation>
    </message>
    <message>
        <source>the map is not used: it has {0} x {1} cells, but the trace reaches from {2} to {3}</source>
        <translation>die Karte wird nicht verwendet: Sie hat {0} x {1} Zellen, aber der Trace reicht von {2} bis {3}</translation>
    </message>
    <message>
        <source>the coordinates from {0} to {1} are scaled onto an empty grid of {2} x {3} cells; each node keeps its own as fields</source>
        <translation>die Koordinaten von {0} bis {1} werden auf ein leeres Gitter mit {2} x {3} Zellen skaliert; jeder Knoten behält seine eigenen als Felder</translation>
    </message>
    <message>
        <source>there is no room for more than {0} nodes</source>
        <translation>es ist kein Platz für mehr als {0} Knoten</translation>
    </message>
    <message>
        <source>nodes without coordinates appear only in the search tree and the tables, under their ids: {0} of {1}</source>
        <translation>Knoten ohne Koordinaten erscheinen nur im Suchbaum und in den Tabellen, unter ihren IDs: {0} von {1}</translation>
    </message>
    <message>
        <source>no event of it generates or expands a node</source>
        <translation>keines seiner Ereignisse erzeugt oder expandiert einen Knoten</translation>
    </message>
    <message>
        <source>{0} is not a shape; those are {1}</source>
        <translation>{0} ist keine Form; es gibt {1}</translation>
    </message>
    <message>
        <source>the path goes from {0} to {1}, through a wall or off the map</source>
        <translation>der Pfad führt von {0} nach {1}, durch eine Wand oder aus der Karte</translation>
    </message>
    <message>
        <source>the path is said to cost {0}</source>
        <translation>der Pfad soll {0} kosten</translation>
    </message>
    <message>
        <source>Partly closed</source>
        <translation>Teils geschlossen</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Bisher beste Lösung</translation>
    </message>
    <message>
        <source>solution {0} of {1} is not legal: {2}</source>
        <translation>Lösung {0} von {1} ist nicht zulässig: {2}</translation>
    </message>
    <message>
        <source>{0} reported events that name no cell of the map, no node or no known kind: {1}</source>
        <translation>{0} meldete Ereignisse, die keine Zelle der Karte, keinen Knoten oder keine bekannte Art nennen: {1}</translation>
    </message>
    <message>
        <source>the definition of a node or shape is garbled</source>
        <translation>die Definition eines Knotens oder einer Form ist beschädigt</translation>
    </message>
    <message>
        <source>field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>key backward</source>
        <translation>Schlüssel rückwärts</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>entfernen</translation>
    </message>
    <message>
        <source>remove backward</source>
        <translation>rückwärts entfernen</translation>
    </message>
    <message>
        <source>link</source>
        <translation>Kante</translation>
    </message>
    <message>
        <source>erase</source>
        <translation>löschen</translation>
    </message>
    <message>
        <source>erase layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>zeichnen</translation>
    </message>
    <message>
        <source>prepared</source>
        <translation>vorbereitet</translation>
    </message>
    <message>
        <source>the answer has a cost, but no path on the map</source>
        <translation>die Antwort hat Kosten, aber keinen Pfad auf der Karte</translation>
    </message>
    <message>
        <source>{0}; this is the best path that it had found</source>
        <translation>{0}; dies ist der beste bis dahin gefundene Pfad</translation>
    </message>
    <message>
        <source>there is no room for more than {0} shapes</source>
        <translation>es ist kein Platz für mehr als {0} Formen</translation>
    </message>
    <message>
        <source>a shape has more than {0} points</source>
        <translation>eine Form hat mehr als {0} Punkte</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>the path costs {0} with its waits, but the search reached its end with g = {1}</source>
        <translation>der Pfad kostet mit seinen Wartezeiten {0}, aber die Suche erreichte sein Ende mit g = {1}</translation>
    </message>
    <message>
        <source>it is expanded, but was never generated</source>
        <translation>der Knoten wird expandiert, wurde aber nie erzeugt</translation>
    </message>
    <message>
        <source>{0}; a link that holds more than one wait or move needs the trait own-costs</source>
        <translation>{0}; eine Verbindung aus mehr als einem Warte- oder Bewegungsschritt braucht die Eigenschaft own-costs</translation>
    </message>
    <message>
        <source>it was stopped by a limit, and this is the best path that it had found</source>
        <translation>die Suche wurde durch ein Limit angehalten, und dies ist der beste bis dahin gefundene Pfad</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Zulässig</translation>
    </message>
    <message>
        <source>none of its events generates or expands a node, so the map and the search tree stay empty; the events are listed, with their fields</source>
        <translation>keines seiner Ereignisse erzeugt oder expandiert einen Knoten, daher bleiben Karte und Suchbaum leer; die Ereignisse werden mit ihren Feldern aufgelistet</translation>
    </message>
    <message>
        <source>the costs in this trace are {0} times those of the grid; its path is costed, and its g and h are checked, in the grid&apos;s units</source>
        <translation>die Kosten in diesem Trace sind das {0}-Fache derer des Gitters; sein Pfad wird in den Einheiten des Gitters bewertet, und darin werden g und h geprüft</translation>
    </message>
    <message>
        <source>this is a mesh, a set of polygons or a road network, and only a grid can be a map; open its trace without a map, or on the grid that it was made from</source>
        <translation>dies ist ein Mesh, eine Menge von Polygonen oder ein Straßennetz, und nur ein Gitter kann eine Karte sein; öffnen Sie den Trace ohne Karte oder auf dem Gitter, aus dem es entstand</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Backward closed</source>
        <translation>Rückwärts geschlossen</translation>
    </message>
    <message>
        <source>{0} does not support 4 moves</source>
        <translation>{0} unterstützt keine 4 Züge</translation>
    </message>
    <message>
        <source>the interpreter {0} cannot run it: {1}</source>
        <translation>der Interpreter {0} kann es nicht ausführen: {1}</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>this is no GPPC entry, but it holds one: {0}</source>
        <translation>dies ist kein GPPC-Beitrag, enthält aber einen: {0}</translation>
    </message>
    <message>
        <source>this is no GPPC entry: it has no Entry.h</source>
        <translation>dies ist kein GPPC-Beitrag: Entry.h fehlt</translation>
    </message>
    <message>
        <source>it does not declare {0}, as an entry of GPPC&apos;s classic track does</source>
        <translation>sie deklariert {0} nicht, wie es ein Beitrag zur klassischen Disziplin der GPPC tut</translation>
    </message>
    <message>
        <source>this entry is of GPPC&apos;s any-angle track; only those of the classic track can be wrapped</source>
        <translation>dieser Beitrag gehört zur Any-Angle-Disziplin der GPPC; nur Beiträge zur klassischen Disziplin lassen sich einbinden</translation>
    </message>
    <message>
        <source>CMake cannot build in a path that has {0}; choose another folder</source>
        <translation>CMake kann in einem Pfad mit {0} nicht bauen; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>choose a folder outside the entry, which stays unchanged</source>
        <translation>wählen Sie einen Ordner außerhalb des Beitrags, der unverändert bleibt</translation>
    </message>
    <message>
        <source>Python cannot read a file with zero bytes; save it as UTF-8</source>
        <translation>Python kann keine Datei mit Nullbytes lesen; speichern Sie sie als UTF-8</translation>
    </message>
    <message>
        <source>{0}; its last event came from {1}</source>
        <translation>{0}; das letzte Ereignis kam von {1}</translation>
    </message>
    <message>
        <source>cases that were left unchecked, as slow rather than endless: {0}</source>
        <translation>Fälle, die ungeprüft blieben, weil sie langsam, aber nicht endlos sind: {0}</translation>
    </message>
    <message>
        <source>to keep within the time limit, later maps had at most {0} cells a side</source>
        <translation>um das Zeitlimit einzuhalten, hatten spätere Karten höchstens {0} Zellen je Seite</translation>
    </message>
    <message>
        <source>the failure does not come every time, so the case is not shrunk</source>
        <translation>der Fehler tritt nicht jedes Mal auf, daher wird der Fall nicht verkleinert</translation>
    </message>
    <message>
        <source>the search does not end within {0} s</source>
        <translation>die Suche endet nicht innerhalb von {0} s</translation>
    </message>
    <message>
        <source>a path that costs {0}</source>
        <translation>ein Pfad mit den Kosten {0}</translation>
    </message>
    <message>
        <source>a new instance answers &quot;{0}&quot;, but one that has searched before answers &quot;{1}&quot;</source>
        <translation>eine neue Instanz antwortet „{0}“, aber eine, die schon gesucht hat, antwortet „{1}“</translation>
    </message>
    <message>
        <source>a benchmark needs scenarios, or random queries on a map</source>
        <translation>ein Benchmark braucht Szenarien oder zufällige Anfragen auf einer Karte</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>the folder holds no .scen, .map or .maze file</source>
        <translation>der Ordner enthält keine .scen-, .map- oder .maze-Datei</translation>
    </message>
    <message>
        <source>this is a map, so it needs a number of random queries</source>
        <translation>dies ist eine Karte; sie braucht eine Anzahl zufälliger Anfragen</translation>
    </message>
    <message>
        <source>its rows of {0} were made by another build of the plugin, with other parameters, or by another version of the program</source>
        <translation>ihre Zeilen von {0} stammen von einem anderen Build des Plugins, von anderen Parametern oder von einer anderen Version des Programms</translation>
    </message>
    <message>
        <source>solution {0} is not legal: {1}</source>
        <translation>Lösung {0} ist nicht zulässig: {1}</translation>
    </message>
    <message>
        <source>solution {0} should cost at most {1} times the cheapest, but costs {2}, and there is a path for {3}</source>
        <translation>Lösung {0} sollte höchstens das {1}-Fache der günstigsten kosten, kostet aber {2}, und es gibt einen Pfad für {3}</translation>
    </message>
    <message>
        <source>95% CI</source>
        <translation>95-%-KI</translation>
    </message>
    <message>
        <source>{0} low</source>
        <translation>{0} unten</translation>
    </message>
    <message>
        <source>{0} high</source>
        <translation>{0} oben</translation>
    </message>
    <message>
        <source>{0} has {1} labels, but takes one, or one for each of its variants: {2}</source>
        <translation>{0} hat {1} Beschriftungen, erwartet wird eine oder je eine für jede Variante: {2}</translation>
    </message>
    <message>
        <source>the label of {0} must be one line of text</source>
        <translation>die Beschriftung von {0} muss eine Textzeile sein</translation>
    </message>
    <message>
        <source>two of the algorithms are called {0}; give one of them a label</source>
        <translation>zwei der Algorithmen heißen {0}; geben Sie einem eine Beschriftung</translation>
    </message>
    <message>
        <source>{0} should be an object in braces</source>
        <translation>{0} sollte ein Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>eine ganze Zahl von {0} bis {1}</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>eine Zahl von {0} bis {1}</translation>
    </message>
    <message>
        <source>{0} is {1}, but should be: {2}</source>
        <translation>{0} ist {1}, erwartet wird: {2}</translation>
    </message>
    <message>
        <source>each of the algorithms needs either &quot;algorithm&quot; or &quot;program&quot;</source>
        <translation>jeder Algorithmus braucht entweder &quot;algorithm&quot; oder &quot;program&quot;</translation>
    </message>
    <message>
        <source>these results were joined from benchmarks of different queries</source>
        <translation>diese Ergebnisse wurden aus Benchmarks mit verschiedenen Anfragen zusammengeführt</translation>
    </message>
    <message>
        <source>these results do not say where {0} came from</source>
        <translation>diese Ergebnisse geben nicht an, woher {0} stammt</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>Expansionen</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>erzeugte Knoten</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>cost ratio</source>
        <translation>Kostenverhältnis</translation>
    </message>
    <message>
        <source>peak memory</source>
        <translation>Spitzenspeicher</translation>
    </message>
    <message>
        <source>time to prepare</source>
        <translation>Vorbereitungszeit</translation>
    </message>
    <message>
        <source>prepared memory</source>
        <translation>Speicher der Vorbereitung</translation>
    </message>
    <message>
        <source>re-expansions</source>
        <translation>erneute Expansionen</translation>
    </message>
    <message>
        <source>peak frontier</source>
        <translation>größter Rand</translation>
    </message>
    <message>
        <source>time to first solution</source>
        <translation>Zeit bis zur ersten Lösung</translation>
    </message>
    <message>
        <source>first cost</source>
        <translation>Kosten der ersten Lösung</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>no row has a value for {0}, which takes a benchmark that counts events</source>
        <translation>keine Zeile hat einen Wert für {0}; dazu muss der Benchmark Ereignisse zählen</translation>
    </message>
    <message>
        <source>no row has a value for {0}; the columns with values are {1}</source>
        <translation>keine Zeile hat einen Wert für {0}; Werte haben die Spalten {1}</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Geom. mean</source>
        <translation>Geom. Mittel</translation>
    </message>
    <message>
        <source>Min.</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Max.</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Success %</source>
        <translation>Erfolg %</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>{0} is no range; write FROM..TO or FROM..TO..STEP</source>
        <translation>{0} ist kein Bereich; schreiben Sie VON..BIS oder VON..BIS..SCHRITT</translation>
    </message>
    <message>
        <source>a benchmark compares up to {0} algorithms</source>
        <translation>ein Benchmark vergleicht bis zu {0} Algorithmen</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>a plot&apos;s width and height are from 20 to 1000 mm</source>
        <translation>Breite und Höhe eines Diagramms liegen zwischen 20 und 1000 mm</translation>
    </message>
    <message>
        <source>a plot&apos;s text is from 4 to 48 points high</source>
        <translation>die Schrift eines Diagramms ist 4 bis 48 Punkt groß</translation>
    </message>
    <message>
        <source>a plot by bucket cannot be grouped by bucket too</source>
        <translation>ein Diagramm nach Gruppe lässt sich nicht auch nach Gruppe aufteilen</translation>
    </message>
    <message>
        <source>only the metric&apos;s axis of this plot can be logarithmic</source>
        <translation>in diesem Diagramm kann nur die Achse der Messgröße logarithmisch sein</translation>
    </message>
    <message>
        <source>both axes of a scatter plot have one scale</source>
        <translation>beide Achsen eines Streudiagramms haben dieselbe Skala</translation>
    </message>
    <message>
        <source>the panels do not fit; make the plot larger, or have fewer</source>
        <translation>die Teildiagramme passen nicht; vergrößern Sie das Diagramm oder nehmen Sie weniger</translation>
    </message>
    <message>
        <source>no algorithm reported a solution on its way, so there is no anytime curve to plot</source>
        <translation>kein Algorithmus hat unterwegs eine Lösung gemeldet, daher gibt es keine Anytime-Kurve</translation>
    </message>
    <message>
        <source>an anytime plot shows cost_ratio or cost</source>
        <translation>ein Anytime-Diagramm zeigt cost_ratio oder cost</translation>
    </message>
    <message>
        <source>{0} has one value for each map, and this plot needs one for each query</source>
        <translation>{0} hat einen Wert je Karte, aber dieses Diagramm braucht einen je Anfrage</translation>
    </message>
    <message>
        <source>the results have no algorithm {0}; they have {1}</source>
        <translation>die Ergebnisse enthalten keinen Algorithmus {0}, sondern {1}</translation>
    </message>
    <message>
        <source>{0} is chosen twice</source>
        <translation>{0} ist zweimal gewählt</translation>
    </message>
    <message>
        <source>there are more labels than algorithms</source>
        <translation>es gibt mehr Beschriftungen als Algorithmen</translation>
    </message>
    <message>
        <source>a scatter plot needs two algorithms</source>
        <translation>ein Streudiagramm braucht zwei Algorithmen</translation>
    </message>
    <message>
        <source>Bucket {0}</source>
        <translation>Gruppe {0}</translation>
    </message>
    <message>
        <source>{0}: {1} of {2} rows are wrong or failed, and count as no answer</source>
        <translation>{0}: {1} von {2} Zeilen sind falsch oder gescheitert und zählen nicht als Antwort</translation>
    </message>
    <message>
        <source>{0}: {1} of {2} rows have no value for {3}</source>
        <translation>{0}: {1} von {2} Zeilen haben keinen Wert für {3}</translation>
    </message>
    <message>
        <source>{0} has no curve where it solved fewer than half of the queries</source>
        <translation>{0} hat dort keine Kurve, wo weniger als die Hälfte der Anfragen gelöst wurde</translation>
    </message>
    <message>
        <source>there are no rows to plot</source>
        <translation>es gibt keine Zeilen für ein Diagramm</translation>
    </message>
    <message>
        <source>there is nothing to plot: too few answers have a value for {0}</source>
        <translation>es gibt nichts zu zeichnen: zu wenige Antworten haben einen Wert für {0}</translation>
    </message>
    <message>
        <source>Median {0}</source>
        <translation>{0} (Median)</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Queries answered</source>
        <translation>Beantwortete Anfragen</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>Erfolgsquote</translation>
    </message>
    <message>
        <source>a logarithmic axis has no place for zero or less, so such values are drawn at a tick of their own</source>
        <translation>eine logarithmische Achse hat keinen Platz für null oder weniger, daher stehen solche Werte an einem eigenen Teilstrich</translation>
    </message>
    <message>
        <source>an axis with no value above zero cannot be logarithmic</source>
        <translation>eine Achse ohne Wert über null kann nicht logarithmisch sein</translation>
    </message>
    <message>
        <source>that would be {0} panels, and the limit is {1}; group by folder, or not at all</source>
        <translation>das wären {0} Teildiagramme, erlaubt sind {1}; teilen Sie nach Ordner auf oder gar nicht</translation>
    </message>
    <message>
        <source>each of the plots needs an &quot;output&quot;</source>
        <translation>jedes Diagramm braucht ein &quot;output&quot;</translation>
    </message>
    <message>
        <source>{0} also has rows of {1}, which stay</source>
        <translation>{0} enthält auch Zeilen von {1}; sie bleiben erhalten</translation>
    </message>
    <message>
        <source>some rows were kept from a run with other repeats, limits or jobs, or on another machine</source>
        <translation>einige Zeilen stammen aus einem Lauf mit anderen Wiederholungen, Grenzen oder Jobs oder von einem anderen Rechner</translation>
    </message>
    <message>
        <source>no two labels differ only in {0}=…, so nothing is pooled</source>
        <translation>keine zwei Beschriftungen unterscheiden sich nur in {0}=…, daher wird nichts zusammengefasst</translation>
    </message>
    <message>
        <source>the label has {0}, but what is swept is {1}</source>
        <translation>die Beschriftung enthält {0}, variiert wird aber {1}</translation>
    </message>
    <message>
        <source>a difference needs two runs, and one of them must be run {0}</source>
        <translation>ein Unterschied braucht zwei Läufe, und einer davon muss Lauf {0} sein</translation>
    </message>
    <message>
        <source>cell labels and arrows are left out of a difference, and of a run that has no cells</source>
        <translation>Zellbeschriftungen und Pfeile entfallen in einem Unterschied und bei einem Lauf ohne Zellen</translation>
    </message>
    <message>
        <source>parent arrows are left out, since the cells are too small; a view of {0} cells has room for them</source>
        <translation>Elternpfeile entfallen, da die Zellen zu klein sind; ein Ausschnitt von {0} Zellen hat Platz dafür</translation>
    </message>
    <message>
        <source>cell labels are left out, since the cells are too small; a view of {0} cells has room for them</source>
        <translation>Zellbeschriftungen entfallen, da die Zellen zu klein sind; ein Ausschnitt von {0} Zellen hat Platz dafür</translation>
    </message>
    <message>
        <source>cell labels are left out, since the run gives no cell in view a cost</source>
        <translation>Zellbeschriftungen entfallen, da der Lauf keiner sichtbaren Zelle Kosten gibt</translation>
    </message>
    <message>
        <source>the caption at iteration {0} is left out, since the last is {1}</source>
        <translation>der Untertitel bei Iteration {0} entfällt, da die letzte {1} ist</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Progress (%)</source>
        <translation>Fortschritt (%)</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>{0}, lower bound</source>
        <translation>{0}, untere Schranke</translation>
    </message>
    <message>
        <source>g: cost so far, h: estimate to the goal</source>
        <translation>g: bisherige Kosten, h: Schätzung bis zum Ziel</translation>
    </message>
    <message>
        <source>a robot needs a goal</source>
        <translation>ein Roboter braucht ein Ziel</translation>
    </message>
    <message>
        <source>it finds no path from {0}, but the map that the robot believes in has one for {1}</source>
        <translation>er findet von {0} aus keinen Pfad, aber die Karte, an die der Roboter glaubt, hat einen für {1}</translation>
    </message>
    <message>
        <source>its plan from {0} costs {1}, but the map that the robot believes in has a path for {2}</source>
        <translation>sein Plan ab {0} kostet {1}, aber die Karte, an die der Roboter glaubt, hat einen Pfad für {2}</translation>
    </message>
    <message>
        <source>a map has up to {0} scheduled changes</source>
        <translation>eine Karte hat bis zu {0} geplante Änderungen</translation>
    </message>
    <message>
        <source>the change at {0} has no valid time or tile</source>
        <translation>die Änderung bei {0} hat keine gültige Zeit oder Kachel</translation>
    </message>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© OpenStreetMap-Mitwirkende</translation>
    </message>
    <message>
        <source>{0} at the centre</source>
        <translation>{0} in der Mitte</translation>
    </message>
    <message>
        <source>Weight {0}</source>
        <translation>Gewicht {0}</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>the robot passed the limit of {0} steps</source>
        <translation>der Roboter hat die Grenze von {0} Schritten überschritten</translation>
    </message>
    <message>
        <source>the robot goes round in circles: it has asked {0} times in {1}, and learnt nothing in between</source>
        <translation>der Roboter läuft im Kreis: er hat {0}-mal in {1} gefragt und dazwischen nichts gelernt</translation>
    </message>
    <message>
        <source>robot moves</source>
        <translation>Roboter geht</translation>
    </message>
    <message>
        <source>map changes</source>
        <translation>Karte ändert sich</translation>
    </message>
    <message>
        <source>robot sees</source>
        <translation>Roboter sieht</translation>
    </message>
    <message>
        <source>robot asks</source>
        <translation>Roboter fragt</translation>
    </message>
    <message>
        <source>waypoint</source>
        <translation>Wegpunkt</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>robot circles</source>
        <translation>Roboter kreist</translation>
    </message>
    <message>
        <source>the first plan</source>
        <translation>der erste Plan</translation>
    </message>
    <message>
        <source>replan {0}, at time step {1}</source>
        <translation>Neuplanung {0}, im Zeitschritt {1}</translation>
    </message>
    <message>
        <source>the map has a robot that sees {0} cells far, so each query is a walk</source>
        <translation>die Karte hat einen Roboter, der {0} Zellen weit sieht, daher ist jede Anfrage eine Fahrt</translation>
    </message>
    <message>
        <source>the map has scheduled changes, so each query is a walk with no expected cost</source>
        <translation>die Karte hat geplante Änderungen, daher ist jede Anfrage eine Fahrt ohne erwartete Kosten</translation>
    </message>
    <message>
        <source>this scenario makes its own map from patches, so it cannot be asked on another</source>
        <translation>dieses Szenario baut seine Karte aus Patches und lässt sich daher auf keiner anderen abfragen</translation>
    </message>
    <message>
        <source>a real-time search plans only its next moves, so it needs a robot with a sensor</source>
        <translation>eine Echtzeitsuche plant nur ihre nächsten Züge und braucht daher einen Roboter mit Sensor</translation>
    </message>
    <message>
        <source>distance walked</source>
        <translation>zurückgelegte Strecke</translation>
    </message>
    <message>
        <source>replans</source>
        <translation>Neuplanungen</translation>
    </message>
    <message>
        <source>time steps</source>
        <translation>Zeitschritte</translation>
    </message>
    <message>
        <source>longest replan</source>
        <translation>längste Neuplanung</translation>
    </message>
    <message>
        <source>Time step {0}</source>
        <translation>Zeitschritt {0}</translation>
    </message>
    <message>
        <source>Replans {0}</source>
        <translation>Neuplanungen {0}</translation>
    </message>
    <message>
        <source>Walked {0}</source>
        <translation>Zurückgelegt {0}</translation>
    </message>
    <message>
        <source>Expanded {0}</source>
        <translation>Expandiert {0}</translation>
    </message>
    <message>
        <source>k1, k2: the key of a cell in the queue</source>
        <translation>k1, k2: der Schlüssel einer Zelle in der Warteschlange</translation>
    </message>
    <message>
        <source>g: settled cost, rhs: the best that its neighbours offer</source>
        <translation>g: festgelegte Kosten, rhs: das beste Angebot der Nachbarn</translation>
    </message>
    <message>
        <source>A cell shows rhs only where it differs from g</source>
        <translation>Eine Zelle zeigt rhs nur, wo es von g abweicht</translation>
    </message>
    <message>
        <source>↑: an h that has been learnt</source>
        <translation>↑: ein gelerntes h</translation>
    </message>
    <message>
        <source>the file ends where it should have: {0}</source>
        <translation>die Datei endet, wo stehen sollte: {0}</translation>
    </message>
    <message>
        <source>{0} stands where the file should have: {1}</source>
        <translation>{0} steht, wo in der Datei stehen sollte: {1}</translation>
    </message>
    <message>
        <source>a row of {0} cells, each one of {1}</source>
        <translation>eine Zeile aus {0} Zellen, jede eine von {1}</translation>
    </message>
    <message>
        <source>the file goes on after the {0} patches of its header</source>
        <translation>die Datei geht nach den {0} Patches ihres Kopfes weiter</translation>
    </message>
    <message>
        <source>a scenario has up to {0} commands</source>
        <translation>ein Szenario hat höchstens {0} Befehle</translation>
    </message>
    <message>
        <source>none of the scenario&apos;s costs is named octile</source>
        <translation>keine der Kosten des Szenarios heißt octile</translation>
    </message>
    <message>
        <source>the name of the file of patches</source>
        <translation>der Name der Patch-Datei</translation>
    </message>
    <message>
        <source>there is no patch {0}: their file has {1}, from 0</source>
        <translation>es gibt keinen Patch {0}: die Datei hat {1}, ab 0 gezählt</translation>
    </message>
    <message>
        <source>patch {0} has {1} x {2} cells, so at {3} it leaves the map</source>
        <translation>Patch {0} hat {1} x {2} Zellen und ragt daher bei {3} über die Karte hinaus</translation>
    </message>
    <message>
        <source>a scenario&apos;s patches cover up to {0} cells in all</source>
        <translation>die Patches eines Szenarios bedecken insgesamt höchstens {0} Zellen</translation>
    </message>
    <message>
        <source>a cost, or -1 for no path</source>
        <translation>Kosten, oder -1 für keinen Pfad</translation>
    </message>
    <message>
        <source>the patches {0} are not beside the scenario</source>
        <translation>die Patches {0} liegen nicht neben dem Szenario</translation>
    </message>
    <message>
        <source>this format holds one search on one map, and so no robot&apos;s walk; save a project, a route or a video instead</source>
        <translation>dieses Format enthält eine Suche auf einer Karte und daher keine Fahrt eines Roboters; speichern Sie stattdessen ein Projekt, eine Route oder ein Video</translation>
    </message>
    <message>
        <source>the robot&apos;s sensor</source>
        <translation>den Sensor des Roboters</translation>
    </message>
    <message>
        <source>the scheduled changes</source>
        <translation>die geplanten Änderungen</translation>
    </message>
    <message>
        <source>Inconsistent</source>
        <translation>Inkonsistent</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Robot that has stopped</source>
        <translation>Angehaltener Roboter</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Trail of {0}</source>
        <translation>Spur von {0}</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Nicht gesehen</translation>
    </message>
    <message>
        <source>Wall not seen</source>
        <translation>Nicht gesehene Wand</translation>
    </message>
    <message>
        <source>Wall found</source>
        <translation>Entdeckte Wand</translation>
    </message>
    <message>
        <source>New wall</source>
        <translation>Neue Wand</translation>
    </message>
    <message>
        <source>Changed ground</source>
        <translation>Geänderter Boden</translation>
    </message>
    <message>
        <source>the numbers in cells are only {0} points; a view of {1} cells has room for {2} points</source>
        <translation>die Zahlen in den Zellen sind nur {0} Punkt groß; ein Ausschnitt von {1} Zellen bietet Platz für {2} Punkt</translation>
    </message>
    <message>
        <source>g: cost so far</source>
        <translation>g: bisherige Kosten</translation>
    </message>
    <message>
        <source>f = g + h; the least h goes first</source>
        <translation>f = g + h; das kleinste h kommt zuerst</translation>
    </message>
    <message>
        <source>k: the key; the least goes first</source>
        <translation>k: der Schlüssel; der kleinste kommt zuerst</translation>
    </message>
    <message>
        <source>Path of {0}</source>
        <translation>Weg von {0}</translation>
    </message>
    <message>
        <source>Reached by both sides</source>
        <translation>Von beiden Seiten erreicht</translation>
    </message>
    <message>
        <source>Being expanded</source>
        <translation>Wird expandiert</translation>
    </message>
    <message>
        <source>{0}.{1}</source>
        <extracomment>A number: its whole part, the decimal sign, and its decimals</extracomment>
        <translation>{0},{1}</translation>
    </message>
    <message>
        <source>{0} is not one of the actions {1}</source>
        <translation>{0} ist keine der Aktionen {1}</translation>
    </message>
    <message>
        <source>an action and its count, such as F 10</source>
        <translation>eine Aktion mit ihrer Anzahl wie F 10</translation>
    </message>
    <message>
        <source>its start is {0}, but should be a row, a column and one of E S W N</source>
        <translation>sein Start ist {0}, sollte aber aus Zeile, Spalte und einem von E S W N bestehen</translation>
    </message>
    <message>
        <source>the lists &apos;start&apos; and &apos;actualPaths&apos; are needed; the simulator writes them with --outputScreen 1 or 2</source>
        <translation>die Listen &apos;start&apos; und &apos;actualPaths&apos; werden gebraucht; der Simulator schreibt sie mit --outputScreen 1 oder 2</translation>
    </message>
    <message>
        <source>the plan has no agents</source>
        <translation>der Plan hat keine Agenten</translation>
    </message>
    <message>
        <source>there are {0} starts, but {1} paths</source>
        <translation>es gibt {0} Starts, aber {1} Pfade</translation>
    </message>
    <message>
        <source>the action model is {0}, but only MAPF and MAPF_T are known</source>
        <translation>das Aktionsmodell ist {0}, aber nur MAPF und MAPF_T sind bekannt</translation>
    </message>
    <message>
        <source>&apos;agentMaxCounter&apos; must be a whole number from 1</source>
        <translation>&apos;agentMaxCounter&apos; muss eine ganze Zahl ab 1 sein</translation>
    </message>
    <message>
        <source>agent {0}: {1}</source>
        <translation>Agent {0}: {1}</translation>
    </message>
    <message>
        <source>its path should be a text, such as &quot;F,R,W&quot;</source>
        <translation>sein Pfad sollte ein Text wie &quot;F,R,W&quot; sein</translation>
    </message>
    <message>
        <source>its tasks, events and schedules do not fit together, so errands are left out</source>
        <translation>Aufgaben, Ereignisse und Zeitpläne passen nicht zusammen, daher entfallen die Aufträge</translation>
    </message>
    <message>
        <source>agent {0} has no cells</source>
        <translation>Agent {0} hat keine Zellen</translation>
    </message>
    <message>
        <source>the solver found no plan, so this file holds none</source>
        <translation>der Löser hat keinen Plan gefunden, daher enthält diese Datei keinen</translation>
    </message>
    <message>
        <source>the file has no steps, such as 0:(3,4),(5,6),</source>
        <translation>die Datei hat keine Schritte wie 0:(3,4),(5,6),</translation>
    </message>
    <message>
        <source>this step has {0} agents, but the steps above have {1}</source>
        <translation>dieser Schritt hat {0} Agenten, aber die Schritte darüber haben {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has {1} cells, but the steps have {2} agents</source>
        <translation>&apos;{0}&apos; hat {1} Zellen, aber die Schritte haben {2} Agenten</translation>
    </message>
    <message>
        <source>the cell {0} is far beyond any map</source>
        <translation>die Zelle {0} liegt weit außerhalb jeder Karte</translation>
    </message>
    <message>
        <source>a cell such as (3,4)</source>
        <translation>eine Zelle wie (3,4)</translation>
    </message>
    <message>
        <source>a cell such as (3,4) or (3,4,X_PLUS)</source>
        <translation>eine Zelle wie (3,4) oder (3,4,X_PLUS)</translation>
    </message>
    <message>
        <source>{0} is missing at the end</source>
        <translation>am Ende fehlt {0}</translation>
    </message>
    <message>
        <source>{0} should stand at {1}</source>
        <translation>{0} sollte bei {1} stehen</translation>
    </message>
    <message>
        <source>{0} is not a number of agents</source>
        <translation>{0} ist keine Anzahl von Agenten</translation>
    </message>
    <message>
        <source>there is no plan in row {0}; the file has {1} rows</source>
        <translation>in Zeile {0} steht kein Plan; die Datei hat {1} Zeilen</translation>
    </message>
    <message>
        <source>no row of this file has a plan</source>
        <translation>keine Zeile dieser Datei enthält einen Plan</translation>
    </message>
    <message>
        <source>the plan is for {0}, but {1} is used</source>
        <translation>der Plan gehört zu {0}, aber {1} wird verwendet</translation>
    </message>
    <message>
        <source>this row is for {0} agents, but its plan has {1} lines</source>
        <translation>diese Zeile gilt für {0} Agenten, aber ihr Plan hat {1} Zeilen</translation>
    </message>
    <message>
        <source>a saved plan is damaged</source>
        <translation>ein gespeicherter Plan ist beschädigt</translation>
    </message>
    <message>
        <source>many agents have 4 moves, not 8</source>
        <translation>viele Agenten haben 4 Züge, nicht 8</translation>
    </message>
    <message>
        <source>many agents need a map that is known and does not change</source>
        <translation>viele Agenten brauchen eine Karte, die bekannt ist und sich nicht ändert</translation>
    </message>
    <message>
        <source>agents {0} and {1} both start at {2}</source>
        <translation>die Agenten {0} und {1} starten beide bei {2}</translation>
    </message>
    <message>
        <source>agents {0} and {1} both have the goal {2}</source>
        <translation>die Agenten {0} und {1} haben beide das Ziel {2}</translation>
    </message>
    <message>
        <source>{0} agents do not fit in the map&apos;s largest region, of {1} cells</source>
        <translation>{0} Agenten passen nicht in das größte Gebiet der Karte mit {1} Zellen</translation>
    </message>
    <message>
        <source>a plan has at most {0} agents</source>
        <translation>ein Plan hat höchstens {0} Agenten</translation>
    </message>
    <message>
        <source>a plan has at most {0} steps</source>
        <translation>ein Plan hat höchstens {0} Schritte</translation>
    </message>
    <message>
        <source>a plan of {0} agents has at most {1} steps</source>
        <translation>ein Plan mit {0} Agenten hat höchstens {1} Schritte</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} und {1}</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} und {1} weitere</translation>
    </message>
    <message>
        <source>agent {0} is at {1}, off the map, which is {2} x {3} cells</source>
        <translation>Agent {0} steht auf {1}, außerhalb der Karte mit {2} x {3} Zellen</translation>
    </message>
    <message>
        <source>agent {0} goes from {1} to {2}, which is not one of the 4 cells beside it</source>
        <translation>Agent {0} geht von {1} nach {2}, das keine der 4 Nachbarzellen ist</translation>
    </message>
    <message>
        <source>agent {0} is at {1}, which is blocked</source>
        <translation>Agent {0} steht auf der gesperrten Zelle {1}</translation>
    </message>
    <message>
        <source>agent {0} steps from {1} to {2}, which the map does not allow</source>
        <translation>Agent {0} geht von {1} nach {2}, was die Karte nicht erlaubt</translation>
    </message>
    <message>
        <source>agent {0} begins at {1}, but its start is {2}</source>
        <translation>Agent {0} beginnt bei {1}, aber sein Start ist {2}</translation>
    </message>
    <message>
        <source>agent {0} ends at {1}, but its goal is {2}</source>
        <translation>Agent {0} endet bei {1}, aber sein Ziel ist {2}</translation>
    </message>
    <message>
        <source>agents {0} pass through each other between {1} and {2}</source>
        <translation>die Agenten {0} gehen zwischen {1} und {2} durcheinander hindurch</translation>
    </message>
    <message>
        <source>agents {0} share the cell {1}</source>
        <translation>die Agenten {0} stehen zugleich auf der Zelle {1}</translation>
    </message>
    <message>
        <source>this row is for another map than the first</source>
        <translation>diese Zeile gilt für eine andere Karte als die erste</translation>
    </message>
    <message>
        <source>{0} agents are asked for, but it has {1}</source>
        <translation>{0} Agenten sind verlangt, aber die Datei hat {1}</translation>
    </message>
    <message>
        <source>this file holds one plan, so there is no row to choose</source>
        <translation>diese Datei enthält nur einen Plan, daher gibt es keine Zeile zu wählen</translation>
    </message>
    <message>
        <source>the errands</source>
        <translation>die Aufträge</translation>
    </message>
    <message>
        <source>that a move takes {0} ticks</source>
        <translation>dass ein Zug {0} Takte dauert</translation>
    </message>
    <message>
        <source>Plan by agent</source>
        <translation>Plan nach Agenten</translation>
    </message>
    <message>
        <source>the headings</source>
        <translation>die Blickrichtungen</translation>
    </message>
    <message>
        <source>the starts and goals that the paths miss</source>
        <translation>die Starts und Ziele, die die Pfade verfehlen</translation>
    </message>
    <message>
        <source>Plan by time</source>
        <translation>Plan nach Zeit</translation>
    </message>
    <message>
        <source>the agents</source>
        <translation>die Agenten</translation>
    </message>
    <message>
        <source>this format holds a plan for many agents, and there is none</source>
        <translation>dieses Format enthält einen Plan für viele Agenten, und es gibt keinen</translation>
    </message>
    <message>
        <source>this is no plan for many agents</source>
        <translation>dies ist kein Plan für viele Agenten</translation>
    </message>
    <message>
        <source>the plan has {0} agents, but this scenario has {1} rows</source>
        <translation>der Plan hat {0} Agenten, aber dieses Szenario hat {1} Zeilen</translation>
    </message>
    <message>
        <source>{0} solves only problems with many agents</source>
        <translation>{0} löst nur Probleme mit vielen Agenten</translation>
    </message>
    <message>
        <source>{0} finds one path, and cannot solve a problem with many agents</source>
        <translation>{0} findet einen Weg und kann kein Problem mit vielen Agenten lösen</translation>
    </message>
    <message>
        <source>it printed more than {0} MB</source>
        <translation>es hat mehr als {0} MB ausgegeben</translation>
    </message>
    <message>
        <source>it printed no plan by agent or by time, but {0}</source>
        <translation>es hat keinen Plan nach Agent oder nach Zeit ausgegeben, sondern {0}</translation>
    </message>
    <message>
        <source>its output</source>
        <translation>seine Ausgabe</translation>
    </message>
    <message>
        <source>agent {0} cannot reach its goal {1}, even alone</source>
        <translation>Agent {0} kann sein Ziel {1} nicht einmal allein erreichen</translation>
    </message>
    <message>
        <source>no plan was found, but this algorithm may miss one that exists</source>
        <translation>es wurde kein Plan gefunden, aber dieser Algorithmus kann einen übersehen</translation>
    </message>
    <message>
        <source>each agent could reach its goal alone, but they are said to block each other</source>
        <translation>jeder Agent käme allein ans Ziel, aber laut Algorithmus blockieren sie einander</translation>
    </message>
    <message>
        <source>the plan goes round in a loop: from {0} it leads back to {1}</source>
        <translation>der Plan läuft im Kreis: von {0} führt er zurück nach {1}</translation>
    </message>
    <message>
        <source>its plan has paths for {0} agents, but there are {1}</source>
        <translation>sein Plan hat Wege für {0} Agenten, es gibt aber {1}</translation>
    </message>
    <message>
        <source>its plan is not legal: {0}</source>
        <translation>sein Plan ist nicht zulässig: {0}</translation>
    </message>
    <message>
        <source>one of the moves {0}</source>
        <translation>einer der Züge {0}</translation>
    </message>
    <message>
        <source>no plan was found, but there is one that costs {0}</source>
        <translation>es wurde kein Plan gefunden, aber es gibt einen mit den Kosten {0}</translation>
    </message>
    <message>
        <source>the plan costs {0}, but the cheapest costs {1}</source>
        <translation>der Plan kostet {0}, aber der günstigste kostet {1}</translation>
    </message>
    <message>
        <source>Agents arrived</source>
        <translation>Angekommene Agenten</translation>
    </message>
    <message>
        <source>Agents moving</source>
        <translation>Agenten in Bewegung</translation>
    </message>
    <message>
        <source>Agents waiting</source>
        <translation>Wartende Agenten</translation>
    </message>
    <message>
        <source>Errands done</source>
        <translation>Erledigte Aufträge</translation>
    </message>
    <message>
        <source>a benchmark tries up to {0} numbers of agents</source>
        <translation>ein Benchmark versucht bis zu {0} Agentenzahlen</translation>
    </message>
    <message>
        <source>{0} is not a number of agents from 1 to {1}; write them as 10,20,50 or 10..100..10</source>
        <translation>{0} ist keine Agentenzahl von 1 bis {1}; schreiben Sie 10,20,50 oder 10..100..10</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Map, agents</source>
        <translation>Karte, Agenten</translation>
    </message>
    <message>
        <source>agents are a scenario&apos;s first rows, so they cannot be sampled</source>
        <translation>Agenten sind die ersten Zeilen eines Szenarios, daher ist keine Stichprobe möglich</translation>
    </message>
    <message>
        <source>it found no plan, though each agent could reach its goal alone</source>
        <translation>er fand keinen Plan, obwohl jeder Agent sein Ziel allein erreichen könnte</translation>
    </message>
    <message>
        <source>{0} solves only problems with many agents; give their numbers, as in --agents 10,20</source>
        <translation>{0} löst nur Probleme mit vielen Agenten; geben Sie deren Anzahlen an, etwa --agents 10,20</translation>
    </message>
    <message>
        <source>makespan</source>
        <translation>Gesamtdauer</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>untere Schranke</translation>
    </message>
    <message>
        <source>agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>a plot against the number of agents cannot be grouped by it too</source>
        <translation>ein Diagramm über der Agentenzahl lässt sich nicht auch nach ihr gruppieren</translation>
    </message>
    <message>
        <source>these algorithms have no measure {0}; the columns are {1}</source>
        <translation>diese Algorithmen haben keine Messgröße {0}; die Spalten sind {1}</translation>
    </message>
    <message>
        <source>no algorithm reported {0} in a trial, so unless one does later, its table or plot will fail; the columns so far are {1}</source>
        <translation>kein Algorithmus meldete {0} in einem Probelauf; tut es auch später keiner, schlägt die Tabelle oder das Diagramm fehl; die bisherigen Spalten sind {1}</translation>
    </message>
    <message>
        <source>it was not tried, since it failed with {0} agents</source>
        <translation>er wurde nicht versucht, da er mit {0} Agenten fehlschlug</translation>
    </message>
    <message>
        <source>the key {0} is given twice in one object; keep only one</source>
        <translation>der Schlüssel {0} steht zweimal in einem Objekt; behalten Sie nur einen</translation>
    </message>
    <message>
        <source>Arrived {0} of {1}</source>
        <translation>Angekommen {0} von {1}</translation>
    </message>
    <message>
        <source>Sum of costs {0}</source>
        <translation>Kostensumme {0}</translation>
    </message>
    <message>
        <source>Errands done {0}</source>
        <translation>Erledigte Aufträge {0}</translation>
    </message>
    <message>
        <source>Faults {0}</source>
        <translation>Fehler {0}</translation>
    </message>
    <message>
        <source>there is no time step {0}; the last is {1}</source>
        <translation>es gibt keinen Zeitschritt {0}; der letzte ist {1}</translation>
    </message>
    <message>
        <source>there is no agent {0}; there are {1}, counted from 0</source>
        <translation>es gibt keinen Agenten {0}; es sind {1}, gezählt ab 0</translation>
    </message>
    <message>
        <source>in a plan, the camera follows an agent; select one</source>
        <translation>in einem Plan folgt die Kamera einem Agenten; wählen Sie einen aus</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>a plan needs its map, and this one names none</source>
        <translation>ein Plan braucht seine Karte, und dieser nennt keine</translation>
    </message>
    <message>
        <source>a plan needs its map, and {0} is not beside it</source>
        <translation>ein Plan braucht seine Karte, und {0} liegt nicht daneben</translation>
    </message>
    <message>
        <source>without a scenario, the ends of its paths count as starts and goals</source>
        <translation>ohne Szenario gelten die Enden der Wege als Starts und Ziele</translation>
    </message>
    <message>
        <source>a plan is written by agent as .paths, or by time as .plan or .txt</source>
        <translation>ein Plan wird nach Agenten als .paths geschrieben, nach Zeit als .plan oder .txt</translation>
    </message>
    <message>
        <source>{0} agents</source>
        <translation>{0} Agenten</translation>
    </message>
    <message>
        <source>Instances solved</source>
        <translation>Gelöste Instanzen</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Its goal</source>
        <translation>Sein Ziel</translation>
    </message>
    <message>
        <source>Its errand</source>
        <translation>Sein Auftrag</translation>
    </message>
    <message>
        <source>Steps waited</source>
        <translation>Gewartete Schritte</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Trails and paths</source>
        <translation>Spuren und Wege</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nummern</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>cases that were cut short, as hard or without a plan: {0}</source>
        <translation>Fälle, die abgebrochen wurden, weil sie schwer sind oder keinen Plan haben: {0}</translation>
    </message>
    <message>
        <source>a plan that costs {0}</source>
        <translation>ein Plan mit den Kosten {0}</translation>
    </message>
    <message>
        <source>a MAPF Tracker plan takes its starts from a scenario, such as {0}, and none is given</source>
        <translation>ein Plan von MAPF Tracker nimmt seine Starts aus einem Szenario wie {0}, und es ist keines angegeben</translation>
    </message>
    <message>
        <source>a MAPF Tracker plan takes its starts from a scenario, and none is given</source>
        <translation>ein Plan von MAPF Tracker nimmt seine Starts aus einem Szenario, und es ist keines angegeben</translation>
    </message>
    <message>
        <source>no row is for {0}; give a scenario that a row is for, such as {1}, or choose a row</source>
        <translation>keine Zeile gehört zu {0}; geben Sie ein Szenario wie {1} an, oder wählen Sie eine Zeile</translation>
    </message>
    <message>
        <source>of {0} plans, this is the scenario&apos;s largest, in row {1}</source>
        <translation>von {0} Plänen ist dies der größte des Szenarios, in Zeile {1}</translation>
    </message>
    <message>
        <source>a scenario is written for many agents, and there are none</source>
        <translation>ein Szenario wird für viele Agenten geschrieben, und es gibt keine</translation>
    </message>
    <message>
        <source>this build has no QCustomPlot to draw plots; write the numbers to a .csv file, or plot the results with a full build</source>
        <translation>diesem Build fehlt QCustomPlot zum Zeichnen von Diagrammen; schreiben Sie die Zahlen in eine .csv-Datei, oder zeichnen Sie die Ergebnisse mit einem vollständigen Build</translation>
    </message>
    <message>
        <source>this build has no libosmium to read PBF; convert the file to .osm</source>
        <translation>diesem Build fehlt libosmium zum Lesen von PBF; wandeln Sie die Datei in .osm um</translation>
    </message>
    <message>
        <source>this build has no libosmium to unpack the file; unpack it first</source>
        <translation>diesem Build fehlt libosmium zum Entpacken der Datei; entpacken Sie sie zuerst</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>Name the New Plugin&apos;s Folder</source>
        <translation>Ordner des neuen Plugins benennen</translation>
    </message>
    <message>
        <source>Build it, and it runs here, now and after each rebuild:</source>
        <translation>Bauen Sie es, dann läuft es hier, jetzt und nach jedem Neubau:</translation>
    </message>
    <message>
        <source>Copy the Command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Choose an algorithm</source>
        <translation>Algorithmus wählen</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Search the map</source>
        <translation>Die Karte durchsuchen</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>Stop the search, and keep its events</source>
        <translation>Die Suche anhalten und ihre Ereignisse behalten</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>&amp;Live</translation>
    </message>
    <message>
        <source>Search again after every edit</source>
        <translation>Nach jeder Änderung erneut suchen</translation>
    </message>
    <message>
        <source>Load &amp;Plugin…</source>
        <translation>&amp;Plugin laden…</translation>
    </message>
    <message>
        <source>Load Plugin</source>
        <translation>Plugin laden</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Add a Program…</source>
        <translation>P&amp;rogramm hinzufügen…</translation>
    </message>
    <message>
        <source>Use a program in any language as an algorithm</source>
        <translation>Ein Programm in beliebiger Sprache als Algorithmus nutzen</translation>
    </message>
    <message>
        <source>Add a Program</source>
        <translation>Programm hinzufügen</translation>
    </message>
    <message>
        <source>Its command, to which the maze&apos;s path is added:</source>
        <translation>Sein Befehl, an den der Pfad des Labyrinths angehängt wird:</translation>
    </message>
    <message>
        <source>&amp;New Plugin…</source>
        <translation>&amp;Neues Plugin…</translation>
    </message>
    <message>
        <source>Start a plugin project from a working A*</source>
        <translation>Ein Plugin-Projekt mit einem lauffähigen A* beginnen</translation>
    </message>
    <message>
        <source>&amp;Manage Plugins…</source>
        <translation>Plugins &amp;verwalten…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles au&amp;swählen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Clear the walls and weights of the selection, or of the whole map</source>
        <translation>Wände und Gewichte der Auswahl oder der ganzen Karte entfernen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>&amp;Crop to the Selection</source>
        <translation>Auf Auswahl &amp;zuschneiden</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Umkehren</translation>
    </message>
    <message>
        <source>Swap walls and floor</source>
        <translation>Wände und Boden vertauschen</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Remove the &amp;Goal</source>
        <translation>Ziel &amp;entfernen</translation>
    </message>
    <message>
        <source>Without a goal, a search floods the map</source>
        <translation>Ohne Ziel flutet eine Suche die Karte</translation>
    </message>
    <message>
        <source>Remove Marker</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>Cost &amp;Table…</source>
        <translation>&amp;Kostentabelle…</translation>
    </message>
    <message>
        <source>A &amp;Maze</source>
        <translation>Ein &amp;Labyrinth</translation>
    </message>
    <message>
        <source>A &amp;Comparison of Four Algorithms</source>
        <translation>Ein &amp;Vergleich von vier Algorithmen</translation>
    </message>
    <message>
        <source>A &amp;Terrain with an Observer</source>
        <translation>Ein &amp;Gelände mit Beobachter</translation>
    </message>
    <message>
        <source>A &amp;Faulty Algorithm to Debug</source>
        <translation>Ein &amp;fehlerhafter Algorithmus zum Debuggen</translation>
    </message>
    <message>
        <source>This A* promises the cheapest path and misses it. Click a fault below to see why.</source>
        <translation>Dieses A* verspricht den günstigsten Weg und verfehlt ihn. Klicken Sie unten auf einen Fehler, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Keine Dateien</translation>
    </message>
    <message>
        <source>Add Features</source>
        <translation>Objekte hinzufügen</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>&amp;Neue Karte…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Generieren…</translation>
    </message>
    <message>
        <source>Generate a maze or a terrain</source>
        <translation>Ein Labyrinth oder Gelände generieren</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a map, a run, a project or scenarios</source>
        <translation>Eine Karte, einen Lauf, ein Projekt oder Szenarien öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Add a Run from a File…</source>
        <translation>Lauf aus Datei &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Roads and Land Cover…</source>
        <translation>&amp;Straßen und Bodenbedeckung…</translation>
    </message>
    <message>
        <source>Raster of C&amp;lasses…</source>
        <translation>K&amp;lassenraster…</translation>
    </message>
    <message>
        <source>Add Classes</source>
        <translation>Klassen hinzufügen</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Export &amp;Video…</source>
        <translation>&amp;Video exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>&amp;Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Data…</source>
        <translation>&amp;Daten exportieren…</translation>
    </message>
    <message>
        <source>Write the run, the route or the map for other programs</source>
        <translation>Den Lauf, die Route oder die Karte für andere Programme schreiben</translation>
    </message>
    <message>
        <source>Copy as P&amp;icture</source>
        <translation>Als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Like Fornax</source>
        <translation>Wie Fornax</translation>
    </message>
    <message>
        <source>Print, in grey</source>
        <translation>Druck, in Grau</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>&amp;Heatmap</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Ebenen</translation>
    </message>
    <message>
        <source>Cell La&amp;bels</source>
        <translation>Zell&amp;beschriftung</translation>
    </message>
    <message>
        <source>Write f, g and h in the cells when zoomed in</source>
        <translation>Beim Heranzoomen f, g und h in die Zellen schreiben</translation>
    </message>
    <message>
        <source>Parent &amp;Arrows</source>
        <translation>Vorgänger&amp;pfeile</translation>
    </message>
    <message>
        <source>Point to each cell&apos;s parent when zoomed in</source>
        <translation>Beim Heranzoomen auf den Vorgänger jeder Zelle zeigen</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Pathscope next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Pathscope.</translation>
    </message>
    <message>
        <source>&amp;Algorithms and Keys</source>
        <translation>&amp;Algorithmen und Tasten</translation>
    </message>
    <message>
        <source>A&amp;bout Pathscope</source>
        <translation>Ü&amp;ber Pathscope</translation>
    </message>
    <message>
        <source>New Benchmark</source>
        <translation>Neuer Benchmark</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Choose at least one algorithm, and some scenarios or random queries.</source>
        <translation>Wählen Sie mindestens einen Algorithmus sowie Szenarien oder zufällige Anfragen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Write Rows to a File as They Finish…</source>
        <translation>Fertige Zeilen laufend in eine Datei schreiben…</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algorithmen</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Rows as CSV (*.csv)</source>
        <translation>Zeilen als CSV (*.csv)</translation>
    </message>
    <message>
        <source>This file has rows already.</source>
        <translation>Diese Datei enthält bereits Zeilen.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Rows of each scenario</source>
        <translation>Zeilen je Szenario</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Time limit for a row</source>
        <translation>Zeitlimit je Zeile</translation>
    </message>
    <message>
        <source>Searches at once</source>
        <translation>Gleichzeitige Suchen</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>Profile (*.json)</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Load a Profile</source>
        <translation>Profil laden</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the Profile</source>
        <translation>Profil speichern</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Cost Table</source>
        <translation>Kostentabelle</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Unpassierbar</translation>
    </message>
    <message>
        <source>small road</source>
        <translation>kleine Straße</translation>
    </message>
    <message>
        <source>medium road</source>
        <translation>mittlere Straße</translation>
    </message>
    <message>
        <source>large road</source>
        <translation>große Straße</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Steilster Hang</translation>
    </message>
    <message>
        <source>Highest step</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>Cost of climbing</source>
        <translation>Kosten des Anstiegs</translation>
    </message>
    <message>
        <source>Cost of being seen</source>
        <translation>Kosten der Sichtbarkeit</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>Multiply heights by</source>
        <translation>Höhen multiplizieren mit</translation>
    </message>
    <message>
        <source>Change Profile</source>
        <translation>Profil ändern</translation>
    </message>
    <message>
        <source>Copy the Picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Copy as Command</source>
        <translation>Als Befehl kopieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>%1 s, %2 frames</source>
        <translation>%1 s, %2 Bilder</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>Mittlere Maustaste</translation>
    </message>
    <message>
        <source>Pan, with any tool</source>
        <translation>Verschieben, mit jedem Werkzeug</translation>
    </message>
    <message>
        <source>Alt+arrows, Enter</source>
        <translation>Alt+Pfeile, Eingabe</translation>
    </message>
    <message>
        <source>Choose a cell, and use the tool on it</source>
        <translation>Eine Zelle wählen und das Werkzeug darauf anwenden</translation>
    </message>
    <message>
        <source>Cancel a stroke or a selection</source>
        <translation>Einen Strich oder eine Auswahl abbrechen</translation>
    </message>
    <message>
        <source>In a cell, f is at the top, g at the bottom left and h at the bottom right. g is the cost from the start, h is an estimate of the cost to the goal, and f is their sum. The arrow points to the cell&apos;s parent.</source>
        <translation>In einer Zelle steht f oben, g links unten und h rechts unten. g sind die Kosten vom Start, h schätzt die Kosten bis zum Ziel, und f ist ihre Summe. Der Pfeil zeigt auf den Vorgänger der Zelle.</translation>
    </message>
    <message>
        <source>Optimal: it finds a cheapest path.</source>
        <translation>Optimal: Er findet einen günstigsten Weg.</translation>
    </message>
    <message>
        <source>Not always optimal.</source>
        <translation>Nicht immer optimal.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>A studio for studying path-finding on grids.</source>
        <translation>Ein Studio zum Untersuchen der Wegsuche auf Gittern.</translation>
    </message>
    <message>
        <source>Free software under the GPL, version 3 or later; the SDK and plugins are under the MIT licence. It builds on formats and ideas from Fornax, pathfind-visualiser, F. M. Jönsson&apos;s thesis, dimdal-pathfinder, Moving AI and Posthoc. The icons are Bootstrap Icons. The German and Chinese texts are machine-translated.</source>
        <translation>Freie Software unter der GPL, Version 3 oder neuer; SDK und Plugins stehen unter der MIT-Lizenz. Sie baut auf Formaten und Ideen von Fornax, pathfind-visualiser, F. M. Jönssons Abschlussarbeit, dimdal-pathfinder, Moving AI und Posthoc auf. Die Symbole sind Bootstrap Icons. Die deutschen und chinesischen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>About Pathscope</source>
        <translation>Über Pathscope</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Another Seed</source>
        <translation>Anderer Startwert</translation>
    </message>
    <message>
        <source>Generate a Map</source>
        <translation>Karte generieren</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generieren</translation>
    </message>
    <message>
        <source>The preview shows a smaller map of this kind.</source>
        <translation>Die Vorschau zeigt eine kleinere Karte dieser Art.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Keep the map at</source>
        <translation>Karte verankern</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Links oben</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Rechts unten</translation>
    </message>
    <message>
        <source>Resize the Map</source>
        <translation>Kartengröße ändern</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Wird generiert</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Path or command</source>
        <translation>Pfad oder Befehl</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Plugins in %1 are found by themselves.</source>
        <translation>Plugins in %1 werden von selbst gefunden.</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Plugins and Programs</source>
        <translation>Plugins und Programme</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder Pause</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>New &amp;Benchmark…</source>
        <translation>Neuer &amp;Benchmark…</translation>
    </message>
    <message>
        <source>Run algorithms on scenarios or random queries</source>
        <translation>Algorithmen auf Szenarien oder zufälligen Anfragen ausführen</translation>
    </message>
    <message>
        <source>Cancel the Benchmark</source>
        <translation>Benchmark abbrechen</translation>
    </message>
    <message>
        <source>E&amp;xport Results…</source>
        <translation>Ergebnisse e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Summary as Markdown (*.md)</source>
        <translation>Übersicht als Markdown (*.md)</translation>
    </message>
    <message>
        <source>Summary as LaTeX (*.tex)</source>
        <translation>Übersicht als LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Rows: %1, wrong or failed: %2. Double-click one to see its search.</source>
        <translation>Zeilen: %1, falsch oder gescheitert: %2. Ein Doppelklick zeigt die Suche.</translation>
    </message>
    <message>
        <source>Start a new benchmark, or open .scen files or earlier results.</source>
        <translation>Starten Sie einen neuen Benchmark, oder öffnen Sie .scen-Dateien oder frühere Ergebnisse.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>By bucket</source>
        <translation>Nach Gruppe</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streudiagramm</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Algorithm across</source>
        <translation>Algorithmus waagerecht</translation>
    </message>
    <message>
        <source>Algorithm upwards</source>
        <translation>Algorithmus senkrecht</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandiert</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>At the cell</source>
        <translation>An der Zelle</translation>
    </message>
    <message>
        <source>At the event</source>
        <translation>Beim Ereignis</translation>
    </message>
    <message>
        <source>At any fault</source>
        <translation>Bei jedem Fehler</translation>
    </message>
    <message>
        <source>When g is at least</source>
        <translation>Wenn g mindestens</translation>
    </message>
    <message>
        <source>When h is at most</source>
        <translation>Wenn h höchstens</translation>
    </message>
    <message>
        <source>When f is at least</source>
        <translation>Wenn f mindestens</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Add a breakpoint, and playback stops there, forwards or backwards.</source>
        <translation>Fügen Sie einen Haltepunkt hinzu; die Wiedergabe hält dort, vorwärts wie rückwärts.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Break at This Cell</source>
        <translation>An dieser Zelle halten</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint at the cell under the pointer</source>
        <translation>Einen Haltepunkt an der Zelle unter dem Zeiger setzen oder entfernen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>No faults: every event agrees with the map, and with what %1 declares.</source>
        <translation>Keine Fehler: Jedes Ereignis passt zur Karte und zu dem, was %1 zusichert.</translation>
    </message>
    <message>
        <source>The run is checked as soon as it ends.</source>
        <translation>Der Lauf wird geprüft, sobald er endet.</translation>
    </message>
    <message>
        <source>Run a search, and its faults are listed here.</source>
        <translation>Starten Sie eine Suche; ihre Fehler erscheinen hier.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Expected and found</source>
        <translation>Erwartet und gefunden</translation>
    </message>
    <message>
        <source>Open List</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>improved</source>
        <translation>verbessert</translation>
    </message>
    <message>
        <source>no better</source>
        <translation>nicht besser</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>too steep</source>
        <translation>zu steil</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>Step cost %1 = edge %2 + road %3 + slope %4 + terrain %5 + visibility %6</source>
        <translation>Schrittkosten %1 = Kante %2 + Straße %3 + Steigung %4 + Gelände %5 + Sicht %6</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>%1, ground cost %2</source>
        <translation>%1, Bodenkosten %2</translation>
    </message>
    <message>
        <source>Not reached yet.</source>
        <translation>Noch nicht erreicht.</translation>
    </message>
    <message>
        <source>On the frontier</source>
        <translation>Auf dem Rand</translation>
    </message>
    <message>
        <source>Expanded in iteration %1</source>
        <translation>Expandiert in Iteration %1</translation>
    </message>
    <message>
        <source>%1, parent %2</source>
        <translation>%1, Vorgänger %2</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Point at a cell to see its history. Click it to keep it here.</source>
        <translation>Zeigen Sie auf eine Zelle, um ihren Verlauf zu sehen. Ein Klick hält sie hier fest.</translation>
    </message>
    <message>
        <source>Step through the search to see what becomes of each neighbour.</source>
        <translation>Gehen Sie die Suche schrittweise durch, um zu sehen, was aus jedem Nachbarn wird.</translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <translation>Zelle %1: %2</translation>
    </message>
    <message>
        <source>Iteration 0: the bare map</source>
        <translation>Iteration 0: die leere Karte</translation>
    </message>
    <message>
        <source>Iteration %1: %2</source>
        <translation>Iteration %1: %2</translation>
    </message>
    <message>
        <source>Last event, %1: %2</source>
        <translation>Letztes Ereignis, %1: %2</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>What the algorithm prints appears here.</source>
        <translation>Was der Algorithmus ausgibt, erscheint hier.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>f, g and h</source>
        <translation>f, g und h</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>Dargestellte Größe</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Run a search to plot it.</source>
        <translation>Starten Sie eine Suche, um sie darzustellen.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Höhe (m)</translation>
    </message>
    <message>
        <source>Cost so far</source>
        <translation>Bisherige Kosten</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>Strecke (m)</translation>
    </message>
    <message>
        <source>Distance (cells)</source>
        <translation>Strecke (Zellen)</translation>
    </message>
    <message>
        <source>Find a path to see its height and cost profile.</source>
        <translation>Finden Sie einen Weg, um sein Höhen- und Kostenprofil zu sehen.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>Run another algorithm side by side</source>
        <translation>Einen weiteren Algorithmus daneben ausführen</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>Diesen Lauf b&amp;ehalten</translation>
    </message>
    <message>
        <source>Keep a copy of this run, which edits and rebuilds leave alone</source>
        <translation>Eine Kopie dieses Laufs behalten, die Änderungen und Neubauten nicht berühren</translation>
    </message>
    <message>
        <source>&amp;Remove This Run</source>
        <translation>Diesen Lauf ent&amp;fernen</translation>
    </message>
    <message>
        <source>&amp;Next Run</source>
        <translation>&amp;Nächster Lauf</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>&amp;Differenz</translation>
    </message>
    <message>
        <source>Show the cells that only one of two runs has expanded</source>
        <translation>Die Zellen zeigen, die nur einer von zwei Läufen expandiert hat</translation>
    </message>
    <message>
        <source>Align by &amp;Progress</source>
        <translation>Nach F&amp;ortschritt</translation>
    </message>
    <message>
        <source>Keep runs at the same share of their length, not at the same iteration</source>
        <translation>Läufe beim gleichen Anteil ihrer Länge halten statt bei derselben Iteration</translation>
    </message>
    <message>
        <source>&amp;First Divergence</source>
        <translation>Erste &amp;Abweichung</translation>
    </message>
    <message>
        <source>Jump to the first iteration in which two runs differ</source>
        <translation>Zur ersten Iteration springen, in der sich zwei Läufe unterscheiden</translation>
    </message>
    <message>
        <source>The two runs expand the same cells in the same order.</source>
        <translation>Beide Läufe expandieren dieselben Zellen in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Mehrkosten</translation>
    </message>
    <message>
        <source>Re-expanded</source>
        <translation>Erneut exp.</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Größter Rand</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Go to the first fault</source>
        <translation>Zum ersten Fehler</translation>
    </message>
    <message>
        <source>Change Moves</source>
        <translation>Züge ändern</translation>
    </message>
    <message>
        <source>Faults: %1. Go to the first</source>
        <translation>Fehler: %1. Zum ersten</translation>
    </message>
    <message>
        <source>Cannot search</source>
        <translation>Suche nicht möglich</translation>
    </message>
    <message>
        <source>Not searched yet</source>
        <translation>Noch nicht gesucht</translation>
    </message>
    <message>
        <source>Press Run to search this map.</source>
        <translation>Drücken Sie Starten, um diese Karte zu durchsuchen.</translation>
    </message>
    <message>
        <source>Solved, cost %1</source>
        <translation>Gelöst, Kosten %1</translation>
    </message>
    <message>
        <source>%1 expanded</source>
        <translation>%1 expandiert</translation>
    </message>
    <message>
        <source>%1 generated</source>
        <translation>%1 erzeugt</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>8, cutting corners</source>
        <translation>8, über Ecken</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Edit the Cost Table…</source>
        <translation>Kostentabelle bearbeiten…</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Change Observer</source>
        <translation>Beobachter ändern</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>Augenhöhe</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Ziel verschieben</translation>
    </message>
    <message>
        <source>Move Observer</source>
        <translation>Beobachter verschieben</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>Drag a marker or the map; click a cell to inspect it</source>
        <translation>Eine Markierung oder die Karte ziehen; ein Klick untersucht eine Zelle</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Place the start</source>
        <translation>Den Start setzen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Place the goal; right-click it to flood instead</source>
        <translation>Das Ziel setzen; ein Rechtsklick darauf flutet stattdessen</translation>
    </message>
    <message>
        <source>Place or drag an observer; right-click one to remove it</source>
        <translation>Einen Beobachter setzen oder ziehen; ein Rechtsklick entfernt ihn</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Raise the ground</source>
        <translation>Den Boden anheben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Lower the ground</source>
        <translation>Den Boden absenken</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Smooth the ground</source>
        <translation>Den Boden glätten</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Level the ground to where the stroke begins</source>
        <translation>Den Boden auf die Höhe des Strichanfangs einebnen</translation>
    </message>
    <message>
        <source>Land Cover</source>
        <translation>Bodenbedeckung</translation>
    </message>
    <message>
        <source>Paint a class of ground</source>
        <translation>Eine Bodenklasse malen</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Draw a road; the right button removes one</source>
        <translation>Eine Straße zeichnen; die rechte Taste entfernt sie</translation>
    </message>
    <message>
        <source>Wall Brush</source>
        <translation>Wandpinsel</translation>
    </message>
    <message>
        <source>Draw walls; the right button erases</source>
        <translation>Wände zeichnen; die rechte Taste radiert</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Erase walls and weights</source>
        <translation>Wände und Gewichte radieren</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Weight Brush</source>
        <translation>Gewichtspinsel</translation>
    </message>
    <message>
        <source>Make cells dearer to cross</source>
        <translation>Zellen teurer machen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Drag a selection to cut, copy or crop</source>
        <translation>Eine Auswahl zum Ausschneiden, Kopieren oder Zuschneiden ziehen</translation>
    </message>
    <message>
        <source>This run could not be checked: %1</source>
        <translation>Dieser Lauf konnte nicht geprüft werden: %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>A&amp;lgorithmus</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Bookmark at iteration %1</source>
        <translation>Lesezeichen bei Iteration %1</translation>
    </message>
    <message>
        <source>Go to Iteration</source>
        <translation>Gehe zu Iteration</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Abspielen oder Pause</translation>
    </message>
    <message>
        <source>Play &amp;Backwards</source>
        <translation>&amp;Rückwärts abspielen</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Pre&amp;vious Iteration</source>
        <translation>&amp;Vorige Iteration</translation>
    </message>
    <message>
        <source>&amp;Next Iteration</source>
        <translation>&amp;Nächste Iteration</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>&amp;First Iteration</source>
        <translation>&amp;Erste Iteration</translation>
    </message>
    <message>
        <source>&amp;Last Iteration</source>
        <translation>&amp;Letzte Iteration</translation>
    </message>
    <message>
        <source>&amp;Go to Iteration…</source>
        <translation>&amp;Gehe zu Iteration…</translation>
    </message>
    <message>
        <source>Set or Remove Book&amp;mark</source>
        <translation>Lese&amp;zeichen setzen oder entfernen</translation>
    </message>
    <message>
        <source>Previous Bookmark</source>
        <translation>Voriges Lesezeichen</translation>
    </message>
    <message>
        <source>Next Bookmark</source>
        <translation>Nächstes Lesezeichen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the Map</source>
        <translation>Karte e&amp;inpassen</translation>
    </message>
    <message>
        <source>%1 (kept, another map)</source>
        <translation>%1 (behalten, andere Karte)</translation>
    </message>
    <message>
        <source>&amp;Picture, Raster or Robot Map…</source>
        <translation>&amp;Bild, Raster oder Roboterkarte…</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 Zellen</translation>
    </message>
    <message>
        <source>%1 of %2 × %3 m</source>
        <translation>%1 zu %2 × %3 m</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>Auf der Kommandozeile: %1</translation>
    </message>
    <message>
        <source>Place by Coordinates</source>
        <translation>Nach Koordinaten setzen</translation>
    </message>
    <message>
        <source>&amp;Place by Coordinates…</source>
        <translation>&amp;Nach Koordinaten setzen…</translation>
    </message>
    <message>
        <source>Type or paste where the start and the goal are</source>
        <translation>Start und Ziel eintippen oder einfügen</translation>
    </message>
    <message>
        <source>A cost is for one metre, or one cell where there are no units. Limits on slopes do not hold on roads.</source>
        <translation>Kosten gelten für einen Meter, ohne Einheiten für eine Zelle. Grenzen für Steigungen gelten nicht auf Straßen.</translation>
    </message>
    <message>
        <source>Tags are OpenStreetMap&apos;s values, and codes are the numbers in a raster of classes. They apply to what you import next.</source>
        <translation>Tags sind die Werte von OpenStreetMap, Codes die Zahlen in einem Klassenraster. Sie gelten für das, was Sie danach importieren.</translation>
    </message>
    <message>
        <source>Tags of %1</source>
        <translation>Tags für %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Codes of %1</source>
        <translation>Codes für %1</translation>
    </message>
    <message>
        <source>Ways to use</source>
        <translation>Nutzbare Wege</translation>
    </message>
    <message>
        <source>For walkers</source>
        <translation>Für Fußgänger</translation>
    </message>
    <message>
        <source>For motor vehicles</source>
        <translation>Für Kraftfahrzeuge</translation>
    </message>
    <message>
        <source>Climbing costs on roads too</source>
        <translation>Anstieg kostet auch auf Straßen</translation>
    </message>
    <message>
        <source>These costs are seconds at the best pace, which slopes slow by Tobler&apos;s hiking function.</source>
        <translation>Diese Kosten sind Sekunden beim besten Tempo; Steigungen bremsen nach Toblers Wanderfunktion.</translation>
    </message>
    <message>
        <source>Column, row</source>
        <translation>Spalte, Zeile</translation>
    </message>
    <message>
        <source>Longitude, latitude</source>
        <translation>Länge, Breite</translation>
    </message>
    <message>
        <source>Latitude, longitude (as web maps copy it)</source>
        <translation>Breite, Länge (wie aus Webkarten kopiert)</translation>
    </message>
    <message>
        <source>X, Y in the map&apos;s own coordinates</source>
        <translation>X, Y in den Koordinaten der Karte</translation>
    </message>
    <message>
        <source>Stays at cell %1</source>
        <translation>Bleibt in Zelle %1</translation>
    </message>
    <message>
        <source>Goes to cell %1</source>
        <translation>Kommt in Zelle %1</translation>
    </message>
    <message>
        <source>Given as</source>
        <translation>Angegeben als</translation>
    </message>
    <message>
        <source>New observer</source>
        <translation>Neuer Beobachter</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>%1 (file at fault)</source>
        <translation>%1 (Datei fehlerhaft)</translation>
    </message>
    <message>
        <source>The scenario gives the cost %1. Expected is the true cost.</source>
        <translation>Das Szenario nennt die Kosten %1. Erwartet werden die wahren Kosten.</translation>
    </message>
    <message>
        <source>Reached for the first time, and put on the frontier</source>
        <translation>Zum ersten Mal erreicht und in den Rand aufgenommen</translation>
    </message>
    <message>
        <source>Reached before, but this way takes the earlier one&apos;s place</source>
        <translation>Schon erreicht, aber dieser Weg ersetzt den früheren</translation>
    </message>
    <message>
        <source>On the frontier already, by a way that costs no more</source>
        <translation>Schon auf dem Rand, über einen Weg, der nicht mehr kostet</translation>
    </message>
    <message>
        <source>Expanded already, so it is left alone</source>
        <translation>Schon expandiert und bleibt daher unverändert</translation>
    </message>
    <message>
        <source>It cannot be entered from here, or the step would cut a corner</source>
        <translation>Von hier nicht betretbar, oder der Schritt würde eine Ecke schneiden</translation>
    </message>
    <message>
        <source>The step is over the profile&apos;s limit on slopes</source>
        <translation>Der Schritt überschreitet die Steigungsgrenze des Profils</translation>
    </message>
    <message>
        <source>The search stops here, and looks at no neighbour</source>
        <translation>Die Suche endet hier und betrachtet keinen Nachbarn</translation>
    </message>
    <message>
        <source>The goal is reached, so the search stops.</source>
        <translation>Das Ziel ist erreicht, daher endet die Suche.</translation>
    </message>
    <message>
        <source>A path is found, so the search stops.</source>
        <translation>Ein Pfad ist gefunden, daher endet die Suche.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Not placed: %1.</source>
        <translation>Nicht gesetzt: %1.</translation>
    </message>
    <message>
        <source>A search needs its start, so it can be moved but not removed.</source>
        <translation>Eine Suche braucht ihren Start; er lässt sich verschieben, aber nicht entfernen.</translation>
    </message>
    <message>
        <source>There is nothing here to remove. Right-click the marker itself.</source>
        <translation>Hier gibt es nichts zu entfernen. Klicken Sie mit rechts auf die Markierung selbst.</translation>
    </message>
    <message>
        <source>No wall goes on the start. Move the start first.</source>
        <translation>Auf den Start kommt keine Wand. Verschieben Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>No wall goes on the goal. Move the goal first.</source>
        <translation>Auf das Ziel kommt keine Wand. Verschieben Sie es zuerst.</translation>
    </message>
    <message>
        <source>This cell has no data, so nothing makes it passable.</source>
        <translation>Diese Zelle hat keine Daten, daher macht nichts sie passierbar.</translation>
    </message>
    <message>
        <source>This is %1, not a wall. The Land Cover and Road tools change it.</source>
        <translation>Das ist %1, keine Wand. Die Werkzeuge Bodenbedeckung und Straße ändern es.</translation>
    </message>
    <message>
        <source>This is off the map. Map &gt; Resize makes the map larger.</source>
        <translation>Das liegt außerhalb der Karte. Karte &gt; Größe ändern vergrößert sie.</translation>
    </message>
    <message>
        <source>This map&apos;s costs come from a raster, so land cover changes none.</source>
        <translation>Die Kosten dieser Karte stammen aus einem Raster, daher ändert die Bodenbedeckung sie nicht.</translation>
    </message>
    <message>
        <source>A wall covers this ground. The Eraser removes it.</source>
        <translation>Eine Wand bedeckt diesen Boden. Der Radierer entfernt sie.</translation>
    </message>
    <message>
        <source>This is wall already. The right button clears it.</source>
        <translation>Das ist schon Wand. Die rechte Taste entfernt sie.</translation>
    </message>
    <message>
        <source>There is no wall or weight here to clear.</source>
        <translation>Hier gibt es keine Wand und kein Gewicht zu entfernen.</translation>
    </message>
    <message>
        <source>This cell has no data, so it has no height to change.</source>
        <translation>Diese Zelle hat keine Daten und daher keine Höhe, die sich ändern ließe.</translation>
    </message>
    <message>
        <source>A kept run&apos;s map never changes, so the edit goes to the pane of %1.</source>
        <translation>Die Karte eines behaltenen Laufs ändert sich nie, daher geht die Änderung in die Ansicht von %1.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Ascent</source>
        <translation>Aufstieg</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>Abstieg</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Steepest step</source>
        <translation>Steilster Schritt</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>In Sicht</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Summary of the route</source>
        <translation>Zusammenfassung der Route</translation>
    </message>
    <message>
        <source>it has no start or goal, so click where it should go on this map, or press Esc</source>
        <translation>Start und Ziel fehlen; klicken Sie auf die Stelle der Karte, an die es soll, oder drücken Sie Esc</translation>
    </message>
    <message>
        <source>The clipboard holds a picture, but only text can be pasted. Save the picture as a file, and open that.</source>
        <translation>Die Zwischenablage enthält ein Bild, einfügen lässt sich aber nur Text. Speichern Sie das Bild als Datei und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message>
        <source>Add a Class…</source>
        <translation>Klasse hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Class</source>
        <translation>Klasse hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Time (h)</source>
        <translation>Zeit (h)</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>Zeit (min)</translation>
    </message>
    <message>
        <source>Solved, %1 on the way</source>
        <translation>Gelöst, %1 unterwegs</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>At the node</source>
        <translation>Beim Knoten</translation>
    </message>
    <message>
        <source>When a field is at least</source>
        <translation>Wenn ein Feld mindestens ist</translation>
    </message>
    <message>
        <source>When a field is at most</source>
        <translation>Wenn ein Feld höchstens ist</translation>
    </message>
    <message>
        <source>When a field is</source>
        <translation>Wenn ein Feld gleich ist</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Frühere</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Spätere</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Jeder Wert</translation>
    </message>
    <message>
        <source>Node, or X,Y</source>
        <translation>Knoten oder X,Y</translation>
    </message>
    <message>
        <source>Cell, as X,Y</source>
        <translation>Zelle, als X,Y</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>%1 bis %2 von %3</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>Ereignisse: %1</translation>
    </message>
    <message>
        <source>No event matches.</source>
        <translation>Kein Ereignis passt.</translation>
    </message>
    <message>
        <source>Run a search, and all that it reports is listed here.</source>
        <translation>Starten Sie eine Suche; alles, was sie meldet, steht dann hier.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Vorgänger</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Cell or node</source>
        <translation>Zelle oder Knoten</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Nothing is waiting at this iteration. Step forward to see the open list, in order.</source>
        <translation>In dieser Iteration wartet nichts. Gehen Sie weiter, um die offene Liste der Reihe nach zu sehen.</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>Iteration 0: the map, prepared</source>
        <translation>Iteration 0: die vorbereitete Karte</translation>
    </message>
    <message>
        <source>Left the frontier unexpanded</source>
        <translation>Hat den Rand unexpandiert verlassen</translation>
    </message>
    <message>
        <source>re-keyed</source>
        <translation>umsortiert</translation>
    </message>
    <message>
        <source>It has a new key, and so a new place on the frontier</source>
        <translation>Er hat einen neuen Schlüssel und damit einen neuen Platz auf dem Rand</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>It leaves the frontier without being expanded</source>
        <translation>Er verlässt den Rand, ohne expandiert zu werden</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>Farbe von %1</translation>
    </message>
    <message>
        <source>Use the Theme&apos;s Colours</source>
        <translation>Farben des Designs verwenden</translation>
    </message>
    <message>
        <source>Cost against time</source>
        <translation>Kosten über die Zeit</translation>
    </message>
    <message>
        <source>%1, lower bound</source>
        <translation>%1, untere Schranke</translation>
    </message>
    <message>
        <source>%1, by the map</source>
        <translation>%1, laut Karte</translation>
    </message>
    <message>
        <source>%1, best cost %2</source>
        <translation>%1, beste Kosten %2</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 Lösungen</translation>
    </message>
    <message>
        <source>Search Tree</source>
        <translation>Suchbaum</translation>
    </message>
    <message>
        <source>Fold or Unfold</source>
        <translation>Ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Go to Its Generation</source>
        <translation>Zu seiner Erzeugung gehen</translation>
    </message>
    <message>
        <source>Go to Its Expansion</source>
        <translation>Zu seiner Expansion gehen</translation>
    </message>
    <message>
        <source>Fold All but the Current Branch</source>
        <translation>Alles außer dem aktuellen Zweig einklappen</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>Alles ausklappen</translation>
    </message>
    <message>
        <source>Fit the Tree</source>
        <translation>Baum einpassen</translation>
    </message>
    <message>
        <source>Follow the Current Node</source>
        <translation>Dem aktuellen Knoten folgen</translation>
    </message>
    <message>
        <source>Hold Still</source>
        <translation>Ruhig halten</translation>
    </message>
    <message>
        <source>Leave room for later nodes, so that none need move</source>
        <translation>Platz für spätere Knoten lassen, damit sich keiner verschieben muss</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>Knoten: %1</translation>
    </message>
    <message>
        <source>This node has no such event.</source>
        <translation>Dieser Knoten hat kein solches Ereignis.</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>In the backward search</source>
        <translation>In der Rückwärtssuche</translation>
    </message>
    <message>
        <source>Nodes folded away: %1</source>
        <translation>Eingeklappte Knoten: %1</translation>
    </message>
    <message>
        <source>Its parent is unknown, or is its own descendant</source>
        <translation>Sein Vorgänger ist unbekannt oder sein eigener Nachfahre</translation>
    </message>
    <message>
        <source>cost %1 after %2</source>
        <translation>Kosten %1 nach %2</translation>
    </message>
    <message>
        <source>%1, at most %2 times the cheapest</source>
        <translation>%1, höchstens das %2-Fache des Optimums</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1, which lacks valid points</source>
        <translation>%1, ohne gültige Punkte</translation>
    </message>
    <message>
        <source>from %1, for %2</source>
        <translation>von %1, für %2</translation>
    </message>
    <message>
        <source>blocks of %1 cells a side</source>
        <translation>Blöcke mit %1 Zellen Seitenlänge</translation>
    </message>
    <message>
        <source>Own costs</source>
        <translation>Eigene Kosten</translation>
    </message>
    <message>
        <source>Which language is the new plugin in?</source>
        <translation>In welcher Sprache soll das neue Plugin sein?</translation>
    </message>
    <message>
        <source>Python runs at once. C++ is faster, and needs CMake and a compiler.</source>
        <translation>Python läuft sofort. C++ ist schneller und braucht CMake und einen Compiler.</translation>
    </message>
    <message>
        <source>Edit this file, and it runs again each time that you save it:</source>
        <translation>Bearbeiten Sie diese Datei; nach jedem Speichern läuft sie erneut:</translation>
    </message>
    <message>
        <source>Copy the Path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>Python Interpreter</source>
        <translation>Python-Interpreter</translation>
    </message>
    <message>
        <source>A Python of 3.11 or later, or the folder of a virtual environment.
If this is empty, it is a .venv beside the plugin, or else python3.</source>
        <translation>Ein Python ab 3.11 oder der Ordner einer virtuellen Umgebung.
Bleibt dies leer, gilt ein .venv neben dem Plugin, sonst python3.</translation>
    </message>
    <message>
        <source>Plugins (*.py *.so)</source>
        <translation>Plugins (*.py *.so)</translation>
    </message>
    <message>
        <source>Python &amp;Interpreter…</source>
        <translation>Python-&amp;Interpreter …</translation>
    </message>
    <message>
        <source>Choose the Python that runs .py plugins</source>
        <translation>Das Python wählen, das .py-Plugins ausführt</translation>
    </message>
    <message>
        <source>At the line</source>
        <translation>Bei der Zeile</translation>
    </message>
    <message>
        <source>This iteration names no other node.</source>
        <translation>Diese Iteration nennt keinen anderen Knoten.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>to come</source>
        <translation>folgt</translation>
    </message>
    <message>
        <source>A later event of this iteration names it</source>
        <translation>Ein späteres Ereignis dieser Iteration nennt ihn</translation>
    </message>
    <message>
        <source>The step is legal, but the algorithm does not take it</source>
        <translation>Der Schritt ist zulässig, aber der Algorithmus geht ihn nicht</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>This trace has no map, so its solution cannot be measured.</source>
        <translation>Dieser Trace hat keine Karte, daher lässt sich seine Lösung nicht vermessen.</translation>
    </message>
    <message>
        <source>This solution has no route on the map to measure.</source>
        <translation>Diese Lösung hat keine Route auf der Karte, die sich vermessen ließe.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The last version that loaded stays in use.</source>
        <translation>Die zuletzt geladene Fassung bleibt in Gebrauch.</translation>
    </message>
    <message>
        <source>Looking for a failing case</source>
        <translation>Fehlerfall wird gesucht</translation>
    </message>
    <message>
        <source>No failure of %1 in %2 cases.</source>
        <translation>Kein Fehler von %1 in %2 Fällen.</translation>
    </message>
    <message>
        <source>Try %1 More</source>
        <translation>%1 weitere versuchen</translation>
    </message>
    <message>
        <source>%1 fails on a map of %2 × %3 cells (%4): %5</source>
        <translation>%1 scheitert auf einer Karte mit %2 × %3 Zellen (%4): %5</translation>
    </message>
    <message>
        <source>Open the Case</source>
        <translation>Fall öffnen</translation>
    </message>
    <message>
        <source>&amp;Find a Failing Case</source>
        <translation>&amp;Fehlerfall finden</translation>
    </message>
    <message>
        <source>Try the algorithm on many small maps, and open the simplest on which it goes wrong</source>
        <translation>Den Algorithmus auf vielen kleinen Karten ausprobieren und die einfachste öffnen, auf der er scheitert</translation>
    </message>
    <message>
        <source>Opening the experiment</source>
        <translation>Experiment wird geöffnet</translation>
    </message>
    <message>
        <source>Experiments (*.experiment)</source>
        <translation>Experimente (*.experiment)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>On each map in the list or, if it has none, on the open map</source>
        <translation>Auf jeder Karte der Liste oder, wenn sie keine enthält, auf der geöffneten Karte</translation>
    </message>
    <message>
        <source>The algorithms take turns, and a row has the median time</source>
        <translation>Die Algorithmen wechseln sich ab, und eine Zeile enthält den Median der Zeiten</translation>
    </message>
    <message>
        <source>Runs each search once more, recorded</source>
        <translation>Führt jede Suche noch einmal mit Aufzeichnung aus</translation>
    </message>
    <message>
        <source>Save the map first, so that it can be named.</source>
        <translation>Speichern Sie zuerst die Karte, damit sie angegeben werden kann.</translation>
    </message>
    <message>
        <source>Algorithms to run (%1): %2</source>
        <translation>Auszuführende Algorithmen (%1): %2</translation>
    </message>
    <message>
        <source>For all that have them: %1</source>
        <translation>Für alle, die sie haben: %1</translation>
    </message>
    <message>
        <source>Also writes: %1</source>
        <translation>Schreibt außerdem: %1</translation>
    </message>
    <message>
        <source>This runs code that you have not loaded before: %1</source>
        <translation>Dies führt Code aus, den Sie noch nicht geladen haben: %1</translation>
    </message>
    <message>
        <source>Open an Experiment</source>
        <translation>Experiment öffnen</translation>
    </message>
    <message>
        <source>Records of results (*.csv.json)</source>
        <translation>Protokolle von Ergebnissen (*.csv.json)</translation>
    </message>
    <message>
        <source>Save the Experiment</source>
        <translation>Experiment speichern</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>Der Befehl ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Random queries</source>
        <translation>Zufällige Anfragen</translation>
    </message>
    <message>
        <source>Runs of each search</source>
        <translation>Läufe je Suche</translation>
    </message>
    <message>
        <source>Count re-expansions and the peak frontier</source>
        <translation>Erneute Expansionen und größten Rand zählen</translation>
    </message>
    <message>
        <source>Save the rows, the summary or the plot</source>
        <translation>Die Zeilen, die Übersicht oder das Diagramm speichern</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Each scenario</source>
        <translation>Je Szenario</translation>
    </message>
    <message>
        <source>Each map</source>
        <translation>Je Karte</translation>
    </message>
    <message>
        <source>Each folder</source>
        <translation>Je Ordner</translation>
    </message>
    <message>
        <source>Each bucket</source>
        <translation>Je Gruppe</translation>
    </message>
    <message>
        <source>Box plot</source>
        <translation>Boxplot</translation>
    </message>
    <message>
        <source>Anytime</source>
        <translation>Anytime</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>Erfolgsquote</translation>
    </message>
    <message>
        <source>Best scale</source>
        <translation>Passende Skala</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>Choose what to show</source>
        <translation>Wählen, was gezeigt wird</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Pool seeds</source>
        <translation>Seeds zusammenfassen</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>In grey</source>
        <translation>In Graustufen</translation>
    </message>
    <message>
        <source>Print Size</source>
        <translation>Druckgröße</translation>
    </message>
    <message>
        <source>Summary as CSV (*.csv)</source>
        <translation>Übersicht als CSV (*.csv)</translation>
    </message>
    <message>
        <source>Plot as PDF (*.pdf)</source>
        <translation>Diagramm als PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Plot as SVG (*.svg)</source>
        <translation>Diagramm als SVG (*.svg)</translation>
    </message>
    <message>
        <source>Plot as PNG (*.png)</source>
        <translation>Diagramm als PNG (*.png)</translation>
    </message>
    <message>
        <source>Plot as CSV (*.csv)</source>
        <translation>Diagramm als CSV (*.csv)</translation>
    </message>
    <message>
        <source>Rows: %1, wrong or failed: %2</source>
        <translation>Zeilen: %1, falsch oder gescheitert: %2</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>Its name in captions, plots and legends, or nothing for its own:</source>
        <translation>Sein Name in Beschriftungen, Diagrammen und Legenden, oder nichts für den eigenen:</translation>
    </message>
    <message>
        <source>Rena&amp;me This Run…</source>
        <translation>Diesen Lauf u&amp;mbenennen…</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>P&amp;räsentieren</translation>
    </message>
    <message>
        <source>Show the search to an audience, on the whole screen</source>
        <translation>Die Suche bildschirmfüllend einem Publikum zeigen</translation>
    </message>
    <message>
        <source>&amp;Rulers</source>
        <translation>Li&amp;neale</translation>
    </message>
    <message>
        <source>Number the columns and rows</source>
        <translation>Spalten und Zeilen nummerieren</translation>
    </message>
    <message>
        <source>Its name, which videos and figures show as a caption:</source>
        <translation>Sein Name, den Videos und Abbildungen als Untertitel zeigen:</translation>
    </message>
    <message>
        <source>Name Bookmark…</source>
        <translation>Lesezeichen benennen…</translation>
    </message>
    <message>
        <source>&amp;Route Only</source>
        <translation>Nur &amp;Route</translation>
    </message>
    <message>
        <source>Show the map and the path, without the search</source>
        <translation>Karte und Pfad ohne die Suche zeigen</translation>
    </message>
    <message>
        <source>Route only</source>
        <translation>Nur Route</translation>
    </message>
    <message>
        <source>%1 waiting. The top row is next.</source>
        <translation>%1 wartend. Die oberste Zeile ist als Nächstes dran.</translation>
    </message>
    <message>
        <source>No event names it.</source>
        <translation>Kein Ereignis nennt sie.</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Press O to add</source>
        <translation>Mit O setzen</translation>
    </message>
    <message>
        <source>Change Credit</source>
        <translation>Quellenangabe ändern</translation>
    </message>
    <message>
        <source>Credit OpenStreetMap</source>
        <translation>OpenStreetMap nennen</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>the diagonal step is half on weight %1 and half on weight %2, so it costs %3</source>
        <translation>der Diagonalschritt liegt halb auf Gewicht %1 und halb auf Gewicht %2, kostet also %3</translation>
    </message>
    <message>
        <source>the step is half on weight %1 and half on weight %2, so it costs %3</source>
        <translation>der Schritt liegt halb auf Gewicht %1 und halb auf Gewicht %2, kostet also %3</translation>
    </message>
    <message>
        <source>a diagonal step on weight %1 costs %2</source>
        <translation>ein Diagonalschritt auf Gewicht %1 kostet %2</translation>
    </message>
    <message>
        <source>a step on weight %1 costs %2</source>
        <translation>ein Schritt auf Gewicht %1 kostet %2</translation>
    </message>
    <message>
        <source>a diagonal step costs %1</source>
        <translation>ein Diagonalschritt kostet %1</translation>
    </message>
    <message>
        <source>the step costs %1</source>
        <translation>der Schritt kostet %1</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>a jump of %1 steps costs %2</source>
        <translation>ein Sprung über %1 Schritte kostet %2</translation>
    </message>
    <message>
        <source>every step counts as 1</source>
        <translation>jeder Schritt zählt 1</translation>
    </message>
    <message>
        <source>the algorithm adds %1 of its own to the step, so it costs %2</source>
        <translation>der Algorithmus schlägt selbst %1 auf, der Schritt kostet also %2</translation>
    </message>
    <message>
        <source>the map asks %1 for the step, but the algorithm counts %2</source>
        <translation>laut Karte kostet der Schritt %1, aber der Algorithmus rechnet %2</translation>
    </message>
    <message>
        <source>the straight line is %1 long</source>
        <translation>die gerade Linie ist %1 lang</translation>
    </message>
    <message>
        <source>the algorithm counts %1 for the link</source>
        <translation>der Algorithmus rechnet %1 für die Verbindung</translation>
    </message>
    <message>
        <source>%1, down from %2</source>
        <translation>%1 statt bisher %2</translation>
    </message>
    <message>
        <source>%1 is expanded</source>
        <translation>%1 wird expandiert</translation>
    </message>
    <message>
        <source>%1 is expanded by the backward search</source>
        <translation>%1 wird von der Rückwärtssuche expandiert</translation>
    </message>
    <message>
        <source>%1 is the least on the frontier</source>
        <translation>%1 ist der kleinste Wert im Rand</translation>
    </message>
    <message>
        <source>it wins a tie among %1</source>
        <translation>Gleichstand unter %1 Knoten</translation>
    </message>
    <message>
        <source>%1 now waits on the frontier with the key %2.</source>
        <translation>%1 wartet jetzt mit dem Schlüssel %2 im Rand.</translation>
    </message>
    <message>
        <source>%1 leaves the frontier without being expanded.</source>
        <translation>%1 verlässt den Rand, ohne expandiert zu werden.</translation>
    </message>
    <message>
        <source>The walk steps back off %1, and may come here again.</source>
        <translation>Der Lauf tritt von %1 zurück und darf wieder hierher kommen.</translation>
    </message>
    <message>
        <source>The walk steps back off %1, where nothing is left to try.</source>
        <translation>Der Lauf tritt von %1 zurück, wo nichts mehr zu versuchen ist.</translation>
    </message>
    <message>
        <source>The move from %1 to %2 is tried, and is not allowed.</source>
        <translation>Der Zug von %1 nach %2 wird versucht und ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>A path is found</source>
        <translation>Ein Weg ist gefunden</translation>
    </message>
    <message>
        <source>The search starts afresh</source>
        <translation>Die Suche beginnt von vorn</translation>
    </message>
    <message>
        <source>The algorithm notes</source>
        <translation>Der Algorithmus notiert</translation>
    </message>
    <message>
        <source>%1 joins the frontier</source>
        <translation>%1 kommt in den Rand</translation>
    </message>
    <message>
        <source>The search starts at %1</source>
        <translation>Die Suche beginnt bei %1</translation>
    </message>
    <message>
        <source>The backward search starts at %1</source>
        <translation>Die Rückwärtssuche beginnt bei %1</translation>
    </message>
    <message>
        <source>%1 is reached from %2</source>
        <translation>%1 wird von %2 aus erreicht</translation>
    </message>
    <message>
        <source>The walk steps on to %1 from %2</source>
        <translation>Der Lauf betritt %1 von %2 aus</translation>
    </message>
    <message>
        <source>The backward search reaches %1 from %2</source>
        <translation>Die Rückwärtssuche erreicht %1 von %2 aus</translation>
    </message>
    <message>
        <source>%1 is reached more cheaply from %2</source>
        <translation>%1 wird von %2 aus günstiger erreicht</translation>
    </message>
    <message>
        <source>%1 is reached again from %2</source>
        <translation>%1 wird von %2 aus erneut erreicht</translation>
    </message>
    <message>
        <source>The search ends with a path that costs %1.</source>
        <translation>Die Suche endet mit einem Weg, der %1 kostet.</translation>
    </message>
    <message>
        <source>The search ends without a path.</source>
        <translation>Die Suche endet ohne Weg.</translation>
    </message>
    <message>
        <source>The search ends</source>
        <translation>Die Suche endet</translation>
    </message>
    <message>
        <source>The algorithm has prepared the map.</source>
        <translation>Der Algorithmus hat die Karte vorbereitet.</translation>
    </message>
    <message>
        <source>The search has not begun.</source>
        <translation>Die Suche hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>→ step    ↓ iteration    Space play    Home restart    B blank    P map only    Esc leave</source>
        <translation>→ Schritt    ↓ Iteration    Leertaste abspielen    Pos1 von vorn    B abdunkeln    P nur Karte    Esc beenden</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>Iteration %1 von %2</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Drag a straight line of wall or weight</source>
        <translation>Eine gerade Linie aus Wand oder Gewicht ziehen</translation>
    </message>
    <message>
        <source>Drag a block of wall or weight</source>
        <translation>Einen Block aus Wand oder Gewicht ziehen</translation>
    </message>
    <message>
        <source>Fill an area with wall or weight; the right button clears one</source>
        <translation>Einen Bereich mit Wand oder Gewicht füllen; die rechte Taste leert ihn</translation>
    </message>
    <message>
        <source>This has that weight already. The right button clears it.</source>
        <translation>Hier liegt dieses Gewicht schon. Die rechte Taste entfernt es.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>A &amp;Robot in an Unknown Building</source>
        <translation>Ein &amp;Roboter in einem unbekannten Gebäude</translation>
    </message>
    <message>
        <source>Press Space to let the robot walk on. Pause it and draw a wall, and it replans.</source>
        <translation>Mit der Leertaste fährt der Roboter weiter. Halten Sie ihn an und zeichnen Sie eine Wand, dann plant er neu.</translation>
    </message>
    <message>
        <source>At Time Step %1: Cell %2</source>
        <translation>Bei Zeitschritt %1: Zelle %2</translation>
    </message>
    <message>
        <source>At Time Step %1: %2 Cells</source>
        <translation>Bei Zeitschritt %1: %2 Zellen</translation>
    </message>
    <message>
        <source>Remove Scheduled Changes</source>
        <translation>Geplante Änderungen entfernen</translation>
    </message>
    <message>
        <source>All of Them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Previous Move</source>
        <translation>Vorheriger Zug</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Previous Replan</source>
        <translation>Vorherige Neuplanung</translation>
    </message>
    <message>
        <source>Next Replan</source>
        <translation>Nächste Neuplanung</translation>
    </message>
    <message>
        <source>Play by Moves</source>
        <translation>Zugweise abspielen</translation>
    </message>
    <message>
        <source>Play the robot&apos;s moves at an even pace, and skip through its searches</source>
        <translation>Die Züge des Roboters gleichmäßig abspielen und seine Suchen überspringen</translation>
    </message>
    <message>
        <source>Each query is walked by a robot that sees this many cells far, and replans</source>
        <translation>Jede Anfrage fährt ein Roboter ab, der so viele Zellen weit sieht und neu plant</translation>
    </message>
    <message>
        <source>As on the map</source>
        <translation>Wie auf der Karte</translation>
    </message>
    <message>
        <source>No robot</source>
        <translation>Kein Roboter</translation>
    </message>
    <message>
        <source>The open map has a robot, so each random query is a walk.</source>
        <translation>Die geöffnete Karte hat einen Roboter, daher ist jede zufällige Anfrage eine Fahrt.</translation>
    </message>
    <message>
        <source>Sensor range</source>
        <translation>Sensorreichweite</translation>
    </message>
    <message>
        <source>No faults: every answer of %1 suits the map that the robot believed in.</source>
        <translation>Keine Fehler: Jede Antwort von %1 passt zur Karte, die der Roboter annahm.</translation>
    </message>
    <message>
        <source>%1 left waiting by the last search.</source>
        <translation>%1 warten noch seit der letzten Suche.</translation>
    </message>
    <message>
        <source>%1 left inconsistent by the last search.</source>
        <translation>%1 sind seit der letzten Suche inkonsistent.</translation>
    </message>
    <message>
        <source>%1 inconsistent. The top row is next.</source>
        <translation>%1 inkonsistent. Die oberste Zeile ist als Nächstes dran.</translation>
    </message>
    <message>
        <source>Consistent: g %1  =  rhs %2</source>
        <translation>Konsistent: g %1  =  rhs %2</translation>
    </message>
    <message>
        <source>Overconsistent: g %1  &gt;  rhs %2</source>
        <translation>Überkonsistent: g %1  &gt;  rhs %2</translation>
    </message>
    <message>
        <source>Underconsistent: g %1  &lt;  rhs %2</source>
        <translation>Unterkonsistent: g %1  &lt;  rhs %2</translation>
    </message>
    <message>
        <source>Unseen, but as the robot believes.</source>
        <translation>Ungesehen, aber wie vom Roboter angenommen.</translation>
    </message>
    <message>
        <source>Unseen. The robot believes: %1.</source>
        <translation>Ungesehen. Der Roboter nimmt an: %1.</translation>
    </message>
    <message>
        <source>raised</source>
        <translation>erhöht</translation>
    </message>
    <message>
        <source>Its earlier way is gone, and this one costs more</source>
        <translation>Der frühere Weg ist fort, und dieser kostet mehr</translation>
    </message>
    <message>
        <source>replans: %1</source>
        <translation>Neuplanungen: %1</translation>
    </message>
    <message>
        <source>Replans</source>
        <translation>Neuplanungen</translation>
    </message>
    <message>
        <source>One cell of the map changes.</source>
        <translation>Eine Zelle der Karte ändert sich.</translation>
    </message>
    <message>
        <source>%1 cells of the map change.</source>
        <translation>%1 Zellen der Karte ändern sich.</translation>
    </message>
    <message>
        <source>The robot sees one cell that is not as it believed.</source>
        <translation>Der Roboter sieht eine Zelle, die anders ist als angenommen.</translation>
    </message>
    <message>
        <source>The robot sees %1 cells that are not as it believed.</source>
        <translation>Der Roboter sieht %1 Zellen, die anders sind als angenommen.</translation>
    </message>
    <message>
        <source>The robot stands at %1.</source>
        <translation>Der Roboter steht bei %1.</translation>
    </message>
    <message>
        <source>Time step %1: the robot waits at %2.</source>
        <translation>Zeitschritt %1: Der Roboter wartet bei %2.</translation>
    </message>
    <message>
        <source>Time step %1: the robot moves to %2.</source>
        <translation>Zeitschritt %1: Der Roboter zieht nach %2.</translation>
    </message>
    <message>
        <source>The robot asks for its first plan, from %1.</source>
        <translation>Der Roboter fragt nach seinem ersten Plan, von %1 aus.</translation>
    </message>
    <message>
        <source>Replan %1: the algorithm searches from scratch, from %2.</source>
        <translation>Neuplanung %1: Der Algorithmus sucht von vorn, von %2 aus.</translation>
    </message>
    <message>
        <source>Replan %1: the robot asks for a new plan, from %2.</source>
        <translation>Neuplanung %1: Der Roboter fragt nach einem neuen Plan, von %2 aus.</translation>
    </message>
    <message>
        <source>The answer is not a legal path on the map that the robot believes in.</source>
        <translation>Die Antwort ist kein zulässiger Pfad auf der Karte, die der Roboter annimmt.</translation>
    </message>
    <message>
        <source>The algorithm finds no path on the map that the robot believes in.</source>
        <translation>Der Algorithmus findet keinen Pfad auf der Karte, die der Roboter annimmt.</translation>
    </message>
    <message>
        <source>The robot gets a plan that costs %1, on the map that it believes in.</source>
        <translation>Der Roboter erhält einen Plan, der auf der angenommenen Karte %1 kostet.</translation>
    </message>
    <message>
        <source>%1 gets rhs = %2.</source>
        <translation>%1 erhält rhs = %2.</translation>
    </message>
    <message>
        <source>%1 gets rhs = %2, by way of %3.</source>
        <translation>%1 erhält rhs = %2, über %3.</translation>
    </message>
    <message>
        <source>That equals its g, so it is consistent.</source>
        <translation>Das gleicht seinem g, also ist der Knoten konsistent.</translation>
    </message>
    <message>
        <source>Its g is %1, so it is inconsistent, and waits.</source>
        <translation>Sein g ist %1, also ist der Knoten inkonsistent und wartet.</translation>
    </message>
    <message>
        <source>The robot is back at %1 with nothing learnt, so it is stopped.</source>
        <translation>Der Roboter ist wieder bei %1, ohne etwas gelernt zu haben, und wird angehalten.</translation>
    </message>
    <message>
        <source>%1 is expanded, with the key [%2]. Its g of %3 is above its rhs of %4, and becomes %5.</source>
        <translation>%1 wird mit dem Schlüssel [%2] expandiert. Sein g von %3 liegt über seinem rhs von %4 und wird %5.</translation>
    </message>
    <message>
        <source>%1 is expanded, with the key [%2]. Its g of %3 is below its rhs of %4, and becomes %5.</source>
        <translation>%1 wird mit dem Schlüssel [%2] expandiert. Sein g von %3 liegt unter seinem rhs von %4 und wird %5.</translation>
    </message>
    <message>
        <source>It has reached the goal, and its walk has cost %1.</source>
        <translation>Er hat das Ziel erreicht, und seine Fahrt hat %1 gekostet.</translation>
    </message>
    <message>
        <source>The walk ends short of the goal: %1.</source>
        <translation>Die Fahrt endet vor dem Ziel: %1.</translation>
    </message>
    <message>
        <source>a path that is not legal</source>
        <translation>ein unzulässiger Pfad</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>kein Pfad</translation>
    </message>
    <message>
        <source>a plan that costs %1</source>
        <translation>ein Plan mit Kosten %1</translation>
    </message>
    <message>
        <source>a row of %1 cells</source>
        <translation>eine Reihe von %1 Zellen</translation>
    </message>
    <message>
        <source>from scratch</source>
        <translation>von vorn</translation>
    </message>
    <message>
        <source>robot at %1</source>
        <translation>Roboter bei %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>With a sensor</source>
        <translation>Mit Sensor</translation>
    </message>
    <message>
        <source>Knows the map</source>
        <translation>Kennt die Karte</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>A robot walks its plan, and asks for another when it finds the map changed. Pause its walk and draw, to schedule a change.</source>
        <translation>Ein Roboter folgt seinem Plan und fragt nach einem neuen, wenn er die Karte verändert findet. Halten Sie die Fahrt an und zeichnen Sie, um eine Änderung zu planen.</translation>
    </message>
    <message>
        <source>Change Robot</source>
        <translation>Roboter ändern</translation>
    </message>
    <message>
        <source>Change Sensor</source>
        <translation>Sensor ändern</translation>
    </message>
    <message>
        <source>Forward: %1</source>
        <translation>Vorwärts: %1</translation>
    </message>
    <message>
        <source>Backward: %1</source>
        <translation>Rückwärts: %1</translation>
    </message>
    <message>
        <source>Out of date: on the believed map, rhs is %1.</source>
        <translation>Veraltet: auf der geglaubten Karte ist rhs %1.</translation>
    </message>
    <message>
        <source>Many &amp;Agents…</source>
        <translation>Viele &amp;Agenten…</translation>
    </message>
    <message>
        <source>Scatter agents, or take them from a scenario</source>
        <translation>Agenten verstreuen oder aus einem Szenario nehmen</translation>
    </message>
    <message>
        <source>Set Agents</source>
        <translation>Agenten setzen</translation>
    </message>
    <message>
        <source>Remove All Agents</source>
        <translation>Alle Agenten entfernen</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Show the agents as they move</source>
        <translation>Die Agenten in Bewegung zeigen</translation>
    </message>
    <message>
        <source>Show how the plan was found</source>
        <translation>Zeigen, wie der Plan gefunden wurde</translation>
    </message>
    <message>
        <source>F&amp;ollow the Agent</source>
        <translation>Agenten f&amp;olgen</translation>
    </message>
    <message>
        <source>Keep the selected agent in the middle of the view</source>
        <translation>Den gewählten Agenten in der Bildmitte halten</translation>
    </message>
    <message>
        <source>A &amp;Warehouse Full of Agents</source>
        <translation>Ein &amp;Lager voller Agenten</translation>
    </message>
    <message>
        <source>Press Space to play the plan. Click an agent to see its path and its waits.</source>
        <translation>Die Leertaste spielt den Plan ab. Ein Klick auf einen Agenten zeigt seinen Weg und seine Wartezeiten.</translation>
    </message>
    <message>
        <source>A Small Tree of Conflict-&amp;Based Search</source>
        <translation>Ein kleiner &amp;Baum der konfliktbasierten Suche</translation>
    </message>
    <message>
        <source>Click a node of the tree to see its paths, its constraints and its conflict. Plan, below the timeline, plays the answer.</source>
        <translation>Ein Klick auf einen Knoten zeigt seine Wege, Einschränkungen und seinen Konflikt. „Plan“ unter der Zeitleiste spielt die Lösung ab.</translation>
    </message>
    <message>
        <source>Go to Time Step</source>
        <translation>Gehe zu Zeitschritt</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Pre&amp;vious Time Step</source>
        <translation>&amp;Voriger Zeitschritt</translation>
    </message>
    <message>
        <source>&amp;Next Time Step</source>
        <translation>&amp;Nächster Zeitschritt</translation>
    </message>
    <message>
        <source>&amp;First Time Step</source>
        <translation>&amp;Erster Zeitschritt</translation>
    </message>
    <message>
        <source>&amp;Last Time Step</source>
        <translation>&amp;Letzter Zeitschritt</translation>
    </message>
    <message>
        <source>&amp;Go to Time Step…</source>
        <translation>&amp;Gehe zu Zeitschritt…</translation>
    </message>
    <message>
        <source>Colour the cells by a value</source>
        <translation>Die Zellen nach einem Wert färben</translation>
    </message>
    <message>
        <source>Agents have 4 moves, and take the place of the start and the goal. A scenario gives its first rows, and its map. The Agent tool then adds and moves them.</source>
        <translation>Agenten haben 4 Züge und ersetzen Start und Ziel. Ein Szenario liefert seine ersten Zeilen und seine Karte. Das Werkzeug „Agent“ fügt danach weitere hinzu und verschiebt sie.</translation>
    </message>
    <message>
        <source>Many Agents</source>
        <translation>Viele Agenten</translation>
    </message>
    <message>
        <source>Starts and goals</source>
        <translation>Starts und Ziele</translation>
    </message>
    <message>
        <source>Scattered over this map</source>
        <translation>Über diese Karte verstreut</translation>
    </message>
    <message>
        <source>From a scenario…</source>
        <translation>Aus einem Szenario…</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>They count as failed, for that algorithm and scenario</source>
        <translation>Sie zählen für diesen Algorithmus und dieses Szenario als fehlgeschlagen</translation>
    </message>
    <message>
        <source>A list, with ranges as FROM..TO..STEP</source>
        <translation>Eine Liste, mit Bereichen als VON..BIS..SCHRITT</translation>
    </message>
    <message>
        <source>Agents, from a scenario&apos;s first rows or scattered for a random query: %1</source>
        <translation>Agenten, aus den ersten Zeilen eines Szenarios oder für eine zufällige Anfrage verstreut: %1</translation>
    </message>
    <message>
        <source>Numbers of agents</source>
        <translation>Agentenzahlen</translation>
    </message>
    <message>
        <source>After a failure, do not try more agents</source>
        <translation>Nach einem Fehlschlag nicht mehr Agenten versuchen</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Errands</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>Agent %1 is at %2.</source>
        <translation>Agent %1 ist bei %2.</translation>
    </message>
    <message>
        <source>Agent %1 has been at %2 since time step %3.</source>
        <translation>Agent %1 ist seit Zeitschritt %3 bei %2.</translation>
    </message>
    <message>
        <source>Agent %1 waits at %2 until time step %3.</source>
        <translation>Agent %1 wartet bei %2 bis Zeitschritt %3.</translation>
    </message>
    <message>
        <source>Task %1 sends it to %2.</source>
        <translation>Aufgabe %1 schickt ihn nach %2.</translation>
    </message>
    <message>
        <source>Order: %1</source>
        <translation>Reihenfolge: %1</translation>
    </message>
    <message>
        <source>It goes from %1 to %2.</source>
        <translation>Er geht von %1 nach %2.</translation>
    </message>
    <message>
        <source>Steps that it would need alone: %1.</source>
        <translation>Schritte, die er allein bräuchte: %1.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Each number of agents</source>
        <translation>Je Agentenzahl</translation>
    </message>
    <message>
        <source>Each map and number</source>
        <translation>Je Karte und Anzahl</translation>
    </message>
    <message>
        <source>By agents</source>
        <translation>Nach Agenten</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untere Schranke</translation>
    </message>
    <message>
        <source>No faults: every move is legal, and no two agents collide.</source>
        <translation>Keine Fehler: Jeder Zug ist erlaubt, und keine zwei Agenten stoßen zusammen.</translation>
    </message>
    <message>
        <source>There is no plan to check.</source>
        <translation>Es gibt keinen Plan zu prüfen.</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Makespan</source>
        <translation>Gesamtdauer</translation>
    </message>
    <message>
        <source>agents: %1</source>
        <translation>Agenten: %1</translation>
    </message>
    <message>
        <source>A lifelong plan</source>
        <translation>Ein fortlaufender Plan</translation>
    </message>
    <message>
        <source>time steps: %1</source>
        <translation>Zeitschritte: %1</translation>
    </message>
    <message>
        <source>%1, sum of costs %2</source>
        <translation>%1, Kostensumme %2</translation>
    </message>
    <message>
        <source>makespan %1</source>
        <translation>Gesamtdauer %1</translation>
    </message>
    <message>
        <source>errands done: %1</source>
        <translation>erledigte Aufträge: %1</translation>
    </message>
    <message>
        <source>lower bound %1</source>
        <translation>untere Schranke %1</translation>
    </message>
    <message>
        <source>Time step %1 of %2</source>
        <translation>Zeitschritt %1 von %2</translation>
    </message>
    <message>
        <source>Changes scheduled for time step %1: %2</source>
        <translation>Geplante Änderungen bei Zeitschritt %1: %2</translation>
    </message>
    <message>
        <source>Move Agent</source>
        <translation>Agenten verschieben</translation>
    </message>
    <message>
        <source>Not placed: agent %1 starts here.</source>
        <translation>Nicht gesetzt: Agent %1 startet hier.</translation>
    </message>
    <message>
        <source>Not placed: this is the goal of agent %1.</source>
        <translation>Nicht gesetzt: Dies ist das Ziel von Agent %1.</translation>
    </message>
    <message>
        <source>Add Agent</source>
        <translation>Agenten hinzufügen</translation>
    </message>
    <message>
        <source>Remove Agent</source>
        <translation>Agenten entfernen</translation>
    </message>
    <message>
        <source>There is nothing here to remove. Right-click an agent&apos;s start or goal.</source>
        <translation>Hier gibt es nichts zu entfernen. Klicken Sie mit rechts auf Start oder Ziel eines Agenten.</translation>
    </message>
    <message>
        <source>Drag from a start to a goal to add an agent; drag either end to move it; right-click to remove it</source>
        <translation>Vom Start zum Ziel ziehen fügt einen Agenten hinzu; ein Ende ziehen verschiebt es; Rechtsklick entfernt ihn</translation>
    </message>
    <message>
        <source>No wall goes on an agent&apos;s start or goal. Move that first.</source>
        <translation>Auf Start oder Ziel eines Agenten kommt keine Wand. Verschieben Sie das zuerst.</translation>
    </message>
    <message>
        <source>Select No Agent</source>
        <translation>Keinen Agenten auswählen</translation>
    </message>
    <message>
        <source>Its command, to which the map, the scenario and the number of agents are added:</source>
        <translation>Sein Befehl, an den die Karte, das Szenario und die Zahl der Agenten angehängt werden:</translation>
    </message>
    <message>
        <source>Look Only for Illegal Plans</source>
        <translation>Nur nach unerlaubten Plänen suchen</translation>
    </message>
    <message>
        <source>Choose the plan&apos;s map, or its scenario, above.</source>
        <translation>Wählen Sie oben die Karte oder das Szenario des Plans.</translation>
    </message>
    <message>
        <source>Click an agent, here or on the map, to see its path and its waits.</source>
        <translation>Ein Klick auf einen Agenten, hier oder auf der Karte, zeigt seinen Weg und seine Wartezeiten.</translation>
    </message>
    <message>
        <source>Its delay is its cost beyond the steps that it would need alone.</source>
        <translation>Sein Verzug sind die Kosten über die Schritte hinaus, die er allein bräuchte.</translation>
    </message>
    <message>
        <source>%1 (kept, another instance)</source>
        <translation>%1 (behalten, andere Instanz)</translation>
    </message>
    <message>
        <source>The benchmark&apos;s rows have not been exported.</source>
        <translation>Die Zeilen des Benchmarks wurden nicht exportiert.</translation>
    </message>
    <message>
        <source>The next benchmark takes their place.</source>
        <translation>Der nächste Benchmark ersetzt sie.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>The random queries are on the open map.
To use others, add them here.</source>
        <translation>Die zufälligen Anfragen liegen auf der offenen Karte.
Andere Karten fügen Sie hier hinzu.</translation>
    </message>
    <message>
        <source>Looking for scenarios and maps…</source>
        <translation>Szenarien und Karten werden gesucht…</translation>
    </message>
    <message>
        <source>The list has no map, so the random queries are on the open one.</source>
        <translation>Die Liste enthält keine Karte, daher liegen die zufälligen Anfragen auf der offenen.</translation>
    </message>
    <message>
        <source>Optimal: it finds the least sum of costs.</source>
        <translation>Optimal: Er findet die kleinste Kostensumme.</translation>
    </message>
    <message>
        <source>For many agents</source>
        <translation>Für viele Agenten</translation>
    </message>
    <message>
        <source>Ask the queries on %1</source>
        <translation>Die Anfragen auf %1 stellen</translation>
    </message>
    <message>
        <source>Add the open map&apos;s file to the list, so that it can be named.</source>
        <translation>Fügen Sie die Datei der offenen Karte zur Liste hinzu, damit sie genannt werden kann.</translation>
    </message>
    <message>
        <source>Scenarios: %1 · Maps: %2</source>
        <translation>Szenarien: %1 · Karten: %2</translation>
    </message>
    <message>
        <source>To use other maps, add them here.</source>
        <translation>Andere Karten fügen Sie hier hinzu.</translation>
    </message>
</context>
<context>
    <name>pathscope::AlgorithmLibrary</name>
    <message>
        <source>The algorithm %1 is not loaded.</source>
        <translation>Der Algorithmus %1 ist nicht geladen.</translation>
    </message>
    <message>
        <source>Waiting for it to be built</source>
        <translation>Wartet darauf, gebaut zu werden</translation>
    </message>
</context>
<context>
    <name>pathscope::Benchmark</name>
    <message>
        <source>Running the benchmark</source>
        <translation>Benchmark läuft</translation>
    </message>
    <message>
        <source>Opening results</source>
        <translation>Ergebnisse werden geöffnet</translation>
    </message>
    <message>
        <source>These results have no .json file beside them to say where their scenarios are.</source>
        <translation>Neben diesen Ergebnissen fehlt die .json-Datei, die ihre Szenarien nennt.</translation>
    </message>
    <message>
        <source>Opening the query</source>
        <translation>Anfrage wird geöffnet</translation>
    </message>
    <message>
        <source>%1 has changed since this row was run.</source>
        <translation>%1 hat sich seit dem Lauf dieser Zeile geändert.</translation>
    </message>
</context>
<context>
    <name>pathscope::Canvas</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Alt and the arrow keys choose a cell, and Enter uses the tool on it.</source>
        <translation>Alt und die Pfeiltasten wählen eine Zelle, die Eingabetaste wendet das Werkzeug darauf an.</translation>
    </message>
</context>
<context>
    <name>pathscope::CodeView</name>
    <message>
        <source>Click to stop playback at the events of a line</source>
        <translation>Klicken, um die Wiedergabe bei den Ereignissen einer Zeile anzuhalten</translation>
    </message>
</context>
<context>
    <name>pathscope::Docks</name>
    <message>
        <source>&amp;Panels</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
</context>
<context>
    <name>pathscope::Document</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
</context>
<context>
    <name>pathscope::Drawer</name>
    <message>
        <source>Panels &amp;Below the Map</source>
        <translation>Bereiche &amp;unter der Karte</translation>
    </message>
    <message>
        <source>Fold or unfold the panels below the map</source>
        <translation>Die Bereiche unter der Karte ein- oder ausklappen</translation>
    </message>
</context>
<context>
    <name>pathscope::EntrantEditor</name>
    <message>
        <source>Drag to reorder. Speed-ups are against the first that is ticked.</source>
        <translation>Zum Umordnen ziehen. Beschleunigungen beziehen sich auf den ersten angehakten.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>List this algorithm once more, for other settings</source>
        <translation>Diesen Algorithmus noch einmal aufführen, für andere Einstellungen</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algorithmen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Its name in tables and plots</source>
        <translation>Name in Tabellen</translation>
    </message>
    <message>
        <source>%1, or several: %2</source>
        <translation>%1, oder mehrere: %2</translation>
    </message>
</context>
<context>
    <name>pathscope::ExportFlow</name>
    <message>
        <source>The search is still running. Wait for it, or stop it, and then export.</source>
        <translation>Die Suche läuft noch. Warten Sie oder halten Sie sie an, und exportieren Sie dann.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 wurde exportiert</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>The video is saved, but cannot be played here: Qt Multimedia has no back end.</source>
        <translation>Das Video ist gespeichert, lässt sich hier aber nicht abspielen: Qt Multimedia hat kein Backend.</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Export Data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>Copying the picture</source>
        <translation>Bild wird kopiert</translation>
    </message>
    <message>
        <source>A command needs these runs in a file. Save them as a project?</source>
        <translation>Ein Befehl braucht diese Läufe in einer Datei. Als Projekt speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Only part of the run was read. Open its file again, and then export.</source>
        <translation>Der Lauf wurde nur teilweise gelesen. Öffnen Sie seine Datei erneut und exportieren Sie dann.</translation>
    </message>
    <message>
        <source>%1. Open the trace again, with its map.</source>
        <translation>%1. Öffnen Sie den Trace erneut, mit seiner Karte.</translation>
    </message>
</context>
<context>
    <name>pathscope::ExportForm</name>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Cropped to the content</source>
        <translation>Auf den Inhalt zugeschnitten</translation>
    </message>
    <message>
        <source>The last; several make a strip</source>
        <translation>Die letzte; mehrere: eine Reihe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>Die letzte</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Nummerierte PNG-Bilder</translation>
    </message>
    <message>
        <source>PNG figure</source>
        <translation>PNG-Abbildung</translation>
    </message>
    <message>
        <source>SVG figure</source>
        <translation>SVG-Abbildung</translation>
    </message>
    <message>
        <source>PDF figure</source>
        <translation>PDF-Abbildung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Pixels wide</source>
        <translation>Breite in Pixeln</translation>
    </message>
    <message>
        <source>Pixels high</source>
        <translation>Höhe in Pixeln</translation>
    </message>
    <message>
        <source>Printed width</source>
        <translation>Druckbreite</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Small file</source>
        <translation>Kleine Datei</translation>
    </message>
    <message>
        <source>Pacing</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>A frame per iteration</source>
        <translation>Ein Bild je Iteration</translation>
    </message>
    <message>
        <source>Every Nth iteration</source>
        <translation>Jede N-te Iteration</translation>
    </message>
    <message>
        <source>Fixed length</source>
        <translation>Feste Länge</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder je Sekunde</translation>
    </message>
    <message>
        <source>Hold the end</source>
        <translation>Ende halten</translation>
    </message>
    <message>
        <source>Start slowly and speed up</source>
        <translation>Langsam beginnen und beschleunigen</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>From iteration</source>
        <translation>Von Iteration</translation>
    </message>
    <message>
        <source>To iteration</source>
        <translation>Bis Iteration</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Die ganze Karte</translation>
    </message>
    <message>
        <source>The current view</source>
        <translation>Die aktuelle Ansicht</translation>
    </message>
    <message>
        <source>A camera that follows</source>
        <translation>Eine mitlaufende Kamera</translation>
    </message>
    <message>
        <source>Align runs by progress</source>
        <translation>Läufe nach Fortschritt ausrichten</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>No plot</source>
        <translation>Kein Diagramm</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Progress bar</source>
        <translation>Fortschrittsbalken</translation>
    </message>
    <message>
        <source>Cell labels</source>
        <translation>Zellbeschriftung</translation>
    </message>
    <message>
        <source>Parent arrows</source>
        <translation>Vorgängerpfeile</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Suchbaum</translation>
    </message>
    <message>
        <source>Fold all but the current branch</source>
        <translation>Alles außer dem aktuellen Zweig einklappen</translation>
    </message>
    <message>
        <source>Pause at bookmarks</source>
        <translation>Pause an Lesezeichen</translation>
    </message>
    <message>
        <source>Difference of two runs</source>
        <translation>Unterschied zweier Läufe</translation>
    </message>
    <message>
        <source>Named bookmarks as captions</source>
        <translation>Benannte Lesezeichen als Untertitel</translation>
    </message>
    <message>
        <source>Path so far</source>
        <translation>Bisheriger Pfad</translation>
    </message>
    <message>
        <source>Rulers</source>
        <translation>Lineale</translation>
    </message>
    <message>
        <source>Time steps</source>
        <translation>Zeitschritte</translation>
    </message>
    <message>
        <source>From time step</source>
        <translation>Ab Zeitschritt</translation>
    </message>
    <message>
        <source>To time step</source>
        <translation>Bis Zeitschritt</translation>
    </message>
    <message>
        <source>Automatic, at a chosen rate</source>
        <translation>Automatisch, mit gewählter Bildrate</translation>
    </message>
    <message>
        <source>Every Nth time step</source>
        <translation>Jeder N-te Zeitschritt</translation>
    </message>
    <message>
        <source>The selected agent</source>
        <translation>Den gewählten Agenten</translation>
    </message>
</context>
<context>
    <name>pathscope::ImportForm</name>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Read it as</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>What it looks like</source>
        <translation>Nach Aussehen</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Find the lattice</source>
        <translation>Gitter erkennen</translation>
    </message>
    <message>
        <source>Squares of pixels</source>
        <translation>Pixelquadrate</translation>
    </message>
    <message>
        <source>Pixels per cell</source>
        <translation>Pixel pro Zelle</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>Multiply heights by</source>
        <translation>Höhen multiplizieren mit</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Robot&apos;s radius</source>
        <translation>Roboterradius</translation>
    </message>
    <message>
        <source>Unknown cells</source>
        <translation>Unbekannte Zellen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Recorded on</source>
        <translation>Aufgezeichnet auf</translation>
    </message>
    <message>
        <source>An empty grid</source>
        <translation>Einem leeren Gitter</translation>
    </message>
    <message>
        <source>The open map</source>
        <translation>Der offenen Karte</translation>
    </message>
    <message>
        <source>Another map…</source>
        <translation>Einer anderen Karte…</translation>
    </message>
    <message>
        <source>Plain polygons</source>
        <translation>Einfache Polygone</translation>
    </message>
    <message>
        <source>No-go areas</source>
        <translation>Sperrgebiete</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>Die größte</translation>
    </message>
    <message>
        <source>The map that it names</source>
        <translation>Der Karte, die er nennt</translation>
    </message>
    <message>
        <source>Starts and goals</source>
        <translation>Starts und Ziele</translation>
    </message>
    <message>
        <source>As in the plan</source>
        <translation>Wie im Plan</translation>
    </message>
    <message>
        <source>From a scenario…</source>
        <translation>Aus einem Szenario…</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
</context>
<context>
    <name>pathscope::JobFailures</name>
    <message>
        <source>Part of the window could not be brought up to date: %1</source>
        <translation>Ein Teil des Fensters konnte nicht aktualisiert werden: %1</translation>
    </message>
</context>
<context>
    <name>pathscope::Loader</name>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
</context>
<context>
    <name>pathscope::MainWindow</name>
    <message>
        <source>Main</source>
        <translation>Hauptleiste</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>This is not finished yet: %1</source>
        <translation>Das ist noch nicht fertig: %1</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>The benchmark&apos;s rows have not been exported.</source>
        <translation>Die Zeilen des Benchmarks wurden nicht exportiert.</translation>
    </message>
</context>
<context>
    <name>pathscope::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>pathscope::OpenFlow</name>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Open It Again</source>
        <translation>Neu öffnen</translation>
    </message>
    <message>
        <source>Add Features</source>
        <translation>Objekte hinzufügen</translation>
    </message>
    <message>
        <source>Load %1 as a plugin?</source>
        <translation>%1 als Plugin laden?</translation>
    </message>
    <message>
        <source>This runs its code, so load only what you trust.</source>
        <translation>Dabei wird sein Code ausgeführt. Laden Sie nur, wem Sie vertrauen.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>One map is open at a time, so these were left: %1</source>
        <translation>Es ist immer nur eine Karte offen; diese wurden ausgelassen: %1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>this file holds no run</source>
        <translation>diese Datei enthält keinen Lauf</translation>
    </message>
    <message>
        <source>Pathscope ended with unsaved edits. Get them back?</source>
        <translation>Pathscope wurde mit ungespeicherten Änderungen beendet. Wiederherstellen?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>There is more unsaved work. It is offered next, or when Pathscope next starts.</source>
        <translation>Es gibt weitere ungespeicherte Arbeit. Sie wird danach oder beim nächsten Start angeboten.</translation>
    </message>
    <message>
        <source>These runs had not been copied yet, so save under a new name, and add them from %1: %2</source>
        <translation>Diese Läufe waren noch nicht kopiert. Speichern Sie unter einem neuen Namen und fügen Sie sie aus %1 hinzu: %2</translation>
    </message>
</context>
<context>
    <name>pathscope::Playback</name>
    <message>
        <source>Change Breakpoints</source>
        <translation>Haltepunkte ändern</translation>
    </message>
</context>
<context>
    <name>pathscope::Plot</name>
    <message>
        <source>Export Plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Export the plot as PDF, SVG, PNG or CSV</source>
        <translation>Das Diagramm als PDF, SVG, PNG oder CSV exportieren</translation>
    </message>
</context>
<context>
    <name>pathscope::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>Ungespeicherte Arbeit würde einen Absturz nicht überstehen: %1</translation>
    </message>
</context>
<context>
    <name>pathscope::RunList</name>
    <message>
        <source>Show Run</source>
        <translation>Lauf zeigen</translation>
    </message>
    <message>
        <source>Hide Run</source>
        <translation>Lauf ausblenden</translation>
    </message>
    <message>
        <source>Add Run</source>
        <translation>Lauf hinzufügen</translation>
    </message>
    <message>
        <source>Remove Run</source>
        <translation>Lauf entfernen</translation>
    </message>
    <message>
        <source>Keep Run</source>
        <translation>Lauf behalten</translation>
    </message>
    <message>
        <source>Change Parameter</source>
        <translation>Parameter ändern</translation>
    </message>
    <message>
        <source>Change Algorithm</source>
        <translation>Algorithmus ändern</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Lauf umbenennen</translation>
    </message>
</context>
<context>
    <name>pathscope::SaveFlow</name>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Another window or program wrote it. Replacing it loses those changes.</source>
        <translation>Ein anderes Fenster oder Programm hat sie geschrieben. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>the runs</source>
        <translation>die Läufe</translation>
    </message>
    <message>
        <source>Nothing was saved: %1 is not the name of a project. Export Data writes other formats.</source>
        <translation>Nichts wurde gespeichert: %1 ist kein Name eines Projekts. „Daten exportieren“ schreibt andere Formate.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>This format cannot hold everything.</source>
        <translation>Dieses Format kann nicht alles aufnehmen.</translation>
    </message>
    <message>
        <source>It would lose %1. A project keeps it all.</source>
        <translation>Verloren ginge: %1. Ein Projekt behält alles.</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>pathscope::Saver</name>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>pathscope::ScenarioList</name>
    <message>
        <source>Add Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Scenarios and maps (*.scen *.map *.maze)</source>
        <translation>Szenarien und Karten (*.scen *.map *.maze)</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Scenarios or maps</source>
        <translation>Szenarien oder Karten</translation>
    </message>
</context>
<context>
    <name>pathscope::Scheduler</name>
    <message>
        <source>Stopped after %1 s: there may be no plan. Press Run to search without a limit.</source>
        <translation>Nach %1 s angehalten: Vielleicht gibt es keinen Plan. „Starten“ sucht ohne Grenze.</translation>
    </message>
</context>
<context>
    <name>pathscope::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Iteration %1. The curve is the size of the frontier.</source>
        <translation>Iteration %1. Die Kurve zeigt die Größe des Randes.</translation>
    </message>
    <message>
        <source>Time step %1</source>
        <translation>Zeitschritt %1</translation>
    </message>
</context>
<context>
    <name>pathscope::StatusBar</name>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 Zellen</translation>
    </message>
    <message>
        <source>%1 E, %2 N</source>
        <translation>%1 O, %2 N</translation>
    </message>
    <message>
        <source>height %1 m</source>
        <translation>Höhe %1 m</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1, %2 s left</source>
        <translation>%1, noch %2 s</translation>
    </message>
    <message>
        <source>%1° S</source>
        <translation>%1° S</translation>
    </message>
    <message>
        <source>%1° N</source>
        <translation>%1° N</translation>
    </message>
    <message>
        <source>%1° W</source>
        <translation>%1° W</translation>
    </message>
    <message>
        <source>%1° E</source>
        <translation>%1° O</translation>
    </message>
</context>
<context>
    <name>pathscope::Timeline</name>
    <message>
        <source>Speed, in iterations a second</source>
        <translation>Tempo, in Iterationen je Sekunde</translation>
    </message>
    <message>
        <source>%1 / s</source>
        <translation>%1 / s</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>Iteration %1 von %2</translation>
    </message>
    <message>
        <source>The active run stands between two events of this iteration. Other runs show all of it.</source>
        <translation>Der aktive Lauf steht zwischen zwei Ereignissen dieser Iteration. Andere Läufe zeigen sie ganz.</translation>
    </message>
    <message>
        <source>Within iteration %1 of %2</source>
        <translation>In Iteration %1 von %2</translation>
    </message>
    <message>
        <source>Speed, in moves a second</source>
        <translation>Geschwindigkeit in Zügen pro Sekunde</translation>
    </message>
    <message>
        <source>Speed, in time steps a second</source>
        <translation>Tempo, in Zeitschritten je Sekunde</translation>
    </message>
    <message>
        <source>Time step %1 of %2</source>
        <translation>Zeitschritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>pathscope::ToolBox</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
</context>
<context>
    <name>pathscope::Track</name>
    <message>
        <source>Only part of its file was read. Saving reads the rest first.</source>
        <translation>Seine Datei wurde nur teilweise gelesen. Beim Speichern wird zuerst der Rest gelesen.</translation>
    </message>
    <message>
        <source>This run is kept as it was saved: %1.</source>
        <translation>Dieser Lauf bleibt, wie er gespeichert wurde: %1.</translation>
    </message>
    <message>
        <source>Another build of the algorithm recorded this. Press Run to search again.</source>
        <translation>Dies hat ein anderer Build des Algorithmus aufgezeichnet. „Starten“ sucht erneut.</translation>
    </message>
    <message>
        <source>%1 (kept)</source>
        <translation>%1 (behalten)</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Wird geladen</translation>
    </message>
    <message>
        <source>Partly read</source>
        <translation>Teilweise gelesen</translation>
    </message>
    <message>
        <source>Not searched yet</source>
        <translation>Noch nicht gesucht</translation>
    </message>
    <message>
        <source>Cannot search</source>
        <translation>Suche nicht möglich</translation>
    </message>
    <message>
        <source>%1, by another build</source>
        <translation>%1, von anderem Build</translation>
    </message>
    <message>
        <source>Plan with faults</source>
        <translation>Plan mit Fehlern</translation>
    </message>
    <message>
        <source>No plan</source>
        <translation>Kein Plan</translation>
    </message>
</context>
<context>
    <name>pathscope::TreeView</name>
    <message>
        <source>Search Tree</source>
        <translation>Suchbaum</translation>
    </message>
    <message>
        <source>Alt and the arrow keys choose a node, and Enter folds or unfolds it.</source>
        <translation>Alt und die Pfeiltasten wählen einen Knoten, die Eingabetaste klappt ihn ein oder aus.</translation>
    </message>
    <message>
        <source>The search has no nodes at this iteration.</source>
        <translation>Die Suche hat in dieser Iteration keine Knoten.</translation>
    </message>
</context>
<context>
    <name>pathscope::WalkBar</name>
    <message>
        <source>Walls and weights that you draw or erase during a walk are scheduled for that time step. At its start and at its end, you edit the initial map.</source>
        <translation>Wände und Gewichte, die Sie während einer Fahrt zeichnen oder löschen, werden für diesen Zeitschritt geplant. An ihrem Anfang und Ende bearbeiten Sie die Ausgangskarte.</translation>
    </message>
    <message>
        <source>Time step %1 of %2</source>
        <translation>Zeitschritt %1 von %2</translation>
    </message>
    <message>
        <source>Replan %1 of %2</source>
        <translation>Neuplanung %1 von %2</translation>
    </message>
    <message>
        <source>Edits are scheduled for time step %1</source>
        <translation>Änderungen gelten ab Zeitschritt %1</translation>
    </message>
    <message>
        <source>Edits change the initial map</source>
        <translation>Änderungen gelten der Ausgangskarte</translation>
    </message>
</context>
</TS>
