<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Names</name>
    <message>
        <source>water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>wetland</source>
        <translation>湿地</translation>
    </message>
    <message>
        <source>cliff</source>
        <translation>悬崖</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>树林</translation>
    </message>
    <message>
        <source>scrub</source>
        <translation>灌木丛</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>沙地</translation>
    </message>
    <message>
        <source>farmland</source>
        <translation>农田</translation>
    </message>
    <message>
        <source>built-up</source>
        <translation>建成区</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>open ground</source>
        <translation>开阔地</translation>
    </message>
    <message>
        <source>walker</source>
        <translation>步行</translation>
    </message>
    <message>
        <source>car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>off-road</source>
        <translation>越野车</translation>
    </message>
    <message>
        <source>backtracker</source>
        <translation>回溯</translation>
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
        <translation>递归分割</translation>
    </message>
    <message>
        <source>simple</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>imperfect</source>
        <translation>不完美</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>swirl</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>checkerboard</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>A* that skips the many equal paths of a uniform grid. It runs in straight lines and stops only where a wall&apos;s corner may force a turn.</source>
        <translation>跳过均匀网格中大量等价路径的 A*。它沿直线前进，只在墙角可能迫使转向处停下。</translation>
    </message>
    <message>
        <source>A* whose cells take their parent&apos;s parent whenever it is in sight, so that paths run at any angle. They are short, but not always shortest.</source>
        <translation>只要看得见，单元格就以父节点的父节点为父节点的 A*，因此路径可取任意角度。路径很短，但不一定最短。</translation>
    </message>
    <message>
        <source>A* with landmarks</source>
        <translation>地标 A*</translation>
    </message>
    <message>
        <source>Backtracking walk</source>
        <translation>回溯行走</translation>
    </message>
    <message>
        <source>Bidirectional A*</source>
        <translation>双向 A*</translation>
    </message>
    <message>
        <source>Bidirectional Dijkstra</source>
        <translation>双向 Dijkstra</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>Corridor radius in blocks</source>
        <translation>走廊半径（块）</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Expands cells in the order they were found, so its path has the fewest steps. That is the cheapest only where all steps cost the same.</source>
        <translation>按发现顺序扩展单元格，因此路径步数最少。只有每步代价相同时，它才是代价最低的。</translation>
    </message>
    <message>
        <source>Expands the frontier cell of least cost so far, so it spreads evenly in all directions and slows down on dear ground.</source>
        <translation>扩展已有代价最小的边界单元格，因此向各方向均匀扩散，并在高代价地面上放慢。</translation>
    </message>
    <message>
        <source>Expands the frontier cell of least f = g + h, where g is the cost so far and h estimates the rest. A weight above 1, or Manhattan distance on 8 moves, finds a path sooner but not always the cheapest.</source>
        <translation>扩展 f = g + h 最小的边界单元格，其中 g 是已有代价，h 是对剩余代价的估计。权重大于 1，或在 8 方向下使用曼哈顿距离，能更快找到路径，但不一定代价最低。</translation>
    </message>
    <message>
        <source>Expands the frontier cell that looks nearest to the goal, whatever it cost to get there. Quick in the open, and easily led into dead ends.</source>
        <translation>扩展看起来离终点最近的边界单元格，不考虑到达它的代价。在开阔处很快，但容易走进死路。</translation>
    </message>
    <message>
        <source>Find all solutions</source>
        <translation>找出所有解</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>贪心最佳优先</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>启发函数</translation>
    </message>
    <message>
        <source>Heuristic weight</source>
        <translation>启发权重</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>跳点搜索</translation>
    </message>
    <message>
        <source>Keeps its frontier on a stack. Neighbours are pushed top, right, bottom, left, so it goes left first and turns back only at a dead end.</source>
        <translation>用栈保存边界。邻居按上、右、下、左的顺序入栈，因此先向左走，遇到死路才折返。</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>Measures the cost from a few far-flung landmarks to every cell, once per map. The triangle inequality then gives A* a heuristic that knows about walls.</source>
        <translation>每张地图只需一次，测量从几个相距很远的地标到各单元格的代价。三角不等式由此为 A* 提供考虑墙壁的启发函数。</translation>
    </message>
    <message>
        <source>Progressive A*</source>
        <translation>渐进 A*</translation>
    </message>
    <message>
        <source>Runs A* from both ends in turn, and stops when the least f on either side reaches the cost of the best meeting so far.</source>
        <translation>从两端轮流运行 A*，当任一侧最小的 f 达到目前最佳相遇的代价时停止。</translation>
    </message>
    <message>
        <source>Searches a coarse copy of the map first, then runs A* only in a corridor round that route, widening it until a path is found. Approximate, and much faster on large terrain.</source>
        <translation>先搜索地图的粗略副本，再只在该路线周围的走廊内运行 A*，并不断加宽直到找到路径。结果是近似的，在大型地形上快得多。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Spreads from both ends in turn, and stops when the two radii add up to the cost of the best meeting so far.</source>
        <translation>从两端轮流扩散，当两个半径之和达到目前最佳相遇的代价时停止。</translation>
    </message>
    <message>
        <source>Theta*</source>
        <translation>Theta*</translation>
    </message>
    <message>
        <source>Ties go to</source>
        <translation>平局时选择</translation>
    </message>
    <message>
        <source>Walks depth-first until f passes a bound, then raises the bound and starts again. It repeats much work, so keep it to small maps.</source>
        <translation>深度优先前进直到 f 超过界限，然后提高界限重新开始。重复工作很多，只适合小地图。</translation>
    </message>
    <message>
        <source>Walks like a person in a maze: it tries each direction, bumps into walls, and steps back from dead ends. Finding all solutions takes exponential time in open rooms.</source>
        <translation>像人走迷宫一样：尝试每个方向，碰到墙壁，并从死路退回。在开阔房间里找出所有解需要指数时间。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>chebyshev</source>
        <translation>切比雪夫</translation>
    </message>
    <message>
        <source>euclidean</source>
        <translation>欧几里得</translation>
    </message>
    <message>
        <source>larger-g</source>
        <translation>较大的 g</translation>
    </message>
    <message>
        <source>manhattan</source>
        <translation>曼哈顿</translation>
    </message>
    <message>
        <source>newest</source>
        <translation>最新的</translation>
    </message>
    <message>
        <source>octile</source>
        <translation>八方向</translation>
    </message>
    <message>
        <source>oldest</source>
        <translation>最早的</translation>
    </message>
    <message>
        <source>smaller-g</source>
        <translation>较小的 g</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>small road</source>
        <translation>小路</translation>
    </message>
    <message>
        <source>medium road</source>
        <translation>中等道路</translation>
    </message>
    <message>
        <source>large road</source>
        <translation>大路</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>沼泽</translation>
    </message>
    <message>
        <source>trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>tobler</source>
        <translation>托布勒</translation>
    </message>
    <message>
        <source>unknown space</source>
        <translation>未知区域</translation>
    </message>
    <message>
        <source>wall margin</source>
        <translation>墙边安全距离</translation>
    </message>
    <message>
        <source>unknown wall margin</source>
        <translation>未知区域的墙边安全距离</translation>
    </message>
    <message>
        <source>free space</source>
        <translation>空闲区域</translation>
    </message>
    <message>
        <source>A* for a vehicle that pays to turn. A state is a cell and the heading of the step into it, so a cell may be expanded once for each heading. The first step turns for nothing.</source>
        <translation>用于转向需付出代价的车辆的 A*。状态由单元格及进入它的那一步的朝向组成，因此每个单元格可按每个朝向各扩展一次。第一步转向不计代价。</translation>
    </message>
    <message>
        <source>A* with headings</source>
        <translation>带朝向的 A*</translation>
    </message>
    <message>
        <source>ARA*</source>
        <translation>ARA*</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>簇大小</translation>
    </message>
    <message>
        <source>Cost of turning 45 degrees</source>
        <translation>转向 45 度的代价</translation>
    </message>
    <message>
        <source>Cuts the map into square clusters, once, and joins the entrances of each into an abstract graph. A* searches that graph, and its edges are then refined into steps. Fast, but the path may not be the cheapest.</source>
        <translation>预先将地图划分为方形簇，并把各簇的入口连成抽象图。A* 在该图上搜索，再把图中的边细化为单步。速度快，但路径未必代价最小。</translation>
    </message>
    <message>
        <source>Fall in weight each round</source>
        <translation>每轮权重降幅</translation>
    </message>
    <message>
        <source>Finds a path quickly with a weighted heuristic, then lowers the weight and repairs the search, round after round, until the path is a cheapest one. If it is stopped, its best path stands.</source>
        <translation>先用加权启发函数快速找到一条路径，再逐轮降低权重并修复搜索，直到路径代价最小。若中途停止，则采用已找到的最佳路径。</translation>
    </message>
    <message>
        <source>First heuristic weight</source>
        <translation>初始启发权重</translation>
    </message>
    <message>
        <source>Grows a tree of straight lines towards random points, and rewires it round each new one, so that the path keeps improving. Guided, it first samples the edge of what it sees until it has a path, and then mostly near that path. It knows walls and weights, but not heights or water.</source>
        <translation>朝随机点生长一棵由直线段构成的树，并在每个新点周围重新连线，使路径不断改进。启用引导时，先在可见范围的边缘采样直到找到路径，之后主要在该路径附近采样。它考虑墙和权重，但不考虑高度和水域。</translation>
    </message>
    <message>
        <source>Guided sampling</source>
        <translation>引导采样</translation>
    </message>
    <message>
        <source>HPA*</source>
        <translation>HPA*</translation>
    </message>
    <message>
        <source>Longest edge in cells</source>
        <translation>最长边（单元格）</translation>
    </message>
    <message>
        <source>RRT*</source>
        <translation>RRT*</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样数</translation>
    </message>
    <message>
        <source>Abstract graph</source>
        <translation>抽象图</translation>
    </message>
    <message>
        <source>Abstract path</source>
        <translation>抽象路径</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Coarse level</source>
        <translation>粗略层</translation>
    </message>
    <message>
        <source>Corridor edge</source>
        <translation>走廊边缘</translation>
    </message>
    <message>
        <source>Edges of start and goal</source>
        <translation>起点与终点的边</translation>
    </message>
    <message>
        <source>Entrances</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Faulty A*</source>
        <translation>有缺陷的 A*</translation>
    </message>
    <message>
        <source>Full detail, corridor radius {0}</source>
        <translation>完整细节，走廊半径 {0}</translation>
    </message>
    <message>
        <source>Inconsistent</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Promises the cheapest path and does not always find it. The checks show where it first goes wrong.</source>
        <translation>承诺给出代价最低的路径，却不总能找到。检查会指出它最先出错的地方。</translation>
    </message>
    <message>
        <source>Rewiring radius</source>
        <translation>重连半径</translation>
    </message>
    <message>
        <source>Round {0}, weight {1}</source>
        <translation>第 {0} 轮，权重 {1}</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>采样点</translation>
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
        <translation>界限 ← h(起点)
重复：行走(起点)，然后提高界限
行走(n)：
  若曾以不更高的代价到达 n：折返
  若 g(n) + h(n) &gt; 界限：折返
  走到 n
  若 n 是终点：返回其路径
  对每个邻居 m：行走(m)
  从 n 退回</translation>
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
        <translation>用 A* 在粗略区块上找一条路线
沿该路线铺设走廊
把起点放入边界
当边界不为空：
  取出 f = g + h 最小的单元格 n
  若 n 是终点：返回其路径
  加入它在走廊内的邻居
加宽走廊，重新开始</translation>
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
        <translation>h(n) ← 到终点的曼哈顿距离
把起点放入边界
当边界不为空：
  取出 f = g + h 最小的单元格 n
  若 n 是终点：返回其路径
  对 n 的每个邻居 m：
    g′ ← g(n) + 代价(n, m)
    若 m 是新的：以 g′ 加入边界
    否则若 g′ &lt; g(m)：g(m) ← g′
不存在路径</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>朝向</translation>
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
        <translation>预处理：连接每个簇的入口
把起点和终点接入该图
当边界不为空：
  取出 f = g + h 最小的节点 n
  若 n 是终点：细化其路径
  对每条从 n 到 m 的边：
    g′ ← g(n) + 代价(n, m)
    若 m 是新的：以 g′ 加入边界
    否则若 g′ &lt; g(m)：g(m) ← g′
不存在路径</translation>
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
        <translation>预处理：测量到各地标 L 的距离 d
h(n) ← d(L, 终点) − d(L, n) 的最大值
把起点放入边界
当边界不为空：
  取出 f = g + h 最小的单元格 n
  若 n 是终点：返回其路径
  对 n 的每个邻居 m：
    g′ ← g(n) + 代价(n, m)
    若 m 是新的：以 g′ 加入边界
    否则若 g′ &lt; g(m)：g(m) ← g′
不存在路径</translation>
    </message>
    <message>
        <source>push the start on the stack
while the stack is not empty:
  pop the newest cell n
  if n is the goal: return its path
  for each unexpanded neighbour m:
    push m on the stack
there is no path</source>
        <translation>把起点压入栈
当栈不为空：
  弹出最新的单元格 n
  若 n 是终点：返回其路径
  对每个未扩展的邻居 m：
    把 m 压入栈
不存在路径</translation>
    </message>
    <message>
        <source>put the start in the queue
while the queue is not empty:
  take the oldest cell n
  if n is the goal: return its path
  for each new neighbour m of n:
    put m at the back of the queue
there is no path</source>
        <translation>把起点放入队列
当队列不为空：
  取出最早加入的单元格 n
  若 n 是终点：返回其路径
  对 n 的每个新邻居 m：
    把 m 放到队尾
不存在路径</translation>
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
        <translation>把起点放入边界
对每个权重 w，递减到 1：
  按 g + w·h 重排边界
  当有键小于终点的键：
    取出键最小的单元格 n
    改进 n 的每个邻居 m
    已关闭的 m 等待下一个 w
  公布路径
返回最佳路径</translation>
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
        <translation>把起点放入边界
当边界不为空：
  取出 f = g + h 最小的单元格 n
  若 n 是终点：返回其路径
  对每个值得尝试的方向：
    前进到下一个跳点 m
    若 m 是新的：加入边界
    否则若代价更低：降低 g(m)
不存在路径</translation>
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
        <translation>把起点放入边界
当边界不为空：
  取出 f = g + h 最小的单元格 n
  若 n 是终点：返回其路径
  对 n 的每个邻居 m：
    g′ ← g(n) + 代价(n, m)
    若 m 是新的：以 g′ 加入边界
    否则若 g′ &lt; g(m)：g(m) ← g′
不存在路径</translation>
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
        <translation>把起点放入边界
当边界不为空：
  取出 f = g + h 最小的单元格 n
  若 n 是终点：返回其路径
  对 n 的每个邻居 m：
    若 n 的父节点能看到 m：
      从 n 的父节点直达 m
    否则：从 n 到达 m
不存在路径</translation>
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
        <translation>把起点放入边界
当边界不为空：
  取出 g 最小的单元格 n
  若 n 是终点：返回其路径
  对 n 的每个邻居 m：
    g′ ← g(n) + 代价(n, m)
    若 m 是新的：以 g′ 加入边界
    否则若 g′ &lt; g(m)：g(m) ← g′
不存在路径</translation>
    </message>
    <message>
        <source>put the start on the frontier
while the frontier is not empty:
  take the cell n of least h
  if n is the goal: return its path
  for each new neighbour m of n:
    add m to the frontier
there is no path</source>
        <translation>把起点放入边界
当边界不为空：
  取出 h 最小的单元格 n
  若 n 是终点：返回其路径
  对 n 的每个新邻居 m：
    把 m 加入边界
不存在路径</translation>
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
        <translation>把起点放入边界
当边界不为空：
  取出 f = g + h 最小的状态 n
  若 n 位于终点：返回其路径
  对每一步到达的单元格与朝向 m：
    g′ ← g(n) + 代价(n, m) + 转向
    若 m 是新的：以 g′ 加入边界
    否则若 g′ &lt; g(m)：g(m) ← g′
不存在路径</translation>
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
        <translation>树中只有起点
对每个随机采样点：
  n ← 朝向它且可见的一点
  为 n 选择附近代价最低的父节点
  把 n 加入树
  重连经 n 更优的点
  若到终点的代价更低：记下路径
返回最佳路径</translation>
    </message>
    <message>
        <source>walk(n):
  step on to n, and mark it
  if n is the goal: a path is found
  for each unmarked neighbour m:
    if the way is blocked: try the next
    else: walk(m)
  step back from n</source>
        <translation>行走(n)：
  走到 n 并做标记
  若 n 是终点：找到一条路径
  对每个未标记的邻居 m：
    若此路不通：尝试下一个
    否则：行走(m)
  从 n 退回</translation>
    </message>
    <message>
        <source>Cells to look ahead</source>
        <translation>前瞻格数</translation>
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
        <translation>终身规划 A* 为每个格子保存 g 和前瞻值 rhs，地图变化后只扩展两者不一致的格子。用于机器人时从终点开始搜索，并在每次移动后重新计算整个队列的键。</translation>
    </message>
    <message>
        <source>Looks only a few cells ahead, raises their h to what it saw there, and moves to the most promising cell on the rim. So it fills a dead end with learnt h until the way out is the cheapest.</source>
        <translation>只向前看少数几个格子，按所见提高它们的 h，再走向边界上最有希望的格子。它用学到的 h 填满死胡同，直到走出去成为最便宜的选择。</translation>
    </message>
    <message>
        <source>Searches from the goal to a robot, and repairs only what a change has spoilt. When the robot moves it adds km to new keys, and so need not sort its queue again. Give the robot a sensor to see it replan.</source>
        <translation>从终点向机器人搜索，只修复被变化破坏的部分。机器人移动时给新键加上 km，因此无需重排队列。给机器人加上传感器即可看到重新规划。</translation>
    </message>
    <message>
        <source>g below rhs</source>
        <translation>g 低于 rhs</translation>
    </message>
    <message>
        <source>learnt h</source>
        <translation>学到的 h</translation>
    </message>
    <message>
        <source>rhs</source>
        <translation>rhs</translation>
    </message>
    <message>
        <source>settled g</source>
        <translation>已确定的 g</translation>
    </message>
    <message>
        <source>Nothing that is still open can lead to a path for less than {0}</source>
        <translation>仍开放的单元格都不可能给出代价低于 {0} 的路径</translation>
    </message>
    <message>
        <source>The searches meet, and the best path so far costs {0}</source>
        <translation>两个搜索相遇，目前最好的路径代价为 {0}</translation>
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
        <translation>在两端各建立一个边界
重复：
  正向：取出 f 最小的单元格
    加入或改进它的邻居
  反向：取出 f 最小的单元格
    加入或改进它的邻居
直到 f ≥ 目前最好的相遇
返回经过该相遇点的路径</translation>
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
        <translation>在两端各建立一个边界
重复：
  正向：取出 g 最小的单元格
    加入或改进它的邻居
  反向：取出 g 最小的单元格
    加入或改进它的邻居
直到 g + g ≥ 目前最好的相遇
返回经过该相遇点的路径</translation>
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
        <translation>rhs(终点) ← 0，并入队
当机器人的 g 可能有误时：
  取出键最小的格子 n
  若其键已过时：重新入队
  否则 g(n) ← rhs(n)，过低则为 ∞
  每个邻居 m 取得最优的 rhs
  仅当 g(m) ≠ rhs(m) 时 m 留在队列中
沿父节点走到终点
继续前进，直到地图变化
km ← km + h(移动量)；更新这些格子</translation>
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
        <translation>rhs(根) ← 0，并入队
当目标的 g 可能有误时：
  取出键最小的格子 n
  g(n) ← rhs(n)，过低则为 ∞
  每个邻居 m 取得最优的 rhs
  仅当 g(m) ≠ rhs(m) 时 m 留在队列中
沿父节点走到根
继续前进，直到地图变化
重新计算键；更新这些格子</translation>
    </message>
    <message>
        <source>stand on the start
until the goal is reached:
  look a few cells ahead with A*
    their neighbours join the rim
  raise their h by way of the rim
  move to the rim&apos;s cell of least f
give up if there is no rim</source>
        <translation>站在起点
直到到达终点：
  用 A* 向前看几个格子
    它们的邻居加入边界
  经由边界提高它们的 h
  走到边界上 f 最小的格子
若没有边界则放弃</translation>
    </message>
    <message>
        <source>Agent {0}</source>
        <translation>智能体 {0}</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>绕行</translation>
    </message>
    <message>
        <source>Bypass conflicts</source>
        <translation>绕过冲突</translation>
    </message>
    <message>
        <source>Cardinal conflicts first</source>
        <translation>优先处理关键冲突</translation>
    </message>
    <message>
        <source>Conflict-based search</source>
        <translation>基于冲突的搜索</translation>
    </message>
    <message>
        <source>Finds the plan of least sum of costs, for tens of agents. Each agent plans alone. Where two meet, it tries forbidding that step to one, and then to the other.</source>
        <translation>为数十个智能体找出总代价最小的方案。各智能体单独规划；两者相遇时，先后尝试禁止其中一方走这一步。</translation>
    </message>
    <message>
        <source>LaCAM</source>
        <translation>LaCAM</translation>
    </message>
    <message>
        <source>Moves thousands of agents, all at once and a step at a time. Those that have been under way longest push others aside. Given time, it finds a plan if there is one.</source>
        <translation>同时移动数千个智能体，每次一步。行进最久的会推开其他智能体。只要时间足够且方案存在，就能找到。</translation>
    </message>
    <message>
        <source>Plans one agent after another, each around the paths of those before it. It is quick, but may miss a plan that exists.</source>
        <translation>逐个规划智能体，每个都避开之前各智能体的路径。速度快，但可能漏掉存在的方案。</translation>
    </message>
    <message>
        <source>Prioritized planning</source>
        <translation>优先级规划</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启次数</translation>
    </message>
    <message>
        <source>Who goes first</source>
        <translation>谁先走</translation>
    </message>
    <message>
        <source>agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>cardinality</source>
        <translation>关键度</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>conflicts</source>
        <translation>冲突数</translation>
    </message>
    <message>
        <source>constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>farthest</source>
        <translation>最远的</translation>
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
        <translation>依次对每个智能体：
  将其起点放入边界
  当边界非空时：
    取出 f = g + h 最小的安全区间 n
    若能停在目标上：预留其路径
    对邻居的每个安全区间 m：
      g′ ← 等待后最早到达 m 的时间
      若 g′ &lt; g(m)：g(m) ← g′
  若无路径：将其排在最前，重新开始
返回各路径</translation>
    </message>
    <message>
        <source>given</source>
        <translation>按给定顺序</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>最近的</translation>
    </message>
    <message>
        <source>paths</source>
        <translation>路径</translation>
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
        <translation>将起点构型压栈
当栈非空时：
  查看栈顶构型 n
  若全部到达目标：返回通往 n 的路径
  若 n 已无约束可试：将其出栈
  否则按下一个约束固定部分智能体的移动
    由 PIBT 移动其余智能体，得到 m
    若 m 是新的：压栈
    否则：将已知的 m 再次压栈
不存在方案</translation>
    </message>
    <message>
        <source>safe from</source>
        <translation>安全起始</translation>
    </message>
    <message>
        <source>safe until</source>
        <translation>安全截止</translation>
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
        <translation>根节点包含每个智能体的最优路径
当边界非空时：
  取出总代价最小的节点 n
  若其方案无冲突：返回该方案
  选择一个冲突，优先选关键冲突
  对冲突双方的每个智能体：
    禁止它走这一步，并重新寻路
    若代价不增且冲突更少：
      n 采用该路径，并重新选择
  将两个子节点加入边界
不存在方案</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>行进中</translation>
    </message>
    <message>
        <source>Direct edges</source>
        <translation>直达边</translation>
    </message>
    <message>
        <source>Edges tried</source>
        <translation>已尝试的边</translation>
    </message>
    <message>
        <source>Joins the corners of walls into a graph, once, ranks them, and adds shortcuts past the lower ones. A search only climbs, from both ends, and so finds a cheapest path among very few nodes.</source>
        <translation>一次性将墙角连成图，为其分级，并添加绕过低层节点的捷径。搜索从两端只向上进行，因此只需很少的节点即可找到代价最小的路径。</translation>
    </message>
    <message>
        <source>Path before unpacking</source>
        <translation>展开前的路径</translation>
    </message>
    <message>
        <source>Subgoal hierarchy</source>
        <translation>子目标层次</translation>
    </message>
    <message>
        <source>Subgoals</source>
        <translation>子目标</translation>
    </message>
    <message>
        <source>The climbs meet, by the shortest path so far</source>
        <translation>两端的向上搜索相遇，得到目前最短的路径</translation>
    </message>
    <message>
        <source>level</source>
        <translation>层级</translation>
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
        <translation>一次性：给拐角分级，添加捷径
若没有墙阻挡：直接走过去
把起点和目标连到各自的拐角
对每个到达的拐角 n，由低到高：
  若两端在 n 相遇：保留最优
  若 n 无法更优：丢弃它
  从起点一侧：扩展 n
    沿绷紧的边向上
  从目标一侧：扩展 n
    沿绷紧的边向上
展开最优相遇点的捷径
若从未相遇，则没有路径</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>no path was found, but there is one that costs {0}</source>
        <translation>未找到路径，但存在一条代价为 {0} 的路径</translation>
    </message>
    <message>
        <source>the path costs {0}, but the cheapest costs {1}</source>
        <translation>路径代价为 {0}，但最低代价为 {1}</translation>
    </message>
    <message>
        <source>this cell is expanded again, but the algorithm declares that none is</source>
        <translation>此单元格被再次扩展，但算法声明不会如此</translation>
    </message>
    <message>
        <source>g is {0}, but the way through its parents costs {1}</source>
        <translation>g 为 {0}，但沿父节点的代价为 {1}</translation>
    </message>
    <message>
        <source>its parent should have been reached first, but {0} never was</source>
        <translation>应先到达其父节点，但从未到达 {0}</translation>
    </message>
    <message>
        <source>it should come from a cell that was reached, but has no such parent</source>
        <translation>它应来自已到达的单元格，但没有这样的父节点</translation>
    </message>
    <message>
        <source>parents should lead to the start, but {0} descends from this cell</source>
        <translation>父节点应通向起点，但 {0} 是此单元格的后代</translation>
    </message>
    <message>
        <source>it should be one legal move from its parent, but there is none from {0} to {1}</source>
        <translation>它与父节点之间应是一次合法移动，但从 {0} 到 {1} 没有合法移动</translation>
    </message>
    <message>
        <source>h falls from {0} to {1}, but it may fall by at most the step&apos;s cost of {2}</source>
        <translation>h 从 {0} 降到 {1}，但降幅不得超过单步代价 {2}</translation>
    </message>
    <message>
        <source>h is {0}, but the true cost from here is only {1}</source>
        <translation>h 为 {0}，但从这里出发的真实代价只有 {1}</translation>
    </message>
    <message>
        <source>this cell is expanded with {0} = {1}, but {2} is waiting with {3}</source>
        <translation>此单元格以 {0} = {1} 被扩展，但 {2} 正以 {3} 等待</translation>
    </message>
    <message>
        <source>this cell is a wall, but the move is not marked as refused</source>
        <translation>此单元格是墙，但该移动未标记为被拒绝</translation>
    </message>
    <message>
        <source>the cell {0} is not within the map&apos;s {1} x {2} cells</source>
        <translation>单元格 {0} 不在地图的 {1} x {2} 个单元格内</translation>
    </message>
    <message>
        <source>Frontier size</source>
        <translation>边界大小</translation>
    </message>
    <message>
        <source>Expansions</source>
        <translation>扩展次数</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>嵌套过深</translation>
    </message>
    <message>
        <source>not the JSON that was expected: {0}</source>
        <translation>不是预期的 JSON：{0}</translation>
    </message>
    <message>
        <source>the name must end in one of {0}</source>
        <translation>名称必须以下列之一结尾：{0}</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>{0} is not one of {1}</source>
        <translation>{0} 不是以下之一：{1}</translation>
    </message>
    <message>
        <source>{0} is off the map, which is {1} x {2} cells</source>
        <translation>{0} 在地图之外，地图为 {1} x {2} 个单元格</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Iteration {0}</source>
        <translation>迭代 {0}</translation>
    </message>
    <message>
        <source>Cost {0}</source>
        <translation>代价 {0}</translation>
    </message>
    <message>
        <source>Frontier {0}</source>
        <translation>边界 {0}</translation>
    </message>
    <message>
        <source>a picture shows from 1 to {0} runs, in at most {1} panes</source>
        <translation>一幅画面可显示 1 到 {0} 个运行，最多 {1} 格</translation>
    </message>
    <message>
        <source>there is no iteration {0}; the last is {1}</source>
        <translation>没有迭代 {0}；最后一次是 {1}</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <translation>无法写入：{0}</translation>
    </message>
    <message>
        <source>that would be {0} frames, and the limit is {1}; choose a length or a step</source>
        <translation>这将有 {0} 帧，而上限为 {1}；请选择时长或步长</translation>
    </message>
    <message>
        <source>{0} must be a number from {1} to {2}, but is {3}</source>
        <translation>{0} 必须是 {1} 到 {2} 之间的数，但却是 {3}</translation>
    </message>
    <message>
        <source>{0} is not a number</source>
        <translation>{0} 不是数字</translation>
    </message>
    <message>
        <source>this row has {0} cells, but the header gives {1}</source>
        <translation>此行有 {0} 个单元格，但文件头给出的是 {1}</translation>
    </message>
    <message>
        <source>the grid has {0} values, but the header gives {1}</source>
        <translation>网格有 {0} 个值，但文件头给出的是 {1}</translation>
    </message>
    <message>
        <source>this is not a Pathscope project</source>
        <translation>这不是 Pathscope 项目</translation>
    </message>
    <message>
        <source>this project has format version {0}, from a newer Pathscope; this one reads version {1}</source>
        <translation>此项目的格式版本为 {0}，来自更新的 Pathscope；本程序读取版本 {1}</translation>
    </message>
    <message>
        <source>the project is damaged or truncated: its checksum does not match</source>
        <translation>项目已损坏或被截断：校验和不匹配</translation>
    </message>
    <message>
        <source>the project is damaged: {0}</source>
        <translation>项目已损坏：{0}</translation>
    </message>
    <message>
        <source>the data ends early</source>
        <translation>数据提前结束</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>heightScaleFactor must be more than 0</source>
        <translation>heightScaleFactor 必须大于 0</translation>
    </message>
    <message>
        <source>{0} bytes are not a square of two-byte cells</source>
        <translation>{0} 字节不能构成每格两字节的正方形</translation>
    </message>
    <message>
        <source>the cell {0} has class {1}, but only {2} classes have a cost</source>
        <translation>单元格 {0} 的类别为 {1}，但只有 {2} 个类别有代价</translation>
    </message>
    <message>
        <source>the bounds enclose no area</source>
        <translation>边界没有围出任何区域</translation>
    </message>
    <message>
        <source>Dimdal&apos;s files hold only square terrain, and this map is {0} x {1}</source>
        <translation>Dimdal 文件只能保存正方形地形，而此地图为 {0} x {1}</translation>
    </message>
    <message>
        <source>Dimdal&apos;s files hold 16 classes of ground, and this profile has {0}</source>
        <translation>Dimdal 文件可保存 16 个地面类别，而此配置有 {0} 个</translation>
    </message>
    <message>
        <source>walls and cells with no data need a class of ground that cannot be crossed</source>
        <translation>墙和无数据单元格需要一个不可通行的地面类别</translation>
    </message>
    <message>
        <source>{0} is not a cell; write it as X,Y</source>
        <translation>{0} 不是单元格；请写成 X,Y</translation>
    </message>
    <message>
        <source>{0} is not a kind of event</source>
        <translation>{0} 不是事件类型</translation>
    </message>
    <message>
        <source>{0} is not a cost</source>
        <translation>{0} 不是代价</translation>
    </message>
    <message>
        <source>{0} is not a trait</source>
        <translation>{0} 不是特性</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {0} MB</source>
        <translation>文件超过 {0} MB 的上限</translation>
    </message>
    <message>
        <source>expected &apos;rows:N cols:M&apos;, but found {0}</source>
        <translation>应为 &apos;rows:N cols:M&apos;，但读到 {0}</translation>
    </message>
    <message>
        <source>unknown symbol {0} in column {1}; the symbols are {2}</source>
        <translation>第 {1} 列有未知符号 {0}；可用符号为 {2}</translation>
    </message>
    <message>
        <source>lines of the wrong length that were skipped: {0}</source>
        <translation>因长度不对而跳过的行数：{0}</translation>
    </message>
    <message>
        <source>the solution ends before it reaches the goal</source>
        <translation>解在到达终点之前就结束了</translation>
    </message>
    <message>
        <source>no line has the {0} cells that the header gives</source>
        <translation>没有哪一行具有文件头给出的 {0} 个单元格</translation>
    </message>
    <message>
        <source>a grid for each iteration would take {0:.0f} GB; save a project instead</source>
        <translation>每次迭代一个网格将占用 {0:.0f} GB；请改为保存项目</translation>
    </message>
    <message>
        <source>this line is longer than {0} characters</source>
        <translation>此行超过 {0} 个字符</translation>
    </message>
    <message>
        <source>a second {0}, but a maze has one start and one goal</source>
        <translation>出现第二个 {0}，但迷宫只有一个起点和一个终点</translation>
    </message>
    <message>
        <source>this row has {0} cells, but the rows above have {1}</source>
        <translation>此行有 {0} 个单元格，但上面各行有 {1} 个</translation>
    </message>
    <message>
        <source>expected &apos;height N&apos;, &apos;width N&apos; and then &apos;map&apos;, but found {0}</source>
        <translation>应为 &apos;height N&apos;、&apos;width N&apos;，然后是 &apos;map&apos;，但读到 {0}</translation>
    </message>
    <message>
        <source>the file ends before the line &apos;map&apos;</source>
        <translation>文件在 &apos;map&apos; 行之前就结束了</translation>
    </message>
    <message>
        <source>a row has 9 fields, but this one has {0}</source>
        <translation>每行应有 9 个字段，但此行有 {0} 个</translation>
    </message>
    <message>
        <source>{0} is not a whole number</source>
        <translation>{0} 不是整数</translation>
    </message>
    <message>
        <source>there are more rows than the {0} that the header gives</source>
        <translation>行数多于文件头给出的 {0} 行</translation>
    </message>
    <message>
        <source>the map ends after {0} rows, but the header gives {1}</source>
        <translation>地图在 {0} 行后结束，但文件头给出的是 {1}</translation>
    </message>
    <message>
        <source>the scenario has no rows</source>
        <translation>场景中没有任何行</translation>
    </message>
    <message>
        <source>this is no Posthoc trace: it has no list called &apos;events&apos; or &apos;eventList&apos;</source>
        <translation>这不是 Posthoc 轨迹：没有名为 &apos;events&apos; 或 &apos;eventList&apos; 的列表</translation>
    </message>
    <message>
        <source>an event must be a set of fields</source>
        <translation>事件必须是一组字段</translation>
    </message>
    <message>
        <source>the trace needs {0} x {1} cells, but the map has {2} x {3}</source>
        <translation>轨迹需要 {0} x {1} 个单元格，但地图为 {2} x {3}</translation>
    </message>
    <message>
        <source>the trace ends before it reaches the goal</source>
        <translation>轨迹在到达终点之前就结束了</translation>
    </message>
    <message>
        <source>it was saved while it ran</source>
        <translation>它是在运行过程中保存的</translation>
    </message>
    <message>
        <source>a saved path leaves its map</source>
        <translation>已保存的路径超出了地图</translation>
    </message>
    <message>
        <source>a project holds at most {0} runs</source>
        <translation>一个项目最多保存 {0} 个运行</translation>
    </message>
    <message>
        <source>none of the features lies on the map</source>
        <translation>没有任何要素位于地图上</translation>
    </message>
    <message>
        <source>the map has no coordinate system, so it has no longitudes and latitudes</source>
        <translation>地图没有坐标系，因此没有经纬度</translation>
    </message>
    <message>
        <source>the coordinate systems cannot be converted into each other</source>
        <translation>这两个坐标系无法相互转换</translation>
    </message>
    <message>
        <source>without coordinates, the raster must be {0} x {1} cells like the map</source>
        <translation>没有坐标时，栅格必须与地图一样为 {0} x {1} 个单元格</translation>
    </message>
    <message>
        <source>the raster does not overlap the map</source>
        <translation>栅格与地图不重叠</translation>
    </message>
    <message>
        <source>the cell size must be more than 0</source>
        <translation>单元格大小必须大于 0</translation>
    </message>
    <message>
        <source>there is no coordinate system, and the cells are so small that they were taken for degrees</source>
        <translation>没有坐标系，且单元格非常小，因此按度处理</translation>
    </message>
    <message>
        <source>the heights have no unit, and were taken to be in that of the coordinates</source>
        <translation>高度没有单位，已按坐标的单位处理</translation>
    </message>
    <message>
        <source>this is a colour picture, but a raster must be grey or have one band</source>
        <translation>这是彩色图片，但栅格必须是灰度或单波段</translation>
    </message>
    <message>
        <source>every cell is marked as no-data</source>
        <translation>所有单元格都被标记为无数据</translation>
    </message>
    <message>
        <source>a path was returned, but there is no goal</source>
        <translation>返回了路径，但没有终点</translation>
    </message>
    <message>
        <source>the path begins at {0}, but the start is {1}</source>
        <translation>路径从 {0} 开始，但起点是 {1}</translation>
    </message>
    <message>
        <source>the path ends at {0}, but the goal is {1}</source>
        <translation>路径在 {0} 结束，但终点是 {1}</translation>
    </message>
    <message>
        <source>the path goes from {0} to {1}, which is not a legal move</source>
        <translation>路径从 {0} 到 {1}，这不是合法移动</translation>
    </message>
    <message>
        <source>the path is far longer than the map has cells</source>
        <translation>路径长度远超地图的单元格数</translation>
    </message>
    <message>
        <source>A perfect maze of long, winding corridors.</source>
        <translation>通道漫长曲折的完美迷宫。</translation>
    </message>
    <message>
        <source>A perfect maze with many short dead ends.</source>
        <translation>有许多短死路的完美迷宫。</translation>
    </message>
    <message>
        <source>A perfect maze grown everywhere at once.</source>
        <translation>各处同时生长的完美迷宫。</translation>
    </message>
    <message>
        <source>A perfect maze, with every one equally likely.</source>
        <translation>完美迷宫，每一种出现的概率相同。</translation>
    </message>
    <message>
        <source>A perfect maze of long, straight walls.</source>
        <translation>由长直墙构成的完美迷宫。</translation>
    </message>
    <message>
        <source>Rooms that each open to two neighbours, with loops.</source>
        <translation>每个房间通向两个邻居，含有回路。</translation>
    </message>
    <message>
        <source>Walls grown in crosses, with an opening in each arm.</source>
        <translation>十字形生长的墙，每一臂有一个开口。</translation>
    </message>
    <message>
        <source>Walls scattered at random.</source>
        <translation>随机散布的墙。</translation>
    </message>
    <message>
        <source>One spiral corridor.</source>
        <translation>一条螺旋通道。</translation>
    </message>
    <message>
        <source>Alternating cells, for showing a flood.</source>
        <translation>交替的单元格，用于演示遍历。</translation>
    </message>
    <message>
        <source>Rounded caves.</source>
        <translation>圆润的洞穴。</translation>
    </message>
    <message>
        <source>Rooms joined by corridors.</source>
        <translation>由走廊连接的房间。</translation>
    </message>
    <message>
        <source>Hills, lakes, woods and roads.</source>
        <translation>山丘、湖泊、树林和道路。</translation>
    </message>
    <message>
        <source>a generated map needs at least 3 cells a side</source>
        <translation>生成的地图每边至少需要 3 个单元格</translation>
    </message>
    <message>
        <source>{0} is not one of the keys {1}</source>
        <translation>{0} 不是以下键之一：{1}</translation>
    </message>
    <message>
        <source>the classes of road are small, medium and large</source>
        <translation>道路类别为 small、medium 和 large</translation>
    </message>
    <message>
        <source>the size is {0} x {1} cells, but each side must be from 1 to {2}</source>
        <translation>大小为 {0} x {1} 个单元格，但每边必须在 1 到 {2} 之间</translation>
    </message>
    <message>
        <source>the start {0}</source>
        <translation>起点 {0}</translation>
    </message>
    <message>
        <source>the goal {0}</source>
        <translation>终点 {0}</translation>
    </message>
    <message>
        <source>{0} is on a wall</source>
        <translation>{0} 在墙上</translation>
    </message>
    <message>
        <source>{0} is on a cell with no data</source>
        <translation>{0} 在无数据的单元格上</translation>
    </message>
    <message>
        <source>{0} is on {1}, which cannot be crossed</source>
        <translation>{0} 位于 {1} 上，无法通行</translation>
    </message>
    <message>
        <source>there is no start</source>
        <translation>没有起点</translation>
    </message>
    <message>
        <source>the cell {0} is off the map</source>
        <translation>单元格 {0} 在地图之外</translation>
    </message>
    <message>
        <source>a profile needs from 1 to {0} classes of ground</source>
        <translation>配置需要 1 到 {0} 个地面类别</translation>
    </message>
    <message>
        <source>{0} has the negative value {1}, but it must be 0 or more</source>
        <translation>{0} 的值为负数 {1}，但必须不小于 0</translation>
    </message>
    <message>
        <source>the costs of climbing and of exposure must be finite</source>
        <translation>爬升代价和暴露代价必须是有限值</translation>
    </message>
    <message>
        <source>{0} does not set a parameter of {1}; write NAME=VALUE, with a name from: {2}</source>
        <translation>{0} 未设置 {1} 的任何参数；请写成 名称=值，可用名称：{2}</translation>
    </message>
    <message>
        <source>{0} needs uniform costs, and this map has weights, terrain or water</source>
        <translation>{0} 需要均匀代价，而此地图含有权重、地形或水域</translation>
    </message>
    <message>
        <source>{0} does not support 8 moves</source>
        <translation>{0} 不支持 8 方向移动</translation>
    </message>
    <message>
        <source>{0} does not support cutting corners</source>
        <translation>{0} 不支持切角</translation>
    </message>
    <message>
        <source>{0} needs a goal</source>
        <translation>{0} 需要终点</translation>
    </message>
    <message>
        <source>the command is empty</source>
        <translation>命令为空</translation>
    </message>
    <message>
        <source>the map {0} is not beside the scenario</source>
        <translation>地图 {0} 不在场景文件旁</translation>
    </message>
    <message>
        <source>hardly any two cells of the map are connected</source>
        <translation>地图上几乎没有相互连通的单元格</translation>
    </message>
    <message>
        <source>the row is for a map of {0} x {1} cells, but its map has {2} x {3}</source>
        <translation>此行适用于 {0} x {1} 的地图，但其地图为 {2} x {3}</translation>
    </message>
    <message>
        <source>random queries need a map</source>
        <translation>随机查询需要地图</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Suboptimal</source>
        <translation>次优</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>it was built for ABI version {0}, but this Pathscope has version {1}; rebuild it</source>
        <translation>它是为 ABI 版本 {0} 构建的，但此 Pathscope 为版本 {1}；请重新构建</translation>
    </message>
    <message>
        <source>no algorithm is called {0}; &apos;pathscope algorithms&apos; lists them</source>
        <translation>没有名为 {0} 的算法；&apos;pathscope algorithms&apos; 可列出全部</translation>
    </message>
    <message>
        <source>the plugin cannot be loaded: {0}</source>
        <translation>无法加载插件：{0}</translation>
    </message>
    <message>
        <source>{0} already has the id {1}</source>
        <translation>{0} 已使用标识 {1}</translation>
    </message>
    <message>
        <source>the folder is not empty</source>
        <translation>文件夹不为空</translation>
    </message>
    <message>
        <source>memInit names {0}, which is not a file within this folder</source>
        <translation>memInit 指向 {0}，但它不是此文件夹内的文件</translation>
    </message>
    <message>
        <source>no config.json names this file, so every class of ground costs 1</source>
        <translation>没有 config.json 指向此文件，因此每个地面类别的代价都是 1</translation>
    </message>
    <message>
        <source>this file is for benchmarks, and holds no map</source>
        <translation>此文件用于基准测试，不含地图</translation>
    </message>
    <message>
        <source>this file holds features, which need a terrain to be added to</source>
        <translation>此文件包含要素，需要添加到地形上</translation>
    </message>
    <message>
        <source>this is a program or a plugin, and holds no map</source>
        <translation>这是程序或插件，不含地图</translation>
    </message>
    <message>
        <source>line {0} of its output: {1}</source>
        <translation>其输出的第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>the solved line marks no path from the start to the goal</source>
        <translation>已解出的那一行没有标出从起点到终点的路径</translation>
    </message>
    <message>
        <source>it printed nothing</source>
        <translation>它没有输出任何内容</translation>
    </message>
    <message>
        <source>there is no route to write</source>
        <translation>没有可写出的路线</translation>
    </message>
    <message>
        <source>this map has no heights</source>
        <translation>此地图没有高度</translation>
    </message>
    <message>
        <source>it overwrote the runner&apos;s own data</source>
        <translation>它覆盖了运行器自身的数据</translation>
    </message>
    <message>
        <source>it failed: {0}</source>
        <translation>它失败了：{0}</translation>
    </message>
    <message>
        <source>this format holds a run, and there is none</source>
        <translation>此格式用于保存运行记录，但当前没有</translation>
    </message>
    <message>
        <source>the weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>the water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>the cost raster</source>
        <translation>代价栅格</translation>
    </message>
    <message>
        <source>the cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>{0} ignores costs: it counts steps</source>
        <translation>{0} 忽略代价：它只计算步数</translation>
    </message>
    <message>
        <source>{0}, after event {1} ({2} at {3})</source>
        <translation>{0}，发生在事件 {1} 之后（{2}，位于 {3}）</translation>
    </message>
    <message>
        <source>the height scale must be 0 or more</source>
        <translation>高度比例必须大于或等于 0</translation>
    </message>
    <message>
        <source>this map is no terrain, so the options for terrain do not apply</source>
        <translation>此地图不是地形，因此地形选项不适用</translation>
    </message>
    <message>
        <source>longitude {0}, latitude {1} is off the map</source>
        <translation>经度 {0}、纬度 {1} 在地图之外</translation>
    </message>
    <message>
        <source>{0} while preparing</source>
        <translation>{0}（在预处理期间）</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>它已被停止</translation>
    </message>
    <message>
        <source>it passed the time limit of {0} s</source>
        <translation>它超过了 {0} 秒的时间限制</translation>
    </message>
    <message>
        <source>it passed the memory limit of {0} MB</source>
        <translation>它超过了 {0} MB 的内存限制</translation>
    </message>
    <message>
        <source>it crashed with {0}</source>
        <translation>它因 {0} 崩溃</translation>
    </message>
    <message>
        <source>it exited with status {0}</source>
        <translation>它以状态 {0} 退出</translation>
    </message>
    <message>
        <source>it does not export {0}()</source>
        <translation>它没有导出 {0}()</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>观察者</translation>
    </message>
    <message>
        <source>Only {0}</source>
        <translation>仅 {0}</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Backward frontier</source>
        <translation>反向边界</translation>
    </message>
    <message>
        <source>Path so far</source>
        <translation>当前路径</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Refused move</source>
        <translation>被拒绝的移动</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>无热图</translation>
    </message>
    <message>
        <source>Cost so far, g</source>
        <translation>已有代价 g</translation>
    </message>
    <message>
        <source>Estimate, h</source>
        <translation>估计值 h</translation>
    </message>
    <message>
        <source>Total, f</source>
        <translation>总和 f</translation>
    </message>
    <message>
        <source>Expansion order</source>
        <translation>扩展顺序</translation>
    </message>
    <message>
        <source>Times expanded</source>
        <translation>被扩展次数</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>地貌晕渲</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等高线</translation>
    </message>
    <message>
        <source>Land cover</source>
        <translation>地表覆盖</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>可见区域</translation>
    </message>
    <message>
        <source>Too steep</source>
        <translation>过陡</translation>
    </message>
    <message>
        <source>Plugin layers</source>
        <translation>插件图层</translation>
    </message>
    <message>
        <source>expand</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>expand backward</source>
        <translation>反向扩展</translation>
    </message>
    <message>
        <source>generate backward</source>
        <translation>反向生成</translation>
    </message>
    <message>
        <source>step on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>refused move</source>
        <translation>被拒绝的移动</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>note</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>visit</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>unknown event</source>
        <translation>未知事件</translation>
    </message>
    <message>
        <source>the limit of {0} million events was reached</source>
        <translation>已达到 {0} 百万个事件的上限</translation>
    </message>
    <message>
        <source>no more events can be recorded: {0}</source>
        <translation>无法记录更多事件：{0}</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>无路径</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>已遍历</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>Invalid path</source>
        <translation>路径无效</translation>
    </message>
    <message>
        <source>the video cannot be encoded: {0}</source>
        <translation>无法编码视频：{0}</translation>
    </message>
    <message>
        <source>{0} is not a class of the base profile; a new class needs a colour, tags or codes</source>
        <translation>{0} 不是基础配置中的类别；新类别需要 colour、tags 或 codes</translation>
    </message>
    <message>
        <source>it has changed since it was opened, so the rest of its runs cannot be read</source>
        <translation>文件在打开后已被更改，无法读取其余的运行</translation>
    </message>
    <message>
        <source>the program {0} has not been added</source>
        <translation>尚未添加程序 {0}</translation>
    </message>
    <message>
        <source>the plugin {0} is not installed</source>
        <translation>未安装插件 {0}</translation>
    </message>
    <message>
        <source>this would destroy the input {0}; choose another name</source>
        <translation>这会破坏输入 {0}；请另选名称</translation>
    </message>
    <message>
        <source>this is the same file as the output {0}; choose another name</source>
        <translation>这与输出 {0} 是同一个文件；请另选名称</translation>
    </message>
    <message>
        <source>there is no folder {0}</source>
        <translation>文件夹 {0} 不存在</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>the rule of {0} moves</source>
        <translation>{0} 方向移动规则</translation>
    </message>
    <message>
        <source>the rule on cutting corners</source>
        <translation>切角规则</translation>
    </message>
    <message>
        <source>the observers</source>
        <translation>观察者</translation>
    </message>
    <message>
        <source>the terrain, with its heights, costs and coordinates</source>
        <translation>地形及其高度、代价和坐标</translation>
    </message>
    <message>
        <source>the walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>which cells are swamp or trees</source>
        <translation>哪些单元是沼泽或树木</translation>
    </message>
    <message>
        <source>the exact heights</source>
        <translation>精确高度</translation>
    </message>
    <message>
        <source>the land cover and roads under walls and no-data</source>
        <translation>墙和无数据区域下的地表覆盖与道路</translation>
    </message>
    <message>
        <source>the coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>the cost of climbing</source>
        <translation>爬升代价</translation>
    </message>
    <message>
        <source>the cost of exposure</source>
        <translation>暴露代价</translation>
    </message>
    <message>
        <source>the limits on slopes</source>
        <translation>坡度限制</translation>
    </message>
    <message>
        <source>the profile&apos;s names, colours and tags</source>
        <translation>配置的名称、颜色和标签</translation>
    </message>
    <message>
        <source>accumulated cost is counted from the start, and there is none</source>
        <translation>累积代价从起点算起，但没有起点</translation>
    </message>
    <message>
        <source>this describes the raster that was replaced, but cannot be removed: {0}</source>
        <translation>它描述的是已被替换的栅格，但无法删除：{0}</translation>
    </message>
    <message>
        <source>{0} should be a cost, but is not a number</source>
        <translation>{0} 应为代价，但不是数字</translation>
    </message>
    <message>
        <source>the solved line marks no path of 4 moves, so its path is not checked</source>
        <translation>已解行未标出 4 方向的路径，因此不检查其路径</translation>
    </message>
    <message>
        <source>this trace was made on another map, or with other options for its terrain</source>
        <translation>此轨迹是在另一张地图上或以其他地形选项生成的</translation>
    </message>
    <message>
        <source>its rows do not say which map they were made on, so they can be opened and joined, but not resumed</source>
        <translation>其各行未注明所用地图，因此可以打开和合并，但不能继续</translation>
    </message>
    <message>
        <source>its row {0} of {1} was made on another map, under other rules, or for a query that is not asked now</source>
        <translation>其中 {1} 的第 {0} 行来自另一张地图、其他规则或本次未提出的查询</translation>
    </message>
    <message>
        <source>the files of {0} changed while the benchmark ran</source>
        <translation>{0} 的文件在基准测试期间发生了更改</translation>
    </message>
    <message>
        <source>{0}.json cannot be read, so nothing says whether its rows are complete</source>
        <translation>无法读取 {0}.json，因此无法得知其各行是否完整</translation>
    </message>
    <message>
        <source>random queries</source>
        <translation>随机查询</translation>
    </message>
    <message>
        <source>{0} on {1}: shard {2} of {3} is incomplete, with {4} of its {5} rows</source>
        <translation>{0}（{1}）：分片 {2}/{3} 不完整，{5} 行中只有 {4} 行</translation>
    </message>
    <message>
        <source>{0} on {1}: missing shard {2} of {3}</source>
        <translation>{0}（{1}）：缺少分片 {2}/{3}</translation>
    </message>
    <message>
        <source>the map, the rules or the query of this row have changed since it was run</source>
        <translation>此行的地图、规则或查询在运行后已更改</translation>
    </message>
    <message>
        <source>the options for terrain need the map under this trace</source>
        <translation>地形选项需要此轨迹所用的地图</translation>
    </message>
    <message>
        <source>{0} has a map of its own, so {1} is not used</source>
        <translation>{0} 自带地图，因此不使用 {1}</translation>
    </message>
    <message>
        <source>this is another maze: it has {0} at {1}, but the maze given has {2}</source>
        <translation>这是另一个迷宫：它在 {1} 处是 {0}，而给定的迷宫是 {2}</translation>
    </message>
    <message>
        <source>it cannot be started: {0}</source>
        <translation>无法启动：{0}</translation>
    </message>
    <message>
        <source>this format is only read</source>
        <translation>此格式只能读取</translation>
    </message>
    <message>
        <source>Dimdal terrain</source>
        <translation>Dimdal 地形</translation>
    </message>
    <message>
        <source>Accumulated cost as GeoTIFF</source>
        <translation>累积代价（GeoTIFF）</translation>
    </message>
    <message>
        <source>Heights as GeoTIFF</source>
        <translation>高度（GeoTIFF）</translation>
    </message>
    <message>
        <source>Cost of the ground as GeoTIFF</source>
        <translation>地面代价（GeoTIFF）</translation>
    </message>
    <message>
        <source>Text maze</source>
        <translation>文本迷宫</translation>
    </message>
    <message>
        <source>Fornax solution</source>
        <translation>Fornax 解</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI 地图</translation>
    </message>
    <message>
        <source>Moving AI scenario</source>
        <translation>Moving AI 场景</translation>
    </message>
    <message>
        <source>Benchmark results</source>
        <translation>基准测试结果</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Posthoc trace as YAML</source>
        <translation>Posthoc 轨迹（YAML）</translation>
    </message>
    <message>
        <source>Posthoc trace as JSON</source>
        <translation>Posthoc 轨迹（JSON）</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Esri ASCII grid</source>
        <translation>Esri ASCII 栅格</translation>
    </message>
    <message>
        <source>Route as CSV</source>
        <translation>路线（CSV）</translation>
    </message>
    <message>
        <source>Route as GeoJSON</source>
        <translation>路线（GeoJSON）</translation>
    </message>
    <message>
        <source>{0}. Only part of the file is open, so Save asks for another name</source>
        <translation>{0}。文件只打开了一部分，因此保存时会要求另取名称</translation>
    </message>
    <message>
        <source>not valid YAML: {0}</source>
        <translation>不是有效的 YAML：{0}</translation>
    </message>
    <message>
        <source>{0} has {1} values, but needs {2}</source>
        <translation>{0} 有 {1} 个值，但需要 {2} 个</translation>
    </message>
    <message>
        <source>a ROS map needs the key {0}</source>
        <translation>ROS 地图需要键 {0}</translation>
    </message>
    <message>
        <source>a robot&apos;s radius and unknown cells are for ROS maps</source>
        <translation>机器人半径和未知单元格仅适用于 ROS 地图</translation>
    </message>
    <message>
        <source>it is no raster or picture, so what its values are is not in question</source>
        <translation>它不是栅格或图片，因此无需指定其数值的含义</translation>
    </message>
    <message>
        <source>pixels per cell are for a picture that is read as walls</source>
        <translation>每格像素数仅适用于按墙读取的图片</translation>
    </message>
    <message>
        <source>values from {0} up were taken for walls</source>
        <translation>不小于 {0} 的值被视为墙</translation>
    </message>
    <message>
        <source>values below {0} were taken for walls</source>
        <translation>小于 {0} 的值被视为墙</translation>
    </message>
    <message>
        <source>it looks like a drawing, so its dark pixels were taken for walls</source>
        <translation>它看起来像线条图，因此深色像素被视为墙</translation>
    </message>
    <message>
        <source>it has many greys, which were taken for heights</source>
        <translation>它有多种灰度，已被视为高度</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>ROS map</source>
        <translation>ROS 地图</translation>
    </message>
    <message>
        <source>its picture, {0}, is not in its folder</source>
        <translation>其图片 {0} 不在同一文件夹中</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, PGM, BMP or GIF picture</source>
        <translation>这不是 PNG、JPEG、PGM、BMP 或 GIF 图片</translation>
    </message>
    <message>
        <source>its pixels end early, or do not follow its format</source>
        <translation>像素数据提前结束，或不符合其格式</translation>
    </message>
    <message>
        <source>unknown cells, which count as blocked: {0}</source>
        <translation>按不可通行处理的未知单元格：{0}</translation>
    </message>
    <message>
        <source>a ROS map has square cells, and these are {0:.4g} by {1:.4g} m</source>
        <translation>ROS 地图的单元格是正方形，而这些单元格为 {0:.4g} × {1:.4g} 米</translation>
    </message>
    <message>
        <source>the green mark was taken for the start, and the red one for the goal</source>
        <translation>绿色标记被视为起点，红色标记被视为终点</translation>
    </message>
    <message>
        <source>the two openings in the outer wall were taken for the start and the goal</source>
        <translation>外墙上的两个开口被视为起点和终点</translation>
    </message>
    <message>
        <source>inside its margin, it has a lattice of {0} x {1} cells</source>
        <translation>去掉边距后，它有 {0} x {1} 个单元格的网格</translation>
    </message>
    <message>
        <source>it has no regular lattice, so each pixel is a cell</source>
        <translation>它没有规则网格，因此每个像素是一个单元格</translation>
    </message>
    <message>
        <source>the earlier results in {0} are replaced; until this benchmark succeeds, they are kept as {1}</source>
        <translation>{0} 中先前的结果将被替换；在本次基准测试成功之前，它们保留为 {1}</translation>
    </message>
    <message>
        <source>the scenarios&apos; maps are taken from {0}</source>
        <translation>场景的地图取自 {0}</translation>
    </message>
    <message>
        <source>bad rows of scenarios that were skipped: {0}. The first is {1}</source>
        <translation>已跳过的场景错误行数：{0}。第一处为 {1}</translation>
    </message>
    <message>
        <source>more searches at once ({0}) than usable cores ({1}) make the times too long</source>
        <translation>同时进行的搜索数（{0}）多于可用核心数（{1}），会使测得的时间偏长</translation>
    </message>
    <message>
        <source>infinite (no path)</source>
        <translation>无穷大（无路径）</translation>
    </message>
    <message>
        <source>the header has no column {0}</source>
        <translation>表头没有 {0} 列</translation>
    </message>
    <message>
        <source>the row ends before the column {0}</source>
        <translation>该行在 {0} 列之前结束</translation>
    </message>
    <message>
        <source>{0} is no value for the column {1}</source>
        <translation>{0} 不是 {1} 列的有效值</translation>
    </message>
    <message>
        <source>no line names the columns of benchmark results, which are {0}</source>
        <translation>没有任何一行给出基准测试结果的列名，即 {0}</translation>
    </message>
    <message>
        <source>the earlier results in {0} were replaced</source>
        <translation>{0} 中先前的结果已被替换</translation>
    </message>
    <message>
        <source>Dimdal&apos;s files hold only terrain, and this map has no heights</source>
        <translation>Dimdal 文件只能保存地形，而此地图没有高度</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer; &apos;git lfs pull&apos; fetches the file itself</source>
        <translation>这是 Git LFS 指针；&apos;git lfs pull&apos; 可获取文件本身</translation>
    </message>
    <message>
        <source>this is a web page; download the raw file, not the page about it</source>
        <translation>这是网页；请下载原始文件，而不是介绍它的页面</translation>
    </message>
    <message>
        <source>this is a PDF document; save its maze as text or as a picture</source>
        <translation>这是 PDF 文档；请将其中的迷宫保存为文本或图片</translation>
    </message>
    <message>
        <source>this is a word processor&apos;s or a spreadsheet&apos;s document; save it as plain text or CSV</source>
        <translation>这是文字处理或电子表格文档；请将其保存为纯文本或 CSV</translation>
    </message>
    <message>
        <source>this file is packed with {0}; unpack it, and open what it holds</source>
        <translation>此文件用 {0} 打包；请解包后打开其中的内容</translation>
    </message>
    <message>
        <source>this is XML of a kind that Pathscope does not read</source>
        <translation>这是 Pathscope 无法读取的一种 XML</translation>
    </message>
    <message>
        <source>this file begins with nothing but zeros, as an unfinished copy does</source>
        <translation>此文件开头全是零，像是未完成的副本</translation>
    </message>
    <message>
        <source>this is a link to a file that is not there</source>
        <translation>这是一个链接，但它指向的文件不存在</translation>
    </message>
    <message>
        <source>this is a folder; choose a file in it</source>
        <translation>这是文件夹；请选择其中的文件</translation>
    </message>
    <message>
        <source>this is a pipe or a device; save its contents as a file first</source>
        <translation>这是管道或设备；请先将其内容保存为文件</translation>
    </message>
    <message>
        <source>the folder cannot be made: {0}</source>
        <translation>无法创建文件夹：{0}</translation>
    </message>
    <message>
        <source>{0} is read as the start</source>
        <translation>{0} 被读作起点</translation>
    </message>
    <message>
        <source>{0} is read as the goal</source>
        <translation>{0} 被读作终点</translation>
    </message>
    <message>
        <source>spaces are read as floor</source>
        <translation>空格被读作地面</translation>
    </message>
    <message>
        <source>{0} and {1} mark the same end, but a maze has one start and one goal</source>
        <translation>{0} 和 {1} 标记同一端点，但迷宫只有一个起点和一个终点</translation>
    </message>
    <message>
        <source>digits are read as weights, and 0 as a wall</source>
        <translation>数字被读作权重，0 被读作墙</translation>
    </message>
    <message>
        <source>digits are read as weights</source>
        <translation>数字被读作权重</translation>
    </message>
    <message>
        <source>0 is read as a wall and 1 as floor, to suit the start and the goal</source>
        <translation>为符合起点和终点，0 被读作墙，1 被读作地面</translation>
    </message>
    <message>
        <source>1 is read as a wall and 0 as floor</source>
        <translation>1 被读作墙，0 被读作地面</translation>
    </message>
    <message>
        <source>the opening at {0} is read as the start</source>
        <translation>{0} 处的开口被读作起点</translation>
    </message>
    <message>
        <source>the opening at {0} is read as the goal</source>
        <translation>{0} 处的开口被读作终点</translation>
    </message>
    <message>
        <source>there are no cells in this text</source>
        <translation>此文本中没有单元格</translation>
    </message>
    <message>
        <source>the drawing is read as {0} x {1} cells: one for each room, wall and post</source>
        <translation>此图被读作 {0} x {1} 个单元格：每个房间、每段墙和每根柱子各占一格</translation>
    </message>
    <message>
        <source>blank lines between the rows are skipped</source>
        <translation>已跳过各行之间的空行</translation>
    </message>
    <message>
        <source>this text is too long for a maze, which has at most {0} rows</source>
        <translation>此文本过长，迷宫最多只有 {0} 行</translation>
    </message>
    <message>
        <source>every other column is empty, and is skipped</source>
        <translation>每隔一列为空，已跳过</translation>
    </message>
    <message>
        <source>the heights of an octile-corner map are not kept; cells on cliffs that became walls: {0}</source>
        <translation>octile-corner 地图的高度不会保留；变为墙的悬崖单元格数：{0}</translation>
    </message>
    <message>
        <source>this trace has no events</source>
        <translation>此轨迹没有事件</translation>
    </message>
    <message>
        <source>this trace has no start: no event of the type source, expanding or generating has an x and a y on a grid</source>
        <translation>此轨迹没有起点：source、expanding 或 generating 类型的事件都没有位于网格上的 x 和 y</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>the file ends in the middle of a value, as if it were cut short</source>
        <translation>文件在一个值的中间结束，似乎被截断了</translation>
    </message>
    <message>
        <source>this is not valid YAML or JSON: {0}</source>
        <translation>这不是有效的 YAML 或 JSON：{0}</translation>
    </message>
    <message>
        <source>the alias {0} names no value that ends before it</source>
        <translation>别名 {0} 未指向在它之前结束的值</translation>
    </message>
    <message>
        <source>its aliases repeat far more than the file holds</source>
        <translation>其别名重复的内容远多于文件本身</translation>
    </message>
    <message>
        <source>the file is cut short, at row {0} of {1}</source>
        <translation>文件在第 {0} 行（共 {1} 行）处被截断</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>the PBF data is not valid: {0}</source>
        <translation>PBF 数据无效：{0}</translation>
    </message>
    <message>
        <source>the compressed data is cut short, or fails its checksum</source>
        <translation>压缩数据不完整，或校验和不符</translation>
    </message>
    <message>
        <source>no feature is a plain polygon, or has a highway, waterway, natural or landuse tag that the profile knows</source>
        <translation>没有要素是普通多边形，也没有要素带有配置所知的 highway、waterway、natural 或 landuse 标签</translation>
    </message>
    <message>
        <source>areas that the extract cuts open, closed with straight lines: {0}</source>
        <translation>被数据范围截断、已用直线闭合的区域：{0}</translation>
    </message>
    <message>
        <source>polygons with no tags, taken as no-go areas and drawn as walls: {0}</source>
        <translation>没有标签、被视为禁行区并画成墙的多边形：{0}</translation>
    </message>
    <message>
        <source>there are no plain polygons to give the class to</source>
        <translation>没有可赋予该类别的普通多边形</translation>
    </message>
    <message>
        <source>the profile has no class for water, so the sea is not drawn</source>
        <translation>配置中没有水域类别，因此未绘制海洋</translation>
    </message>
    <message>
        <source>the coastline ends within the map, and is continued with straight lines</source>
        <translation>海岸线在地图内中断，已用直线延续</translation>
    </message>
    <message>
        <source>features with points that the file lacks, drawn as far as it has them: {0}</source>
        <translation>文件中缺少部分点、仅按现有点绘制的要素：{0}</translation>
    </message>
    <message>
        <source>the XML is not valid: {0}</source>
        <translation>XML 无效：{0}</translation>
    </message>
    <message>
        <source>{0} is not a valid value of {1}</source>
        <translation>{0} 不是 {1} 的有效值</translation>
    </message>
    <message>
        <source>this is XML of the kind {0}, and not OpenStreetMap data</source>
        <translation>这是 {0} 类型的 XML，不是 OpenStreetMap 数据</translation>
    </message>
    <message>
        <source>no whole Shapefile is at the top of this archive</source>
        <translation>此压缩包的顶层没有完整的 Shapefile</translation>
    </message>
    <message>
        <source>this database is cut short, or is no GeoPackage with features</source>
        <translation>此数据库不完整，或不是含有要素的 GeoPackage</translation>
    </message>
    <message>
        <source>a Shapefile needs its .shx file beside it</source>
        <translation>Shapefile 旁边需要有它的 .shx 文件</translation>
    </message>
    <message>
        <source>this is not whole, valid GeoJSON</source>
        <translation>这不是完整有效的 GeoJSON</translation>
    </message>
    <message>
        <source>this is not OpenStreetMap data, GeoJSON, a Shapefile or a GeoPackage</source>
        <translation>这不是 OpenStreetMap 数据、GeoJSON、Shapefile 或 GeoPackage</translation>
    </message>
    <message>
        <source>{0} has no coordinate system, so the map&apos;s is assumed</source>
        <translation>{0} 没有坐标系，因此假定与地图相同</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>无法读取：{0}</translation>
    </message>
    <message>
        <source>the unit {0} is no known length, so the heights were taken for metres</source>
        <translation>单位 {0} 不是已知的长度单位，因此高程按米处理</translation>
    </message>
    <message>
        <source>there is no coordinate system, so the coordinates were taken for metres</source>
        <translation>没有坐标系，因此坐标按米处理</translation>
    </message>
    <message>
        <source>the coordinates are too large to be the degrees that the file says, so they were taken for metres</source>
        <translation>坐标过大，不可能是文件所称的度，因此按米处理</translation>
    </message>
    <message>
        <source>the file has south at the top, so its rows were reversed</source>
        <translation>文件的上方为南，因此已将各行倒序</translation>
    </message>
    <message>
        <source>the file has east at the left, so its columns were reversed</source>
        <translation>文件的左侧为东，因此已将各列倒序</translation>
    </message>
    <message>
        <source>an SRTM tile must be named for its corner, as N42E001.hgt is, and hold all 1201 or 3601 rows of two-byte heights</source>
        <translation>SRTM 图幅必须以其角点命名（如 N42E001.hgt），并包含全部 1201 或 3601 行双字节高程</translation>
    </message>
    <message>
        <source>the value {0} was taken for no-data, though the file does not say so (cells: {1})</source>
        <translation>文件虽未声明，值 {0} 仍被视为无数据（单元格数：{1}）</translation>
    </message>
    <message>
        <source>in this projection, distances would be over 1% from those on the ground; reproject it with: {0}</source>
        <translation>在此投影下，距离与地面实际距离的偏差将超过 1%；请用以下命令重新投影：{0}</translation>
    </message>
    <message>
        <source>slopes over the limit</source>
        <translation>超过限值的坡度</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>land from which water cannot be entered</source>
        <translation>无法由其进入水域的陆地</translation>
    </message>
    <message>
        <source>the sides of a tunnel</source>
        <translation>隧道的侧壁</translation>
    </message>
    <message>
        <source>the edge of the map</source>
        <translation>地图边缘</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>cells with no data</source>
        <translation>无数据的单元格</translation>
    </message>
    <message>
        <source>{0} is enclosed in its own cell by {1}</source>
        <translation>{0} 被困在自身的单元格内，四周是：{1}</translation>
    </message>
    <message>
        <source>{0} is enclosed in {1} cells by {2}</source>
        <translation>{0} 被困在 {1} 个单元格内，四周是：{2}</translation>
    </message>
    <message>
        <source>the observer {0}</source>
        <translation>观察者 {0}</translation>
    </message>
    <message>
        <source>{0} is {1}, but it must be one of {2}</source>
        <translation>{0} 为 {1}，但必须是 {2} 之一</translation>
    </message>
    <message>
        <source>costUnit is {0}, but it must be s or empty</source>
        <translation>costUnit 为 {0}，但必须是 s 或空</translation>
    </message>
    <message>
        <source>there is no profile called {0}; there are {1}</source>
        <translation>没有名为 {0} 的配置；现有 {1}</translation>
    </message>
    <message>
        <source>a viewshed is what observers see, and there are none</source>
        <translation>可视域是观察者所见的范围，但没有观察者</translation>
    </message>
    <message>
        <source>Viewshed as GeoTIFF</source>
        <translation>可视域（GeoTIFF）</translation>
    </message>
    <message>
        <source>Route as GPX</source>
        <translation>路线（GPX）</translation>
    </message>
    <message>
        <source>the tunnels, and who may use each way</source>
        <translation>隧道以及各条道路的通行权限</translation>
    </message>
    <message>
        <source>{0} is not a place; write it as X,Y</source>
        <translation>{0} 不是位置；请写成 X,Y</translation>
    </message>
    <message>
        <source>{0} is not a place; write two numbers of degrees, or as in 42°27&apos;49&quot;N 1°29&apos;29&quot;E</source>
        <translation>{0} 不是位置；请写两个度数，或写成 42°27&apos;49&quot;N 1°29&apos;29&quot;E 的形式</translation>
    </message>
    <message>
        <source>{0}, but would be on it with the two swapped</source>
        <translation>{0}，但两者互换后就在地图内</translation>
    </message>
    <message>
        <source>the map has no coordinates of its own, only cells</source>
        <translation>此地图没有自己的坐标，只有单元格</translation>
    </message>
    <message>
        <source>{0},{1} is off the map, whose corners are {2} and {3}</source>
        <translation>{0},{1} 在地图之外，地图的两角为 {2} 和 {3}</translation>
    </message>
    <message>
        <source>the cells have no size, so slopes are measured as if each were 1 m wide</source>
        <translation>单元格没有尺寸，因此坡度按每格宽 1 米计算</translation>
    </message>
    <message>
        <source>a slope limit needs a cell size, so the bounds gave {0} x {1} m; costs are now for metres</source>
        <translation>坡度限制需要单元格尺寸，根据边界得出 {0} x {1} 米；代价现按米计算</translation>
    </message>
    <message>
        <source>this format ({0}) needs the map that was searched, which a trace does not hold</source>
        <translation>此格式（{0}）需要被搜索的地图，而轨迹中没有地图</translation>
    </message>
    <message>
        <source>a class for plain polygons needs a file of features</source>
        <translation>为普通多边形指定类别需要要素文件</translation>
    </message>
    <message>
        <source>the profile has no class called {0}; it has {1}</source>
        <translation>配置中没有名为 {0} 的类别；现有 {1}</translation>
    </message>
    <message>
        <source>the code {0} is not a whole number</source>
        <translation>代码 {0} 不是整数</translation>
    </message>
    <message>
        <source>the robot&apos;s radius</source>
        <translation>机器人半径</translation>
    </message>
    <message>
        <source>{0} cells have the grey that ROS saves for unknown space, but a free_thresh of {1} makes them free; 0.196 would not</source>
        <translation>{0} 个单元格是 ROS 用于未知区域的灰色，但 free_thresh 为 {1} 使它们成为空闲；设为 0.196 则不会</translation>
    </message>
    <message>
        <source>the lines are light on dark, so those are the walls instead</source>
        <translation>线条为深底浅色，因此改以浅色为墙</translation>
    </message>
    <message>
        <source>this would also replace {0}; choose another name</source>
        <translation>这还会替换 {0}；请另选名称</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>第 {0} 行</translation>
    </message>
    <message>
        <source>row {0} (counted from 0)</source>
        <translation>第 {0} 条（从 0 计）</translation>
    </message>
    <message>
        <source>{0} is at fault: {1} gives the cost {2}, but the true cost is {3}. Answers are judged by the true cost. Such rows: {4}; scenarios with any: {5}</source>
        <translation>{0} 有误：{1}给出的代价为 {2}，但真实代价为 {3}。答案按真实代价评判。此类行数：{4}；涉及的场景数：{5}</translation>
    </message>
    <message>
        <source>{0}:{1}: this line holds no result, and is skipped. Such lines: {2}</source>
        <translation>{0}:{1}: 此行不含结果，已跳过。此类行数：{2}</translation>
    </message>
    <message>
        <source>this is a binary file of a kind that Pathscope does not read, or UTF-16 text without a byte-order mark, which can be saved as UTF-8</source>
        <translation>这是 Pathscope 无法读取的二进制文件，或是没有字节顺序标记的 UTF-16 文本（可另存为 UTF-8）</translation>
    </message>
    <message>
        <source>{0} is read as a title, and skipped</source>
        <translation>{0} 被读作标题，已跳过</translation>
    </message>
    <message>
        <source>the numbers of the columns and rows are skipped</source>
        <translation>已跳过列号和行号</translation>
    </message>
    <message>
        <source>{0} is read as the maze&apos;s size, and skipped</source>
        <translation>{0} 被读作迷宫的尺寸，已跳过</translation>
    </message>
    <message>
        <source>this gives the size {0}, but what follows has {1} rows of {2} cells</source>
        <translation>此处给出的尺寸为 {0}，但其后有 {1} 行，每行 {2} 个单元格</translation>
    </message>
    <message>
        <source>{0} is read as a wall</source>
        <translation>{0} 被读作墙</translation>
    </message>
    <message>
        <source>{0} is not a cell of a maze, which is one symbol or a whole number from 0 to 99</source>
        <translation>{0} 不是迷宫的单元格；单元格应为一个符号或 0 到 99 的整数</translation>
    </message>
    <message>
        <source>100 is read as a wall and 0 as floor</source>
        <translation>100 被读作墙，0 被读作地面</translation>
    </message>
    <message>
        <source>true is read as 1 and false as 0</source>
        <translation>true 被读作 1，false 被读作 0</translation>
    </message>
    <message>
        <source>this is a list of points (XYZ), which Pathscope does not read; gdal_translate or gdal_grid can make a GeoTIFF of it</source>
        <translation>这是点列表（XYZ），Pathscope 无法读取；可用 gdal_translate 或 gdal_grid 将其转为 GeoTIFF</translation>
    </message>
    <message>
        <source>the water and cliffs that were already there are kept (cells: {0})</source>
        <translation>已有的水域和悬崖保持不变（单元格：{0}）</translation>
    </message>
    <message>
        <source>areas left out, since no class of the profile has their tag: {0} ({1})</source>
        <translation>因配置中没有类别带有其标签而被略去的区域：{0}（{1}）</translation>
    </message>
    <message>
        <source>the file lacks the nodes of its ways; an Overpass query gets them with &apos;out geom&apos;</source>
        <translation>文件缺少其路径的节点；Overpass 查询可用 &apos;out geom&apos; 获取它们</translation>
    </message>
    <message>
        <source>its waterways run underground, so there is nothing to draw</source>
        <translation>其水道位于地下，因此没有可绘制的内容</translation>
    </message>
    <message>
        <source>the data is partial, since the Overpass query failed: {0}</source>
        <translation>Overpass 查询失败，数据不完整：{0}</translation>
    </message>
    <message>
        <source>the .dbf file of {0} is missing or unreadable, so its features have no tags</source>
        <translation>{0} 的 .dbf 文件缺失或无法读取，因此其要素没有标签</translation>
    </message>
    <message>
        <source>features whose &quot;type&quot; is not &quot;Feature&quot;, and whose tags may be lost: {0}</source>
        <translation>&quot;type&quot; 不是 &quot;Feature&quot;、标签可能丢失的要素：{0}</translation>
    </message>
    <message>
        <source>features left out, since their geometry is missing or of no known type: {0}</source>
        <translation>因几何缺失或类型未知而被略去的要素：{0}</translation>
    </message>
    <message>
        <source>the values are depths, so they became negative heights</source>
        <translation>这些值是深度，因此已转为负的高度</translation>
    </message>
    <message>
        <source>the tag {0} is given to both {1} and {2}; keep it in one</source>
        <translation>标签 {0} 同时属于 {1} 和 {2}；请只保留一处</translation>
    </message>
    <message>
        <source>the code {0} is given to both {1} and {2}; keep it in one</source>
        <translation>代码 {0} 同时属于 {1} 和 {2}；请只保留一处</translation>
    </message>
    <message>
        <source>the profile has no class {0}, so it stays impassable</source>
        <translation>该配置没有类别 {0}，因此它仍不可通行</translation>
    </message>
    <message>
        <source>the profile has no class {0}, so it is kept at cost {1}</source>
        <translation>该配置没有类别 {0}，因此以代价 {1} 保留</translation>
    </message>
    <message>
        <source>this is KML, which Pathscope does not read; convert its features with: {0}</source>
        <translation>这是 KML，Pathscope 无法读取；请用以下命令转换其要素：{0}</translation>
    </message>
    <message>
        <source>this is an SVG drawing; save it as a PNG picture, and open that</source>
        <translation>这是 SVG 图形；请将其另存为 PNG 图片后再打开</translation>
    </message>
    <message>
        <source>this is a raster in the {0} format, which Pathscope does not read; convert it with: {1}</source>
        <translation>这是 {0} 格式的栅格，Pathscope 无法读取；请用以下命令转换：{1}</translation>
    </message>
    <message>
        <source>these values are no class of the profile: {0}; give them to classes as Codes in the Cost Table, or as &quot;codes&quot; in a profile&apos;s file</source>
        <translation>这些值不属于配置中的任何类别：{0}；请在代价表的“代码”中或配置文件的 &quot;codes&quot; 中将它们指定给类别</translation>
    </message>
    <message>
        <source>on a cost raster, ground that cannot be crossed bars the way (cells: {0}), and other classes of ground do not count</source>
        <translation>在代价栅格上，不可通行的地面会阻断路线（单元格：{0}），其他地面类别不计入</translation>
    </message>
    <message>
        <source>{0} already means the class {1}</source>
        <translation>{0} 已表示类别 {1}</translation>
    </message>
    <message>
        <source>this solution should cost at most {0} times the cheapest, but costs {1}, and there is a path for {2}</source>
        <translation>此解的代价应至多为最低代价的 {0} 倍，但实际为 {1}，而存在代价为 {2} 的路径</translation>
    </message>
    <message>
        <source>{0} is neither a cell nor a node that was made</source>
        <translation>{0} 既不是单元格，也不是已创建的节点</translation>
    </message>
    <message>
        <source>the link from {0} should cost 0 or more, but costs {1}</source>
        <translation>来自 {0} 的连接代价应不小于 0，但实际为 {1}</translation>
    </message>
    <message>
        <source>the link from {0} is said to cost {1}, but the step costs {2}</source>
        <translation>来自 {0} 的连接声称代价为 {1}，但这一步的代价为 {2}</translation>
    </message>
    <message>
        <source>it should come from a node that was reached, but has no such parent</source>
        <translation>它应来自已到达的节点，但没有这样的父节点</translation>
    </message>
    <message>
        <source>parents should lead to a root, but {0} descends from this node</source>
        <translation>父节点应通向根节点，但 {0} 是此节点的后代</translation>
    </message>
    <message>
        <source>the line from {0} to {1} goes through a wall or off the map</source>
        <translation>从 {0} 到 {1} 的线段穿过墙或越出地图</translation>
    </message>
    <message>
        <source>it stays in the cell of {0}, but the algorithm does not declare that it waits</source>
        <translation>它停留在 {0} 所在的单元格，但算法未声明会等待</translation>
    </message>
    <message>
        <source>the link from {0} to {1} costs {2}, but the cheapest way costs {3}</source>
        <translation>从 {0} 到 {1} 的连接代价为 {2}，但最低代价为 {3}</translation>
    </message>
    <message>
        <source>it is expanded with the key [{0}, {1}], but {2} is waiting with [{0}, {3}]</source>
        <translation>它以键 [{0}, {1}] 被扩展，但 {2} 正以 [{0}, {3}] 等待</translation>
    </message>
    <message>
        <source>it is expanded with the key {0}, but {1} is waiting with {2}</source>
        <translation>它以键 {0} 被扩展，但 {1} 正以 {2} 等待</translation>
    </message>
    <message>
        <source>this node is expanded with {0} = {1}, but {2} is waiting with {3}</source>
        <translation>此节点以 {0} = {1} 被扩展，但 {2} 正以 {3} 等待</translation>
    </message>
    <message>
        <source>its key should be a number, but is not one</source>
        <translation>其键应为数字，但并不是</translation>
    </message>
    <message>
        <source>the cell of this node is not within the map&apos;s {0} x {1} cells</source>
        <translation>此节点的单元格不在地图的 {0} x {1} 个单元格内</translation>
    </message>
    <message>
        <source>g falls from {0} to {1}, but no step may cost less than 0</source>
        <translation>g 从 {0} 降到 {1}，但任何一步的代价都不得小于 0</translation>
    </message>
    <message>
        <source>this node is expanded again, but the algorithm declares that none is</source>
        <translation>此节点被再次扩展，但算法声明不会如此</translation>
    </message>
    <message>
        <source>the path is said to cost {0}, but the search reached its end with g = {1}</source>
        <translation>路径声称代价为 {0}，但搜索到达其终点时 g = {1}</translation>
    </message>
    <message>
        <source>h is {0}, but the reported links lead from here to the goal for {1}</source>
        <translation>h 为 {0}，但其报告的连接从这里到终点的代价为 {1}</translation>
    </message>
    <message>
        <source>the answer costs {0}, but the reported links lead through {1} to the goal for {2}</source>
        <translation>结果的代价为 {0}，但其报告的连接经 {1} 到终点的代价为 {2}</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Best cost {0}</source>
        <translation>最优代价 {0}</translation>
    </message>
    <message>
        <source>no run has a curve called {0} to plot; the curves are: {1}</source>
        <translation>没有任何运行具有名为 {0} 的曲线；现有曲线为：{1}</translation>
    </message>
    <message>
        <source>a program has up to {0} measures, named in up to {1} bytes</source>
        <translation>一个程序最多有 {0} 个度量，名称最长 {1} 字节</translation>
    </message>
    <message>
        <source>a path has a cost of its own only after &apos;traits own-costs&apos;</source>
        <translation>只有在 &apos;traits own-costs&apos; 之后，路径才能有自己的代价</translation>
    </message>
    <message>
        <source>no shape in this layer is named {0}</source>
        <translation>此图层中没有名为 {0} 的形状</translation>
    </message>
    <message>
        <source>{0} cannot name a node, because it is a place</source>
        <translation>{0} 是一个位置，不能用作节点名称</translation>
    </message>
    <message>
        <source>the node {0} has another place already</source>
        <translation>节点 {0} 已有另一个位置</translation>
    </message>
    <message>
        <source>{0} is not a cell; write it as X,Y, or declare it in a &apos;node&apos; line first</source>
        <translation>{0} 不是单元格；请写成 X,Y，或先用 &apos;node&apos; 行声明它</translation>
    </message>
    <message>
        <source>the node {0} has no place on the map</source>
        <translation>节点 {0} 在地图上没有位置</translation>
    </message>
    <message>
        <source>there is no room for more names</source>
        <translation>没有空间容纳更多名称</translation>
    </message>
    <message>
        <source>{0} is not a number of cells</source>
        <translation>{0} 不是有效的单元格数量</translation>
    </message>
    <message>
        <source>&apos;prepared&apos; may come only once, and before the search begins</source>
        <translation>&apos;prepared&apos; 只能出现一次，且须在搜索开始之前</translation>
    </message>
    <message>
        <source>the line ends before its {0}</source>
        <translation>该行在 {0} 之前就结束了</translation>
    </message>
    <message>
        <source>the line should end before {0}</source>
        <translation>该行应在 {0} 之前结束</translation>
    </message>
    <message>
        <source>the map is not used: it has {0} x {1} cells, but the trace reaches from {2} to {3}</source>
        <translation>未使用该地图：它有 {0} x {1} 个单元格，但轨迹的范围是从 {2} 到 {3}</translation>
    </message>
    <message>
        <source>the coordinates from {0} to {1} are scaled onto an empty grid of {2} x {3} cells; each node keeps its own as fields</source>
        <translation>从 {0} 到 {1} 的坐标已缩放到 {2} x {3} 个单元格的空网格上；每个节点的原坐标保留为字段</translation>
    </message>
    <message>
        <source>there is no room for more than {0} nodes</source>
        <translation>最多只能容纳 {0} 个节点</translation>
    </message>
    <message>
        <source>nodes without coordinates appear only in the search tree and the tables, under their ids: {0} of {1}</source>
        <translation>没有坐标的节点仅以其 ID 显示在搜索树和表格中：{0} 个，共 {1} 个</translation>
    </message>
    <message>
        <source>no event of it generates or expands a node</source>
        <translation>其中没有任何事件生成或扩展节点</translation>
    </message>
    <message>
        <source>{0} is not a shape; those are {1}</source>
        <translation>{0} 不是形状；可用的形状有 {1}</translation>
    </message>
    <message>
        <source>the path goes from {0} to {1}, through a wall or off the map</source>
        <translation>路径从 {0} 到 {1}，穿过了墙或离开了地图</translation>
    </message>
    <message>
        <source>the path is said to cost {0}</source>
        <translation>路径声称的代价为 {0}</translation>
    </message>
    <message>
        <source>Partly closed</source>
        <translation>部分关闭</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>当前最优解</translation>
    </message>
    <message>
        <source>solution {0} of {1} is not legal: {2}</source>
        <translation>{1} 的第 {0} 个解不合法：{2}</translation>
    </message>
    <message>
        <source>{0} reported events that name no cell of the map, no node or no known kind: {1}</source>
        <translation>{0} 报告的事件中，不对应任何单元格、节点或已知类型的有：{1}</translation>
    </message>
    <message>
        <source>the definition of a node or shape is garbled</source>
        <translation>节点或图形的定义已损坏</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>key backward</source>
        <translation>反向设键</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>remove backward</source>
        <translation>反向移除</translation>
    </message>
    <message>
        <source>link</source>
        <translation>连边</translation>
    </message>
    <message>
        <source>erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>erase layer</source>
        <translation>擦除图层</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>prepared</source>
        <translation>预处理完成</translation>
    </message>
    <message>
        <source>the answer has a cost, but no path on the map</source>
        <translation>答案有代价，但在地图上没有路径</translation>
    </message>
    <message>
        <source>{0}; this is the best path that it had found</source>
        <translation>{0}；这是此前找到的最佳路径</translation>
    </message>
    <message>
        <source>there is no room for more than {0} shapes</source>
        <translation>最多只能容纳 {0} 个图形</translation>
    </message>
    <message>
        <source>a shape has more than {0} points</source>
        <translation>图形的点数超过 {0}</translation>
    </message>
    <message>
        <source>node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>line</source>
        <translation>线</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>the path costs {0} with its waits, but the search reached its end with g = {1}</source>
        <translation>该路径连同等待的代价为 {0}，但搜索到达其终点时 g = {1}</translation>
    </message>
    <message>
        <source>it is expanded, but was never generated</source>
        <translation>它被扩展，但从未被生成</translation>
    </message>
    <message>
        <source>{0}; a link that holds more than one wait or move needs the trait own-costs</source>
        <translation>{0}；包含多次等待或移动的连接需要声明特性 own-costs</translation>
    </message>
    <message>
        <source>it was stopped by a limit, and this is the best path that it had found</source>
        <translation>搜索因达到限制而停止，这是此前找到的最佳路径</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>合法</translation>
    </message>
    <message>
        <source>none of its events generates or expands a node, so the map and the search tree stay empty; the events are listed, with their fields</source>
        <translation>其事件均未生成或扩展节点，因此地图和搜索树为空；事件及其字段仍会列出</translation>
    </message>
    <message>
        <source>the costs in this trace are {0} times those of the grid; its path is costed, and its g and h are checked, in the grid&apos;s units</source>
        <translation>此轨迹中的代价是网格代价的 {0} 倍；其路径代价的计算以及 g 和 h 的检查均使用网格的单位</translation>
    </message>
    <message>
        <source>this is a mesh, a set of polygons or a road network, and only a grid can be a map; open its trace without a map, or on the grid that it was made from</source>
        <translation>这是导航网格、多边形集合或道路网络，而只有栅格才能作为地图；请不带地图打开其轨迹，或在生成它的栅格上打开</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Backward closed</source>
        <translation>反向已关闭</translation>
    </message>
    <message>
        <source>{0} does not support 4 moves</source>
        <translation>{0} 不支持 4 方向移动</translation>
    </message>
    <message>
        <source>the interpreter {0} cannot run it: {1}</source>
        <translation>解释器 {0} 无法运行它：{1}</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>该文件夹不存在</translation>
    </message>
    <message>
        <source>this is no GPPC entry, but it holds one: {0}</source>
        <translation>这不是 GPPC 参赛程序，但其中包含一个：{0}</translation>
    </message>
    <message>
        <source>this is no GPPC entry: it has no Entry.h</source>
        <translation>这不是 GPPC 参赛程序：缺少 Entry.h</translation>
    </message>
    <message>
        <source>it does not declare {0}, as an entry of GPPC&apos;s classic track does</source>
        <translation>它没有像 GPPC 经典赛道的参赛程序那样声明 {0}</translation>
    </message>
    <message>
        <source>this entry is of GPPC&apos;s any-angle track; only those of the classic track can be wrapped</source>
        <translation>此参赛程序属于 GPPC 任意角度赛道；只能封装经典赛道的参赛程序</translation>
    </message>
    <message>
        <source>CMake cannot build in a path that has {0}; choose another folder</source>
        <translation>CMake 无法在含有 {0} 的路径中构建；请选择其他文件夹</translation>
    </message>
    <message>
        <source>choose a folder outside the entry, which stays unchanged</source>
        <translation>请选择参赛程序之外的文件夹，参赛程序将保持不变</translation>
    </message>
    <message>
        <source>Python cannot read a file with zero bytes; save it as UTF-8</source>
        <translation>Python 无法读取含零字节的文件；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>{0}; its last event came from {1}</source>
        <translation>{0}；最后一个事件来自 {1}</translation>
    </message>
    <message>
        <source>cases that were left unchecked, as slow rather than endless: {0}</source>
        <translation>因缓慢（而非永不结束）而未检查的用例：{0}</translation>
    </message>
    <message>
        <source>to keep within the time limit, later maps had at most {0} cells a side</source>
        <translation>为不超过时间限制，之后的地图每边最多 {0} 个单元格</translation>
    </message>
    <message>
        <source>the failure does not come every time, so the case is not shrunk</source>
        <translation>该错误并非每次都出现，因此未缩小此用例</translation>
    </message>
    <message>
        <source>the search does not end within {0} s</source>
        <translation>搜索未在 {0} 秒内结束</translation>
    </message>
    <message>
        <source>a path that costs {0}</source>
        <translation>代价为 {0} 的路径</translation>
    </message>
    <message>
        <source>a new instance answers &quot;{0}&quot;, but one that has searched before answers &quot;{1}&quot;</source>
        <translation>新实例的回答是“{0}”，但已搜索过的实例的回答是“{1}”</translation>
    </message>
    <message>
        <source>a benchmark needs scenarios, or random queries on a map</source>
        <translation>基准测试需要场景，或某张地图上的随机查询</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>the folder holds no .scen, .map or .maze file</source>
        <translation>文件夹中没有 .scen、.map 或 .maze 文件</translation>
    </message>
    <message>
        <source>this is a map, so it needs a number of random queries</source>
        <translation>这是一张地图，因此需要指定随机查询的数量</translation>
    </message>
    <message>
        <source>its rows of {0} were made by another build of the plugin, with other parameters, or by another version of the program</source>
        <translation>其中 {0} 的行来自插件的另一次构建、其他参数或程序的另一个版本</translation>
    </message>
    <message>
        <source>solution {0} is not legal: {1}</source>
        <translation>第 {0} 个解不合法：{1}</translation>
    </message>
    <message>
        <source>solution {0} should cost at most {1} times the cheapest, but costs {2}, and there is a path for {3}</source>
        <translation>第 {0} 个解的代价至多应为最优解的 {1} 倍，但实际为 {2}，而存在代价为 {3} 的路径</translation>
    </message>
    <message>
        <source>95% CI</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>{0} low</source>
        <translation>{0}下限</translation>
    </message>
    <message>
        <source>{0} high</source>
        <translation>{0}上限</translation>
    </message>
    <message>
        <source>{0} has {1} labels, but takes one, or one for each of its variants: {2}</source>
        <translation>{0} 有 {1} 个标签，但只能有一个，或每个变体一个：{2}</translation>
    </message>
    <message>
        <source>the label of {0} must be one line of text</source>
        <translation>{0} 的标签必须是一行文本</translation>
    </message>
    <message>
        <source>two of the algorithms are called {0}; give one of them a label</source>
        <translation>有两个算法都叫 {0}；请给其中一个加上标签</translation>
    </message>
    <message>
        <source>{0} should be an object in braces</source>
        <translation>{0} 应当是用花括号括起的对象</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>{0} 到 {1} 之间的整数</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>{0} 到 {1} 之间的数</translation>
    </message>
    <message>
        <source>{0} is {1}, but should be: {2}</source>
        <translation>{0} 为 {1}，但应为：{2}</translation>
    </message>
    <message>
        <source>each of the algorithms needs either &quot;algorithm&quot; or &quot;program&quot;</source>
        <translation>每个算法都需要 &quot;algorithm&quot; 或 &quot;program&quot; 之一</translation>
    </message>
    <message>
        <source>these results were joined from benchmarks of different queries</source>
        <translation>这些结果由查询不同的多次基准测试合并而成</translation>
    </message>
    <message>
        <source>these results do not say where {0} came from</source>
        <translation>这些结果没有记录 {0} 的来源</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>扩展数</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>生成数</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>cost ratio</source>
        <translation>代价比</translation>
    </message>
    <message>
        <source>peak memory</source>
        <translation>峰值内存</translation>
    </message>
    <message>
        <source>time to prepare</source>
        <translation>预处理时间</translation>
    </message>
    <message>
        <source>prepared memory</source>
        <translation>预处理内存</translation>
    </message>
    <message>
        <source>re-expansions</source>
        <translation>重复扩展数</translation>
    </message>
    <message>
        <source>peak frontier</source>
        <translation>边界峰值</translation>
    </message>
    <message>
        <source>time to first solution</source>
        <translation>首个解的用时</translation>
    </message>
    <message>
        <source>first cost</source>
        <translation>首个解的代价</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>no row has a value for {0}, which takes a benchmark that counts events</source>
        <translation>没有任何行有 {0} 的值；这需要基准测试统计事件</translation>
    </message>
    <message>
        <source>no row has a value for {0}; the columns with values are {1}</source>
        <translation>没有任何行有 {0} 的值；有值的列是 {1}</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Geom. mean</source>
        <translation>几何平均</translation>
    </message>
    <message>
        <source>Min.</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Max.</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Success %</source>
        <translation>成功率 %</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>{0} is no range; write FROM..TO or FROM..TO..STEP</source>
        <translation>{0} 不是范围；请写成 起..止 或 起..止..步长</translation>
    </message>
    <message>
        <source>a benchmark compares up to {0} algorithms</source>
        <translation>一次基准测试最多比较 {0} 个算法</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>a plot&apos;s width and height are from 20 to 1000 mm</source>
        <translation>图表的宽度和高度须在 20 到 1000 mm 之间</translation>
    </message>
    <message>
        <source>a plot&apos;s text is from 4 to 48 points high</source>
        <translation>图表的字号须在 4 到 48 磅之间</translation>
    </message>
    <message>
        <source>a plot by bucket cannot be grouped by bucket too</source>
        <translation>按分组绘制的图表不能再按分组拆分</translation>
    </message>
    <message>
        <source>only the metric&apos;s axis of this plot can be logarithmic</source>
        <translation>此图表只有指标所在的坐标轴可以取对数</translation>
    </message>
    <message>
        <source>both axes of a scatter plot have one scale</source>
        <translation>散点图的两个坐标轴使用同一刻度</translation>
    </message>
    <message>
        <source>the panels do not fit; make the plot larger, or have fewer</source>
        <translation>子图放不下；请加大图表或减少子图</translation>
    </message>
    <message>
        <source>no algorithm reported a solution on its way, so there is no anytime curve to plot</source>
        <translation>没有算法在搜索途中报告解，因此没有可绘制的随时曲线</translation>
    </message>
    <message>
        <source>an anytime plot shows cost_ratio or cost</source>
        <translation>随时曲线图只能显示 cost_ratio 或 cost</translation>
    </message>
    <message>
        <source>{0} has one value for each map, and this plot needs one for each query</source>
        <translation>{0} 每张地图只有一个值，而此图表需要每个查询一个值</translation>
    </message>
    <message>
        <source>the results have no algorithm {0}; they have {1}</source>
        <translation>结果中没有算法 {0}；现有的是 {1}</translation>
    </message>
    <message>
        <source>{0} is chosen twice</source>
        <translation>{0} 被选择了两次</translation>
    </message>
    <message>
        <source>there are more labels than algorithms</source>
        <translation>标签比算法多</translation>
    </message>
    <message>
        <source>a scatter plot needs two algorithms</source>
        <translation>散点图需要两个算法</translation>
    </message>
    <message>
        <source>Bucket {0}</source>
        <translation>分组 {0}</translation>
    </message>
    <message>
        <source>{0}: {1} of {2} rows are wrong or failed, and count as no answer</source>
        <translation>{0}：{2} 行中有 {1} 行错误或失败，不计为答案</translation>
    </message>
    <message>
        <source>{0}: {1} of {2} rows have no value for {3}</source>
        <translation>{0}：{2} 行中有 {1} 行没有 {3} 的值</translation>
    </message>
    <message>
        <source>{0} has no curve where it solved fewer than half of the queries</source>
        <translation>{0} 在解出的查询不足一半之处没有曲线</translation>
    </message>
    <message>
        <source>there are no rows to plot</source>
        <translation>没有可绘制的行</translation>
    </message>
    <message>
        <source>there is nothing to plot: too few answers have a value for {0}</source>
        <translation>没有可绘制的内容：具有 {0} 值的答案太少</translation>
    </message>
    <message>
        <source>Median {0}</source>
        <translation>{0}中位数</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图数</translation>
    </message>
    <message>
        <source>Queries answered</source>
        <translation>已完成的查询</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>a logarithmic axis has no place for zero or less, so such values are drawn at a tick of their own</source>
        <translation>对数坐标轴无法表示零或负数，因此这些值画在单独的刻度处</translation>
    </message>
    <message>
        <source>an axis with no value above zero cannot be logarithmic</source>
        <translation>没有正值的坐标轴不能取对数</translation>
    </message>
    <message>
        <source>that would be {0} panels, and the limit is {1}; group by folder, or not at all</source>
        <translation>这将产生 {0} 个子图，而上限是 {1}；请按文件夹拆分，或不拆分</translation>
    </message>
    <message>
        <source>each of the plots needs an &quot;output&quot;</source>
        <translation>每张图表都需要 &quot;output&quot;</translation>
    </message>
    <message>
        <source>{0} also has rows of {1}, which stay</source>
        <translation>{0} 中还有 {1} 的行，这些行将保留</translation>
    </message>
    <message>
        <source>some rows were kept from a run with other repeats, limits or jobs, or on another machine</source>
        <translation>部分行来自重复次数、限制、并行数或机器不同的另一次运行</translation>
    </message>
    <message>
        <source>no two labels differ only in {0}=…, so nothing is pooled</source>
        <translation>没有两个标签仅在 {0}=… 上不同，因此未合并任何内容</translation>
    </message>
    <message>
        <source>the label has {0}, but what is swept is {1}</source>
        <translation>标签中是 {0}，但扫描的参数是 {1}</translation>
    </message>
    <message>
        <source>a difference needs two runs, and one of them must be run {0}</source>
        <translation>差异需要两次运行，其中之一必须是第 {0} 次运行</translation>
    </message>
    <message>
        <source>cell labels and arrows are left out of a difference, and of a run that has no cells</source>
        <translation>差异视图和没有单元格的运行不显示单元格标签和箭头</translation>
    </message>
    <message>
        <source>parent arrows are left out, since the cells are too small; a view of {0} cells has room for them</source>
        <translation>单元格太小，已省略父节点箭头；{0} 个单元格的视图可以容纳</translation>
    </message>
    <message>
        <source>cell labels are left out, since the cells are too small; a view of {0} cells has room for them</source>
        <translation>单元格太小，已省略单元格标签；{0} 个单元格的视图可以容纳</translation>
    </message>
    <message>
        <source>cell labels are left out, since the run gives no cell in view a cost</source>
        <translation>此运行未给视图中的任何单元格赋予代价，已省略单元格标签</translation>
    </message>
    <message>
        <source>the caption at iteration {0} is left out, since the last is {1}</source>
        <translation>最后一次迭代是 {1}，已省略第 {0} 次迭代的字幕</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>时间（毫秒）</translation>
    </message>
    <message>
        <source>Progress (%)</source>
        <translation>进度（%）</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>{0}, lower bound</source>
        <translation>{0}，下界</translation>
    </message>
    <message>
        <source>g: cost so far, h: estimate to the goal</source>
        <translation>g：已用代价，h：到终点的估计</translation>
    </message>
    <message>
        <source>a robot needs a goal</source>
        <translation>机器人需要终点</translation>
    </message>
    <message>
        <source>it finds no path from {0}, but the map that the robot believes in has one for {1}</source>
        <translation>它从 {0} 找不到路径，但机器人所相信的地图上有一条代价为 {1} 的路径</translation>
    </message>
    <message>
        <source>its plan from {0} costs {1}, but the map that the robot believes in has a path for {2}</source>
        <translation>它从 {0} 出发的计划代价为 {1}，但机器人所相信的地图上有代价为 {2} 的路径</translation>
    </message>
    <message>
        <source>a map has up to {0} scheduled changes</source>
        <translation>一张地图最多有 {0} 个预定变化</translation>
    </message>
    <message>
        <source>the change at {0} has no valid time or tile</source>
        <translation>{0} 处的变化没有有效的时间或格子类型</translation>
    </message>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© OpenStreetMap 贡献者</translation>
    </message>
    <message>
        <source>{0} at the centre</source>
        <translation>中心处 {0}</translation>
    </message>
    <message>
        <source>Weight {0}</source>
        <translation>权重 {0}</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>the robot passed the limit of {0} steps</source>
        <translation>机器人超过了 {0} 步的上限</translation>
    </message>
    <message>
        <source>the robot goes round in circles: it has asked {0} times in {1}, and learnt nothing in between</source>
        <translation>机器人在兜圈子：它已在 {1} 询问 {0} 次，其间没有学到任何东西</translation>
    </message>
    <message>
        <source>robot moves</source>
        <translation>机器人移动</translation>
    </message>
    <message>
        <source>map changes</source>
        <translation>地图变化</translation>
    </message>
    <message>
        <source>robot sees</source>
        <translation>机器人观察</translation>
    </message>
    <message>
        <source>robot asks</source>
        <translation>机器人询问</translation>
    </message>
    <message>
        <source>waypoint</source>
        <translation>途经点</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>robot circles</source>
        <translation>机器人兜圈</translation>
    </message>
    <message>
        <source>the first plan</source>
        <translation>首次规划</translation>
    </message>
    <message>
        <source>replan {0}, at time step {1}</source>
        <translation>第 {0} 次重新规划，时间步 {1}</translation>
    </message>
    <message>
        <source>the map has a robot that sees {0} cells far, so each query is a walk</source>
        <translation>地图上有一个视距为 {0} 个单元格的机器人，因此每个查询都是一次行走</translation>
    </message>
    <message>
        <source>the map has scheduled changes, so each query is a walk with no expected cost</source>
        <translation>地图有预定的变化，因此每个查询都是一次没有预期代价的行走</translation>
    </message>
    <message>
        <source>this scenario makes its own map from patches, so it cannot be asked on another</source>
        <translation>此场景用补丁构建自己的地图，因此不能用于其他地图</translation>
    </message>
    <message>
        <source>a real-time search plans only its next moves, so it needs a robot with a sensor</source>
        <translation>实时搜索只规划接下来的几步，因此需要带传感器的机器人</translation>
    </message>
    <message>
        <source>distance walked</source>
        <translation>行走距离</translation>
    </message>
    <message>
        <source>replans</source>
        <translation>重新规划次数</translation>
    </message>
    <message>
        <source>time steps</source>
        <translation>时间步</translation>
    </message>
    <message>
        <source>longest replan</source>
        <translation>最长重新规划</translation>
    </message>
    <message>
        <source>Time step {0}</source>
        <translation>时间步 {0}</translation>
    </message>
    <message>
        <source>Replans {0}</source>
        <translation>重规划 {0}</translation>
    </message>
    <message>
        <source>Walked {0}</source>
        <translation>已行走 {0}</translation>
    </message>
    <message>
        <source>Expanded {0}</source>
        <translation>已扩展 {0}</translation>
    </message>
    <message>
        <source>k1, k2: the key of a cell in the queue</source>
        <translation>k1、k2：队列中单元格的键</translation>
    </message>
    <message>
        <source>g: settled cost, rhs: the best that its neighbours offer</source>
        <translation>g：已确定的代价，rhs：邻居提供的最优值</translation>
    </message>
    <message>
        <source>A cell shows rhs only where it differs from g</source>
        <translation>单元格仅在 rhs 与 g 不同时显示 rhs</translation>
    </message>
    <message>
        <source>↑: an h that has been learnt</source>
        <translation>↑：已学习的 h</translation>
    </message>
    <message>
        <source>the file ends where it should have: {0}</source>
        <translation>文件提前结束，此处应为：{0}</translation>
    </message>
    <message>
        <source>{0} stands where the file should have: {1}</source>
        <translation>此处是 {0}，但应为：{1}</translation>
    </message>
    <message>
        <source>a row of {0} cells, each one of {1}</source>
        <translation>一行 {0} 个单元格，每个为 {1} 之一</translation>
    </message>
    <message>
        <source>the file goes on after the {0} patches of its header</source>
        <translation>文件头声明的 {0} 个补丁之后仍有内容</translation>
    </message>
    <message>
        <source>a scenario has up to {0} commands</source>
        <translation>一个场景最多有 {0} 条命令</translation>
    </message>
    <message>
        <source>none of the scenario&apos;s costs is named octile</source>
        <translation>场景中没有名为 octile 的代价</translation>
    </message>
    <message>
        <source>the name of the file of patches</source>
        <translation>补丁文件的名称</translation>
    </message>
    <message>
        <source>there is no patch {0}: their file has {1}, from 0</source>
        <translation>没有补丁 {0}：补丁文件共有 {1} 个，从 0 起编号</translation>
    </message>
    <message>
        <source>patch {0} has {1} x {2} cells, so at {3} it leaves the map</source>
        <translation>补丁 {0} 有 {1} x {2} 个单元格，放在 {3} 会超出地图</translation>
    </message>
    <message>
        <source>a scenario&apos;s patches cover up to {0} cells in all</source>
        <translation>一个场景的补丁总共最多覆盖 {0} 个单元格</translation>
    </message>
    <message>
        <source>a cost, or -1 for no path</source>
        <translation>代价，无路径时为 -1</translation>
    </message>
    <message>
        <source>the patches {0} are not beside the scenario</source>
        <translation>补丁文件 {0} 不在场景文件旁</translation>
    </message>
    <message>
        <source>this format holds one search on one map, and so no robot&apos;s walk; save a project, a route or a video instead</source>
        <translation>此格式只能保存一张地图上的一次搜索，无法保存机器人的行走；请改为保存项目、路线或视频</translation>
    </message>
    <message>
        <source>the robot&apos;s sensor</source>
        <translation>机器人的传感器</translation>
    </message>
    <message>
        <source>the scheduled changes</source>
        <translation>预定的变化</translation>
    </message>
    <message>
        <source>Inconsistent</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Robot that has stopped</source>
        <translation>已停止的机器人</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>足迹</translation>
    </message>
    <message>
        <source>Trail of {0}</source>
        <translation>{0} 的足迹</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划路径</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>未见区域</translation>
    </message>
    <message>
        <source>Wall not seen</source>
        <translation>未见的墙</translation>
    </message>
    <message>
        <source>Wall found</source>
        <translation>已发现的墙</translation>
    </message>
    <message>
        <source>New wall</source>
        <translation>新增的墙</translation>
    </message>
    <message>
        <source>Changed ground</source>
        <translation>已改变的地面</translation>
    </message>
    <message>
        <source>the numbers in cells are only {0} points; a view of {1} cells has room for {2} points</source>
        <translation>单元格中的数字只有 {0} 磅；{1} 个单元格的视图可容纳 {2} 磅</translation>
    </message>
    <message>
        <source>g: cost so far</source>
        <translation>g：已用代价</translation>
    </message>
    <message>
        <source>f = g + h; the least h goes first</source>
        <translation>f = g + h；h 最小者优先</translation>
    </message>
    <message>
        <source>k: the key; the least goes first</source>
        <translation>k：键值，最小者优先</translation>
    </message>
    <message>
        <source>Path of {0}</source>
        <translation>{0} 的路径</translation>
    </message>
    <message>
        <source>Reached by both sides</source>
        <translation>两侧均已到达</translation>
    </message>
    <message>
        <source>Being expanded</source>
        <translation>正在扩展</translation>
    </message>
    <message>
        <source>{0}.{1}</source>
        <extracomment>A number: its whole part, the decimal sign, and its decimals</extracomment>
        <translation>{0}.{1}</translation>
    </message>
    <message>
        <source>{0} is not one of the actions {1}</source>
        <translation>{0} 不是动作 {1} 之一</translation>
    </message>
    <message>
        <source>an action and its count, such as F 10</source>
        <translation>动作及其次数，例如 F 10</translation>
    </message>
    <message>
        <source>its start is {0}, but should be a row, a column and one of E S W N</source>
        <translation>其起点是 {0}，但应为行、列以及 E S W N 之一</translation>
    </message>
    <message>
        <source>the lists &apos;start&apos; and &apos;actualPaths&apos; are needed; the simulator writes them with --outputScreen 1 or 2</source>
        <translation>需要列表 &apos;start&apos; 和 &apos;actualPaths&apos;；模拟器在 --outputScreen 为 1 或 2 时会写出它们</translation>
    </message>
    <message>
        <source>the plan has no agents</source>
        <translation>规划中没有智能体</translation>
    </message>
    <message>
        <source>there are {0} starts, but {1} paths</source>
        <translation>有 {0} 个起点，但有 {1} 条路径</translation>
    </message>
    <message>
        <source>the action model is {0}, but only MAPF and MAPF_T are known</source>
        <translation>动作模型是 {0}，但只支持 MAPF 和 MAPF_T</translation>
    </message>
    <message>
        <source>&apos;agentMaxCounter&apos; must be a whole number from 1</source>
        <translation>&apos;agentMaxCounter&apos; 必须是不小于 1 的整数</translation>
    </message>
    <message>
        <source>agent {0}: {1}</source>
        <translation>智能体 {0}：{1}</translation>
    </message>
    <message>
        <source>its path should be a text, such as &quot;F,R,W&quot;</source>
        <translation>其路径应为文本，例如 &quot;F,R,W&quot;</translation>
    </message>
    <message>
        <source>its tasks, events and schedules do not fit together, so errands are left out</source>
        <translation>其任务、事件和调度互不吻合，因此略去差事</translation>
    </message>
    <message>
        <source>agent {0} has no cells</source>
        <translation>智能体 {0} 没有格子</translation>
    </message>
    <message>
        <source>the solver found no plan, so this file holds none</source>
        <translation>求解器未找到规划，因此该文件不含规划</translation>
    </message>
    <message>
        <source>the file has no steps, such as 0:(3,4),(5,6),</source>
        <translation>文件中没有形如 0:(3,4),(5,6), 的步骤</translation>
    </message>
    <message>
        <source>this step has {0} agents, but the steps above have {1}</source>
        <translation>这一步有 {0} 个智能体，但上面的步骤有 {1} 个</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has {1} cells, but the steps have {2} agents</source>
        <translation>&apos;{0}&apos; 有 {1} 个格子，但各步有 {2} 个智能体</translation>
    </message>
    <message>
        <source>the cell {0} is far beyond any map</source>
        <translation>格子 {0} 远在任何地图之外</translation>
    </message>
    <message>
        <source>a cell such as (3,4)</source>
        <translation>形如 (3,4) 的格子</translation>
    </message>
    <message>
        <source>a cell such as (3,4) or (3,4,X_PLUS)</source>
        <translation>形如 (3,4) 或 (3,4,X_PLUS) 的格子</translation>
    </message>
    <message>
        <source>{0} is missing at the end</source>
        <translation>末尾缺少{0}</translation>
    </message>
    <message>
        <source>{0} should stand at {1}</source>
        <translation>{1} 处应为{0}</translation>
    </message>
    <message>
        <source>{0} is not a number of agents</source>
        <translation>{0} 不是智能体的数量</translation>
    </message>
    <message>
        <source>there is no plan in row {0}; the file has {1} rows</source>
        <translation>第 {0} 行没有规划；文件共有 {1} 行</translation>
    </message>
    <message>
        <source>no row of this file has a plan</source>
        <translation>该文件没有任何一行含有规划</translation>
    </message>
    <message>
        <source>the plan is for {0}, but {1} is used</source>
        <translation>该规划对应 {0}，但使用的是 {1}</translation>
    </message>
    <message>
        <source>this row is for {0} agents, but its plan has {1} lines</source>
        <translation>这一行对应 {0} 个智能体，但其规划有 {1} 行</translation>
    </message>
    <message>
        <source>a saved plan is damaged</source>
        <translation>保存的方案已损坏</translation>
    </message>
    <message>
        <source>many agents have 4 moves, not 8</source>
        <translation>多智能体只有 4 个移动方向，而不是 8 个</translation>
    </message>
    <message>
        <source>many agents need a map that is known and does not change</source>
        <translation>多智能体需要已知且不变的地图</translation>
    </message>
    <message>
        <source>agents {0} and {1} both start at {2}</source>
        <translation>智能体 {0} 和 {1} 的起点都是 {2}</translation>
    </message>
    <message>
        <source>agents {0} and {1} both have the goal {2}</source>
        <translation>智能体 {0} 和 {1} 的目标都是 {2}</translation>
    </message>
    <message>
        <source>{0} agents do not fit in the map&apos;s largest region, of {1} cells</source>
        <translation>地图的最大区域只有 {1} 个单元格，容不下 {0} 个智能体</translation>
    </message>
    <message>
        <source>a plan has at most {0} agents</source>
        <translation>一个规划最多有 {0} 个智能体</translation>
    </message>
    <message>
        <source>a plan has at most {0} steps</source>
        <translation>一个规划最多有 {0} 步</translation>
    </message>
    <message>
        <source>a plan of {0} agents has at most {1} steps</source>
        <translation>有 {0} 个智能体的规划最多有 {1} 步</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} 和 {1}</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} 及另外 {1} 个</translation>
    </message>
    <message>
        <source>agent {0} is at {1}, off the map, which is {2} x {3} cells</source>
        <translation>智能体 {0} 位于 {1}，在 {2} x {3} 格的地图之外</translation>
    </message>
    <message>
        <source>agent {0} goes from {1} to {2}, which is not one of the 4 cells beside it</source>
        <translation>智能体 {0} 从 {1} 走到 {2}，而它不是相邻的 4 格之一</translation>
    </message>
    <message>
        <source>agent {0} is at {1}, which is blocked</source>
        <translation>智能体 {0} 位于不可通行的 {1}</translation>
    </message>
    <message>
        <source>agent {0} steps from {1} to {2}, which the map does not allow</source>
        <translation>智能体 {0} 从 {1} 走到 {2}，地图不允许这一步</translation>
    </message>
    <message>
        <source>agent {0} begins at {1}, but its start is {2}</source>
        <translation>智能体 {0} 从 {1} 出发，但其起点是 {2}</translation>
    </message>
    <message>
        <source>agent {0} ends at {1}, but its goal is {2}</source>
        <translation>智能体 {0} 停在 {1}，但其终点是 {2}</translation>
    </message>
    <message>
        <source>agents {0} pass through each other between {1} and {2}</source>
        <translation>智能体 {0} 在 {1} 与 {2} 之间互相穿过</translation>
    </message>
    <message>
        <source>agents {0} share the cell {1}</source>
        <translation>智能体 {0} 同时占据格子 {1}</translation>
    </message>
    <message>
        <source>this row is for another map than the first</source>
        <translation>此行对应的地图与第一行不同</translation>
    </message>
    <message>
        <source>{0} agents are asked for, but it has {1}</source>
        <translation>需要 {0} 个智能体，但文件中只有 {1} 个</translation>
    </message>
    <message>
        <source>this file holds one plan, so there is no row to choose</source>
        <translation>该文件只含一个规划，没有可选的行</translation>
    </message>
    <message>
        <source>the errands</source>
        <translation>差事</translation>
    </message>
    <message>
        <source>that a move takes {0} ticks</source>
        <translation>每次移动需 {0} 个时钟周期</translation>
    </message>
    <message>
        <source>Plan by agent</source>
        <translation>按智能体排列的规划</translation>
    </message>
    <message>
        <source>the headings</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>the starts and goals that the paths miss</source>
        <translation>路径未经过的起点和终点</translation>
    </message>
    <message>
        <source>Plan by time</source>
        <translation>按时间排列的规划</translation>
    </message>
    <message>
        <source>the agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>this format holds a plan for many agents, and there is none</source>
        <translation>此格式保存多智能体规划，但目前没有规划</translation>
    </message>
    <message>
        <source>this is no plan for many agents</source>
        <translation>这不是多智能体规划</translation>
    </message>
    <message>
        <source>the plan has {0} agents, but this scenario has {1} rows</source>
        <translation>规划有 {0} 个智能体，但此场景只有 {1} 行</translation>
    </message>
    <message>
        <source>{0} solves only problems with many agents</source>
        <translation>{0} 只能求解多智能体问题</translation>
    </message>
    <message>
        <source>{0} finds one path, and cannot solve a problem with many agents</source>
        <translation>{0} 只寻找一条路径，无法求解多智能体问题</translation>
    </message>
    <message>
        <source>it printed more than {0} MB</source>
        <translation>其输出超过 {0} MB</translation>
    </message>
    <message>
        <source>it printed no plan by agent or by time, but {0}</source>
        <translation>其输出不是按智能体或按时间排列的方案，而是 {0}</translation>
    </message>
    <message>
        <source>its output</source>
        <translation>其输出</translation>
    </message>
    <message>
        <source>agent {0} cannot reach its goal {1}, even alone</source>
        <translation>智能体 {0} 即使单独行动也无法到达目标 {1}</translation>
    </message>
    <message>
        <source>no plan was found, but this algorithm may miss one that exists</source>
        <translation>未找到方案，但此算法可能漏掉存在的方案</translation>
    </message>
    <message>
        <source>each agent could reach its goal alone, but they are said to block each other</source>
        <translation>每个智能体单独都能到达目标，但算法认为它们互相阻挡</translation>
    </message>
    <message>
        <source>the plan goes round in a loop: from {0} it leads back to {1}</source>
        <translation>计划在兜圈子：从 {0} 又回到 {1}</translation>
    </message>
    <message>
        <source>its plan has paths for {0} agents, but there are {1}</source>
        <translation>其方案包含 {0} 个智能体的路径，但实际有 {1} 个</translation>
    </message>
    <message>
        <source>its plan is not legal: {0}</source>
        <translation>其方案不合法：{0}</translation>
    </message>
    <message>
        <source>one of the moves {0}</source>
        <translation>移动 {0} 之一</translation>
    </message>
    <message>
        <source>no plan was found, but there is one that costs {0}</source>
        <translation>未找到方案，但存在一个代价为 {0} 的方案</translation>
    </message>
    <message>
        <source>the plan costs {0}, but the cheapest costs {1}</source>
        <translation>该方案的代价为 {0}，但最低代价为 {1}</translation>
    </message>
    <message>
        <source>Agents arrived</source>
        <translation>已到达的智能体</translation>
    </message>
    <message>
        <source>Agents moving</source>
        <translation>移动中的智能体</translation>
    </message>
    <message>
        <source>Agents waiting</source>
        <translation>等待中的智能体</translation>
    </message>
    <message>
        <source>Errands done</source>
        <translation>已完成的差事</translation>
    </message>
    <message>
        <source>a benchmark tries up to {0} numbers of agents</source>
        <translation>一次基准测试最多尝试 {0} 种智能体数量</translation>
    </message>
    <message>
        <source>{0} is not a number of agents from 1 to {1}; write them as 10,20,50 or 10..100..10</source>
        <translation>{0} 不是 1 到 {1} 之间的智能体数量；请写作 10,20,50 或 10..100..10</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Map, agents</source>
        <translation>地图，智能体</translation>
    </message>
    <message>
        <source>agents are a scenario&apos;s first rows, so they cannot be sampled</source>
        <translation>智能体取自场景的前几行，因此不能抽样</translation>
    </message>
    <message>
        <source>it found no plan, though each agent could reach its goal alone</source>
        <translation>未找到方案，尽管每个智能体单独都能到达目标</translation>
    </message>
    <message>
        <source>{0} solves only problems with many agents; give their numbers, as in --agents 10,20</source>
        <translation>{0} 只求解多智能体问题；请给出智能体数量，如 --agents 10,20</translation>
    </message>
    <message>
        <source>makespan</source>
        <translation>完工时间</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>a plot against the number of agents cannot be grouped by it too</source>
        <translation>以智能体数量为横轴的图不能再按它分组</translation>
    </message>
    <message>
        <source>these algorithms have no measure {0}; the columns are {1}</source>
        <translation>这些算法没有度量 {0}；可用的列有 {1}</translation>
    </message>
    <message>
        <source>no algorithm reported {0} in a trial, so unless one does later, its table or plot will fail; the columns so far are {1}</source>
        <translation>试运行中没有算法报告 {0}；若之后仍没有，相应的表或图将无法生成；目前的列有 {1}</translation>
    </message>
    <message>
        <source>it was not tried, since it failed with {0} agents</source>
        <translation>未尝试，因为它在 {0} 个智能体时已失败</translation>
    </message>
    <message>
        <source>the key {0} is given twice in one object; keep only one</source>
        <translation>键 {0} 在同一对象中出现了两次；请只保留一个</translation>
    </message>
    <message>
        <source>Arrived {0} of {1}</source>
        <translation>已到达 {0} / {1}</translation>
    </message>
    <message>
        <source>Sum of costs {0}</source>
        <translation>代价总和 {0}</translation>
    </message>
    <message>
        <source>Errands done {0}</source>
        <translation>已完成差事 {0}</translation>
    </message>
    <message>
        <source>Faults {0}</source>
        <translation>错误 {0}</translation>
    </message>
    <message>
        <source>there is no time step {0}; the last is {1}</source>
        <translation>没有时间步 {0}；最后一个是 {1}</translation>
    </message>
    <message>
        <source>there is no agent {0}; there are {1}, counted from 0</source>
        <translation>没有智能体 {0}；共有 {1} 个，从 0 开始计数</translation>
    </message>
    <message>
        <source>in a plan, the camera follows an agent; select one</source>
        <translation>在方案中，镜头跟随一个智能体；请选择一个</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步</translation>
    </message>
    <message>
        <source>a plan needs its map, and this one names none</source>
        <translation>方案需要地图，而此方案未指明地图</translation>
    </message>
    <message>
        <source>a plan needs its map, and {0} is not beside it</source>
        <translation>方案需要地图，而 {0} 不在其旁边</translation>
    </message>
    <message>
        <source>without a scenario, the ends of its paths count as starts and goals</source>
        <translation>没有场景时，各路径的两端即视为起点和目标</translation>
    </message>
    <message>
        <source>a plan is written by agent as .paths, or by time as .plan or .txt</source>
        <translation>方案按智能体写为 .paths，按时间写为 .plan 或 .txt</translation>
    </message>
    <message>
        <source>{0} agents</source>
        <translation>{0} 个智能体</translation>
    </message>
    <message>
        <source>Instances solved</source>
        <translation>已求解的实例</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Its goal</source>
        <translation>其目标</translation>
    </message>
    <message>
        <source>Its errand</source>
        <translation>其差事</translation>
    </message>
    <message>
        <source>Steps waited</source>
        <translation>等待的步数</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Trails and paths</source>
        <translation>轨迹与路径</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>通行量</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>cases that were cut short, as hard or without a plan: {0}</source>
        <translation>因过难或无解而提前终止的用例：{0}</translation>
    </message>
    <message>
        <source>a plan that costs {0}</source>
        <translation>代价为 {0} 的方案</translation>
    </message>
    <message>
        <source>a MAPF Tracker plan takes its starts from a scenario, such as {0}, and none is given</source>
        <translation>MAPF Tracker 方案的起点来自场景（如 {0}），但未给出场景</translation>
    </message>
    <message>
        <source>a MAPF Tracker plan takes its starts from a scenario, and none is given</source>
        <translation>MAPF Tracker 方案的起点来自场景，但未给出场景</translation>
    </message>
    <message>
        <source>no row is for {0}; give a scenario that a row is for, such as {1}, or choose a row</source>
        <translation>没有对应 {0} 的行；请给出有对应行的场景（如 {1}），或选择一行</translation>
    </message>
    <message>
        <source>of {0} plans, this is the scenario&apos;s largest, in row {1}</source>
        <translation>在 {0} 个方案中，这是该场景最大的一个，位于第 {1} 行</translation>
    </message>
    <message>
        <source>a scenario is written for many agents, and there are none</source>
        <translation>场景是为多智能体写出的，而这里没有智能体</translation>
    </message>
    <message>
        <source>this build has no QCustomPlot to draw plots; write the numbers to a .csv file, or plot the results with a full build</source>
        <translation>此版本未包含 QCustomPlot，无法绘图；请将数值写入 .csv 文件，或用完整版本绘制结果</translation>
    </message>
    <message>
        <source>this build has no libosmium to read PBF; convert the file to .osm</source>
        <translation>此版本未包含 libosmium，无法读取 PBF；请将文件转换为 .osm</translation>
    </message>
    <message>
        <source>this build has no libosmium to unpack the file; unpack it first</source>
        <translation>此版本未包含 libosmium，无法解压文件；请先解压</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>Name the New Plugin&apos;s Folder</source>
        <translation>为新插件的文件夹命名</translation>
    </message>
    <message>
        <source>Build it, and it runs here, now and after each rebuild:</source>
        <translation>构建后它就会在这里运行，每次重新构建后也是如此：</translation>
    </message>
    <message>
        <source>Copy the Command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Choose an algorithm</source>
        <translation>选择算法</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Search the map</source>
        <translation>搜索地图</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Stop the search, and keep its events</source>
        <translation>停止搜索并保留其事件</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>实时(&amp;L)</translation>
    </message>
    <message>
        <source>Search again after every edit</source>
        <translation>每次编辑后重新搜索</translation>
    </message>
    <message>
        <source>Load &amp;Plugin…</source>
        <translation>加载插件(&amp;P)…</translation>
    </message>
    <message>
        <source>Load Plugin</source>
        <translation>加载插件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Add a Program…</source>
        <translation>添加程序(&amp;A)…</translation>
    </message>
    <message>
        <source>Use a program in any language as an algorithm</source>
        <translation>把任意语言的程序用作算法</translation>
    </message>
    <message>
        <source>Add a Program</source>
        <translation>添加程序</translation>
    </message>
    <message>
        <source>Its command, to which the maze&apos;s path is added:</source>
        <translation>它的命令（迷宫路径会附加在末尾）：</translation>
    </message>
    <message>
        <source>&amp;New Plugin…</source>
        <translation>新建插件(&amp;N)…</translation>
    </message>
    <message>
        <source>Start a plugin project from a working A*</source>
        <translation>从可运行的 A* 开始一个插件项目</translation>
    </message>
    <message>
        <source>&amp;Manage Plugins…</source>
        <translation>管理插件(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>Clear the walls and weights of the selection, or of the whole map</source>
        <translation>清除选区或整张地图的墙和权重</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>调整大小(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Crop to the Selection</source>
        <translation>裁剪到选区(&amp;C)</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>反转(&amp;I)</translation>
    </message>
    <message>
        <source>Swap walls and floor</source>
        <translation>互换墙和地面</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Remove the &amp;Goal</source>
        <translation>移除终点(&amp;G)</translation>
    </message>
    <message>
        <source>Without a goal, a search floods the map</source>
        <translation>没有终点时，搜索会遍历整张地图</translation>
    </message>
    <message>
        <source>Remove Marker</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>Cost &amp;Table…</source>
        <translation>代价表(&amp;T)…</translation>
    </message>
    <message>
        <source>A &amp;Maze</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>A &amp;Comparison of Four Algorithms</source>
        <translation>四种算法的比较(&amp;C)</translation>
    </message>
    <message>
        <source>A &amp;Terrain with an Observer</source>
        <translation>有观察者的地形(&amp;T)</translation>
    </message>
    <message>
        <source>A &amp;Faulty Algorithm to Debug</source>
        <translation>供调试的错误算法(&amp;F)</translation>
    </message>
    <message>
        <source>This A* promises the cheapest path and misses it. Click a fault below to see why.</source>
        <translation>这个 A* 承诺最低代价路径却没有做到。点击下方的错误查看原因。</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>Add Features</source>
        <translation>添加要素</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>新建地图(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Generate a maze or a terrain</source>
        <translation>生成迷宫或地形</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a map, a run, a project or scenarios</source>
        <translation>打开地图、运行记录、项目或场景</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Add a Run from a File…</source>
        <translation>从文件添加运行(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Roads and Land Cover…</source>
        <translation>道路和地表覆盖(&amp;R)…</translation>
    </message>
    <message>
        <source>Raster of C&amp;lasses…</source>
        <translation>类别栅格(&amp;L)…</translation>
    </message>
    <message>
        <source>Add Classes</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Export &amp;Video…</source>
        <translation>导出视频(&amp;V)…</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>导出插图(&amp;F)…</translation>
    </message>
    <message>
        <source>Export &amp;Data…</source>
        <translation>导出数据(&amp;D)…</translation>
    </message>
    <message>
        <source>Write the run, the route or the map for other programs</source>
        <translation>为其他程序写出运行记录、路线或地图</translation>
    </message>
    <message>
        <source>Copy as P&amp;icture</source>
        <translation>复制为图片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Like Fornax</source>
        <translation>Fornax 风格</translation>
    </message>
    <message>
        <source>Print, in grey</source>
        <translation>打印（灰度）</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>热图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>图层(&amp;L)</translation>
    </message>
    <message>
        <source>Cell La&amp;bels</source>
        <translation>单元格标签(&amp;B)</translation>
    </message>
    <message>
        <source>Write f, g and h in the cells when zoomed in</source>
        <translation>放大时在单元格中显示 f、g 和 h</translation>
    </message>
    <message>
        <source>Parent &amp;Arrows</source>
        <translation>父节点箭头(&amp;A)</translation>
    </message>
    <message>
        <source>Point to each cell&apos;s parent when zoomed in</source>
        <translation>放大时指向每个单元格的父节点</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>The language changes when Pathscope next starts.</source>
        <translation>语言将在下次启动 Pathscope 时更改。</translation>
    </message>
    <message>
        <source>&amp;Algorithms and Keys</source>
        <translation>算法和按键(&amp;A)</translation>
    </message>
    <message>
        <source>A&amp;bout Pathscope</source>
        <translation>关于 Pathscope(&amp;B)</translation>
    </message>
    <message>
        <source>New Benchmark</source>
        <translation>新建基准测试</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Choose at least one algorithm, and some scenarios or random queries.</source>
        <translation>请至少选择一个算法，以及一些场景或随机查询。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Write Rows to a File as They Finish…</source>
        <translation>每完成一行即写入文件…</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>Rows as CSV (*.csv)</source>
        <translation>CSV 各行 (*.csv)</translation>
    </message>
    <message>
        <source>This file has rows already.</source>
        <translation>此文件中已有数据行。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Rows of each scenario</source>
        <translation>每个场景的行数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Time limit for a row</source>
        <translation>每行时间限制</translation>
    </message>
    <message>
        <source>Searches at once</source>
        <translation>同时搜索数</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起始配置</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>配置 (*.json)</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Load a Profile</source>
        <translation>加载配置</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the Profile</source>
        <translation>保存配置</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Cost Table</source>
        <translation>代价表</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>不可通行</translation>
    </message>
    <message>
        <source>small road</source>
        <translation>小路</translation>
    </message>
    <message>
        <source>medium road</source>
        <translation>中等道路</translation>
    </message>
    <message>
        <source>large road</source>
        <translation>大路</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>最大坡度</translation>
    </message>
    <message>
        <source>Highest step</source>
        <translation>最大高差</translation>
    </message>
    <message>
        <source>Cost of climbing</source>
        <translation>爬升代价</translation>
    </message>
    <message>
        <source>Cost of being seen</source>
        <translation>暴露代价</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>Multiply heights by</source>
        <translation>高度乘以</translation>
    </message>
    <message>
        <source>Change Profile</source>
        <translation>更改配置</translation>
    </message>
    <message>
        <source>Copy the Picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copy as Command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>%1 s, %2 frames</source>
        <translation>%1 秒，%2 帧</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>鼠标中键</translation>
    </message>
    <message>
        <source>Pan, with any tool</source>
        <translation>平移（任何工具下）</translation>
    </message>
    <message>
        <source>Alt+arrows, Enter</source>
        <translation>Alt+方向键，Enter</translation>
    </message>
    <message>
        <source>Choose a cell, and use the tool on it</source>
        <translation>选择单元格并对其使用工具</translation>
    </message>
    <message>
        <source>Cancel a stroke or a selection</source>
        <translation>取消笔画或选区</translation>
    </message>
    <message>
        <source>In a cell, f is at the top, g at the bottom left and h at the bottom right. g is the cost from the start, h is an estimate of the cost to the goal, and f is their sum. The arrow points to the cell&apos;s parent.</source>
        <translation>单元格中，f 在上方，g 在左下，h 在右下。g 是从起点出发的代价，h 是到终点的估计代价，f 是两者之和。箭头指向该单元格的父节点。</translation>
    </message>
    <message>
        <source>Optimal: it finds a cheapest path.</source>
        <translation>最优：它能找到代价最低的路径。</translation>
    </message>
    <message>
        <source>Not always optimal.</source>
        <translation>不一定最优。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>A studio for studying path-finding on grids.</source>
        <translation>用于研究网格寻路的工作室。</translation>
    </message>
    <message>
        <source>Free software under the GPL, version 3 or later; the SDK and plugins are under the MIT licence. It builds on formats and ideas from Fornax, pathfind-visualiser, F. M. Jönsson&apos;s thesis, dimdal-pathfinder, Moving AI and Posthoc. The icons are Bootstrap Icons. The German and Chinese texts are machine-translated.</source>
        <translation>自由软件，采用 GPL 第 3 版或更高版本；SDK 和插件采用 MIT 许可证。它借鉴了 Fornax、pathfind-visualiser、F. M. Jönsson 的论文、dimdal-pathfinder、Moving AI 和 Posthoc 的格式与思想。图标来自 Bootstrap Icons。德文和中文文本为机器翻译。</translation>
    </message>
    <message>
        <source>About Pathscope</source>
        <translation>关于 Pathscope</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Another Seed</source>
        <translation>换一个种子</translation>
    </message>
    <message>
        <source>Generate a Map</source>
        <translation>生成地图</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>The preview shows a smaller map of this kind.</source>
        <translation>预览显示的是同类的较小地图。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>回路</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>新建地图</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Keep the map at</source>
        <translation>地图固定在</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Resize the Map</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>正在生成</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Path or command</source>
        <translation>路径或命令</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Plugins in %1 are found by themselves.</source>
        <translation>%1 中的插件会被自动发现。</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>Plugins and Programs</source>
        <translation>插件和程序</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>New &amp;Benchmark…</source>
        <translation>新建基准测试(&amp;B)…</translation>
    </message>
    <message>
        <source>Run algorithms on scenarios or random queries</source>
        <translation>在场景或随机查询上运行算法</translation>
    </message>
    <message>
        <source>Cancel the Benchmark</source>
        <translation>取消基准测试</translation>
    </message>
    <message>
        <source>E&amp;xport Results…</source>
        <translation>导出结果(&amp;X)…</translation>
    </message>
    <message>
        <source>Summary as Markdown (*.md)</source>
        <translation>Markdown 汇总 (*.md)</translation>
    </message>
    <message>
        <source>Summary as LaTeX (*.tex)</source>
        <translation>LaTeX 汇总 (*.tex)</translation>
    </message>
    <message>
        <source>Rows: %1, wrong or failed: %2. Double-click one to see its search.</source>
        <translation>共 %1 行，错误或失败 %2 行。双击可查看其搜索。</translation>
    </message>
    <message>
        <source>Start a new benchmark, or open .scen files or earlier results.</source>
        <translation>开始新的基准测试，或打开 .scen 文件或以前的结果。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>By bucket</source>
        <translation>按分组</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>仙人掌图</translation>
    </message>
    <message>
        <source>Algorithm across</source>
        <translation>横轴算法</translation>
    </message>
    <message>
        <source>Algorithm upwards</source>
        <translation>纵轴算法</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>已生成</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>时间 (ms)</translation>
    </message>
    <message>
        <source>At the cell</source>
        <translation>在单元格</translation>
    </message>
    <message>
        <source>At the event</source>
        <translation>在事件</translation>
    </message>
    <message>
        <source>At any fault</source>
        <translation>在任何错误处</translation>
    </message>
    <message>
        <source>When g is at least</source>
        <translation>当 g 不小于</translation>
    </message>
    <message>
        <source>When h is at most</source>
        <translation>当 h 不大于</translation>
    </message>
    <message>
        <source>When f is at least</source>
        <translation>当 f 不小于</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Add a breakpoint, and playback stops there, forwards or backwards.</source>
        <translation>添加断点后，无论正放还是倒放都会在那里停下。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Break at This Cell</source>
        <translation>在此单元格中断</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint at the cell under the pointer</source>
        <translation>在指针下的单元格设置或移除断点</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>No faults: every event agrees with the map, and with what %1 declares.</source>
        <translation>没有错误：每个事件都与地图以及 %1 的声明相符。</translation>
    </message>
    <message>
        <source>The run is checked as soon as it ends.</source>
        <translation>运行结束后会立即检查。</translation>
    </message>
    <message>
        <source>Run a search, and its faults are listed here.</source>
        <translation>运行搜索后，其错误会列在这里。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Expected and found</source>
        <translation>预期与实际</translation>
    </message>
    <message>
        <source>Open List</source>
        <translation>开放列表</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已加入</translation>
    </message>
    <message>
        <source>improved</source>
        <translation>已改进</translation>
    </message>
    <message>
        <source>no better</source>
        <translation>未改进</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>too steep</source>
        <translation>过陡</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Step cost %1 = edge %2 + road %3 + slope %4 + terrain %5 + visibility %6</source>
        <translation>单步代价 %1 = 边界 %2 + 道路 %3 + 坡度 %4 + 地形 %5 + 可见性 %6</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>%1, ground cost %2</source>
        <translation>%1，地面代价 %2</translation>
    </message>
    <message>
        <source>Not reached yet.</source>
        <translation>尚未到达。</translation>
    </message>
    <message>
        <source>On the frontier</source>
        <translation>位于边界</translation>
    </message>
    <message>
        <source>Expanded in iteration %1</source>
        <translation>在迭代 %1 中扩展</translation>
    </message>
    <message>
        <source>%1, parent %2</source>
        <translation>%1，父节点 %2</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Point at a cell to see its history. Click it to keep it here.</source>
        <translation>指向单元格可查看其历史。点击可将其固定在此。</translation>
    </message>
    <message>
        <source>Step through the search to see what becomes of each neighbour.</source>
        <translation>单步执行搜索，查看每个邻居的结果。</translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <translation>单元格 %1：%2</translation>
    </message>
    <message>
        <source>Iteration 0: the bare map</source>
        <translation>迭代 0：初始地图</translation>
    </message>
    <message>
        <source>Iteration %1: %2</source>
        <translation>迭代 %1：%2</translation>
    </message>
    <message>
        <source>Last event, %1: %2</source>
        <translation>最后的事件 %1：%2</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>What the algorithm prints appears here.</source>
        <translation>算法打印的内容会显示在这里。</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>f, g and h</source>
        <translation>f、g 和 h</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>绘制内容</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Run a search to plot it.</source>
        <translation>运行搜索以绘制图表。</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>高度 (m)</translation>
    </message>
    <message>
        <source>Cost so far</source>
        <translation>已有代价</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>距离 (m)</translation>
    </message>
    <message>
        <source>Distance (cells)</source>
        <translation>距离（单元格）</translation>
    </message>
    <message>
        <source>Find a path to see its height and cost profile.</source>
        <translation>找到路径后可查看其高度和代价剖面。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>比较对象(&amp;W)</translation>
    </message>
    <message>
        <source>Run another algorithm side by side</source>
        <translation>并排运行另一个算法</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>保留此运行(&amp;K)</translation>
    </message>
    <message>
        <source>Keep a copy of this run, which edits and rebuilds leave alone</source>
        <translation>保留此运行的副本，不受编辑和重新构建影响</translation>
    </message>
    <message>
        <source>&amp;Remove This Run</source>
        <translation>移除此运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Run</source>
        <translation>下一个运行(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>差异(&amp;D)</translation>
    </message>
    <message>
        <source>Show the cells that only one of two runs has expanded</source>
        <translation>显示仅被两个运行之一扩展的单元格</translation>
    </message>
    <message>
        <source>Align by &amp;Progress</source>
        <translation>按进度对齐(&amp;P)</translation>
    </message>
    <message>
        <source>Keep runs at the same share of their length, not at the same iteration</source>
        <translation>让各运行保持相同的进度比例，而非相同的迭代</translation>
    </message>
    <message>
        <source>&amp;First Divergence</source>
        <translation>首次分歧(&amp;F)</translation>
    </message>
    <message>
        <source>Jump to the first iteration in which two runs differ</source>
        <translation>跳到两个运行首次不同的迭代</translation>
    </message>
    <message>
        <source>The two runs expand the same cells in the same order.</source>
        <translation>两个运行以相同顺序扩展相同的单元格。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>差距</translation>
    </message>
    <message>
        <source>Re-expanded</source>
        <translation>重复扩展</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>边界峰值</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Go to the first fault</source>
        <translation>转到第一个错误</translation>
    </message>
    <message>
        <source>Change Moves</source>
        <translation>更改移动方式</translation>
    </message>
    <message>
        <source>Faults: %1. Go to the first</source>
        <translation>错误：%1。转到第一个</translation>
    </message>
    <message>
        <source>Cannot search</source>
        <translation>无法搜索</translation>
    </message>
    <message>
        <source>Not searched yet</source>
        <translation>尚未搜索</translation>
    </message>
    <message>
        <source>Press Run to search this map.</source>
        <translation>按“运行”搜索此地图。</translation>
    </message>
    <message>
        <source>Solved, cost %1</source>
        <translation>已解出，代价 %1</translation>
    </message>
    <message>
        <source>%1 expanded</source>
        <translation>扩展 %1</translation>
    </message>
    <message>
        <source>%1 generated</source>
        <translation>生成 %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动方向</translation>
    </message>
    <message>
        <source>8, cutting corners</source>
        <translation>8，可切角</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Edit the Cost Table…</source>
        <translation>编辑代价表…</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>观察者</translation>
    </message>
    <message>
        <source>Change Observer</source>
        <translation>更改观察者</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>观察者</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>视点高度</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>视距</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>移动终点</translation>
    </message>
    <message>
        <source>Move Observer</source>
        <translation>移动观察者</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>Drag a marker or the map; click a cell to inspect it</source>
        <translation>拖动标记或地图；点击单元格进行检查</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Place the start</source>
        <translation>放置起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Place the goal; right-click it to flood instead</source>
        <translation>放置终点；右键点击它则改为遍历</translation>
    </message>
    <message>
        <source>Place or drag an observer; right-click one to remove it</source>
        <translation>放置或拖动观察者；右键点击可移除</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>抬高</translation>
    </message>
    <message>
        <source>Raise the ground</source>
        <translation>抬高地面</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>Lower the ground</source>
        <translation>降低地面</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Smooth the ground</source>
        <translation>平滑地面</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>整平</translation>
    </message>
    <message>
        <source>Level the ground to where the stroke begins</source>
        <translation>将地面整平到笔画起点的高度</translation>
    </message>
    <message>
        <source>Land Cover</source>
        <translation>地表覆盖</translation>
    </message>
    <message>
        <source>Paint a class of ground</source>
        <translation>绘制地面类别</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Draw a road; the right button removes one</source>
        <translation>绘制道路；右键移除</translation>
    </message>
    <message>
        <source>Wall Brush</source>
        <translation>墙壁画笔</translation>
    </message>
    <message>
        <source>Draw walls; the right button erases</source>
        <translation>绘制墙壁；右键擦除</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Erase walls and weights</source>
        <translation>擦除墙和权重</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Weight Brush</source>
        <translation>权重画笔</translation>
    </message>
    <message>
        <source>Make cells dearer to cross</source>
        <translation>提高穿过单元格的代价</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag a selection to cut, copy or crop</source>
        <translation>拖出选区以剪切、复制或裁剪</translation>
    </message>
    <message>
        <source>This run could not be checked: %1</source>
        <translation>无法检查此运行：%1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>算法(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间轴(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Bookmark at iteration %1</source>
        <translation>迭代 %1 处的书签</translation>
    </message>
    <message>
        <source>Go to Iteration</source>
        <translation>转到迭代</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;Backwards</source>
        <translation>倒放(&amp;B)</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Pre&amp;vious Iteration</source>
        <translation>上一次迭代(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Iteration</source>
        <translation>下一次迭代(&amp;N)</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>&amp;First Iteration</source>
        <translation>第一次迭代(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last Iteration</source>
        <translation>最后一次迭代(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Go to Iteration…</source>
        <translation>转到迭代(&amp;G)…</translation>
    </message>
    <message>
        <source>Set or Remove Book&amp;mark</source>
        <translation>设置或移除书签(&amp;M)</translation>
    </message>
    <message>
        <source>Previous Bookmark</source>
        <translation>上一个书签</translation>
    </message>
    <message>
        <source>Next Bookmark</source>
        <translation>下一个书签</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the Map</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>%1 (kept, another map)</source>
        <translation>%1（已保留，另一张地图）</translation>
    </message>
    <message>
        <source>&amp;Picture, Raster or Robot Map…</source>
        <translation>图片、栅格或机器人地图(&amp;P)…</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 个单元格</translation>
    </message>
    <message>
        <source>%1 of %2 × %3 m</source>
        <translation>%1，每格 %2 × %3 米</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>命令行写法：%1</translation>
    </message>
    <message>
        <source>Place by Coordinates</source>
        <translation>按坐标放置</translation>
    </message>
    <message>
        <source>&amp;Place by Coordinates…</source>
        <translation>按坐标放置(&amp;P)…</translation>
    </message>
    <message>
        <source>Type or paste where the start and the goal are</source>
        <translation>输入或粘贴起点和终点的位置</translation>
    </message>
    <message>
        <source>A cost is for one metre, or one cell where there are no units. Limits on slopes do not hold on roads.</source>
        <translation>代价按一米计，没有单位时按一格计。坡度限制不适用于道路。</translation>
    </message>
    <message>
        <source>Tags are OpenStreetMap&apos;s values, and codes are the numbers in a raster of classes. They apply to what you import next.</source>
        <translation>标签是 OpenStreetMap 的值，代码是类别栅格中的数字。它们作用于之后导入的内容。</translation>
    </message>
    <message>
        <source>Tags of %1</source>
        <translation>%1的标签</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Codes of %1</source>
        <translation>%1的代码</translation>
    </message>
    <message>
        <source>Ways to use</source>
        <translation>可用道路</translation>
    </message>
    <message>
        <source>For walkers</source>
        <translation>供行人通行</translation>
    </message>
    <message>
        <source>For motor vehicles</source>
        <translation>供机动车通行</translation>
    </message>
    <message>
        <source>Climbing costs on roads too</source>
        <translation>道路上爬升也计代价</translation>
    </message>
    <message>
        <source>These costs are seconds at the best pace, which slopes slow by Tobler&apos;s hiking function.</source>
        <translation>这些代价是最佳步速下的秒数，坡度按托布勒徒步函数使其减慢。</translation>
    </message>
    <message>
        <source>Column, row</source>
        <translation>列，行</translation>
    </message>
    <message>
        <source>Longitude, latitude</source>
        <translation>经度，纬度</translation>
    </message>
    <message>
        <source>Latitude, longitude (as web maps copy it)</source>
        <translation>纬度，经度（网络地图的复制格式）</translation>
    </message>
    <message>
        <source>X, Y in the map&apos;s own coordinates</source>
        <translation>地图自身坐标中的 X，Y</translation>
    </message>
    <message>
        <source>Stays at cell %1</source>
        <translation>保持在单元格 %1</translation>
    </message>
    <message>
        <source>Goes to cell %1</source>
        <translation>将放到单元格 %1</translation>
    </message>
    <message>
        <source>Given as</source>
        <translation>坐标形式</translation>
    </message>
    <message>
        <source>New observer</source>
        <translation>新观察者</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>%1 (file at fault)</source>
        <translation>%1（文件有误）</translation>
    </message>
    <message>
        <source>The scenario gives the cost %1. Expected is the true cost.</source>
        <translation>场景给出的代价为 %1。预期值为真实代价。</translation>
    </message>
    <message>
        <source>Reached for the first time, and put on the frontier</source>
        <translation>首次到达，已加入边界</translation>
    </message>
    <message>
        <source>Reached before, but this way takes the earlier one&apos;s place</source>
        <translation>之前已到达，但这条路径取代了先前的路径</translation>
    </message>
    <message>
        <source>On the frontier already, by a way that costs no more</source>
        <translation>已在边界上，且原路径的代价不更高</translation>
    </message>
    <message>
        <source>Expanded already, so it is left alone</source>
        <translation>已扩展过，因此不再处理</translation>
    </message>
    <message>
        <source>It cannot be entered from here, or the step would cut a corner</source>
        <translation>无法从这里进入，或这一步会切角</translation>
    </message>
    <message>
        <source>The step is over the profile&apos;s limit on slopes</source>
        <translation>这一步超过了配置的坡度限值</translation>
    </message>
    <message>
        <source>The search stops here, and looks at no neighbour</source>
        <translation>搜索在此结束，不再查看任何邻居</translation>
    </message>
    <message>
        <source>The goal is reached, so the search stops.</source>
        <translation>已到达终点，搜索结束。</translation>
    </message>
    <message>
        <source>A path is found, so the search stops.</source>
        <translation>已找到路径，搜索结束。</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间（秒）</translation>
    </message>
    <message>
        <source>Not placed: %1.</source>
        <translation>未放置：%1。</translation>
    </message>
    <message>
        <source>A search needs its start, so it can be moved but not removed.</source>
        <translation>搜索需要起点，因此起点只能移动，不能移除。</translation>
    </message>
    <message>
        <source>There is nothing here to remove. Right-click the marker itself.</source>
        <translation>这里没有可移除的内容。请右键单击标记本身。</translation>
    </message>
    <message>
        <source>No wall goes on the start. Move the start first.</source>
        <translation>起点上不能放墙。请先移动起点。</translation>
    </message>
    <message>
        <source>No wall goes on the goal. Move the goal first.</source>
        <translation>终点上不能放墙。请先移动终点。</translation>
    </message>
    <message>
        <source>This cell has no data, so nothing makes it passable.</source>
        <translation>此单元格没有数据，无法变为可通行。</translation>
    </message>
    <message>
        <source>This is %1, not a wall. The Land Cover and Road tools change it.</source>
        <translation>这是%1，不是墙。可用“地表覆盖”和“道路”工具更改。</translation>
    </message>
    <message>
        <source>This is off the map. Map &gt; Resize makes the map larger.</source>
        <translation>这里在地图之外。可用“地图 &gt; 调整大小”扩大地图。</translation>
    </message>
    <message>
        <source>This map&apos;s costs come from a raster, so land cover changes none.</source>
        <translation>此地图的代价来自栅格，地表覆盖不会改变代价。</translation>
    </message>
    <message>
        <source>A wall covers this ground. The Eraser removes it.</source>
        <translation>这片地面被墙覆盖。可用橡皮擦移除。</translation>
    </message>
    <message>
        <source>This is wall already. The right button clears it.</source>
        <translation>这里已经是墙。右键可清除。</translation>
    </message>
    <message>
        <source>There is no wall or weight here to clear.</source>
        <translation>这里没有可清除的墙或权重。</translation>
    </message>
    <message>
        <source>This cell has no data, so it has no height to change.</source>
        <translation>此单元格没有数据，因此没有可更改的高度。</translation>
    </message>
    <message>
        <source>A kept run&apos;s map never changes, so the edit goes to the pane of %1.</source>
        <translation>已保留运行的地图不会改变，因此编辑作用于 %1 的窗格。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Ascent</source>
        <translation>爬升</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Steepest step</source>
        <translation>最陡一步</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>暴露距离</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>可见性</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Summary of the route</source>
        <translation>路线摘要</translation>
    </message>
    <message>
        <source>it has no start or goal, so click where it should go on this map, or press Esc</source>
        <translation>其中没有起点或终点，请在地图上单击要放置的位置，或按 Esc</translation>
    </message>
    <message>
        <source>The clipboard holds a picture, but only text can be pasted. Save the picture as a file, and open that.</source>
        <translation>剪贴板中是图片，但只能粘贴文本。请将图片保存为文件后再打开。</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
        <source>Add a Class…</source>
        <translation>添加类别…</translation>
    </message>
    <message>
        <source>Add a Class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Time (h)</source>
        <translation>时间（小时）</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>时间（分）</translation>
    </message>
    <message>
        <source>Solved, %1 on the way</source>
        <translation>已求解，行程 %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>At the node</source>
        <translation>在节点</translation>
    </message>
    <message>
        <source>When a field is at least</source>
        <translation>当字段至少为</translation>
    </message>
    <message>
        <source>When a field is at most</source>
        <translation>当字段至多为</translation>
    </message>
    <message>
        <source>When a field is</source>
        <translation>当字段等于</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>更晚</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>任意值</translation>
    </message>
    <message>
        <source>Node, or X,Y</source>
        <translation>节点或 X,Y</translation>
    </message>
    <message>
        <source>Cell, as X,Y</source>
        <translation>单元格，如 X,Y</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>第 %1 至 %2 个，共 %3 个</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>事件：%1</translation>
    </message>
    <message>
        <source>No event matches.</source>
        <translation>没有匹配的事件。</translation>
    </message>
    <message>
        <source>Run a search, and all that it reports is listed here.</source>
        <translation>运行搜索后，它报告的所有内容都会列在这里。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父节点</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Cell or node</source>
        <translation>单元格或节点</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Nothing is waiting at this iteration. Step forward to see the open list, in order.</source>
        <translation>本次迭代没有等待的节点。向前单步即可按顺序查看开放列表。</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>Iteration 0: the map, prepared</source>
        <translation>迭代 0：预处理后的地图</translation>
    </message>
    <message>
        <source>Left the frontier unexpanded</source>
        <translation>未经扩展即离开边界</translation>
    </message>
    <message>
        <source>re-keyed</source>
        <translation>已改键</translation>
    </message>
    <message>
        <source>It has a new key, and so a new place on the frontier</source>
        <translation>它有了新的键，因此在边界中的位置改变</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>It leaves the frontier without being expanded</source>
        <translation>它未经扩展即离开边界</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>%1 的颜色</translation>
    </message>
    <message>
        <source>Use the Theme&apos;s Colours</source>
        <translation>使用主题颜色</translation>
    </message>
    <message>
        <source>Cost against time</source>
        <translation>代价随时间变化</translation>
    </message>
    <message>
        <source>%1, lower bound</source>
        <translation>%1，下界</translation>
    </message>
    <message>
        <source>%1, by the map</source>
        <translation>%1（按地图计）</translation>
    </message>
    <message>
        <source>%1, best cost %2</source>
        <translation>%1，最佳代价 %2</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 个解</translation>
    </message>
    <message>
        <source>Search Tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Fold or Unfold</source>
        <translation>折叠或展开</translation>
    </message>
    <message>
        <source>Go to Its Generation</source>
        <translation>转到其生成事件</translation>
    </message>
    <message>
        <source>Go to Its Expansion</source>
        <translation>转到其扩展事件</translation>
    </message>
    <message>
        <source>Fold All but the Current Branch</source>
        <translation>折叠当前分支以外的全部节点</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Fit the Tree</source>
        <translation>显示整棵树</translation>
    </message>
    <message>
        <source>Follow the Current Node</source>
        <translation>跟随当前节点</translation>
    </message>
    <message>
        <source>Hold Still</source>
        <translation>保持位置不变</translation>
    </message>
    <message>
        <source>Leave room for later nodes, so that none need move</source>
        <translation>为之后的节点预留空间，使节点无需移动</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>节点：%1</translation>
    </message>
    <message>
        <source>This node has no such event.</source>
        <translation>此节点没有这类事件。</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>In the backward search</source>
        <translation>属于反向搜索</translation>
    </message>
    <message>
        <source>Nodes folded away: %1</source>
        <translation>已折叠的节点：%1</translation>
    </message>
    <message>
        <source>Its parent is unknown, or is its own descendant</source>
        <translation>其父节点未知，或是它自己的后代</translation>
    </message>
    <message>
        <source>cost %1 after %2</source>
        <translation>%2 后代价为 %1</translation>
    </message>
    <message>
        <source>%1, at most %2 times the cheapest</source>
        <translation>%1，至多为最优的 %2 倍</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的%1</translation>
    </message>
    <message>
        <source>%1, which lacks valid points</source>
        <translation>%1，缺少有效的点</translation>
    </message>
    <message>
        <source>from %1, for %2</source>
        <translation>来自 %1，代价 %2</translation>
    </message>
    <message>
        <source>blocks of %1 cells a side</source>
        <translation>边长为 %1 个单元格的块</translation>
    </message>
    <message>
        <source>Own costs</source>
        <translation>自定义代价</translation>
    </message>
    <message>
        <source>Which language is the new plugin in?</source>
        <translation>新插件使用哪种语言？</translation>
    </message>
    <message>
        <source>Python runs at once. C++ is faster, and needs CMake and a compiler.</source>
        <translation>Python 可立即运行。C++ 更快，但需要 CMake 和编译器。</translation>
    </message>
    <message>
        <source>Edit this file, and it runs again each time that you save it:</source>
        <translation>编辑此文件，每次保存后它都会重新运行：</translation>
    </message>
    <message>
        <source>Copy the Path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Python Interpreter</source>
        <translation>Python 解释器</translation>
    </message>
    <message>
        <source>A Python of 3.11 or later, or the folder of a virtual environment.
If this is empty, it is a .venv beside the plugin, or else python3.</source>
        <translation>3.11 或更高版本的 Python，或虚拟环境的文件夹。
留空则使用插件旁的 .venv，否则使用 python3。</translation>
    </message>
    <message>
        <source>Plugins (*.py *.so)</source>
        <translation>插件 (*.py *.so)</translation>
    </message>
    <message>
        <source>Python &amp;Interpreter…</source>
        <translation>Python 解释器(&amp;I)…</translation>
    </message>
    <message>
        <source>Choose the Python that runs .py plugins</source>
        <translation>选择运行 .py 插件的 Python</translation>
    </message>
    <message>
        <source>At the line</source>
        <translation>在代码行</translation>
    </message>
    <message>
        <source>This iteration names no other node.</source>
        <translation>本次迭代未涉及其他节点。</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>to come</source>
        <translation>即将处理</translation>
    </message>
    <message>
        <source>A later event of this iteration names it</source>
        <translation>本次迭代中稍后的事件会涉及它</translation>
    </message>
    <message>
        <source>The step is legal, but the algorithm does not take it</source>
        <translation>这一步合法，但算法没有采用</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>This trace has no map, so its solution cannot be measured.</source>
        <translation>此跟踪记录没有地图，因此无法测量其解。</translation>
    </message>
    <message>
        <source>This solution has no route on the map to measure.</source>
        <translation>此解在地图上没有可测量的路线。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The last version that loaded stays in use.</source>
        <translation>继续使用上一个成功加载的版本。</translation>
    </message>
    <message>
        <source>Looking for a failing case</source>
        <translation>正在查找失败用例</translation>
    </message>
    <message>
        <source>No failure of %1 in %2 cases.</source>
        <translation>%1 在 %2 个用例中均未出错。</translation>
    </message>
    <message>
        <source>Try %1 More</source>
        <translation>再试 %1 个</translation>
    </message>
    <message>
        <source>%1 fails on a map of %2 × %3 cells (%4): %5</source>
        <translation>%1 在 %2 × %3 个单元格的地图上出错（%4）：%5</translation>
    </message>
    <message>
        <source>Open the Case</source>
        <translation>打开此用例</translation>
    </message>
    <message>
        <source>&amp;Find a Failing Case</source>
        <translation>查找失败用例(&amp;F)</translation>
    </message>
    <message>
        <source>Try the algorithm on many small maps, and open the simplest on which it goes wrong</source>
        <translation>在许多小地图上试运行该算法，并打开使其出错的最简单的地图</translation>
    </message>
    <message>
        <source>Opening the experiment</source>
        <translation>正在打开实验</translation>
    </message>
    <message>
        <source>Experiments (*.experiment)</source>
        <translation>实验 (*.experiment)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>On each map in the list or, if it has none, on the open map</source>
        <translation>在列表中的每张地图上；若列表中没有地图，则在当前地图上</translation>
    </message>
    <message>
        <source>The algorithms take turns, and a row has the median time</source>
        <translation>各算法轮流运行，每行取时间的中位数</translation>
    </message>
    <message>
        <source>Runs each search once more, recorded</source>
        <translation>每次搜索再带记录运行一遍</translation>
    </message>
    <message>
        <source>Save the map first, so that it can be named.</source>
        <translation>请先保存地图，以便引用它。</translation>
    </message>
    <message>
        <source>Algorithms to run (%1): %2</source>
        <translation>将运行的算法（%1）：%2</translation>
    </message>
    <message>
        <source>For all that have them: %1</source>
        <translation>对所有具有这些参数的算法：%1</translation>
    </message>
    <message>
        <source>Also writes: %1</source>
        <translation>还将写入：%1</translation>
    </message>
    <message>
        <source>This runs code that you have not loaded before: %1</source>
        <translation>这将运行您此前未加载过的代码：%1</translation>
    </message>
    <message>
        <source>Open an Experiment</source>
        <translation>打开实验</translation>
    </message>
    <message>
        <source>Records of results (*.csv.json)</source>
        <translation>结果记录 (*.csv.json)</translation>
    </message>
    <message>
        <source>Save the Experiment</source>
        <translation>保存实验</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>命令已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Random queries</source>
        <translation>随机查询</translation>
    </message>
    <message>
        <source>Runs of each search</source>
        <translation>每次搜索的运行次数</translation>
    </message>
    <message>
        <source>Count re-expansions and the peak frontier</source>
        <translation>统计重复扩展数和边界峰值</translation>
    </message>
    <message>
        <source>Save the rows, the summary or the plot</source>
        <translation>保存各行、汇总或图表</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>全部合并</translation>
    </message>
    <message>
        <source>Each scenario</source>
        <translation>每个场景</translation>
    </message>
    <message>
        <source>Each map</source>
        <translation>每张地图</translation>
    </message>
    <message>
        <source>Each folder</source>
        <translation>每个文件夹</translation>
    </message>
    <message>
        <source>Each bucket</source>
        <translation>每个分组</translation>
    </message>
    <message>
        <source>Box plot</source>
        <translation>箱线图</translation>
    </message>
    <message>
        <source>Anytime</source>
        <translation>随时曲线</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Best scale</source>
        <translation>自动刻度</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>Choose what to show</source>
        <translation>选择要显示的内容</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>拆分依据</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>刻度</translation>
    </message>
    <message>
        <source>Pool seeds</source>
        <translation>合并种子</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>In grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Print Size</source>
        <translation>打印尺寸</translation>
    </message>
    <message>
        <source>Summary as CSV (*.csv)</source>
        <translation>CSV 汇总 (*.csv)</translation>
    </message>
    <message>
        <source>Plot as PDF (*.pdf)</source>
        <translation>PDF 图表 (*.pdf)</translation>
    </message>
    <message>
        <source>Plot as SVG (*.svg)</source>
        <translation>SVG 图表 (*.svg)</translation>
    </message>
    <message>
        <source>Plot as PNG (*.png)</source>
        <translation>PNG 图表 (*.png)</translation>
    </message>
    <message>
        <source>Plot as CSV (*.csv)</source>
        <translation>CSV 图表数据 (*.csv)</translation>
    </message>
    <message>
        <source>Rows: %1, wrong or failed: %2</source>
        <translation>共 %1 行，错误或失败 %2 行</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>重命名运行</translation>
    </message>
    <message>
        <source>Its name in captions, plots and legends, or nothing for its own:</source>
        <translation>在标题、图表和图例中的名称（留空则用原名）：</translation>
    </message>
    <message>
        <source>Rena&amp;me This Run…</source>
        <translation>重命名此运行(&amp;M)…</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>演示(&amp;E)</translation>
    </message>
    <message>
        <source>Show the search to an audience, on the whole screen</source>
        <translation>全屏向观众展示搜索</translation>
    </message>
    <message>
        <source>&amp;Rulers</source>
        <translation>标尺(&amp;R)</translation>
    </message>
    <message>
        <source>Number the columns and rows</source>
        <translation>为列和行编号</translation>
    </message>
    <message>
        <source>Its name, which videos and figures show as a caption:</source>
        <translation>名称（在视频和插图中显示为字幕）：</translation>
    </message>
    <message>
        <source>Name Bookmark…</source>
        <translation>命名书签…</translation>
    </message>
    <message>
        <source>&amp;Route Only</source>
        <translation>仅路线(&amp;R)</translation>
    </message>
    <message>
        <source>Show the map and the path, without the search</source>
        <translation>只显示地图和路径，不显示搜索过程</translation>
    </message>
    <message>
        <source>Route only</source>
        <translation>仅路线</translation>
    </message>
    <message>
        <source>%1 waiting. The top row is next.</source>
        <translation>%1 个在等待，最上面一行是下一个。</translation>
    </message>
    <message>
        <source>No event names it.</source>
        <translation>没有事件涉及它。</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Press O to add</source>
        <translation>按 O 键添加</translation>
    </message>
    <message>
        <source>Change Credit</source>
        <translation>更改来源标注</translation>
    </message>
    <message>
        <source>Credit OpenStreetMap</source>
        <translation>注明 OpenStreetMap 来源</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>the diagonal step is half on weight %1 and half on weight %2, so it costs %3</source>
        <translation>这一斜步一半在权重 %1 上，一半在权重 %2 上，所以代价为 %3</translation>
    </message>
    <message>
        <source>the step is half on weight %1 and half on weight %2, so it costs %3</source>
        <translation>这一步一半在权重 %1 上，一半在权重 %2 上，所以代价为 %3</translation>
    </message>
    <message>
        <source>a diagonal step on weight %1 costs %2</source>
        <translation>权重 %1 上的斜步代价为 %2</translation>
    </message>
    <message>
        <source>a step on weight %1 costs %2</source>
        <translation>权重 %1 上的一步代价为 %2</translation>
    </message>
    <message>
        <source>a diagonal step costs %1</source>
        <translation>斜步的代价为 %1</translation>
    </message>
    <message>
        <source>the step costs %1</source>
        <translation>这一步的代价为 %1</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>visibility</source>
        <translation>可见性</translation>
    </message>
    <message>
        <source>a jump of %1 steps costs %2</source>
        <translation>跨越 %1 步的跳跃代价为 %2</translation>
    </message>
    <message>
        <source>every step counts as 1</source>
        <translation>每一步都计为 1</translation>
    </message>
    <message>
        <source>the algorithm adds %1 of its own to the step, so it costs %2</source>
        <translation>算法给这一步另加 %1，所以代价为 %2</translation>
    </message>
    <message>
        <source>the map asks %1 for the step, but the algorithm counts %2</source>
        <translation>按地图这一步的代价为 %1，但算法计为 %2</translation>
    </message>
    <message>
        <source>the straight line is %1 long</source>
        <translation>直线长度为 %1</translation>
    </message>
    <message>
        <source>the algorithm counts %1 for the link</source>
        <translation>算法把这段连接计为 %1</translation>
    </message>
    <message>
        <source>%1, down from %2</source>
        <translation>%1，原为 %2</translation>
    </message>
    <message>
        <source>%1 is expanded</source>
        <translation>扩展 %1</translation>
    </message>
    <message>
        <source>%1 is expanded by the backward search</source>
        <translation>反向搜索扩展 %1</translation>
    </message>
    <message>
        <source>%1 is the least on the frontier</source>
        <translation>%1 是边界中最小的</translation>
    </message>
    <message>
        <source>it wins a tie among %1</source>
        <translation>在 %1 个并列者中胜出</translation>
    </message>
    <message>
        <source>%1 now waits on the frontier with the key %2.</source>
        <translation>%1 现在以键 %2 在边界中等待。</translation>
    </message>
    <message>
        <source>%1 leaves the frontier without being expanded.</source>
        <translation>%1 未经扩展就离开边界。</translation>
    </message>
    <message>
        <source>The walk steps back off %1, and may come here again.</source>
        <translation>从 %1 退回，之后还可以再来。</translation>
    </message>
    <message>
        <source>The walk steps back off %1, where nothing is left to try.</source>
        <translation>从 %1 退回，那里已无路可试。</translation>
    </message>
    <message>
        <source>The move from %1 to %2 is tried, and is not allowed.</source>
        <translation>尝试从 %1 走到 %2，但不被允许。</translation>
    </message>
    <message>
        <source>A path is found</source>
        <translation>找到一条路径</translation>
    </message>
    <message>
        <source>The search starts afresh</source>
        <translation>搜索重新开始</translation>
    </message>
    <message>
        <source>The algorithm notes</source>
        <translation>算法备注</translation>
    </message>
    <message>
        <source>%1 joins the frontier</source>
        <translation>%1 加入边界</translation>
    </message>
    <message>
        <source>The search starts at %1</source>
        <translation>搜索从 %1 开始</translation>
    </message>
    <message>
        <source>The backward search starts at %1</source>
        <translation>反向搜索从 %1 开始</translation>
    </message>
    <message>
        <source>%1 is reached from %2</source>
        <translation>从 %2 到达 %1</translation>
    </message>
    <message>
        <source>The walk steps on to %1 from %2</source>
        <translation>从 %2 走到 %1</translation>
    </message>
    <message>
        <source>The backward search reaches %1 from %2</source>
        <translation>反向搜索从 %2 到达 %1</translation>
    </message>
    <message>
        <source>%1 is reached more cheaply from %2</source>
        <translation>从 %2 以更低代价到达 %1</translation>
    </message>
    <message>
        <source>%1 is reached again from %2</source>
        <translation>从 %2 再次到达 %1</translation>
    </message>
    <message>
        <source>The search ends with a path that costs %1.</source>
        <translation>搜索结束，路径代价为 %1。</translation>
    </message>
    <message>
        <source>The search ends without a path.</source>
        <translation>搜索结束，没有路径。</translation>
    </message>
    <message>
        <source>The search ends</source>
        <translation>搜索结束</translation>
    </message>
    <message>
        <source>The algorithm has prepared the map.</source>
        <translation>算法已完成地图的预处理。</translation>
    </message>
    <message>
        <source>The search has not begun.</source>
        <translation>搜索尚未开始。</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>→ step    ↓ iteration    Space play    Home restart    B blank    P map only    Esc leave</source>
        <translation>→ 单步    ↓ 迭代    空格 播放    Home 从头开始    B 黑屏    P 只看地图    Esc 退出</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>第 %1 次迭代，共 %2 次</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Drag a straight line of wall or weight</source>
        <translation>拖出一条墙或权重的直线</translation>
    </message>
    <message>
        <source>Drag a block of wall or weight</source>
        <translation>拖出一块墙或权重</translation>
    </message>
    <message>
        <source>Fill an area with wall or weight; the right button clears one</source>
        <translation>用墙或权重填充区域；右键清除</translation>
    </message>
    <message>
        <source>This has that weight already. The right button clears it.</source>
        <translation>这里已经是该权重。右键可清除。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>A &amp;Robot in an Unknown Building</source>
        <translation>未知建筑中的机器人(&amp;R)</translation>
    </message>
    <message>
        <source>Press Space to let the robot walk on. Pause it and draw a wall, and it replans.</source>
        <translation>按空格键让机器人继续行走。暂停并画一堵墙，它就会重新规划。</translation>
    </message>
    <message>
        <source>At Time Step %1: Cell %2</source>
        <translation>时间步 %1：单元格 %2</translation>
    </message>
    <message>
        <source>At Time Step %1: %2 Cells</source>
        <translation>时间步 %1：%2 个单元格</translation>
    </message>
    <message>
        <source>Remove Scheduled Changes</source>
        <translation>移除预定的变化</translation>
    </message>
    <message>
        <source>All of Them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Previous Move</source>
        <translation>上一步移动</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>下一步移动</translation>
    </message>
    <message>
        <source>Previous Replan</source>
        <translation>上一次重规划</translation>
    </message>
    <message>
        <source>Next Replan</source>
        <translation>下一次重规划</translation>
    </message>
    <message>
        <source>Play by Moves</source>
        <translation>按移动播放</translation>
    </message>
    <message>
        <source>Play the robot&apos;s moves at an even pace, and skip through its searches</source>
        <translation>匀速播放机器人的移动，跳过其搜索过程</translation>
    </message>
    <message>
        <source>Each query is walked by a robot that sees this many cells far, and replans</source>
        <translation>每个查询由一个能看到这么多单元格远并会重新规划的机器人走完</translation>
    </message>
    <message>
        <source>As on the map</source>
        <translation>与地图相同</translation>
    </message>
    <message>
        <source>No robot</source>
        <translation>无机器人</translation>
    </message>
    <message>
        <source>The open map has a robot, so each random query is a walk.</source>
        <translation>当前地图有机器人，因此每个随机查询都是一次行走。</translation>
    </message>
    <message>
        <source>Sensor range</source>
        <translation>传感器范围</translation>
    </message>
    <message>
        <source>No faults: every answer of %1 suits the map that the robot believed in.</source>
        <translation>没有错误：%1 的每个答案都符合机器人当时设想的地图。</translation>
    </message>
    <message>
        <source>%1 left waiting by the last search.</source>
        <translation>上次搜索留下 %1 个在等待。</translation>
    </message>
    <message>
        <source>%1 left inconsistent by the last search.</source>
        <translation>上次搜索留下 %1 个不一致。</translation>
    </message>
    <message>
        <source>%1 inconsistent. The top row is next.</source>
        <translation>%1 个不一致。最上面一行是下一个。</translation>
    </message>
    <message>
        <source>Consistent: g %1  =  rhs %2</source>
        <translation>一致：g %1  =  rhs %2</translation>
    </message>
    <message>
        <source>Overconsistent: g %1  &gt;  rhs %2</source>
        <translation>过一致：g %1  &gt;  rhs %2</translation>
    </message>
    <message>
        <source>Underconsistent: g %1  &lt;  rhs %2</source>
        <translation>欠一致：g %1  &lt;  rhs %2</translation>
    </message>
    <message>
        <source>Unseen, but as the robot believes.</source>
        <translation>尚未看到，但与机器人的设想相符。</translation>
    </message>
    <message>
        <source>Unseen. The robot believes: %1.</source>
        <translation>尚未看到。机器人设想为：%1。</translation>
    </message>
    <message>
        <source>raised</source>
        <translation>升高</translation>
    </message>
    <message>
        <source>Its earlier way is gone, and this one costs more</source>
        <translation>原来的路已不存在，而这条路代价更高</translation>
    </message>
    <message>
        <source>replans: %1</source>
        <translation>重规划：%1</translation>
    </message>
    <message>
        <source>Replans</source>
        <translation>重规划</translation>
    </message>
    <message>
        <source>One cell of the map changes.</source>
        <translation>地图上有一个单元格发生变化。</translation>
    </message>
    <message>
        <source>%1 cells of the map change.</source>
        <translation>地图上有 %1 个单元格发生变化。</translation>
    </message>
    <message>
        <source>The robot sees one cell that is not as it believed.</source>
        <translation>机器人看到一个与其设想不符的单元格。</translation>
    </message>
    <message>
        <source>The robot sees %1 cells that are not as it believed.</source>
        <translation>机器人看到 %1 个与其设想不符的单元格。</translation>
    </message>
    <message>
        <source>The robot stands at %1.</source>
        <translation>机器人位于 %1。</translation>
    </message>
    <message>
        <source>Time step %1: the robot waits at %2.</source>
        <translation>时间步 %1：机器人在 %2 等待。</translation>
    </message>
    <message>
        <source>Time step %1: the robot moves to %2.</source>
        <translation>时间步 %1：机器人移动到 %2。</translation>
    </message>
    <message>
        <source>The robot asks for its first plan, from %1.</source>
        <translation>机器人请求从 %1 出发的首次规划。</translation>
    </message>
    <message>
        <source>Replan %1: the algorithm searches from scratch, from %2.</source>
        <translation>重规划 %1：算法从 %2 出发从头搜索。</translation>
    </message>
    <message>
        <source>Replan %1: the robot asks for a new plan, from %2.</source>
        <translation>重规划 %1：机器人请求从 %2 出发的新规划。</translation>
    </message>
    <message>
        <source>The answer is not a legal path on the map that the robot believes in.</source>
        <translation>在机器人设想的地图上，该答案不是合法路径。</translation>
    </message>
    <message>
        <source>The algorithm finds no path on the map that the robot believes in.</source>
        <translation>算法在机器人设想的地图上找不到路径。</translation>
    </message>
    <message>
        <source>The robot gets a plan that costs %1, on the map that it believes in.</source>
        <translation>机器人得到一个规划，在其设想的地图上代价为 %1。</translation>
    </message>
    <message>
        <source>%1 gets rhs = %2.</source>
        <translation>%1 得到 rhs = %2。</translation>
    </message>
    <message>
        <source>%1 gets rhs = %2, by way of %3.</source>
        <translation>%1 经由 %3 得到 rhs = %2。</translation>
    </message>
    <message>
        <source>That equals its g, so it is consistent.</source>
        <translation>这与其 g 相等，因此是一致的。</translation>
    </message>
    <message>
        <source>Its g is %1, so it is inconsistent, and waits.</source>
        <translation>其 g 为 %1，因此不一致，进入等待。</translation>
    </message>
    <message>
        <source>The robot is back at %1 with nothing learnt, so it is stopped.</source>
        <translation>机器人回到 %1 且未学到任何东西，因此被停止。</translation>
    </message>
    <message>
        <source>%1 is expanded, with the key [%2]. Its g of %3 is above its rhs of %4, and becomes %5.</source>
        <translation>扩展 %1，键为 [%2]。其 g（%3）高于 rhs（%4），变为 %5。</translation>
    </message>
    <message>
        <source>%1 is expanded, with the key [%2]. Its g of %3 is below its rhs of %4, and becomes %5.</source>
        <translation>扩展 %1，键为 [%2]。其 g（%3）低于 rhs（%4），变为 %5。</translation>
    </message>
    <message>
        <source>It has reached the goal, and its walk has cost %1.</source>
        <translation>它已到达目标，行走代价为 %1。</translation>
    </message>
    <message>
        <source>The walk ends short of the goal: %1.</source>
        <translation>行走在到达目标前结束：%1。</translation>
    </message>
    <message>
        <source>a path that is not legal</source>
        <translation>不合法的路径</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>无路径</translation>
    </message>
    <message>
        <source>a plan that costs %1</source>
        <translation>代价为 %1 的规划</translation>
    </message>
    <message>
        <source>a row of %1 cells</source>
        <translation>一行 %1 个单元格</translation>
    </message>
    <message>
        <source>from scratch</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>robot at %1</source>
        <translation>机器人位于 %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>With a sensor</source>
        <translation>带传感器</translation>
    </message>
    <message>
        <source>Knows the map</source>
        <translation>已知地图</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>A robot walks its plan, and asks for another when it finds the map changed. Pause its walk and draw, to schedule a change.</source>
        <translation>机器人按规划行走，发现地图变化时会请求新的规划。暂停行走并绘制，即可预定一次变化。</translation>
    </message>
    <message>
        <source>Change Robot</source>
        <translation>更改机器人</translation>
    </message>
    <message>
        <source>Change Sensor</source>
        <translation>更改传感器</translation>
    </message>
    <message>
        <source>Forward: %1</source>
        <translation>正向：%1</translation>
    </message>
    <message>
        <source>Backward: %1</source>
        <translation>反向：%1</translation>
    </message>
    <message>
        <source>Out of date: on the believed map, rhs is %1.</source>
        <translation>已过时：在所相信的地图上，rhs 为 %1。</translation>
    </message>
    <message>
        <source>Many &amp;Agents…</source>
        <translation>多智能体(&amp;A)…</translation>
    </message>
    <message>
        <source>Scatter agents, or take them from a scenario</source>
        <translation>随机散布智能体，或从场景中读取</translation>
    </message>
    <message>
        <source>Set Agents</source>
        <translation>设置智能体</translation>
    </message>
    <message>
        <source>Remove All Agents</source>
        <translation>移除所有智能体</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划路径</translation>
    </message>
    <message>
        <source>Show the agents as they move</source>
        <translation>显示智能体的移动</translation>
    </message>
    <message>
        <source>Show how the plan was found</source>
        <translation>显示方案的搜索过程</translation>
    </message>
    <message>
        <source>F&amp;ollow the Agent</source>
        <translation>跟随智能体(&amp;O)</translation>
    </message>
    <message>
        <source>Keep the selected agent in the middle of the view</source>
        <translation>使所选智能体保持在视图中央</translation>
    </message>
    <message>
        <source>A &amp;Warehouse Full of Agents</source>
        <translation>满是智能体的仓库(&amp;W)</translation>
    </message>
    <message>
        <source>Press Space to play the plan. Click an agent to see its path and its waits.</source>
        <translation>按空格键播放方案。点击智能体可查看其路径和等待。</translation>
    </message>
    <message>
        <source>A Small Tree of Conflict-&amp;Based Search</source>
        <translation>基于冲突的搜索的一棵小树(&amp;B)</translation>
    </message>
    <message>
        <source>Click a node of the tree to see its paths, its constraints and its conflict. Plan, below the timeline, plays the answer.</source>
        <translation>点击树的节点可查看其路径、约束和冲突。时间轴下方的“方案”可播放结果。</translation>
    </message>
    <message>
        <source>Go to Time Step</source>
        <translation>转到时间步</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步</translation>
    </message>
    <message>
        <source>Pre&amp;vious Time Step</source>
        <translation>上一时间步(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Time Step</source>
        <translation>下一时间步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;First Time Step</source>
        <translation>第一个时间步(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last Time Step</source>
        <translation>最后一个时间步(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Go to Time Step…</source>
        <translation>转到时间步(&amp;G)…</translation>
    </message>
    <message>
        <source>Colour the cells by a value</source>
        <translation>按数值为单元格着色</translation>
    </message>
    <message>
        <source>Agents have 4 moves, and take the place of the start and the goal. A scenario gives its first rows, and its map. The Agent tool then adds and moves them.</source>
        <translation>智能体有 4 种移动，并取代起点和目标。场景提供其前几行及其地图。之后可用“智能体”工具添加和移动它们。</translation>
    </message>
    <message>
        <source>Many Agents</source>
        <translation>多智能体</translation>
    </message>
    <message>
        <source>Starts and goals</source>
        <translation>起点和目标</translation>
    </message>
    <message>
        <source>Scattered over this map</source>
        <translation>散布在此地图上</translation>
    </message>
    <message>
        <source>From a scenario…</source>
        <translation>来自场景…</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>They count as failed, for that algorithm and scenario</source>
        <translation>对该算法和场景，它们计为失败</translation>
    </message>
    <message>
        <source>A list, with ranges as FROM..TO..STEP</source>
        <translation>列表，范围写作 起点..终点..步长</translation>
    </message>
    <message>
        <source>Agents, from a scenario&apos;s first rows or scattered for a random query: %1</source>
        <translation>智能体（取自场景的前几行，或为随机查询散布）：%1</translation>
    </message>
    <message>
        <source>Numbers of agents</source>
        <translation>智能体数量</translation>
    </message>
    <message>
        <source>After a failure, do not try more agents</source>
        <translation>失败后不再尝试更多智能体</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延误</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Errands</source>
        <translation>差事</translation>
    </message>
    <message>
        <source>Agent %1 is at %2.</source>
        <translation>智能体 %1 位于 %2。</translation>
    </message>
    <message>
        <source>Agent %1 has been at %2 since time step %3.</source>
        <translation>智能体 %1 自时间步 %3 起位于 %2。</translation>
    </message>
    <message>
        <source>Agent %1 waits at %2 until time step %3.</source>
        <translation>智能体 %1 在 %2 等待至时间步 %3。</translation>
    </message>
    <message>
        <source>Task %1 sends it to %2.</source>
        <translation>任务 %1 派它前往 %2。</translation>
    </message>
    <message>
        <source>Order: %1</source>
        <translation>排序：%1</translation>
    </message>
    <message>
        <source>It goes from %1 to %2.</source>
        <translation>它从 %1 前往 %2。</translation>
    </message>
    <message>
        <source>Steps that it would need alone: %1.</source>
        <translation>独自行动所需步数：%1。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Each number of agents</source>
        <translation>每种智能体数量</translation>
    </message>
    <message>
        <source>Each map and number</source>
        <translation>每张地图和数量</translation>
    </message>
    <message>
        <source>By agents</source>
        <translation>按智能体数</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>No faults: every move is legal, and no two agents collide.</source>
        <translation>没有错误：每一步都合法，且智能体之间没有碰撞。</translation>
    </message>
    <message>
        <source>There is no plan to check.</source>
        <translation>没有可检查的方案。</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>情况</translation>
    </message>
    <message>
        <source>Makespan</source>
        <translation>完工时间</translation>
    </message>
    <message>
        <source>agents: %1</source>
        <translation>智能体：%1</translation>
    </message>
    <message>
        <source>A lifelong plan</source>
        <translation>持续运行的方案</translation>
    </message>
    <message>
        <source>time steps: %1</source>
        <translation>时间步：%1</translation>
    </message>
    <message>
        <source>%1, sum of costs %2</source>
        <translation>%1，代价总和 %2</translation>
    </message>
    <message>
        <source>makespan %1</source>
        <translation>完工时间 %1</translation>
    </message>
    <message>
        <source>errands done: %1</source>
        <translation>已完成差事：%1</translation>
    </message>
    <message>
        <source>lower bound %1</source>
        <translation>下界 %1</translation>
    </message>
    <message>
        <source>Time step %1 of %2</source>
        <translation>时间步 %1 / %2</translation>
    </message>
    <message>
        <source>Changes scheduled for time step %1: %2</source>
        <translation>时间步 %1 的预定变化：%2</translation>
    </message>
    <message>
        <source>Move Agent</source>
        <translation>移动智能体</translation>
    </message>
    <message>
        <source>Not placed: agent %1 starts here.</source>
        <translation>未放置：智能体 %1 从这里出发。</translation>
    </message>
    <message>
        <source>Not placed: this is the goal of agent %1.</source>
        <translation>未放置：这是智能体 %1 的目标。</translation>
    </message>
    <message>
        <source>Add Agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>Remove Agent</source>
        <translation>移除智能体</translation>
    </message>
    <message>
        <source>There is nothing here to remove. Right-click an agent&apos;s start or goal.</source>
        <translation>这里没有可移除的内容。请右键点击智能体的起点或目标。</translation>
    </message>
    <message>
        <source>Drag from a start to a goal to add an agent; drag either end to move it; right-click to remove it</source>
        <translation>从起点拖到目标可添加智能体；拖动任一端可移动；右键点击可移除</translation>
    </message>
    <message>
        <source>No wall goes on an agent&apos;s start or goal. Move that first.</source>
        <translation>不能在智能体的起点或目标上放墙。请先移开它。</translation>
    </message>
    <message>
        <source>Select No Agent</source>
        <translation>取消选择智能体</translation>
    </message>
    <message>
        <source>Its command, to which the map, the scenario and the number of agents are added:</source>
        <translation>其命令（其后会加上地图、场景和智能体数量）：</translation>
    </message>
    <message>
        <source>Look Only for Illegal Plans</source>
        <translation>只查找不合法的方案</translation>
    </message>
    <message>
        <source>Choose the plan&apos;s map, or its scenario, above.</source>
        <translation>请在上方选择方案的地图或场景。</translation>
    </message>
    <message>
        <source>Click an agent, here or on the map, to see its path and its waits.</source>
        <translation>在此处或地图上点击智能体，可查看其路径和等待。</translation>
    </message>
    <message>
        <source>Its delay is its cost beyond the steps that it would need alone.</source>
        <translation>延误是其代价超出独自行动所需步数的部分。</translation>
    </message>
    <message>
        <source>%1 (kept, another instance)</source>
        <translation>%1（已保留，另一实例）</translation>
    </message>
    <message>
        <source>The benchmark&apos;s rows have not been exported.</source>
        <translation>基准测试的行尚未导出。</translation>
    </message>
    <message>
        <source>The next benchmark takes their place.</source>
        <translation>下一个基准测试将取代它们。</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The random queries are on the open map.
To use others, add them here.</source>
        <translation>随机查询在当前打开的地图上进行。
如需使用其他地图，请在此添加。</translation>
    </message>
    <message>
        <source>Looking for scenarios and maps…</source>
        <translation>正在查找场景和地图…</translation>
    </message>
    <message>
        <source>The list has no map, so the random queries are on the open one.</source>
        <translation>列表中没有地图，因此随机查询在当前打开的地图上进行。</translation>
    </message>
    <message>
        <source>Optimal: it finds the least sum of costs.</source>
        <translation>最优：它能找到最小的代价总和。</translation>
    </message>
    <message>
        <source>For many agents</source>
        <translation>用于多智能体</translation>
    </message>
    <message>
        <source>Ask the queries on %1</source>
        <translation>在 %1 上执行查询</translation>
    </message>
    <message>
        <source>Add the open map&apos;s file to the list, so that it can be named.</source>
        <translation>请将当前地图的文件加入列表，以便指明它。</translation>
    </message>
    <message>
        <source>Scenarios: %1 · Maps: %2</source>
        <translation>场景：%1 · 地图：%2</translation>
    </message>
    <message>
        <source>To use other maps, add them here.</source>
        <translation>如需使用其他地图，请在此添加。</translation>
    </message>
</context>
<context>
    <name>pathscope::AlgorithmLibrary</name>
    <message>
        <source>The algorithm %1 is not loaded.</source>
        <translation>算法 %1 未加载。</translation>
    </message>
    <message>
        <source>Waiting for it to be built</source>
        <translation>等待构建</translation>
    </message>
</context>
<context>
    <name>pathscope::Benchmark</name>
    <message>
        <source>Running the benchmark</source>
        <translation>正在运行基准测试</translation>
    </message>
    <message>
        <source>Opening results</source>
        <translation>正在打开结果</translation>
    </message>
    <message>
        <source>These results have no .json file beside them to say where their scenarios are.</source>
        <translation>这些结果旁没有说明场景位置的 .json 文件。</translation>
    </message>
    <message>
        <source>Opening the query</source>
        <translation>正在打开查询</translation>
    </message>
    <message>
        <source>%1 has changed since this row was run.</source>
        <translation>%1 在此行运行后已更改。</translation>
    </message>
</context>
<context>
    <name>pathscope::Canvas</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Alt and the arrow keys choose a cell, and Enter uses the tool on it.</source>
        <translation>Alt 加方向键选择单元格，Enter 对其使用工具。</translation>
    </message>
</context>
<context>
    <name>pathscope::CodeView</name>
    <message>
        <source>Click to stop playback at the events of a line</source>
        <translation>单击可在该行的事件处停止播放</translation>
    </message>
</context>
<context>
    <name>pathscope::Docks</name>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
</context>
<context>
    <name>pathscope::Document</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
</context>
<context>
    <name>pathscope::Drawer</name>
    <message>
        <source>Panels &amp;Below the Map</source>
        <translation>地图下方的面板(&amp;B)</translation>
    </message>
    <message>
        <source>Fold or unfold the panels below the map</source>
        <translation>折叠或展开地图下方的面板</translation>
    </message>
</context>
<context>
    <name>pathscope::EntrantEditor</name>
    <message>
        <source>Drag to reorder. Speed-ups are against the first that is ticked.</source>
        <translation>拖动可调整顺序。加速比以第一个勾选的算法为基准。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>List this algorithm once more, for other settings</source>
        <translation>再列出一次此算法，以使用其他设置</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Its name in tables and plots</source>
        <translation>它在表格和图表中的名称</translation>
    </message>
    <message>
        <source>%1, or several: %2</source>
        <translation>%1，或多个：%2</translation>
    </message>
</context>
<context>
    <name>pathscope::ExportFlow</name>
    <message>
        <source>The search is still running. Wait for it, or stop it, and then export.</source>
        <translation>搜索仍在运行。请等待或停止后再导出。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>The video is saved, but cannot be played here: Qt Multimedia has no back end.</source>
        <translation>视频已保存，但无法在此播放：Qt Multimedia 没有后端。</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Export Data</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>Copying the picture</source>
        <translation>正在复制图片</translation>
    </message>
    <message>
        <source>A command needs these runs in a file. Save them as a project?</source>
        <translation>命令需要从文件读取这些运行。保存为项目吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Only part of the run was read. Open its file again, and then export.</source>
        <translation>此运行只读取了一部分。请重新打开其文件后再导出。</translation>
    </message>
    <message>
        <source>%1. Open the trace again, with its map.</source>
        <translation>%1。请连同地图重新打开该轨迹。</translation>
    </message>
</context>
<context>
    <name>pathscope::ExportForm</name>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Cropped to the content</source>
        <translation>裁剪到内容</translation>
    </message>
    <message>
        <source>The last; several make a strip</source>
        <translation>最后一次；多个则排成一行</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>最后一次</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>编号的 PNG 帧</translation>
    </message>
    <message>
        <source>PNG figure</source>
        <translation>PNG 插图</translation>
    </message>
    <message>
        <source>SVG figure</source>
        <translation>SVG 插图</translation>
    </message>
    <message>
        <source>PDF figure</source>
        <translation>PDF 插图</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Pixels wide</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Pixels high</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Printed width</source>
        <translation>打印宽度</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Small file</source>
        <translation>小文件</translation>
    </message>
    <message>
        <source>Pacing</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>A frame per iteration</source>
        <translation>每次迭代一帧</translation>
    </message>
    <message>
        <source>Every Nth iteration</source>
        <translation>每 N 次迭代</translation>
    </message>
    <message>
        <source>Fixed length</source>
        <translation>固定时长</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Hold the end</source>
        <translation>结尾停留</translation>
    </message>
    <message>
        <source>Start slowly and speed up</source>
        <translation>先慢后快</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>From iteration</source>
        <translation>起始迭代</translation>
    </message>
    <message>
        <source>To iteration</source>
        <translation>结束迭代</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>整张地图</translation>
    </message>
    <message>
        <source>The current view</source>
        <translation>当前视图</translation>
    </message>
    <message>
        <source>A camera that follows</source>
        <translation>跟随镜头</translation>
    </message>
    <message>
        <source>Align runs by progress</source>
        <translation>按进度对齐各运行</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>No plot</source>
        <translation>无图表</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Progress bar</source>
        <translation>进度条</translation>
    </message>
    <message>
        <source>Cell labels</source>
        <translation>单元格标签</translation>
    </message>
    <message>
        <source>Parent arrows</source>
        <translation>父节点箭头</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Fold all but the current branch</source>
        <translation>折叠当前分支以外的全部节点</translation>
    </message>
    <message>
        <source>Pause at bookmarks</source>
        <translation>在书签处暂停</translation>
    </message>
    <message>
        <source>Difference of two runs</source>
        <translation>两次运行的差异</translation>
    </message>
    <message>
        <source>Named bookmarks as captions</source>
        <translation>将已命名的书签用作字幕</translation>
    </message>
    <message>
        <source>Path so far</source>
        <translation>当前路径</translation>
    </message>
    <message>
        <source>Rulers</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>Time steps</source>
        <translation>时间步</translation>
    </message>
    <message>
        <source>From time step</source>
        <translation>起始时间步</translation>
    </message>
    <message>
        <source>To time step</source>
        <translation>结束时间步</translation>
    </message>
    <message>
        <source>Automatic, at a chosen rate</source>
        <translation>自动，按所选帧率</translation>
    </message>
    <message>
        <source>Every Nth time step</source>
        <translation>每 N 个时间步</translation>
    </message>
    <message>
        <source>The selected agent</source>
        <translation>所选智能体</translation>
    </message>
</context>
<context>
    <name>pathscope::ImportForm</name>
    <message>
        <source>As in the file</source>
        <translation>与文件一致</translation>
    </message>
    <message>
        <source>Read it as</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>What it looks like</source>
        <translation>按外观判断</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Find the lattice</source>
        <translation>识别网格</translation>
    </message>
    <message>
        <source>Squares of pixels</source>
        <translation>像素方块</translation>
    </message>
    <message>
        <source>Pixels per cell</source>
        <translation>每格像素数</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>Multiply heights by</source>
        <translation>高度乘以</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Robot&apos;s radius</source>
        <translation>机器人半径</translation>
    </message>
    <message>
        <source>Unknown cells</source>
        <translation>未知单元格</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>不可通行</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>可通行</translation>
    </message>
    <message>
        <source>Recorded on</source>
        <translation>记录所用地图</translation>
    </message>
    <message>
        <source>An empty grid</source>
        <translation>空白网格</translation>
    </message>
    <message>
        <source>The open map</source>
        <translation>当前打开的地图</translation>
    </message>
    <message>
        <source>Another map…</source>
        <translation>其他地图…</translation>
    </message>
    <message>
        <source>Plain polygons</source>
        <translation>普通多边形</translation>
    </message>
    <message>
        <source>No-go areas</source>
        <translation>禁行区</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>最大的</translation>
    </message>
    <message>
        <source>The map that it names</source>
        <translation>其指明的地图</translation>
    </message>
    <message>
        <source>Starts and goals</source>
        <translation>起点和目标</translation>
    </message>
    <message>
        <source>As in the plan</source>
        <translation>与方案中相同</translation>
    </message>
    <message>
        <source>From a scenario…</source>
        <translation>来自场景…</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>pathscope::JobFailures</name>
    <message>
        <source>Part of the window could not be brought up to date: %1</source>
        <translation>窗口的一部分无法更新：%1</translation>
    </message>
</context>
<context>
    <name>pathscope::Loader</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
</context>
<context>
    <name>pathscope::MainWindow</name>
    <message>
        <source>Main</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>This is not finished yet: %1</source>
        <translation>此任务尚未完成：%1</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>The benchmark&apos;s rows have not been exported.</source>
        <translation>基准测试的行尚未导出。</translation>
    </message>
</context>
<context>
    <name>pathscope::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>pathscope::OpenFlow</name>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 在磁盘上已被更改。</translation>
    </message>
    <message>
        <source>Open It Again</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Add Features</source>
        <translation>添加要素</translation>
    </message>
    <message>
        <source>Load %1 as a plugin?</source>
        <translation>将 %1 作为插件加载？</translation>
    </message>
    <message>
        <source>This runs its code, so load only what you trust.</source>
        <translation>这会运行其代码，请只加载你信任的文件。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>One map is open at a time, so these were left: %1</source>
        <translation>一次只能打开一张地图，已略过：%1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>this file holds no run</source>
        <translation>此文件不含运行记录</translation>
    </message>
    <message>
        <source>Pathscope ended with unsaved edits. Get them back?</source>
        <translation>Pathscope 结束时有未保存的编辑。要恢复吗？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>There is more unsaved work. It is offered next, or when Pathscope next starts.</source>
        <translation>还有其他未保存的工作，将在稍后或下次启动时提供。</translation>
    </message>
    <message>
        <source>These runs had not been copied yet, so save under a new name, and add them from %1: %2</source>
        <translation>以下运行尚未备份，请另存为新名称，并从 %1 添加：%2</translation>
    </message>
</context>
<context>
    <name>pathscope::Playback</name>
    <message>
        <source>Change Breakpoints</source>
        <translation>更改断点</translation>
    </message>
</context>
<context>
    <name>pathscope::Plot</name>
    <message>
        <source>Export Plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Export the plot as PDF, SVG, PNG or CSV</source>
        <translation>将图表导出为 PDF、SVG、PNG 或 CSV</translation>
    </message>
</context>
<context>
    <name>pathscope::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>未保存的工作在崩溃时将会丢失：%1</translation>
    </message>
</context>
<context>
    <name>pathscope::RunList</name>
    <message>
        <source>Show Run</source>
        <translation>显示运行</translation>
    </message>
    <message>
        <source>Hide Run</source>
        <translation>隐藏运行</translation>
    </message>
    <message>
        <source>Add Run</source>
        <translation>添加运行</translation>
    </message>
    <message>
        <source>Remove Run</source>
        <translation>移除运行</translation>
    </message>
    <message>
        <source>Keep Run</source>
        <translation>保留运行</translation>
    </message>
    <message>
        <source>Change Parameter</source>
        <translation>更改参数</translation>
    </message>
    <message>
        <source>Change Algorithm</source>
        <translation>更改算法</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>重命名运行</translation>
    </message>
</context>
<context>
    <name>pathscope::SaveFlow</name>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 在磁盘上已被更改。</translation>
    </message>
    <message>
        <source>Another window or program wrote it. Replacing it loses those changes.</source>
        <translation>另一个窗口或程序写入了它。替换将丢失那些更改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>the runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Nothing was saved: %1 is not the name of a project. Export Data writes other formats.</source>
        <translation>未保存任何内容：%1 不是项目的名称。其他格式请使用“导出数据”。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>This format cannot hold everything.</source>
        <translation>此格式无法保存全部内容。</translation>
    </message>
    <message>
        <source>It would lose %1. A project keeps it all.</source>
        <translation>将丢失：%1。项目文件可保留全部内容。</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>pathscope::Saver</name>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
</context>
<context>
    <name>pathscope::ScenarioList</name>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Scenarios and maps (*.scen *.map *.maze)</source>
        <translation>场景和地图 (*.scen *.map *.maze)</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Scenarios or maps</source>
        <translation>场景或地图</translation>
    </message>
</context>
<context>
    <name>pathscope::Scheduler</name>
    <message>
        <source>Stopped after %1 s: there may be no plan. Press Run to search without a limit.</source>
        <translation>已在 %1 秒后停止：可能不存在方案。按“运行”可不限时搜索。</translation>
    </message>
</context>
<context>
    <name>pathscope::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Iteration %1. The curve is the size of the frontier.</source>
        <translation>迭代 %1。曲线表示边界的大小。</translation>
    </message>
    <message>
        <source>Time step %1</source>
        <translation>时间步 %1</translation>
    </message>
</context>
<context>
    <name>pathscope::StatusBar</name>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 个单元格</translation>
    </message>
    <message>
        <source>%1 E, %2 N</source>
        <translation>东 %1，北 %2</translation>
    </message>
    <message>
        <source>height %1 m</source>
        <translation>高度 %1 m</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1, %2 s left</source>
        <translation>%1，剩余 %2 秒</translation>
    </message>
    <message>
        <source>%1° S</source>
        <translation>南纬 %1°</translation>
    </message>
    <message>
        <source>%1° N</source>
        <translation>北纬 %1°</translation>
    </message>
    <message>
        <source>%1° W</source>
        <translation>西经 %1°</translation>
    </message>
    <message>
        <source>%1° E</source>
        <translation>东经 %1°</translation>
    </message>
</context>
<context>
    <name>pathscope::Timeline</name>
    <message>
        <source>Speed, in iterations a second</source>
        <translation>速度（每秒迭代数）</translation>
    </message>
    <message>
        <source>%1 / s</source>
        <translation>%1 / 秒</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>迭代 %1 / %2</translation>
    </message>
    <message>
        <source>The active run stands between two events of this iteration. Other runs show all of it.</source>
        <translation>当前运行停在本次迭代的两个事件之间，其他运行显示整次迭代。</translation>
    </message>
    <message>
        <source>Within iteration %1 of %2</source>
        <translation>迭代 %1 之中 / %2</translation>
    </message>
    <message>
        <source>Speed, in moves a second</source>
        <translation>速度（每秒移动步数）</translation>
    </message>
    <message>
        <source>Speed, in time steps a second</source>
        <translation>速度（时间步/秒）</translation>
    </message>
    <message>
        <source>Time step %1 of %2</source>
        <translation>时间步 %1 / %2</translation>
    </message>
</context>
<context>
    <name>pathscope::ToolBox</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>工具选项</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>增大画笔</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>减小画笔</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
</context>
<context>
    <name>pathscope::Track</name>
    <message>
        <source>Only part of its file was read. Saving reads the rest first.</source>
        <translation>其文件只读取了一部分。保存时会先读取其余部分。</translation>
    </message>
    <message>
        <source>This run is kept as it was saved: %1.</source>
        <translation>此运行保持保存时的状态：%1。</translation>
    </message>
    <message>
        <source>Another build of the algorithm recorded this. Press Run to search again.</source>
        <translation>这是由该算法的另一个构建记录的。按“运行”重新搜索。</translation>
    </message>
    <message>
        <source>%1 (kept)</source>
        <translation>%1（已保留）</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>正在加载</translation>
    </message>
    <message>
        <source>Partly read</source>
        <translation>部分已读取</translation>
    </message>
    <message>
        <source>Not searched yet</source>
        <translation>尚未搜索</translation>
    </message>
    <message>
        <source>Cannot search</source>
        <translation>无法搜索</translation>
    </message>
    <message>
        <source>%1, by another build</source>
        <translation>%1（另一个构建）</translation>
    </message>
    <message>
        <source>Plan with faults</source>
        <translation>有错误的方案</translation>
    </message>
    <message>
        <source>No plan</source>
        <translation>无方案</translation>
    </message>
</context>
<context>
    <name>pathscope::TreeView</name>
    <message>
        <source>Search Tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Alt and the arrow keys choose a node, and Enter folds or unfolds it.</source>
        <translation>按 Alt 和方向键选择节点，按 Enter 折叠或展开它。</translation>
    </message>
    <message>
        <source>The search has no nodes at this iteration.</source>
        <translation>搜索在此次迭代中没有节点。</translation>
    </message>
</context>
<context>
    <name>pathscope::WalkBar</name>
    <message>
        <source>Walls and weights that you draw or erase during a walk are scheduled for that time step. At its start and at its end, you edit the initial map.</source>
        <translation>行走途中绘制或擦除的墙和权重会预定在该时间步生效。在起点和终点时，编辑的是初始地图。</translation>
    </message>
    <message>
        <source>Time step %1 of %2</source>
        <translation>时间步 %1 / %2</translation>
    </message>
    <message>
        <source>Replan %1 of %2</source>
        <translation>重规划 %1 / %2</translation>
    </message>
    <message>
        <source>Edits are scheduled for time step %1</source>
        <translation>编辑将在时间步 %1 生效</translation>
    </message>
    <message>
        <source>Edits change the initial map</source>
        <translation>编辑将改变初始地图</translation>
    </message>
</context>
</TS>
