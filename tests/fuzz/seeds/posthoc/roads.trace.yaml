version: 1.4.0
events:
  - {type: source, id: f-a, x: -73533430, y: 41103106.125}
  - {type: destination, id: b-c, x: -73589170, y: 41118596}
  - {type: expanding, id: f-a, x: -73533430, y: 41103106.125, g: 0, f: 0.5}
  - {type: generating, id: f-b, pId: f-a, x: -73550000.1, y: 41100000, g: 0.25, f: 0.5, street: Elm}
  - {type: expanding, id: b-c, x: -73589170, y: 41118596, g: 0, f: 0.5}
  - {type: generating, id: b-b, pId: b-c, x: -73550000.1, y: 41100000, g: 0.5, f: 0.75}
  - {type: Expand, id: f-b, pId: f-a, x: -73550000.1, y: 41100000, g: 0.25, f: 0.5, street: Elm}
  - {type: relax, id: f-c, pId: f-b, x: -73589170, y: 41118596, g: 0.75, h: 0, f: 1.5}
  - {type: end, id: f-c, x: -73589170, y: 41118596, g: 0}
