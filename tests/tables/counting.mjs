// The game of counting.c on boardgame.io, held in memory. Usage: node counting.mjs FOLDER PORT
import { createRequire } from "node:module";
import { join } from "node:path";
import { argv } from "node:process";

const require = createRequire(join(argv[2], "package.json"));
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const counting = {
  name: "counting",
  setup: () => ({ total: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    add: ({ G }, amount) => {
      if (amount !== 1 && amount !== 2) return INVALID_MOVE;
      G.total += amount;
      return undefined;
    },
  },
  endIf: ({ G }) => G.total >= 1000000,
};

// It would listen on every address if it were given only a port.
await Server({ games: [counting], origins: [false] }).run({ port: { host: "127.0.0.1", port: Number(argv[3]) } });
console.log("Ready");
