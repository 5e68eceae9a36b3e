version: 1.4.0
pathscopeTraits: 3584
pathscopeProblem: {"width":4,"height":3,"diagonals":false,"cutsCorners":false,"hasWeights":false,"fingerprint":"xxh3-071a98f5068ed867"}
pathscopeMeasures: {"prepare_edges":1.0,"edges":7.0}
views:
  main:
    - {"$":"circle","$if":"${{ $?.x !== undefined && !/^(node|field|key|link|note|paint|draw)/.test($.type) && $.id >= 30 }}","fill":"${{ color[$.type] }}","radius":0.25,"x":"${{ $.x }}","y":"${{ $.y }}"}
    - {"$":"path","$if":"${{ $?.x !== undefined && !/^(node|field|key|link|note|paint|draw)/.test($.type) && $.id >= 30 && parent?.x !== undefined }}","fill":"${{ color[$.type] }}","line-width":0.125,"points":[{"x":"${{ parent.x }}","y":"${{ parent.y }}"},{"x":"${{ $.x }}","y":"${{ $.y }}"}]}
    - {"$":"rect","$if":"${{ $?.x !== undefined && !/^(node|field|key|link|note|paint|draw)/.test($.type) && $.id < 30 }}","fill":"${{ color[$.type] }}","width":1,"height":1,"x":"${{ $.x }}","y":"${{ $.y }}"}
    - {"$":"path","$if":"${{ ['line', 'arrow'].includes($.pathscope?.shape) }}","fill":"${{ color.grey }}","line-width":0.1,"clear":"${{ $.pathscope?.flags > 1 }}","points":"${{ ((p) => p)($.pathscope?.points ?? []).map(([x, y]) => ({x: x + 0.5, y: y + 0.5})) }}"}
    - {"$":"path","$if":"${{ ['polygon'].includes($.pathscope?.shape) }}","fill":"${{ color.grey }}","line-width":0.1,"clear":"${{ $.pathscope?.flags > 1 }}","points":"${{ ((p) => [...p, ...p.slice(0, 1)])($.pathscope?.points ?? []).map(([x, y]) => ({x: x + 0.5, y: y + 0.5})) }}"}
    - {"$":"path","$if":"${{ ['rectangle'].includes($.pathscope?.shape) }}","fill":"${{ color.grey }}","line-width":0.1,"clear":"${{ $.pathscope?.flags > 1 }}","points":"${{ ((p) => p.length < 2 ? [] : [p[0], [p[1][0], p[0][1]], p[1], [p[0][0], p[1][1]], p[0]])($.pathscope?.points ?? []).map(([x, y]) => ({x: x + 0.5, y: y + 0.5})) }}"}
    - {"$":"path","$if":"${{ ['circle'].includes($.pathscope?.shape) }}","fill":"${{ color.grey }}","line-width":0.1,"clear":"${{ $.pathscope?.flags > 1 }}","points":"${{ ((p) => p.length < 2 ? [] : [...Array(49).keys()].map((i) => [Math.cos, Math.sin].map((turn, axis) => p[0][axis] + turn(i * Math.PI / 24) * Math.hypot(p[1][0] - p[0][0], p[1][1] - p[0][1]))))($.pathscope?.points ?? []).map(([x, y]) => ({x: x + 0.5, y: y + 0.5})) }}"}
pivot: {"x":"${{ $.x }}","y":"${{ $.y }}","scale":1.0}
events:
  - type: source
    id: 7
    x: 0
    y: 0
  - type: destination
    id: 22
    x: 3
    y: 2
  - type: link
    id: 30
    x: 1
    y: 0
    pathscope: {"from":7,"cost":1.0,"node":{"label":"the east gate"}}
  - type: paint
    id: 8
    x: 1
    y: 0
    pathscope: {"layer":"region","value":3.0}
  - type: draw
    pathscope: {"shape":"rectangle","layer":"walls","points":[[-0.5,-0.5],[1.5,0.5]],"flags":1}
  - type: prepared
    pathscope: {}
  - type: generating
    id: 7
    x: 0
    y: 0
    g: 0
    h: 4
    f: 4
  - type: key
    id: 7
    x: 0
    y: 0
    pathscope: {"key":[4.0,0.0],"tie":86016}
  - type: expanding
    id: 7
    x: 0
    y: 0
    g: 0
    h: 4
    f: 4
  - type: generating
    id: 30
    x: 1
    y: 0
    pId: 7
    g: 1
    h: 3
    f: 4
    "pathscope.g": 1e+300
    "colour": "dark \"red\": <b>"
  - type: generating
    id: 31
    x: 3
    y: 1.75
    pId: 30
    pathscope: {"node":{"label":"free","point":[2.5,1.25]}}
    g: 3
    h: 0
    f: 3
  - type: key
    id: 31
    x: 3
    y: 1.75
    pathscope: {"key":["inf","nan"],"tie":12496896}
  - type: remove
    id: 31
    x: 3
    y: 1.75
    pathscope: {}
  - type: generating-backward
    id: 32
    pathscope: {"node":{"label":"idea"}}
    g: 0
    h: 0
    f: 0
  - type: key-backward
    id: 32
    pathscope: {"key":[2.0,"nan"],"tie":4194304}
  - type: remove-backward
    id: 32
    pathscope: {}
  - type: expanding
    id: 30
    x: 1
    y: 0
    pId: 7
    g: 1
    h: 3
    f: 4
    "pathscope.g": 1e+300
    "colour": "dark \"red\": <b>"
  - type: draw
    pathscope: {"shape":"arrow","layer":"hints","points":[[1.0,0.0],[2.5,1.25]],"flags":2}
  - type: draw
    id: 30
    x: 1
    y: 0
    pathscope: {"shape":"circle","layer":"hints","points":[[2.5,1.25],[3.0,1.25]],"flags":4}
    "pathscope.g": 1e+300
    "colour": "dark \"red\": <b>"
  - type: draw
    pathscope: {"shape":"text","layer":"hints","points":[[1.0,1.0]],"flags":0,"text":"two  words"}
  - type: draw
    pathscope: {"shape":"polygon","layer":"hints","points":[[0.0,0.0],[1.0,0.0],[1.0,1.0]],"flags":0}
  - type: erase
    pathscope: {"number":0}
  - type: draw
    pathscope: {"shape":"line","layer":"walls","points":[[0.0,0.0],[0.1,0.7],[1.0,1.0]],"flags":0}
  - type: erase
    pathscope: {"number":5}
  - type: erase-layer
    pathscope: {"layer":"hints"}
  - type: note
    pathscope: {"text":"halfway"}
  - type: path-push
    id: 9
    x: 2
    y: 0
    pId: 30
    g: 2
    h: 0
    f: 2
  - type: path-pop
    id: 9
    x: 2
    y: 0
    pathscope: {"forgets":true}
  - type: solution
    id: 22
    x: 3
    y: 2
    pathscope: {"answer":{"cost":9.0,"seconds":3.794600000000002e-05,"expanded":3,"bound":2.5,"cells":[[0,0],[1,0],[1,0],[2,0],[3,0],[3,1],[3,2]]}}
    g: 9
  - type: path
    id: 7
    x: 0
    y: 0
  - type: path
    id: 10
    x: 3
    y: 0
    pId: 7
  - type: path
    id: 22
    x: 3
    y: 2
    pId: 10
  - type: end
    id: 22
    x: 3
    y: 2
    pId: 10
    pathscope: {"answer":{"cost":8.125,"seconds":0.0,"expanded":0,"bound":"nan","points":[[0.0,0.0],[3.0,0.1],[3.0,2.0]]}}
    g: 8.125
    h: 0
    f: 8.125
