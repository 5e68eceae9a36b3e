foreach(source
        agents/cbs.cpp
        agents/lacam.cpp
        agents/prioritized.cpp
        alt/alt.cpp
        ara/ara.cpp
        astar/astar.cpp
        backtracking/backtracking.cpp
        bfs/bfs.cpp
        bidirectional/bidirectional-astar.cpp
        bidirectional/bidirectional-dijkstra.cpp
        dfs/dfs.cpp
        dijkstra/dijkstra.cpp
        greedy/greedy.cpp
        heading-astar/heading-astar.cpp
        hpa/hpa.cpp
        idastar/idastar.cpp
        jps/jps.cpp
        lifelong/dstar-lite.cpp
        lifelong/lpastar.cpp
        lrtastar/lrtastar.cpp
        progressive/progressive.cpp
        rrt-star/rrt-star.cpp
        subgoal/subgoal.cpp
        theta/theta.cpp)
    cmake_path(GET source STEM name)
    pathscope_add_plugin(${name} ${source})
    pathscope_ship_target(${name} ${PATHSCOPE_PRIVATE_DIR}/plugins)
    list(APPEND plugins ${name})
endforeach()

# Kept out of the algorithm list: File > Examples loads it.
pathscope_add_plugin(faulty-astar faulty-astar/faulty-astar.cpp)
pathscope_ship_target(faulty-astar ${PATHSCOPE_PRIVATE_DIR}/examples)

add_custom_target(plugins DEPENDS ${plugins} faulty-astar)
