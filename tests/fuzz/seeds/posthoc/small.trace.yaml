version: 1.4.0
events:
  - {type: source, id: a, x: 0, y: 0}
  - {type: destination, id: b, x: 1, y: 1}
  - type: expanding
    id: a
    pId: null
    g: 0
  - {type: generating, id: b, pId: a, variables: {x: 1, y: 1}, g: 1.41421e-05, f: 2e-05}
  - {type: closing, id: a, g: 0}
  - {type: end, id: b}
