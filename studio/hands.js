// Dealing sample hands.

import { box, byId, counted, isOutdated, make, setOptions, setText } from "./dom.js";
import { drawMakeUp, untickAll } from "./make_up.js";
import { partView } from "./parts.js";
import { redraw } from "./redraw.js";
import { live } from "./server.js";
import { change, settings } from "./settings.js";
import { Tile } from "./tile.js";

const chooser = byId("deck", HTMLSelectElement);
const handSize = byId("hand-size", HTMLInputElement);
const largestHand = 60;
/** @type {{key: string, rank: number}[]} Each copy, in the order of the shuffle. A save keeps that order. */
let pile = [];
/** @type {Map<string, number>} */
let ranks = new Map();
let drawnExtra = 0;
/** @type {Tile[]} */
const tiles = [];
/** @type {WeakMap<Entry[], Entry[][]>} */
const decksIn = new WeakMap();

/** Each deck of each part that has come. */
function allDecks() {
  return (live.state.kit?.parts ?? [])
    .filter((part) => part.has_cards)
    .flatMap((part) => {
      const view = partView(part.id);
      let decks = decksIn.get(view.entries);
      if (!decks) {
        const cards = view.entries.filter((entry) => entry.kind === "card");
        decks = [...new Set(cards.map((card) => card.piece))].map((piece) =>
          cards.filter((card) => card.piece === piece),
        );
        decksIn.set(view.entries, decks);
      }
      const isOneOfSeveral = decks.length > 1;
      return decks.map((cards, place) => {
        return {
          id: `${part.id} ${cards[0].piece}`,
          title: isOneOfSeveral ? `${part.title} ${place + 1}` : part.title,
          view,
          cards,
        };
      });
    });
}

/** @param {Entry[]} cards */
function shuffled(cards) {
  const copies = cards.flatMap(({ key, copies = 1 }) =>
    Array.from({ length: copies }, (_, copy) => {
      const rank = ranks.get(`${copy} ${key}`) ?? Math.random();
      ranks.set(`${copy} ${key}`, rank);
      return { key, rank };
    }),
  );
  return copies.sort((a, b) => a.rank - b.rank);
}

/**
 * The largest width at which so many cards are all in view, within reason, and the columns that make even rows.
 * @param {Entry} card
 * @param {number} count
 */
function widthToFit(card, count) {
  const [margin, besideCard, belowCard] = [60, 24, 48];
  const { offsetWidth, offsetHeight } = box("hand");
  const widths = Array.from({ length: count }, (_, place) => {
    const columns = place + 1;
    const height = (offsetHeight - margin) / Math.ceil(count / columns) - belowCard;
    return Math.min((offsetWidth - margin) / columns - besideCard, (height * card.width) / card.height);
  });
  const width = Math.floor(Math.min(Math.max(...widths, 110), 280));
  const rows = Math.ceil(count / Math.max(1, Math.floor((offsetWidth - margin) / (width + besideCard))));
  return { width, columns: Math.ceil(count / rows) };
}

let chosenDeck = "";

export function drawHands() {
  const decks = allDecks();
  const wanted = chosenDeck || `${settings.selectedPart} ${settings.selectedKey.split("/")[0]}`;
  const deck = decks.find(({ id }) => id === wanted) ?? decks[0];
  if (!deck) return;
  setOptions(
    chooser,
    decks.map(({ id, title }) => [id, title]),
    deck.id,
  );
  if (isOutdated(box("hand"), deck.cards, ranks)) pile = shuffled(deck.cards);
  const size = Math.min(Math.max(Math.floor(handSize.valueAsNumber) || 1, 1), largestHand, pile.length);
  const isSelected = drawMakeUp(deck.cards, size);
  const hand = pile.slice(0, Math.min(size + drawnExtra, largestHand));
  byId("draw", HTMLButtonElement).disabled = hand.length === Math.min(pile.length, largestHand);
  setText(box("pile"), `${counted(pile.length - hand.length, "card")} left`);

  while (tiles.length > hand.length) tiles.pop()?.element.remove();
  while (tiles.length < hand.length) {
    const tile = new Tile(make("button"));
    tiles.push(tile);
    box("hand").append(tile.element);
  }
  const { width, columns } = widthToFit(deck.cards[0], hand.length);
  box("hand").style.gridTemplateColumns = `repeat(${columns}, max-content)`;
  hand.forEach(({ key }, place) => {
    const card = deck.view.entry(key);
    tiles[place].draw([deck.view], { ...card, copies: 1 }, width);
    tiles[place].element.ariaPressed = `${isSelected(card)}`;
    tiles[place].element.onclick = () => {
      untickAll();
      change({ selectedPart: deck.view.part, selectedKey: key });
    };
  });
}

function deal() {
  ranks = new Map();
  drawnExtra = 0;
  redraw();
}

box("deal").onclick = deal;
box("draw").onclick = () => {
  drawnExtra += 1;
  redraw();
};
handSize.oninput = () => {
  drawnExtra = 0;
  redraw();
};
chooser.onchange = () => {
  chosenDeck = chooser.value;
  untickAll();
  deal();
};
new ResizeObserver(redraw).observe(box("hand"));
