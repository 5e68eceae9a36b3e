version: 1.4.0
events:
  - {type: source, id: [1, 0]}
  - {type: expanding, id: [1, 0], g: 4, board: [[1, 0], {free: yes}], done: false}
  - {type: generating, id: "007", pId: [1, 0], g: 6, note: "true", hash: 18446744073709551557}
  - {type: thinking, id: "007", note: "é\u2028: #", 11: 2.5, gone: null}
  - {type: end, id: "007", g: 6, done: true}
