// boardgame.io's server on loopback, with its default store in memory and a toy game: draw one, play one, hands hidden.

const { Server } = require("boardgame.io/server");

const HAND = 7;

const toy = {
  name: "toy",
  setup({ ctx, random }) {
    const deck = random.Shuffle([...Array(60).keys()]);
    return { hands: ctx.playOrder.map(() => deck.splice(0, HAND)), top: deck.pop(), deck };
  },
  moves: {
    play({ G, playerID }, index) {
      G.deck.unshift(G.top);
      [G.top] = G.hands[playerID].splice(index, 1, G.deck.pop());
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G, playerID }) => ({ hand: G.hands[playerID], top: G.top, deck: G.deck.length }),
};

const listening = Server({ games: [toy], origins: [] }).app.listen(0, "127.0.0.1", () => {
  process.stdout.write(`${listening.address().port}\n`);
});
