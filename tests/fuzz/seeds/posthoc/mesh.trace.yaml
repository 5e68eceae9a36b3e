version: 1.4.0
events:
  - {type: source, id: 1, cx: 0, cy: 0, x1: 0, y1: 0, x2: 0, y2: 0}
  - {type: destination, id: 2, cx: 12, cy: 9, x1: 12, y1: 9, x2: 12, y2: 9}
  - {type: expanding, id: 1, g: 0, f: 0, cx: 0, cy: 0, x1: 0, y1: 0, x2: 0, y2: 0}
  - {type: generating, id: 3, pId: 1, g: 0, f: 15, cx: 0, cy: 0, x1: 4, y1: 1, x2: 4, y2: 3.5}
  - {type: expanding, id: 3, pId: 1, g: 0, f: 15, cx: 0, cy: 0, x1: 4, y1: 1, x2: 4, y2: 3.5}
  - {type: generating, id: 4, pId: 3, g: 5, f: 15, cx: 4, cy: 3, x1: 8, y1: 3, x2: 8, y2: 9}
  - {type: expanding, id: 4, pId: 3, g: 5, f: 15, cx: 4, cy: 3, x1: 8, y1: 3, x2: 8, y2: 9}
  - {type: end, id: 2, pId: 4, g: 0, f: 0, cx: 12, cy: 9, x1: 12, y1: 9, x2: 12, y2: 9}
