/** Runs in the page. Gives a line for each clipped or overlapping text, small control and covered cell. */
export function layoutFaults({ sheetsMayScroll = false, withCells = true } = {}) {
  const SLACK = 1.5;
  const faults = new Set();
  const parentOf = node => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const ancestorsOf = node => (parentOf(node) ? [parentOf(node), ...ancestorsOf(parentOf(node))] : []);
  const nameOf = node =>
    (node.ariaLabel || node.textContent.trim() || node.outerHTML).replace(/\s+/g, ' ').slice(0, 40);
  const holds = (outer, inner, [start, end]) =>
    inner[start] >= outer[start] - SLACK && inner[end] <= outer[end] + SLACK;
  const [ACROSS, DOWN] = [
    ['left', 'right'],
    ['top', 'bottom'],
  ];

  const [texts, controls, cells] = [[], [], []];
  (function collect(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() && texts.push(node);
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const { display, visibility, clipPath } = getComputedStyle(node);
    if (display === 'none' || visibility === 'hidden' || clipPath === 'inset(50%)' || node.inert) return;
    if (node.role === 'gridcell') return withCells && cells.push(node);
    if (node.matches('button, a[href], input, select, textarea, summary') && !node.closest('.document'))
      controls.push(node);
    if (node.matches('svg, select, textarea')) return;
    const children = node.matches('details:not([open])')
      ? [node.firstElementChild]
      : (node.assignedNodes?.() ?? (node.shadowRoot ?? node).childNodes);
    for (const child of children) collect(child);
  })(document.querySelector('dialog[open]') ?? document.querySelector('flagstone-app'));

  for (const control of controls) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.add(`small control (${width}×${height}): ${nameOf(control)}`);
  }

  const rowOf = control => Math.round(control.getBoundingClientRect().top / 20);
  const tools = controls.filter(control => ancestorsOf(control).some(each => each.matches('[part=controls]')));
  if (tools.length > 2 && tools.filter(tool => rowOf(tool) >= rowOf(tools.at(-1)) - 1).length === 1)
    faults.add(`alone in its row: ${nameOf(tools.at(-1))}`);

  const lines = [];
  for (const text of texts) {
    const [range, ancestors] = [new Range(), ancestorsOf(text)];
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1 && !text.parentElement.closest('pre')) faults.add(`broken word: ${word}`);
    }
    range.selectNodeContents(text);
    if (
      text.parentElement?.matches('.actions > span') &&
      new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom / 8))).size > 1
    )
      faults.add(`wrapped: ${nameOf(text)}`);
    // A line's box is higher than its letters.
    const boxes = [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 4,
      bottom: bottom - height / 4,
    }));
    let scrolls = false;
    for (const ancestor of ancestors) {
      const { overflowX, overflowY } = getComputedStyle(ancestor);
      const confines =
        overflowX !== 'visible' || ancestor.matches('button, .button, notice-strip, .notice, .notice p, .card, .shell');
      // A page or a dialog may scroll, and so may a list of boards. A sheet must show all of itself.
      scrolls ||= overflowY === 'auto' && (sheetsMayScroll || !ancestor.matches('[part=message]'));
      const box = ancestor.getBoundingClientRect();
      if (confines && !boxes.every(line => holds(box, line, ACROSS) && (scrolls || holds(box, line, DOWN))))
        faults.add(`clipped: ${nameOf(text)}`);
    }
    const layer = ancestors.find(each =>
      each.matches('[part=message], .preview, .choices, .scrolls, main, nav, .notices'),
    );
    lines.push(...boxes.map(box => ({ ...box, text, layer })));
  }
  const overlap = (a, b, [start, end]) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK;
  for (const [index, a] of lines.entries())
    for (const b of lines.slice(0, index))
      if (a.layer === b.layer && a.text !== b.text && overlap(a, b, ACROSS) && overlap(a, b, DOWN))
        faults.add(`overlap: ${nameOf(a.text)} and ${nameOf(b.text)}`);

  const main = document.querySelector('main').getBoundingClientRect();
  for (const cell of cells) {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const stage = cell.closest('.stage').getBoundingClientRect();
    for (const share of [0.15, 0.85]) {
      const [left, top] = [x + width / 2, y + height * share];
      const point = { left: left - 3, right: left + 3, top: top - 3, bottom: top + 3 };
      if (![stage, main].every(box => holds(box, point, ACROSS) && holds(box, point, DOWN))) continue;
      const hit = cell.getRootNode().elementFromPoint(left, top);
      // A paused board has no playable cell.
      if (hit !== cell && ![hit, ...ancestorsOf(hit)].some(each => each.matches('[data-sheet], .veil')))
        faults.add(`over a cell: ${nameOf(hit)}`);
    }
  }
  return [...faults];
}
