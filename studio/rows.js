// Where each heading and tile of the grid goes.

/**
 * @typedef {{part: Part, entries: Entry[], heading: string}} Section
 * @typedef {{part: string, entry: Entry, row: Row, left: number, place: number}} Cell
 * @typedef {{top: number, height: number, width: number, cells: Cell[], section: Section}} Row
 *   A row with no cells is a heading. `width` is that of one picture.
 */

const gap = 14;
const padding = 6;
const captionHeight = 24;
const headingHeight = 40;
const pokerWidth = 63.5;

/**
 * Pages are shown larger than cards, and tokens smaller, though not to scale.
 * @param {Section[]} sections
 * @param {number} room
 * @param {number} cardWidth
 * @param {number} pictures In each tile.
 */
export function arrange(sections, room, cardWidth, pictures) {
  /** @type {Row[]} */
  const rows = [];
  /** @type {Cell[]} */
  const cells = [];
  let top = 0;
  for (const section of sections) {
    rows.push({ top, height: headingHeight, width: 0, cells: [], section });
    top += headingHeight;
    const first = section.entries[0];
    const wanted = cardWidth * Math.min(Math.max((first.width / pokerWidth) ** 0.4, 0.7), 2.2);
    const columns = Math.max(1, Math.round((room - gap) / (pictures * wanted + gap + 2 * padding)));
    const step = (room - gap) / columns;
    const width = Math.floor((step - gap - (pictures + 1) * padding) / pictures);
    for (let start = 0; start < section.entries.length; start += columns) {
      const entries = section.entries.slice(start, start + columns);
      const tallest = Math.max(...entries.map((entry) => (width * entry.height) / entry.width));
      /** @type {Row} */
      const row = {
        top,
        height: Math.ceil(tallest) + captionHeight + 2 * padding,
        width,
        cells: [],
        section,
      };
      entries.forEach((entry, column) => {
        row.cells.push({
          part: section.part.id,
          entry,
          row,
          left: gap + column * step,
          place: cells.length + column,
        });
      });
      cells.push(...row.cells);
      rows.push(row);
      top += row.height + gap / 2;
    }
  }
  return { rows, cells, height: top + gap };
}
