// The exact chances of a hand, in whole numbers.

/**
 * @param {number} count
 * @param {number} taken
 */
function ways(count, taken) {
  if (taken < 0 || taken > count) return 0n;
  let result = 1n;
  for (let step = 1; step <= taken; step += 1)
    result = (result * BigInt(count - taken + step)) / BigInt(step);
  return result;
}

/**
 * Of all the hands, how many have exactly and at least each number of wanted cards, from none up.
 * @param {number} deck
 * @param {number} wanted
 * @param {number} hand
 */
export function handsWith(deck, wanted, hand) {
  const all = ways(deck, hand);
  let atLeast = all;
  const counts = Array.from({ length: Math.min(wanted, hand) + 1 }, (_, number) => {
    const exactly = ways(wanted, number) * ways(deck - wanted, hand - number);
    const count = { exactly, atLeast };
    atLeast -= exactly;
    return count;
  });
  return { all, counts };
}

/**
 * Only what is certain or impossible reads as 100% or 0%.
 * @param {bigint} part
 * @param {bigint} whole
 */
export function asPercent(part, whole) {
  if (part === 0n || part === whole) return part === 0n ? "0%" : "100%";
  const hundredths = Number((part * 20000n + whole) / (2n * whole));
  if (hundredths === 0 || hundredths === 10000) return hundredths === 0 ? "< 0.01%" : "> 99.99%";
  return `${(hundredths / 100).toFixed(2)}%`;
}

/**
 * In its lowest terms, or empty if those are too long to read.
 * @param {bigint} part
 * @param {bigint} whole
 */
export function asFraction(part, whole) {
  let [divisor, rest] = [whole, part];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  const [above, below] = [part / divisor, whole / divisor];
  return below < 10n ** 12n ? `${above.toLocaleString("en")} in ${below.toLocaleString("en")}` : "";
}
